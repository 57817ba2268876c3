//! Words after a bet on its own line: that it is paid, what it cost, and which draw it is for.

use super::context::Context;
use super::slip_lines::{self, could_hold_bet};
use crate::Message;
use crate::check::{Clue, Wanted};
use crate::import::amount;
use crate::import::screen::{Found, Mention, Screen, Screened, Sense, is_courtesy};
use crate::lottery::notation::tokens;
use crate::lottery::{Bet, BetError, Lottery, Rules};
use crate::message::Arg;
use crate::text::excerpt;

/// In characters, and more than all three together need.
const LONGEST: usize = 48;

/// The line without such words, and the draws that they name. `None` if it has none.
pub(super) fn split<'t>(
    line: usize,
    text: &'t str,
    context: &mut Context<'_>,
) -> Option<Result<(&'t str, Wanted), Message>> {
    let (lottery, rules) = (context.lottery, context.lottery.current_rules());
    if !could_hold_bet(rules, text) || last_bet(rules, text).is_some() || slip_lines::names_results(text) {
        return None;
    }
    let screen = Screen::new(lottery, context.dates.likely_order());
    let usable = |words| Some(screen.read(words)).filter(|words| are_usable(words) && is_filler(&words.rest));
    let Some((head, bet, words)) =
        partings(rules, text).find_map(|(head, bet, words)| Some((head, bet, usable(words)?)))
    else {
        // Then a slip in the numbers is the cause to name, and not the words after them.
        let wrong = cuts(text)
            .find_map(|(head, words)| wrong_ball(lottery, head).filter(|_| usable(words).is_some()));
        return wrong.map(|error| Err(error.into()));
    };
    let cost = bet.cost(rules);
    let mut amounts = words.found.iter().filter(|found| found.mention == Mention::Amount);
    let value = |written| amount::read(&regex!("dollars?|bucks|pounds?|quid").replace(written, ""));
    if let Some(other) = amounts.find(|found| value(words.words(found)) != Some(cost)) {
        let cost = Arg::money(cost, lottery.currency());
        return Some(Err(message!("wrong-cost", text = excerpt(words.words(other)), cost)));
    }
    Some(context.said(line, &words.text).map(|said| (head, said.draws)))
}

/// Refuses a line whose bet is sound and is followed by words that no rules of its game know.
pub(super) fn refuse_unknown(lottery: &Lottery, text: &str) -> Result<(), Message> {
    let is_unknown = |words: &str| lottery.versions.iter().all(|rules| tokens::scan(rules, words).is_err());
    match partings(lottery.current_rules(), text).last() {
        Some((head, _, words)) if is_unknown(words) && !slip_lines::names_results(head) => {
            refuse!("words-after-bet", text = excerpt(words.trim()))
        }
        _ => Ok(()),
    }
}

/// The ways to part a line into one that ends in a bet, that bet, and words; the most words first.
fn partings<'t>(rules: &Rules, text: &'t str) -> impl Iterator<Item = (&'t str, Bet, &'t str)> {
    cuts(text).filter_map(|(head, words)| Some((head, last_bet(rules, head)?, words)))
}

fn cuts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let places = Vec::from_iter(text.char_indices().rev().take(LONGEST).map(|(at, _)| at));
    places.into_iter().rev().filter_map(move |at| {
        let (head, words) = Some(text.split_at(at)).filter(|(head, words)| starts_words(head, words))?;
        Some((head.trim_end_matches([' ', ',', '\t', ';']), words))
    })
}

/// Figures alone, such as `08-17`, could be a slip of the hand in the bet itself.
fn starts_words(head: &str, words: &str) -> bool {
    // A unit belongs to the number before it.
    let stands_apart = |c: char| c == '(' || !(c.is_ascii() || "年月日号期元块".contains(c));
    let is_parted = head.ends_with([' ', ',', '\t', ';']) || words.starts_with(stands_apart);
    let is_marked = |c: char| c.is_alphabetic() || "$£€¥".contains(c);
    is_parted && (words.contains(is_marked) || regex!(r"\b20\d\d\b").is_match(words))
}

fn are_usable(words: &Screened<'_>) -> bool {
    // A date may be the payment's, unless it comes first and a mark sets the two apart.
    let may_be_payday = |date: &Found| {
        let mut payments = words.found.iter().filter(|found| found.mention == Mention::Paid);
        let between = |paid: &Found| words.text.get(date.span.end..paid.span.start);
        payments.any(|paid| between(paid).is_none_or(|between| !between.contains([',', ';', '(', '['])))
    };
    let is_usable = |own: &Found| match own.mention {
        Mention::Clue(Clue::IssueInYear(_), Sense::Draw) => true,
        Mention::Clue(clue, Sense::Draw) => clue.names_one_draw() && !may_be_payday(own),
        Mention::Date(Sense::Draw) => !may_be_payday(own),
        other => matches!(other, Mention::Paid | Mention::Amount | Mention::Issue { is_labelled: true }),
    };
    !words.found.is_empty() && words.found.iter().all(is_usable)
}

fn is_filler(rest: &str) -> bool {
    let rest = regex!(r"\b(?:for|the|on|draw|cash)\b|共计?|微信|支付宝|现金|账|开奖").replace_all(rest, " ");
    is_courtesy(&rest)
}

/// What may be the bet that a line ends in, after any index or name.
fn readings<'t>(rules: &Rules, text: &'t str) -> impl Iterator<Item = &'t str> {
    let entry = slip_lines::without_index(text);
    let named = slip_lines::splits(entry).chain(slip_lines::owner_before_label(rules, entry));
    let unmarked = std::iter::once_with(move || slip_lines::unmarked_owner(rules, entry)).flatten();
    std::iter::once(entry).chain(named.chain(unmarked).map(|(_, bet)| bet))
}

fn last_bet(rules: &Rules, text: &str) -> Option<Bet> {
    readings(rules, text).find_map(|bet| Bet::parse(rules, bet).ok())
}

/// The ball that keeps a line from ending in a bet under any rules of its game.
fn wrong_ball(lottery: &Lottery, text: &str) -> Option<BetError> {
    let rules = lottery.current_rules();
    if !could_hold_bet(rules, text) || lottery.versions.iter().any(|rules| last_bet(rules, text).is_some()) {
        return None;
    }
    let mut errors = readings(rules, text).filter_map(|bet| Bet::parse(rules, bet).err());
    errors.find(|error| matches!(error, BetError::OutOfRange { .. } | BetError::Repeated { .. }))
}
