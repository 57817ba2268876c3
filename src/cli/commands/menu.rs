//! A bare `drawhall`: the menu.

use super::play::random_cards;
use crate::bingo::{Calls, Variant};
use crate::cli::dialogue::{self, Console, Machine};
use crate::cli::failure::Outcome;
use crate::cli::import::EncodingFlag;
use crate::cli::import::game::{self, built_in_pattern};
use crate::cli::language::LanguageFlag;
use crate::cli::seed::SeedFlag;

const CHOICES: &str = "\
1. Instant Lottery
2. Double Color Ball
3. Bingo, one card
4. Bingo, two cards
0. Quit";

pub(super) fn run(seed: &SeedFlag, language: LanguageFlag) -> Outcome {
    let (seed, console) = (seed.resolve()?, &mut Console::new());
    let mut machine = Machine { chance: seed.chance("lottery"), replay: None };
    let (mut decks, mut balls) = (seed.chance("deck"), seed.chance("balls"));
    let lottery = |name| game::lottery(name, EncodingFlag::default(), "");
    loop {
        console.heading("drawhall")?;
        console.say(CHOICES)?;
        let choice = console.ask_number("Enter choice (0-4):", 0..=4)?;
        console.say("")?;
        match choice {
            1 => dialogue::instant::play(console, lottery("instant")?.current_rules(), &mut machine)?,
            2 => dialogue::lottery::play(console, &lottery("ssq")?, &mut machine, &language.words())?,
            3 | 4 => {
                let cards = random_cards(Variant::Bingo, choice as usize - 2, &mut decks);
                let line = built_in_pattern(Variant::Bingo, "line")?;
                dialogue::bingo::play(console, &cards, &line, Calls::shuffled(Variant::Bingo, &mut balls))?;
            }
            _ => return console.flush(),
        }
        console.say("")?;
    }
}
