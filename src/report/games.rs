//! The list of games, and each game's rules.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::balls::LayoutView;
use super::sheet::{self, write_csv};
use super::table::table;
use super::{rules, write_json};
use crate::bingo::Variant;
use crate::lottery::{Lottery, Pool, Tier};
use crate::message::Arg;
use crate::report::{Format, Style};
use crate::text::harmless;
use crate::{Language, Message};

#[allow(clippy::large_enum_variant, reason = "there are only ever a few")]
pub(crate) enum AnyGame {
    Lottery(Lottery),
    Bingo(Variant),
}

/// A game's id, its name and a line about it.
pub(crate) fn outline(game: &AnyGame, language: Language) -> [String; 3] {
    match game {
        AnyGame::Lottery(lottery) => {
            let rules = lottery.current_rules();
            let pools = rules
                .pools()
                .iter()
                .map(describe_pool)
                .reduce(|first, second| message!("games-pools", first, second));
            let price = Arg::money(rules.price(), lottery.currency());
            let about = say!(language, "games-lottery", pools = pools.expect("a game has a pool"), price);
            [lottery.id().into(), listed_name(lottery, language), about]
        }
        AnyGame::Bingo(variant) => {
            let (layout, balls, rows, columns) =
                (variant.layout(), variant.balls(), variant.rows(), variant.columns());
            let by_balls = message!("games-bingo-name", balls);
            let (name, about) = match (layout.has_blanks(), layout.free_square) {
                (true, _) => (
                    by_balls,
                    message!("games-ticket", balls, rows, columns, numbers = layout.numbers_in_row()),
                ),
                (false, Some(_)) => (by_balls, message!("games-free-centre", balls, rows, columns)),
                (false, None) if layout.never_repeats => {
                    (by_balls, message!("games-no-free-space", balls, rows, columns))
                }
                (false, None) => {
                    (message!("games-plain-bingo"), message!("games-no-free-space", balls, rows, columns))
                }
            };
            [variant.name().into(), language.say(&name), language.say(&about)]
        }
    }
}

/// Its name in a list of games, where another country's may stand beside it.
pub(crate) fn listed_name(lottery: &Lottery, language: Language) -> String {
    match &lottery.sold_in {
        Some(place) => {
            say!(language, "games-sold-in", game = Arg::name(lottery.name()), place = Arg::name(place))
        }
        None => language.name(lottery.name()),
    }
}

fn describe_pool(pool: &Pool) -> Message {
    let (pick, lowest, highest, name) = (pool.pick(), pool.lowest, pool.highest, Arg::name(pool.name()));
    if pool.has_bonus() {
        message!("games-pool-with-bonus", pick, lowest, highest, name)
    } else {
        message!("games-pool", pick, lowest, highest, name)
    }
}

pub(crate) fn write_list(out: &mut dyn Write, style: Style, games: &[AnyGame]) -> io::Result<()> {
    let language = style.language;
    let rows = |language| games.iter().map(move |game| outline(game, language));
    match style.format {
        Format::Text => {
            let header =
                [say!(language, "head-game"), say!(language, "head-name"), say!(language, "head-rules")];
            writeln!(out, "{}", table("<<<", &header, rows(language).map(Vec::from)))
        }
        Format::Json => write_json(out, &json!({ "games": games.iter().map(as_json).collect::<Vec<_>>() })),
        Format::Csv => write_csv(
            out,
            &["game", "name", "rules"],
            rows(Language::English).map(|row| row.map(sheet::text)),
        ),
    }
}

pub(crate) fn write_one(out: &mut dyn Write, style: Style, game: &AnyGame) -> io::Result<()> {
    match (style.format, game) {
        (Format::Json, _) => write_json(out, &as_json(game)),
        (Format::Csv, AnyGame::Bingo(_)) => write_list(out, style, std::slice::from_ref(game)),
        (Format::Csv, AnyGame::Lottery(lottery)) => {
            let row =
                |tier: &Tier| [sheet::text(tier.id()), sheet::text(tier), sheet::maybe(tier.fixed_prize())];
            write_csv(out, &["tier", "match", "prize"], lottery.current_rules().tiers().iter().map(row))
        }
        (Format::Text, _) => {
            let [id, name, about] = outline(game, style.language).map(|text| harmless(&text));
            writeln!(out, "{name} ({id})\n{about}")?;
            match game {
                AnyGame::Lottery(lottery) => rules::write(out, lottery, style.language),
                AnyGame::Bingo(variant) => write_bingo(out, *variant, style.language),
            }
        }
    }
}

fn write_bingo(out: &mut dyn Write, variant: Variant, language: Language) -> io::Result<()> {
    let ranges = (0..variant.columns()).map(|column| variant.column_balls(column));
    let ranges: Vec<String> = ranges.map(|balls| format!("{}-{}", balls.start(), balls.end())).collect();
    writeln!(out, "{}", say!(language, "games-columns", ranges = Arg::list(ranges)))?;
    writeln!(out, "{}", say!(language, "games-see-patterns", variant))
}

fn as_json(game: &AnyGame) -> Value {
    let [id, name, _] = outline(game, Language::English);
    match game {
        AnyGame::Lottery(lottery) => rules::as_json(lottery),
        AnyGame::Bingo(variant) => {
            json!({
                "game": id, "name": name, "kind": "bingo", "balls": variant.balls(),
                "rows": variant.rows(), "columns": variant.columns(),
                "free_centre": variant.free_square().is_some(),
                "layout": LayoutView::of(*variant), })
        }
    }
}
