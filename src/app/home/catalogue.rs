//! The games, as the pages need to know them.

use serde::Serialize;

use super::state::Home;
use crate::Language;
use crate::app::problem::Problem;
use crate::app::readings::Named;
use crate::app::request::{Asked, Nothing};
use crate::bingo::{Pattern, Variant};
use crate::lottery::{Lottery, Pool};
use crate::report::games::{AnyGame, listed_name, outline};
use crate::report::lottery_balls::colour;
use crate::report::patterns::title;
use crate::text::capitalised;
use crate::wording::figures;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Games {
    lotteries: Vec<LotteryView>,
    kinds: Vec<KindView>,
    /// Of the user's own rule files.
    faults: Vec<String>,
    folder: String,
    version: &'static str,
}

pub(super) fn games(home: &Home, Asked { language, .. }: Asked<Nothing>) -> Result<Games, Problem> {
    let own = home.own_lotteries();
    let readable = || own.iter().filter_map(|(key, own)| Some((key, own.as_ref().ok()?)));
    let in_place_of = |id: &str| readable().map(|own| own.1).find(|own| own.id() == id).cloned();
    let with_id = |id| Some((id, in_place_of(id).or_else(|| Lottery::built_in(id))?));
    let mut built_in = Vec::from_iter(Lottery::built_in_ids().filter_map(with_id));
    built_in.sort_by_key(|(_, own)| language == Language::Chinese && own.currency() != "CNY");
    let built_in = built_in.iter().map(|(id, own)| lottery(id, own, language));
    let others = readable().filter(|(_, own)| Lottery::built_in_ids().all(|id| id != own.id()));
    Ok(Games {
        lotteries: built_in.chain(others.map(|(key, own)| lottery(key, own, language))).collect(),
        kinds: Variant::ALL.iter().map(|&variant| bingo(variant, language)).collect(),
        faults: own.iter().filter_map(|(_, own)| Some(language.say(own.as_ref().err()?))).collect(),
        folder: home.folder.display().to_string(),
        version: env!("CARGO_PKG_VERSION"),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LotteryView {
    key: String,
    /// What a book calls it.
    id: String,
    name: String,
    currency: String,
    price: String,
    example: String,
    sells_compound_bets: bool,
    address: Option<String>,
    pools: Vec<PoolView>,
    options: Vec<OptionView>,
    drawings: Vec<DrawingName>,
    multipliers: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PoolView {
    name: String,
    colour: &'static str,
    pick: u8,
    lowest: u8,
    highest: u8,
    bonus: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OptionView {
    name: String,
    mark: String,
    multipliers: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DrawingName {
    name: String,
    mark: String,
}

fn lottery(key: &str, lottery: &Lottery, language: Language) -> LotteryView {
    let rules = lottery.current_rules();
    let pool = |(index, pool): (usize, &Pool)| PoolView {
        name: capitalised(&language.name(pool.name())),
        colour: colour(pool, index),
        pick: pool.pick(),
        lowest: pool.lowest,
        highest: pool.highest,
        bonus: pool.has_bonus(),
    };
    let options = rules.options().iter().map(|option| OptionView {
        name: language.name(option.name()),
        mark: option.mark.clone(),
        multipliers: option.multipliers.clone(),
    });
    let drawings = rules
        .drawings
        .iter()
        .map(|own| DrawingName { name: language.name(&own.name), mark: own.name.clone() });
    LotteryView {
        key: key.into(),
        id: lottery.id().into(),
        name: listed_name(lottery, language),
        currency: lottery.currency().into(),
        price: figures::money(rules.price(), lottery.currency()),
        example: crate::lottery::notation::example(rules),
        sells_compound_bets: rules.sells_compound_bets,
        address: lottery.results_address.clone(),
        pools: rules.pools().iter().enumerate().map(pool).collect(),
        options: options.collect(),
        drawings: drawings.collect(),
        multipliers: rules.line_multipliers.iter().map(|pair| pair.0).collect(),
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct KindView {
    key: String,
    name: String,
    about: String,
    patterns: Vec<Named>,
}

fn bingo(variant: Variant, language: Language) -> KindView {
    let [key, name, about] = outline(&AnyGame::Bingo(variant), language);
    let patterns = Pattern::built_in_names(variant).filter_map(|name| Pattern::built_in(variant, name));
    let patterns = patterns.map(|own| Named { key: own.name().into(), name: title(&own, language) });
    KindView { key, name, about, patterns: patterns.collect() }
}
