//! One lottery's rules, for people and for programs.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::prize;
use super::table::table;
use crate::lottery::{LineOption, Lottery, Pool, Tier, WEEKDAYS};
use crate::message::Arg;
use crate::text::harmless;
use crate::{Language, Message};

pub(super) fn write(out: &mut dyn Write, lottery: &Lottery, language: Language) -> io::Result<()> {
    let rules = lottery.current_rules();
    let row = |tier: &Tier| {
        vec![tier.id().into(), tier.to_string(), prize::of_tier(rules, tier, lottery.currency(), language)]
    };
    let header = [say!(language, "head-tier"), say!(language, "head-match"), say!(language, "head-prize")];
    writeln!(out, "\n{}\n", table("<<<", &header, rules.all_tiers().map(row)))?;
    sentences(lottery).iter().try_for_each(|sentence| writeln!(out, "{}", harmless(&language.say(sentence))))
}

fn sentences(lottery: &Lottery) -> Vec<Message> {
    let (rules, money) = (lottery.current_rules(), |amount| Arg::money(amount, lottery.currency()));
    let mut all = vec![message!("games-outcomes", count = Arg::count(rules.outcomes()))];
    for LineOption { name, mark, price, multipliers, .. } in rules.options() {
        let (name, price) = (Arg::name(name), money(*price));
        all.push(match multipliers[..] {
            [] => message!("games-option", name, mark, price),
            _ => message!("games-multiplying-option", name, mark, price, by = Arg::list(multipliers)),
        });
    }
    for drawing in rules.drawings.iter().skip(1) {
        let name = Arg::name(&drawing.name);
        all.push(match drawing.option.and_then(|slot| rules.option(slot)) {
            Some(option) => message!("games-drawing-of-option", name, mark = option.mark),
            None => message!("games-drawing", name),
        });
    }
    let by = Arg::list(rules.line_multipliers.iter().map(|pair| pair.0));
    let days = Arg::list(rules.draw_days.iter().map(|day| message!("weekday", day)));
    let others = [
        (!rules.line_multipliers.is_empty()).then(|| message!("games-line-multipliers", by)),
        rules.raised_from_pool.map(|pool| message!("games-raised", pool = money(pool))),
        rules.has_minimum_prizes.then(|| message!("games-minimum")),
        rules
            .raffle
            .as_ref()
            .map(|raffle| message!("games-raffle", raffle = raffle.name, example = raffle.example())),
        (!rules.draw_days.is_empty()).then(|| message!("games-draw-days", days)),
        lottery.results_address.as_ref().map(|address| message!("games-results-address", address)),
        lottery.first_known_draw().map(|start| message!("games-known-from", start)),
        (lottery.versions.len() > 1).then(|| message!("games-versions")),
    ];
    all.into_iter().chain(others.into_iter().flatten()).chain(lottery.standing_notices()).collect()
}

pub(super) fn as_json(lottery: &Lottery) -> Value {
    let rules = lottery.current_rules();
    let pool = |pool: &Pool| {
        json!({
            "name": pool.name(), "lowest": pool.lowest, "highest": pool.highest,
            "pick": pool.pick(), "bonus": pool.has_bonus(),
        })
    };
    let tier = |tier: &Tier| {
        json!({
            "tier": tier.id(), "match": tier.to_string(), "prize": tier.fixed_prize(),
            "special": tier.is_special(), "raised": tier.raised, "item": tier.item(),
        })
    };
    let option =
        |option: &LineOption| json!({ "name": option.name, "mark": option.mark, "price": option.price });
    let drawings = rules.drawings.iter().enumerate().map(|(index, drawing)| {
        let mark = drawing.option.and_then(|slot| rules.option(slot)).map(|option| &option.mark);
        let tiers = Vec::from_iter(rules.of_drawing(index).tiers().iter().map(tier));
        json!({ "name": drawing.name, "option": mark, "tiers": tiers })
    });
    json!({
        "game": lottery.id(), "name": lottery.name(), "kind": "lottery", "currency": lottery.currency(),
        "price": rules.price(), "results_address": lottery.results_address,
        "pools": Vec::from_iter(rules.pools().iter().map(pool)),
        "tiers": Vec::from_iter(rules.tiers().iter().map(tier)),
        "draw_days": Vec::from_iter(rules.draw_days.iter().map(|&day| WEEKDAYS[usize::from(day)])),
        "options": Vec::from_iter(rules.options().iter().map(option)),
        "drawings": Vec::from_iter(drawings),
    })
}
