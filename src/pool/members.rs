//! Who is in the pool, and when.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use unicode_normalization::is_nfc;

use super::book::Book;
use super::draw_name::DrawName;
use super::entry::{Absence, Fact, MemberId};
use crate::check::Span;
use crate::message::Arg;
use crate::text::{are_alike, check_letters, excerpt, harmless, name_key};
use crate::{Date, Message};

const MOST_MEMBERS: usize = 2_000;
const LONGEST_NAME: usize = 40;
pub(crate) const MOST_SHARES: u32 = 10_000;

pub(crate) fn checked_name(typed: &str) -> Result<String, Message> {
    check_letters(typed.trim())?;
    let name = Vec::from_iter(typed.split_whitespace()).join(" ");
    let is_only_marks = name_key(&name).chars().all(|c| c.is_ascii_punctuation());
    if is_only_marks || name.chars().count() > LONGEST_NAME || harmless(&name) != name {
        refuse!("pool-bad-name", most = LONGEST_NAME);
    }
    Ok(name)
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) id: MemberId,
    pub(crate) name: String,
    /// Their shares from each of these days on, in order; none once they have left.
    pub(crate) terms: Vec<(Date, u32)>,
    absences: Vec<Absence>,
}

impl Member {
    pub(crate) fn shares_on(&self, date: Date) -> u32 {
        self.terms.iter().rfind(|term| term.0 <= date).map_or(0, |term| term.1)
    }

    pub(crate) fn shares_in(&self, game: &str, draw: DrawName) -> u32 {
        let is_absent = self.absences.iter().any(|absence| absence.covers(game, draw));
        if is_absent { 0 } else { self.shares_on(draw.date) }
    }

    /// Whether their shares in a draw could depend on which of these days it is on.
    pub(super) fn may_change_in(&self, (first, last): Span<Date>) -> bool {
        self.terms.iter().any(|&(date, _)| first < date && date <= last)
            || self.absences.iter().flat_map(|own| own.dates).any(|away| away.0 <= last && first <= away.1)
    }
}

/// Everybody who is or was a member, in the order in which they were entered.
#[derive(Clone, Debug)]
pub(crate) struct Members {
    pub(crate) all: Vec<Member>,
    by_id: FxHashMap<MemberId, usize>,
    by_name: FxHashMap<String, usize>,
}

impl Members {
    pub(crate) fn of(book: &Book) -> Result<Self, Message> {
        // The name is the one that was written last.
        let mut names = BTreeMap::<MemberId, (u32, &str)>::new();
        for (number, fact) in book.standing() {
            if let Fact::Join { member, name, .. } = fact {
                let latest = names.entry(*member).or_default();
                *latest = (*latest).max((number, name));
            }
        }
        if names.len() > MOST_MEMBERS {
            refuse!("pool-too-many-members", most = Arg::count(MOST_MEMBERS));
        }
        let mut members =
            Self { all: Vec::new(), by_id: FxHashMap::default(), by_name: FxHashMap::default() };
        for (index, (id, (_, name))) in names.into_iter().enumerate() {
            members.list_by_name(name, index)?;
            members.by_id.insert(id, index);
            members.all.push(Member { id, name: name.into(), terms: Vec::new(), absences: Vec::new() });
        }
        for (number, fact) in book.standing() {
            let Some(id) = fact.member() else { continue };
            let index = members.index(id).ok_or_else(|| message!("pool-member-needed", number))?;
            let member = &mut members.all[index];
            match fact {
                Fact::Join { date, shares, .. } => member.terms.push((*date, *shares)),
                Fact::Leave { date, .. } => member.terms.push((*date, 0)),
                Fact::SitOut(absence) => member.absences.push(absence.clone()),
                _ => {}
            }
        }
        members.all.iter_mut().for_each(|member| member.terms.sort_by_key(|term| term.0));
        Ok(members)
    }

    /// A stored book may have two members whose names differ only in how their accents are stored. The one
    /// with loose accents is then found by that very spelling.
    fn list_by_name(&mut self, name: &str, index: usize) -> Result<(), Message> {
        let Some(earlier) = self.by_name.insert(name_key(name), index) else { return Ok(()) };
        let (loose, joined) = match (is_nfc(name), is_nfc(&self.all[earlier].name)) {
            (true, false) => ((self.all[earlier].name.clone(), earlier), index),
            (false, true) => ((name.into(), index), earlier),
            _ => refuse!("pool-name-taken", name),
        };
        self.by_name.extend([loose, (name_key(name), joined)]);
        Ok(())
    }

    fn place_named(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).or_else(|| self.by_name.get(&name_key(name))).copied()
    }

    pub(crate) fn index(&self, id: MemberId) -> Option<usize> {
        self.by_id.get(&id).copied()
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Member> {
        self.place_named(name).map(|index| &self.all[index])
    }

    pub(crate) fn find(&self, name: &str) -> Result<&Member, Message> {
        Ok(&self.all[self.place_of(name)?])
    }

    /// A name that nobody has is refused, with those that it is most like.
    pub(crate) fn place_of(&self, name: &str) -> Result<usize, Message> {
        self.place_named(name).ok_or_else(|| match self.alike(name) {
            near if near.is_empty() => message!("pool-no-member", name = excerpt(name)),
            near => message!("pool-no-member-near", name = excerpt(name), near = Arg::list(near)),
        })
    }

    /// Up to three names that differ from this one only in a short stretch.
    pub(crate) fn alike(&self, name: &str) -> Vec<&str> {
        self.all.iter().map(|member| &*member.name).filter(|own| are_alike(own, name)).take(3).collect()
    }

    /// The day on which the first member joined.
    pub(crate) fn first_day(&self) -> Option<Date> {
        self.all.iter().filter_map(|member| Some(member.terms.iter().find(|term| term.1 > 0)?.0)).min()
    }
}
