//! A bare `drawhall`: the menu.

use std::io::IsTerminal;

use super::cards::Cards;
use super::host::{USUAL_FILE, serve};
use super::open::Open;
use super::play::random_cards;
use crate::app::hall::NightOptions;
use crate::bingo::{Calls, Deck, Variant};
use crate::cli::dialogue::bingo::Pace;
use crate::cli::dialogue::{self, Console, Machine};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::names::built_in_pattern;
use crate::cli::output::OutputFlags;
use crate::cli::seed::SeedFlag;
use crate::cli::terminal::{complain, remark};
use crate::lottery::Lottery;
use crate::night::{PrintRun, PrintedDeck};
use crate::pdf::Paper;
use crate::store::{NightFile, Place};
use crate::{Chance, Language};

pub(super) fn run(seed: &SeedFlag, language: Language) -> Outcome {
    let (seed, console) = (seed.resolve()?, &mut Console::new());
    let mut machine = Machine { chance: seed.chance("lottery"), replay: None };
    let (mut decks, mut balls) = (seed.chance("deck"), seed.chance("balls"));
    let lottery = |name| Lottery::built_in(name).expect("it is built in");
    let mut printed = None;
    loop {
        console.heading("drawhall")?;
        console.say(say!(language, "menu-choices"))?;
        let choice = console.ask_number(&say!(language, "menu-choose", last = 7_u8), 0..=7)?;
        console.say("")?;
        match choice {
            1 => {
                // The machine's own dialogue is fixed, and has no way out.
                if std::io::stdin().is_terminal() {
                    console.flush()?;
                    remark(&say!(language, "menu-how-to-leave"));
                }
                dialogue::instant::play(console, lottery("instant").current_rules(), &mut machine)?
            }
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
                let calls = Calls::shuffled(Variant::Bingo, &mut balls);
                dialogue::bingo::play(console, &cards, &line, calls, Pace::AtOnce)?;
            }
            5 => {
                carry_on(print_cards(console, &mut decks, language).map(|run| printed = Some(run)), language)?
            }
            // Hosting and the home page end only by Ctrl-C, which ends the program too.
            6 => match host_night(console, printed.clone(), language) {
                Ok(()) => return Ok(()),
                failed => carry_on(failed, language)?,
            },
            7 => match console.flush().and_then(|()| Open::default().run(language)) {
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

fn ask_variant(console: &mut Console, language: Language) -> Outcome<Variant> {
    console.say(say!(language, "menu-kinds"))?;
    Ok(if console.ask_number(&say!(language, "play-choice"), 1..=2)? == 1 {
        Variant::Bingo75
    } else {
        Variant::Bingo90
    })
}

fn print_cards(console: &mut Console, decks: &mut Chance, language: Language) -> Outcome<PrintRun> {
    console.heading(&say!(language, "menu-print"))?;
    let deck = Deck::random(ask_variant(console, language)?, decks);
    let count = console.ask_number(&say!(language, "menu-how-many-cards"), 1..=10_000)?;
    let games = console.ask_number(&say!(language, "menu-how-many-games"), 1..=50)?;
    let title = console.ask(&say!(language, "menu-title"))?;
    let paper = if console.ask_number(&say!(language, "menu-paper"), 1..=2)? == 1 {
        Paper::A4
    } else {
        Paper::Letter
    };
    let file = std::path::absolute(format!("bingo-cards-{deck}.pdf"))?;
    let cards = Cards {
        deck: Some(deck),
        count: Some(count.into()),
        games: (games > 1).then_some(games.into()),
        title: Some(title),
        paper: Some(paper),
        output: OutputFlags { output: Some(file), ..OutputFlags::default() },
        ..Cards::default()
    };
    console.flush()?;
    let run = cards.run(language)?;
    console.say(say!(language, "menu-printed"))?;
    Ok(run)
}

fn host_night(console: &mut Console, printed: Option<PrintRun>, language: Language) -> Outcome {
    console.heading(&say!(language, "menu-host"))?;
    let file = std::path::PathBuf::from(USUAL_FILE);
    if file.exists() {
        console.say(say!(language, "menu-saved-night"))?;
        if console.ask_number(&say!(language, "play-choice"), 1..=2)? == 2 {
            // Opening it first shows that it isn't in use, and folds in any journal left by a crash.
            drop(NightFile::open(&Place::on_computer(&file))?);
            let mut names = (1..).map(|number| std::path::PathBuf::from(format!("night-{number}.db")));
            let kept = names.find(|name| !name.exists()).unwrap_or_default();
            std::fs::rename(&file, &kept)?;
            console.say(say!(language, "menu-night-kept", file = kept.display()))?;
        }
    }
    console.flush()?;
    let printed = printed.as_ref().map(PrintedDeck::of);
    serve(&file, &NightOptions { printed, ..NightOptions::default() }, None, true, language)
}
