//! Dates, issues, counts of draws and amounts, wherever they stand in a text.

use super::cursor::Cursor;
use super::mention::Mention;
use super::when::{self, Boldness};
use crate::import::currency;
use crate::import::roles::{Role, ends_with_role, is_role};
use crate::lottery::{Issue, Lottery, Numbering};
use crate::text::digit_runs;

/// What starts here, which is the start of a word, a number or a sign.
pub(super) fn read(
    cursor: &mut Cursor<'_>,
    lottery: Option<&Lottery>,
    boldness: Boldness,
) -> Option<Mention> {
    let start = *cursor;
    let is_bold = boldness > Boldness::Sure;
    let time = |own: &mut Cursor<'_>| {
        let is_sure = when::time(own)?;
        (is_sure || (is_bold && !start.is_after_number(" ,\t-."))).then_some(Mention::Time)
    };
    (cursor.attempt(|own| when::read(own, boldness).map(Mention::Date)))
        .or_else(|| cursor.attempt(time))
        .or_else(|| cursor.attempt(|own| amount(own, is_bold)))
        .or_else(|| {
            cursor
                .attempt(|own| draws(own, lottery?).filter(|own| is_bold || matches!(own, Mention::Issue(_))))
        })
}

fn figure(cursor: &mut Cursor<'_>) -> Option<()> {
    cursor.digits(1..=9)?;
    while cursor.attempt(|own| own.eat(&[",", "."]).and(own.digits(3..=3))).is_some() {}
    cursor.attempt(|own| own.eat(&[".", ","]).and(own.digits(1..=2)).filter(|_| !own.is_before_number(",.")));
    Some(())
}

fn amount(cursor: &mut Cursor<'_>, is_bold: bool) -> Option<Mention> {
    let sign = |own: &mut Cursor<'_>| currency::mark_at(own.rest()).map(|length| own.at += length);
    // Between two numbers, `$` may as well end the bankers.
    let has_sign =
        is_bold && !cursor.before().ends_with(|c: char| c.is_ascii_digit()) && sign(cursor).is_some();
    if has_sign {
        cursor.skip(" :");
    }
    figure(cursor)?;
    let scale = cursor.attempt(|own| (own.skip(" "), own.eat(&["million", "billion", "万", "亿"])).1);
    let has_unit = !has_sign
        && cursor
            .attempt(|own| {
                (own.skip(" "), sign(own))
                    .1
                    .filter(|()| !own.is_before_number(" ") || !own.before().ends_with('$'))
                    .filter(|()| !own.rest().starts_with(|c: char| c.is_ascii_digit()))
            })
            .is_some();
    (has_sign || has_unit || scale.is_some()).then_some(Mention::Amount)
}

/// An issue, or a count of draws.
fn draws(cursor: &mut Cursor<'_>, lottery: &Lottery) -> Option<Mention> {
    let (start, is_yearly) = (*cursor, lottery.numbering.is_yearly());
    let year = cursor.attempt(|own| own.digits(4..=4).filter(|_| own.eat(&["年度", "年"]).is_some()));
    let is_ordinal = cursor.attempt(|own| (own.eat(&["第"]), own.skip(" ")).0).is_some();
    let digits = Some(cursor.run(|c| c.is_ascii_digit())).filter(|digits| (1..=9).contains(&digits.len()))?;
    let in_year = |own: &mut Cursor<'_>| own.eat(&["-"]).and(own.digits(3..=3)).filter(|_| is_yearly);
    let (year, number) = match (digits.len() == 4).then(|| cursor.attempt(in_year)).flatten() {
        Some(number) => (digits.parse().ok(), number),
        None => (year, digits.parse().ok()?),
    };
    let has_unit = cursor.attempt(|own| (own.skip(" "), own.eat(&["期"])).1).is_some();
    let is_small = digits.len() <= 2;
    if is_small && !has_unit && cursor.is_before_number(" ,-.+") {
        return None;
    }
    if is_small && !is_ordinal {
        let counts =
            |own: &mut Cursor<'_>| (own.skip(" -"), is_role(own.word(), &Role::Draws).then_some(())).1;
        if has_unit || cursor.attempt(counts).is_some() || ends_with_role(start.before(), &Role::Draws) {
            return Some(Mention::Draws(number));
        }
    }
    let is_named = has_unit || (!is_ordinal && ends_with_role(start.before(), &Role::Issue));
    let issue = match year {
        Some(year) if number < 1000 => Some(lottery.numbering.in_year(year, number)),
        _ if is_named && is_yearly && number < 1000 => return Some(Mention::IssueInYear(number)),
        _ if is_named && lottery.numbering == Numbering::None => return Some(Mention::Issue(None)),
        _ => lottery.parse_issue(digits),
    };
    let is_likely = |issue: &Issue| (2000..2100).contains(&issue.year()) && issue.number() % 1000 <= 366;
    // Five digits are an issue only where they start a line or stand alone in it.
    let is_alone = || {
        start.at == 0
            || (digit_runs(cursor.text).count() == 1
                && !start.before().contains(['#', ':'])
                && !start.before().contains(|c: char| c.is_ascii_lowercase()))
    };
    let is_in_word = start.before().ends_with(|c: char| c.is_ascii_alphabetic());
    let is_bare = is_yearly
        && !is_in_word
        && (year.is_some() || digits.len() == 7 || (digits.len() == 5 && is_alone()));
    issue.filter(|issue| is_named || (is_bare && is_likely(issue))).map(|issue| Mention::Issue(Some(issue)))
}
