//! A slip in a photo must prove itself, since anything in it may have been misread or left outside.

use std::rc::Rc;

use super::context::Context;
use super::extras::Extras;
use super::facts::{Facts, agree};
use super::line_marks::without_index;
use super::located::parse;
use super::proof::{self, Proof};
use super::section::{Held, Section, Words};
use super::terms::Terms;
use crate::Date;
use crate::check::{Clue, Wanted};
use crate::import::roles::{Role, roles_in};
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::text::{digit_runs, excerpt, folded};

/// The row's text, once the user has chosen among its readings.
pub(super) fn settled(line: usize, text: &str, context: &Context<'_>) -> String {
    let unsure = context.reading.state().unsure_rows.iter().flatten().find(|row| row.text == text).cloned();
    let Some(row) = unsure else { return text.into() };
    let choice = |own: String| (message!("quoted", text = excerpt(without_index(&own))), own);
    let choices = [row.text].into_iter().chain(row.rivals).map(choice);
    context.at(line).once_for(text).choose(message!("ask-photo-digit"), choices)
}

/// Whether figures that make no bet were meant as one, and aren't a serial, a date or a sum.
pub(super) fn may_be_balls(row: &str) -> bool {
    let count = |is_counted: fn(usize) -> bool| digit_runs(row).filter(|run| is_counted(run.len())).count();
    count(|length| length == 2) > 2 * count(|length| length > 2) && count(|length| length > 4) == 0
}

/// Whether figures that make no bet still look like most of one, as when a row has been torn in two.
pub(super) fn are_most_of_a_bet(written: &str) -> bool {
    const LEAST_BALLS: usize = 4;
    let numbers = Vec::from_iter(digit_runs(written).filter(|run| run.len() == 2));
    numbers.chunk_by(|one, next| one < next).any(|rising| rising.len() >= LEAST_BALLS)
}

/// A sentence's amounts and options are an advert's, though it may name the draw. Of a row's
/// amounts, as in `5 plays x £2 = £10`, the largest is the total.
pub(super) fn without_adverts(facts: Facts) -> Facts {
    const MOST_LETTERS_IN_LABEL: usize = 14;
    let letters =
        facts.unknown().chars().filter(|c| c.is_alphabetic()).map(|c| c.len_utf8().min(2)).sum::<usize>();
    match letters > MOST_LETTERS_IN_LABEL {
        true => Facts { amounts: Vec::new(), total: None, likely_extras: Extras::default(), ..facts },
        false => Facts {
            amounts: Vec::from_iter(facts.amounts.iter().max().copied()),
            total: facts.total.filter(|_| !facts.unknown().contains(|c: char| c.is_ascii_lowercase())),
            ..facts
        },
    }
}

/// Whether a sound bet has each pool's balls in rising order, as machines print them.
pub(super) fn is_rising(lottery: &Lottery, written: &str) -> bool {
    let Ok(bet) = parse(lottery, written) else { return false };
    let numbers = digit_runs(written).flat_map(|run| run.as_bytes().chunks(2));
    let numbers = numbers.map(|digits| digits.iter().fold(0, |number, digit| number * 10 + digit - b'0'));
    let balls = bet.selections.iter().flat_map(|pool| pool.bankers.iter().chain(pool.others.iter()));
    balls.zip(numbers).all(|(ball, number)| ball == number)
}

/// Whether a slip's title names the game, or else its bets or its options do. Adverts name others.
fn names_game(section: &Section, lottery: &Lottery) -> bool {
    /// A logo is hard to read, so its first letters are enough.
    const LOGO_START: usize = 5;
    let (rules, name) = (lottery.current_rules(), folded(lottery.name().trim_start_matches("UK ")));
    let start = &name[..name.floor_char_boundary(LOGO_START)];
    let is_title = |own: &Words| own.facts.names_own_game || folded(&own.text).starts_with(start);
    let is_label =
        |word: &str| word.len() > 1 && rules.label(&folded(word)).is_some_and(|own| own.group == Some(1));
    let has_label = |bet: &Held| {
        bet.found.as_ref().is_some_and(|found| found.0.split(|c: char| !c.is_alphabetic()).any(is_label))
    };
    let has_option = |own: &Words| {
        own.facts.is_all_known()
            && rules.known_options().any(|option| folded(&own.text).contains(&folded(&option.name)))
    };
    let above = section.runs.iter().take_while(|run| !run.bets.iter().any(Held::is_played)).count() + 1;
    section.blocks().take(above).flatten().any(is_title)
        || section.bets().any(has_label)
        || section.words().any(has_option)
}

/// The draws, if the slip's other dates bear them out. Where draws have issues, a lone date is the sale's.
fn checked_draws(section: &Section, last_line: usize, context: &Context<'_>) -> Wanted {
    const MOST_DAYS_AHEAD: i32 = 35;
    let (lottery, is_yearly) = (context.lottery, context.lottery.numbering.is_yearly());
    let draws = proof::named_draws(section, lottery).unwrap_or_default();
    let says_draw =
        |own: &Words| own.facts.draws == draws && !roles_in(&own.text, &[Role::DrawLabel]).is_empty();
    if draws.is_none() || (is_yearly && draws.issues.is_none() && !section.words().any(says_draw)) {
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
    let sales = section.words().flat_map(|own| &own.facts.hints);
    let sales = Vec::from_iter(
        sales.filter_map(|hint| if let Clue::BoughtOn(date) = hint { Some(*date) } else { None }),
    );
    let fits_sale = |sale: &Date| day.is_none_or(|day| (0..=MOST_DAYS_AHEAD).contains(&sale.days_until(day)));
    let source = section.words().find(|own| agree(own.facts.draws, draws) && !own.facts.draws.is_none());
    if let Some(words) = source.filter(|_| !fits_issue || !(sales.is_empty() || sales.iter().any(fits_sale)))
    {
        context.at(words.line).confirm(message!("ask-photo-draw", text = excerpt(&words.text)));
    }
    draws
}

fn ask_of_total(section: &Section, terms: Terms, last_line: usize, context: &Context<'_>) {
    let (lottery, count) = (context.lottery, section.bets().filter(|bet| bet.is_played()).count());
    let cost = proof::cost(section, terms, lottery).unwrap_or_default().times(proof::draw_count(section));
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

/// Asks about whatever the slip doesn't prove. The rest of it is small print even then.
pub(super) fn prove(section: &Section, context: &Context<'_>) -> Proof {
    let (lottery, played) = (context.lottery, Vec::from_iter(section.bets().filter(|bet| bet.is_played())));
    let is_named = names_game(section, lottery);
    context.reading.state_mut().names_its_game |= is_named;
    let Some(&&Held { line: last_line, .. }) = played.last() else {
        return Proof { terms: Terms::default(), total: None };
    };
    for Held { line, found, .. } in played {
        if let Some((_, bet)) = found.as_deref().filter(|(_, bet)| !is_rising(lottery, &bet.written)) {
            context.at(*line).confirm(message!("ask-photo-order", text = excerpt(&bet.written)));
        }
    }
    let draws = checked_draws(section, last_line, context);
    // Other games have the same balls at the same price, but not the same issues.
    if (draws.issues.is_none() || !lottery.numbering.is_yearly()) && !is_named {
        context.at(last_line).confirm(message!("ask-photo-game", game = Arg::name(lottery.name())));
    }
    let (extras, total) = proof::fitting_total(section, draws, lottery).unzip();
    let extras = extras.unwrap_or_else(|| proof::sure_extras(section));
    if total.is_none() {
        ask_of_total(section, Terms { draws, extras }, last_line, context);
    }
    let draws = if draws.is_none() { draws } else { proof::whole_run(section, draws, context) };
    Proof { terms: Terms { draws, extras }, total }
}

/// Whether it is left out, as a second photo of an earlier slip.
pub(super) fn is_repeat(section: &Section, draws: Wanted, context: &Context<'_>) -> bool {
    let (rules, Some(first)) = (context.lottery.current_rules(), section.bets().find(|bet| bet.is_played()))
    else {
        return false;
    };
    let bets = section.bets().filter_map(|bet| parse(context.lottery, &bet.numbers.text(rules)).ok());
    let slip = format!("{draws:?} {:?}", Vec::from_iter(bets));
    let seen = Rc::clone(&context.reading.state().slips_seen);
    let earlier = seen.borrow().iter().find(|own| own.0 == slip).map(|own| own.1.clone());
    seen.borrow_mut().push((slip, context.origin.file.to_string()));
    let choices = [message!("choice-leave-it-out"), message!("choice-count-it")];
    earlier
        .is_some_and(|file| context.at(first.line).decides(message!("ask-photo-twice", file), choices, true))
}
