//! Turns each kind of output into JSON, so that one comparison serves them all.

use serde_json::{Map, Value, json};

/// Output that can't be read is kept as text, which then differs from the recording.
pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| text.into())
}

/// A list of built-in games or patterns may grow, so each item goes under the value of its `key`.
pub fn catalogue(text: &str, list: &str, key: &str) -> Value {
    let mut whole = json(text);
    if let Some(items) = whole[list].as_array() {
        whole[list] =
            items.iter().map(|item| (item[key].as_str().unwrap_or_default(), item.clone())).collect();
    }
    whole
}

/// Each column's place is pinned, so a new one can only come last.
pub fn csv(text: &str) -> Value {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let header = reader.headers().unwrap().clone();
    let columns = Map::from_iter(header.iter().zip(1..).map(|(name, place)| (name.into(), json!(place))));
    let named = |row: csv::StringRecord| Value::from_iter(header.iter().zip(&row));
    let rows = reader.records().map(|row| named(row.unwrap()));
    // Notes may come and go, like those in JSON.
    let rows = Value::from_iter(rows.filter(|row| row["kind"] != "note"));
    json!({ "byte_order_mark": text.starts_with('\u{feff}'), "columns": columns, "rows": rows })
}

/// Every byte, in lines so that a difference is easy to find.
pub fn text(text: &str) -> Value {
    text.split('\n').collect()
}

/// Enough to tell a PDF or an SVG, whose look may change.
pub fn magic(text: &str) -> Value {
    String::from_iter(text.chars().take(4)).into()
}

/// The commands and the flags that a help page lists, each flag with whether it takes a value.
pub fn help(text: &str) -> Value {
    let commands = text.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = commands.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands = commands.filter_map(|line| Some((line.split_whitespace().next()?, true)));

    // Descriptions are indented further, or stand behind a wider gap.
    let flags = text.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    let flags = flags.filter_map(|line| line.trim_start().split("  ").next()).flat_map(|usage| {
        let names = usage.split([',', ' ']).filter(|word| word.starts_with('-'));
        names.map(|name| (name, if usage.contains('<') { "value" } else { "switch" }))
    });
    json!({ "commands": Value::from_iter(commands), "flags": Value::from_iter(flags) })
}
