//! Checks a game's notices.

use toml::Spanned;

use super::schema;
use super::text::{RuleError, RuleText};
use crate::lottery::Numbering;
use crate::lottery::notice::Notice;
use crate::message::Arg;

const MOST_NOTICES: usize = 100;
const LONGEST_NOTICE: usize = 1000;

pub(super) fn check(
    source: RuleText<'_>,
    written: &[Spanned<schema::Notice>],
    numbering: Numbering,
    tier_ids: &[String],
) -> Result<Vec<Notice>, RuleError> {
    let notice = |(index, spanned): (usize, &Spanned<schema::Notice>)| {
        let (own, span) = (spanned.get_ref(), spanned.span());
        let fits = |text: &String| (1..=LONGEST_NOTICE).contains(&text.trim().chars().count());
        let is_within = index < MOST_NOTICES && fits(&own.text) && own.chinese.iter().all(fits);
        source.require(
            is_within,
            span.clone(),
            message!("rules-notice-size", most = MOST_NOTICES, longest = LONGEST_NOTICE),
        )?;
        let from = source.draw(own.from_issue.as_ref(), own.from_date.as_ref(), numbering)?;
        let until = source.draw(own.until_issue.as_ref(), own.until_date.as_ref(), numbering)?;
        let is_in_order = until.0.is_none_or(|last| from.0 <= Some(last))
            && until.1.is_none_or(|last| from.1 <= Some(last));
        source.require(is_in_order, span, message!("rules-notice-order"))?;
        if let Some(raises) = &own.raises {
            let are_tiers = raises.get_ref().iter().all(|tier| tier_ids.contains(tier));
            source.require(
                are_tiers,
                raises.span(),
                message!("rules-notice-tiers", tiers = Arg::list(tier_ids)),
            )?;
        }
        let least_ticket = own.least_ticket.as_ref().map(|cost| source.money(cost)).transpose()?;
        let on_one_line = |text: &String| Vec::from_iter(text.split_whitespace()).join(" ");
        Ok(Notice {
            english: on_one_line(&own.text),
            chinese: own.chinese.as_ref().map(on_one_line),
            from,
            until,
            raises: own.raises.clone().map(Spanned::into_inner),
            least_ticket: least_ticket.unwrap_or_default(),
        })
    };
    written.iter().enumerate().map(notice).collect()
}
