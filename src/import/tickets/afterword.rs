//! Words after a bet on its own line: that it is paid, what it cost, and which draw it is for.

use super::context::Context;
use super::slip_lines::{self, could_hold_bet};
use crate::Message;
use crate::check::Wanted;
use crate::import::amount;
use crate::import::screen::{Found, Mention, Screen, Sense, is_greeting};
use crate::lottery::{Bet, Rules};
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
    let places = Vec::from_iter(text.char_indices().rev().take(LONGEST).map(|(at, _)| at));
    let (head, bet, words) = places.into_iter().rev().find_map(|at| {
        let (head, words) = text.split_at(at);
        let head =
            Some(head.trim_end_matches([' ', ',', '\t', ';'])).filter(|_| starts_words(head, words))?;
        let (bet, words) = (last_bet(rules, head)?, screen.read(words));
        (are_usable(&words.found) && is_filler(&words.rest)).then_some((head, bet, words))
    })?;
    let cost = bet.cost(rules);
    let mut amounts = words.found.iter().filter(|found| found.mention == Mention::Amount);
    if let Some(other) = amounts.find(|found| amount::read(words.words(found)) != Some(cost)) {
        let cost = Arg::money(cost, lottery.currency());
        return Some(Err(message!("wrong-cost", text = excerpt(words.words(other)), cost)));
    }
    Some(context.said(line, &words.text).map(|said| (head, said.draws)))
}

/// Figures alone, such as `08-17`, could be a slip of the hand in the bet itself.
fn starts_words(head: &str, words: &str) -> bool {
    let is_parted =
        head.ends_with([' ', ',', '\t', ';']) || words.starts_with(|c: char| c == '(' || !c.is_ascii());
    let is_marked = |c: char| c.is_alphabetic() || "$£€¥".contains(c);
    is_parted && (words.contains(is_marked) || regex!(r"\b20\d\d\b").is_match(words))
}

fn are_usable(found: &[Found]) -> bool {
    // A date after "paid" may be the payment's.
    let is_paid = |before: &[Found]| before.iter().any(|found| found.mention == Mention::Paid);
    let is_usable = |(index, own): (usize, &Found)| match own.mention {
        Mention::Clue(clue, Sense::Draw) => clue.names_one_draw() && !is_paid(&found[..index]),
        Mention::Date(Sense::Draw) => !is_paid(&found[..index]),
        other => matches!(other, Mention::Paid | Mention::Amount | Mention::Issue { is_labelled: true }),
    };
    !found.is_empty() && found.iter().enumerate().all(is_usable)
}

fn is_filler(rest: &str) -> bool {
    let rest = regex!(r"\b(?:for|the|on|draw|cash)\b|共计?|微信|支付宝|现金|账|开奖").replace_all(rest, " ");
    !rest.contains(char::is_alphanumeric) || (is_greeting(&rest) && !crate::text::has_digit(&rest))
}

/// The bet that a line ends in, after any index or name.
fn last_bet(rules: &Rules, text: &str) -> Option<Bet> {
    let entry = slip_lines::without_index(text);
    let named = slip_lines::splits(entry).chain(slip_lines::owner_before_label(rules, entry));
    let mut readings = std::iter::once(entry).chain(named.map(|(_, bet)| bet));
    let unmarked = || Bet::parse(rules, slip_lines::unmarked_owner(rules, entry)?.1).ok();
    readings.find_map(|bet| Bet::parse(rules, bet).ok()).or_else(unmarked)
}
