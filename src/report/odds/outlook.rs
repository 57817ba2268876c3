//! In one sentence, how a game of words or pictures will go.

use crate::Message;
use crate::bingo::{ItemOdds, Pack, Pattern};
use crate::message::Arg;
use crate::text::harmless;

/// `None` for numbers.
pub(crate) fn for_a_line(pack: &Pack, cards: u32) -> Option<Message> {
    let line = Pattern::built_in(pack.variant(), "line")?;
    Some(sentence(&line, cards, &line.item_odds(pack.deck().balls(), cards)?))
}

pub(crate) fn sentence(pattern: &Pattern, cards: u32, odds: &ItemOdds) -> Message {
    let goal = match pattern.name() {
        "line" => message!("outlook-line"),
        name => message!("outlook-pattern", pattern = Arg::Pattern(harmless(name))),
    };
    let calls = match odds.length.usual_range() {
        (least, most) if least == most => message!("count-calls", count = Arg::count(most)),
        (least, most) => message!("outlook-calls", least, most),
    };
    let ties = match odds.tied {
        _ if cards == 1 => return message!("outlook-alone", goal, calls),
        0.95.. => message!("outlook-always-tied"),
        0.55.. => message!("outlook-mostly-tied", count = (odds.tied * 10.0).round() as u32),
        ..0.005 => message!("outlook-seldom-tied"),
        share => message!("outlook-tied", count = share.recip().round() as u32),
    };
    message!("outlook", cards = Arg::count(cards), goal, calls, ties)
}
