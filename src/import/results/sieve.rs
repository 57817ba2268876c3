//! Puts the words of a results file through the screen.

use rustc_hash::FxHashSet;

use crate::Message;
use crate::import::cell::digit_runs;
use crate::import::screen::{Mention, Screen};
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::text::excerpt;

pub(super) struct Sieve<'a> {
    lottery: &'a Lottery,
    /// Most of a column's words are the same in every row.
    harmless: FxHashSet<String>,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(lottery: &'a Lottery) -> Self {
        Self { lottery, harmless: FxHashSet::default() }
    }

    /// A heading may name a side game's column, which isn't read, but not another game.
    pub(super) fn heading(&self, words: &str) -> Result<(), Message> {
        Screen::new(self.lottery, None).read(words).refuse_any(|mention| mention == Mention::OtherGame)
    }

    /// A cell that isn't read, in a row that is.
    pub(super) fn cell(&mut self, words: &str) -> Result<(), Message> {
        if !words.contains(char::is_alphabetic) || self.harmless.contains(words) {
            return Ok(());
        }
        let screened = Screen::new(self.lottery, None).read(words);
        // In a long note, as on where the winners live, these are only news.
        let is_label = words.chars().count() <= 40;
        screened.refuse_any(|mention| mention == Mention::OtherGame && is_label)?;
        if let Some(found) =
            screened.found.iter().find(|found| found.mention == Mention::OtherOption && is_label)
        {
            let (text, game) = (excerpt(screened.words(found)), Arg::name(self.lottery.name()));
            refuse!("results-other-drawing", text, game);
        }
        self.harmless.insert(words.to_owned());
        Ok(())
    }

    /// A title or a footer, which mustn't hold a draw that would then be missed.
    pub(super) fn remark(&mut self, words: &str) -> Result<(), Message> {
        self.heading(words)?;
        self.cell(words)?;
        let rest = Screen::new(self.lottery, None).read(words).rest;
        let balls: usize = super::layout::group_sizes(self.lottery.current_rules()).iter().sum();
        if digit_runs(&rest).filter(|run| run.len() <= 2).count() >= balls
            && !crate::import::headings::is_total_label(words.split(' ').next().unwrap_or_default())
        {
            refuse!("results-words-with-numbers");
        }
        Ok(())
    }
}
