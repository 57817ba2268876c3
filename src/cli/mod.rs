//! The program: everything that talks to people, files and the network.

#[macro_use]
mod failure;
#[macro_use]
mod language;

mod check;
mod commands;
mod dialogue;
mod exercise;
mod hall;
mod import;
mod output;
mod print;
mod report;
mod seed;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use commands::Answer;
pub use exercise::exercise;
use failure::Failure;

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(Answer::Given) | Err(Failure::PipeClosed | Failure::InputEnded) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(Failure::Refused(message)) => {
            // With stderr gone there is nobody left to tell.
            let _ = writeln!(std::io::stderr(), "error: {}", terminal::harmless_lines(&message));
            ExitCode::from(2)
        }
    }
}
