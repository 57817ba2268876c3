//! The command line: flags become typed options once, in a file for each command.

mod book_flags;
mod cards;
mod check;
mod claim;
mod games;
mod gather;
mod host;
mod list_flags;
mod manual;
mod menu;
mod odds;
mod odds_flags;
mod open;
mod patterns;
mod pick;
mod play;
mod pool;
mod prize_flags;
mod prizes;
mod raffle;
mod rules_flags;
mod simulate;
mod verify;

pub(super) use open::Open;

use super::choices;
use super::failure::Outcome;
use super::seed::SeedFlag;
use crate::message::{Arg, ToArg};
use crate::{Language, Message};

/// How a command that didn't fail came out.
pub(crate) enum Answer {
    Given,
    /// A claim or a receipt doesn't hold, or some results couldn't be gathered.
    No,
}

/// Lottery and bingo games. It takes no real money and predicts nothing.
///
/// With no command, it shows a menu. A double click on it opens the home page.
#[derive(clap::Parser)]
#[command(name = "drawhall", version, max_term_width = 100)]
#[command(after_help = "Example:\n  drawhall play bingo --players 2")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    seed: SeedFlag,
    /// The language of reports, errors and lottery dialogues [default: your locale's]
    #[arg(long, global = true, value_parser = choices::language(), ignore_case = true, display_order = 900)]
    lang: Option<Language>,
}

#[derive(clap::Subcommand)]
enum Command {
    Open(Open),
    Play(play::Play),
    Games(games::Games),
    Pick(pick::Pick),
    Check(Box<check::Check>),
    Pool(Box<pool::Pool>),
    Prizes(prizes::Prizes),
    Cards(cards::Cards),
    Claim(claim::Claim),
    Patterns(patterns::Patterns),
    Odds(odds::Odds),
    Simulate(simulate::Simulate),
    Host(host::Host),
    Raffle(raffle::Raffle),
    Verify(verify::Verify),
    Gather(gather::Gather),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Cli {
    pub(crate) fn language(&self) -> Language {
        self.lang.unwrap_or_else(super::usage::local_language)
    }

    pub(crate) fn run(self, language: Language) -> Outcome<Answer> {
        if self.command.is_some() && self.seed.seed.is_some() {
            refuse!("seed-before-command");
        }
        match self.command {
            None => menu::run(&self.seed, language),
            Some(Command::Open(command)) => command.run(language),
            Some(Command::Play(command)) => command.run(language),
            Some(Command::Games(command)) => command.run(language),
            Some(Command::Pick(command)) => command.run(language),
            Some(Command::Check(command)) => command.run(language),
            Some(Command::Pool(command)) => command.run(language),
            Some(Command::Prizes(command)) => command.run(language),
            Some(Command::Cards(command)) => command.run(language).map(drop),
            Some(Command::Claim(command)) => return command.run(language),
            Some(Command::Patterns(command)) => command.run(language),
            Some(Command::Odds(command)) => command.run(language),
            Some(Command::Simulate(command)) => command.run(language),
            Some(Command::Host(command)) => command.run(language),
            Some(Command::Raffle(command)) => command.run(language),
            Some(Command::Verify(command)) => return command.run(language),
            Some(Command::Gather(command)) => return command.run(language),
            Some(Command::Completions(command)) => command.run(),
            Some(Command::Man(command)) => command.run(),
        }?;
        Ok(Answer::Given)
    }
}

/// Reads a count from 1 to `MOST`, which may be written `1,000` or `1_000`.
fn count<const MOST: u64>(text: &str) -> Result<u64, Message> {
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let number =
        groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok()).flatten();
    let limit = Arg::count(MOST);
    number.filter(|number| (1..=MOST).contains(number)).ok_or_else(|| message!("bad-count", limit))
}

/// Refuses the first of these flags that was given, since the game has no use for it.
fn refuse_unused(game: impl ToArg, flags: &[(&str, bool)]) -> Outcome {
    match flags.iter().find(|(_, is_given)| *is_given) {
        Some((flag, _)) => refuse!("flag-unused", flag, game),
        None => Ok(()),
    }
}

fn refuse_shared_stdin<'p>(paths: impl IntoIterator<Item = &'p std::path::PathBuf>) -> Outcome {
    if paths.into_iter().filter(|path| path.as_os_str() == "-").count() > 1 {
        refuse!("one-standard-input");
    }
    Ok(())
}

/// A yes or a no, which stands even if nobody stayed to read the details.
fn answer(is_yes: bool, written: Outcome) -> Outcome<Answer> {
    match written {
        Ok(()) | Err(super::failure::Failure::PipeClosed) => {
            Ok(if is_yes { Answer::Given } else { Answer::No })
        }
        Err(failure) => Err(failure),
    }
}
