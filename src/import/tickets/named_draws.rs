//! The draws that the issues and dates in some words name together.

use std::ops::Range;

use crate::check::{Clue, Span, Wanted};
use crate::import::dates::Dates;
use crate::import::screen::{Found, Mention, Screened, weekday_in};
use crate::import::wanted::{self, issue_digits};
use crate::lottery::{Lottery, Numbering};
use crate::text::{digit_runs, excerpt};
use crate::{Date, Message};

/// One issue and one date, or a range of each. Anything more can't be told apart.
/// `used` is told where each stands.
pub(super) fn read(
    lottery: &Lottery,
    dates: &mut Dates<'_>,
    screened: &Screened<'_>,
    named: &[&Found],
    mut used: impl FnMut(Range<usize>),
) -> Result<Wanted, Message> {
    let (mut draws, mut rest) = (Wanted::default(), named);
    let has_issue = named.iter().any(|found| matches!(found.mention, Mention::Issue { .. }));
    let has_date = named.iter().any(|found| matches!(found.mention, Mention::Date(_)));
    while let [first, later @ ..] = rest {
        let after = &screened.rest[first.span.end..];
        let is_joined = |last: &&&Found| {
            let between = &screened.text[first.span.end..last.span.start];
            regex!(r"^ *(?:\.\.+|~|-+|至|到|to|TO|through|thru|THRU|until|till) *$").is_match(between)
                && std::mem::discriminant(&last.mention) == std::mem::discriminant(&first.mention)
        };
        let last = later.first().filter(is_joined).copied();
        rest = &later[usize::from(last.is_some())..];
        let mut end = last.unwrap_or(first).span.end;
        let ends = [Some(*first), last].into_iter().flatten().map(|found| screened.words(found));
        let is_open = regex!(r"^ *(?:起|开始|onwards?\b)").is_match(after)
            || regex!(r"(?:\b(?:starting|beginning|until|till|through|thru)(?: on| from)?|截至|直到) *$")
                .is_match(&screened.rest[..first.span.start]);
        let new = match first.mention {
            _ if is_open && last.is_none() => return Err(screened.complaint(first)),
            // The draw's number on a slip adds nothing to its date.
            Mention::Issue { .. } if lottery.numbering == Numbering::None && has_date => continue,
            Mention::Issue { .. } => {
                let mut text = ends.map(issue_digits).collect::<Vec<_>>().join("..");
                // Figures that hang on to an issue belong to it, unless they count a slip's sales.
                if let Some(more) =
                    regex!(r"^(?:(?:\.\.|[-.,~/、至到]| to )第?\d+期?)+").find(&screened.rest[end..])
                    && digit_runs(more.as_str()).count() <= 3
                {
                    text += if screened.words(first).starts_with("销售期") { "" } else { more.as_str() };
                    end += more.len();
                }
                Wanted::of_issues(wanted::issues(lottery, &text)?)
            }
            Mention::Clue(clue, _) if last.is_none() => Wanted { clue: Some(clue), ..Wanted::default() },
            Mention::Date(_) => match wanted::dates(dates, &ends.collect::<Vec<_>>().join("..")) {
                Ok(span) => Wanted::of_dates(agreeing(span, screened.words(first))?),
                // The issue decides, and a slip prints the date beside it in a form of its own.
                Err(_) if has_issue && lottery.numbering != Numbering::None => Wanted::default(),
                Err(cause) => return Err(cause),
            },
            _ => return Err(screened.complaint(first)),
        };
        used(first.span.start..end);
        let both = draws.or(new);
        let is_another_clue = |(a, b)| std::mem::discriminant(&a) == std::mem::discriminant(&b) && a != b;
        if (both.issues, both.dates) != (new.or(draws).issues, new.or(draws).dates)
            || draws.clue.zip(new.clue).is_some_and(is_another_clue)
        {
            return Err(screened.complaint(first));
        }
        draws = both;
    }
    let is_elsewhere = |clue: Clue| draws.dates.is_some_and(|(first, _)| !clue.fits_date(first));
    match named.last().filter(|_| draws.clue.is_some_and(is_elsewhere)) {
        Some(found) => Err(screened.complaint(found)),
        None => Ok(draws),
    }
}

fn agreeing(span: Span<Date>, words: &str) -> Result<Span<Date>, Message> {
    let (date, day) = (span.0, span.0.weekday());
    if weekday_in(words).is_some_and(|written| written != day) {
        refuse!("wrong-weekday", text = excerpt(words), date, weekday = message!("weekday", day));
    }
    Ok(span)
}
