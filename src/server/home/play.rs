//! The three original games, by the same rules code as the console's.

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};

use super::balls;
use super::state::Asked;
use crate::bingo::{Calls, Deck, Direction, Pattern, Variant};
use crate::lottery::{Bet, Draw, InstantGame, Line, Lottery, Payouts, Prize};
use crate::message::Arg;
use crate::report::balls::{layout_json, rows_json};
use crate::server::problem::Problem;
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

pub(super) async fn quick_pick(asked: Asked<Round>) -> Result<Json<Line>, Problem> {
    asked
        .answer(|home, round, _| {
            Ok(Json(Line::quick_pick(home.lottery(&round.game)?.current_rules(), &mut home.chance())))
        })
        .await
}

pub(super) async fn lottery(asked: Asked<Round>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, round, language| {
            let lottery = home.lottery(&round.game)?;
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
                    (tier, _) => say!(language, "play-floating", tier),
                }
            });
            let mut reply = json!({
                "drawn": balls::of_draw(rules, &draw, false), "numbers": draw.line(),
                "line": balls::of_bet(rules, &bet, Some(&draw)),
                "is_win": result.is_some(), "result": result.unwrap_or_else(|| say!(language, "no-prize")),
            });
            if round.rounds > 0 {
                let (left, owed) = on_the_machine(&lottery, &round, (line, &draw))?;
                (reply["rounds_left"], reply["owed"]) =
                    (left.into(), figures::money(owed, lottery.currency()).into());
            }
            Ok(Json(reply))
        })
        .await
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

/// The cards, the balls up to the first win, and each winner's line.
pub(super) async fn bingo(asked: Asked<Players>) -> Result<Json<Value>, Problem> {
    asked
        .answer(|home, Players { cards }, language| {
            let (variant, chance) = (Variant::Bingo, &mut home.chance());
            let cards = Vec::from_iter(
                Deck::random(variant, chance).cards(1..=cards.clamp(1, 2).into()).map(|(_, card)| card),
            );
            let (pattern, mut calls) = (
                Pattern::built_in(variant, "line").expect("it is built in"),
                Calls::shuffled(variant, chance),
            );
            let last = cards.iter().filter_map(|card| pattern.win(card, &calls)).map(|win| win.call()).min();
            calls.truncate(last.map_or(usize::MAX, usize::from));
            let card = |card| {
                let win = pattern.win(card, &calls).map(|win| {
                    let kind = kind(win.shape().direction(variant), language);
                    json!({ "squares": Vec::from_iter(win.shape().squares()), "kind": kind })
                });
                json!({ "rows": rows_json(card, None), "win": win })
            };
            let cards = Value::from_iter(cards.iter().map(card));
            Ok(Json(json!({ "layout": layout_json(variant), "calls": calls.balls(), "cards": cards })))
        })
        .await
}

fn kind(direction: Option<Direction>, language: Language) -> String {
    match direction {
        Some(Direction::Horizontal) => say!(language, "home-horizontal"),
        Some(Direction::Vertical) => say!(language, "home-vertical"),
        _ => say!(language, "home-diagonal"),
    }
}
