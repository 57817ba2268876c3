//! Results become text, JSON, CSV and charts.

pub(crate) mod audit;
pub(crate) mod cards;
pub(crate) mod check;
pub(crate) mod claim;
pub(crate) mod figures;
pub(crate) mod games;
pub(crate) mod grid;
pub(crate) mod odds;
pub(crate) mod patterns;
pub(crate) mod prizes;
pub(crate) mod sheet;
pub(crate) mod table;

use std::io::Write;

use serde::Serialize;

use super::failure::Outcome;
use crate::balls::BallSet;

/// Balls in rising order, with the hits in brackets so that they show without colour too.
pub(crate) fn marked(balls: BallSet, hits: BallSet) -> String {
    let show = |ball| if hits.contains(ball) { format!("[{ball:02}]") } else { format!("{ball:02}") };
    balls.iter().map(show).collect::<Vec<_>>().join(" ")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn write_json(out: &mut dyn Write, value: &impl Serialize) -> Outcome {
    serde_json::to_writer_pretty(&mut *out, value).map_err(std::io::Error::from)?;
    Ok(writeln!(out)?)
}

/// A JSON object whose last key holds a list too long to keep in memory, an item a line.
pub(crate) fn write_json_with_list(
    out: &mut dyn Write,
    head: &impl Serialize,
    key: &str,
    write_items: impl FnOnce(&mut dyn Write) -> Outcome,
) -> Outcome {
    let head = serde_json::to_string_pretty(head).map_err(std::io::Error::from)?;
    write!(out, "{},\n  \"{key}\": [", head.strip_suffix("\n}").unwrap_or(&head))?;
    write_items(out)?;
    Ok(writeln!(out, "\n  ]\n}}")?)
}

/// One item of that list.
pub(crate) fn write_json_item(out: &mut dyn Write, is_first: bool, item: &impl Serialize) -> Outcome {
    write!(out, "{}\n    ", if is_first { "" } else { "," })?;
    Ok(serde_json::to_writer(out, item).map_err(std::io::Error::from)?)
}

/// Goes into JSON as the string that it prints, as money and dates do.
#[derive(Clone, Copy)]
pub(crate) struct AsText<T>(pub(crate) T);

impl<T: std::fmt::Display> Serialize for AsText<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
