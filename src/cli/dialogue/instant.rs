//! The Instant Lottery machine's dialogue. Its wording is required, to the byte.

use super::{Console, Machine};
use crate::Message;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::terminal::remark;
use crate::lottery::{InstantGame, Line, Options, Rules};

const RULE: &str = "———————————";
const ONE_OR_TWO: &str = "Enter choice (1 or 2):";

/// Plays game after game, until the input ends.
pub(crate) fn play(console: &mut Console, rules: &Rules, machine: &mut Machine) -> Outcome {
    loop {
        console.heading("Instant Lottery")?;
        console.heading("Price Options:")?;
        console.say(format_args!("1. ${} for one round.", rules.price()))?;
        console.say(format_args!("2. ${} for five rounds.", rules.price().times(5)))?;
        let rounds = if console.ask_number(ONE_OR_TWO, 1..=2)? == 1 { 1 } else { 5 };

        let mut game = InstantGame::new(rules, rounds);
        if let Err(failure) = play_rounds(console, rules, machine, &mut game) {
            if failure != Failure::PipeClosed {
                console.flush()?;
                remark(&format!("The game was left open. You are owed ${}.", game.owed()));
            }
            return Err(failure);
        }
        console.say(RULE)?;
        console.say(format_args!("Total Prize: ${}", game.owed()))?;
        console.say("Please take your winnings.\nThanks for playing!")?;
        console.say(RULE)?;
    }
}

fn play_rounds(
    console: &mut Console,
    rules: &Rules,
    machine: &mut Machine,
    game: &mut InstantGame<'_>,
) -> Outcome {
    loop {
        console.heading("Options:")?;
        console.say("1. Choose Numbers\n2. Check Winnings\n3. Quit")?;
        match (console.ask_number("Enter choice (1, 2, or 3):", 1..=3)?, game.numbers().map(in_order)) {
            (1, _) => game.choose(choose_numbers(console, rules, machine)?),
            (2, None) => {
                console.say("Error! Choose your numbers first!")?;
                continue;
            }
            (2, Some(player_numbers)) => {
                let draw = machine.draw(rules, Options::NONE)?;
                let round = game.play_round(&draw).map_err(Message::from)?;
                console.say(format_args!("Winning Numbers: {}", in_order(draw.line())))?;
                console.say(format_args!("Player Numbers: {player_numbers}"))?;
                console.say(format_args!("Matches: {}\nPrize: ${}", round.matches, round.prize))?;
                console.say(format_args!("Rounds Left: {}", game.rounds_left()))?;
            }
            _ => return Ok(()),
        }
        if game.rounds_left() == 0 {
            return Ok(());
        }
        console.say(RULE)?;
    }
}

fn choose_numbers(console: &mut Console, rules: &Rules, machine: &mut Machine) -> Outcome<Line> {
    console.say(RULE)?;
    console.heading("Number Options:")?;
    console.say("1. Choose Your Numbers\n2. Quick Pick")?;
    let line = match console.ask_number(ONE_OR_TWO, 1..=2)? {
        1 => pick_by_hand(console, rules)?,
        _ => machine.quick_pick(rules)?,
    };
    console.say(format_args!("Your Numbers: {}", in_order(&line)))?;
    Ok(line)
}

fn pick_by_hand(console: &mut Console, rules: &Rules) -> Outcome<Line> {
    let pool = &rules.pools()[0];
    console.say(format_args!("Choose {} Different Numbers", pool.pick()))?;
    for row in pool.balls().collect::<Vec<_>>().chunks(10) {
        console.say(spaced(row))?;
    }
    let mut numbers = Vec::new();
    while numbers.len() < pool.pick().into() {
        let number = console.ask_number(
            &format!("Number {}:", numbers.len() + 1),
            pool.lowest.into()..=pool.highest.into(),
        )?;
        if numbers.contains(&number) {
            console.say("Error! No Duplicates!")?;
        } else {
            numbers.push(number);
        }
    }
    Line::new(rules, &[numbers]).map_err(|error| Message::from(error).into())
}

fn in_order(line: &Line) -> String {
    spaced(line.numbers(0))
}

fn spaced(numbers: &[u8]) -> String {
    numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}
