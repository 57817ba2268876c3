//! Verdicts on claimed cards.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::balls::{Ball, Rows, ball_name};
use super::grid::{self, Marks};
use super::sheet::{self, write_csv};
use super::table::table;
use super::{Style, write_json_item, write_json_with_list};
use crate::bingo::{Calls, Card, Deck, ItemList, Need, Pattern, Shape, Verdict, Win};
use crate::import::cards::FiledCard;
use crate::message::Arg;
use crate::report::Format;
use crate::text::harmless;
use crate::{Language, Message};

pub(crate) struct Claims<'a> {
    pub(crate) deck: Option<Deck>,
    pub(crate) list: Option<&'a ItemList>,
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
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct JudgedCard {
    serial: u32,
    pub(crate) win: bool,
    pub(crate) call: Option<u8>,
    ball: Option<Ball>,
    pub(crate) late: bool,
    missing: Vec<Ball>,
    any_will_do: bool,
    pub(crate) shape: String,
    squares: Vec<usize>,
    /// A further shape that the last ball completes, which puts an earlier win on time again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) further: Option<FurtherShape>,
    rows: Rows,
    pub(crate) name: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FurtherShape {
    pub(crate) shape: String,
    squares: Vec<usize>,
}

impl JudgedCard {
    pub(crate) fn of(
        serial: u32,
        card: &Card,
        pattern: &Pattern,
        calls: &Calls,
        list: Option<&ItemList>,
    ) -> Self {
        let verdict = pattern.judge(card, calls);
        let (win, missing) = match &verdict {
            Verdict::Won(win) => (Some(win), &[][..]),
            Verdict::Short { missing, .. } => (None, &missing[..]),
        };
        let is_earlier = win.is_some_and(|win| calls_since(win, calls) > 0);
        let further = is_earlier.then(|| pattern.completed_by_last(card, calls)).flatten();
        Self {
            serial,
            further: further.map(|shape| FurtherShape {
                shape: shape.label().into(),
                squares: shape.squares_on(card, calls).collect(),
            }),
            win: win.is_some(),
            call: win.map(Win::call),
            ball: win.map(|win| Ball::of(win.ball(), list)),
            late: is_earlier && further.is_none(),
            missing: Ball::all(missing, list),
            any_will_do: matches!(shape_of(&verdict).need, Need::Any(_)),
            shape: shape_of(&verdict).label().into(),
            squares: shape_of(&verdict).squares_on(card, calls).collect(),
            rows: Rows::of(card, list),
            name: None,
        }
    }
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
    pub(crate) fn write(&self, out: &mut dyn Write, style: Style) -> io::Result<()> {
        let verdicts = self.cards.iter().map(|(filed, _)| {
            let verdict = JudgedCard::of(filed.serial, &filed.card, self.pattern, self.calls, self.list);
            json!(JudgedCard { name: filed.name.clone(), ..verdict })
        });
        match (style.format, &self.cards[..]) {
            (Format::Text, [(only, _)]) => self.write_one(out, only, style),
            (Format::Text, _) => self.write_many(out, style.language),
            (Format::Json, _) => {
                let head = json!({
                    "game": self.pattern.variant().name(), "deck": self.deck,
                    "pattern": self.pattern.name(), "calls": Ball::all(self.calls.balls(), self.list),
                    "unread": (style.unread)(),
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

    fn heading(&self, cards: Message, language: Language) -> String {
        let cards = self.deck.map_or(cards.clone(), |deck| message!("cards-of-deck", cards, deck));
        let (pattern, calls) = (
            harmless(&language.pattern(self.pattern.name())),
            message!("count-calls", count = Arg::count(self.calls.balls().len())),
        );
        say!(language, "claim-heading", cards, pattern, calls)
    }

    fn shape_name(&self, shape: &Shape, language: Language) -> String {
        harmless(&language.shape(self.pattern, shape.label()))
    }

    fn ball_name(&self, ball: u8) -> String {
        ball_name(self.pattern.variant(), ball, self.list)
    }

    fn grid(&self, card: &Card, shape: &Shape, style: Style) -> String {
        let squares = Vec::from_iter(shape.squares_on(card, self.calls));
        let brackets = |place, ball| {
            self.calls.call_of(ball).map(|_| if squares.contains(&place) { ['[', ']'] } else { ['(', ')'] })
        };
        match self.list {
            Some(list) => grid::of_items(card, list, brackets),
            None => grid::draw(card, Marks::Bracketed(self.calls, &squares), style.paint),
        }
    }

    fn needs(&self, nearest: &Shape, missing: &[u8], language: Language) -> Message {
        if let Need::Any(_) = nearest.need {
            return message!(
                "claim-needs-any",
                shape = self.shape_name(nearest, language),
                count = missing.len()
            );
        }
        let balls: Vec<String> = missing.iter().map(|&ball| self.ball_name(ball)).collect();
        message!("claim-needs", shape = self.shape_name(nearest, language), balls = balls.join(", "))
    }

    fn write_one(&self, out: &mut dyn Write, filed: &FiledCard, style: Style) -> io::Result<()> {
        let Style { language, paint, .. } = style;
        let verdict = self.pattern.judge(&filed.card, self.calls);
        writeln!(out, "{}\n", self.heading(message!("claim-card", card = label(filed)), language))?;
        writeln!(out, "{}", self.grid(&filed.card, shape_of(&verdict), style))?;
        writeln!(out, "{}\n", say!(language, "claim-key"))?;
        let win = match verdict {
            Verdict::Won(win) => win,
            Verdict::Short { nearest, missing } => {
                return writeln!(
                    out,
                    "{}",
                    say!(language, "claim-no-win", needs = self.needs(nearest, &missing, language))
                );
            }
        };
        let (shape, ball) = (self.shape_name(win.shape(), language), self.ball_name(win.ball()));
        writeln!(out, "{}", paint.good(&say!(language, "claim-win", shape, call = win.call(), ball)))?;
        match (calls_since(&win, self.calls), self.pattern.completed_by_last(&filed.card, self.calls)) {
            (0, _) => writeln!(out, "{}", say!(language, "claim-on-time")),
            (_, Some(further)) => {
                writeln!(
                    out,
                    "{}",
                    say!(language, "claim-on-time-again", shape = self.shape_name(further, language))
                )
            }
            (since, None) => writeln!(
                out,
                "{}",
                say!(language, "claim-late", calls = message!("count-calls", count = Arg::count(since)))
            ),
        }
    }

    fn lateness(&self, card: &Card, win: &Win<'_>, language: Language) -> Option<String> {
        (calls_since(win, self.calls) > 0).then(|| match self.pattern.completed_by_last(card, self.calls) {
            Some(further) => {
                say!(language, "claim-is-on-time-again", shape = self.shape_name(further, language))
            }
            None => say!(language, "claim-is-late"),
        })
    }

    fn write_many(&self, out: &mut dyn Write, language: Language) -> io::Result<()> {
        writeln!(
            out,
            "{}\n",
            self.heading(message!("count-cards", count = Arg::count(self.cards.len())), language)
        )?;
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
                say!(
                    language,
                    "claim-nearest",
                    card = label(filed),
                    needs = self.needs(shape, &missing, language)
                )
            });
            return writeln!(out, "{}", nearest.unwrap_or_else(|| say!(language, "claim-no-winner")));
        }
        let rows = winners.chunk_by(|a, b| a.1.call() == b.1.call()).flat_map(|tied| {
            tied.iter().enumerate().map(move |(index, (filed, win))| {
                let when = [win.call().to_string(), self.ball_name(win.ball())]
                    .map(|cell| if index == 0 { cell } else { String::new() });
                let remarks = [
                    (tied.len() > 1).then(|| say!(language, "claim-tie")),
                    self.lateness(&filed.card, win, language),
                ];
                let remarks: Vec<String> = remarks.into_iter().flatten().collect();
                when.into_iter()
                    .chain([label(filed), self.shape_name(win.shape(), language), remarks.join(", ")])
                    .collect()
            })
        });
        let header = [
            say!(language, "head-call"),
            say!(language, "head-ball"),
            say!(language, "head-card"),
            say!(language, "head-shape"),
            String::new(),
        ];
        writeln!(out, "{}", table("><<<<", &header, rows))?;
        writeln!(out, "\n{}", say!(language, "claim-winners", count = Arg::count(winners.len())))
    }
}
