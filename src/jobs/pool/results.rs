//! Entering results, and correcting one.

use super::draws::WhichDraw;
use super::read_results::{ResultsFile, ResultsOptions, Row};
use super::typed;
use crate::lottery::{Lottery, Schedule};
use crate::message::Arg;
use crate::pool::{Absence, Calendar, Draft, DrawName, Fact, Outcome, Results, Statement};
use crate::text::digit_runs;
use crate::{Date, Message};

const MOST_NAMED: usize = 20;

/// Keeps the draws that the pool has played or may yet enter tickets for, and the newest, to count from.
pub(super) fn add(now: &Statement<'_>, file: ResultsFile, today: Date) -> Result<Draft, Message> {
    let ResultsFile { lottery, rows, mut notes } = file;
    typed::check_currency(now.book, &lottery)?;
    let unplayed = Calendar::of(now.book, lottery.id());
    let calendar = now.game(lottery.id()).map_or(&unplayed, |(_, calendar)| calendar);
    let (first_day, count) = (now.members.first_day(), rows.len());
    let (mut draws, mut questions) = (Vec::new(), Vec::new());
    for (index, Row { name, outcome, doubt }) in rows.into_iter().enumerate() {
        let slot = calendar.look_up(name);
        let is_played = now.find(lottery.id(), slot.name).is_some();
        let draw = if slot.result.is_some() && name.is_estimated {
            Ok(name)
        } else {
            dated(now, (&lottery, calendar), name, today)
        };
        let mut outcome = match outcome.and_then(|outcome| Ok(Outcome { draw: draw?, ..outcome })) {
            Ok(outcome) => outcome,
            Err(cause) if is_played || count == 1 => return Err(cause),
            Err(cause) => {
                notes.extend(Some(cause).filter(|cause| cause.code() == "pool-result-in-future"));
                continue;
            }
        };
        if let Some((_, earlier)) = slot.result {
            outcome = outcome.over(earlier);
            if outcome == *earlier {
                continue;
            }
            if outcome.numbers != earlier.numbers {
                let (draw, old, new) = (name.label(), &earlier.numbers, &outcome.numbers);
                questions.push(message!("pool-ask-other-numbers", draw, old, new));
            }
        } else if !is_played && index + 1 < count && first_day.is_some_and(|day| outcome.draw.date < day) {
            continue;
        }
        if (is_played || count == 1) && !name.is_estimated && !lottery.may_draw_on(name.date) {
            questions.push(ask_of_day(&lottery, name.date));
        }
        notes.extend(doubt.filter(|_| is_played));
        draws.push(outcome);
    }
    if draws.is_empty() {
        let in_future = notes.into_iter().find(|note| note.code() == "pool-result-in-future");
        return in_future.map_or(Ok(Draft::nothing(message!("pool-nothing-new"))), Err);
    }
    notes.truncate(MOST_NAMED);
    questions.truncate(MOST_NAMED);
    let results = Results { game: lottery.id().into(), title: lottery.name().into(), draws };
    Ok(Draft { lottery: Some(lottery), notes, questions, ..Draft::of(Fact::Results(results)) })
}

/// A draw is sometimes put off, but a slip in the date is likelier, and would leave its tickets unjudged.
fn ask_of_day(lottery: &Lottery, date: Date) -> Message {
    let before = Schedule::of(lottery, None, Some(date)).step(date, -1);
    message!("pool-ask-off-day", game = Arg::name(lottery.name()), date, before)
}

/// The name that a result is stored under. An estimated date then stays as it is, and so does the split.
fn dated(
    now: &Statement<'_>,
    (lottery, calendar): (&Lottery, &Calendar<'_>),
    name: DrawName,
    today: Date,
) -> Result<DrawName, Message> {
    let entered = calendar.look_up(name).name;
    let played = now.find(lottery.id(), entered).map(|draw| draw.name);
    let known = [name, played.unwrap_or(entered)].into_iter().find(|own| !own.is_estimated);
    let likeliest = || {
        let issue = name.issue?;
        Some(lottery.estimate(issue, &calendar.dated_around(issue))?.likeliest)
    };
    let date = known.map(|own| own.date).or_else(likeliest);
    if date.is_some_and(|date| date > today) {
        refuse!("pool-result-in-future", draw = name.label(), today);
    }
    let (None, Some(issue)) = (known, name.issue) else { return Ok(known.unwrap_or(name)) };
    let date = date.or(played.map(|own| own.date)).unwrap_or(today).min(today);
    let date = Schedule::of(lottery, name.issue, None).within_year(issue, date);
    // The pool can't have played before anybody was in it.
    Ok(DrawName { date: played.and(now.members.first_day()).map_or(date, |day| day.max(date)), ..name })
}

/// In an entry of several results, the issue or else the date says which one is meant.
pub(super) fn correct(
    now: &Statement<'_>,
    (number, results): (u32, &Results),
    ResultsOptions { draw: numbers, issue, date, .. }: ResultsOptions,
    today: Date,
) -> Result<Draft, Message> {
    let game = Some(results.game.clone());
    let old = match &results.draws[..] {
        [only] => only,
        all => {
            let which =
                WhichDraw { game, issue: issue.clone(), date: date.clone().filter(|_| issue.is_none()) };
            let (game, issues, dates) = which.read(now)?;
            let filter = Absence { member: 0, game, issues, dates };
            match Vec::from_iter(all.iter().filter(|own| filter.covers(&results.game, own.draw)))[..] {
                [only] => only,
                _ => refuse!("pool-which-result", number),
            }
        }
    };
    let lottery = now.book.lottery(&results.game)?;
    let is_other_issue =
        issue.as_ref().is_some_and(|text| lottery.parse_issue(text.trim()) != old.draw.issue);
    // A date that came with the wrong issue may be wrong too.
    let kept_date = Some(old.draw.date)
        .filter(|_| !(old.draw.is_estimated || is_other_issue && old.draw.issue.is_some()));
    let options = ResultsOptions {
        draw: Some(numbers.unwrap_or_else(|| old.typed())),
        issue: issue.or(old.draw.issue.map(|issue| issue.to_string())),
        date: date.or(kept_date.map(|date| date.to_string())),
        ..ResultsOptions::default()
    };
    let mut file = ResultsFile::read(lottery, Vec::new(), &options).map_err(|fault| fault.cause().clone())?;
    let is_moved = file.rows.iter().any(|row| !row.name.is_same(old.draw));
    for new in file.rows.iter_mut().flat_map(|row| &mut row.outcome) {
        // A slip in a ball or two says nothing against the draw's published prizes.
        let numbers = if !is_moved && are_alike(new, old) { &new.numbers } else { &old.numbers }.clone();
        *new = Outcome { draw: new.draw, ..new.clone().over(&Outcome { numbers, ..old.clone() }) };
    }
    let holder = Calendar::of(now.book, &results.game).look_up(old.draw).result.map(|((entry, _), _)| entry);
    let mut draft = add(now, file, today)?;
    if results.draws.len() == 1 && (is_moved || holder == Some(number)) {
        draft.facts.iter_mut().for_each(|(replaces, _)| *replaces = Some(number));
    }
    Ok(draft)
}

fn are_alike(new: &Outcome, old: &Outcome) -> bool {
    digit_runs(&new.numbers).filter(|ball| digit_runs(&old.numbers).all(|own| own != *ball)).count() <= 2
}
