//! How long a game takes to start.

mod common;

use common::{at_most, drawhall, median_of};

fn main() {
    for (game, first_words) in
        [("instant", "Instant Lottery"), ("ssq", "Double Color Ball"), ("bingo", "YOUR BINGO CARD")]
    {
        let run = median_of(101, || {
            let mut command = drawhall(&["play", game, "--lang", "en"]);
            command.stdin(std::process::Stdio::null()).stderr(std::process::Stdio::null());
            command
        });
        assert!(run.stdout.starts_with(first_words));
        at_most(&format!("play {game}, ms"), run.seconds * 1000.0, 10.0);
    }
}
