//! Which draws a slip is for. No total checks those, so its dates must check each other.

use super::rows;
use crate::Date;
use crate::check::{Clue, Wanted};
use crate::import::roles::{Role, roles_in};
use crate::import::tickets::context::Context;
use crate::import::tickets::facts::agree;
use crate::import::tickets::section::{Section, Words};
use crate::import::tickets::{proof, terms};
use crate::lottery::Lottery;
use crate::text::excerpt;

const MOST_DAYS_AHEAD: i32 = 35;

/// A slip's news and adverts name other draws, so a sentence counts only where it agrees with the rest.
fn named(section: &Section, lottery: &Lottery) -> Option<Wanted> {
    let fields = section.words().filter(|own| !rows::is_sentence(&own.facts, &own.text));
    proof::named_draws(section.words(), lottery)
        .or_else(|| proof::named_draws(fields, lottery))
        .or_else(|| counted_range(section, lottery))
}

/// Whatever their labels, two draws are the first and the last if the slip's count of draws says so.
fn counted_range(section: &Section, lottery: &Lottery) -> Option<Wanted> {
    let named = Vec::from_iter(section.words().map(|own| own.facts.draws).filter(|own| !own.is_none()));
    let [first, last] = named[..] else { return None };
    let range = terms::from_to(first, last)?;
    (count(range, lottery) == Some(proof::draw_count(section))).then_some(range)
}

/// The days that the slip could be for, by when it was sold. There are none if it doesn't say.
fn days_in_reach(section: &Section, lottery: &Lottery) -> Vec<Date> {
    let readings = |hint: &Clue| {
        let Clue::BoughtOn(sale) = *hint else { return [None; 2] };
        // In 26/12/25, China's slips put the year first.
        let year_first = Date::new(2000 + u16::from(sale.day()), sale.month(), (sale.year() % 100) as u8);
        [Some(sale), year_first.filter(|_| lottery.numbering.is_yearly())]
    };
    let sales = section.words().flat_map(|own| &own.facts.hints).flat_map(readings).flatten();
    Vec::from_iter(sales.flat_map(|sale| sale.through(sale.plus_days(MOST_DAYS_AHEAD).unwrap_or(sale))))
}

/// The draws, if the slip's other dates bear them out. Where draws have issues, a lone date is the sale's.
pub(super) fn checked(section: &Section, last_line: usize, context: &Context<'_>) -> Wanted {
    let (lottery, is_yearly) = (context.lottery, context.lottery.numbering.is_yearly());
    let draws = named(section, lottery).unwrap_or_default();
    let says_draw =
        |own: &Words| own.facts.draws == draws && !roles_in(&own.text, &[Role::DrawLabel]).is_empty();
    // A run of draws would be counted on from it.
    let ends_run = |own: &Words| {
        own.facts.draws == draws
            && regex!(r"^to\b|\b(thru|through|until|ends?|last)\b|截止|结束")
                .is_match(&own.text.to_ascii_lowercase())
    };
    let is_only_last = draws.is_one_draw() && proof::draw_count(section) > 1 && section.words().any(ends_run);
    if draws.is_none()
        || is_only_last
        || (is_yearly && draws.issues.is_none() && !section.words().any(says_draw))
    {
        context.at(last_line).confirm(message!("ask-photo-no-draw"));
        return Wanted::default();
    }
    let issue = draws.issues.map(|span| span.0).filter(|_| is_yearly);
    let (estimate, printed) =
        (issue.and_then(|issue| lottery.estimate(issue, &[])), draws.dates.map(|span| span.0));
    let is_exact = issue.is_some_and(|issue| lottery.knows_holidays_of(issue.year()));
    let fits_issue = estimate.as_ref().zip(printed).is_none_or(|(own, date)| {
        if is_exact { own.likeliest == date } else { (own.earliest..=own.latest).contains(&date) }
    });
    let day = printed.or(estimate.filter(|_| is_exact).map(|own| own.likeliest));
    let (reach, yearless) =
        (days_in_reach(section, lottery), draws.clue.filter(|clue| matches!(clue, Clue::Day { .. })));
    let fitting = reach.iter().copied().find(|&own| match (day, yearless) {
        (None, Some(clue)) => clue.fits_date(own) && lottery.may_draw_on(own),
        _ => day.is_none_or(|day| day == own),
    });
    let source = section.words().find(|own| agree(own.facts.draws, draws) && !own.facts.draws.is_none());
    if let Some(words) = source.filter(|_| !fits_issue || (fitting.is_none() && !reach.is_empty())) {
        context.at(words.line).confirm(message!("ask-photo-draw", text = excerpt(&words.text)));
    }
    match fitting.filter(|_| yearless.is_some() && day.is_none()) {
        Some(date) => Wanted { dates: Some((date, date)), clue: None, ..draws },
        None => draws,
    }
}

/// How many there are, where that can be told.
pub(super) fn count(draws: Wanted, lottery: &Lottery) -> Option<u128> {
    let issues =
        draws.issues.filter(|(first, last)| first.year() == last.year() || !lottery.numbering.is_yearly());
    let by_issue = issues
        .and_then(|(first, last)| last.number().checked_sub(first.number()))
        .map(|more| u128::from(more) + 1);
    let by_date = |(first, last): (Date, Date)| {
        first.through(last).filter(|&day| lottery.may_draw_on(day)).count() as u128
    };
    by_issue.or(draws.dates.map(by_date)).filter(|&count| count > 0)
}

/// The days of a range, if it could be for just one day of each week.
pub(super) fn weekly(draws: Wanted) -> Vec<Date> {
    let range = draws.dates.filter(|(first, last)| first < last && first.weekday() == last.weekday());
    range.iter().flat_map(|(first, last)| first.through(*last).step_by(7)).collect()
}
