//! A game of bingo that plays itself, or waits for each ball. Its wording is required, to the byte.

use super::Console;
use crate::Language;
use crate::bingo::{Calls, Card, Direction, Pattern, Win};
use crate::cli::failure::{Failure, Outcome};
use crate::report::grid::{self, Marks};
use crate::text::harmless;

#[derive(Clone, Copy)]
pub(crate) enum Pace {
    AtOnce,
    /// With prompts in this language.
    BallByBall(Language),
}

/// Plays until the first win, or else returns `false` once the balls have run out.
pub(crate) fn play(
    console: &mut Console,
    cards: &[Card],
    pattern: &Pattern,
    mut calls: Calls,
    pace: Pace,
) -> Outcome<bool> {
    let wins: Vec<Option<Win<'_>>> = cards.iter().map(|card| pattern.win(card, &calls)).collect();
    let last_call = wins.iter().flatten().map(Win::call).min();
    calls.truncate(last_call.map_or(usize::MAX, usize::from));

    show_cards(console, cards, Marks::None)?;
    if let Pace::BallByBall(language) = pace {
        step_through(console, cards, &calls, language)?;
    }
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

/// Calls a ball at each Enter, until the last or until the player has had enough of waiting.
fn step_through(console: &mut Console, cards: &[Card], calls: &Calls, language: Language) -> Outcome {
    for (call, &ball) in (1_usize..).zip(calls.balls()) {
        console.say("")?;
        if !wants_one_ball(console, language)? {
            break;
        }
        let ball = calls.variant().ball_name(ball);
        console.say(console.paint.bold(&say!(language, "step-ball", call, ball)))?;
        // After the last ball they are shown with the result.
        if call < calls.balls().len() {
            let mut so_far = calls.clone();
            so_far.truncate(call);
            show_cards(console, cards, Marks::Crossed(&so_far))?;
        }
    }
    Ok(())
}

/// The balls are already drawn, so a game whose input ends is still played out.
fn wants_one_ball(console: &mut Console, language: Language) -> Outcome<bool> {
    loop {
        match console.ask(&say!(language, "step-prompt")).map(|answer| answer.to_lowercase()) {
            Ok(answer) if answer.is_empty() => return Ok(true),
            Ok(answer) if answer == "a" || answer == "all" => return Ok(false),
            Ok(_) => {}
            Err(Failure::InputEnded) => return Ok(false),
            Err(failure) => return Err(failure),
        }
    }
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
