//! Checks the holidays on which a game isn't drawn.

use toml::Spanned;

use super::text::{RuleError, RuleText};
use crate::Date;

const MOST_HOLIDAYS: usize = 200;
const LONGEST_HOLIDAY: i32 = 366;

pub(super) fn check(
    source: RuleText<'_>,
    written: &[Spanned<String>],
) -> Result<Vec<(Date, Date)>, RuleError> {
    let mut holidays: Vec<(Date, Date)> = Vec::new();
    for spanned in written {
        let text = spanned.get_ref();
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let holiday =
            first.trim().parse::<Date>().ok().zip(last.trim().parse().ok()).filter(|&(first, last)| {
                first <= last
                    && Some(last) < first.plus_days(LONGEST_HOLIDAY)
                    && holidays.last().is_none_or(|before| before.1 < first)
                    && holidays.len() < MOST_HOLIDAYS
            });
        let fault = || source.fault(spanned.span(), message!("rules-closed", most = MOST_HOLIDAYS));
        holidays.push(holiday.ok_or_else(fault)?);
    }
    Ok(holidays)
}
