//! A game as the programme plans it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Taken, invalid, one_line};
use crate::bingo::{Pattern, Variant};

pub(super) const MOST_STAGES: usize = 5;
pub(super) const LAST_PAPER_SERIAL: u32 = 1_000_000;
const MOST_PAPER_CARDS: u32 = 100_000;

/// The first serial and the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Serials(pub(crate) u32, pub(crate) u32);

impl Serials {
    pub(crate) fn range(self) -> RangeInclusive<u32> {
        self.0..=self.1
    }

    pub(crate) fn contains(self, serial: u32) -> bool {
        self.range().contains(&serial)
    }
}

/// A pattern with all its shapes, so that what is stored never depends on a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Drawing {
    pub(crate) name: String,
    pub(crate) shapes: Vec<DrawnShape>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DrawnShape {
    #[serde(default)]
    label: String,
    /// Rows of `X` and `.`.
    pub(super) grid: Vec<String>,
}

impl Drawing {
    pub(crate) fn of(pattern: &Pattern) -> Self {
        let shapes = pattern
            .shapes()
            .iter()
            .map(|shape| DrawnShape { label: shape.label().into(), grid: shape.grid(pattern.variant()) });
        Self { name: pattern.name().into(), shapes: shapes.collect() }
    }

    pub(crate) fn pattern(&self, variant: Variant) -> Taken<Pattern> {
        let mut text = String::new();
        for DrawnShape { label, grid } in &self.shapes {
            if grid.len() != variant.rows()
                || !grid
                    .iter()
                    .all(|row| !row.is_empty() && row.chars().all(|mark| matches!(mark, 'X' | '.')))
            {
                return Err(invalid(format!(
                    "A grid for {variant} has {} rows of X and . marks.",
                    variant.rows()
                )));
            }
            text += &format!("\n# {}\n{}\n", one_line("shape's label", label, 80)?, grid.join("\n"));
        }
        let pattern = Pattern::parse(variant, &one_line("pattern's name", &self.name, 40)?, &text);
        pattern.map_err(|error| invalid(format!("That pattern won't do: {}.", error.message())))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub(crate) pattern: Drawing,
    pub(crate) prize: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// Played one after another on the same balls.
    pub(crate) stages: Vec<Stage>,
    pub(crate) paper: Option<Serials>,
}

/// A built-in pattern's name, or a pattern of the host's own.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a pattern is a name, or an object with a name and shapes")]
pub(crate) enum PatternChoice {
    Named(String),
    Drawn(Drawing),
}

impl PatternChoice {
    pub(crate) fn resolve(&self, variant: Variant) -> Taken<Pattern> {
        match self {
            Self::Drawn(drawing) => drawing.pattern(variant),
            Self::Named(name) => Pattern::built_in(variant, name).ok_or_else(|| {
                invalid(format!("{variant} has no pattern \"{}\".", crate::text::excerpt(name)))
            }),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct StageRequest {
    pattern: PatternChoice,
    #[serde(default)]
    prize: String,
}

/// A game as it is asked for: `stages`, or for a single stage just `pattern` and `prize`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlanRequest {
    pattern: Option<PatternChoice>,
    prize: Option<String>,
    stages: Option<Vec<StageRequest>>,
    paper: Option<Serials>,
}

impl PlanRequest {
    /// What the request leaves out comes from `base`.
    pub(super) fn over(self, base: Plan, variant: Variant) -> Taken<Plan> {
        let stage = |pattern: &PatternChoice, prize: &str| {
            Ok(Stage {
                pattern: Drawing::of(&pattern.resolve(variant)?),
                prize: one_line("prize", prize, 80)?,
            })
        };
        let stages = match (self.stages, self.pattern, self.prize) {
            (None, None, None) => base.stages,
            (None, Some(pattern), prize) => vec![stage(&pattern, &prize.unwrap_or_default())?],
            (Some(stages), None, None) => {
                stages.iter().map(|each| stage(&each.pattern, &each.prize)).collect::<Taken<_>>()?
            }
            _ => return Err(invalid("Give either stages, or a pattern with any prize.")),
        };
        let plan = Plan { stages, paper: self.paper.or(base.paper) };
        plan.check(variant).map(|()| plan)
    }
}

impl Plan {
    fn of(variant: Variant, names: &[&str], paper: Option<Serials>) -> Self {
        let patterns = names.iter().filter_map(|name| Pattern::built_in(variant, name));
        Self {
            stages: patterns
                .map(|pattern| Stage { pattern: Drawing::of(&pattern), prize: String::new() })
                .collect(),
            paper,
        }
    }

    pub(super) fn for_a_line(variant: Variant, paper: Option<Serials>) -> Self {
        Self::of(variant, &["line"], paper)
    }

    /// Three games to start from, with the serials that `drawhall cards --count 120 --games 3` gives.
    pub(super) fn usual_programme(variant: Variant) -> Vec<Self> {
        let games: [&[&str]; 3] = if variant == Variant::Bingo90 {
            [&["line", "two-lines", "coverall"]; 3]
        } else {
            [&["line"], &["x"], &["coverall"]]
        };
        (0..)
            .zip(games)
            .map(|(index, names)| Self::of(variant, names, Some(Serials(index * 120 + 1, index * 120 + 120))))
            .collect()
    }

    pub(super) fn check(&self, variant: Variant) -> Taken {
        if !(1..=MOST_STAGES).contains(&self.stages.len()) {
            return Err(invalid(format!("A game has 1 to {MOST_STAGES} stages.")));
        }
        let fits = |Serials(first, last)| {
            1 <= first && first <= last && last <= LAST_PAPER_SERIAL && last - first < MOST_PAPER_CARDS
        };
        if !self.paper.is_none_or(fits) {
            return Err(invalid(
                "Paper serials run upwards within 1 to 1,000,000, and the limit is 100,000 in a game.",
            ));
        }
        self.stages.iter().try_for_each(|stage| stage.pattern.pattern(variant).map(drop))
    }
}
