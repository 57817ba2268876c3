//! A slip proves itself: when it names its draw, and its bets cost an amount that is printed on it, all
//! the rest is small print.

use super::context::Context;
use super::extras::Extras;
use super::facts::{Facts, agree};
use super::section::{Held, Section, Words};
use super::terms::{self, Terms};
use crate::check::{Numbers, Wanted};
use crate::import::roles::{Role, without_labels};
use crate::lottery::{Bet, Lottery};
use crate::{Date, Money};

pub(super) struct Proof {
    pub(super) terms: Terms,
    /// The amount that fits, and its line.
    pub(super) total: Option<(usize, Money)>,
    /// Each draw, if the slip plays only one day of each week in its range.
    pub(super) weekly: Vec<Date>,
}

pub(super) fn find(section: &Section, context: &mut Context<'_>) -> Option<Proof> {
    let (lottery, (first, later)) = (context.lottery, section.runs.split_first()?);
    section.words().find(|words| !words.facts.amounts.is_empty())?;
    let has_bets = |index: usize| later[index..].iter().any(|run| run.bets.iter().any(Held::is_played));
    let has_earlier =
        |index: usize| section.runs[..=index].iter().any(|run| run.bets.iter().any(Held::is_played));
    let bears_on_bets = |words: &Words| {
        !words.facts.draws.is_none() || words.facts.has_extras || words.facts.other_game.is_some()
    };
    let is_parted = later
        .iter()
        .enumerate()
        .any(|(index, run)| has_bets(index) && has_earlier(index) && run.above.iter().any(bears_on_bets));
    let is_other_game = first.above.iter().any(|words| words.facts.other_game.is_some())
        && !first.above.iter().any(Words::is_title);
    if is_parted || is_other_game {
        return None;
    }
    let draws = named_draws(section.words(), lottery)?;
    let (extras, total) = fitting_total(section, draws, None, lottery)?;
    Some(Proof {
        terms: Terms { draws: whole_run(section, draws, context), extras },
        total: Some(total),
        weekly: Vec::new(),
    })
}

fn run_of(section: &Section) -> Option<&Words> {
    section.words().find(|words| words.facts.run.is_some())
}

pub(super) fn draw_count(section: &Section) -> u128 {
    run_of(section).and_then(|words| words.facts.run).unwrap_or(1).into()
}

pub(super) fn whole_run(section: &Section, draws: Wanted, context: &Context<'_>) -> Wanted {
    run_of(section)
        .map_or(draws, |words| terms::with_run(words.line, &words.text, draws, &words.facts, context))
}

pub(super) fn sure_extras(section: &Section) -> Extras {
    section.words().fold(Extras::default(), |extras, words| extras.and(words.facts.extras))
}

/// The options and the stake with which the bets cost a printed amount, and that amount with its line.
/// Without a `known_count` of draws, a range of them may cost any multiple of one.
pub(super) fn fitting_total(
    section: &Section,
    draws: Wanted,
    known_count: Option<u128>,
    lottery: &Lottery,
) -> Option<(Extras, (usize, Money))> {
    let sure = sure_extras(section);
    let with = |extras: Extras, words: &Words| extras.and(words.facts.likely_extras);
    // An option on a row of its own is likelier to have been bought than one among other words.
    let alone = section.words().filter(|words| words.facts.is_all_known()).fold(sure, with);
    let mut choices = vec![sure, alone, section.words().fold(sure, with)];
    choices.dedup();
    choices.into_iter().find_map(|extras| {
        let cost = cost(section, Terms { draws, extras }, lottery).filter(|&cost| cost > Money::ZERO)?;
        let is_whole_run = |amount: Money| {
            known_count.is_none()
                && run_of(section).is_none()
                && !draws.is_none()
                && !draws.is_one_draw()
                && amount.cents() % cost.cents() == 0
        };
        let stated = section.words().filter(|words| words.facts.total.is_some());
        let has_total = stated.count() > 0;
        let mut amounts = section
            .words()
            .filter(|words| words.facts.total.is_some() || !has_total)
            .flat_map(|words| words.facts.amounts.iter().map(move |&amount| (words, amount)));
        let (words, amount) = amounts.find(|&(words, amount)| {
            amount == cost.times(known_count.unwrap_or(draw_count(section)))
                || (is_whole_run(amount) && words.facts.total.or(words.facts.lone_amount()).is_some())
        })?;
        Some((extras, (words.line, amount)))
    })
}

/// With any first draw that stands on a row of its own, as in `From Sat May 2` above `Thru Sat May 23`.
pub(super) fn named_draws<'s>(words: impl Iterator<Item = &'s Words>, lottery: &Lottery) -> Option<Wanted> {
    let all = Vec::from_iter(words.map(|words| &words.facts).filter(|facts| facts.fault.is_none()));
    // A slip for several draws is sold in the first of them.
    let first_issue = |own: &Facts| own.draws.issues.map(|span| span.0);
    let adds_nothing = |sale: &Facts| {
        sale.is_of_sale && all.iter().any(|own| !own.is_of_sale && first_issue(own) == first_issue(sale))
    };
    let naming = all.iter().filter(|own| !own.is_open && !adds_nothing(own));
    let named = one_among(naming.map(|own| own.draws).collect(), lottery)?;
    let Some(first) = all.iter().find(|own| own.is_open && !agree(own.draws, named)) else {
        return Some(named);
    };
    match without_labels(&first.unknown(), &[Role::FirstDraw]).contains(char::is_alphabetic) {
        false => terms::from_to(first.draws, named),
        // It is an advert's, unless the slip is for several draws.
        true => all.iter().all(|own| own.run.is_none()).then_some(named),
    }
}

/// Its first issue, or else the one date of a draw among its dates. An advert's have no year.
fn one_among(named: Vec<Wanted>, lottery: &Lottery) -> Option<Wanted> {
    let is_possible = |own: &&Wanted| own.dates.is_some_and(|(date, _)| lottery.may_draw_on(date));
    let by_kind = [
        Vec::from_iter(named.iter().filter(|own| own.issues.is_some())),
        Vec::from_iter(named.iter().filter(is_possible)),
        Vec::from_iter(named.iter().filter(|own| own.clue.is_some())),
    ];
    let best = by_kind.iter().find(|all| !all.is_empty())?;
    let dated = by_kind[1]
        .first()
        .filter(|_| by_kind[1].len() == 1)
        .map_or(Wanted::default(), |own| Wanted { issues: None, ..**own });
    let one = best.iter().all(|own| agree(*best[0], **own)).then(|| best[0].or(dated))?;
    // Beside a range of issues, a lone date is only the first one's.
    let is_range = one.issues.is_some_and(|(first, last)| first < last);
    Some(Wanted { dates: one.dates.filter(|(first, last)| !is_range || first < last), ..one })
}

/// Of its sound bets, in one draw.
pub(super) fn cost(section: &Section, Terms { draws, extras }: Terms, lottery: &Lottery) -> Option<Money> {
    let (newest, issue, date) =
        (lottery.current_rules(), draws.issues.map(|span| span.0), draws.dates.map(|span| span.0));
    let rules = if issue.is_some() || date.is_some() { lottery.rules_at(issue, date)? } else { newest };
    let cost = |numbers: &Numbers| {
        Some(Bet::parse(rules, &extras.added_to(numbers.clone(), newest).text(newest)).ok()?.cost(rules))
    };
    section.bets().filter(|bet| bet.is_played()).map(|bet| cost(&bet.numbers)).sum()
}
