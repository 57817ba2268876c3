//! What the reports of a lottery's odds and of its simulation both say about the bet.

use std::io::{self, Write};

use super::figures::significant;
use crate::lottery::{TierOdds, Wager};
use crate::message::Arg;
use crate::text::harmless;
use crate::{Language, Message};

pub(super) fn title(wager: &Wager<'_>) -> Message {
    let game = Arg::name(&harmless(wager.lottery.name()));
    let Some(bet) = &wager.bet else { return message!("odds-one-line", game) };
    message!(
        "odds-of-bet",
        game,
        bet = bet.notation(wager.lottery.current_rules()),
        lines = message!("count-lines", count = Arg::count(bet.lines()))
    )
}

/// What the figures leave out.
pub(super) fn write_remarks(out: &mut dyn Write, wager: &Wager<'_>, language: Language) -> io::Result<()> {
    let unpriced =
        || wager.odds.tiers().iter().map(TierOdds::tier).filter(|tier| wager.prize(tier).is_none());
    if let Some(tier) = unpriced().find(|tier| tier.fixed_prize().is_none()) {
        writeln!(out, "{}", say!(language, "odds-floating-unpriced", tier = harmless(tier.id())))?;
    }
    if unpriced().any(|tier| tier.fixed_prize().is_some()) {
        writeln!(out, "{}", say!(language, "odds-multiplier-unpriced"))?;
    }
    if wager.mean_multiplier() != 1.0 {
        writeln!(
            out,
            "{}",
            say!(language, "odds-mean-multiplier", mean = significant(wager.mean_multiplier()))
        )?;
    }
    if wager.odds.tiers().len() < wager.lottery.current_rules().tiers().len() {
        writeln!(out, "{}", say!(language, "odds-special-left-out"))?;
    }
    Ok(())
}
