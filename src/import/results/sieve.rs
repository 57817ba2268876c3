//! Puts the words of a results file through the screen.

use rustc_hash::FxHashSet;

use crate::Message;
use crate::import::screen::{Found, Mention, Screen};
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::text::{digit_runs, excerpt, folded, has_digit};

pub(super) struct Sieve<'a> {
    lottery: &'a Lottery,
    /// Most of a column's words are the same in every row.
    harmless: FxHashSet<String>,
    /// Amounts are read, so their currency matters.
    pub(super) has_prizes: bool,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(lottery: &'a Lottery) -> Self {
        Self { lottery, harmless: FxHashSet::default(), has_prizes: false }
    }

    /// A heading may name a side game's column, which isn't read, but not another game.
    pub(super) fn heading(&self, words: &str) -> Result<(), Message> {
        Screen::new(self.lottery, None).read(words).refuse_any(|mention| mention == Mention::OtherGame)
    }

    /// The heading of a column that is read as balls.
    pub(super) fn heading_of_balls(&mut self, words: &str) -> Result<(), Message> {
        self.cell(words).and(refuse_undrawn(words))
    }

    /// A cell in a column of games' names.
    pub(super) fn game(&self, words: &str) -> Result<(), Message> {
        let is_own = Screen::new(self.lottery, None).read(words).has(Mention::names_any_game);
        let is_drawing = self.lottery.rules_with_drawings().find_drawing(words).is_some();
        if words.contains(char::is_alphabetic) && !is_own && !is_drawing && folded(words) != self.lottery.id()
        {
            refuse!("screen-other-game", text = excerpt(words), game = Arg::name(self.lottery.name()));
        }
        Ok(())
    }

    /// A cell that isn't read, in a row that is.
    pub(super) fn cell(&mut self, words: &str) -> Result<(), Message> {
        let is_sign = self.has_prizes && words.chars().count() == 1;
        if !(is_sign || words.contains(char::is_alphabetic)) || self.harmless.contains(words) {
            return Ok(());
        }
        let screened = Screen::new(self.lottery, None).read(words);
        // In a long note, as on where the winners live, these are only news.
        let is_label = words.chars().count() <= 40;
        screened.refuse_any(|mention| mention == Mention::OtherGame && is_label)?;
        if let Some(found) = screened.found.iter().find(|found| screened.is_other_drawing(found) && is_label)
        {
            let (text, game) = (excerpt(screened.words(found)), Arg::name(self.lottery.name()));
            refuse!("results-other-drawing", text, game);
        }
        let is_bare_currency = |found: &&Found| {
            found.mention == Mention::OtherCurrency && self.has_prizes && !has_digit(screened.words(found))
        };
        if let Some(found) = screened.found.iter().find(is_bare_currency) {
            return Err(screened.complaint(found));
        }
        self.harmless.insert(words.to_owned());
        Ok(())
    }

    /// A title or a footer, which mustn't hold a draw that would then be missed.
    pub(super) fn remark(&mut self, words: &str) -> Result<(), Message> {
        self.heading(words)?;
        self.cell(words)?;
        refuse_undrawn(words)?;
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

/// Refuses words which say that their numbers are a forecast or a bet, or have been corrected.
pub(super) fn refuse_undrawn(words: &str) -> Result<(), Message> {
    let undrawn = regex!(
        r"\b(?:correction|typo|oops|i meant|predict[a-z]*|forecast[a-z]*|(?:our
        |my) (?:tickets?|numbers|picks))\b
        |更正|应为|打错|发错|推荐|预测|试机|模拟"
    );
    undrawn
        .find(&words.to_lowercase())
        .map_or(Ok(()), |found| Err(message!("results-not-drawn", text = found.as_str())))
}
