//! How each line of some tickets was read, for the page to show while they are typed.

use serde_json::{Value, json};

use super::inputs::Given;
use super::{balls, questions};
use crate::jobs::reading::{self, Reading};
use crate::lottery::{DateOrder, Lottery};
use crate::text::excerpt;
use crate::wording::figures;
use crate::{Fault, Language, Message, Money};

/// A page lists this many good lines and this many bad ones. The counts and the check are of them all.
const MOST_LISTED: [usize; 2] = [20_000, 200];

pub(super) struct Lines<'a> {
    typed: Vec<&'a str>,
    language: Language,
    good: Vec<Value>,
    bad: Vec<Value>,
    pub(super) bets: u64,
    pub(super) bad_count: u64,
    cost: Money,
}

impl<'a> Lines<'a> {
    pub(super) fn read(
        lottery: &Lottery,
        given: &'a Given,
        order: Option<DateOrder>,
        language: Language,
    ) -> Result<Self, Fault> {
        let typed = given.text.iter().flat_map(|text| text.lines()).collect();
        let mut lines = Self {
            typed,
            language,
            good: Vec::new(),
            bad: Vec::new(),
            bets: 0,
            bad_count: 0,
            cost: Money::ZERO,
        };
        reading::tickets(lottery, given.source()?, order, |sheet, line, reading| {
            lines.add(sheet, line, &reading)
        })?;
        Ok(lines)
    }

    fn add(&mut self, sheet: Option<&str>, line: usize, reading: &Reading<'_>) {
        let has_room = self.good.len() < MOST_LISTED[0];
        match reading {
            Reading::Bad(cause) => self.add_bad(sheet, line, cause),
            Reading::Passed => {
                let text = self.typed_at(line).map(excerpt).unwrap_or_default();
                self.good.extend(has_room.then(|| json!({ "line": line, "sheet": sheet, "passed": text })));
            }
            Reading::Ticket(ticket, bet) => {
                self.bets += 1;
                self.cost += bet.as_ref().map_or(Money::ZERO, |(rules, bet)| bet.cost(rules));
                self.good.extend(has_room.then(|| {
                    let terms = bet.iter().map(|(rules, bet)| balls::terms(rules, bet));
                    json!({
                        "line": line, "sheet": sheet,
                        "owner": ticket.owner.as_ref().map(|owner| excerpt(&owner.name)),
                        "pools": bet.as_ref().map(|(rules, bet)| balls::of_bet(rules, bet, None)),
                        "terms": Vec::from_iter(terms.chain(ticket.codes.clone())).join(" "),
                        "draws": reading::draws_named(ticket.wanted).map(|draws| self.language.say(&draws)),
                    })
                }));
            }
        }
    }

    fn typed_at(&self, line: usize) -> Option<&'a str> {
        self.typed.get(line.checked_sub(1)?).copied()
    }

    fn add_bad(&mut self, sheet: Option<&str>, line: usize, cause: &Message) {
        self.bad_count += 1;
        if self.bad.len() < MOST_LISTED[1] {
            let (typed, mut choices) = (self.typed_at(line), questions::choices(cause, self.language));
            choices.extend(typed.into_iter().flat_map(|typed| questions::mends(cause, typed, self.language)));
            let text = questions::plainly(cause, self.language);
            self.bad.push(
                json!({ "line": line, "sheet": sheet, "typed": typed, "text": text, "choices": choices }),
            );
        }
    }

    /// Adds the faults that only the results have brought out.
    pub(super) fn add_faults(&mut self, faults: &[Fault]) {
        for (fault, line) in faults.iter().filter_map(|fault| Some((fault, fault.line()?))) {
            if !self.bad.iter().any(|bad| bad["line"] == line && bad["sheet"] == json!(fault.sheet())) {
                self.good.retain(|good| good["line"] != line || good["sheet"] != json!(fault.sheet()));
                self.add_bad(fault.sheet(), line, fault.cause());
            }
        }
    }

    pub(super) fn into_json(self, lottery: &Lottery) -> Value {
        let cost = figures::money(self.cost, lottery.currency());
        let mut json = json!({ "bets": self.bets, "bad_count": self.bad_count, "cost": cost });
        (json["good"], json["bad"]) = (self.good.into(), self.bad.into());
        json
    }
}
