//! A slip in a photo must prove itself, since anything in it may have been misread or left outside.

pub(super) mod bet;
mod draws;
mod game;
#[cfg(feature = "photo")]
pub(crate) mod lookalikes;
#[cfg(feature = "photo")]
pub(crate) mod meaning;
pub(super) mod repeats;
pub(super) mod rows;
pub(super) mod strays;

use super::context::Context;
use super::located::parse;
use super::proof::{self, Proof};
use super::section::{Held, Section};
use super::terms::Terms;
use crate::check::Wanted;
use crate::message::Arg;
use crate::text::excerpt;

fn ask_of_total(
    section: &Section,
    (terms, draw_count): (Terms, u128),
    last_line: usize,
    context: &Context<'_>,
) {
    let (lottery, count) = (context.lottery, section.bets().filter(|bet| bet.is_played()).count());
    // A draw may be older than any known rules.
    let cost =
        [terms, Terms { draws: Wanted::default(), ..terms }].map(|own| proof::cost(section, own, lottery));
    let cost = cost[0].or(cost[1]).unwrap_or_default().times(draw_count);
    let money = |amount| Arg::money(amount, lottery.currency());
    let stated = section.words().find_map(|words| Some((words.line, words.facts.total?)));
    let bare = section.words().filter(|words| !words.facts.unknown().contains(char::is_alphabetic));
    let bare = bare.filter_map(|words| Some((words.line, *words.facts.amounts.first()?)));
    let nearest = bare.min_by_key(|(line, _)| line.abs_diff(last_line));
    let (line, doubt) = match stated.or(nearest) {
        Some((line, total)) => {
            (line, message!("ask-photo-total", total = money(total), count, cost = money(cost)))
        }
        None => (last_line, message!("ask-photo-no-total", count, cost = money(cost))),
    };
    context.at(line).confirm(doubt);
}

/// About what costs nothing, and so could be wrong or missing whatever the total.
fn ask_of_lines(section: &Section, draws: Wanted, last_line: usize, context: &Context<'_>) {
    let (lottery, played) = (context.lottery, || section.bets().filter(|bet| bet.is_played()));
    let rules = lottery.rules_at(None, draws.dates.map(|span| span.0)).unwrap_or(lottery.current_rules());
    for (line, (_, found)) in played().filter_map(|bet| Some((bet.line, bet.found.as_deref()?))) {
        let lacks_multiplier =
            || parse(lottery, &found.written).is_ok_and(|bet| bet.line_multiplier().is_none());
        if !rows::is_rising(lottery, &found.written) {
            context.at(line).confirm(message!("ask-photo-order", text = excerpt(&found.written)));
        } else if !rules.line_multipliers.is_empty() && lacks_multiplier() {
            context.at(line).confirm(message!("ask-photo-multiplier", text = excerpt(&found.written)));
        }
    }
    let codes = section.bets().map(|bet| &bet.codes).chain(section.words().map(|words| &words.codes));
    let (count, lines) = (codes.flatten().count(), played().count());
    if lottery.raffle().is_some() && (count == 0 || count % lines != 0) {
        context.at(last_line).confirm(message!("ask-photo-codes", count, lines));
    }
}

/// Asks about whatever the slip doesn't prove. The rest of it is small print even then.
pub(super) fn prove(section: &Section, context: &Context<'_>) -> Proof {
    let (lottery, is_named) = (context.lottery, game::names_game(section, context.lottery));
    context.reading.state_mut().names_its_game |= is_named;
    let Some(&Held { line: last_line, .. }) = section.bets().filter(|bet| bet.is_played()).last() else {
        return Proof { terms: Terms::default(), total: None, weekly: Vec::new() };
    };
    let named = draws::checked(section, last_line, context);
    // Other games have the same balls at the same price, but not the same issues.
    if (named.issues.is_none() || !lottery.numbering.is_yearly()) && !is_named {
        context.at(last_line).confirm(message!("ask-photo-game", game = Arg::name(lottery.name())));
    }
    ask_of_lines(section, named, last_line, context);
    // A count of draws needs no question of its own, since the total checks it.
    let unasked = context.unasked();
    let draws = proof::whole_run(section, named, if named.clue.is_some() { context } else { &unasked });
    let draw_count = draws::count(draws, lottery).unwrap_or(proof::draw_count(section));
    let fitting = |count| proof::fitting_total(section, draws, Some(count), lottery);
    let weekly = Some(draws::weekly(draws))
        .filter(|days| fitting(draw_count).is_none() && fitting(days.len() as u128).is_some());
    let weekly = weekly.unwrap_or_default();
    let (extras, total) = fitting(if weekly.is_empty() { draw_count } else { weekly.len() as u128 }).unzip();
    let terms = Terms { draws, extras: extras.unwrap_or_else(|| proof::sure_extras(section)) };
    context.reading.state_mut().total_line = total.map(|(line, _)| line);
    if total.is_none() {
        ask_of_total(section, (terms, draw_count), last_line, context);
    }
    Proof { terms, total, weekly }
}

/// Where the slip of a game has only pieces of a bet, those are shown to be mended, and are no small print.
pub(super) fn complain_of_pieces(section: &Section, context: &mut Context<'_>) {
    let is_piece = |bet: &Held| bet.found.as_ref().is_some_and(|own| own.1.is_piece(context.lottery));
    let first = section.bets().next().filter(|_| section.bets().all(is_piece));
    if let Some(first) = first.filter(|_| game::names_game(section, context.lottery)) {
        context.complain(first.line, message!("photo-pieces"));
    }
}
