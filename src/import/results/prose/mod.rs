//! Results in sentences: a draw notice, a news item or a message.

mod balls;
mod figures;

use std::ops::Range;

use balls::Balls;

use super::name::{self, names_draw};
use super::{prizes, remarks};
use crate::check::{Drawn, Listing, State};
use crate::fault::Origin;
use crate::import::dates::Dates;
use crate::import::reading::{At, Reading};
use crate::import::scan::Scanned;
use crate::lottery::{Draw, Lottery, Rules};
use crate::text::{excerpt, plain};
use crate::{Fault, Message};

/// Far more than any notice; longer text is read only as a table.
pub(super) const LONGEST: usize = 64 << 10;

/// The balls of a draw's first drawing, and those of its later ones with their numbers.
struct Drawings {
    first: Balls,
    later: Vec<(usize, Balls)>,
}

struct Notice<'n> {
    lottery: &'n Lottery,
    scanned: Scanned<'n>,
    /// Raffle codes, and where they stand.
    codes: Vec<(Range<usize>, String)>,
    origin: &'n Origin,
    reading: &'n Reading,
}

/// None, if the text has no draw's numbers in it.
pub(super) fn read<'a>(
    lottery: &'a Lottery,
    dates: &mut Dates<'_>,
    origin: &Origin,
    text: &str,
    reading: &Reading,
) -> Result<Vec<Listing<'a>>, Fault> {
    let lines =
        text.lines().map(|line| if line.trim_start().starts_with("# ") { "".into() } else { plain(line) });
    let mut text = Vec::from_iter(lines).join("\n");
    let codes = lottery.raffle().map(|raffle| raffle.codes_in(&text)).unwrap_or_default();
    codes.iter().for_each(|(span, _)| text.replace_range(span.clone(), &"x".repeat(span.len())));
    let notice = Notice { lottery, scanned: Scanned::all(&text, lottery), codes, origin, reading };
    if let Some(game) = notice.scanned.other_game() {
        return Err(notice
            .at(game.span.start)
            .fault(remarks::other_game(lottery, notice.scanned.words(game))));
    }
    let found = balls::find(lottery.current_rules(), &notice.scanned);
    let found = found.map_err(|(place, cause)| notice.at(place).fault(cause))?;
    notice.tell_of_rest(&found);
    let draws = notice.draws(found)?;
    let (starts, ends): (Vec<usize>, Vec<usize>) = draws
        .iter()
        .map(|own| (own.first.span.start, own.later.last().map_or(&own.first, |own| &own.1).span.end))
        .unzip();
    // Each of several draws is named before its numbers, unless the first one isn't.
    let mut opening = notice.scanned.within(0..starts.first().copied().unwrap_or(0));
    let is_named_before = opening.any(|found| names_draw(&notice.scanned, found));
    let listing = |(index, draw): (usize, &Drawings)| {
        let (start, next) = (starts[index], starts.get(index + 1).copied());
        let after = if draws.len() == 1 { 0 } else { start }..next.unwrap_or(text.len());
        let before = index.checked_sub(1).map_or(0, |last| ends[last])
            ..next.map_or(text.len(), |_| draw.first.span.end);
        let name = name::in_words(
            lottery,
            dates,
            &notice.scanned,
            if is_named_before { before } else { after.clone() },
        );
        let name = name.map_err(|cause| notice.at(start).fault(cause))?;
        let state = match lottery.rules_at(name.issue, name.date) {
            Some(rules) => notice.drawn(rules, draw, after).map_or_else(State::Faulty, State::Drawn),
            None => State::TooOld,
        };
        Ok(name.listing(origin, notice.line(start), state))
    };
    draws.iter().enumerate().map(listing).collect()
}

impl Notice<'_> {
    fn line(&self, place: usize) -> usize {
        self.scanned.text[..place].matches('\n').count() + 1
    }

    fn at(&self, place: usize) -> At<'_> {
        self.reading.at(self.origin, self.line(place))
    }

    /// Numbers that follow the name of a later drawing go with the draw before them.
    fn draws(&self, found: Vec<Balls>) -> Result<Vec<Drawings>, Fault> {
        let (mut draws, mut from, mut unjoined) = (Vec::<Drawings>::new(), 0, None);
        for balls in found {
            let before = self.scanned.within(std::mem::replace(&mut from, balls.span.end)..balls.span.start);
            let named =
                before.filter_map(|found| Some((remarks::drawing(self.lottery, found)?, found))).last();
            match (named, draws.last_mut()) {
                (Some((index @ 1.., _)), Some(draw)) => draw.later.push((index, balls)),
                (Some((1.., name)), None) => unjoined = Some(name),
                _ => draws.push(Drawings { first: balls, later: Vec::new() }),
            }
        }
        if let Some((name, text)) = unjoined.map(|name| (name, self.scanned.words(name))) {
            if draws.is_empty() {
                return Err(self.at(name.span.start).fault(remarks::other_drawing(self.lottery, text)));
            }
            self.reading.note(message!("note-other-drawing", file = &*self.origin.file, text));
        }
        Ok(draws)
    }

    /// With the multiplier, the codes and the prizes that stand in a stretch of the text.
    fn drawn<'a>(
        &self,
        rules: &'a Rules,
        balls: &Drawings,
        span: Range<usize>,
    ) -> Result<Drawn<'a>, Message> {
        let mut draw = Draw::parse(rules, &balls.first.written)?;
        for (index, later) in balls.later.iter().filter(|(index, _)| *index < rules.drawings.len()) {
            draw = draw.with_drawing(*index, Draw::parse_drawing(rules, &later.written)?);
        }
        let multiplier =
            rules.multiplying_option().and(figures::multiplier(self.lottery, &self.scanned, span.clone()));
        if let Some(multiplier) = multiplier {
            draw = draw.with_multiplier(rules, multiplier)?;
        }
        let codes = Vec::from_iter(
            self.codes.iter().filter(|own| span.contains(&own.0.start)).map(|own| own.1.clone()),
        );
        let mut drawn = Drawn { codes: (!codes.is_empty()).then_some(codes), ..Drawn::new(rules, draw) };
        prizes::apply(
            self.lottery,
            &mut drawn,
            figures::amounts(self.lottery, &self.scanned, span).into_iter(),
        )?;
        Ok(drawn)
    }

    /// Quotes the lines that hold nothing known, and asks about a labelled number that is in no draw.
    fn tell_of_rest(&self, draws: &[Balls]) {
        let (strays, mut start) = (balls::strays(self.lottery.current_rules(), &self.scanned, draws), 0);
        for (line, text) in (1..).zip(self.scanned.text.split('\n')) {
            let (at, span) = (self.reading.at(self.origin, line), start..start + text.len());
            match draws.iter().find(|balls| balls.span.start < span.end && span.start < balls.span.end) {
                Some(own) => remarks::ask_of_label(at, &text[..own.span.start.saturating_sub(start)]),
                None if !text.is_empty() && self.scanned.within(span.clone()).next().is_none() => {
                    at.pass_title(text)
                }
                None => {}
            }
            if strays.iter().any(|stray| span.contains(stray)) {
                at.confirm(message!("ask-other-ball", text = excerpt(text)));
            }
            start = span.end + 1;
        }
    }
}
