//! What a change did, or would do.

use serde::Serialize;

use super::draws::DayChoice;
use super::{Telling, history};
use crate::message::Arg;
use crate::pool::{Change, Effect, Statement};
use crate::report::table::table;
use crate::text::harmless;
use crate::{Date, Language, Message};

const LINES_SHOWN: usize = 12;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Told {
    /// The first and last of its entries, unless it has none.
    entries: Option<(u32, u32)>,
    lines: Vec<String>,
    /// How the draws that it settles came out.
    outcomes: Vec<String>,
    pub(crate) notes: Vec<String>,
    questions: Vec<String>,
    /// The first date that is asked for, with the days to choose from.
    day: Option<DayChoice>,
    /// Each member's name, balance before and after, and the difference.
    effects: Vec<Vec<String>>,
    #[serde(skip)]
    effects_table: String,
    #[serde(skip)]
    kitty_line: String,
}

impl Told {
    pub(crate) fn of(change: &Change, language: Language, today: Date) -> Result<Self, Message> {
        let now = &Statement::of(&change.book)?;
        let (telling, numbers) = (Telling { now, language, today }, change.since + 1..=change.book.len());
        let more = |count: usize| {
            let count = count.checked_sub(LINES_SHOWN).filter(|count| *count > 0)?;
            Some(say!(language, "pool-message-more", count = Arg::count(count)))
        };
        let lines = numbers.clone().take(LINES_SHOWN).map(|number| history::sentence(telling, number));
        let verdicts = change.entries().iter().flat_map(|entry| &entry.verdicts);
        let judged = rustc_hash::FxHashSet::from_iter(verdicts.map(|verdict| verdict.result));
        let draws =
            now.draws.iter().filter(|draw| draw.result.is_some_and(|(place, _)| judged.contains(&place)));
        let draws = Vec::from_iter(draws.rev());
        let outcomes = draws.iter().take(LINES_SHOWN).map(|draw| {
            let prizes = Vec::from_iter(
                draw.prizes.iter().map(|row| telling.prize(draw, row)).chain(telling.tax(draw)),
            );
            let note = if prizes.is_empty() { say!(language, "pool-no-win") } else { prizes.join("; ") };
            say!(language, "pool-of-draw", draw = draw.heading(), note)
        });
        let effects =
            Vec::from_iter(change.effects.iter().map(|&Effect { ref name, before, after, .. }| {
                let amounts =
                    [telling.money(before), telling.money(after), telling.difference(after - before)];
                Vec::from_iter([name.clone()].into_iter().chain(amounts))
            }));
        Ok(Self {
            entries: (!numbers.is_empty()).then_some((*numbers.start(), *numbers.end())),
            lines: lines.chain(more(change.entries().len())).collect(),
            outcomes: outcomes.chain(more(draws.len())).collect(),
            notes: change.notes.iter().map(|note| language.say(note)).collect(),
            questions: change.questions.iter().map(|question| language.say(question)).collect(),
            day: change.date_doubts.first().map(|doubt| DayChoice::of(doubt, language)),
            effects_table: table(
                "<>>>",
                &telling.headings(&message!("pool-effects-headings")),
                effects.clone(),
            ),
            effects,
            kitty_line: say!(language, "pool-message-kitty", kitty = now.book.money(now.kitty())),
        })
    }

    /// What needs a yes, and whom it affects.
    pub(crate) fn question(&self) -> String {
        let lines = self.lines.iter().chain(&self.notes).chain(&self.questions).map(|line| harmless(line));
        Vec::from_iter(lines.chain(self.affected())).join("\n")
    }

    /// Each entry has its number in front, by which it can be corrected.
    pub(crate) fn receipt(&self) -> Option<String> {
        let (first, _) = self.entries?;
        let numbered =
            (first..).zip(&self.lines).map(|(number, line)| match number - first < LINES_SHOWN as u32 {
                true => format!("{number}. {line}"),
                false => line.clone(),
            });
        let lines = numbered.chain(self.outcomes.iter().cloned()).map(|line| harmless(&line));
        Some(Vec::from_iter(lines.chain(self.affected()).chain([self.kitty_line.clone()])).join("\n"))
    }

    fn affected(&self) -> Option<String> {
        (!self.effects.is_empty()).then(|| self.effects_table.clone())
    }
}
