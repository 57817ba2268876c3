//! The names that only a rule file knows: its game's, its options' and its drawings'.

use std::ops::Range;

use super::{Mention, Screen, Screened};
use crate::import::cell::yes_or_no;
use crate::text::folded;

impl Screen<'_> {
    /// What an option that every game is searched for means in this one. `line` is the text around it.
    pub(super) fn option(self, words: &str, line: &str) -> Option<Mention> {
        let is_declined =
            regex!(r"^(?:no |without |sans |[不未无])|(?:\b(?:no|n|non)|[否无])$").is_match(words);
        // A Chinese slip names an option only if it has it.
        let is_granted = regex!(r"^with |(?:\b(?:yes|y|oui)|[是有]|投注)$").is_match(words)
            || (!words.is_ascii() && regex!(r"[单复]式|胆拖|\d倍").is_match(line));
        let mut options =
            self.lottery.into_iter().flat_map(|lottery| lottery.current_rules().known_options());
        let is_named = |word: &str| word.len() > 2 && folded(words).contains(&folded(word));
        match options.find(|option| option.words().any(is_named)) {
            Some(own) => Some(Mention::Option(own.slot, (is_declined || is_granted).then_some(!is_declined))),
            None => (!is_declined).then_some(Mention::OtherOption),
        }
    }

    /// Before all else, since the figure in `Round 2` is no part of anything beside it.
    pub(super) fn find_drawings(self, screened: &mut Screened<'_>) {
        let Some(rules) = self.lottery.map(|lottery| lottery.rules_with_drawings()) else { return };
        let is_option = |name: &str| rules.known_options().any(|option| option.answers_to(&folded(name)));
        for (index, drawing) in
            rules.drawings.iter().enumerate().filter(|(_, drawing)| !is_option(&drawing.name))
        {
            for span in whole_words(&screened.rest, &drawing.name.to_ascii_lowercase()) {
                screened.take(span, Some(Mention::Drawing(index)));
            }
        }
    }

    pub(super) fn find_own_names(self, screened: &mut Screened<'_>) {
        let Some(lottery) = self.lottery else { return };
        for span in whole_words(&screened.rest, &lottery.name().to_ascii_lowercase()) {
            screened.take(span, Some(Mention::OwnGame));
        }
        for option in lottery.current_rules().known_options() {
            for word in option.words() {
                // A mark is only a mark in capitals.
                let spans = if word == option.mark {
                    whole_words(&screened.text, word)
                } else {
                    whole_words(&screened.rest, &word.to_ascii_lowercase())
                };
                for span in spans {
                    if screened.rest[span.clone()].trim().is_empty() {
                        continue;
                    }
                    let answer = screened.rest[span.end..].trim_matches([' ', ':', '-', '=']);
                    let answer = yes_or_no(answer).filter(|_| !answer.is_empty());
                    let end = if answer.is_some() { screened.rest.len() } else { span.end };
                    screened.take(span.start..end, Some(Mention::Option(option.slot, answer)));
                }
            }
        }
    }
}

fn whole_words(text: &str, word: &str) -> Vec<Range<usize>> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let goes_on =
        |c: char| is_letter(c) || (c.is_ascii_digit() && word.ends_with(|c: char| c.is_ascii_digit()));
    let spans = text.match_indices(word).map(|(at, _)| at..at + word.len());
    spans
        .filter(|span| {
            !span.is_empty()
                && !text[..span.start].ends_with(is_letter)
                && !text[span.end..].starts_with(goes_on)
        })
        .collect()
}
