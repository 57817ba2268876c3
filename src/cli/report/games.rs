//! The list of games, and each game's rules.

use std::io::Write;

use serde_json::{Value, json};

use super::sheet::{self, write_csv};
use super::table::table;
use super::{AsText, figures, write_json};
use crate::bingo::Variant;
use crate::cli::failure::Outcome;
use crate::cli::import::game::Game;
use crate::cli::output::Format;
use crate::cli::terminal::harmless;
use crate::lottery::{Lottery, Pool, Rules, Tier, WEEKDAYS};

/// A game's id, its name and a line about it.
fn outline(game: &Game) -> [String; 3] {
    match game {
        Game::Lottery(lottery) => {
            let rules = lottery.current_rules();
            let pools = rules.pools().iter().map(describe_pool).collect::<Vec<_>>().join(" and ");
            let price = figures::money(rules.price(), lottery.currency());
            [lottery.id().into(), lottery.name().into(), format!("{pools}; {price} a line")]
        }
        Game::Bingo(variant) => {
            let (name, about) = match variant {
                Variant::Bingo => ("Bingo", "75 balls, a 5×5 card, no free space"),
                Variant::Bingo75 => ("75-ball bingo", "75 balls, a 5×5 card with a free centre"),
                Variant::Bingo90 => ("90-ball bingo", "90 balls, a 3×9 ticket with five numbers in each row"),
            };
            [variant.name(), name, about].map(str::to_owned)
        }
    }
}

fn describe_pool(pool: &Pool) -> String {
    let bonus = if pool.has_bonus() { ", with a bonus ball" } else { "" };
    format!("{} of {}-{} ({}{bonus})", pool.pick(), pool.lowest, pool.highest, pool.name())
}

pub(crate) fn write_list(out: &mut dyn Write, format: Format, games: &[Game]) -> Outcome {
    let rows = games.iter().map(outline);
    match format {
        Format::Text => {
            Ok(writeln!(out, "{}", table("<<<", &["Game", "Name", "Rules"], rows.map(Vec::from)))?)
        }
        Format::Json => write_json(out, &json!({ "games": games.iter().map(as_json).collect::<Vec<_>>() })),
        Format::Csv => write_csv(out, &["game", "name", "rules"], rows.map(|row| row.map(sheet::text))),
    }
}

pub(crate) fn write_one(out: &mut dyn Write, format: Format, game: &Game) -> Outcome {
    match (format, game) {
        (Format::Json, _) => write_json(out, &as_json(game)),
        (Format::Csv, Game::Bingo(_)) => write_list(out, format, std::slice::from_ref(game)),
        (Format::Csv, Game::Lottery(lottery)) => {
            let row =
                |tier: &Tier| [sheet::text(tier.id()), sheet::text(tier), sheet::maybe(tier.fixed_prize())];
            write_csv(out, &["tier", "match", "prize"], lottery.current_rules().tiers().iter().map(row))
        }
        (Format::Text, _) => {
            let [id, name, about] = outline(game).map(|text| harmless(&text));
            writeln!(out, "{name} ({id})\n{about}")?;
            match game {
                Game::Lottery(lottery) => write_lottery(out, lottery),
                Game::Bingo(variant) => write_bingo(out, *variant),
            }
        }
    }
}

fn write_bingo(out: &mut dyn Write, variant: Variant) -> Outcome {
    let ranges = (0..variant.columns()).map(|column| variant.column_balls(column));
    let ranges: Vec<String> = ranges.map(|balls| format!("{}-{}", balls.start(), balls.end())).collect();
    Ok(writeln!(
        out,
        "Columns hold {}.\n`drawhall patterns {variant}` shows what can win.",
        ranges.join(", ")
    )?)
}

fn write_lottery(out: &mut dyn Write, lottery: &Lottery) -> Outcome {
    let (rules, money) = (lottery.current_rules(), |amount| figures::money(amount, lottery.currency()));
    let prize = |tier: &Tier| match tier.fixed_prize() {
        None => "floating".to_owned(),
        Some(prize) if tier.is_special() => format!("{}, in a special period only", money(prize)),
        Some(prize) => {
            money(prize)
                + &tier
                    .add_on_prize
                    .map_or(String::new(), |flat| format!(" ({} with the add-on)", money(flat)))
        }
    };
    let rows = rules.tiers().iter().map(|tier| vec![tier.id().into(), tier.to_string(), prize(tier)]);
    writeln!(out, "\n{}\n", table("<<<", &["Tier", "Match", "Prize"], rows))?;

    let list = |items: &mut dyn Iterator<Item = u32>| {
        items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
    };
    writeln!(
        out,
        "There are {} different lines. A line wins its best tier only.",
        figures::grouped(rules.outcomes())
    )?;
    if let Some(add_on) = &rules.add_on {
        let (name, by) = (harmless(&add_on.name), list(&mut add_on.multipliers.iter().copied()));
        writeln!(
            out,
            "{name} costs {} more a line, and multiplies fixed prizes by one of {by}.",
            money(add_on.price)
        )?;
    }
    if !rules.line_multipliers.is_empty() {
        let by = list(&mut rules.line_multipliers.iter().map(|pair| pair.0));
        writeln!(out, "Each line is printed with a multiplier for fixed prizes, one of {by}.")?;
    }
    if !rules.draw_days.is_empty() {
        writeln!(out, "Draws are on {}.", draw_days(rules).join(", "))?;
    }
    if let Some(start) = first_known_draw(lottery) {
        writeln!(out, "Its rules are known from {start}; earlier draws aren't checked.")?;
    }
    Ok(())
}

fn draw_days(rules: &Rules) -> Vec<&'static str> {
    rules.draw_days.iter().map(|&day| WEEKDAYS[usize::from(day)]).collect()
}

pub(crate) fn first_known_draw(lottery: &Lottery) -> Option<String> {
    let first = &lottery.versions[0];
    first.from_issue.map(|issue| issue.to_string()).or(first.from_date.map(|date| date.to_string()))
}

fn as_json(game: &Game) -> Value {
    let [id, name, _] = outline(game);
    let lottery = match game {
        Game::Lottery(lottery) => lottery,
        Game::Bingo(variant) => {
            return json!({
                "game": id, "name": name, "kind": "bingo", "balls": variant.balls(),
                "rows": variant.rows(), "columns": variant.columns(), "free_centre": variant.free_square().is_some(),
            });
        }
    };
    let rules = lottery.current_rules();
    let pool = |pool: &Pool| json!({ "name": pool.name(), "lowest": pool.lowest, "highest": pool.highest, "pick": pool.pick(), "bonus": pool.has_bonus() });
    let tier = |tier: &Tier| json!({ "tier": tier.id(), "match": tier.to_string(), "prize": tier.fixed_prize().map(AsText), "special": tier.is_special() });
    json!({
        "game": id, "name": name, "kind": "lottery", "currency": lottery.currency(), "price": AsText(rules.price()),
        "pools": rules.pools().iter().map(pool).collect::<Vec<_>>(),
        "tiers": rules.tiers().iter().map(tier).collect::<Vec<_>>(),
        "draw_days": draw_days(rules),
    })
}
