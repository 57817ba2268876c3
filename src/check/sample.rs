//! The first few of something, and a count of all.

use crate::Message;
use crate::message::{Arg, ToArg};

const SHOWN: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct Sample<T> {
    pub(super) first: Vec<T>,
    pub(super) count: u64,
}

impl<T> Default for Sample<T> {
    fn default() -> Self {
        Self { first: Vec::new(), count: 0 }
    }
}

impl<T> FromIterator<T> for Sample<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut sample = Self::default();
        items.into_iter().for_each(|item| sample.add(item));
        sample
    }
}

impl<T> Sample<T> {
    pub(super) fn add(&mut self, item: T) {
        self.add_with(|| item);
    }

    pub(super) fn add_with(&mut self, item: impl FnOnce() -> T) {
        self.count += 1;
        if self.first.len() < SHOWN {
            self.first.push(item());
        }
    }

    fn and_more(&self) -> Option<Message> {
        let rest = self.count - self.first.len() as u64;
        (rest > 0).then(|| message!("and-more", count = Arg::count(rest)))
    }
}

impl<T: Clone + From<Message>> Sample<T> {
    /// The first few, and a last item that counts the rest.
    pub(super) fn items(&self) -> Vec<T> {
        self.first.iter().cloned().chain(self.and_more().map(T::from)).collect()
    }
}

impl<T: ToArg> Sample<T> {
    /// The note that `word` makes of the count and the list, unless there is nothing to list.
    pub(super) fn note(&self, word: impl FnOnce(Arg, Arg) -> Message) -> Option<Message> {
        let items = self.first.iter().map(T::to_arg).chain(self.and_more().map(Arg::Message));
        (self.count > 0).then(|| word(Arg::count(self.count), Arg::list(items)))
    }
}
