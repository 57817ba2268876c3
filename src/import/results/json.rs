//! Turns results in JSON into a table, so that they are recognised like any other.

use serde_json::{Map, Value};

use super::remarks;
use crate::Fault;
use crate::import::dates::is_date;
use crate::import::json::{self, cell_text};
use crate::import::lines::Lines;
use crate::import::sheet::{Row, Sheet};
use crate::import::wanted;
use crate::lottery::Lottery;
use crate::text::{digit_runs, folded, is_among, whole_number};

const MOST_KEYS: usize = 200;

/// A key that a draw lacks says less than one that is there and empty.
const ABSENT: &str = "?";

/// A row's "line" is its place in the list, and the keys are row 0.
pub(super) fn flatten(lottery: &Lottery, lines: Lines) -> Result<Sheet, Fault> {
    let reading = lines.reading.clone();
    let (mut origin, mut document) = json::parse(lines)?;
    list_keyed_draws(lottery, &mut document);
    let items = draws_in(lottery, &document).unwrap_or(std::slice::from_ref(&document));
    let mut around = Vec::new();
    words_around(&document, items, &mut around);
    around.into_iter().try_for_each(|words| remarks::check(lottery, reading.at(&origin, 1), words, false))?;

    origin.is_list = true;
    let (mut header, mut sheet) = (Vec::<String>::new(), Sheet::new(origin));
    for (line, item) in (1..).zip(items) {
        let mut cells: Vec<String> = item.as_array().into_iter().flatten().map(cell_text).collect();
        for (key, text) in item.as_object().into_iter().flat_map(|draw| fields(lottery, draw)) {
            let column = header.iter().position(|known| *known == key).unwrap_or(header.len());
            if column == MOST_KEYS {
                return Err(sheet.origin.fault(line, message!("results-too-many-keys", most = MOST_KEYS)));
            }
            header.resize(header.len().max(column + 1), key);
            cells.resize(cells.len().max(column + 1), ABSENT.into());
            cells[column] = text;
        }
        sheet.push(Row::new(line, cells))?;
    }
    if !header.is_empty() {
        sheet.rows.insert(0, Row::new(0, header));
    }
    Ok(sheet)
}

/// Turns an object that keeps each draw under its date or its issue into a list of them.
fn list_keyed_draws(lottery: &Lottery, value: &mut Value) {
    let Value::Object(map) = value else { return };
    let heading = |key: &str| {
        let is_issue = key.len() >= 5 && wanted::issue(lottery, key).is_some();
        if is_date(key) { Some("date") } else { is_issue.then_some("issue") }
    };
    if map.is_empty() || !map.keys().all(|key| heading(key).is_some()) {
        return map.values_mut().for_each(|inner| list_keyed_draws(lottery, inner));
    }
    let named = |(key, draw): (String, Value)| {
        let mut draw = match draw {
            Value::Object(fields) => fields,
            numbers => Map::from_iter([("numbers".into(), numbers)]),
        };
        draw.entry(heading(&key).unwrap_or_default()).or_insert(key.into());
        Value::Object(draw)
    };
    *value = std::mem::take(map).into_iter().map(named).collect();
}

/// The draws are the longest list of records with balls, however deep the publisher wraps it; or
/// else one such record.
fn draws_in<'v>(lottery: &Lottery, value: &'v Value) -> Option<&'v [Value]> {
    let has_balls = |record: &Value| {
        let values = record
            .as_object()
            .into_iter()
            .flat_map(Map::values)
            .chain(record.as_array().into_iter().flatten());
        let texts = values.filter(|value| !is_list_of_records(value) && !value.is_object()).map(cell_text);
        let small = |text: String| digit_runs(&text).filter(|run| run.len() <= 2).count();
        texts.map(small).sum::<usize>() >= lottery.current_rules().pools()[0].pick().into()
    };
    match value {
        Value::Array(items) if is_list_of_records(value) && items.iter().take(5).any(has_balls) => {
            Some(items)
        }
        Value::Object(map) => {
            let inner =
                map.iter().filter(|(key, _)| !regex!("prize|tier|grade").is_match(&key.to_lowercase()));
            let inner =
                inner.filter_map(|(_, value)| draws_in(lottery, value)).max_by_key(|items| items.len());
            inner
                .filter(|items| items.len() > 1 || !has_balls(value))
                .or(has_balls(value).then_some(std::slice::from_ref(value)))
        }
        _ => None,
    }
}

fn is_list_of_records(value: &Value) -> bool {
    value.as_array().is_some_and(|items| {
        !items.is_empty() && items.iter().all(|item| item.is_object() || item.is_array())
    })
}

/// The strings of the objects that wrap the draws, which may name the game.
fn words_around<'v>(value: &'v Value, draws: &[Value], found: &mut Vec<&'v str>) {
    match value {
        _ if draws.first().is_some_and(|first| std::ptr::eq(first, value)) => {}
        Value::String(text) => found.push(text),
        Value::Object(map) => map.values().for_each(|inner| words_around(inner, draws, found)),
        _ => {}
    }
}

/// A draw's keys and values, with each prize of a list or an object as a key of its own.
fn fields(lottery: &Lottery, draw: &Map<String, Value>) -> Vec<(String, String)> {
    let mut fields = Vec::new();
    for (key, value) in draw {
        match value {
            Value::Array(items) if is_list_of_records(value) => {
                fields.extend(items.iter().filter_map(|item| prize(lottery, item.as_object()?)))
            }
            Value::Object(inner) => {
                let is_prizes = regex!("prize|payout").is_match(&key.to_lowercase());
                let keeps_key = is_prizes || regex!("play|round").is_match(&key.to_lowercase());
                let name = |own: &String| {
                    if keeps_key { format!("{key} {own}") } else { own.clone() }
                };
                fields.extend(
                    inner
                        .iter()
                        .filter(|(own, _)| keeps_key || !draw.contains_key(*own))
                        .map(|(own, value)| (name(own), cell_text(value))),
                );
            }
            _ => fields.push((key.clone(), cell_text(value))),
        }
    }
    fields
}

/// A heading and an amount, from a record that gives a tier or a match, and its prize for each line.
fn prize(lottery: &Lottery, record: &Map<String, Value>) -> Option<(String, String)> {
    let find = |names: &str| {
        record.iter().find(|(key, _)| is_among(names, &folded(key))).map(|(_, value)| cell_text(value))
    };
    let amount =
        find("prize amount payout prizeamount prizevalue typemoney stakeamount dividend prizeperwinner")?;
    let rules = lottery.current_rules();
    let mut hits: Vec<Option<String>> = vec![None; rules.pools().len()];
    for (key, value) in record {
        let name = folded(key);
        let pool = regex!("^match(?:ed|es)?|match(?:ed|es)?$")
            .is_match(&name)
            .then(|| regex!("match(?:ed|es)?").replace(&name, ""));
        let group = pool.and_then(|pool| rules.label(&pool)).map(|label| label.group.unwrap_or(0));
        let count = value.as_bool().map_or_else(|| cell_text(value), |has_it| u8::from(has_it).to_string());
        group.and_then(|group| hits.get_mut(group)).into_iter().for_each(|hit| *hit = Some(count.clone()));
    }
    let tier = match (hits.into_iter().collect::<Option<Vec<_>>>(), find("match matches matched")) {
        (Some(hits), _) => format!("match {}", hits.join("+")),
        (None, Some(written)) => format!("match {written}"),
        (None, None) => {
            let written = find("type tier rank division level prizelevel prizename category name")?;
            if whole_number(&written).is_some() { format!("tier {written}") } else { written }
        }
    };
    Some((format!("{tier} prize"), amount))
}
