//! A lottery's sets of numbers, given in advance.

use std::collections::VecDeque;

use crate::fault::Origin;
use crate::import::input::Input;
use crate::lottery::{BetError, Draw, Line, Rules};
use crate::text::plain;
use crate::{Fault, Message};

/// The lines that hold anything but a `#` comment, with their numbers.
fn content(text: &str) -> impl Iterator<Item = (usize, String)> {
    let lines =
        text.lines().map(|line| plain(line).replace('"', "").trim_matches([',', ';', '\t', ' ']).to_owned());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !is_comment(line))
}

/// Each line is the next set of numbers that the machine makes.
pub(crate) struct Replay {
    origin: Origin,
    lines: VecDeque<(usize, String)>,
    used: usize,
}

impl Replay {
    /// Checks the whole file, so that a bad one is refused before play.
    pub(crate) fn read(input: Input, rules: &Rules) -> Result<Self, Fault> {
        let (origin, text) =
            input.into_text(|text| content(text).all(|(_, line)| Line::parse(rules, &line).is_ok()))?;
        let lines: VecDeque<_> = content(&text).collect();
        for (line, text) in &lines {
            Line::parse(rules, text).map(drop).or_else(|error| {
                Draw::parse(rules, text).map(drop).map_err(|_| origin.fault(*line, error))
            })?;
        }
        Ok(Self { origin, lines, used: 0 })
    }

    pub(crate) fn next<T>(
        &mut self,
        purpose: Message,
        parse: impl Fn(&str) -> Result<T, BetError>,
    ) -> Result<T, Fault> {
        let Some((line, text)) = self.lines.pop_front() else {
            let cause = message!("replay-ran-out", used = self.used, purpose);
            return Err(self.origin.whole_fault(cause));
        };
        self.used += 1;
        parse(&text).map_err(|error| self.origin.fault(line, message!("replay-bad-line", purpose, error)))
    }
}

/// `#1 2 3` could be numbers, and is left to be refused.
fn is_comment(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}
