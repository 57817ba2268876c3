//! The page that shows a game's odds as a chart.

use serde::{Deserialize, Serialize};

use super::state::Home;
use crate::app::problem::Problem;
use crate::app::questions::plainly;
use crate::app::request::Asked;
use crate::bingo::{Pattern, Variant};
use crate::lottery::{Lottery, Payouts, TierOdds, Wager};
use crate::message::Arg;
use crate::report::odds::bingo::{BingoReport, Worked};
use crate::report::odds::lottery::one_in_text;
use crate::report::odds::{chart, odds_remarks, prize_text};
use crate::simulate::{MOST_CARDS, Room, Simulation};
use crate::text::{excerpt, typed_number};
use crate::{Language, Money};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Request {
    game: String,
    /// The marks of a line's options.
    options: Vec<String>,
    pattern: String,
    cards: String,
    is_narrow: bool,
}

impl Request {
    fn width(&self) -> chart::Width {
        if self.is_narrow { chart::Width::Phone } else { chart::Width::Page }
    }
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OddsView {
    headline: String,
    /// In SVG.
    chart: String,
    head: Vec<String>,
    rows: Vec<[String; 4]>,
    notes: Vec<String>,
}

pub(super) fn chart(
    home: &Home,
    Asked { body: request, language, .. }: Asked<Request>,
) -> Result<OddsView, Problem> {
    match Variant::from_name(&request.game) {
        Some(variant) => of_bingo(home, variant, &request, language),
        None => of_lottery(&home.lottery(&request.game)?, &request, language),
    }
}

fn of_lottery(lottery: &Lottery, request: &Request, language: Language) -> Result<OddsView, Problem> {
    let bought =
        lottery.current_rules().options().iter().filter(|option| request.options.contains(&option.mark));
    let wager =
        Wager::with_options(lottery, None, bought.map(|option| option.slot).collect(), Payouts::default())?;
    let row = |odds: &TierOdds<'_>| {
        let tier = odds.tier();
        [
            language.tier(tier.id()),
            tier.to_string(),
            prize_text(&wager, tier, language),
            one_in_text(odds.chance(), language),
        ]
    };
    let money =
        |share: f64| Arg::money(Money::from_cents((share * 100.0).round() as i128), lottery.currency());
    let returned = wager
        .returns()
        .0
        .filter(|&share| share > 0.0)
        .map(|share| message!("home-return", amount = money(share), unit = money(1.0)));
    let notes = returned.into_iter().chain(odds_remarks(&wager)).map(|note| plainly(&note, language));
    let (odds, cost) =
        (one_in_text(wager.odds.any_prize(), language), Arg::money(wager.cost(), lottery.currency()));
    let head =
        [message!("head-tier"), message!("head-match"), message!("head-prize"), message!("head-one-in")];
    Ok(OddsView {
        headline: say!(language, "home-any-prize", odds, cost),
        chart: chart::lottery_odds(&wager, request.width(), language)?,
        head: head.map(|head| language.say(&head)).into(),
        rows: wager.odds.tiers().iter().map(row).collect(),
        notes: notes.filter(|note| !note.is_empty()).collect(),
    })
}

fn of_bingo(
    home: &Home,
    variant: Variant,
    request: &Request,
    language: Language,
) -> Result<OddsView, Problem> {
    let pattern = Pattern::built_in(variant, &request.pattern)
        .ok_or_else(|| message!("no-such-pattern", variant, name = excerpt(&request.pattern)))?;
    let cards = typed_number(&request.cards).filter(|&cards| (1..=MOST_CARDS).contains(&cards.into()));
    let cards = cards.ok_or_else(|| message!("home-bad-card-count", most = Arg::count(MOST_CARDS)))?;
    let (room, seed) = (Room::new(&pattern, cards), home.chance().below(u32::MAX).to_le_bytes());
    let worked = Worked::out(room, 1, |room, games| Simulation::new(&seed).in_room(room, games))?;
    let ((least, most), median) = (worked.length().usual_range(), worked.length().quantile(0.5));
    let chart = chart::bingo(&BingoReport { room: &room, worked }, request.width(), language)?;
    let headline = say!(language, "home-game-length", least, most, median);
    Ok(OddsView { headline, chart, ..OddsView::default() })
}
