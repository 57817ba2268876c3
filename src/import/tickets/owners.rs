//! Owners' names. Most are nothing but a name, which shows without scanning them.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::Owner;
use crate::import::roles::{Role, words_for};
use crate::import::scan;
use crate::lottery::Lottery;
use crate::text::is_hanzi;

/// Names come again and again, so each is made once. The bound keeps memory flat.
const MOST_REMEMBERED: usize = 20_000;
const LONGEST_QUICK: usize = 60;
/// The labels that can make the words beside a bet something other than a name.
const TELLING: [Role; 7] = [
    Role::LineLabel,
    Role::DrawnBalls,
    Role::DrawLabel,
    Role::Issue,
    Role::Date,
    Role::Draws,
    Role::Relative,
];

pub(super) struct Owners {
    known: FxHashMap<Box<str>, Rc<Owner>>,
    /// Every way in which a word that means something can begin.
    beginnings: FxHashSet<u64>,
}

/// Its first eight bytes, in lower case.
fn key(word: &[u8]) -> u64 {
    word.iter().take(8).fold(0, |key, byte| key << 8 | u64::from(byte.to_ascii_lowercase()))
}

impl Owners {
    pub(super) fn new(lottery: &Lottery) -> Self {
        let words = scan::known_words(lottery)
            .into_iter()
            .chain(TELLING.iter().flat_map(words_for).map(String::from));
        let beginnings =
            words.flat_map(|word| (1..=word.len().min(8)).map(move |length| key(&word.as_bytes()[..length])));
        Self { known: FxHashMap::default(), beginnings: beginnings.collect() }
    }

    /// The owner, if the words are surely just a name.
    #[inline]
    pub(super) fn quickly(&mut self, words: &str) -> Option<Rc<Owner>> {
        match self.known.get(words) {
            Some(known) => Some(Rc::clone(known)),
            None => self.is_just_a_name(words).then(|| self.named(words)),
        }
    }

    /// For words that have proved to be just a name.
    pub(super) fn named(&mut self, name: &str) -> Rc<Owner> {
        let owner = Owner::named(name);
        if self.known.len() < MOST_REMEMBERED && name.len() <= LONGEST_QUICK {
            self.known.insert(name.into(), Rc::clone(&owner));
        }
        owner
    }

    fn is_just_a_name(&self, words: &str) -> bool {
        let stem = words.trim_end_matches(|c: char| c.is_ascii_digit());
        let may_be_issue = words.len() - stem.len() >= 7 && words[stem.len()..].starts_with("20");
        if words.len() > LONGEST_QUICK
            || may_be_issue
            || words.starts_with('第')
            || !stem.starts_with(char::is_alphabetic)
        {
            return false;
        }
        let is_plain = |word: &str| match word.is_ascii() {
            true => {
                word.bytes().all(|byte| byte.is_ascii_alphabetic())
                    && (word.len() < 2 && !word.eq_ignore_ascii_case("x")
                        || !self.beginnings.contains(&key(word.as_bytes())))
            }
            false => word.char_indices().all(|(at, c)| {
                let pair = &word.as_bytes()[at..word.len().min(at + 6)];
                c.is_alphabetic()
                    && !(is_hanzi(c)
                        && (pair.len() == 6 || word.len() == 3)
                        && self.beginnings.contains(&key(pair)))
            }),
        };
        let may_be_sentence =
            stem.rsplit_once(' ').is_some_and(|(_, last)| last.starts_with(char::is_lowercase));
        !may_be_sentence
            && !stem.ends_with("..")
            && stem
                .split([' ', '-', '\'', '.', '_'])
                .enumerate()
                .all(|(index, word)| index < 5 && is_plain(word))
            && words.len() > 1
    }
}
