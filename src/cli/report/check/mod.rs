//! The report of `check`. Each bet's rows wait in a spool, on disk if they are many, so
//! that memory stays flat and nothing is printed before every bet is known to be good.

mod csv;
mod json;
mod text;

use std::io::{self, BufWriter, Seek, Write};

use tempfile::SpooledTempFile;

use super::marked;
use super::table::Columns;
use crate::Money;
use crate::balls::BallSet;
use crate::cli::check::history::History;
use crate::cli::check::tally::Tally;
use crate::cli::check::{Checked, Checker};
use crate::cli::failure::Outcome;
use crate::cli::import::results::{Listing, State};
use crate::cli::language::Words;
use crate::cli::output::Format;
use crate::cli::terminal::Paint;
use crate::lottery::{Lottery, Win};

pub(crate) struct Report<'r, 'a> {
    pub(crate) checker: &'r Checker<'a>,
    pub(crate) shares: &'r [Share],
    pub(crate) notes: &'r [String],
    pub(crate) paint: Paint,
}

/// A member's part of the pool's winnings.
pub(crate) struct Share {
    pub(crate) name: String,
    pub(crate) contribution: Money,
    pub(crate) won: Money,
}

/// One bet in one draw, or in one stretch of draws without a result.
struct Play<'p> {
    listing: Option<&'p Listing<'p>>,
    /// The draw's issue or date.
    name: String,
    status: Status,
    /// The bet, with its hits marked.
    marked: String,
    wins: Vec<Win<'p>>,
    tally: Tally,
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Checked,
    NoResult,
    BeforeKnownRules,
    NotChosen,
}

pub(crate) struct Spool<'a> {
    format: Format,
    lottery: &'a Lottery,
    words: &'a Words,
    file: BufWriter<SpooledTempFile>,
    columns: Columns,
    bets: u64,
    has_owners: bool,
}

impl<'a> Spool<'a> {
    pub(crate) fn new(format: Format, lottery: &'a Lottery, words: &'a Words) -> Self {
        let file = BufWriter::with_capacity(1 << 16, SpooledTempFile::new(4 << 20));
        Self { format, lottery, words, file, columns: Columns::new("><<<><"), bets: 0, has_owners: false }
    }

    pub(crate) fn add(&mut self, history: &History<'_>, checked: &Checked<'_>) -> Outcome {
        let plays = plays(history, checked);
        self.has_owners |= checked.ticket.owner.is_some();
        match self.format {
            Format::Text => text::add_bet(self, checked, &plays),
            Format::Json => json::add_bet(self, checked, &plays),
            Format::Csv => csv::add_bet(self, checked, &plays),
        }?;
        self.bets += 1;
        Ok(())
    }

    fn rewound(&mut self) -> io::Result<&mut SpooledTempFile> {
        self.file.flush()?;
        self.file.get_mut().rewind()?;
        Ok(self.file.get_mut())
    }
}

impl Checked<'_> {
    fn notation(&self) -> String {
        self.bet.map_or_else(|| self.ticket.text.clone(), |(bet, rules)| bet.notation(rules))
    }
}

fn plays<'p>(history: &'p History<'p>, checked: &Checked<'_>) -> Vec<Play<'p>> {
    let unplayed = |listing, name, status| Play {
        listing,
        name,
        status,
        marked: checked.notation(),
        wins: Vec::new(),
        tally: Tally::default(),
    };
    let listed = checked.selection.listings.iter().map(|&index| {
        let listing = &history.listings[index];
        let Some((drawn, (bet, _))) = listing.drawn().zip(checked.bet) else {
            let status = if matches!(listing.state, State::TooOld) {
                Status::BeforeKnownRules
            } else {
                Status::NoResult
            };
            return unplayed(Some(listing), listing.name(), status);
        };
        let wins = drawn.rules.wins(bet, &drawn.draw, &drawn.payouts);
        let mut tally = Tally::default();
        tally.pay(bet.lines(), bet.cost(drawn.rules));
        wins.iter().for_each(|win| tally.collect(win));
        let bonus = |pool| drawn.draw.bonus().filter(|_| pool == 0).into_iter().collect::<BallSet>();
        let marked =
            bet.write(drawn.rules, |pool, balls| marked(balls, drawn.draw.line().sets()[pool] | bonus(pool)));
        Play { listing: Some(listing), name: listing.name(), status: Status::Checked, marked, wins, tally }
    });
    let mut plays: Vec<Play<'p>> = listed.collect();
    plays.extend(checked.selection.gaps.iter().map(|gap| unplayed(None, gap.to_string(), Status::NoResult)));
    if checked.selection.predates_rules {
        plays.push(unplayed(None, String::new(), Status::BeforeKnownRules));
    }
    if checked.selection.is_filtered_out() {
        plays.push(unplayed(None, String::new(), Status::NotChosen));
    }
    plays
}

impl Report<'_, '_> {
    /// Without a spool, it is a summary.
    pub(crate) fn write(
        &self,
        out: &mut dyn Write,
        format: Format,
        spool: Option<&mut Spool<'_>>,
    ) -> Outcome {
        match format {
            Format::Text => text::write(out, self, spool),
            Format::Json => json::write(out, self, spool),
            Format::Csv => csv::write(out, self, spool),
        }
    }

    /// The draws that were played.
    fn draws(&self) -> impl Iterator<Item = &Listing<'_>> {
        self.checker.named_listings().filter(|listing| listing.drawn().is_some())
    }

    fn tiers(&self) -> impl Iterator<Item = (&str, &Tally)> {
        self.checker.lottery.tier_ids.iter().map(String::as_str).zip(&self.checker.totals.tiers)
    }
}
