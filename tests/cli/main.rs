//! The program, run as its users run it.

mod bingo;
mod card_files;
mod console;
mod docs;
mod double_color_ball;
mod harness;
mod instant;
mod listing;
#[cfg(unix)]
mod terminal;
