//! Verdicts on claimed cards.

use std::io::Write;

use serde_json::{Value, json};

use super::cards::rows_json;
use super::figures::{counted, grouped};
use super::grid::{self, Marks};
use super::sheet::{self, write_csv};
use super::table::table;
use super::{AsText, write_json_item, write_json_with_list};
use crate::bingo::{Calls, Card, Deck, Pattern, Shape, Verdict, Win};
use crate::cli::failure::Outcome;
use crate::cli::import::cards::FiledCard;
use crate::cli::output::Format;
use crate::cli::terminal::{Paint, harmless};

pub(crate) struct Claims<'a> {
    pub(crate) deck: Option<Deck>,
    pub(crate) pattern: &'a Pattern,
    pub(crate) calls: &'a Calls,
    /// The winners in the order of their wins, then the rest.
    pub(crate) cards: Vec<(FiledCard, Option<Win<'a>>)>,
}

fn shape_of<'a>(verdict: &Verdict<'a>) -> &'a Shape {
    match verdict {
        Verdict::Won(win) => win.shape(),
        Verdict::Short { nearest, .. } => nearest,
    }
}

/// A card and its verdict, as `claim` and the hall both give them.
pub(crate) fn verdict_json(serial: u32, card: &Card, pattern: &Pattern, calls: &Calls) -> Value {
    let verdict = pattern.judge(card, calls);
    let (win, missing) = match &verdict {
        Verdict::Won(win) => (Some(win), &[][..]),
        Verdict::Short { missing, .. } => (None, &missing[..]),
    };
    json!({
        "serial": serial, "win": win.is_some(), "call": win.map(Win::call), "ball": win.map(Win::ball),
        "late": win.is_some_and(|win| calls_since(win, calls) > 0), "missing": missing,
        "shape": shape_of(&verdict).label(), "squares": shape_of(&verdict).squares().collect::<Value>(), "rows": rows_json(card),
    })
}

fn calls_since(win: &Win<'_>, calls: &Calls) -> usize {
    calls.balls().len() - usize::from(win.call())
}

fn label(filed: &FiledCard) -> String {
    filed
        .name
        .as_ref()
        .map_or_else(|| filed.serial.to_string(), |name| format!("{} ({})", filed.serial, harmless(name)))
}

impl Claims<'_> {
    pub(crate) fn write(&self, out: &mut dyn Write, format: Format, paint: Paint) -> Outcome {
        let verdicts = self.cards.iter().map(|(filed, _)| {
            let mut verdict = verdict_json(filed.serial, &filed.card, self.pattern, self.calls);
            verdict["name"] = json!(filed.name);
            verdict
        });
        match (format, &self.cards[..]) {
            (Format::Text, [(only, _)]) => self.write_one(out, only, paint),
            (Format::Text, _) => self.write_many(out),
            (Format::Json, _) => {
                let head = json!({
                    "game": self.pattern.variant().name(), "deck": self.deck.map(AsText), "pattern": self.pattern.name(), "calls": self.calls.balls(),
                });
                write_json_with_list(out, &head, "cards", |out| {
                    verdicts
                        .enumerate()
                        .try_for_each(|(index, verdict)| write_json_item(out, index == 0, &verdict))
                })
            }
            (Format::Csv, _) => {
                let header = ["serial", "name", "win", "call", "ball", "late", "shape", "missing"];
                write_csv(
                    out,
                    &header,
                    verdicts.map(|verdict| header.map(|key| sheet::from_json(&verdict[key]))),
                )
            }
        }
    }

    fn heading(&self, cards: &str) -> String {
        let deck = self.deck.map_or_else(String::new, |deck| format!(" of deck {deck}"));
        format!(
            "{cards}{deck}, playing for {} after {}",
            harmless(self.pattern.name()),
            counted(self.calls.balls().len() as u64, "call")
        )
    }

    fn needs(&self, nearest: &Shape, missing: &[u8]) -> String {
        let balls: Vec<String> = missing.iter().map(|&ball| self.pattern.variant().ball_name(ball)).collect();
        format!("{} still needs {}", harmless(nearest.label()), balls.join(", "))
    }

    fn write_one(&self, out: &mut dyn Write, filed: &FiledCard, paint: Paint) -> Outcome {
        let verdict = self.pattern.judge(&filed.card, self.calls);
        writeln!(out, "{}\n", self.heading(&format!("Card {}", label(filed))))?;
        writeln!(
            out,
            "{}",
            grid::draw(&filed.card, Marks::Bracketed(self.calls, shape_of(&verdict)), paint)
        )?;
        writeln!(out, "Called: [in the shape], (elsewhere)\n")?;
        let win = match verdict {
            Verdict::Won(win) => win,
            Verdict::Short { nearest, missing } => {
                return Ok(writeln!(out, "NO WIN YET: {}.", self.needs(nearest, &missing))?);
            }
        };
        let (shape, ball) = (harmless(win.shape().label()), self.pattern.variant().ball_name(win.ball()));
        writeln!(
            out,
            "{}",
            paint.good(&format!("BINGO: {shape}, completed on call {} by {ball}.", win.call()))
        )?;
        Ok(match calls_since(&win, self.calls) {
            0 => writeln!(out, "The claim is on time: that is the last ball called."),
            since => writeln!(out, "The claim is late by {}.", counted(since as u64, "call")),
        }?)
    }

    fn write_many(&self, out: &mut dyn Write) -> Outcome {
        writeln!(out, "{}\n", self.heading(&format!("{} cards", grouped(self.cards.len() as u64))))?;
        let winners: Vec<(&FiledCard, Win<'_>)> =
            self.cards.iter().map_while(|(filed, win)| Some((filed, (*win)?))).collect();
        if winners.is_empty() {
            let short = self.cards.iter().filter_map(|(filed, _)| {
                match self.pattern.judge(&filed.card, self.calls) {
                    Verdict::Short { nearest, missing } => Some((filed, nearest, missing)),
                    Verdict::Won(_) => None,
                }
            });
            let nearest = short.min_by_key(|(_, _, missing)| missing.len());
            let nearest = nearest.map(|(filed, shape, missing)| {
                format!(" Card {} is nearest: {}.", label(filed), self.needs(shape, &missing))
            });
            return Ok(writeln!(out, "NO WINNER YET.{}", nearest.unwrap_or_default())?);
        }
        let rows = winners.chunk_by(|a, b| a.1.call() == b.1.call()).flat_map(|tied| {
            tied.iter().enumerate().map(move |(index, (filed, win))| {
                let when = [win.call().to_string(), self.pattern.variant().ball_name(win.ball())]
                    .map(|cell| if index == 0 { cell } else { String::new() });
                let remarks = [(tied.len() > 1, "tie"), (calls_since(win, self.calls) > 0, "late")];
                let remarks: Vec<&str> =
                    remarks.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect();
                when.into_iter()
                    .chain([label(filed), win.shape().label().to_owned(), remarks.join(", ")])
                    .collect()
            })
        });
        writeln!(out, "{}", table("><<<<", &["Call", "Ball", "Card", "Shape", ""], rows))?;
        Ok(writeln!(out, "\nBINGO: {}.", counted(winners.len() as u64, "winning card"))?)
    }
}
