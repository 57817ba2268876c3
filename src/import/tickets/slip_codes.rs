//! The raffle codes in a text of tickets, which stand beside their bets, above them or below them.

use std::rc::Rc;

use super::context::Context;
use super::slip::Slip;
use super::slip_lines::{could_hold_bet, names_results};
use crate::Message;
use crate::check::{Aside, Item, Numbers, Owner, Ticket, Wanted};
use crate::import::codes;
use crate::import::screen::is_reservation;
use crate::text::{excerpt, has_digit};

impl Slip {
    /// Reads a line that has codes or labels them, and says whether it was one.
    pub(super) fn read_codes(
        &mut self,
        line: usize,
        text: &str,
        context: &mut Context<'_>,
    ) -> Result<bool, Message> {
        let (lottery, (rest, codes)) = (context.lottery, codes::take(context.lottery, text)?);
        let is_own = regex!(r"\b(?:[yY]?[oO]ur|[mM]y)\b").is_match(text);
        self.codes.are_drawn =
            (self.codes.are_drawn && !is_own) || (names_results(text) && !text.starts_with("# "));
        if codes.is_empty() || text.starts_with("# ") {
            let labelled = text.split_once(':').filter(|(label, _)| codes::is_label(lottery, label));
            labelled.map(|(_, value)| codes::in_cell(lottery, value)).transpose()?;
            return Ok(codes::is_label(lottery, text));
        }
        if self.codes.are_drawn && !could_hold_bet(lottery.current_rules(), &rest) {
            context.aside(line, Aside::Passed);
            return Ok(true);
        }
        if has_digit(&rest) && could_hold_bet(lottery.current_rules(), &rest) {
            let earlier = self.codes.waiting.len();
            self.codes.waiting.extend(codes);
            self.read_line(line, &rest, context);
            // If the line was no bet after all, its codes aren't the next one's.
            self.codes.waiting.truncate(earlier);
            return Ok(true);
        }
        self.close(context);
        let name = rest.strip_suffix(':').map(|name| context.name(line, name)).transpose()?;
        let said = context.said(line, if name.is_some() { "" } else { &rest })?;
        codes::in_cell(lottery, said.unrecognised.trim_start_matches(|c: char| c.is_ascii_digit()))?;
        if said.run.is_some() || is_reservation(&said.unrecognised) {
            refuse!("words-among-bets", text = excerpt(text));
        }
        let (owner, draws) = name.map_or((None, said.draws), |name| (name.owner, name.draws));
        let above = self.codes.above.clone().filter(|_| self.section.has_bets);
        if (above.is_none() || self.codes.come_first) && owner.is_none() && draws.is_none() {
            (self.codes.line, self.codes.come_first) =
                (line, codes.len() == 1 && self.codes.waiting.is_empty());
            self.codes.waiting.extend(codes);
            return Ok(true);
        }
        let (owner_above, draws_above) = above.unwrap_or((self.owner.owner.clone(), self.section.draws));
        let wanted = if draws.is_none() { draws_above } else { draws };
        self.codes.follows_codes = true;
        self.give_codes(line, codes, owner.or(owner_above), wanted, context);
        Ok(true)
    }

    /// Codes that no bet has followed.
    pub(super) fn give_waiting_codes(&mut self, context: &mut Context<'_>) {
        let codes = std::mem::take(&mut self.codes.waiting);
        if !codes.is_empty() {
            self.give_codes(self.codes.line, codes, self.owner.owner.clone(), self.section.draws, context);
        }
    }

    fn give_codes(
        &mut self,
        line: usize,
        codes: Vec<String>,
        owner: Option<Rc<Owner>>,
        wanted: Wanted,
        context: &mut Context<'_>,
    ) {
        self.section.meet_codes();
        let ticket = Ticket { numbers: Numbers::None, codes, owner, wanted, stated_cost: None };
        let refusal = self.other_game.clone().or(self.lost_heading.clone());
        context.queue.push_back((line, refusal.map_or(Item::Ticket(ticket), Item::Bad)));
    }
}
