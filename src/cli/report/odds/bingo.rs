//! How long a game of bingo lasts, worked out or simulated.

use std::io::Write;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{bar, decimal, percent};
use crate::bingo::GameLength;
use crate::cli::failure::Outcome;
use crate::cli::output::Format;
use crate::cli::report::figures::counted;
use crate::cli::report::sheet::{self, write_csv};
use crate::cli::report::table::{list, table};
use crate::cli::report::{AsText, write_json};
use crate::cli::terminal::harmless;
use crate::simulate::Estimate;
use crate::simulate::bingo::{Room, Simulated};

const KINDS: [(&str, &str); 3] = [
    ("row_share", "Won by a row"),
    ("column_share", "Won by a column"),
    ("diagonal_share", "Won by a diagonal"),
];

pub(crate) enum Findings {
    Exact(GameLength),
    Simulated(Simulated),
}

impl Findings {
    pub(crate) fn length(&self) -> &GameLength {
        match self {
            Self::Exact(length) | Self::Simulated(Simulated { length, .. }) => length,
        }
    }
}

pub(crate) struct BingoReport<'a> {
    pub(crate) room: &'a Room<'a>,
    pub(crate) findings: Findings,
}

impl BingoReport<'_> {
    pub(super) fn title(&self) -> String {
        let Room { pattern, cards, deck } = self.room;
        let deck =
            deck.map_or_else(String::new, |(deck, first)| format!(" of deck {deck}, from serial {first}"));
        format!(
            "{}, {}, {}{deck}",
            pattern.variant(),
            harmless(pattern.name()),
            counted((*cards).into(), "card")
        )
    }

    pub(super) fn method(&self) -> String {
        match &self.findings {
            Findings::Exact(_) => "exact".into(),
            Findings::Simulated(simulated) => format!("simulated over {}", counted(simulated.games, "game")),
        }
    }

    pub(super) fn mean(&self) -> String {
        match &self.findings {
            Findings::Exact(length) => decimal(length.mean(), 4),
            Findings::Simulated(simulated) => with_margin(simulated.calls, 1.0, ""),
        }
    }

    /// The calls on which all but a sliver of games end.
    pub(super) fn likely_calls(&self) -> RangeInclusive<usize> {
        self.findings.length().quantile(0.0001)..=self.findings.length().quantile(0.9999)
    }

    /// Each simulated figure's JSON key and label, and whether it is a share.
    fn estimates(&self) -> Vec<(&'static str, &'static str, Estimate, bool)> {
        let Findings::Simulated(simulated) = &self.findings else { return Vec::new() };
        let mut estimates = vec![
            ("mean_calls", "Mean calls", simulated.calls, false),
            ("mean_winners", "Winners a game", simulated.winners, false),
            ("tied_share", "Tied games", simulated.tied, true),
        ];
        estimates.extend(
            KINDS
                .into_iter()
                .zip(simulated.kinds.into_iter().flatten())
                .map(|((key, label), share)| (key, label, share, true)),
        );
        estimates
    }

    pub(crate) fn write(&self, out: &mut dyn Write, format: Format) -> Outcome {
        let length = self.findings.length();
        match format {
            Format::Text => self.write_text(out),
            Format::Json => write_json(out, &self.as_json()),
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
        let (room, length) = (self.room, self.findings.length());
        let mut json = json!({
            "game": room.pattern.variant().name(), "pattern": room.pattern.name(), "cards": room.cards,
            "deck": room.deck.map(|(deck, _)| AsText(deck)), "exact": matches!(self.findings, Findings::Exact(_)),
            "mean_calls": length.mean(), "median_calls": length.quantile(0.5), "range_90": length.usual_range(),
        });
        if let Findings::Simulated(simulated) = &self.findings {
            json["games"] = json!(simulated.games);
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

    fn write_text(&self, out: &mut dyn Write) -> Outcome {
        let length = self.findings.length();
        let (least, most) = length.usual_range();
        let mut rows = vec![
            vec!["Mean calls".into(), self.mean()],
            vec!["Median".into(), length.quantile(0.5).to_string()],
            vec!["90% of games".into(), format!("{least} to {most} calls")],
        ];
        for (_, label, estimate, is_share) in self.estimates().into_iter().skip(1) {
            rows.push(vec![
                label.into(),
                if is_share { with_margin(estimate, 100.0, "%") } else { with_margin(estimate, 1.0, "") },
            ]);
        }
        writeln!(out, "{}: {}\n\n{}", self.title(), self.method(), list("<<", rows))?;
        if let Findings::Simulated(simulated) = &self.findings {
            let kinds = if simulated.kinds.is_some() {
                " A winning card counts as a row, else a column, else a diagonal."
            } else {
                ""
            };
            writeln!(out, "\n± gives the 95% interval.{kinds}")?;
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
        Ok(writeln!(
            out,
            "\n{}",
            table(">>><", &["Call", "Won on it", "Won by it", ""], self.likely_calls().map(row))
        )?)
    }
}

/// A figure with as many decimals as show two digits of its margin.
fn with_margin(Estimate { value, margin }: Estimate, scale: f64, unit: &str) -> String {
    match margin.map(|margin| margin * scale) {
        None => format!("{}{unit} (too few games for an interval)", decimal(value * scale, 2)),
        Some(0.0) => format!("{}{unit}", decimal(value * scale, 0)),
        Some(margin) => {
            let decimals = (1.0 - margin.log10().floor()).clamp(0.0, 8.0) as usize;
            format!("{}{unit} ± {}{unit}", decimal(value * scale, decimals), decimal(margin, decimals))
        }
    }
}
