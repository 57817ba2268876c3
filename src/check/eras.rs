//! Reads a bet under the rules of each draw that it plays, which may not all allow it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::History;
use super::coverage::Coverage;
use crate::Message;
use crate::lottery::{Bet, BetError, Lottery, Rules};
use crate::text::{excerpt, has_digit, whole_number};

impl History<'_> {
    /// The bet, and those of its draws whose rules allow it. It must be the same bet under all of those.
    pub(super) fn read_bet(
        &self,
        text: &str,
        coverage: Rc<Coverage>,
    ) -> Result<(Rc<Coverage>, Bet), Message> {
        let versions = coverage.version.iter().chain(&coverage.other_versions);
        let (mut found, mut fault, mut refusing) = (None::<(Bet, &Rules)>, None, 0_u128);
        for rules in versions.map(|&version| &self.lottery.versions[version]) {
            if found
                .as_ref()
                .is_some_and(|(bet, own)| own.takes_same_bets(rules) && bet.options.are_among(rules.offered))
            {
                continue;
            }
            match (Bet::parse(rules, text), &found) {
                (Ok(bet), None) => found = Some((bet, rules)),
                (Ok(bet), Some((known, _))) if bet == *known => {}
                (Ok(_), _) => refuse!("rules-changed"),
                (Err(error @ BetError::UnclearMultiplier { .. }), _) => return Err(error.into()),
                (Err(error), _) => {
                    fault.get_or_insert((rules, error));
                    refusing |= 1 << rules.version;
                }
            }
        }
        match (found, fault) {
            (Some((bet, _)), None) => Ok((coverage, bet)),
            (Some((bet, rules)), _) => Ok((self.without(refusing, rules, &coverage), bet)),
            (None, fault) => Err(complaint(self.lottery, text, fault.expect("there is a version"))),
        }
    }

    fn without(&self, versions: u128, rules: &Rules, whole: &Coverage) -> Rc<Coverage> {
        if let Some((_, known)) = whole.narrowed.borrow().iter().find(|(known, _)| *known == versions) {
            return Rc::clone(known);
        }
        let allows = |(issue, date)| {
            self.lottery.rules_at(issue, date).is_none_or(|rules| versions >> rules.version & 1 == 0)
        };
        let mut rest = Coverage {
            version: Some(rules.version),
            is_of_one_era: true,
            narrowed: RefCell::default(),
            is_recorded: Cell::new(false),
            ..whole.clone()
        };
        rest.listings.retain(|&index| allows((self.listings[index].issue, self.listings[index].date)));
        rest.gaps.retain(|gap| gap.ends().into_iter().any(allows));
        let rest = Rc::new(rest);
        whole.narrowed.borrow_mut().push((versions, Rc::clone(&rest)));
        rest
    }
}

fn complaint(lottery: &Lottery, text: &str, (rules, error): (&Rules, BetError)) -> Message {
    let mut older = lottery.versions[..rules.version].iter().rev();
    let end = older.find(|older| Bet::parse(older, text).is_ok()).and_then(|older| lottery.end_of(older));
    match (unmarked_prefix(rules, text), end) {
        (Some(prefix), _) => message!("unmarked-prefix", text = excerpt(prefix)),
        (None, Some(end)) => message!("bet-of-older-rules", error, end),
        (None, None) => error.into(),
    }
}

/// A name or an issue that stands before a good bet with only a space between.
fn unmarked_prefix<'t>(rules: &Rules, text: &'t str) -> Option<&'t str> {
    let splits = text.match_indices([' ', '\t']).take(4).map(|(at, _)| text.split_at(at));
    let is_no_ball =
        |prefix: &str| !has_digit(prefix) || whole_number(prefix).is_some_and(|number| number > 999);
    splits
        .filter(|(prefix, _)| is_no_ball(prefix))
        .find(|(_, rest)| Bet::parse(rules, rest).is_ok())
        .map(|(prefix, _)| prefix)
}
