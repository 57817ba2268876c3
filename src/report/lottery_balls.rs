//! A bet's or a draw's numbers, as the pages draw them.

use serde::Serialize;

use crate::Language;
use crate::balls::BallSet;
use crate::lottery::{Bet, Draw, Pool, Rules};

/// One pool's balls.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ColouredBalls {
    pub(super) colour: &'static str,
    pub(super) balls: Vec<MarkedBall>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum MarkedBall {
    Plain(u8),
    Marked(u8, Vec<Mark>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Mark {
    Hit,
    Bonus,
    Banker,
}

/// The colour that a pool's name or labels give its balls, or else one by its place.
pub(crate) fn colour(pool: &Pool, index: usize) -> &'static str {
    let named = [("white", "white"), ("red", "red"), ("blue", "blue"), ("gold", "gold"), ("star", "gold")];
    let named = named.into_iter().find(|(word, _)| pool.answers_to(word));
    named.map_or(["blue", "gold", "red"][index % 3], |(_, colour)| colour)
}

pub(crate) fn of_bet(rules: &Rules, bet: &Bet, draw: Option<&Draw>) -> Vec<ColouredBalls> {
    let pool = |(index, pool): (usize, &Pool)| {
        let (own, drawn) =
            (bet.selections[index], draw.map_or(BallSet::EMPTY, |draw| draw.line().sets()[index]));
        let ball = |number: u8| {
            let is_bonus = index == 0 && draw.and_then(Draw::bonus) == Some(number);
            let marks = [
                (drawn.contains(number), Mark::Hit),
                (is_bonus, Mark::Bonus),
                (own.bankers.contains(number), Mark::Banker),
            ];
            let marks = Vec::from_iter(marks.into_iter().filter_map(|(has_it, mark)| has_it.then_some(mark)));
            if marks.is_empty() { MarkedBall::Plain(number) } else { MarkedBall::Marked(number, marks) }
        };
        let balls = Vec::from_iter(own.bankers.iter().chain(own.others.iter()).map(ball));
        ColouredBalls { colour: colour(pool, index), balls }
    };
    rules.pools().iter().enumerate().map(pool).collect()
}

/// One drawing, in the order drawn or in rising order, with any bonus ball last.
pub(crate) fn of_draw(rules: &Rules, draw: &Draw, is_sorted: bool) -> Vec<ColouredBalls> {
    let pool = |(index, pool): (usize, &Pool)| {
        let mut balls = draw.line().numbers(index).to_vec();
        if is_sorted {
            balls.sort_unstable();
        }
        ColouredBalls {
            colour: colour(pool, index),
            balls: balls.into_iter().map(MarkedBall::Plain).collect(),
        }
    };
    let bonus =
        draw.bonus().map(|ball| ColouredBalls { colour: "gold", balls: vec![MarkedBall::Plain(ball)] });
    rules.pools().iter().enumerate().map(pool).chain(bonus).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrawingView {
    /// The first has none.
    pub(super) name: Option<String>,
    pub(super) pools: Vec<ColouredBalls>,
    pub(super) terms: Option<String>,
}

pub(crate) fn drawings(rules: &Rules, draw: &Draw, language: Language) -> Vec<DrawingView> {
    let view = |(index, balls): (usize, &Draw)| DrawingView {
        name: rules.drawings.get(index).filter(|_| index > 0).map(|drawing| language.name(&drawing.name)),
        pools: of_draw(rules, balls, true),
        terms: balls.multiplier().map(|times| format!("x{times}")),
    };
    std::iter::once((0, draw)).chain(draw.later_drawings()).map(view).collect()
}

/// What follows a bet's numbers: its options and its multipliers.
pub(crate) fn terms(rules: &Rules, bet: &Bet) -> String {
    let text = bet.notation(rules);
    let first_word = text.find(char::is_alphabetic).unwrap_or(text.len());
    if first_word == text.len() {
        String::new()
    } else {
        text[text[..first_word].rfind(' ').unwrap_or(0)..].trim().into()
    }
}
