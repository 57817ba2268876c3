//! What a reader of bets in text keeps from one line to the next.

use std::mem::take;
use std::rc::Rc;

use super::context::{Context, Name};
use super::section::Section;
use super::slip_lines::{self, starts_first_pool};
use super::waiting_codes::Codes;
use crate::Message;
use crate::check::{Item, Numbers, Ticket, Wanted};

#[derive(Default)]
pub(super) struct Slip {
    pub(super) section: Section,
    /// From a name on a line of its own.
    pub(super) owner: Name,
    /// Why the bets from here on can't be read: a line above them was refused, or names another game.
    pub(super) lost_heading: Option<Message>,
    pub(super) other_game: Option<Message>,
    /// A labelled bet that the next line may continue, and its text so far.
    pub(super) open: Option<(usize, Ticket, String)>,
    pub(super) has_bets: bool,
    pub(super) has_bets_since_total: bool,
    pub(super) codes: Codes,
    /// How many bets in a row have had no option on a line of its own below them.
    pub(super) bets_without_option_line: u32,
    /// It labels its lines as an operator's e-mail does, and so has small print of any kind.
    pub(super) is_printed: bool,
    /// The last line was a greeting, which a name may sign.
    pub(super) follows_greeting: bool,
    /// The last line announced an earlier draw's numbers without giving them.
    pub(super) awaits_earlier_draw: bool,
    /// The draws that are named after the bet that is being read, on its line.
    pub(super) draws_after_bet: Wanted,
    /// The last line was a few words between bets, which may have been meant as a name.
    pub(super) possible_name: Option<(usize, Message)>,
}

impl Slip {
    /// Whether a bare line of numbers next would be a ticket with the same owner and draws.
    #[inline]
    pub(super) fn continues(&self, last: &Ticket) -> bool {
        let owners = [&self.owner.owner, &last.owner].map(|owner| owner.as_ref().map(Rc::as_ptr));
        owners[0] == owners[1]
            && self.open.is_none()
            && self.codes.waiting.is_empty()
            && self.section.is_settled()
            && !self.awaits_earlier_draw
            && [&self.lost_heading, &self.other_game].iter().all(|cause| cause.is_none())
            && self.possible_name.is_none()
            && self.owner.draws.is_none()
            && self.section.draws == last.wanted
    }

    /// Whether the bets read so far must wait for the end of their slip.
    #[inline]
    pub(super) fn goes_on_holding(&mut self, context: &Context<'_>) -> bool {
        self.section.goes_on_holding(context)
    }

    /// For a sheet's name, which stands over all its rows.
    pub(super) fn under_title(title: &str, context: &mut Context<'_>) -> Self {
        let mut slip = Self::default();
        match context.said(1, title) {
            Ok(said) => slip.section.meet_words(1, &said, context),
            Err(cause) => slip.refuse(1, cause, context),
        }
        slip
    }

    /// Refuses some words, and with them the bets below, which they might have changed.
    pub(super) fn refuse(&mut self, line: usize, cause: Message, context: &mut Context<'_>) {
        if cause.code() == "screen-other-game" {
            self.other_game = Some(message!("under-other-game", line));
        } else {
            self.lost_heading = Some(message!("under-bad-heading", line));
        }
        context.complain(line, cause);
    }

    pub(super) fn add_written(
        &mut self,
        line: usize,
        name: Option<Name>,
        bet: &str,
        is_first: bool,
        context: &mut Context<'_>,
    ) -> Result<(), Message> {
        let rules = context.lottery.current_rules();
        if let Some(number) = slip_lines::possible_row_number(rules, bet) {
            refuse!("row-number", number);
        }
        let lacks_pools = || {
            rules.pools().len() > 1 && slip_lines::small_numbers(bet) == usize::from(rules.pools()[0].pick())
        };
        if starts_first_pool(rules, bet) || lacks_pools() {
            self.open(line, name, (context.numbers(bet), bet), is_first, context);
        } else {
            self.add(line, name, context.numbers(bet), is_first, context);
        }
        Ok(())
    }

    /// Starts a labelled bet, whose `numbers` are already read if its `text` so far is a whole bet.
    pub(super) fn open(
        &mut self,
        line: usize,
        name: Option<Name>,
        (numbers, text): (Numbers, &str),
        is_first: bool,
        context: &mut Context<'_>,
    ) {
        self.close(context);
        self.open =
            self.ticket(line, name, numbers, is_first, context).map(|ticket| (line, ticket, text.into()));
    }

    #[inline]
    pub(super) fn add(
        &mut self,
        line: usize,
        name: Option<Name>,
        numbers: Numbers,
        is_first: bool,
        context: &mut Context<'_>,
    ) {
        self.close(context);
        if let Some(ticket) = self.ticket(line, name, numbers, is_first, context) {
            self.give(line, ticket, context);
        }
    }

    #[inline(always)]
    fn ticket(
        &mut self,
        line: usize,
        name: Option<Name>,
        numbers: Numbers,
        is_first: bool,
        context: &mut Context<'_>,
    ) -> Option<Ticket> {
        (self.has_bets, self.follows_greeting) = (true, false);
        let Name { owner, draws: mut own } = name.unwrap_or_default();
        if !self.draws_after_bet.is_none() {
            let after = take(&mut self.draws_after_bet);
            if own.or(after) != after.or(own) {
                context.complain(line, message!("two-draws-on-line"));
                return None;
            }
            own = own.or(after);
        }
        if let Some((line, cause)) = self.possible_name.take().filter(|_| owner.is_none() && !is_first) {
            context.complain(line, cause);
        }
        let placed = self.section.meet_bet(line, is_first, context);
        self.has_bets_since_total = self.section.early_total.is_none();
        if let Some(cause) = self.other_game.as_ref().or(self.lost_heading.as_ref()).or(placed.as_ref().err())
        {
            context.complain(line, cause.clone());
            return None;
        }
        if owner.is_some() {
            self.owner = Name::default();
        }
        let named = [&own, &self.owner.draws].into_iter().find(|draws| !draws.is_none());
        let wanted = *named.unwrap_or(&self.section.draws);
        let owner = owner.or_else(|| self.owner.owner.clone());
        self.bets_without_option_line = self.bets_without_option_line.saturating_add(1);
        let codes =
            if context.lottery.raffle().is_some() { self.codes.meet_bet(&owner, wanted) } else { Vec::new() };
        Some(Ticket { numbers, codes, owner, wanted, stated_cost: None })
    }

    #[inline(always)]
    fn give(&self, line: usize, mut ticket: Ticket, context: &mut Context<'_>) {
        let rules = context.lottery.current_rules();
        // No stake is printed beside a slip's line, so there `x3` is the prize multiplier.
        if let Numbers::Written(text) = &mut ticket.numbers
            && self.section.is_lettered
            && !rules.line_multipliers.is_empty()
        {
            *text = regex!(r" \(?[xX] ?(\d\d?)\)?( QP)?$").replace(text, " ${1}x").into_owned();
        }
        self.section.extras.add_to(&mut ticket, rules);
        context.queue.push_back((line, Item::Ticket(ticket)));
    }

    #[inline]
    pub(super) fn close(&mut self, context: &mut Context<'_>) {
        if let Some((line, mut ticket, text)) = self.open.take() {
            if let Numbers::Written(_) = ticket.numbers {
                ticket.numbers = context.numbers(&text);
            }
            self.give(line, ticket, context);
        }
    }

    pub(super) fn finish(mut self, context: &mut Context<'_>) {
        self.close(context);
        self.give_waiting_codes(context);
        self.section.end(context);
    }
}
