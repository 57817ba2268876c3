//! What the readers of tickets share.

use std::collections::VecDeque;

use super::owners::Owners;
use crate::Message;
use crate::check::{Aside, Item, Numbers};
use crate::fault::Origin;
use crate::import::dates::Dates;
use crate::import::reading::{At, Reading};
use crate::lottery::Lottery;
use crate::lottery::notation::ordinary;
use crate::message::Arg;
use crate::text::excerpt;

pub(crate) struct Context<'a> {
    pub(crate) lottery: &'a Lottery,
    pub(crate) dates: Dates<'a>,
    pub(crate) origin: Origin,
    pub(super) reading: Reading,
    /// A page shows its rows, and may leave some out.
    pub(super) is_listed: bool,
    /// The text was recognised in a photo, so it is a printed slip, and has no owners.
    pub(super) is_photo: bool,
    /// Items read and not yet given out, each with its line.
    pub(super) queue: VecDeque<(usize, Item)>,
    pub(super) owners: Owners,
}

impl<'a> Context<'a> {
    pub(super) fn new(lottery: &'a Lottery, dates: Dates<'a>, origin: Origin, reading: Reading) -> Self {
        let (is_listed, owners) = (reading.is_listed(), Owners::new(lottery));
        let is_photo = reading.state().unsure_rows.is_some();
        Self { lottery, dates, origin, reading, is_listed, is_photo, queue: VecDeque::new(), owners }
    }

    /// For trying something out, where each question takes its proposed answer.
    pub(super) fn unasked(&self) -> Self {
        Self::new(self.lottery, self.dates.clone(), self.origin.clone(), self.reading.trial())
    }

    #[inline]
    pub(super) fn at(&self, line: usize) -> At<'_> {
        self.reading.at(&self.origin, line)
    }

    #[inline]
    pub(super) fn admits(&self, line: usize, cells: &[impl AsRef<str>]) -> bool {
        !self.is_listed
            || cells.iter().all(|cell| cell.as_ref().trim().is_empty())
            || self.at(line).admits(cells)
    }

    pub(super) fn complain(&mut self, line: usize, cause: Message) {
        self.queue.push_back((line, Item::Bad(cause)));
    }

    pub(super) fn aside(&mut self, line: usize, aside: Aside) {
        self.queue.push_back((line, Item::Aside(aside)));
    }

    /// Asks whether a bet counts, with these words beside it.
    pub(super) fn keeps_beside(&self, line: usize, words: &str) -> bool {
        self.at(line).keeps(message!("ask-remark-beside", text = excerpt(words)), true)
    }

    /// Asks, once for all the lines, whether the words in some place are owners.
    pub(super) fn are_owners(&self, line: usize, doubt: Message, proposed: bool) -> bool {
        self.at(line).once_for("").decides(
            doubt,
            [message!("choice-owners"), message!("choice-remarks")],
            proposed,
        )
    }

    /// Asks whether the bets that stand with another game's name are left out.
    pub(super) fn leaves_out_game(&self, line: usize, name: &str) -> bool {
        let doubt = message!("ask-other-game", text = excerpt(name), game = Arg::name(self.lottery.name()));
        self.at(line).decides(doubt, [message!("choice-leave-them-out"), message!("choice-count-them")], true)
    }

    /// The same balls may be sold in two countries, with other prizes.
    pub(super) fn ask_of_currency(&self, line: usize, amount: &str) {
        let doubt = message!(
            "ask-other-currency",
            text = excerpt(amount),
            currency = Arg::name(self.lottery.currency())
        );
        self.at(line).once_for("").confirm(doubt);
    }

    /// A bet's text, read at once if it is in an ordinary form.
    #[inline]
    pub(super) fn numbers(&self, text: &str) -> Numbers {
        ordinary::read(self.lottery.current_rules(), text)
            .map_or_else(|| Numbers::Written(text.into()), Numbers::Read)
    }
}
