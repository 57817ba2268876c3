//! What a whole check came to.

use serde::Serialize;

use super::checker::Checker;
use super::members::Members;
use super::tally::Tally;
use crate::lottery::{Draw, Issue};
use crate::{Date, Message, Money};

/// The totals of a check, and what it has to say.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The sums over every bet and draw.
    pub total: Tally,
    /// Each tier's id and its sums, from the top down.
    pub tiers: Vec<(String, Tally)>,
    /// Each owner's name and sums, in the order first met; empty if no bet has an owner.
    pub owners: Vec<(Option<String>, Tally)>,
    /// Each member's part of the known winnings, if shares were given.
    pub shares: Vec<Share>,
    /// The draws that were played, oldest first.
    pub draws: Vec<PlayedDraw>,
    /// The draws that bets name and the results lack, each an issue, a date or a range of them.
    pub missing: Vec<String>,
    /// How many bad bets were left out.
    pub skipped: u64,
    /// Everything that was left out, assumed or doubted. Show these with the totals.
    pub notes: Vec<Message>,
    /// Whether any draw has an issue or a date to be listed by.
    #[serde(skip)]
    pub(crate) names_draws: bool,
}

/// A member's part of a pool's winnings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// The member.
    pub name: String,
    /// What they put in.
    pub contribution: Money,
    /// What they get.
    pub won: Money,
}

/// A draw that some bet played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayedDraw {
    /// Its issue, if the results give one.
    pub issue: Option<Issue>,
    /// Its date, if the results give one.
    pub date: Option<Date>,
    /// The winning numbers.
    pub draw: Draw,
}

impl Checker<'_> {
    pub(crate) fn into_summary(self, Members { shares: members, .. }: Members) -> Summary {
        let contributions: Vec<Money> = members.iter().map(|member| member.1).collect();
        let parts = self.totals.all.won.split(&contributions).unwrap_or_default();
        let shares = members.into_iter().zip(parts).map(|((name, contribution), won)| Share {
            name,
            contribution,
            won,
        });
        let draws = self.named_listings().filter_map(|listing| {
            Some(PlayedDraw { issue: listing.issue, date: listing.date, draw: listing.drawn()?.draw.clone() })
        });
        let has_owners = self.totals.owners.iter().any(|(name, _)| name.is_some());
        let names_draws =
            self.named_listings().any(|listing| listing.issue.is_some() || listing.date.is_some());
        Summary {
            draws: draws.collect(),
            missing: self.seen.gaps.iter().map(ToString::to_string).collect(),
            skipped: self.seen.bad.count,
            notes: self.notes(),
            names_draws: names_draws || !self.seen.gaps.is_empty(),
            shares: shares.collect(),
            total: self.totals.all,
            tiers: self.lottery.tier_ids.iter().cloned().zip(self.totals.tiers).collect(),
            owners: if has_owners { self.totals.owners } else { Vec::new() },
        }
    }
}
