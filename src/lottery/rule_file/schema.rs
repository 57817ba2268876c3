//! A rule file as it is written, before any check beyond its keys and their types.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use crate::lottery::game::DateOrder;
use crate::lottery::issue::Numbering;

/// A number or a string.
pub(super) type Amount = Spanned<toml::Value>;

/// Read first, so that a newer format is named as such and not by its unknown keys.
#[derive(Deserialize)]
pub(super) struct Header {
    pub(super) format: Option<Spanned<i64>>,
    pub(super) kind: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(rename = "format")]
    _format: i64,
    #[serde(rename = "kind")]
    _kind: Option<String>,
    pub(super) id: Option<String>,
    pub(super) name: String,
    pub(super) sold_in: Option<Spanned<String>>,
    pub(super) currency: Spanned<String>,
    #[serde(default)]
    pub(super) issues: Numbering,
    pub(super) date_order: Option<DateOrder>,
    #[serde(default)]
    pub(super) closed: Vec<Spanned<String>>,
    pub(super) results: Option<Spanned<String>>,
    #[serde(default)]
    pub(super) version: Vec<Spanned<Version>>,
    #[serde(default)]
    pub(super) notice: Vec<Spanned<Notice>>,
}

/// Every key but the two starts carries over to later versions that don't restate it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Version {
    pub(super) from_issue: Option<Spanned<u32>>,
    pub(super) from_date: Option<Spanned<toml::Value>>,
    pub(super) price: Option<Amount>,
    pub(super) draw_days: Option<Vec<Spanned<String>>>,
    pub(super) pools: Option<Spanned<Vec<Spanned<Pool>>>>,
    pub(super) tiers: Option<Spanned<Vec<Spanned<Tier>>>>,
    pub(super) add_on: Option<Spanned<LineOption>>,
    pub(super) options: Option<Spanned<Vec<Spanned<LineOption>>>>,
    pub(super) drawings: Option<Spanned<Vec<Spanned<Drawing>>>>,
    pub(super) raffle: Option<Spanned<Raffle>>,
    pub(super) raised_from_pool: Option<Amount>,
    pub(super) minimum_prizes: Option<Spanned<bool>>,
    pub(super) round_down_to: Option<Amount>,
    pub(super) line_multipliers: Option<Spanned<BTreeMap<String, u32>>>,
    pub(super) ceilings: Option<BTreeMap<String, Amount>>,
    pub(super) special_period: Option<SpecialPeriod>,
    pub(super) max_stake: Option<Spanned<u32>>,
    pub(super) compound_bets: Option<Spanned<bool>>,
    pub(super) ticket_limit: Option<Amount>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pool {
    pub(super) name: String,
    #[serde(default)]
    pub(super) labels: Vec<String>,
    pub(super) lowest: Option<u32>,
    pub(super) highest: u32,
    pub(super) pick: u32,
    #[serde(default)]
    pub(super) bonus: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tier {
    pub(super) name: Option<String>,
    #[serde(rename = "match")]
    pub(super) matches: Spanned<String>,
    pub(super) prize: Amount,
    pub(super) add_on_prize: Option<Amount>,
    pub(super) raised: Option<Amount>,
    #[serde(default)]
    pub(super) instead: BTreeMap<String, Amount>,
    #[serde(default)]
    pub(super) extra: BTreeMap<String, Amount>,
    #[serde(default)]
    pub(super) special: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LineOption {
    pub(super) name: String,
    pub(super) mark: String,
    #[serde(default)]
    pub(super) labels: Vec<String>,
    pub(super) price: Amount,
    pub(super) multipliers: Option<Vec<u32>>,
    pub(super) cases: Option<Spanned<Vec<u32>>>,
    pub(super) highest_until_jackpot: Option<Amount>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Drawing {
    pub(super) name: String,
    pub(super) option: Option<String>,
    pub(super) tiers: Option<Spanned<Vec<Spanned<Tier>>>>,
}

/// With no keys at all, it ends an earlier version's.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Raffle {
    pub(super) name: Option<String>,
    pub(super) code: Option<String>,
    pub(super) prize: Option<Amount>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Notice {
    pub(super) text: String,
    pub(super) chinese: Option<String>,
    pub(super) from_issue: Option<Spanned<u32>>,
    pub(super) from_date: Option<Spanned<toml::Value>>,
    pub(super) until_issue: Option<Spanned<u32>>,
    pub(super) until_date: Option<Spanned<toml::Value>>,
    pub(super) raises: Option<Spanned<Vec<String>>>,
    pub(super) least_ticket: Option<Amount>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SpecialPeriod {
    On,
    Off,
    Unknown,
}

/// A key, and where it stands.
type Key = (&'static str, Range<usize>);

fn at<T>(key: &'static str, value: Option<&Spanned<T>>) -> Option<Key> {
    Some((key, value?.span()))
}

impl File {
    /// A key that a file of this format doesn't have, and the format that does.
    pub(super) fn key_newer_than(&self, format: i64) -> Option<(Key, u32)> {
        let keys = [(self.key_of_format_3(), 3), (self.key_of_format_2(), 2)];
        keys.into_iter().find_map(|(key, needed)| key.filter(|_| format < needed.into()).zip(Some(needed)))
    }

    fn key_of_format_3(&self) -> Option<Key> {
        let in_option = |option: &Spanned<LineOption>| {
            let LineOption { cases, highest_until_jackpot, .. } = option.get_ref();
            at("cases", cases.as_ref()).or(at("highest_until_jackpot", highest_until_jackpot.as_ref()))
        };
        let in_version = |version: &Version| {
            let mut options = version.options.iter().flat_map(Spanned::get_ref).chain(&version.add_on);
            at("compound_bets", version.compound_bets.as_ref()).or(options.find_map(in_option))
        };
        let in_notice = |notice: &Notice| {
            at("raises", notice.raises.as_ref()).or(at("least_ticket", notice.least_ticket.as_ref()))
        };
        at("sold_in", self.sold_in.as_ref())
            .or(at("closed", self.closed.first()))
            .or(self.version.iter().map(Spanned::get_ref).find_map(in_version))
            .or(self.notice.iter().map(Spanned::get_ref).find_map(in_notice))
    }

    fn key_of_format_2(&self) -> Option<Key> {
        let in_tier = |tier: &Tier| {
            at("raised", tier.raised.as_ref())
                .or(at("instead", tier.instead.values().next()))
                .or(at("extra", tier.extra.values().next()))
        };
        let in_version = |version: &Version| {
            at("options", version.options.as_ref())
                .or(at("drawings", version.drawings.as_ref()))
                .or(at("raffle", version.raffle.as_ref()))
                .or(at("raised_from_pool", version.raised_from_pool.as_ref()))
                .or(at("minimum_prizes", version.minimum_prizes.as_ref()))
                .or(at("round_down_to", version.round_down_to.as_ref()))
                .or(version.tiers.iter().flat_map(Spanned::get_ref).map(Spanned::get_ref).find_map(in_tier))
        };
        self.version
            .iter()
            .map(Spanned::get_ref)
            .find_map(in_version)
            .or(at("notice", self.notice.first()))
            .or(at("results", self.results.as_ref()))
    }
}
