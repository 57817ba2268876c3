//! The one way in which every reader chooses among a workbook's sheets.

use std::collections::HashSet;

use super::notes::Notes;
use super::sheet::Sheet;
use crate::Fault;
use crate::fault::Origin;
use crate::message::Arg;
use crate::text::{excerpt, plain};

/// The sheets of a workbook, or the one table of a text file.
pub(crate) struct Book {
    pub(super) origin: Origin,
    /// Those that are visible and hold anything; there is at least one.
    pub(super) sheets: Vec<Sheet>,
    pub(super) hidden: Vec<String>,
    /// The sheets that the user has named, which may be another workbook's.
    pub(super) named: Vec<String>,
    pub(super) notes: Notes,
}

/// How well a sheet's content suits a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    No,
    /// It could be read so, for want of a better.
    Loosely,
    Yes,
}

impl Fit {
    pub(super) fn when(fits: bool) -> Self {
        if fits { Self::Yes } else { Self::No }
    }
}

pub(super) struct Choice {
    /// At least one. If none fits, it is the first, so that reading it gives the reason.
    pub(super) chosen: Vec<Sheet>,
    /// The other visible sheets, for the screen; none if the user has chosen.
    pub(super) passed: Vec<Sheet>,
}

impl Book {
    pub(super) fn of_one(sheet: Sheet, notes: Notes) -> Self {
        Self {
            origin: sheet.origin.clone(),
            sheets: vec![sheet],
            hidden: Vec::new(),
            named: Vec::new(),
            notes,
        }
    }

    /// Several sheets that fit are a question, unless they are parts of one table: `keys` gives
    /// what each is about, such as its draws, and no two may share any.
    pub(super) fn choose(
        self,
        fit: impl Fn(&Sheet) -> Fit,
        keys: impl Fn(&Sheet) -> Vec<String>,
    ) -> Result<Choice, Fault> {
        let Self { origin, sheets, hidden, named, notes } = self;
        let is_named = |sheet: &Sheet| {
            named.iter().any(|name| plain(name).to_lowercase() == plain(sheet.name()).to_lowercase())
        };
        let fits: Vec<Fit> =
            sheets.iter().map(|sheet| if sheets.len() == 1 { Fit::Yes } else { fit(sheet) }).collect();
        let is_answered = sheets.iter().zip(&fits).any(|(sheet, &fit)| fit != Fit::No && is_named(sheet));
        let in_question = |sheet: &Sheet| !is_answered || is_named(sheet);
        let best =
            sheets.iter().zip(&fits).filter(|(sheet, _)| in_question(sheet)).map(|(_, &fit)| fit).max();
        let (mut chosen, mut passed) = (Vec::new(), Vec::new());
        for (index, (sheet, fit)) in sheets.into_iter().zip(fits).enumerate() {
            let is_chosen = in_question(&sheet) && Some(fit) == best && (fit != Fit::No || index == 0);
            if is_chosen { chosen.push(sheet) } else { passed.push(sheet) }
        }
        if chosen.len() > 1 && !is_answered && !are_parts(&chosen, keys) {
            return Err(
                origin.whole_fault(message!("sheets-several", names = names(chosen.iter().map(Sheet::name))))
            );
        }

        let file = &*origin.file;
        if chosen.len() + passed.len() + hidden.len() > 1 {
            let (count, names) = (chosen.len(), names(chosen.iter().map(Sheet::name)));
            notes.add(message!("note-sheets-used", file, count, names));
        }
        if passed.len() + hidden.len() > 0 {
            let names = names(passed.iter().map(Sheet::name).chain(hidden.iter().map(String::as_str)));
            notes.add(message!("note-sheets-unused", file, names));
        }
        for sheet in chosen.iter().filter(|sheet| !sheet.hidden_rows.is_empty()) {
            let (count, list) =
                (sheet.hidden_rows.len(), names(sheet.hidden_rows.iter().map(usize::to_string)));
            notes.add(message!("note-hidden-rows", file, sheet = sheet.name(), count, list));
        }
        passed.retain(|_| !is_answered);
        Ok(Choice { chosen, passed })
    }

    /// For a reader whose table can't be in parts.
    pub(super) fn choose_one(self, fit: impl Fn(&Sheet) -> Fit) -> Result<(Sheet, Vec<Sheet>), Fault> {
        let Choice { mut chosen, passed } = self.choose(fit, |_| Vec::new())?;
        if let [first, _, ..] = &chosen[..] {
            let names = names(chosen.iter().map(Sheet::name));
            return Err(first.origin.whole_fault(message!("sheets-only-one", names)));
        }
        Ok((chosen.swap_remove(0), passed))
    }
}

fn are_parts(sheets: &[Sheet], keys: impl Fn(&Sheet) -> Vec<String>) -> bool {
    let mut taken = HashSet::new();
    sheets.iter().all(|sheet| {
        let own: HashSet<String> = keys(sheet).into_iter().collect();
        !own.is_empty() && own.into_iter().all(|key| taken.insert(key))
    })
}

/// The first twenty, and a mark for any more.
fn names(all: impl Iterator<Item = impl AsRef<str>>) -> Arg {
    let shown = all.take(21).enumerate();
    Arg::list(shown.map(|(index, name)| if index < 20 { excerpt(name.as_ref()) } else { "…".into() }))
}
