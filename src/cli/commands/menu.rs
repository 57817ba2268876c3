//! A bare `drawhall`: the menu.

use super::cards::Cards;
use super::host::{USUAL_FILE, serve};
use super::play::random_cards;
use crate::bingo::{Calls, Deck, Variant};
use crate::cli::dialogue::{self, Console, Machine};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::names::built_in_pattern;
use crate::cli::output::OutputFlags;
use crate::cli::seed::SeedFlag;
use crate::cli::terminal::complain;
use crate::lottery::Lottery;
use crate::night::PrintRun;
use crate::pdf::Paper;
use crate::server::Options;
use crate::store::NightFile;
use crate::{Chance, Language};

const CHOICES: &str = "\
1. Instant Lottery
2. Double Color Ball
3. Bingo, one card
4. Bingo, two cards
5. Print bingo cards
6. Host a bingo night
0. Quit";

pub(super) fn run(seed: &SeedFlag, language: Language) -> Outcome {
    let (seed, console) = (seed.resolve()?, &mut Console::new());
    let mut machine = Machine { chance: seed.chance("lottery"), replay: None };
    let (mut decks, mut balls) = (seed.chance("deck"), seed.chance("balls"));
    let lottery = |name| Lottery::built_in(name).expect("it is built in");
    let mut printed = None;
    loop {
        console.heading("drawhall")?;
        console.say(CHOICES)?;
        let choice = console.ask_number("Enter choice (0-6):", 0..=6)?;
        console.say("")?;
        match choice {
            1 => dialogue::instant::play(console, lottery("instant").current_rules(), &mut machine)?,
            2 => dialogue::lottery::play(
                console,
                &lottery("ssq"),
                crate::lottery::Options::NONE,
                &mut machine,
                language,
            )?,
            3 | 4 => {
                let cards = random_cards(Variant::Bingo, choice as usize - 2, &mut decks);
                let line = built_in_pattern(Variant::Bingo, "line")?;
                dialogue::bingo::play(console, &cards, &line, Calls::shuffled(Variant::Bingo, &mut balls))?;
            }
            5 => {
                carry_on(print_cards(console, &mut decks, language).map(|run| printed = Some(run)), language)?
            }
            // Hosting ends only by Ctrl-C, which ends the program too.
            6 => match host_night(console, printed.clone(), language) {
                Ok(()) => return Ok(()),
                failed => carry_on(failed, language)?,
            },
            _ => return console.flush(),
        }
        console.say("")?;
    }
}

/// In the menu, a job that can't be done is no reason to quit.
fn carry_on(outcome: Outcome, language: Language) -> Outcome {
    match outcome {
        Err(Failure::Refused(fault)) => complain(&fault, language),
        other => other?,
    }
    Ok(())
}

fn ask_variant(console: &mut Console) -> Outcome<Variant> {
    console.say("1. 75 balls: 5x5 cards with a free centre\n2. 90 balls: tickets in strips of six")?;
    Ok(if console.ask_number("Enter choice (1 or 2):", 1..=2)? == 1 {
        Variant::Bingo75
    } else {
        Variant::Bingo90
    })
}

fn print_cards(console: &mut Console, decks: &mut Chance, language: Language) -> Outcome<PrintRun> {
    console.heading("Print bingo cards")?;
    let deck = Deck::random(ask_variant(console)?, decks);
    let count = console.ask_number("How many cards for each game (1-10000)?", 1..=10_000)?;
    let games = console.ask_number("How many games (1-50)?", 1..=50)?;
    let title = console.ask("A title for the cards (or just Enter):")?;
    let paper = if console.ask_number("Paper (1 for A4, 2 for Letter):", 1..=2)? == 1 {
        Paper::A4
    } else {
        Paper::Letter
    };
    let file = std::path::absolute(format!("bingo-cards-{deck}.pdf"))?;
    let cards = Cards {
        deck: Some(deck),
        count: count.into(),
        games: (games > 1).then_some(games.into()),
        title: Some(title),
        paper: Some(paper),
        output: OutputFlags { output: Some(file), ..OutputFlags::default() },
        ..Cards::default()
    };
    console.flush()?;
    let run = cards.run(language)?;
    console.say(
        "To play with these cards, host a new night now. \
         On another day, type their deck code on the host's Plan page.",
    )?;
    Ok(run)
}

fn host_night(console: &mut Console, printed: Option<PrintRun>, language: Language) -> Outcome {
    console.heading("Host a bingo night")?;
    let file = std::path::PathBuf::from(USUAL_FILE);
    if file.exists() {
        console.say(
            "1. Carry on with the saved night\n\
             2. Start a new night, and keep the saved one under another name",
        )?;
        if console.ask_number("Enter choice (1 or 2):", 1..=2)? == 2 {
            // Opening it first shows that it isn't in use, and folds in any journal left by a crash.
            drop(NightFile::open(&file)?);
            let mut names = (1..).map(|number| std::path::PathBuf::from(format!("night-{number}.db")));
            let kept = names.find(|name| !name.exists()).unwrap_or_default();
            std::fs::rename(&file, &kept)?;
            console.say(format_args!("The saved night is now {}.", kept.display()))?;
        }
    }
    console.flush()?;
    serve(&Options { file, variant: None, deck: None, printed, lan: false, port: None }, true, language)
}
