//! Finding one of the pool's draws, and entering its prizes and its tax.

use serde::Deserialize;

use super::typed;
use crate::check::Span;
use crate::import::wanted;
use crate::lottery::{Issue, Lottery};
use crate::message::Arg;
use crate::pool::{Absence, Draft, Fact, PoolDraw, Statement};
use crate::text::{excerpt, folded};
use crate::{Date, Message};

/// As much as was said of a draw, or of several.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WhichDraw {
    pub(crate) game: Option<String>,
    pub(crate) issue: Option<String>,
    pub(crate) date: Option<String>,
}

type Named = (Option<String>, Option<Span<Issue>>, Option<Span<Date>>);

impl WhichDraw {
    /// An issue needs no game in a pool that has played only one.
    pub(super) fn read(&self, now: &Statement<'_>) -> Result<Named, Message> {
        let only = now.draws.first().map(|draw| draw.game).filter(|_| self.issue.is_some());
        let only = only.filter(|&game| now.draws.iter().all(|draw| draw.game == game));
        let lottery = self.game.as_deref().or(only).map(|game| now.book.lottery(game)).transpose()?;
        lottery.iter().try_for_each(|lottery| typed::check_currency(now.book, lottery))?;
        let issues = match (&self.issue, &lottery) {
            (Some(text), Some(lottery)) => Some(wanted::issues(lottery, text)?),
            (Some(_), None) => refuse!("pool-which-game"),
            (None, _) => None,
        };
        let dates = self.date.as_deref().map(typed::dates).transpose()?;
        Ok((lottery.as_ref().map(Lottery::id).map(String::from), issues, dates))
    }

    /// The draws that fit, oldest first.
    pub(crate) fn fitting<'s, 'b>(&self, now: &'s Statement<'b>) -> Result<Vec<&'s PoolDraw<'b>>, Message> {
        let (game, issues, dates) = self.read(now)?;
        let filter = Absence { member: 0, game, issues, dates };
        Ok(now.draws.iter().filter(|draw| filter.covers(draw.game, draw.name)).collect())
    }

    /// The one draw with a result that fits. Among several, it is the one that is `likely`.
    fn settled<'s, 'b>(
        &self,
        now: &'s Statement<'b>,
        likely: impl Fn(&PoolDraw<'_>) -> bool,
    ) -> Result<&'s PoolDraw<'b>, Message> {
        let mut draws = self.fitting(now)?;
        draws.retain(|draw| draw.result.is_some());
        if draws.iter().any(|draw| likely(draw)) {
            draws.retain(|draw| likely(draw));
        }
        match draws[..] {
            [draw] => Ok(draw),
            [] => refuse!("pool-no-settled-draw"),
            _ => refuse!(
                "pool-several-draws",
                draws = Arg::list(draws.iter().rev().take(5).map(|draw| draw.heading()))
            ),
        }
    }
}

pub(super) fn prize(
    now: &Statement<'_>,
    which: &WhichDraw,
    tier: Option<&str>,
    amount: &str,
) -> Result<Draft, Message> {
    let draw = which.settled(now, |draw| draw.is_waiting())?;
    let rows = Vec::from_iter(draw.prizes.iter().filter(|row| match tier {
        Some(tier) => folded(row.tier) == folded(tier),
        None => row.is_waiting() || !draw.is_waiting(),
    }));
    let row = match (&rows[..], &draw.prizes[..]) {
        ([row], _) => row,
        (_, []) => refuse!("pool-won-nothing", draw = draw.heading()),
        (_, all) => {
            refuse!(
                "pool-which-tier",
                draw = draw.heading(),
                tiers = Arg::list(all.iter().map(|row| row.tier))
            )
        }
    };
    let amount = typed::amount_or_zero(now.book, amount)?;
    if amount == row.amount && !row.is_waiting() {
        return Ok(Draft::nothing(message!("pool-nothing-new")));
    }
    let (judged, is_sure) =
        row.typed.map_or((row.amount, !row.is_waiting()), |own| (own.judged, own.is_judged_surely));
    let [old, new] = [judged, amount].map(|amount| now.book.money(amount));
    let question =
        message!("pool-ask-over-published", tier = Arg::tier(row.tier), draw = draw.heading(), old, new);
    let questions = Vec::from_iter((amount < judged || (is_sure && amount != judged)).then_some(question));
    let fact = Fact::Prize {
        game: draw.game.into(),
        draw: draw.name,
        tier: row.tier.into(),
        lines: row.lines,
        amount,
    };
    Ok(Draft { questions, ..Draft::replacing(row.typed.map(|own| own.entry), fact) })
}

pub(super) fn tax(now: &Statement<'_>, which: &WhichDraw, text: &str) -> Result<Draft, Message> {
    let draw = which.settled(now, |draw| draw.tax_estimate(&now.book.currency).is_some())?;
    let amount = typed::amount_or_zero(now.book, text)?;
    if amount > draw.won {
        refuse!("pool-tax-too-much", text = excerpt(text), won = now.book.money(draw.won));
    }
    if draw.tax == Some(amount) {
        return Ok(Draft::nothing(message!("pool-nothing-new")));
    }
    let is_earlier = |fact: &Fact| matches!(fact, Fact::Tax { game, draw: own, .. } if draw.is(game, *own));
    let earlier = now.book.standing().filter(|(_, fact)| is_earlier(fact)).last().map(|(entry, _)| entry);
    Ok(Draft::replacing(earlier, Fact::Tax { game: draw.game.into(), draw: draw.name, amount }))
}
