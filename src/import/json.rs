//! Reads a user's JSON file.

use serde_json::Value;

use super::lines::Lines;
use crate::Fault;
use crate::fault::Origin;
use crate::message::Arg;

/// Parsed JSON takes many times the memory of its text.
const MOST_VALUES: usize = 3_000_000;

pub(super) fn parse(lines: Lines) -> Result<(Origin, Value), Fault> {
    let origin = lines.origin.clone();
    let text = lines.into_text()?;
    if text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count() > MOST_VALUES {
        return Err(origin.whole_fault(message!("json-too-many-values", most = Arg::count(MOST_VALUES))));
    }
    let document = serde_json::from_str(&text).map_err(|error| {
        let cause =
            error.to_string().replace("recursion limit exceeded", "nested deeper than the limit of 128");
        origin.fault(error.line(), message!("json-invalid", cause))
    })?;
    Ok((origin, document))
}

/// A value as it would stand in a table's cell; a list has spaces between its items.
pub(super) fn cell_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => super::cell::clean(text),
        Value::Array(items) => items.iter().map(cell_text).collect::<Vec<_>>().join(" "),
        Value::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        other => other.to_string(),
    }
}
