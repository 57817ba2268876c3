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
    pub(super) currency: Spanned<String>,
    #[serde(default)]
    pub(super) issues: Numbering,
    pub(super) date_order: Option<DateOrder>,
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
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SpecialPeriod {
    On,
    Off,
    Unknown,
}

impl File {
    /// The first key that format 1 doesn't have, and where it stands.
    pub(super) fn key_of_format_2(&self) -> Option<(&'static str, Range<usize>)> {
        fn at<T>(key: &'static str, value: Option<&Spanned<T>>) -> Option<(&'static str, Range<usize>)> {
            Some((key, value?.span()))
        }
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
