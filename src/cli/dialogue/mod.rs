//! The console games: prompts and wording only. The rules are the library's.

pub(crate) mod bingo;
mod console;
mod hand_pick;
pub(crate) mod instant;
pub(crate) mod lottery;
mod machine;

pub(crate) use console::Console;
pub(crate) use machine::Machine;
