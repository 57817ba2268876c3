//! Words after a bet on its own line: that it is paid, what it cost, and which draw it is for.

use super::context::Context;
use super::slip_lines::{self, could_hold_bet};
use crate::Message;
use crate::check::Wanted;
use crate::import::amount;
use crate::import::screen::{Found, Mention, Screen, Screened, Sense, is_courtesy};
use crate::lottery::notation::tokens;
use crate::lottery::{Bet, Lottery, Rules};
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
    let (head, bet, words) = partings(rules, text).find_map(|(head, bet, words)| {
        let words = screen.read(words);
        (are_usable(&words) && is_filler(&words.rest)).then_some((head, bet, words))
    })?;
    let cost = bet.cost(rules);
    let mut amounts = words.found.iter().filter(|found| found.mention == Mention::Amount);
    if let Some(other) = amounts.find(|found| amount::read(words.words(found)) != Some(cost)) {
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
    let places = Vec::from_iter(text.char_indices().rev().take(LONGEST).map(|(at, _)| at));
    places.into_iter().rev().filter_map(move |at| {
        let (head, words) = Some(text.split_at(at)).filter(|(head, words)| starts_words(head, words))?;
        let head = head.trim_end_matches([' ', ',', '\t', ';']);
        Some((head, last_bet(rules, head)?, words))
    })
}

/// Figures alone, such as `08-17`, could be a slip of the hand in the bet itself.
fn starts_words(head: &str, words: &str) -> bool {
    let is_parted =
        head.ends_with([' ', ',', '\t', ';']) || words.starts_with(|c: char| c == '(' || !c.is_ascii());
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

/// The bet that a line ends in, after any index or name.
fn last_bet(rules: &Rules, text: &str) -> Option<Bet> {
    let entry = slip_lines::without_index(text);
    let named = slip_lines::splits(entry).chain(slip_lines::owner_before_label(rules, entry));
    let mut readings = std::iter::once(entry).chain(named.map(|(_, bet)| bet));
    let unmarked = || Bet::parse(rules, slip_lines::unmarked_owner(rules, entry)?.1).ok();
    readings.find_map(|bet| Bet::parse(rules, bet).ok()).or_else(unmarked)
}
