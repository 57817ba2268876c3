//! The three original games, by the same rules code as the console's.

use serde::{Deserialize, Serialize};

use super::state::Home;
use crate::app::problem::Problem;
use crate::app::request::Asked;
use crate::bingo::{Calls, Deck, Direction, Pattern, Variant};
use crate::lottery::{Bet, Draw, InstantGame, Line, Lottery, Payouts, Prize};
use crate::message::Arg;
use crate::report::balls::{LayoutView, Rows};
use crate::report::lottery_balls::{self, ColouredBalls};
use crate::wording::figures;
use crate::{Language, Message, Money};

type Numbers = Vec<Vec<u32>>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Round {
    game: String,
    numbers: Numbers,
    /// On the instant machine: the rounds paid for, and each one so far as its line and its draw.
    rounds: u32,
    played: Vec<(Numbers, Numbers)>,
}

/// No rule file of the user's takes the place of a game that is played here.
fn original(home: &Home, key: &str) -> Result<Lottery, Message> {
    Lottery::built_in(key).map_or_else(|| home.lottery(key), Ok)
}

pub(super) fn quick_pick(home: &Home, asked: Asked<Round>) -> Result<Line, Problem> {
    Ok(Line::quick_pick(original(home, &asked.body.game)?.current_rules(), &mut home.chance()))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlayedRound {
    drawn: Vec<ColouredBalls>,
    numbers: Line,
    line: Vec<ColouredBalls>,
    is_win: bool,
    result: String,
    /// These two are the instant machine's.
    rounds_left: Option<u32>,
    owed: Option<String>,
}

pub(super) fn lottery(
    home: &Home,
    Asked { body: round, language, .. }: Asked<Round>,
) -> Result<PlayedRound, Problem> {
    let lottery = original(home, &round.game)?;
    let rules = lottery.current_rules();
    let line = Line::new(rules, &round.numbers).map_err(Message::from)?;
    let (bet, draw) = (Bet::from(&line), Draw::random(rules, &mut home.chance()));
    // A round here is in no special period.
    let mut payouts = Payouts::default();
    payouts.set_special_period(false);
    let result = rules.wins(&bet, &draw, &payouts).first().map(|win| {
        match (Arg::tier(win.tier().id()), win.prize()) {
            (_, Prize::Known(amount)) if round.rounds > 0 => {
                say!(language, "home-round-won", amount = Arg::money(amount, lottery.currency()))
            }
            (tier, Prize::Known(amount)) => {
                say!(language, "play-fixed", tier, amount = Arg::money(amount, lottery.currency()))
            }
            (tier, _) => say!(language, "home-round-varies", tier),
        }
    });
    let machine = (round.rounds > 0).then(|| on_the_machine(&lottery, &round, (line, &draw))).transpose()?;
    Ok(PlayedRound {
        drawn: lottery_balls::of_draw(rules, &draw, true),
        numbers: draw.line().clone(),
        line: lottery_balls::of_bet(rules, &bet, Some(&draw)),
        is_win: result.is_some(),
        result: result.unwrap_or_else(|| say!(language, "no-prize")),
        rounds_left: machine.map(|(left, _)| left),
        owed: machine.map(|(_, owed)| figures::money(owed, lottery.currency())),
    })
}

/// The rounds left and what is owed, after the earlier rounds and this one.
fn on_the_machine(
    lottery: &Lottery,
    round: &Round,
    (line, draw): (Line, &Draw),
) -> Result<(u32, Money), Message> {
    let rules = lottery.current_rules();
    let mut game = InstantGame::new(rules, round.rounds);
    for (numbers, drawn) in &round.played {
        game.choose(Line::new(rules, numbers)?);
        game.play_round(&Draw::new(rules, drawn)?)?;
    }
    game.choose(line);
    game.play_round(draw)?;
    Ok((game.rounds_left(), game.owed()))
}

#[derive(Deserialize)]
pub(super) struct Players {
    cards: u8,
}

/// The cards, the balls up to the first win, and each winner's lines.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BingoDeal {
    layout: LayoutView,
    calls: Vec<u8>,
    cards: Vec<DealtCard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DealtCard {
    rows: Rows,
    /// The last ball may complete more than one.
    wins: Vec<WinningLine>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WinningLine {
    squares: Vec<usize>,
    kind: String,
}

pub(super) fn bingo(
    home: &Home,
    Asked { body: Players { cards }, language, .. }: Asked<Players>,
) -> Result<BingoDeal, Problem> {
    let (variant, chance) = (Variant::Bingo, &mut home.chance());
    let cards = Vec::from_iter(
        Deck::random(variant, chance).cards(1..=cards.clamp(1, 2).into()).map(|(_, card)| card),
    );
    let (pattern, mut calls) =
        (Pattern::built_in(variant, "line").expect("it is built in"), Calls::shuffled(variant, chance));
    let last = cards.iter().filter_map(|card| pattern.win(card, &calls)).map(|win| win.call()).min();
    calls.truncate(last.map_or(usize::MAX, usize::from));
    let card = |card| {
        let wins = pattern.all_completed_by_last(card, &calls).into_iter().map(|shape| WinningLine {
            squares: shape.squares().collect(),
            kind: kind(shape.direction(variant), language),
        });
        DealtCard { rows: Rows::of(card, None), wins: wins.collect() }
    };
    let cards = cards.iter().map(card).collect();
    Ok(BingoDeal { layout: LayoutView::of(variant), calls: calls.balls().to_vec(), cards })
}

fn kind(direction: Option<Direction>, language: Language) -> String {
    match direction {
        Some(Direction::Horizontal) => say!(language, "home-horizontal"),
        Some(Direction::Vertical) => say!(language, "home-vertical"),
        _ => say!(language, "home-diagonal"),
    }
}
