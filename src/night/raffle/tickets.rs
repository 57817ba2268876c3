//! The tickets that were sold: those that there are, less those that are left out.

use super::colours::tint_of;
use super::entry::{Entry, ticket_count};
use crate::Message;
use crate::message::Arg;
use crate::night::ranges::{self, Range};
use crate::text::{excerpt, name_key};

/// Refuses a range that is more likely a remark or a slip than tickets.
fn check(range: &Range, all: &[Range]) -> Result<(), Message> {
    if range.first == range.last && all.iter().filter(|other| other.has_label_of(range)).count() == 1 {
        refuse!(
            "raffle-lone-number",
            text = range.text(),
            range = Range { first: 1, ..range.clone() }.text()
        );
    }
    if range.label.is_empty() && all.iter().any(|other| !other.label.is_empty()) {
        refuse!("raffle-which-colour");
    }
    let holds_it = |other: &&Range| {
        other.first < range.first && range.last <= other.last && tint_of(&other.label).is_some()
    };
    let is_a_word = range.label.chars().count() > 1 && tint_of(&range.label).is_none();
    match is_a_word.then(|| all.iter().find(holds_it)).flatten() {
        Some(other) => refuse!("raffle-no-colour", text = range.text(), other = other.text()),
        None => Ok(()),
    }
}

/// The colour of unsold tickets that were given without one: the only one that has such numbers.
fn colour_meant(gap: &Range, all: &[Range]) -> Result<String, Message> {
    let mut meant = all.iter().filter(|range| range.first <= gap.last && gap.first <= range.last);
    let Some(first) = meant.next() else { return Ok(String::new()) };
    if meant.any(|other| !other.has_label_of(first)) {
        refuse!("raffle-several-colours", text = gap.text());
    }
    Ok(first.label.clone())
}

pub(crate) fn numbered(tickets: &str, without: &str) -> Result<Vec<Entry>, Message> {
    let mut all = ranges::read(tickets)?;
    all.iter().try_for_each(|range| check(range, &all))?;
    let whole = all.clone();
    for mut gap in ranges::read(without)? {
        if gap.label.is_empty() {
            gap.label = colour_meant(&gap, &whole)?;
        }
        let shared = |range: &Range| range.last.min(gap.last) - range.first.max(gap.first) + 1;
        if all.iter().filter(|range| range.overlaps(&gap)).map(shared).sum::<u32>()
            != gap.last - gap.first + 1
        {
            refuse!("raffle-not-among", text = gap.text());
        }
        let around = |range: Range| match range.overlaps(&gap) {
            true => [
                (range.first < gap.first).then(|| Range { last: gap.first - 1, ..range.clone() }),
                (gap.last < range.last).then(|| Range { first: gap.last + 1, ..range }),
            ],
            false => [Some(range), None],
        };
        all = all.into_iter().flat_map(around).flatten().collect();
    }
    Ok(all.iter().map(|range| Entry::tickets(&range.label, range.first, range.last, range.digits)).collect())
}

/// Leaves out the people who are named, with commas between them.
pub(crate) fn people_without(mut people: Vec<Entry>, without: &str) -> Result<Vec<Entry>, Message> {
    let is_one_name =
        !without.is_empty() && people.iter().any(|person| name_key(&person.name) == name_key(without));
    for name in
        without.split(|c| !is_one_name && ",;\n，、；".contains(c)).filter(|name| !name.trim().is_empty())
    {
        let place = people.iter().position(|person| name_key(&person.name) == name_key(name));
        people.remove(place.ok_or_else(|| message!("raffle-not-among", text = excerpt(name.trim())))?);
    }
    Ok(people)
}

/// Tickets that were sold after a raffle began. Here one alone is likely, and so is leaving out the only
/// colour.
pub(crate) fn late<'e>(text: &str, in_drum: impl Iterator<Item = &'e Entry>) -> Result<Vec<Entry>, Message> {
    let in_drum = Vec::from_iter(in_drum);
    let colour = in_drum.first().map_or("", |entry| &entry.name);
    let is_only_colour = in_drum.iter().all(|entry| entry.name == colour);
    let is_known = |label: &str| {
        tint_of(label).is_some()
            || label.chars().count() == 1
            || in_drum.iter().any(|entry| name_key(&entry.name) == name_key(label))
    };
    // What goes in can't be taken out, so a digit too many must not pass.
    let most = ticket_count(in_drum.iter().copied()).max(100);
    let entry = |range: Range| {
        if u64::from(range.last - range.first) >= most {
            refuse!("raffle-late-too-many", text = range.text(), most = Arg::count(most));
        }
        let label = match &*range.label {
            "" if is_only_colour => colour,
            label if label.is_empty() || colour.is_empty() => refuse!("raffle-which-colour"),
            label if is_known(label) => label,
            label => refuse!("raffle-late-no-colour", text = excerpt(label), colour),
        };
        Ok(Entry::tickets(label, range.first, range.last, range.digits))
    };
    ranges::read(text)?.into_iter().map(entry).collect()
}
