//! How long a game of bingo lasts, worked out or simulated.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::figures::{bar, decimal, percent};
use crate::bingo::{GameLength, ItemOdds};
use crate::message::Arg;
use crate::report::sheet::{self, write_csv};
use crate::report::table::{list, table};
use crate::report::{Format, Style, write_json};
use crate::simulate::{Estimate, Room, SimulatedBingo};
use crate::text::harmless;
use crate::{Language, Message};

/// How a game's length was worked out.
pub(crate) enum Worked {
    Exact(GameLength),
    /// Exact, with its ties.
    OfItems(ItemOdds),
    Simulated(SimulatedBingo),
}

impl Worked {
    /// Exactly where that can be done, and otherwise by so many tenths of a second of simulation.
    pub(crate) fn out<E>(
        room: Room<'_>,
        tenths: u64,
        simulate: impl FnOnce(&Room<'_>, u64) -> Result<SimulatedBingo, E>,
    ) -> Result<Self, E> {
        let of_items = room.pattern.item_odds(room.balls, room.cards).map(Self::OfItems);
        let exact = of_items.or_else(|| room.pattern.game_length(room.cards).map(Self::Exact));
        let (room, games) = room.within(tenths);
        exact.map_or_else(|| simulate(&room, games).map(Self::Simulated), Ok)
    }

    pub(crate) fn length(&self) -> &GameLength {
        match self {
            Self::Exact(length)
            | Self::OfItems(ItemOdds { length, .. })
            | Self::Simulated(SimulatedBingo { length, .. }) => length,
        }
    }
}

pub(crate) struct BingoReport<'a> {
    pub(crate) room: &'a Room<'a>,
    pub(crate) worked: Worked,
}

impl BingoReport<'_> {
    fn title(&self) -> Message {
        self.titled(Arg::Text(self.room.pattern.variant().to_string()))
    }

    /// A chart is shown to people who never type a game's id.
    pub(super) fn chart_title(&self) -> Message {
        self.titled(Arg::Message(message!("games-bingo-name", balls = self.room.balls)))
    }

    /// `game` is for cards of numbers.
    fn titled(&self, game: Arg) -> Message {
        let Room { pattern, cards, deck, balls, .. } = *self.room;
        let mut cards = message!("count-cards", count = Arg::count(cards));
        if let Some((deck, first)) = deck {
            cards = message!("odds-of-deck", cards, deck, first);
        }
        message!(
            "odds-bingo-title",
            game = match pattern.variant() {
                kind if kind.layout().has_items => Arg::Message(message!(
                    "odds-of-list",
                    count = balls,
                    size = kind.rows(),
                    free = u8::from(kind.free_square().is_some())
                )),
                _ => game,
            },
            pattern = Arg::Pattern(harmless(pattern.name())),
            cards,
            method = self.method()
        )
    }

    fn method(&self) -> Message {
        match &self.worked {
            Worked::Exact(_) | Worked::OfItems(_) => message!("odds-exact"),
            Worked::Simulated(simulated) => message!(
                "odds-simulated",
                games = message!("count-games", count = Arg::count(simulated.games))
            ),
        }
    }

    pub(super) fn mean(&self, language: Language) -> String {
        match &self.worked {
            Worked::Exact(length) | Worked::OfItems(ItemOdds { length, .. }) => decimal(length.mean(), 4),
            Worked::Simulated(simulated) => with_margin(simulated.calls, false, language),
        }
    }

    /// The calls on which all but a sliver of games end.
    pub(super) fn likely_calls(&self) -> RangeInclusive<usize> {
        self.worked.length().quantile(0.0001)..=self.worked.length().quantile(0.9999)
    }

    /// Each simulated figure's JSON key and label, and whether it is a share.
    fn estimates(&self) -> Vec<(&'static str, Message, Estimate, bool)> {
        let Worked::Simulated(simulated) = &self.worked else { return Vec::new() };
        let mut estimates = vec![
            ("mean_calls", message!("odds-mean"), simulated.calls, false),
            ("mean_winners", message!("odds-winners"), simulated.winners, false),
            ("tied_share", message!("odds-tied"), simulated.tied, true),
        ];
        if let Some([rows, columns, diagonals]) = simulated.kinds {
            estimates.extend([
                ("row_share", message!("odds-by-row"), rows, true),
                ("column_share", message!("odds-by-column"), columns, true),
                ("diagonal_share", message!("odds-by-diagonal"), diagonals, true),
            ]);
        }
        estimates
    }

    pub(crate) fn write(&self, out: &mut dyn Write, style: Style) -> io::Result<()> {
        let length = self.worked.length();
        match style.format {
            Format::Text => self.write_text(out, style.language),
            Format::Json => {
                let mut json = self.as_json();
                json["unread"] = json!((style.unread)());
                write_json(out, &json)
            }
            Format::Csv => {
                let row = |(call, &won_by): (usize, &f64)| {
                    [
                        sheet::number(call),
                        sheet::number(length.won_on(call)),
                        sheet::number(won_by),
                        sheet::text(self.method()),
                    ]
                };
                write_csv(
                    out,
                    &["call", "won_on", "won_by", "method"],
                    length.won_by().iter().enumerate().map(row),
                )
            }
        }
    }

    fn as_json(&self) -> Value {
        let (room, length) = (self.room, self.worked.length());
        let mut json = json!({
            "game": room.pattern.variant().name(), "pattern": room.pattern.name(), "cards": room.cards,
            "deck": room.deck.map(|(deck, _)| deck), "exact": !matches!(self.worked, Worked::Simulated(_)),
            "mean_calls": length.mean(), "median_calls": length.quantile(0.5),
            "range_90": length.usual_range(),
        });
        if let Worked::Simulated(simulated) = &self.worked {
            json["games"] = json!(simulated.games);
        }
        if room.pattern.variant().layout().has_items {
            json["items"] = json!(room.balls);
        }
        if let Worked::OfItems(odds) = &self.worked {
            (json["mean_winners"], json["tied_share"]) = (json!(odds.mean_winners), json!(odds.tied));
        }
        let mut intervals = Value::Null;
        for (key, _, Estimate { value, margin }, is_share) in self.estimates() {
            json[key] = json!(value);
            intervals[key] = json!(margin.map(|margin| [
                (value - margin).max(0.0),
                (value + margin).min(if is_share { 1.0 } else { f64::MAX })
            ]));
        }
        json["intervals"] = intervals;
        json["won_by"] = json!(length.won_by());
        json
    }

    fn write_text(&self, out: &mut dyn Write, language: Language) -> io::Result<()> {
        let length = self.worked.length();
        let (least, most) = length.usual_range();
        let mut rows = vec![
            vec![say!(language, "odds-mean"), self.mean(language)],
            vec![say!(language, "odds-median"), length.quantile(0.5).to_string()],
            vec![say!(language, "odds-usual"), say!(language, "odds-usual-calls", least, most)],
        ];
        for (_, label, estimate, is_share) in self.estimates().into_iter().skip(1) {
            rows.push(vec![language.say(&label), with_margin(estimate, is_share, language)]);
        }
        writeln!(out, "{}\n", language.say(&self.title()))?;
        if let Worked::OfItems(odds) = &self.worked {
            writeln!(
                out,
                "{}\n",
                language.say(&super::outlook::sentence(self.room.pattern, self.room.cards, odds))
            )?;
            rows.push(vec![say!(language, "odds-winners"), decimal(odds.mean_winners, 2)]);
            rows.push(vec![say!(language, "odds-tied"), percent(odds.tied)]);
        }
        writeln!(out, "{}", list("<<", rows))?;
        if let Worked::Simulated(simulated) = &self.worked {
            let key = if simulated.kinds.is_some() {
                say!(language, "odds-key-with-kinds")
            } else {
                say!(language, "odds-key")
            };
            writeln!(out, "\n{key}")?;
        }
        let tallest = self.likely_calls().map(|call| length.won_on(call)).fold(0.0, f64::max);
        let row = |call: usize| {
            vec![
                call.to_string(),
                percent(length.won_on(call)),
                percent(length.won_by()[call]),
                bar(length.won_on(call) / tallest),
            ]
        };
        let header = [
            say!(language, "head-call"),
            say!(language, "head-won-on"),
            say!(language, "head-won-by"),
            String::new(),
        ];
        writeln!(out, "\n{}", table(">>><", &header, self.likely_calls().map(row)))
    }
}

/// A figure with as many decimals as show two digits of its margin.
fn with_margin(Estimate { value, margin }: Estimate, is_share: bool, language: Language) -> String {
    let (scale, unit) = if is_share { (100.0, "%") } else { (1.0, "") };
    match margin.map(|margin| margin * scale) {
        None => say!(language, "odds-no-interval", figure = decimal(value * scale, 2) + unit),
        Some(0.0) => format!("{}{unit}", decimal(value * scale, 0)),
        Some(margin) => {
            let decimals = (1.0 - margin.log10().floor()).clamp(0.0, 8.0) as usize;
            format!("{}{unit} ± {}{unit}", decimal(value * scale, decimals), decimal(margin, decimals))
        }
    }
}
