//! The winning numbers.

use std::fmt;

use super::{BetError, Line, Rules, notation};
use crate::Chance;

/// The winning numbers in the order drawn, with the bonus ball and the add-on's
/// multiplier where the game has them.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Draw {
    line: Line,
    bonus: Option<u8>,
    multiplier: Option<u32>,
}

impl Draw {
    /// Checks a list of numbers for each pool, followed by one for the bonus ball if the game has it.
    pub fn new<N: Copy + Into<u32>>(rules: &Rules, groups: &[impl AsRef<[N]>]) -> Result<Self, BetError> {
        if !rules.has_bonus() {
            return Ok(Self { line: Line::new(rules, groups)?, bonus: None, multiplier: None });
        }
        let (pools, bonus) = groups.split_at(groups.len().min(rules.pools.len()));
        let line = Line::new(rules, pools)?;
        let bonus: Vec<u32> = bonus.iter().flat_map(AsRef::as_ref).map(|&number| number.into()).collect();
        let [number] = bonus[..] else {
            return Err(BetError::WrongCount { pool: "bonus".into(), found: bonus.len(), needed: 1 });
        };
        let bonus = rules.pools[0].take(number, &mut line.sets()[0].to_owned())?;
        Ok(Self { line, bonus: Some(bonus), multiplier: None })
    }

    /// Reads a draw written like a line. A bonus ball comes last, as in `1 2 3 4 5 6+7`,
    /// and the add-on's multiplier may follow, as in `1 2 3 4 5+6 x3`.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, BetError> {
        let written = notation::read(rules, text, true)?;
        let draw = Self::new(rules, &written.plain_groups(rules)?)?;
        match written.multipliers[..] {
            [] => Ok(draw),
            [(multiplier, _)] => draw.with_multiplier(rules, multiplier),
            _ => Err(BetError::TwoMultipliers),
        }
    }

    /// Draws the balls, every outcome as likely as any other. No multiplier is drawn.
    pub fn random(rules: &Rules, chance: &mut Chance) -> Self {
        let line = Line::quick_pick(rules, chance);
        let bonus = rules.has_bonus().then(|| {
            let left = rules.pools[0].balls().filter(|&ball| !line.sets()[0].contains(ball));
            chance.draw(left, 1)[0]
        });
        Self { line, bonus, multiplier: None }
    }

    /// The same draw with the add-on's multiplier, such as Power Play's.
    pub fn with_multiplier(self, rules: &Rules, multiplier: u32) -> Result<Self, BetError> {
        let Some(add_on) = &rules.add_on else {
            return Err(BetError::NotPlain { example: notation::example(rules) });
        };
        let multiplier = notation::one_of(multiplier, add_on.multipliers.iter().copied())?;
        Ok(Self { multiplier: Some(multiplier), ..self })
    }

    /// The winning numbers, without the bonus ball.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The bonus ball, which comes from the first pool.
    pub fn bonus(&self) -> Option<u8> {
        self.bonus
    }

    /// The add-on's multiplier, if it is known.
    pub fn multiplier(&self) -> Option<u32> {
        self.multiplier
    }
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.fmt(f)?;
        if let Some(bonus) = self.bonus {
            write!(f, "+{bonus:02}")?;
        }
        self.multiplier.map_or(Ok(()), |multiplier| write!(f, " x{multiplier}"))
    }
}
