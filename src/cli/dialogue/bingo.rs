//! A game of bingo that plays itself. Its wording is required, to the byte.

use super::Console;
use crate::bingo::{Calls, Card, Direction, Pattern, Win};
use crate::cli::failure::Outcome;
use crate::report::grid::{self, Marks};
use crate::text::harmless;

/// Plays until the first win, or else returns `false` once the balls have run out.
pub(crate) fn play(
    console: &mut Console,
    cards: &[Card],
    pattern: &Pattern,
    mut calls: Calls,
) -> Outcome<bool> {
    let wins: Vec<Option<Win<'_>>> = cards.iter().map(|card| pattern.win(card, &calls)).collect();
    let last_call = wins.iter().flatten().map(Win::call).min();
    calls.truncate(last_call.map_or(usize::MAX, usize::from));

    show_cards(console, cards, Marks::None)?;
    console.say("\nBINGO NUMBERS PICKED AT RANDOM FROM BIN :")?;
    for nine in calls.balls().chunks(9) {
        console.say(nine.iter().map(|ball| format!("{ball:>2}")).collect::<Vec<_>>().join(" "))?;
    }
    let Some(last_call) = last_call else { return Ok(false) };

    console.say("")?;
    for (player, win) in (1..).zip(wins) {
        if let Some(win) = win.filter(|win| win.call() == last_call) {
            let who = if cards.len() == 1 { "YOU WIN".to_owned() } else { format!("PLAYER {player} WINS") };
            let result = format!("{who} WITH {} BINGO AFTER {last_call} PICKS!", kind_of(&win, pattern));
            console.say(console.paint.good(&result))?;
        }
    }
    console.say("")?;
    show_cards(console, cards, Marks::Crossed(&calls))?;
    Ok(true)
}

fn kind_of(win: &Win<'_>, pattern: &Pattern) -> String {
    let kind = match win.shape().direction(pattern.variant()) {
        Some(Direction::Horizontal) => "HORIZONTAL".into(),
        Some(Direction::Vertical) => "VERTICAL".into(),
        Some(Direction::Diagonal) => "DIAGONAL".into(),
        None => harmless(pattern.name()).to_uppercase(),
    };
    let starts_with_vowel = kind == "X" || kind.starts_with(['A', 'E', 'I', 'O']) || kind.starts_with("HOUR");
    format!("{} {kind}", if starts_with_vowel { "AN" } else { "A" })
}

fn show_cards(console: &mut Console, cards: &[Card], marks: Marks<'_>) -> Outcome {
    for (index, card) in cards.iter().enumerate() {
        let whose = if cards.len() == 1 { "YOUR".to_owned() } else { format!("PLAYER {}'S", index + 1) };
        let gap = if index > 0 { "\n" } else { "" };
        console.say(format_args!("{gap}{whose} BINGO CARD :\n{}", grid::draw(card, marks, console.paint)))?;
    }
    Ok(())
}
