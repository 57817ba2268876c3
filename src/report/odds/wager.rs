//! What the reports of a lottery's odds and of its simulation both say about the bet.

use std::io::{self, Write};

use super::figures::significant;
use crate::lottery::{Options, Tier, TierOdds, Wager};
use crate::message::Arg;
use crate::text::harmless;
use crate::{Language, Message};

pub(super) fn game_with_options(wager: &Wager<'_>) -> Arg {
    let game = Arg::name(&harmless(wager.lottery.name()));
    let bought =
        wager.lottery.current_rules().options().iter().filter(|option| wager.options.has(option.slot));
    let options = Arg::list(bought.map(|option| Arg::name(&harmless(option.name()))));
    if wager.options == Options::NONE {
        game
    } else {
        Arg::Message(message!("odds-game-with", game, options))
    }
}

pub(super) fn title(wager: &Wager<'_>) -> Message {
    let game = Arg::name(&harmless(wager.lottery.name()));
    let Some(bet) = &wager.bet else { return message!("odds-one-line", game = game_with_options(wager)) };
    message!(
        "odds-of-bet",
        game,
        bet = bet.notation(wager.lottery.current_rules()),
        lines = message!("count-lines", count = Arg::count(bet.lines()))
    )
}

/// What the figures leave out.
pub(crate) fn remarks(wager: &Wager<'_>) -> Vec<Message> {
    let (rules, tiers) = (wager.lottery.current_rules(), || wager.odds.tiers().iter().map(TierOdds::tier));
    let unpriced = || tiers().filter(|tier| wager.prize(tier).is_none());
    let (drawings, is_special) =
        (rules.drawings_played(wager.options).count(), wager.payouts.special_period() == Some(true));
    let is_raised = is_special || rules.special_period == Some(true);
    let remarks = [
        (drawings > 1).then(|| message!("odds-drawings", count = drawings)),
        unpriced()
            .find(|tier| !tier.is_multiplied)
            .map(|tier| message!("odds-floating-unpriced", tier = tier.id())),
        unpriced().any(|tier| tier.is_multiplied).then(|| message!("odds-multiplier-unpriced")),
        (wager.mean_multiplier() != 1.0)
            .then(|| message!("odds-mean-multiplier", mean = significant(wager.mean_multiplier()))),
        (!is_special && rules.tiers().iter().any(Tier::is_special))
            .then(|| message!("odds-special-left-out")),
        (!is_raised && tiers().any(|tier| tier.raised.is_some())).then(|| message!("odds-not-raised")),
        tiers().find_map(Tier::item).map(|item| message!("odds-item", item = Arg::name(item))),
        rules.has_minimum_prizes.then(|| message!("games-minimum")),
        rules.raffle.as_ref().map(|raffle| message!("odds-raffle", raffle = raffle.name)),
    ];
    remarks.into_iter().flatten().chain(wager.lottery.standing_notices()).collect()
}

pub(super) fn write_remarks(out: &mut dyn Write, wager: &Wager<'_>, language: Language) -> io::Result<()> {
    remarks(wager).iter().try_for_each(|remark| writeln!(out, "{}", harmless(&language.say(remark))))
}
