//! The command line: flags become typed options once, in a file for each command.

mod cards;
mod check;
mod claim;
mod games;
mod host;
mod manual;
mod menu;
mod odds;
mod odds_flags;
mod patterns;
mod pick;
mod play;
mod prize_flags;
mod prizes;
mod simulate;
mod verify;

use super::failure::Outcome;
use super::language::LanguageFlag;
use super::seed::SeedFlag;

/// How a command that didn't fail came out.
pub(crate) enum Answer {
    Given,
    /// A claim or a receipt doesn't hold.
    No,
}

/// Lottery and bingo games. It takes no real money and predicts nothing.
///
/// With no command, it shows a menu.
#[derive(clap::Parser)]
#[command(name = "drawhall", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = "Example:\n  drawhall play bingo --players 2")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Play),
    Games(games::Games),
    Pick(pick::Pick),
    Check(Box<check::Check>),
    Prizes(prizes::Prizes),
    Cards(cards::Cards),
    Claim(claim::Claim),
    Patterns(patterns::Patterns),
    Odds(odds::Odds),
    Simulate(simulate::Simulate),
    Host(host::Host),
    Verify(verify::Verify),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Cli {
    pub(crate) fn run(self) -> Outcome<Answer> {
        match self.command {
            None => menu::run(&self.seed, self.language),
            Some(Command::Play(command)) => command.run(),
            Some(Command::Games(command)) => command.run(),
            Some(Command::Pick(command)) => command.run(),
            Some(Command::Check(command)) => command.run(),
            Some(Command::Prizes(command)) => command.run(),
            Some(Command::Cards(command)) => command.run().map(drop),
            Some(Command::Claim(command)) => return command.run(),
            Some(Command::Patterns(command)) => command.run(),
            Some(Command::Odds(command)) => command.run(),
            Some(Command::Simulate(command)) => command.run(),
            Some(Command::Host(command)) => command.run(),
            Some(Command::Verify(command)) => return command.run(),
            Some(Command::Completions(command)) => command.run(),
            Some(Command::Man(command)) => command.run(),
        }?;
        Ok(Answer::Given)
    }
}

/// Reads a count from 1 to `MOST`, which may be written `1,000` or `1_000`.
fn count<const MOST: u64>(text: &str) -> Result<u64, String> {
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let number =
        groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok()).flatten();
    let limit = super::report::figures::grouped(MOST);
    number
        .filter(|number| (1..=MOST).contains(number))
        .ok_or_else(|| format!("give a whole number from 1 to the limit of {limit}"))
}

/// Refuses the first of these flags that was given, since the game has no use for it.
fn refuse_unused(game: &str, flags: &[(&str, bool)]) -> Outcome {
    match flags.iter().find(|(_, is_given)| *is_given) {
        Some((flag, _)) => refuse!("{flag} doesn't apply to {game}; leave it out"),
        None => Ok(()),
    }
}

fn refuse_shared_stdin<'p>(paths: impl IntoIterator<Item = Option<&'p std::path::Path>>) -> Outcome {
    if paths.into_iter().flatten().filter(|path| path.as_os_str() == "-").count() > 1 {
        refuse!("only one file can be -, since there is one standard input; name the other");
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
