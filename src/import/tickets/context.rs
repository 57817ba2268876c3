//! What the readers of tickets share.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::said::{self, Said};
use super::slip_lines;
use crate::Message;
use crate::check::{Aside, Item, Numbers, Owner, Wanted};
use crate::fault::Origin;
use crate::import::dates::{Dates, is_date};
use crate::import::notes::Notes;
use crate::import::wanted;
use crate::lottery::Lottery;
use crate::lottery::notation::ordinary;
use crate::text::{excerpt, has_digit, is_among};

/// Names and headings come again and again, so each is screened once. The bound keeps memory flat.
const MOST_REMEMBERED: usize = 100_000;
const LONGEST_REMEMBERED: usize = 200;

pub(crate) struct Context<'a> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) dates: Dates<'a>,
    pub(crate) origin: Origin,
    notes: Notes,
    /// Items read and not yet given out, each with its line.
    pub(super) queue: VecDeque<(usize, Item)>,
    sayings: FxHashMap<Box<str>, Result<Rc<Said>, Message>>,
    names: FxHashMap<Box<str>, Result<Name, Message>>,
}

/// What stands where an owner's name would.
#[derive(Clone, Debug, Default)]
pub(super) struct Name {
    pub(super) owner: Option<Rc<Owner>>,
    /// The draws that it names for its own bet.
    pub(super) draws: Wanted,
}

fn remember<T: Clone>(memo: &mut FxHashMap<Box<str>, T>, text: &str, value: T) -> T {
    if memo.len() == MOST_REMEMBERED {
        memo.clear();
    }
    if text.len() <= LONGEST_REMEMBERED {
        memo.insert(text.into(), value.clone());
    }
    value
}

/// A chat puts the time before each sender's name.
fn without_time(words: &str) -> Option<String> {
    let time = regex!(r"(?:[上下]午 ?)?\d\d?:\d\d(?::\d\d)?(?: ?[aApP]\.?[mM]\b\.?)?\]?");
    time.is_match(words).then(|| time.replace(words, " ").into_owned())
}

/// What is left of a name once other words have been taken out of it.
fn tidied(rest: &str) -> String {
    let words = Vec::from_iter(rest.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)));
    words.join(" ").trim_matches([',', ':', '-', '[', ']']).to_owned()
}

impl<'a> Context<'a> {
    pub(super) fn new(lottery: &'a Lottery, dates: Dates<'a>, origin: Origin, notes: Notes) -> Self {
        let (sayings, names) = Default::default();
        Self { lottery, dates, origin, notes, queue: VecDeque::new(), sayings, names }
    }

    pub(super) fn complain(&mut self, line: usize, cause: Message) {
        self.queue.push_back((line, Item::Bad(cause)));
    }

    pub(super) fn aside(&mut self, line: usize, aside: Aside) {
        self.queue.push_back((line, Item::Aside(aside)));
    }

    /// A bet's text, read at once if it is in an ordinary form.
    #[inline]
    pub(super) fn numbers(&self, text: &str) -> Numbers {
        ordinary::read(self.lottery.current_rules(), text)
            .map_or_else(|| Numbers::Written(text.into()), Numbers::Read)
    }

    /// What some words say. Their hints are passed on from here.
    pub(super) fn said(&mut self, line: usize, words: &str) -> Result<Rc<Said>, Message> {
        if let Some(known) = self.sayings.get(words) {
            return known.clone();
        }
        let said = said::read(self.lottery, &mut self.dates, words).map(Rc::new);
        said.iter().flat_map(|said| said.hints.clone()).for_each(|hint| self.aside(line, Aside::Hint(hint)));
        remember(&mut self.sayings, words, said)
    }

    /// A name that has been through the screen before.
    #[inline]
    pub(super) fn known_name(&self, text: &str) -> Option<&Name> {
        self.names.get(text)?.as_ref().ok()
    }

    #[inline]
    pub(super) fn name(&mut self, line: usize, text: &str) -> Result<Name, Message> {
        if let Some(known) = self.names.get(text) {
            return known.clone();
        }
        let name = self.screen_name(line, text);
        remember(&mut self.names, text, name)
    }

    fn screen_name(&mut self, line: usize, text: &str) -> Result<Name, Message> {
        crate::text::check_letters(text)?;
        let mut said = said::read(self.lottery, &mut self.dates, text)?;
        if let Some(cause) = said.run.take().or(said.stray_extra()) {
            return Err(cause);
        }
        if slip_lines::names_results(text) {
            refuse!("results-or-owner", text = excerpt(text));
        }
        // In `Friday Club` or `Sun Li`, a weekday is part of the name.
        let has_other_words = said
            .unrecognised
            .split(|c: char| !c.is_alphabetic())
            .any(|word| !is_among("s draw night pool ticket numbers for", word) && !word.is_empty());
        said.hints.retain(|hint| !(has_other_words && matches!(hint, crate::check::Clue::Weekday(_))));
        said.hints.iter().for_each(|&hint| self.aside(line, Aside::Hint(hint)));

        // `Powerball Pete` is a name, but `王芳 双色球` is a name and a game.
        let is_beside_game = text.contains(' ') && slip_lines::is_chinese_name(text);
        let is_whole = said.rest == text
            || said.total.is_some()
            || (said.names_game && has_other_words && said.draws.is_none() && !is_beside_game);
        let name = match text.contains(':').then(|| without_time(&said.rest)).flatten() {
            Some(rest) => tidied(&rest),
            None if is_whole => text.to_owned(),
            None => tidied(&said.rest),
        };
        self.notes.meet_name(&self.origin, &name);
        let is_label = slip_lines::labels_bet(&name);
        Ok(Name { owner: (!name.is_empty() && !is_label).then(|| Owner::named(&name)), draws: said.draws })
    }

    /// The draws that a row's cells name.
    pub(super) fn draws_in_cells(
        &mut self,
        line: usize,
        issue: Option<&str>,
        date: Option<&str>,
    ) -> Result<Wanted, Message> {
        let lottery = self.lottery;
        let mut read = |cell: &str, is_issue: bool| {
            let whole = if is_issue {
                wanted::issues(lottery, cell).map(Wanted::of_issues)
            } else {
                wanted::dates(&mut self.dates, cell).map(Wanted::of_dates)
            };
            // Failing that it may be a date or an issue without its year, or have words around it.
            whole.or_else(|cause| {
                let labelled =
                    if is_issue && cell.len() == 3 { format!("第{cell}期") } else { cell.to_owned() };
                let said = self
                    .said(line, &labelled)
                    .ok()
                    .filter(|said| said.run.is_none() && !has_digit(&said.unrecognised));
                said.map(|said| said.draws).filter(|draws| !draws.is_none()).ok_or(cause)
            })
        };
        match (issue, date) {
            (Some(""), _) => Err(message!("blank-issue")),
            (None, Some("") | None) => Err(message!("blank-date")),
            (Some(cell), _) if is_date(cell.split("..").next().unwrap_or_default()) => read(cell, false),
            // The issue decides, so a date beside it serves only if the results have no issues.
            (Some(cell), _) => {
                Ok(read(cell, true)?.or(date.and_then(|cell| read(cell, false).ok()).unwrap_or_default()))
            }
            (None, Some(cell)) => read(cell, false),
        }
    }
}
