//! Whether somebody on one list is among some people from others.

use std::collections::{HashMap, HashSet};

use super::roster::Person;
use crate::text::without_accents;

#[derive(Default)]
pub(crate) struct Crowd<'r> {
    by_name: HashMap<String, Vec<Person<'r>>>,
    unaccented: HashMap<String, Vec<Person<'r>>>,
    /// Spellings that are known to be somebody's own.
    distinct: HashSet<String>,
    numbers: HashSet<(String, String)>,
}

impl<'r> Crowd<'r> {
    pub(crate) fn of(people: impl Iterator<Item = Person<'r>>) -> Self {
        let mut crowd = Self::default();
        for person in people.filter(|person| person.entry.is_person()) {
            crowd.by_name.entry(person.key()).or_default().push(person);
            crowd.numbers.extend(person.own_numbers());
        }
        crowd
    }

    /// Takes a name for the same with or without accents, unless somebody `known` has the other spelling.
    pub(crate) fn however_accented(self, known: impl Iterator<Item = Person<'r>>) -> Self {
        let mut unaccented = HashMap::<_, Vec<_>>::new();
        for (key, people) in &self.by_name {
            unaccented.entry(without_accents(key)).or_default().extend(people);
        }
        let keys = known.take_while(|_| !unaccented.is_empty()).map(Person::key);
        let distinct = keys.filter(|key| unaccented.contains_key(&without_accents(key))).collect();
        Self { unaccented, distinct, ..self }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.by_name.is_empty()
    }

    pub(crate) fn has(&self, person: Person<'_>) -> bool {
        let key = person.key();
        let alike = || self.unaccented.get(&without_accents(&key)).filter(|_| !self.distinct.contains(&key));
        let mut namesakes = self.by_name.get(&key).or_else(alike).into_iter().flatten();
        person.entry.is_person()
            && (namesakes.any(|&own| !person.differs_from(own))
                || person.own_numbers().any(|own| self.numbers.contains(&own)))
    }
}
