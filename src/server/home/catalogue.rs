//! The games, as the pages need to know them.

use axum::Json;
use serde_json::{Value, json};

use super::balls::colour;
use super::state::Asked;
use crate::Language;
use crate::bingo::{Pattern, Variant};
use crate::lottery::{Lottery, Pool};
use crate::report::games::{AnyGame, outline};
use crate::report::patterns::title;
use crate::server::problem::Problem;
use crate::text::capitalised;
use crate::wording::figures;

pub(super) async fn games(asked: Asked<Value>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, _, language| {
            let mut built_in =
                Vec::from_iter(Lottery::built_in_ids().filter_map(|id| Some((id, Lottery::built_in(id)?))));
            built_in.sort_by_key(|(_, own)| language == Language::Chinese && own.currency() != "CNY");
            let built_in = built_in.iter().map(|(id, own)| lottery(id, own, language));
            let own = home.own_lotteries();
            let readable =
                own.iter().filter_map(|(key, own)| Some(lottery(key, own.as_ref().ok()?, language)));
            let faults = own.iter().filter_map(|(_, own)| Some(language.say(own.as_ref().err()?)));
            Ok(Json(json!({
                "lotteries": Value::from_iter(built_in.chain(readable)),
                "kinds": Value::from_iter(Variant::ALL.iter().map(|&variant| bingo(variant, language))),
                "faults": Value::from_iter(faults),
                "folder": home.folder.display().to_string(),
                "version": env!("CARGO_PKG_VERSION"),
            })))
        })
        .await
}

fn lottery(key: &str, lottery: &Lottery, language: Language) -> Value {
    let rules = lottery.current_rules();
    let pool = |(index, pool): (usize, &Pool)| {
        json!({
            "name": capitalised(&language.name(pool.name())), "colour": colour(pool, index),
            "pick": pool.pick(),
            "lowest": pool.lowest, "highest": pool.highest, "bonus": pool.has_bonus(),
        })
    };
    let options = rules.options().iter().map(|option| {
        let name = language.name(option.name());
        json!({ "name": name, "mark": option.mark, "multipliers": option.multipliers })
    });
    let drawings = rules
        .drawings
        .iter()
        .map(|drawing| json!({ "name": language.name(&drawing.name), "mark": drawing.name }));
    json!({
        "key": key, "name": language.name(lottery.name()), "currency": lottery.currency(),
        "price": figures::money(rules.price(), lottery.currency()),
        "example": crate::lottery::notation::example(rules),
        "address": lottery.results_address,
        "pools": Value::from_iter(rules.pools().iter().enumerate().map(pool)),
        "options": Value::from_iter(options),
        "drawings": Value::from_iter(drawings),
        "multipliers": Value::from_iter(rules.line_multipliers.iter().map(|pair| pair.0)),
    })
}

fn bingo(variant: Variant, language: Language) -> Value {
    let [key, name, about] = outline(&AnyGame::Bingo(variant), language);
    let patterns = Pattern::built_in_names(variant).filter_map(|name| Pattern::built_in(variant, name));
    let patterns =
        patterns.map(|pattern| json!({ "key": pattern.name(), "name": title(&pattern, language) }));
    json!({ "key": key, "name": name, "about": about, "patterns": Value::from_iter(patterns) })
}
