//! Finds the balls of each draw in sentences.

use std::ops::Range;

use crate::Message;
use crate::import::results::drawing::group_sizes;
use crate::import::results::name::names_draw;
use crate::import::runs::{self, Run};
use crate::import::scan::{Mention, Scanned};
use crate::lottery::{Rules, notation};
use crate::text::{digit_runs, excerpt, whole_number};

/// A draw's numbers as they would be typed, and where they stand.
pub(super) struct Balls {
    pub(super) written: String,
    pub(super) span: Range<usize>,
}

impl Balls {
    fn has_all(&self, run: &Run<'_>) -> bool {
        let known = Vec::from_iter(digit_runs(&self.written).map(whole_number));
        run.numbers.iter().all(|own| known.contains(&whole_number(own)))
    }
}

/// Every run as long as the first pool is a draw, and must have the other pools in it or beside it. A fault
/// comes with its place.
pub(super) fn find(rules: &Rules, scanned: &Scanned<'_>) -> Result<Vec<Balls>, (usize, Message)> {
    let (runs, sizes) = (runs::of(rules, &scanned.rest, scanned.text), group_sizes(rules));
    let mut found = Vec::<Balls>::new();
    for (index, run) in runs.iter().enumerate().filter(|(_, run)| run.numbers.len() >= sizes[0]) {
        let taken = found.last().map_or(0, |last| last.span.end);
        let starts_another = scanned.within(taken..run.span.start).any(|found| {
            names_draw(scanned, found)
                || matches!(found.mention, Mention::Drawing(_) | Mention::Option { .. })
        });
        // A notice may give the balls again, in the order in which they were drawn.
        if let Some(last) = found.last_mut().filter(|last| !starts_another && last.has_all(run)) {
            last.span.end = last.span.end.max(run.span.end);
            continue;
        }
        let mut balls = Balls { written: run.written(), span: run.span.clone() };
        for (group, &size) in sizes.iter().enumerate().skip(1).filter(|_| run.numbers.len() == sizes[0]) {
            let after =
                runs[index + 1..].iter().take_while(|own| own.numbers.len() < sizes[0]).take(sizes.len());
            let before = runs[..index].last().filter(|own| own.span.start >= taken);
            // A mere sign between them leaves no doubt, and nor does a label anywhere near.
            let is_it = |own: &&Run<'_>| {
                let is_next =
                    own.span.start == balls.span.end + own.before.len() && own.spare_words(rules).is_empty();
                own.numbers.len() == size && own.label(rules).map_or(is_next, |(named, _)| named == group)
            };
            let Some(other) = after.chain(before).find(is_it) else {
                let (text, example) = (excerpt(&scanned.text[run.span.clone()]), notation::example(rules));
                let is_bonus = group == rules.pools().len();
                let cause = if is_bonus {
                    message!("results-no-bonus", text)
                } else {
                    message!("prose-unclear", text, example)
                };
                return Err((run.span.start, cause));
            };
            balls.written += &format!("+{}", other.written());
            balls.span = balls.span.start.min(other.span.start)..balls.span.end.max(other.span.end);
        }
        found.push(balls);
    }
    Ok(found)
}

/// Where each number stands that follows a draw and has a pool's label, yet is in none.
pub(super) fn strays(rules: &Rules, scanned: &Scanned<'_>, draws: &[Balls]) -> Vec<usize> {
    let is_stray = |run: &Run<'_>| {
        run.label(rules).is_some_and(|(_, label)| run.before.len() - label.start <= 16)
            && draws.first().is_some_and(|first| first.span.end < run.span.start)
            && draws.iter().all(|balls| !balls.span.contains(&run.span.start) && !balls.has_all(run))
    };
    runs::of(rules, &scanned.rest, scanned.text)
        .into_iter()
        .filter(is_stray)
        .map(|run| run.span.start)
        .collect()
}
