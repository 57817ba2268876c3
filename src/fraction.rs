//! Exact chances.

/// An exact chance: so many ways out of so many equally likely outcomes. It is not reduced.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Fraction {
    ways: u128,
    outcomes: u128,
}

impl Fraction {
    pub(crate) fn new(ways: u128, outcomes: u128) -> Self {
        Self { ways, outcomes }
    }

    /// The numerator.
    pub fn ways(self) -> u128 {
        self.ways
    }

    /// The denominator.
    pub fn outcomes(self) -> u128 {
        self.outcomes
    }

    /// The nearest float, for display.
    pub fn to_f64(self) -> f64 {
        self.ways as f64 / self.outcomes as f64
    }
}
