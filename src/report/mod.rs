//! Results become text, JSON, CSV and charts.

pub(crate) mod audit;
pub(crate) mod balls;
pub(crate) mod card_link;
pub(crate) mod cards;
pub(crate) mod check;
pub(crate) mod claim;
pub(crate) mod closing;
pub(crate) mod games;
pub(crate) mod grid;
mod json;
pub(crate) mod lottery_balls;
pub(crate) mod odds;
pub(crate) mod patterns;
pub(crate) mod pool;
pub(crate) mod prize;
pub(crate) mod prizes;
pub(crate) mod raffle;
mod rules;
pub(crate) mod sheet;
mod style;
pub(crate) mod table;

pub(crate) use json::{AsText, write_json, write_json_item, write_json_with_list};
pub(crate) use style::{Format, Paint, Style, marked};
