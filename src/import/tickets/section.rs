//! One printed slip, or one stretch of a list. A slip may give its draws and its option above its
//! bets or below them, so its bets wait until it has ended.

use std::rc::Rc;

use super::context::Context;
use super::extras::{Extra, Extras};
use super::said::Said;
use crate::check::{Item, Ticket, Wanted};
use crate::{Message, Money};

/// More lines than any printed slip has.
const LONGEST_SLIP: usize = 50;

#[derive(Default)]
pub(super) struct Section {
    /// The line on which it began.
    start: usize,
    /// It began with the game's name.
    is_titled: bool,
    /// It is titled, or letters its lines.
    pub(super) is_slip: bool,
    /// It letters its lines.
    pub(super) is_lettered: bool,
    pub(super) has_bets: bool,
    /// For the bets from here on.
    pub(super) draws: Wanted,
    pub(super) extras: Extras,
    /// Whether this section itself has said those.
    names_draws: bool,
    named_extras: Vec<Extra>,
    /// The draws were typed as a heading, and so hold for later slips too.
    is_headed: bool,
    /// The line that named draws for the bets below, until one follows.
    unused_heading: Option<usize>,
    /// Draws that were named below its bets, which are theirs unless they head others.
    footer: Option<(usize, Rc<Said>)>,
    extra_footer: Option<usize>,
    /// The untitled slip above had a footer on this line, which this one should have too.
    awaited_footer: Option<usize>,
    /// Complaints that stand unless it turns out to be a slip, and to name a range of draws.
    stray_extra: Option<(usize, Message)>,
    unnamed_run: Option<(usize, Message)>,
    /// A total above its bets.
    pub(super) early_total: Option<(usize, Money)>,
}

impl Section {
    /// Whether its bets must still wait. Anything longer than a slip is a list, in which nothing
    /// bears on the bets above it.
    #[inline]
    pub(super) fn goes_on_holding(&mut self, context: &Context<'_>) -> bool {
        // Earlier slips go out first, and don't count.
        if !self.is_slip || context.queue.front().is_some_and(|(line, _)| *line < self.start) {
            return false;
        }
        if context.queue.len() >= LONGEST_SLIP {
            self.use_footer_as_heading();
            self.is_slip = false;
        }
        self.is_slip
    }

    /// Whether a bare line next would need nothing decided.
    pub(super) fn is_settled(&self) -> bool {
        !self.is_slip && self.extras.are_none() && self.unused_heading.is_none() && self.stray_extra.is_none()
    }

    pub(super) fn meet_title(&mut self, line: usize, context: &mut Context<'_>) {
        if self.has_bets {
            self.begin_next(line, true, context);
        }
        // What the slip above said isn't this one's.
        self.extras = self.named_extras.iter().fold(Extras::default(), |extras, &extra| extras.with(extra));
        (self.is_titled, self.is_slip) = (true, true);
    }

    /// Before each bet. An error is a complaint about that bet.
    #[inline]
    pub(super) fn meet_bet(
        &mut self,
        line: usize,
        is_lettered_first: bool,
        context: &mut Context<'_>,
    ) -> Result<(), Message> {
        let heads_bets = self
            .footer
            .as_ref()
            .is_some_and(|(_, said)| said.is_heading && !(is_lettered_first && self.is_titled));
        if heads_bets {
            self.use_footer_as_heading();
        }
        if is_lettered_first && self.has_bets {
            self.begin_next(line, false, context);
        }
        (self.is_slip, self.has_bets, self.unused_heading) = (self.is_slip || is_lettered_first, true, None);
        self.is_lettered |= is_lettered_first;
        if let Some((line, cause)) = self.stray_extra.take().filter(|_| !self.is_slip) {
            context.complain(line, cause);
        }
        match self.footer.as_ref().map(|(line, _)| *line).or(self.extra_footer) {
            Some(line) => refuse!("between-bets", line),
            None => Ok(()),
        }
    }

    /// Raffle codes use a heading as a bet does.
    pub(super) fn meet_codes(&mut self) {
        self.unused_heading = self.unused_heading.filter(|_| self.has_bets);
    }

    pub(super) fn meet_words(&mut self, line: usize, said: &Rc<Said>, context: &mut Context<'_>) {
        if !said.draws.is_none() {
            self.meet_draws(line, said, context);
        }
        for (extra, cause) in &said.extras {
            self.meet_extra(line, *extra, cause, context);
        }
        self.unnamed_run = self.unnamed_run.take().or(said.run.clone().map(|cause| (line, cause)));
    }

    fn meet_draws(&mut self, line: usize, said: &Rc<Said>, context: &mut Context<'_>) {
        let known =
            self.footer.as_ref().map(|(_, footer)| footer.draws).or(self.names_draws.then_some(self.draws));
        // An issue and a date, one under the other, name the same draws.
        let agrees = known.is_some_and(|known| known.or(said.draws) == said.draws.or(known));
        let restates = agrees && known.is_some_and(|known| known.or(said.draws) == known);
        match known {
            _ if restates || (agrees && self.has_bets && self.is_slip) => {}
            None if self.has_bets && self.is_slip => self.footer = Some((line, Rc::clone(said))),
            Some(known) if !self.has_bets && agrees => self.draws = known.or(said.draws),
            // Two different draws over the same bets.
            Some(_) if !self.has_bets && !said.is_heading => context.complain(line, message!("two-headings")),
            _ => {
                if self.has_bets {
                    self.begin_next(line, false, context);
                }
                (self.draws, self.names_draws, self.is_headed, self.unused_heading) =
                    (said.draws, true, said.is_heading, Some(line));
            }
        }
    }

    fn meet_extra(&mut self, line: usize, extra: Extra, cause: &Message, context: &mut Context<'_>) {
        let changes = self.extras.with(extra) != self.extras;
        if self.has_bets && self.is_slip && !self.named_extras.iter().any(|named| named.is_like(extra)) {
            self.named_extras.push(extra);
            self.extra_footer = Some(line);
            let added = if changes { Extras::default().with(extra) } else { Extras::default() };
            return self.each_held_bet(context, |ticket, context| {
                added.add_to(ticket, context.lottery.current_rules())
            });
        }
        if self.has_bets && changes {
            self.begin_next(line, false, context);
        }
        self.extras = self.extras.with(extra);
        self.named_extras.retain(|named| !named.is_like(extra));
        self.named_extras.push(extra);
        let stray = extra.changes_bets().then(|| (line, cause.clone())).or(self.stray_extra.take());
        self.stray_extra = stray.filter(|_| !self.extras.are_none());
    }

    fn use_footer_as_heading(&mut self) {
        if let Some((line, said)) = self.footer.take() {
            (self.draws, self.names_draws, self.is_headed, self.unused_heading) =
                (said.draws, true, true, Some(line));
        }
    }

    fn each_held_bet(&self, context: &mut Context<'_>, change: impl Fn(&mut Ticket, &Context<'_>)) {
        let mut queue = std::mem::take(&mut context.queue);
        for (_, item) in queue.iter_mut().filter(|(line, _)| *line >= self.start) {
            if let Item::Ticket(ticket) = item {
                change(ticket, context);
            }
        }
        context.queue = queue;
    }

    fn begin_next(&mut self, line: usize, is_titled: bool, context: &mut Context<'_>) {
        let footer = self.footer.as_ref().map(|(line, _)| *line).or(self.extra_footer);
        let keeps_draws = self.footer.is_none() && (self.is_headed || !is_titled);
        let next = Self {
            start: line,
            draws: if keeps_draws { self.draws } else { Wanted::default() },
            is_headed: keeps_draws && self.is_headed,
            extras: if is_titled { Extras::default() } else { self.extras },
            awaited_footer: footer.filter(|_| !is_titled),
            unused_heading: self.unused_heading.take(),
            ..Self::default()
        };
        std::mem::replace(self, next).end(context);
    }

    pub(super) fn end(mut self, context: &mut Context<'_>) {
        if let Some((_, footer)) = &self.footer {
            let (inherited, draws) = (self.draws, footer.draws);
            self.each_held_bet(context, |ticket, _| {
                if ticket.wanted == inherited {
                    ticket.wanted = draws
                }
            });
            self.draws = draws;
        }
        let is_range = !self.draws.is_none() && !self.draws.is_one_draw();
        let lacks_footer = self.awaited_footer.filter(|_| {
            self.has_bets && self.footer.is_none() && !self.names_draws && self.named_extras.is_empty()
        });
        let complaints = [
            self.unnamed_run.filter(|_| !is_range),
            self.stray_extra,
            self.unused_heading
                .filter(|_| self.start > 0 || self.has_bets)
                .map(|line| (line, message!("heading-without-bets"))),
            lacks_footer.map(|line| (self.start, message!("slip-lacks-footer", line))),
        ];
        complaints.into_iter().flatten().for_each(|(line, cause)| context.complain(line, cause));
        context
            .queue
            .extend(self.early_total.map(|(line, amount)| (line, Item::Total { amount, is_binding: true })));
    }
}
