//! A reader's complaints as a page puts them: without the command line's advice, and with choices.

use regex::Regex;
use serde_json::{Value, json};
use std::sync::LazyLock;

use crate::message::Arg;
use crate::text::capitalised;
use crate::{Fault, Language, Message};

/// Advice about a flag or a command, in brackets.
static ASIDE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(" ?[(（](--[a-z]|`)[^()（）]*[)）]").expect("it is well formed"));

/// The message as a sentence, less every clause that tells of a flag.
pub(super) fn plainly(message: &Message, language: Language) -> String {
    let text = ASIDE.replace_all(&language.say(message), "").into_owned();
    let ends = |(at, c): (usize, char)| match c {
        '；' | '。' => Some(at + c.len_utf8()),
        ';' | '.' if text[at + 1..].starts_with(' ') => Some(at + 2),
        _ => None,
    };
    let names_flag = |clause: &&str| {
        clause.split("--").skip(1).any(|after| after.starts_with(|c: char| c.is_ascii_lowercase()))
    };
    let mut start = 0;
    let clauses = text
        .char_indices()
        .filter_map(ends)
        .chain([text.len()])
        .map(|end| &text[std::mem::replace(&mut start, end)..end]);
    let kept: String = clauses.filter(|clause| !names_flag(clause)).collect();
    let kept = kept.trim_end_matches([' ', '.', ';', '；', '。']);
    let full_stop = if language == Language::Chinese { "。" } else { "." };
    let starts_with_file = message.args().iter().any(|(name, _)| ["file", "place"].contains(name));
    match kept {
        "" => String::new(),
        _ if starts_with_file => kept.to_owned() + full_stop,
        _ => capitalised(kept) + full_stop,
    }
}

/// The texts of one of a message's arguments.
fn texts(message: &Message, name: &str) -> Vec<String> {
    let text = |arg: &Arg| match arg {
        Arg::Text(text) => Some(text.clone()),
        Arg::Number(number) => Some(number.to_string()),
        _ => None,
    };
    match message.args().iter().find(|(own, _)| *own == name) {
        Some((_, Arg::List(items))) => items.iter().filter_map(text).collect(),
        found => found.and_then(|(_, arg)| text(arg)).into_iter().collect(),
    }
}

/// The answers to a complaint, if it is a question. Each has its label, and the setting that it makes.
pub(super) fn choices(cause: &Message, language: Language) -> Vec<Value> {
    let choice =
        |label: String, key: &str, value: Value| json!({ "label": label, "key": key, "value": value });
    let each = |key: &str, texts: Vec<String>| {
        Vec::from_iter(texts.into_iter().map(|text| choice(text.clone(), key, json!(text))))
    };
    match cause.code() {
        code @ ("sheets-several" | "sheets-only-one") => {
            let names = texts(cause, "names");
            let all = (code == "sheets-several")
                .then(|| choice(say!(language, "ask-all-sheets"), "sheets", json!(names)));
            names.iter().map(|name| choice(name.clone(), "sheets", json!([name]))).chain(all).collect()
        }
        "results-two-readings" => each("columns", [texts(cause, "first"), texts(cause, "second")].concat()),
        "bad-date-order" | "note-date-order" => vec![
            choice(say!(language, "ask-day-first"), "date_order", json!("day-first")),
            choice(say!(language, "ask-month-first"), "date_order", json!("month-first")),
        ],
        "file-wrong-encoding" | "note-encoding" => {
            each("encoding", ["UTF-8", "GBK", "Big5", "Windows-1252"].map(String::from).into())
        }
        "clue-fits-several" => each("draws", texts(cause, "list")),
        "clue-not-newest" => each("draws", texts(cause, "draw")),
        _ => Vec::new(),
    }
}

/// Where the numbers start, in a line whose only fault may be a name without its colon.
fn name_ends_at(line: &str, unread: &str) -> Option<usize> {
    let at = line.find(char::is_numeric)?;
    let name = line[..at].to_lowercase();
    (name.ends_with(' ') && !name.contains([':', '：']) && name.contains(&unread.to_lowercase()))
        .then_some(at)
}

/// Ways to mend a line of typed tickets. Each has its label, and the whole line as it would be.
pub(super) fn mends(cause: &Message, line: &str, language: Language) -> Vec<Value> {
    let mend = |label: String, text: String| json!({ "label": label, "key": "line", "value": text });
    let as_remark =
        || mend(say!(language, "ask-remark"), format!("# {}", line.trim_start_matches('#').trim_start()));
    match cause.code() {
        "bet-two-readings" => {
            let (owner, numbers) = line.split_at(
                line.find(|c: char| c.is_ascii_digit())
                    .unwrap_or(0)
                    .max(line.rfind([':', '：']).map_or(0, |at| line.ceil_char_boundary(at + 1))),
            );
            let readings = [texts(cause, "first"), texts(cause, "second")].concat().into_iter();
            // Anything but the numbers would be lost.
            let is_bare = !numbers.contains(|c: char| c.is_alphabetic() || "()（）*×".contains(c));
            readings
                .filter(|_| is_bare)
                .map(|bet| mend(bet.clone(), format!("{} {bet}", owner.trim_end()).trim_start().into()))
                .collect()
        }
        "bet-unclear-multiplier" => {
            let found = texts(cause, "found").concat();
            let endings = [format!("x{found}"), format!("X{found}"), format!("({found})")];
            let Some(bet) = endings.iter().find_map(|ending| line.trim_end().strip_suffix(ending)) else {
                return Vec::new();
            };
            vec![
                mend(say!(language, "ask-prize-multiplier", found), format!("{bet}{found}x")),
                mend(say!(language, "ask-stake", found), format!("{bet}stake {found}")),
            ]
        }
        "name-or-remark" => {
            vec![mend(say!(language, "ask-name"), format!("{}:", line.trim_end())), as_remark()]
        }
        "words-among-bets"
            if !line.contains(|c: char| c.is_ascii_digit()) && line.split(' ').count() <= 3 =>
        {
            vec![mend(say!(language, "ask-name"), format!("{}:", line.trim_end())), as_remark()]
        }
        "bet-unreadable" if let Some(at) = name_ends_at(line, &texts(cause, "text").concat()) => {
            vec![mend(say!(language, "ask-name"), format!("{}: {}", line[..at].trim_end(), &line[at..]))]
        }
        "comment-or-bet" => vec![
            mend(say!(language, "ask-bet"), line.trim_start().trim_start_matches('#').into()),
            as_remark(),
        ],
        "under-bad-heading" | "under-other-game" => Vec::new(),
        code if !code.starts_with("bet-") && line.matches(|c: char| c.is_ascii_digit()).count() < 6 => {
            vec![as_remark()]
        }
        _ => Vec::new(),
    }
}

/// A fault that stops a whole file from being read.
pub(super) fn question(fault: &Fault, language: Language) -> Value {
    let details = fault.details().iter().map(|detail| plainly(&detail.headline(), language));
    json!({
        "text": plainly(&fault.headline(), language), "code": fault.cause().code(), "file": fault.file(),
        "details": Value::from_iter(details), "choices": choices(fault.cause(), language),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_about_flags_is_left_out_in_both_languages() {
        let message = message!("bad-date-order", text = "01/02/2026");
        let english = "Can't tell whether the day or the month is first in \"01/02/2026\".";
        assert_eq!(plainly(&message, Language::English), english);
        let chinese = plainly(&message, Language::Chinese);
        assert!(chinese.contains("01/02/2026") && !chinese.contains("--"), "{chinese}");
        assert_eq!(plainly(&message!("hint-floating", tier = "1"), Language::English), "");
    }
}
