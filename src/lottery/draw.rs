//! The winning numbers.

use std::fmt;

use super::{BetError, Line, Options, Rules, notation};
use crate::Chance;

/// The winning numbers in the order drawn, with the bonus ball and the add-on's
/// multiplier where the game has them.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Draw {
    line: Line,
    bonus: Option<u8>,
    multiplier: Option<u32>,
    /// The drawings after the first, so far as they are known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    later: Vec<Option<Draw>>,
}

impl Draw {
    /// Whether these rules could have made it.
    pub fn fits(&self, rules: &Rules) -> bool {
        let is_drawn =
            |multiplier| rules.options.iter().any(|option| option.multipliers.contains(&multiplier));
        self.line().fits(rules) && self.multiplier().is_none_or(is_drawn)
    }

    /// Checks a list of numbers for each pool, followed by one for the bonus ball if the game has it.
    pub fn new<N: Copy + Into<u32>>(rules: &Rules, groups: &[impl AsRef<[N]>]) -> Result<Self, BetError> {
        if !rules.has_bonus() {
            return Ok(Self {
                line: Line::new(rules, groups)?,
                bonus: None,
                multiplier: None,
                later: Vec::new(),
            });
        }
        let (pools, bonus) = groups.split_at(groups.len().min(rules.pools.len()));
        let line = Line::new(rules, pools)?;
        let bonus: Vec<u32> = bonus.iter().flat_map(AsRef::as_ref).map(|&number| number.into()).collect();
        let [number] = bonus[..] else {
            return Err(BetError::WrongCount { pool: "bonus".into(), found: bonus.len(), needed: 1 });
        };
        let bonus = rules.pools[0].take(number, &mut line.sets()[0].to_owned())?;
        Ok(Self { line, bonus: Some(bonus), multiplier: None, later: Vec::new() })
    }

    /// Reads a draw written like a line. A bonus ball comes last, as in `1 2 3 4 5 6+7`,
    /// and the add-on's multiplier may follow, as in `1 2 3 4 5+6 x3`. A later drawing
    /// follows its name or a `/`, as in `1 2 3 4 5+6 DP 7 8 9 10 11+12`.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, BetError> {
        if rules.drawings.is_empty() {
            return Self::parse_drawing(rules, text);
        }
        let text = crate::text::plain(text);
        let (first, later) = notation::drawings(rules, &text)?;
        later.into_iter().try_fold(Self::parse_drawing(rules, first)?, |draw, (index, text)| {
            let balls = Self::parse_drawing(rules, text)?;
            // The multiplier is the whole draw's, wherever it is written.
            let multiplier = draw.multiplier.or(balls.multiplier);
            Ok(Self { multiplier, ..draw }.with_drawing(index, balls))
        })
    }

    pub(crate) fn parse_drawing(rules: &Rules, text: &str) -> Result<Self, BetError> {
        let written = notation::read(rules, text, true)?;
        let draw = Self::new(rules, &written.plain_groups(rules)?)?;
        // An option's name may label the multiplier. Any other would make these another drawing's balls.
        if written
            .options
            .slots()
            .any(|slot| rules.option(slot).is_some_and(|option| option.multipliers.is_empty()))
        {
            return Err(BetError::NotPlain { example: notation::example(rules) });
        }
        match written.multipliers[..] {
            [] => Ok(draw),
            [(multiplier, _)] => draw.with_multiplier(rules, multiplier),
            _ => Err(BetError::TwoMultipliers),
        }
    }

    /// Draws the balls of each drawing that every line plays, every outcome as likely as any other.
    /// No multiplier is drawn.
    pub fn random(rules: &Rules, chance: &mut Chance) -> Self {
        Self::random_for(rules, Options::NONE, chance)
    }

    /// The same, with the drawings of these options too.
    pub(crate) fn random_for(rules: &Rules, options: Options, chance: &mut Chance) -> Self {
        let first = Self::random_drawing(rules, chance);
        let later = rules.drawings_played(options).skip(1);
        later.fold(first, |draw, (index, _)| draw.with_drawing(index, Self::random_drawing(rules, chance)))
    }

    fn random_drawing(rules: &Rules, chance: &mut Chance) -> Self {
        let line = Line::quick_pick(rules, chance);
        let bonus = rules.has_bonus().then(|| {
            let left = rules.pools[0].balls().filter(|&ball| !line.sets()[0].contains(ball));
            chance.draw(left, 1)[0]
        });
        Self { line, bonus, multiplier: None, later: Vec::new() }
    }

    /// The same draw with the add-on's multiplier, such as Power Play's.
    pub fn with_multiplier(self, rules: &Rules, multiplier: u32) -> Result<Self, BetError> {
        let Some(add_on) = rules.multiplying_option() else {
            return Err(BetError::NotPlain { example: notation::example(rules) });
        };
        let multiplier = notation::one_of(multiplier, add_on.multipliers.iter().copied())?;
        Ok(Self { multiplier: Some(multiplier), ..self })
    }

    /// The same draw with the balls of a later drawing, counting from 0 for the first.
    pub(crate) fn with_drawing(mut self, index: usize, balls: Self) -> Self {
        self.later.resize(self.later.len().max(index), None);
        self.later[index - 1] = Some(Self { multiplier: None, later: Vec::new(), ..balls });
        self
    }

    /// One of its drawings, if that is known. The first, number 0, is the draw itself.
    pub fn drawing(&self, index: usize) -> Option<&Self> {
        index.checked_sub(1).map_or(Some(self), |later| self.later.get(later)?.as_ref())
    }

    /// Its drawings after the first that are known, each with its number.
    pub(crate) fn later_drawings(&self) -> impl Iterator<Item = (usize, &Self)> {
        (1..).zip(&self.later).filter_map(|(index, balls)| Some((index, balls.as_ref()?)))
    }

    /// The same numbers under other rules, if those could have drawn them.
    pub(crate) fn under(&self, rules: &Rules) -> Option<Self> {
        let again = |draw: &Self| Self::parse_drawing(rules, &draw.to_string()).ok();
        self.later_drawings().try_fold(again(self)?, |draw, (index, balls)| {
            Some(draw.with_drawing(index, again(balls).filter(|_| index < rules.drawings.len())?))
        })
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

/// Shows the first drawing.
impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.fmt(f)?;
        if let Some(bonus) = self.bonus {
            write!(f, "+{bonus:02}")?;
        }
        self.multiplier.map_or(Ok(()), |multiplier| write!(f, " x{multiplier}"))
    }
}
