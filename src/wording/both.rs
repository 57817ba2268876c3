//! Something worded ahead of time in each language, for readers who each take their own.

use std::ops::Index;

use super::Language;

#[derive(Clone, Debug, Default)]
pub(crate) struct Both<T> {
    english: T,
    chinese: T,
}

impl<T> Both<T> {
    pub(crate) fn new(word: impl Fn(Language) -> T) -> Self {
        Self { english: word(Language::English), chinese: word(Language::Chinese) }
    }
}

impl<T> Index<Language> for Both<T> {
    type Output = T;

    fn index(&self, language: Language) -> &T {
        match language {
            Language::English => &self.english,
            Language::Chinese => &self.chinese,
        }
    }
}
