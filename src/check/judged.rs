//! One bet, once it has been judged.

use super::Drawn;
use super::coverage::Coverage;
use super::listing::{Listing, State};
use super::tally::Tally;
use super::ticket::Ticket;
use crate::Date;
use crate::fault::Origin;
use crate::lottery::{Bet, Draw, Issue, Rules, Win};

/// A bet of the tickets, and what it won in each of its draws.
#[derive(Clone, Copy)]
pub struct JudgedBet<'a> {
    pub(crate) origin: &'a Origin,
    pub(super) line: usize,
    pub(super) newest: &'a Rules,
    pub(super) ticket: &'a Ticket,
    pub(crate) bet: Option<(&'a Bet, &'a Rules)>,
    pub(super) coverage: &'a Coverage,
    pub(super) listings: &'a [Listing<'a>],
    /// Every win, in the order of the draws.
    pub(super) wins: &'a [Win<'a>],
    pub(super) outcomes: &'a [Outcome],
}

/// One bet in one draw, or in one stretch of draws without a result. Each later drawing of a draw, and
/// its raffle, is a play of its own, with no lines and no cost.
#[derive(Clone, Copy)]
pub struct Play<'a> {
    /// The same for every play of one listed draw's first drawing, so that a report can word a draw once.
    pub(crate) draw_index: Option<usize>,
    listing: Option<&'a Listing<'a>>,
    gap: Option<&'a super::gaps::Gap>,
    part: Part,
    drawing: Option<&'a str>,
    status: Status,
    wins: &'a [Win<'a>],
    tally: Tally,
}

/// Whether a bet could be checked against a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// It was checked, and may or may not have won.
    Checked,
    /// The results don't give the draw's numbers.
    NoResult,
    /// The draw is older than the game's known rules.
    BeforeKnownRules,
    /// The bet is for other draws than those chosen.
    NotChosen,
}

impl<'a> JudgedBet<'a> {
    /// Its line or row in the tickets, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The sheet that it stands in, if the tickets are a workbook.
    pub fn sheet(&self) -> Option<&'a str> {
        self.origin.sheet.as_deref()
    }

    /// Whose it is, if the tickets say.
    pub fn owner(&self) -> Option<&'a str> {
        self.ticket.owner.as_ref().map(|owner| &*owner.name)
    }

    /// Its raffle codes.
    pub fn codes(&self) -> &'a [String] {
        &self.ticket.codes
    }

    /// The bet, unless it is only raffle codes, or all its draws are too old for its numbers to be judged.
    pub fn bet(&self) -> Option<&'a Bet> {
        self.bet.map(|(bet, _)| bet)
    }

    /// The bet in the plain form, or else as it was written.
    pub fn notation(&self) -> String {
        let numbers = self
            .bet
            .map_or_else(|| self.ticket.numbers.text(self.newest), |(bet, rules)| bet.notation(rules));
        self.codes()
            .iter()
            .fold(numbers, |text, code| if text.is_empty() { code.clone() } else { text + " " + code })
    }

    /// Its draws: first those that the results list, oldest first, and then those that they lack.
    pub fn plays(&self) -> impl Iterator<Item = Play<'a>> + use<'a> {
        let Self { coverage, listings, wins, outcomes, bet, .. } = *self;
        let unplayed = |status| Play {
            draw_index: None,
            listing: None,
            gap: None,
            part: Part::Drawing(0),
            drawing: None,
            status,
            wins: &[],
            tally: Tally::default(),
        };
        let mut start = 0;
        let listed = outcomes.iter().map(move |&Outcome { listing: index, part, tally, end }| {
            let listing = &listings[index];
            let status = match listing.state {
                State::Drawn(_) if (bet.is_some() || part == Part::Raffle) && tally.unchecked_lines == 0 => {
                    Status::Checked
                }
                State::TooOld => Status::BeforeKnownRules,
                _ => Status::NoResult,
            };
            let drawing = listing.drawn().and_then(|Drawn { rules, .. }| match part {
                Part::Raffle => rules.raffle.as_ref().map(|raffle| &*raffle.name),
                Part::Drawing(drawing) => {
                    rules.drawings_played(bet?.0.options).nth(1)?;
                    Some(&*rules.drawings[drawing].name)
                }
            });
            let wins = &wins[std::mem::replace(&mut start, end)..end];
            let draw_index = (part == Part::Drawing(0)).then_some(index);
            Play { draw_index, listing: Some(listing), gap: None, part, drawing, status, wins, tally }
        });
        let missing =
            coverage.gaps.iter().map(move |gap| Play { gap: Some(gap), ..unplayed(Status::NoResult) });
        listed
            .chain(missing)
            .chain(coverage.predates_rules.then(|| unplayed(Status::BeforeKnownRules)))
            .chain(coverage.is_filtered_out().then(|| unplayed(Status::NotChosen)))
    }
}

impl<'a> Play<'a> {
    /// The draw's issue or date, or the stretch of draws that the results lack.
    pub fn name(&self) -> String {
        self.listing.map(Listing::name).or(self.gap.map(ToString::to_string)).unwrap_or_default()
    }

    /// The draw's issue, if the results give one.
    pub fn issue(&self) -> Option<Issue> {
        self.listing?.issue
    }

    /// The draw's date, if the results give one.
    pub fn date(&self) -> Option<Date> {
        self.listing?.date
    }

    /// The winning numbers, if the results give them.
    pub fn draw(&self) -> Option<&'a Draw> {
        let Part::Drawing(drawing) = self.part else { return None };
        self.listing?.drawn()?.draw.drawing(drawing)
    }

    /// The name of the raffle, or of the drawing if the bet plays several.
    pub fn drawing(&self) -> Option<&'a str> {
        self.drawing
    }

    /// For a play of the raffle, the winning codes that are known.
    pub(crate) fn winning_codes(&self) -> Option<&'a [String]> {
        (self.part == Part::Raffle)
            .then(|| self.listing.and_then(|listing| listing.drawn()?.codes.as_deref()).unwrap_or_default())
    }

    /// Whether it is a later drawing or a raffle, beside another play of the same draw.
    pub(crate) fn is_further(&self) -> bool {
        self.part != Part::Drawing(0)
    }

    /// Whether the bet was checked against this draw.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What it won, from the top tier down.
    pub fn wins(&self) -> &'a [Win<'a>] {
        self.wins
    }

    /// Its lines, cost and winnings in this draw.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }
}

/// What a ticket came to in one part of a listed draw.
pub(super) struct Outcome {
    pub(super) listing: usize,
    pub(super) part: Part,
    pub(super) tally: Tally,
    /// Where its wins end, among the ticket's.
    pub(super) end: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// From 0 for the first, which bears all the cost.
    Drawing(usize),
    Raffle,
}
