//! Turns results in JSON into a table, so that they are recognised like any other.

use serde_json::{Map, Value};

use crate::Fault;
use crate::import::json::{self, cell_text};
use crate::import::lines::Lines;
use crate::import::sheet::{Row, Sheet};

const MOST_KEYS: usize = 200;

/// A row's "line" is its place in the list, and the keys are row 0.
pub(super) fn flatten(lines: Lines) -> Result<Sheet, Fault> {
    let (mut origin, document) = json::parse(lines)?;
    origin.is_list = true;
    let items = longest_list(&document).unwrap_or(std::slice::from_ref(&document));
    let mut header: Vec<String> = Vec::new();
    let mut sheet = Sheet::new(origin);
    for (line, item) in (1..).zip(items) {
        let mut cells: Vec<String> = item.as_array().into_iter().flatten().map(cell_text).collect();
        for (key, text) in item.as_object().into_iter().flat_map(fields) {
            let column = header.iter().position(|known| *known == key).unwrap_or(header.len());
            if column == MOST_KEYS {
                return Err(sheet.origin.fault(line, message!("results-too-many-keys", most = MOST_KEYS)));
            }
            header.resize(header.len().max(column + 1), key);
            cells.resize(cells.len().max(column + 1), ABSENT.into());
            cells[column] = text;
        }
        sheet.push(Row { line, cells })?;
    }
    if !header.is_empty() {
        sheet.rows.insert(0, Row { line: 0, cells: header });
    }
    Ok(sheet)
}

/// A key that a draw lacks says less than one that is there and empty.
const ABSENT: &str = "?";

/// The draws are the longest list of records, however deep the publisher wraps it.
fn longest_list(value: &Value) -> Option<&[Value]> {
    match value {
        Value::Array(items) if items.iter().all(|item| item.is_object() || item.is_array()) => Some(items),
        Value::Object(map) if !map.contains_key("prizegrades") => {
            map.values().filter_map(longest_list).max_by_key(|items| items.len())
        }
        _ => None,
    }
}

fn fields(draw: &Map<String, Value>) -> Vec<(String, String)> {
    let grades = draw.get("prizegrades").and_then(Value::as_array).into_iter().flatten();
    let prizes =
        grades.map(|grade| (format!("prize {}", cell_text(&grade["type"])), cell_text(&grade["typemoney"])));
    let plain = draw
        .iter()
        .filter(|(key, _)| *key != "prizegrades")
        .map(|(key, value)| (key.clone(), cell_text(value)));
    plain.chain(prizes).collect()
}
