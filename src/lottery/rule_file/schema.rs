//! A rule file as it is written, before any check beyond its keys and their types.

use std::collections::BTreeMap;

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
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(rename = "format")]
    _format: i64,
    pub(super) id: Option<String>,
    pub(super) name: String,
    pub(super) currency: Spanned<String>,
    #[serde(default)]
    pub(super) issues: Numbering,
    pub(super) date_order: Option<DateOrder>,
    #[serde(default)]
    pub(super) version: Vec<Spanned<Version>>,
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
    pub(super) add_on: Option<Spanned<AddOn>>,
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
    #[serde(default)]
    pub(super) special: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AddOn {
    pub(super) name: String,
    pub(super) mark: String,
    pub(super) price: Amount,
    pub(super) multipliers: Vec<u32>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SpecialPeriod {
    On,
    Off,
    Unknown,
}
