//! rustfmt passes over a line that it can't shorten, and then leaves the code around it unformatted.

use crate::{assert_none, files};

/// The `max_width` of `rustfmt.toml`.
const WIDEST: usize = 110;

fn long_lines(text: &str) -> impl Iterator<Item = usize> {
    (1..).zip(text.lines()).filter(|(_, line)| line.chars().count() > WIDEST).map(|(number, _)| number)
}

#[test]
fn no_line_is_too_long() {
    let mut faults = Vec::new();
    for folder in ["src", "tests", "benches", "examples"] {
        for (file, text) in files(folder, "rs") {
            faults.extend(long_lines(&text).map(|line| format!("{folder}/{file}:{line} is over {WIDEST}")));
        }
    }
    assert_none(faults);
}

#[test]
fn a_line_is_measured_in_characters() {
    let text = ["球".repeat(WIDEST), "x".repeat(WIDEST + 1)].join("\r\n");
    assert_eq!(Vec::from_iter(long_lines(&text)), [2]);
}
