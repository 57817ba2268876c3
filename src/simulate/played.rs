//! What simulated lottery play cost and won.

use serde::Serialize;

use super::lottery::Reached;
use crate::Money;
use crate::lottery::{Bet, TierOdds, Wager};

/// How simulated lottery play went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SimulatedLottery {
    /// How many draws were played.
    pub draws: u64,
    /// The lines played in all of them.
    pub lines: u128,
    /// What those cost.
    pub cost: Money,
    /// The winnings whose amounts are known.
    pub won: Money,
    /// The winning lines whose amounts aren't.
    pub unpriced_lines: u128,
    /// Each tier that was in play, from the top down.
    pub tiers: Vec<TierCount>,
}

/// How often one tier was won.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TierCount {
    /// The tier's id.
    pub tier: String,
    /// The lines that won it.
    pub lines: u128,
    /// How many would on average, by the exact odds.
    pub expected: f64,
    /// What they were paid, if that is known.
    pub won: Option<Money>,
    /// What each of them won that is no money.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
}

impl SimulatedLottery {
    /// The wager was made `plays` times, and `reached` has an entry for each tier's slot.
    pub(super) fn new(wager: &Wager<'_>, draws: u64, plays: u64, reached: &[Reached]) -> Self {
        let count = |odds: &TierOdds<'_>| {
            let (tier, reached) = (odds.tier(), reached[odds.tier().slot]);
            let times = if tier.is_multiplied { reached.multiplied } else { reached.lines };
            let won =
                wager.prize(tier).map(|prize| prize.times(times)).or((times == 0).then_some(Money::ZERO));
            let expected = odds.mean_lines().to_f64() * plays as f64;
            TierCount {
                tier: tier.id().into(),
                lines: reached.lines,
                expected,
                won,
                item: tier.item().map(String::from),
            }
        };
        let tiers: Vec<TierCount> = wager.odds.tiers().iter().map(count).collect();
        Self {
            draws,
            lines: wager.bet.as_ref().map_or(1, Bet::lines) * u128::from(plays),
            cost: wager.cost().times(plays.into()),
            won: tiers.iter().filter_map(|tier| tier.won).sum(),
            unpriced_lines: tiers.iter().filter(|tier| tier.won.is_none()).map(|tier| tier.lines).sum(),
            tiers,
        }
    }
}
