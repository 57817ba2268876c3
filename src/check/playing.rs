//! One ticket in one draw: each drawing that it plays, and the raffle.

use super::judged::{Outcome, Part};
use super::{Checker, Tally};
use crate::lottery::{Bet, Terms};

impl Checker<'_> {
    /// Adds to the ticket's outcomes and wins, and to the tiers' totals.
    #[inline]
    pub(super) fn play(&mut self, listing: usize, bet: Option<&Bet>, codes: &[String]) {
        let (drawn, before) = (self.history.listings[listing].drawn(), self.outcomes.len());
        if let Some((drawn, bet)) = drawn.zip(bet) {
            for (drawing, _) in drawn.rules.drawings_played(bet.options) {
                let mut tally = Tally::default();
                if drawing == 0 {
                    tally.pay(bet.lines(), bet.cost(drawn.rules));
                } else if drawn.draw.drawing(drawing).is_none() {
                    tally.unchecked_lines = bet.lines();
                    self.seen.lacking.insert((&drawn.rules.drawings[drawing].name, listing));
                }
                drawn.rules.for_each_win(bet, (&drawn.draw, drawing), drawn.payouts_of(drawing), |win| {
                    self.seen.meet_win(listing, drawn, &win);
                    let extras = win.tier().extra.iter().filter(|(slot, _)| bet.options.has(*slot));
                    self.seen.paid_extras.extend(extras.map(|(_, payment)| (listing, &*payment.key)));
                    self.totals.add_win(&mut tally, &win);
                    self.wins.push(win);
                });
                self.outcomes.push(Outcome {
                    listing,
                    part: Part::Drawing(drawing),
                    tally,
                    end: self.wins.len(),
                });
            }
        }
        if !codes.is_empty() {
            self.play_raffle(listing, codes);
        }
        if self.outcomes.len() == before {
            self.outcomes.push(Outcome {
                listing,
                part: Part::Drawing(0),
                tally: Tally::default(),
                end: self.wins.len(),
            });
        }
    }

    fn play_raffle(&mut self, listing: usize, codes: &[String]) {
        let Some(drawn) = self.history.listings[listing].drawn() else { return };
        let Some(raffle) = &drawn.rules.raffle else { return };
        let mut tally = Tally::default();
        if drawn.codes.is_none() {
            tally.unchecked_lines = codes.len() as u128;
            self.seen.lacking.insert((&raffle.name, listing));
        }
        for code in
            codes.iter().filter(|code| drawn.codes.as_ref().is_some_and(|winning| winning.contains(code)))
        {
            // No two tickets have the same code, so one that is written again is the same win.
            if !self.seen.paid_codes.insert((listing, code.clone())) {
                self.seen.remarks.add(message!("note-code-again", code));
            } else if let Some(win) = drawn.rules.win(&raffle.tier, 1, Terms::default(), &drawn.payouts) {
                self.seen.meet_win(listing, drawn, &win);
                self.totals.add_win(&mut tally, &win);
                self.wins.push(win);
            }
        }
        self.outcomes.push(Outcome { listing, part: Part::Raffle, tally, end: self.wins.len() });
    }
}
