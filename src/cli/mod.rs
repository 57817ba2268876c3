//! The program: flags, files, the terminal and the console games.

mod browser;
mod choices;
mod commands;
mod dialogue;
mod draft;
mod exercise;
mod failure;
mod input;
mod interrupt;
mod names;
mod output;
mod seed;
mod terminal;

use std::process::ExitCode;

use clap::Parser;
use commands::Answer;
use failure::Failure;

pub use exercise::exercise;

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    let cli = commands::Cli::parse();
    let language = cli.language();
    match cli.run(language) {
        Ok(Answer::Given) | Err(Failure::PipeClosed | Failure::InputEnded) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(Failure::Refused(fault)) => {
            terminal::complain(&fault, language);
            ExitCode::from(2)
        }
    }
}
