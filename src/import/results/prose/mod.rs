//! Results in sentences: a draw notice, a news item or a message.

mod balls;
mod facts;

use balls::Balls;
use facts::{amounts, multiplier, name, names_draw, within};

use super::prizes;
use super::sieve::refuse_undrawn;
use crate::check::{Drawn, Listing, State};
use crate::fault::Origin;
use crate::import::dates::Dates;
use crate::import::notes::Notes;
use crate::import::screen::{Mention, Screen};
use crate::lottery::{Draw, Lottery};
use crate::message::Arg;
use crate::text::{excerpt, plain};
use crate::{Fault, Message};

/// Far more than any notice; longer text is read only as a table.
pub(super) const LONGEST: usize = 64 << 10;

/// None, if the text has no draw's numbers in it.
pub(super) fn read<'a>(
    lottery: &'a Lottery,
    dates: &mut Dates<'_>,
    origin: &Origin,
    text: &str,
    notes: &Notes,
) -> Result<Vec<Listing<'a>>, Fault> {
    let lines = text.lines().map(|line| if line.trim_start().starts_with("# ") { "" } else { line });
    // The mark keeps blank lines at the top, so that the lines keep their numbers.
    let text = balls::with_labels(&format!("*{}", lines.collect::<Vec<_>>().join("\n")));
    let text = plain(&text).into_owned();
    let codes = lottery.raffle().map(|raffle| raffle.codes_in(&text)).unwrap_or_default();
    let text = codes.iter().fold(text, |text, (span, _)| {
        [&text[..span.start], &"x".repeat(span.len()), &text[span.end..]].concat()
    });
    let screened = Screen::new(lottery, dates.likely_order()).read(&text);
    let line_at = |at: usize| screened.text[..at].matches('\n').count() + 1;
    let draws = balls::find(lottery.current_rules(), &screened);
    let other_game = screened.found.iter().find(|found| found.mention == Mention::OtherGame);
    if let Some(found) = other_game.filter(|_| !draws.as_ref().is_ok_and(Vec::is_empty)) {
        return Err(origin.fault(line_at(found.span.start), screened.complaint(found)));
    }
    let mut draws = draws.map_err(|(at, cause)| origin.fault(line_at(at), cause))?;
    if !draws.is_empty() {
        refuse_undrawn(&text).map_err(|cause| origin.whole_fault(cause))?;
    }
    // Numbers that follow the name of a side drawing are its own.
    let mut from = 0;
    let (mut side_drawings, mut later, mut kept) = (Vec::new(), Vec::new(), 0_usize);
    draws.retain(|balls| {
        let before = within(&screened, std::mem::replace(&mut from, balls.span.end)..balls.span.start);
        let named = before
            .filter(|found| screened.is_other_drawing(found) || screened.drawing(found).is_some())
            .last();
        let side = named.filter(|found| screened.is_other_drawing(found));
        match side.map(|found| (found, screened.drawing(found).zip(kept.checked_sub(1)))) {
            Some((_, Some((drawing, draw)))) => later.push((draw, drawing, balls.written.clone())),
            Some((found, None)) => side_drawings.push((found.span.start, excerpt(screened.words(found)))),
            None => kept += 1,
        }
        side.is_none()
    });
    if let Some((at, text)) = side_drawings.first() {
        if draws.is_empty() {
            return Err(origin.fault(
                line_at(*at),
                message!("results-other-drawing", text, game = Arg::name(lottery.name())),
            ));
        }
        notes.add(message!("note-other-drawing", file = &*origin.file, text));
    }

    // Each of several draws is named before its numbers, unless the first one isn't.
    let is_named_after =
        draws.first().is_some_and(|first| !within(&screened, 0..first.span.start).any(names_draw));
    let listing = |(index, balls): (usize, &Balls)| {
        let (start, end) = (
            index.checked_sub(1).map_or(0, |earlier| draws[earlier].span.end),
            draws.get(index + 1).map_or(screened.text.len(), |next| next.span.start),
        );
        let is_last = index + 1 == draws.len();
        let named_in = if is_named_after {
            balls.span.start..end
        } else {
            start..if is_last { end } else { balls.span.end }
        };
        let (issue, date, clue) = name(lottery, dates, &screened, named_in)
            .map_err(|cause| origin.fault(line_at(balls.span.start), cause))?;
        let after = if draws.len() == 1 { 0..end } else { balls.span.start..end };
        let state = lottery.rules_at(issue, date).map_or(State::TooOld, |rules| {
            let own =
                later.iter().filter(|(draw, drawing, _)| *draw == index && *drawing < rules.drawings.len());
            let written = own.fold(balls.written.clone(), |text, (_, drawing, balls)| {
                format!("{text} {}: {balls}", rules.drawings[*drawing].name)
            });
            let draw = Draw::parse(rules, &written).and_then(|draw| {
                match multiplier(&screened, after.clone()).filter(|_| rules.multiplying_option().is_some()) {
                    Some(multiplier) => draw.with_multiplier(rules, multiplier),
                    None => Ok(draw),
                }
            });
            let drawn = draw.map_err(Message::from).and_then(|draw| {
                let own = Vec::from_iter(
                    codes
                        .iter()
                        .filter(|(span, _)| after.contains(&span.start))
                        .map(|(_, code)| code.clone()),
                );
                let mut drawn = Drawn { codes: (!own.is_empty()).then_some(own), ..Drawn::new(rules, draw) };
                let amounts = amounts(lottery, &screened, after);
                prizes::apply(lottery, &mut drawn, amounts.iter().map(|(tier, text)| (&**tier, *text)))
                    .map(|()| drawn)
            });
            drawn.map_or_else(State::Faulty, State::Drawn)
        });
        Ok(Listing { issue, date, clue, origin: origin.clone(), line: line_at(balls.span.start), state })
    };
    draws.iter().enumerate().map(listing).collect()
}
