//! Results that a later entry corrects. An entry may hold many, so it can't simply be replaced.

use rustc_hash::FxHashMap;

use super::book::Book;
use super::entry::Fact;
use super::results::Outcome;

pub(crate) struct Superseded {
    pub(crate) entry: u32,
    pub(crate) result: Outcome,
    pub(crate) by: u32,
}

pub(super) fn find(book: &Book) -> Vec<Superseded> {
    // Each draw's listings that agree so far, and its place among those by its issue and by its date.
    let (mut listings, mut places) = (Vec::<Vec<(u32, &Outcome)>>::new(), FxHashMap::default());
    let mut found = Vec::new();
    for (by, fact) in book.standing() {
        let Fact::Results(results) = fact else { continue };
        for outcome in &results.draws {
            let date = Some(outcome.draw.date).filter(|_| !outcome.draw.is_estimated);
            let keys =
                [(outcome.draw.issue, None), (None, date)].into_iter().filter(|key| *key != (None, None));
            let keys = Vec::from_iter(keys.map(|key| (&*results.game, key)));
            let known = keys.iter().filter_map(|key| places.get(key).copied());
            let is_same = |&place: &usize| listings[place].iter().any(|own| own.1.draw.is_same(outcome.draw));
            let place = known.into_iter().find(is_same).unwrap_or(listings.len());
            listings.resize_with(listings.len().max(place + 1), Vec::new);
            places.extend(keys.into_iter().map(|key| (key, place)));
            let wrong = listings[place].extract_if(.., |(_, earlier)| earlier.contradicts(outcome));
            found.extend(wrong.map(|(entry, result)| Superseded { entry, result: result.clone(), by }));
            listings[place].push((by, outcome));
        }
    }
    found
}
