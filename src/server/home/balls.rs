//! A bet's or a draw's numbers, as the pages draw them.

use serde_json::{Value, json};

use crate::balls::BallSet;
use crate::lottery::{Bet, Draw, Pool, Rules};

/// The colour that a pool's name or labels give its balls, or else one by its place.
pub(super) fn colour(pool: &Pool, index: usize) -> &'static str {
    let named = [("white", "white"), ("red", "red"), ("blue", "blue"), ("gold", "gold"), ("star", "gold")];
    let named = named.into_iter().find(|(word, _)| pool.answers_to(word));
    named.map_or(["blue", "gold", "red"][index % 3], |(_, colour)| colour)
}

/// Each pool's colour and balls. A ball is its number, or that and its marks: `hit`, `bonus`, `banker`.
pub(super) fn of_bet(rules: &Rules, bet: &Bet, draw: Option<&Draw>) -> Value {
    let pool = |(index, pool): (usize, &Pool)| {
        let (own, drawn) =
            (bet.selections[index], draw.map_or(BallSet::EMPTY, |draw| draw.line().sets()[index]));
        let ball = |number: u8| {
            let is_bonus = index == 0 && draw.and_then(Draw::bonus) == Some(number);
            let marks = [
                (drawn.contains(number), "hit"),
                (is_bonus, "bonus"),
                (own.bankers.contains(number), "banker"),
            ];
            let marks = Vec::from_iter(marks.into_iter().filter_map(|(has_it, mark)| has_it.then_some(mark)));
            if marks.is_empty() { json!(number) } else { json!([number, marks]) }
        };
        let balls = Value::from_iter(own.bankers.iter().chain(own.others.iter()).map(ball));
        json!({ "colour": colour(pool, index), "balls": balls })
    };
    rules.pools().iter().enumerate().map(pool).collect()
}

/// The same for one drawing, in the order drawn or in rising order, with any bonus ball last.
pub(super) fn of_draw(rules: &Rules, draw: &Draw, is_sorted: bool) -> Value {
    let pool = |(index, pool): (usize, &Pool)| {
        let mut balls = draw.line().numbers(index).to_vec();
        if is_sorted {
            balls.sort_unstable();
        }
        json!({ "colour": colour(pool, index), "balls": balls })
    };
    let bonus = draw.bonus().map(|ball| json!({ "colour": "gold", "balls": [ball] }));
    rules.pools().iter().enumerate().map(pool).chain(bonus).collect()
}

/// What follows a bet's numbers: its options and its multipliers.
pub(super) fn terms(rules: &Rules, bet: &Bet) -> String {
    let text = bet.notation(rules);
    let first_word = text.find(char::is_alphabetic).unwrap_or(text.len());
    if first_word == text.len() {
        String::new()
    } else {
        text[text[..first_word].rfind(' ').unwrap_or(0)..].trim().into()
    }
}
