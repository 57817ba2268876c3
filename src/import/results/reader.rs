//! Chooses the sheets of a file of results, and whether each is a table or sentences.

use super::table::{self, Header};
use super::{json, prose, rows};
use crate::Fault;
use crate::check::Listing;
use crate::import::book::{Book, Fit};
use crate::import::currency;
use crate::import::dates::Dates;
use crate::import::headings::Role;
use crate::import::input::Input;
use crate::import::notes::Notes;
use crate::import::sheet::Sheet;
use crate::lottery::{Lottery, Raffle};
use crate::message::Arg;
use crate::text::excerpt;

#[derive(Clone)]
pub(crate) struct Reader<'a, 'w> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) dates: Dates<'a>,
    /// What `--columns` says.
    pub(crate) columns: Option<&'w str>,
}

impl<'a> Reader<'a, '_> {
    /// Every draw, in the file's order.
    pub(crate) fn read(&mut self, mut input: Input) -> Result<Vec<Listing<'a>>, Fault> {
        let (lottery, notes) = (self.lottery, input.notes());
        let text = if let Input::Text(lines) = &mut input { lines.peek_all(prose::LONGEST)? } else { None };
        let (book, text) = match input {
            Input::Text(lines) if lines.looks_like_json() => {
                (Book::of_one(json::flatten(lottery, lines)?, notes.clone()), None)
            }
            other => (other.into_book(|lines| Some(table::delimiter(lottery, lines)))?, text),
        };
        let trial = |sheet: &Sheet| {
            self.clone().read_sheet(sheet.clone(), None, &Notes::default()).unwrap_or_default()
        };
        let fit = |sheet: &Sheet| self.fit(sheet, &trial(sheet));
        let sheets = book.choose(fit, |sheet| trial(sheet).iter().map(Listing::name).collect())?.chosen;
        let mut listings = Vec::new();
        for sheet in sheets {
            listings.extend(self.read_sheet(sheet, text.as_deref(), &notes)?);
        }
        let off_days: Vec<_> = listings
            .iter()
            .filter_map(|listing| Some((listing, listing.date.filter(|&date| !lottery.may_draw_on(date))?)))
            .collect();
        match off_days.first() {
            Some((listing, date))
                if off_days.len() * 2 > listings.iter().filter(|listing| listing.date.is_some()).count() =>
            {
                Err(listing.origin.whole_fault(message!(
                    "results-off-days",
                    date,
                    game = Arg::name(lottery.name())
                )))
            }
            _ => Ok(listings),
        }
    }

    /// A sheet of bets has issues and numbers too, and must never pass for results.
    fn fit(&self, sheet: &Sheet, listings: &[Listing<'_>]) -> Fit {
        let header = Header::take(self.lottery, &mut sheet.clone());
        let is_of_bets = |role: &Role| matches!(role, Role::Owner | Role::Stake | Role::BetBalls);
        let has_bets = header.is_ok_and(|header| {
            header.has(self.lottery, is_of_bets)
                && !header.has(self.lottery, |role| *role == Role::DrawnBalls)
        }) || regex!(r"ticket|\bbets?\b|picks|投注|合买|选号")
            .is_match(&sheet.name().to_lowercase());
        match listings.first() {
            Some(first) if !has_bets => {
                if first.name().is_empty() {
                    Fit::Loosely
                } else {
                    Fit::Yes
                }
            }
            _ => Fit::No,
        }
    }

    /// A table, or failing that sentences. So is a lone draw with no name of its own, which its
    /// title may give it.
    fn read_sheet(
        &mut self,
        mut sheet: Sheet,
        text: Option<&str>,
        notes: &Notes,
    ) -> Result<Vec<Listing<'a>>, Fault> {
        let of_cells = (sheet.origin.sheet.is_some() && sheet.rows.len() <= 100)
            .then(|| sheet.text())
            .filter(|text| text.len() <= prose::LONGEST);
        let mut header = Header::take(self.lottery, &mut sheet)?;
        let (is_table, dates) =
            (self.columns.is_some() || header.names_balls(self.lottery), self.dates.clone());
        let listings = self.read_table(&mut header, &mut sheet, notes);
        let is_read =
            listings.as_ref().is_ok_and(|listings| listings.iter().all(|listing| !listing.name().is_empty()));
        let Some(text) = text
            .or(of_cells.as_deref())
            .filter(|text| !is_read && !is_table && text.contains(char::is_alphabetic))
        else {
            return listings;
        };
        let tried = std::mem::replace(&mut self.dates, dates);
        match (prose::read(self.lottery, &mut self.dates, &sheet.origin, text, notes), listings) {
            (Ok(sentences), Ok(mut lone)) if lone.len() == 1 && sentences.len() == 1 => {
                // The table knows the prizes, and the title the draw.
                let named = &sentences[0];
                let keeps_prizes = !header.names.is_empty()
                    && lone[0]
                        .drawn()
                        .zip(named.drawn())
                        .is_some_and(|(a, b)| std::ptr::eq(a.rules, b.rules));
                Ok(vec![if keeps_prizes {
                    Listing { state: lone.remove(0).state, ..named.clone() }
                } else {
                    named.clone()
                }])
            }
            (Ok(sentences), Err(_)) if !sentences.is_empty() && (is_wordy(text) || has_no_rows(text)) => {
                Ok(sentences)
            }
            (Err(fault), listings) if is_wordy(text) || (listings.is_ok() && header.names.is_empty()) => {
                Err(fault)
            }
            (_, listings) => {
                self.dates = tried;
                listings
            }
        }
    }

    fn read_table(
        &mut self,
        header: &mut Header,
        sheet: &mut Sheet,
        notes: &Notes,
    ) -> Result<Vec<Listing<'a>>, Fault> {
        let mut layout = table::recognise(self.lottery, header, self.columns, sheet)?;
        let (file, currency) = (&*sheet.origin.file, self.lottery.currency());
        if header.names.iter().any(|name| currency::is_abroad(name, currency)) {
            layout.skipped.extend(std::mem::take(&mut layout.prizes).into_iter().map(|(_, column)| column));
            notes.add(message!("note-prizes-abroad", file, currency));
        }
        for (_, name) in header.names.iter().enumerate().filter(|&(column, _)| {
            let has_codes =
                |raffle: &Raffle| sheet.rows.iter().any(|row| !raffle.codes_in(row.cell(column)).is_empty());
            Some(column) != layout.codes && self.lottery.raffle().is_some_and(has_codes)
        }) {
            notes.add(message!("note-other-codes", file, column = excerpt(name)));
        }
        let listings = rows::read(self.lottery, &mut self.dates, sheet, &layout)?;
        for &column in &layout.unclear_prizes {
            notes.add(message!(
                "note-prize-column",
                file = &*sheet.origin.file,
                column = excerpt(&header.names[column])
            ));
        }
        if listings.is_empty() { Err(table::no_draws(&sheet.origin)) } else { Ok(listings) }
    }
}

/// Whether no line is a row of cells, as in a page that was copied with a ball a line.
fn has_no_rows(text: &str) -> bool {
    !text.contains([';', '\t']) && text.lines().all(|line| line.matches(',').count() < 7)
}

/// Whether most lines with figures have words too, as a table's rows don't.
fn is_wordy(text: &str) -> bool {
    let figures = || text.lines().filter(|line| crate::text::has_digit(line));
    figures().filter(|line| line.contains(char::is_alphabetic)).count() * 2 > figures().count()
}
