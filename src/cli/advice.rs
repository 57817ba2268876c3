//! How to answer a question from the command line. The question itself knows nothing of flags.

use crate::message::Arg;
use crate::{Fault, Message};

/// The flags that answer each kind of message.
const FLAGS: &[(&str, &str)] = &[
    ("--skip-bad", "bad-bets bad-results"),
    ("--date-order", "bad-date-order note-date-order results-off-days"),
    ("--encoding", "file-wrong-encoding note-encoding"),
    ("--sheet", "sheets-several sheets-only-one"),
    ("--columns", "results-unclear results-unclear-because results-unnamed results-two-amounts"),
    ("--columns", "note-prize-column columns-unknown-name columns-unknown-place calls-columns-unclear"),
    ("--columns", "note-columns-read"),
    ("--issue, --date", "draw-unnamed rules-changed clue-fits-several clue-not-newest pool-which-draws"),
    ("--issue, --date", "pool-tickets-no-draw pool-results-no-draw pool-prize-one-draw pool-several-draws"),
    ("--issue, --date, --all", "note-newest bet-of-older-rules"),
    ("--results", "tickets-json draw-is-one"),
    ("--special", "note-possible note-may-rise odds-special-left-out odds-not-raised no-special-period"),
    ("--prize", "note-prize-given prize-not-floating prize-not-positive prize-twice"),
    ("--any-column", "cards-try-any-column"),
    ("--game", "pool-which-game"),
    ("--tier", "pool-which-tier"),
    ("--replace", "pool-correct-lots"),
    ("--date", "pool-import-needs-year pool-import-no-date"),
    ("--amount", "pool-import-tick"),
    ("--file", "store-cannot-open store-not-a-night store-damaged pool-exists pool-not-a-pool"),
    ("--file", "host-other-game host-other-deck host-other-list"),
    ("--folder", "no-data-folder"),
    ("--port", "host-port-refused"),
    ("--font", "font-none-has-item font-none-has-title pdf-failed"),
    ("--first", "print-too-many simulate-past-last-serial"),
    ("--games", "simulate-too-much"),
];

pub(super) fn for_fault(fault: &Fault) -> Vec<Message> {
    let mut all = Vec::new();
    for advice in std::iter::once(fault).chain(fault.details()).filter_map(|own| for_question(own.cause())) {
        if !all.contains(&advice) {
            all.push(advice);
        }
    }
    all
}

pub(super) fn for_question(question: &Message) -> Option<Message> {
    let flags = FLAGS.iter().find(|(_, codes)| crate::text::is_among(codes, question.code()));
    let within = || {
        question
            .args()
            .iter()
            .find_map(|(_, arg)| if let Arg::Message(own) = arg { for_question(own) } else { None })
    };
    Some(match question.code() {
        _ if let Some((flags, _)) = flags => message!("advice-flags", flags),
        "reading-unsure" => message!("advice-reading"),
        "hint-floating" | "odds-floating-unpriced" => {
            message!("advice-prize", tier = question.argument("tier"))
        }
        "ask-results-behind" => message!("advice-results-behind", newest = question.argument("newest")),
        "ask-prize-of-several" => message!("advice-prize-of-several"),
        "bet-not-sold" => message!("advice-not-sold"),
        "pool-ask-date" => message!("advice-pool-date", issue = question.argument("issue")),
        "photo-ask-models" => message!("advice-models"),
        "pool-no-file" => message!("advice-pool-new"),
        "pool-damaged" => message!("advice-pool-damaged"),
        _ => return within(),
    })
}

/// A note, and after it any advice.
pub(super) fn added_to(note: Message) -> Message {
    for_question(&note).map_or(note.clone(), |advice| message!("advice-after", note, advice))
}
