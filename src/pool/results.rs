//! Draws' results, and what tickets were judged to have won in them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::draw_name::DrawName;
use crate::Money;
use crate::check::{Doubt, Drawn};

/// For each draw, the last such entry that lists it holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Results {
    pub(crate) game: String,
    pub(crate) title: String,
    pub(crate) draws: Vec<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Outcome {
    pub(crate) draw: DrawName,
    /// The first drawing's balls, in the plain form.
    pub(crate) numbers: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) multiplier: Option<u32>,
    /// Each later drawing's name and balls, by its number.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) later: BTreeMap<usize, (String, String)>,
    /// The published prizes for one line.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) amounts: BTreeMap<String, Money>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) special: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) codes: Option<Vec<String>>,
    /// The tiers that the results show to pay other than their base prizes.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) doubted: BTreeMap<String, Certainty>,
}

impl Outcome {
    pub(crate) fn new(draw: DrawName, drawn: &Drawn<'_>) -> Self {
        let balls = |balls: &crate::lottery::Draw| {
            let bonus = balls.bonus().map(|bonus| format!("+{bonus:02}"));
            let pools = balls
                .line()
                .sets()
                .iter()
                .map(|set| Vec::from_iter(set.iter().map(|ball| format!("{ball:02}"))).join(" "));
            Vec::from_iter(pools).join("+") + &bonus.unwrap_or_default()
        };
        let keys = drawn
            .rules
            .all_tiers()
            .flat_map(|tier| tier.payments().map(|payment| payment.key.as_str()).chain([tier.id()]));
        let later = drawn.draw.later_drawings();
        Self {
            draw,
            numbers: balls(&drawn.draw),
            multiplier: drawn.draw.multiplier(),
            later: later.map(|(at, own)| (at, (drawn.rules.drawings[at].name.clone(), balls(own)))).collect(),
            amounts: keys.filter_map(|key| Some((key.to_owned(), drawn.payouts.amount(key)?))).collect(),
            special: drawn.payouts.special_period(),
            codes: drawn.codes.clone(),
            doubted: doubted_tiers(drawn),
        }
    }

    /// All that was drawn, as it would be typed.
    pub(crate) fn typed(&self) -> String {
        let multiplier = self.multiplier.map(|by| format!("x{by}"));
        let later = self.later.values().map(|(name, balls)| format!("{name} {balls}"));
        let parts = [self.numbers.clone()].into_iter().chain(multiplier).chain(later);
        Vec::from_iter(parts.chain(self.codes.iter().flatten().cloned())).join(" ")
    }

    /// Whether the two say different things of a draw, and not just more or less.
    pub(crate) fn contradicts(&self, other: &Self) -> bool {
        fn differ<T: PartialEq>(own: Option<T>, other: Option<T>) -> bool {
            own.zip(other).is_some_and(|(own, other)| own != other)
        }
        let date = |own: &Self| Some(own.draw.date).filter(|_| !own.draw.is_estimated);
        self.numbers != other.numbers
            || differ(date(self), date(other))
            || differ(self.multiplier, other.multiplier)
            || differ(self.special, other.special)
            || differ(self.codes.as_ref(), other.codes.as_ref())
            || self.later.iter().any(|(index, balls)| differ(Some(balls), other.later.get(index)))
            || self.amounts.iter().any(|(tier, amount)| differ(Some(amount), other.amounts.get(tier)))
    }

    /// With whatever an earlier listing of the same balls knew, and this one doesn't.
    pub(crate) fn over(self, earlier: &Self) -> Self {
        let dated = if self.draw.is_estimated { earlier.draw } else { self.draw };
        let draw = DrawName { issue: self.draw.issue.or(earlier.draw.issue), ..dated };
        if self.numbers != earlier.numbers {
            return Self { draw, ..self };
        }
        Self {
            draw,
            numbers: self.numbers,
            multiplier: self.multiplier.or(earlier.multiplier),
            later: earlier.later.clone().into_iter().chain(self.later).collect(),
            amounts: earlier.amounts.clone().into_iter().chain(self.amounts).collect(),
            special: self.special.or(earlier.special),
            codes: self.codes.or(earlier.codes.clone()),
            doubted: earlier.doubted.clone().into_iter().chain(self.doubted).collect(),
        }
    }
}

fn doubted_tiers(drawn: &Drawn<'_>) -> BTreeMap<String, Certainty> {
    let mut tiers = BTreeMap::new();
    for doubt in &drawn.doubts {
        match doubt {
            Doubt::Promotion => {
                let floating = drawn.rules.tiers().iter().filter(|tier| tier.fixed_prize().is_none());
                tiers.extend(floating.map(|tier| (tier.id().to_owned(), Certainty::Minimum)));
            }
            Doubt::NotAsFixed { tier, amount, fixed } => {
                tiers.insert(
                    tier.clone(),
                    if amount > fixed { Certainty::Minimum } else { Certainty::Unpriced },
                );
            }
            _ => {}
        }
    }
    tiers
}

/// An entry's number, and a place in its list of lots or of draws.
pub(crate) type Place = (u32, usize);

/// What one lot came to in one draw. It is judged once and stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Verdict {
    pub(crate) lot: Place,
    pub(crate) result: Place,
    pub(crate) cost: Money,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) wins: Vec<PoolWin>,
}

/// One bet's lines in one tier.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PoolWin {
    /// With its hits in square brackets.
    pub(crate) bet: String,
    /// Or the name of a drawing that the result lacks.
    pub(crate) tier: String,
    pub(crate) lines: u64,
    /// As much as is certain, for all those lines.
    pub(crate) amount: Money,
    pub(crate) certainty: Certainty,
    /// What each line wins that is no money.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) item: Option<String>,
}

/// From the most certain down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Certainty {
    Known,
    /// It is only the least that is paid.
    Minimum,
    /// It pays, or pays more, if the draw was in a special period.
    Possible,
    Unpriced,
    /// The result lacks this drawing or raffle.
    Unchecked,
}
