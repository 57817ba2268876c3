//! What was typed into a flag or a box becomes a checked value.

use crate::check::Span;
use crate::import::roster::RosterOptions;
use crate::import::{amount, currency};
use crate::lottery::DateOrder;
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::pool::{Book, MOST_SHARES, Members};
use crate::text::{excerpt, harmless, plain, whole_number};
use crate::{Date, Message, Money};

const LONGEST_POOL_NAME: usize = 60;
const LONGEST_NOTE: usize = 200;

pub(crate) fn new_book(name: &str, currency: &str) -> Result<Book, Message> {
    let code = plain(currency).to_uppercase().replace("RMB", "CNY");
    if code.len() != 3 || !code.bytes().all(|byte| byte.is_ascii_uppercase()) {
        refuse!("pool-bad-currency", text = excerpt(currency));
    }
    if !(1..=LONGEST_POOL_NAME).contains(&name.trim().chars().count()) || harmless(name) != name {
        refuse!("pool-bad-name", most = LONGEST_POOL_NAME);
    }
    Ok(Book::new(name.trim().into(), code, Vec::new()).expect("an empty book has no corrections"))
}

/// Only with the year first, since nothing here says whether a day or a month comes first.
pub(super) fn date(text: &str) -> Result<Date, Message> {
    let date = plain(text).replace(['/', '.', '年', '月'], "-").trim_end_matches('日').parse::<Date>().ok();
    date.filter(|date| (1990..2200).contains(&date.year()))
        .ok_or_else(|| message!("pool-bad-date", text = excerpt(text)))
}

pub(super) fn dates(text: &str) -> Result<Span<Date>, Message> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (date(first)?, date(last)?) {
        (first, last) if first > last => refuse!("backward-range", text = excerpt(text)),
        span => Ok(span),
    }
}

pub(super) fn amount_or_zero(book: &Book, text: &str) -> Result<Money, Message> {
    if currency::is_foreign(text, &book.currency) {
        refuse!("pool-other-currency", text = excerpt(text), currency = Arg::name(&book.currency));
    }
    amount::read(text).ok_or_else(|| message!("pool-bad-amount", text = excerpt(text)))
}

pub(super) fn amount(book: &Book, text: &str) -> Result<Money, Message> {
    match amount_or_zero(book, text)? {
        Money::ZERO => refuse!("pool-bad-amount", text = excerpt(text)),
        amount => Ok(amount),
    }
}

pub(super) fn shares(text: &str) -> Result<u32, Message> {
    let shares = whole_number(&plain(text)).filter(|shares| (1..=MOST_SHARES).contains(shares));
    shares.ok_or_else(|| message!("pool-bad-shares", text = excerpt(text), most = Arg::count(MOST_SHARES)))
}

pub(super) fn note(text: Option<String>) -> Result<String, Message> {
    let note = text.unwrap_or_default().trim().to_owned();
    if note.chars().count() > LONGEST_NOTE {
        refuse!("pool-long-note", most = LONGEST_NOTE);
    }
    Ok(note)
}

pub(super) fn check_currency(book: &Book, lottery: &Lottery) -> Result<(), Message> {
    if lottery.currency() != book.currency {
        let game = Arg::name(lottery.name());
        refuse!(
            "pool-game-currency",
            game,
            own = Arg::name(lottery.currency()),
            currency = Arg::name(&book.currency)
        );
    }
    Ok(())
}

pub(crate) fn roster_options(
    book: &Book,
    start: Option<&str>,
    tick: Option<&str>,
    date_order: Option<DateOrder>,
) -> Result<RosterOptions, Message> {
    let (date, amount) = (start.map(date).transpose()?, tick.map(|text| amount(book, text)).transpose()?);
    let members = Members::of(book)?.all.into_iter().map(|member| member.name).collect();
    Ok(RosterOptions { date, amount, date_order, last_sheet: book.last_sheet(), members })
}
