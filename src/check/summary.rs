//! What a whole check came to.

use serde::Serialize;

use super::checker::Checker;
use super::members::Members;
use super::tally::Tally;
use super::{Drawn, Listing};
use crate::lottery::{Draw, Issue};
use crate::{Date, Message, Money};

/// The totals of a check, and what it has to say.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The sums over every bet and draw.
    pub total: Tally,
    /// Each tier's id and its sums, from the top down; then those that were won in a later drawing's own
    /// tiers or in a raffle.
    pub tiers: Vec<(String, Tally)>,
    /// Each thing other than money that was won, and how many times.
    pub items: Vec<(String, u128)>,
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
    /// The lines of the inputs that held nothing known, up to 200 of each. The notes quote the first.
    pub unread: Vec<crate::Unread>,
    /// Whether any draw has an issue or a date to be listed by.
    #[serde(skip)]
    pub(crate) names_draws: bool,
    /// The newest draw's first.
    #[serde(skip)]
    pub(crate) open_prizes: Vec<OpenPrize>,
}

/// Something about one draw's prizes that only the user can say, or has said.
#[derive(Clone, Debug)]
pub(crate) struct OpenPrize {
    /// By which an answer names the draw.
    pub(crate) key: String,
    pub(crate) draw: String,
    /// Without one, it is whether the draw was in a special period.
    pub(crate) tier: Option<String>,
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
    /// The raffle's winning codes, if the results give them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub codes: Option<Vec<String>>,
    /// Its place among the game's versions.
    #[serde(skip)]
    pub(crate) version: usize,
}

impl PlayedDraw {
    pub(crate) fn of(listing: &Listing<'_>) -> Option<Self> {
        let Drawn { rules, draw, codes, .. } = listing.drawn()?;
        Some(Self {
            issue: listing.issue,
            date: listing.date,
            draw: draw.clone(),
            codes: codes.clone(),
            version: rules.version,
        })
    }
}

impl Checker<'_> {
    fn open_prizes(&self) -> Vec<OpenPrize> {
        let amounts = self.seen.open_amounts.iter().map(|&(index, tier)| (index, Some(tier)));
        let mut open =
            Vec::from_iter(amounts.chain(self.seen.open_periods.iter().map(|&index| (index, None))));
        open.sort_by_key(|&(index, _)| std::cmp::Reverse(index));
        let open = open.into_iter().map(|(index, tier)| {
            let listing = &self.history.listings[index];
            OpenPrize {
                key: self.history.key_of(listing),
                draw: listing.name(),
                tier: tier.map(String::from),
            }
        });
        open.collect()
    }

    pub(crate) fn into_summary(self, Members { shares: members, .. }: Members) -> Summary {
        let contributions: Vec<Money> = members.iter().map(|member| member.1).collect();
        let parts = self.totals.all.won.split(&contributions).unwrap_or_default();
        let shares = members.into_iter().zip(parts).map(|((name, contribution), won)| Share {
            name,
            contribution,
            won,
        });
        let draws = self.named_listings().filter_map(PlayedDraw::of);
        let has_owners = self.totals.owners.iter().any(|(name, _)| name.is_some());
        let names_draws =
            self.named_listings().any(|listing| listing.issue.is_some() || listing.date.is_some());
        Summary {
            draws: draws.collect(),
            missing: self.seen.gaps.iter().map(ToString::to_string).collect(),
            skipped: self.seen.bad.count,
            notes: self.notes(),
            unread: Vec::new(),
            names_draws: names_draws || !self.seen.gaps.is_empty(),
            open_prizes: self.open_prizes(),
            shares: shares.collect(),
            total: self.totals.all,
            tiers: (0..)
                .zip(self.lottery.tier_ids.iter().cloned().zip(self.totals.tiers))
                .filter_map(|(slot, tier)| {
                    (slot < self.lottery.main_tiers || tier.1 != Tally::default()).then_some(tier)
                })
                .collect(),
            items: self.totals.items,
            owners: if has_owners { self.totals.owners } else { Vec::new() },
        }
    }
}
