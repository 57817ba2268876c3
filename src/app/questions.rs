//! A reader's complaints as a page puts them: as sentences, with choices.

use serde::Serialize;

use crate::message::Arg;
use crate::text::capitalised;
use crate::{Fault, Language, Message};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Question {
    text: String,
    code: &'static str,
    file: Option<String>,
    details: Vec<String>,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Choice {
    label: String,
    #[serde(flatten)]
    setting: Setting,
}

/// What a choice changes in the page's next request.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "key", content = "value", rename_all = "snake_case")]
enum Setting {
    Sheets(Vec<String>),
    Columns(String),
    DateOrder(&'static str),
    Encoding(String),
    Draws(String),
    Compounds(String),
    /// The whole line as it would be.
    Line(String),
}

fn choice(label: String, setting: Setting) -> Choice {
    Choice { label, setting }
}

/// The message as a sentence.
pub(super) fn plainly(message: &Message, language: Language) -> String {
    let text = language.say(message);
    let kept = text.trim_end_matches([' ', '.', '。']);
    let full_stop = match language {
        _ if kept.ends_with(['?', '？']) => "",
        Language::Chinese => "。",
        Language::English => ".",
    };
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

/// The answers to a complaint, if it is a question.
pub(super) fn choices(cause: &Message, language: Language) -> Vec<Choice> {
    let each = |setting: fn(String) -> Setting, texts: Vec<String>| {
        Vec::from_iter(texts.into_iter().map(|text| choice(text.clone(), setting(text))))
    };
    match cause.code() {
        code @ ("sheets-several" | "sheets-only-one") => {
            let names = texts(cause, "names");
            let all = (code == "sheets-several")
                .then(|| choice(say!(language, "ask-all-sheets"), Setting::Sheets(names.clone())));
            names
                .iter()
                .map(|name| choice(name.clone(), Setting::Sheets(vec![name.clone()])))
                .chain(all)
                .collect()
        }
        "results-two-readings" => {
            each(Setting::Columns, [texts(cause, "first"), texts(cause, "second")].concat())
        }
        "bad-date-order" | "note-date-order" => vec![
            choice(say!(language, "ask-day-first"), Setting::DateOrder("day-first")),
            choice(say!(language, "ask-month-first"), Setting::DateOrder("month-first")),
        ],
        "file-wrong-encoding" | "note-encoding" => each(
            Setting::Encoding,
            ["UTF-8", "GBK", "Big5", "Windows-1252", "Windows-1250", "Windows-1251", "Shift_JIS"]
                .map(String::from)
                .into(),
        ),
        "clue-fits-several" => each(Setting::Draws, texts(cause, "list")),
        "ask-results-behind" => {
            let [newest, next] = ["newest", "next"].map(|name| texts(cause, name).concat());
            vec![
                choice(say!(language, "ask-later-draw", draw = next), Setting::Draws(next)),
                choice(say!(language, "ask-newest-draw", draw = newest), Setting::Draws(newest)),
            ]
        }
        "bet-not-sold" => {
            let label = say!(language, "ask-all-bought", lines = cause.argument("lines"));
            vec![choice(label, Setting::Compounds(texts(cause, "bet").concat()))]
        }
        "clue-not-newest" => each(Setting::Draws, texts(cause, "draw")),
        _ => Vec::new(),
    }
}

/// Ways to mend a line of typed tickets.
pub(super) fn mends(cause: &Message, line: &str, language: Language) -> Vec<Choice> {
    let mend = |label: String, text: String| choice(label, Setting::Line(text));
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
        code if !code.starts_with("bet-") && line.matches(|c: char| c.is_ascii_digit()).count() < 6 => {
            vec![as_remark()]
        }
        _ => Vec::new(),
    }
}

/// A fault that stops a whole file from being read.
pub(super) fn question(fault: &Fault, language: Language) -> Question {
    Question {
        text: plainly(&fault.headline(), language),
        code: fault.cause().code(),
        file: fault.file().map(String::from),
        details: fault.details().iter().map(|detail| plainly(&detail.headline(), language)).collect(),
        choices: choices(fault.cause(), language),
    }
}
