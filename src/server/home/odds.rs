//! The page that shows a game's odds as a chart.

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};

use super::questions::plainly;
use super::state::{Asked, Home};
use crate::bingo::{Pattern, Variant};
use crate::lottery::{Lottery, Payouts, TierOdds, Wager};
use crate::message::Arg;
use crate::report::odds::bingo::{BingoReport, Worked};
use crate::report::odds::lottery::one_in_text;
use crate::report::odds::{chart, remarks};
use crate::report::prize::with_item;
use crate::server::problem::Problem;
use crate::simulate::{MOST_CARDS, Room, Simulation};
use crate::text::{excerpt, plain, whole_number};
use crate::{Language, Money};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Request {
    game: String,
    /// The marks of a line's options.
    options: Vec<String>,
    pattern: String,
    cards: String,
}

pub(super) async fn chart(asked: Asked<Request>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, request, language| match Variant::from_name(&request.game) {
            Some(variant) => of_bingo(home, variant, &request, language).map(Json),
            None => of_lottery(&home.lottery(&request.game)?, &request, language).map(Json),
        })
        .await
}

fn of_lottery(lottery: &Lottery, request: &Request, language: Language) -> Result<Value, Problem> {
    let bought =
        lottery.current_rules().options().iter().filter(|option| request.options.contains(&option.mark));
    let wager =
        Wager::with_options(lottery, None, bought.map(|option| option.slot).collect(), Payouts::default())?;
    let row = |odds: &TierOdds<'_>| {
        let (tier, currency) = (odds.tier(), lottery.currency());
        json!([
            language.tier(tier.id()),
            tier.to_string(),
            with_item(wager.prize(tier), tier.item(), currency, language),
            one_in_text(odds.chance(), language)
        ])
    };
    let money =
        |share: f64| Arg::money(Money::from_cents((share * 100.0).round() as i128), lottery.currency());
    let returned = wager
        .returns()
        .0
        .filter(|&share| share > 0.0)
        .map(|share| message!("home-return", amount = money(share), unit = money(1.0)));
    let notes = returned.into_iter().chain(remarks(&wager)).map(|note| plainly(&note, language));
    let (odds, cost) =
        (one_in_text(wager.odds.any_prize(), language), Arg::money(wager.cost(), lottery.currency()));
    let head =
        [message!("head-tier"), message!("head-match"), message!("head-prize"), message!("head-one-in")];
    Ok(json!({
        "headline": say!(language, "home-any-prize", odds, cost),
        "chart": chart::lottery_odds(&wager, language)?,
        "head": head.map(|head| language.say(&head)),
        "rows": Value::from_iter(wager.odds.tiers().iter().map(row)),
        "notes": Value::from_iter(notes.filter(|note| !note.is_empty())),
    }))
}

fn of_bingo(home: &Home, variant: Variant, request: &Request, language: Language) -> Result<Value, Problem> {
    let pattern = Pattern::built_in(variant, &request.pattern)
        .ok_or_else(|| message!("no-such-pattern", variant, name = excerpt(&request.pattern)))?;
    let cards = whole_number(&plain(&request.cards).replace([',', ' '], ""))
        .filter(|&cards| (1..=MOST_CARDS).contains(&cards.into()));
    let cards = cards.ok_or_else(|| message!("home-bad-card-count", most = Arg::count(MOST_CARDS)))?;
    let (room, seed) = (Room::new(&pattern, cards), home.chance().below(u32::MAX).to_le_bytes());
    let worked = Worked::out(room, 1, |room, games| Simulation::new(&seed).in_room(room, games))?;
    let ((least, most), median) = (worked.length().usual_range(), worked.length().quantile(0.5));
    let chart = chart::bingo(&BingoReport { room: &room, worked }, language)?;
    let headline = say!(language, "home-game-length", least, most, median);
    Ok(json!({ "headline": headline, "chart": chart, "head": [], "rows": [], "notes": [] }))
}
