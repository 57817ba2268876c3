//! Puts the words of an organiser's sheet through the screen: titles, names and remarks.

use crate::Message;
use crate::import::screen::{Mention, Screen, is_reservation};
use crate::import::sheet::Row;
use crate::import::{amount, currency};
use crate::pool::checked_name;
use crate::text::excerpt;

/// The sheet is no one game's.
const SCREEN: Screen<'static> = Screen::FOR_BINGO;

fn refuse_if(bears: bool, words: &str) -> Result<(), Message> {
    if bears { Err(message!("pool-import-words", text = excerpt(words))) } else { Ok(()) }
}

/// Whether the first line of a bare list of names is no name.
pub(super) fn is_title(line: &str) -> bool {
    regex!(r"^#|:$|\b(?:pool|syndicate|lottery|lotto|list|members|roster)\b|名单|合买|彩票|成员")
        .is_match(&line.to_lowercase())
}

/// A row above the header must not be data, nor say who has paid or how much.
pub(super) fn check_title(row: &Row, code: &str) -> Result<(), Message> {
    let words = row.text(" ");
    if currency::is_foreign(&words, code) {
        refuse!("pool-other-currency", text = excerpt(&words), currency = code);
    }
    let has_figure = row.filled().count() > 1 && row.filled().any(|cell| amount::read(cell).is_some());
    let bears = |mention| matches!(mention, Mention::Unsettled | Mention::Broken);
    refuse_if(has_figure || SCREEN.read(&words).has(bears), &words)
}

/// A remark is kept with its payment, unless it could change the payment or who is in a draw.
pub(super) fn check_remark(words: &str, code: &str) -> Result<(), Message> {
    let bears = |mention: Mention| !mention.names_any_game() && mention != Mention::Paid;
    let is_about_money =
        regex!(r"\d|\b(?:shares?|for|behalf|payout|back)\b|[份股代替帮退]").is_match(&words.to_lowercase());
    let is_foreign = currency::is_foreign(words, code);
    refuse_if(is_about_money || is_foreign || is_reservation(words) || SCREEN.read(words).has(bears), words)
}

pub(super) fn check_personal(words: &str) -> Result<(), Message> {
    refuse_if(
        SCREEN.read(words).has(|mention| matches!(mention, Mention::Unsettled | Mention::Broken)),
        words,
    )
}

/// A name may carry a remark: `Ann (unpaid)`, `Bo from July 8`, `Bo x2`.
pub(super) fn name(cell: &str) -> Result<String, Message> {
    let numbering = regex!(r"^\d{1,4}[.)、] *").find(cell);
    let name = &cell[numbering.map_or(0, |found| found.end())..];
    let bears = |mention| match mention {
        Mention::Clue(clue, _) => clue.names_one_draw() || clue == crate::check::Clue::Relative,
        _ => !Mention::names_any_game(mention),
    };
    let remark = name.split_once(['(', '[']).map_or("", |(_, remark)| remark);
    let is_no_name = regex!(r"^#|^[0-9., ]+$|\d ?(?:shares?|[份股])|^(?:kitty|pot|balance|余额|结余)$");
    let is_summary = regex!(
        r"^(?:(?:total |weekly )?(?:tickets?|winnings|wins?|prizes?|costs?|spent|expenses?
        |payouts?|stakes?|collected|float)(?: (?:bought|cost|spent|purchased|won|paid))?
        |(?:cost of|spent on) .*|(?:brought|carried) .*|[购买]彩?票?|购彩.?.?|[中奖金]{2,3}|中奖金额|支出|花费|收入|结转)$"
    );
    let is_chinese_name = |word: &&str| word.chars().count() > 1 && word.chars().all(crate::text::is_hanzi);
    if name.contains('、') || name.split(' ').filter(is_chinese_name).count() > 2 {
        refuse!("pool-import-several", text = excerpt(name));
    }
    refuse_if(
        is_summary.is_match(&name.to_lowercase())
            || is_no_name.is_match(&name.to_lowercase())
            || is_reservation(remark)
            || SCREEN.read(name).has(bears),
        cell,
    )?;
    checked_name(name)
}
