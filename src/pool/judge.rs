//! Judges each lot against each result once, by the game's own rules code.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::book::Book;
use super::draws::gather;
use super::prizes::verdicts;
use super::results::{Certainty, Outcome, PoolWin, Verdict};
use super::tickets::Lot;
use crate::lottery::{Bet, Draw, Lottery, Payouts, Prize, Rules, Terms, Win};
use crate::{Message, Money};

/// The verdicts that the book needs and doesn't have yet.
pub(super) fn missing_verdicts(book: &Book) -> Result<Vec<Verdict>, Message> {
    let (known, mut lotteries, mut new) = (verdicts(book), FxHashMap::default(), Vec::new());
    for draw in gather(book)?.0 {
        let Some((result, outcome)) = draw.result else { continue };
        for &(place, lot) in draw.lots.iter().filter(|(place, _)| !known.contains_key(&(*place, result))) {
            let lottery = match lotteries.entry(draw.game) {
                Entry::Occupied(found) => found.into_mut(),
                Entry::Vacant(room) => room.insert(book.lottery(draw.game)?),
            };
            let (cost, wins) = judge(lottery, lot, outcome)
                .map_err(|cause| message!("pool-unjudged", number = place.0, draw = draw.heading(), cause))?;
            new.push(Verdict { lot: place, result, cost, wins });
        }
    }
    Ok(new)
}

fn judge(lottery: &Lottery, lot: &Lot, outcome: &Outcome) -> Result<(Money, Vec<PoolWin>), Message> {
    let rules = lottery.rules_at(outcome.draw.issue, Some(outcome.draw.date));
    let rules = rules.ok_or_else(|| message!("pool-before-rules"))?;
    let (draw, payouts) = restore(rules, outcome)?;
    let (mut cost, mut wins, mut seen_codes) = (Money::ZERO, Vec::new(), FxHashSet::default());
    for own in &lot.bets {
        if !own.numbers.is_empty() {
            let bet = Bet::parse(rules, &own.numbers)?;
            cost += bet.cost(rules);
            for (drawing, _) in rules.drawings_played(bet.options) {
                let Some(balls) = draw.drawing(drawing) else {
                    wins.push(unchecked(&own.numbers, &rules.drawings[drawing].name, bet.lines()));
                    continue;
                };
                rules.for_each_win(&bet, (&draw, drawing), &payouts, |win| {
                    let mut marked = String::new();
                    bet.write(rules, Some(balls), &mut marked);
                    wins.push(stored(marked, &win));
                });
            }
        }
        let Some(raffle) = &rules.raffle else { continue };
        // No two tickets have the same code, so one that is written again is the same win.
        for code in own.codes.iter().filter(|code| seen_codes.insert(*code)) {
            match &outcome.codes {
                None => wins.push(unchecked(code, &raffle.name, 1)),
                Some(winning) if winning.contains(code) => {
                    let win = rules.win(&raffle.tier, 1, Terms::default(), &payouts);
                    wins.extend(win.map(|win| stored(format!("[{code}]"), &win)));
                }
                Some(_) => {}
            }
        }
    }
    for win in &mut wins {
        let Some(&doubt) = outcome.doubted.get(&win.tier) else { continue };
        win.certainty = win.certainty.max(doubt);
        if doubt == Certainty::Unpriced {
            win.amount = Money::ZERO;
        }
    }
    Ok((cost, wins))
}

fn restore(rules: &Rules, outcome: &Outcome) -> Result<(Draw, Payouts), Message> {
    let (mut draw, mut payouts) = (Draw::parse_drawing(rules, &outcome.numbers)?, Payouts::default());
    if let Some(multiplier) = outcome.multiplier {
        draw = draw.with_multiplier(rules, multiplier)?;
    }
    for (&index, (_, balls)) in outcome.later.iter().filter(|(at, _)| (1..rules.drawings.len()).contains(at))
    {
        draw = draw.with_drawing(index, Draw::parse_drawing(rules, balls)?);
    }
    outcome.amounts.iter().for_each(|(tier, amount)| payouts.set_amount(tier, *amount));
    outcome.special.into_iter().for_each(|applies| payouts.set_special_period(applies));
    Ok((draw, payouts))
}

fn unchecked(bet: &str, drawing: &str, lines: u128) -> PoolWin {
    let (lines, certainty) = (lines.try_into().unwrap_or(u64::MAX), Certainty::Unchecked);
    PoolWin { bet: bet.into(), tier: drawing.into(), lines, amount: Money::ZERO, certainty, item: None }
}

fn stored(bet: String, win: &Win<'_>) -> PoolWin {
    let (each, certainty) = match win.prize() {
        Prize::Known(each) if win.possible_rise() > Money::ZERO => (each, Certainty::Possible),
        Prize::Known(each) if win.is_minimum() => (each, Certainty::Minimum),
        Prize::Known(each) => (each, Certainty::Known),
        Prize::Item => (Money::ZERO, Certainty::Known),
        Prize::Possible(_) => (Money::ZERO, Certainty::Possible),
        Prize::Unpriced => (Money::ZERO, Certainty::Unpriced),
    };
    PoolWin {
        bet,
        tier: win.tier().id().into(),
        lines: win.lines().try_into().unwrap_or(u64::MAX),
        amount: each.times(win.lines()),
        certainty,
        item: win.tier().item().map(String::from),
    }
}
