//! Whether an answer still serves a program that was written against the recorded one.

use serde_json::{Value, json};

/// Platforms' `exp` and `ln` differ in their last digits, and so do sums taken in another order.
const FLOAT_TOLERANCE: f64 = 1e-9;

/// Every way in which `now` departs from `recorded`, other than by added keys. Whatever is under
/// one of the keys in `by_type`, such as `notes` or `tiers.lines`, need only keep its type.
pub fn differences(recorded: &Value, now: &Value, by_type: &[&str]) -> Vec<String> {
    let mut comparison = Comparison { by_type, found: Vec::new() };
    comparison.visit("", recorded, now, false);
    comparison.found
}

struct Comparison<'a> {
    by_type: &'a [&'a str],
    found: Vec<String>,
}

impl Comparison<'_> {
    fn visit(&mut self, path: &str, recorded: &Value, now: &Value, is_loose: bool) {
        let is_loose = is_loose || self.is_by_type(path);
        match (recorded, now) {
            (Value::Object(recorded), Value::Object(now)) => {
                for (key, value) in recorded {
                    match now.get(key) {
                        Some(now) => self.visit(&format!("{path}.{key}"), value, now, is_loose),
                        None => self.found.push(format!("{path}.{key} is gone")),
                    }
                }
            }
            (Value::Array(recorded), Value::Array(now)) if is_loose || recorded.len() == now.len() => {
                // A loose list may grow, and its new items are held to the type of its last.
                for (index, now) in now.iter().enumerate() {
                    let Some(item) = recorded.get(index).or(recorded.last()) else { break };
                    self.visit(&format!("{path}.{index}"), item, now, is_loose);
                }
            }
            _ if type_of(recorded) == type_of(now) && (is_loose || is_same(recorded, now)) => {}
            _ => self.found.push(format!("{path} was {recorded}, and is {now}")),
        }
    }

    fn is_by_type(&self, path: &str) -> bool {
        let keys = Vec::from_iter(path.split('.').filter(|key| key.parse::<usize>().is_err()));
        self.by_type.iter().any(|ending| keys.ends_with(&Vec::from_iter(ending.split('.'))))
    }
}

/// Whole numbers are a type of their own, since a typed reader refuses `3.0` for one.
fn type_of(value: &Value) -> (std::mem::Discriminant<Value>, bool) {
    (std::mem::discriminant(value), value.is_f64())
}

fn is_same(recorded: &Value, now: &Value) -> bool {
    match recorded.as_f64().zip(now.as_f64()).filter(|_| recorded.is_f64()) {
        Some((recorded, now)) => (recorded - now).abs() <= recorded.abs() * FLOAT_TOLERANCE,
        None => recorded == now,
    }
}

fn sample() -> Value {
    json!({ "won": "5.00", "lines": 3, "tiers": [{ "lines": 1, "chance": 0.25 }], "notes": ["A note."] })
}

/// The differences once one key of the sample has a new value.
fn after_setting(key: &str, value: Value, by_type: &[&str]) -> Vec<String> {
    let mut now = sample();
    now[key] = value;
    differences(&sample(), &now, by_type)
}

#[test]
fn an_added_key_and_a_float_s_last_digits_are_no_break() {
    assert_eq!(after_setting("new", json!(1), &[]), [""; 0]);
    let tiers = json!([{ "new": null, "chance": 0.250_000_000_000_001, "lines": 1 }]);
    assert_eq!(after_setting("tiers", tiers, &[]), [""; 0]);
}

#[test]
fn a_removed_key_is_a_break_even_where_only_types_are_pinned() {
    for by_type in [&[][..], &["tiers"]] {
        assert_eq!(after_setting("tiers", json!([{ "lines": 1 }]), by_type), [".tiers.0.chance is gone"]);
    }
}

#[test]
fn a_changed_value_is_a_break() {
    assert_eq!(after_setting("lines", json!(4), &[]), [".lines was 3, and is 4"]);
    for (key, value) in [
        ("won", json!("5.0")),
        ("tiers", json!([{ "lines": 1, "chance": 0.250_001 }])),
        ("notes", json!([])),
        ("notes", json!(["A note.", "A note."])),
    ] {
        assert_eq!(after_setting(key, value, &[]).len(), 1, "{key}");
    }
}

#[test]
fn a_changed_type_is_a_break_even_where_only_types_are_pinned() {
    for (key, value) in [
        ("won", json!(5.0)),
        ("won", Value::Null),
        ("lines", json!(3.0)),
        ("notes", json!("A note.")),
        ("notes", json!([{ "text": "A note." }])),
    ] {
        assert_eq!(after_setting(key, value.clone(), &[]).len(), 1, "{value}");
        assert_eq!(after_setting(key, value.clone(), &[key]).len(), 1, "{value}");
    }
}

#[test]
fn only_the_named_keys_are_pinned_by_type() {
    let by_type = ["notes", "tiers.lines"];
    assert_eq!(after_setting("notes", json!(["Reworded.", "Another."]), &by_type), [""; 0]);
    assert_eq!(after_setting("tiers", json!([{ "lines": 2, "chance": 0.25 }]), &by_type), [""; 0]);
    assert_eq!(after_setting("lines", json!(4), &by_type).len(), 1);
}
