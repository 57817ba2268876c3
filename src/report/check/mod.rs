//! The report of `check`.

mod bet_rows;
mod csv;
mod json;
mod report;
mod spool;
mod text;
mod words;

use std::io::{self, Write};

use crate::check::JudgedBet;
use crate::report::Format;

pub(crate) use report::Report;
pub(crate) use spool::Spool;
pub(crate) use text::winnings;
pub(crate) use words::Results;

impl Spool<'_> {
    pub(crate) fn add(&mut self, bet: &JudgedBet<'_>) -> io::Result<()> {
        self.has_owners |= bet.owner().is_some();
        match self.style.format {
            Format::Text => bet_rows::add_bet(self, bet),
            Format::Json => json::add_bet(self, bet),
            Format::Csv => csv::add_bet(self, bet),
        }?;
        self.bets += 1;
        Ok(())
    }
}

impl Report<'_> {
    /// Without a spool, it is a summary.
    pub(crate) fn write(&self, out: &mut dyn Write, spool: Option<&mut Spool<'_>>) -> io::Result<()> {
        match self.style.format {
            Format::Text => text::write(out, self, spool),
            Format::Json => json::write(out, self, spool),
            Format::Csv => csv::write(out, self, spool),
        }
    }
}
