//! A game as the host asks for it.

use serde::Deserialize;

use super::refusal::{Refusal, prize_line};
use super::{Allotment, Drawing, Plan, Serials, Stage};
use crate::bingo::{Pattern, Variant};
use crate::text::excerpt;

/// A built-in pattern's name, or a pattern of the host's own.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a pattern is a name, or an object with a name and shapes")]
pub(crate) enum PatternChoice {
    Named(String),
    Drawn(Drawing),
}

impl PatternChoice {
    pub(crate) fn resolve(&self, variant: Variant) -> Result<Pattern, Refusal> {
        match self {
            Self::Drawn(drawing) => drawing.pattern(variant),
            Self::Named(name) => Pattern::built_in(variant, name).ok_or_else(|| {
                Refusal::Invalid(message!("night-unknown-pattern", variant, name = excerpt(name)))
            }),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StageRequest {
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
    pub(super) fn of_stages(stages: Option<Vec<StageRequest>>) -> Self {
        Self { stages, ..Self::default() }
    }

    /// What the request leaves out comes from `base`.
    pub(super) fn over(self, base: Plan, variant: Variant) -> Result<Plan, Refusal> {
        let variant = base.variant(variant);
        let stage = |pattern: &PatternChoice, prize: &str| {
            Ok(Stage::new(pattern.resolve(variant)?, prize_line(prize)?))
        };
        let stages = match (self.stages, self.pattern, self.prize) {
            (None, None, None) => base.stages,
            (None, Some(pattern), prize) => vec![stage(&pattern, &prize.unwrap_or_default())?],
            (Some(stages), None, None) => {
                stages.iter().map(|each| stage(&each.pattern, &each.prize)).collect::<Result<_, Refusal>>()?
            }
            _ => return Err(Refusal::Invalid(message!("night-stages-or-pattern"))),
        };
        let paper = self.paper.map_or(base.paper, |serials| Allotment::planned([serials]));
        let plan = Plan { id: base.id, stages, paper, own_pack: base.own_pack };
        plan.check().map(|()| plan)
    }
}
