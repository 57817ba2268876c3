//! The program: flags, files, the terminal and the console games.

mod advice;
mod asking;
mod browser;
mod choices;
mod commands;
mod design;
mod dialogue;
mod draft;
mod exercise;
mod failure;
mod input;
mod interrupt;
mod names;
mod output;
mod photos;
mod seed;
mod terminal;
mod usage;
mod window;

use std::process::ExitCode;

use clap::Parser;
use commands::Answer;
use failure::Failure;

pub use exercise::exercise;

use crate::Language;

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    if let Some(click) = window::DoubleClick::detect() {
        return click.open_home_page(usage::local_language());
    }
    let cli = match commands::Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            let language = usage::language_among(std::env::args_os().skip(1));
            let Some(cause) = usage::explained(&error).filter(|_| language != Language::English) else {
                error.exit()
            };
            terminal::complain(&cause.into(), language);
            return ExitCode::from(2);
        }
    };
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
