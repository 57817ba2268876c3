//! The tickets that were sold: those that there are, less those that are left out.

use super::entry::Entry;
use crate::Message;
use crate::night::ranges::{self, Range};
use crate::text::{excerpt, plain};

pub(crate) fn numbered(tickets: &str, without: &str) -> Result<Vec<Entry>, Message> {
    let mut all = ranges::read(tickets)?;
    let is_lone = |range: &Range| {
        range.first == range.last && all.iter().filter(|other| other.has_label_of(range)).count() == 1
    };
    if let Some(lone) = all.first().filter(|_| all.iter().all(is_lone)) {
        refuse!("raffle-lone-number", text = lone.text(), range = Range { first: 1, ..lone.clone() }.text());
    }
    let only_colour = all.first().filter(|first| all.iter().all(|other| other.has_label_of(first)));
    let only_colour = only_colour.map(|range| range.label.clone());
    for mut gap in ranges::read(without)? {
        if gap.label.is_empty() {
            gap.label = only_colour.clone().unwrap_or_default();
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

/// The form in which two names are one person's.
pub(crate) fn name_key(name: &str) -> String {
    plain(name).to_lowercase()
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
