//! A mean and its 95% interval, from blocks of games.
//!
//! Games that share a deal aren't independent, but blocks are. So the interval comes from how
//! much the blocks differ, and covers the luck of the deal as well as of the draw.

/// A simulated figure.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean or the share that was seen.
    pub value: f64,
    /// Half the width of the 95% interval; unknown after a single block.
    pub margin: Option<f64>,
}

/// Sums over blocks, for the ratio of some total to some count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ratio {
    blocks: u128,
    total: u128,
    count: u128,
    total_squared: u128,
    count_squared: u128,
    product: u128,
}

impl Ratio {
    pub(super) fn of_block(total: u64, count: u64) -> Self {
        let (total, count) = (u128::from(total), u128::from(count));
        Self {
            blocks: 1,
            total,
            count,
            total_squared: total * total,
            count_squared: count * count,
            product: total * count,
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.blocks += other.blocks;
        self.total += other.total;
        self.count += other.count;
        self.total_squared += other.total_squared;
        self.count_squared += other.count_squared;
        self.product += other.product;
    }

    pub(super) fn estimate(&self) -> Estimate {
        let (blocks, count) = (self.blocks as f64, self.count as f64);
        let value = self.total as f64 / count;
        let residuals = self.total_squared as f64 - 2.0 * value * self.product as f64
            + value * value * self.count_squared as f64;
        let spread = (residuals.max(0.0) * blocks / (blocks - 1.0)).sqrt() / count;
        Estimate { value, margin: (self.blocks > 1).then(|| students_t(blocks - 1.0) * spread) }
    }
}

/// The 97.5th percentile of Student's t, by its series in the degrees of freedom, whose last
/// term is fitted to one degree.
fn students_t(freedom: f64) -> f64 {
    [1.41, 1.59, 2.556, 2.823, 2.372, 1.96].iter().fold(0.0, |sum, term| sum / freedom + term)
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{ContinuousCDF, StudentsT};

    #[test]
    fn the_series_for_students_t_is_within_one_percent() {
        for freedom in [1.0, 2.0, 3.0, 10.0, 255.0] {
            let exact = StudentsT::new(0.0, 1.0, freedom).unwrap().inverse_cdf(0.975);
            assert!((super::students_t(freedom) / exact - 1.0).abs() < 0.01, "{freedom}");
        }
    }
}
