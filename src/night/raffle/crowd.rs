//! Whether somebody on one list is among some people from others.

use std::collections::{HashMap, HashSet};

use super::roster::Person;

#[derive(Default)]
pub(crate) struct Crowd<'r> {
    by_name: HashMap<String, Vec<Person<'r>>>,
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

    pub(crate) fn is_empty(&self) -> bool {
        self.by_name.is_empty()
    }

    pub(crate) fn has(&self, person: Person<'_>) -> bool {
        let mut namesakes = self.by_name.get(&person.key()).into_iter().flatten();
        person.entry.is_person()
            && (namesakes.any(|&own| !person.differs_from(own))
                || person.own_numbers().any(|own| self.numbers.contains(&own)))
    }
}
