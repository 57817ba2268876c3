//! Checks a game's notices.

use toml::Spanned;

use super::{RuleError, Source, schema};
use crate::lottery::Numbering;
use crate::lottery::notice::Notice;

const MOST_NOTICES: usize = 100;
const LONGEST_NOTICE: usize = 1000;

pub(super) fn check(
    source: Source<'_>,
    written: &[Spanned<schema::Notice>],
    numbering: Numbering,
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
        let on_one_line = |text: &String| Vec::from_iter(text.split_whitespace()).join(" ");
        Ok(Notice {
            english: on_one_line(&own.text),
            chinese: own.chinese.as_ref().map(on_one_line),
            from,
            until,
        })
    };
    written.iter().enumerate().map(notice).collect()
}
