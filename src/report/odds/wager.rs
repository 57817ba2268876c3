//! What the reports of a lottery's odds and of its simulation both say about the bet.

use std::io::{self, Write};

use super::figures::significant;
use crate::lottery::{Options, Tier, TierOdds, Wager};
use crate::message::Arg;
use crate::report::Style;
use crate::report::prize::with_item;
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

/// What a line is paid in a tier, from the least to the most if that depends on the draw's multiplier.
pub(crate) fn prize_text(wager: &Wager<'_>, tier: &Tier, language: Language) -> String {
    let currency = wager.lottery.currency();
    match wager.prize_range(tier) {
        Some((least, most)) if least < most => {
            let most = with_item(Some(most), tier.item(), currency, language);
            say!(language, "odds-prize-range", least = Arg::money(least, currency), most)
        }
        range => with_item(range.map(|(prize, _)| prize), tier.item(), currency, language),
    }
}

/// What the odds count for the draw's multiplier, and what they leave out.
pub(crate) fn odds_remarks(wager: &Wager<'_>) -> Vec<Message> {
    let Some(option) = wager.multiplying_option() else { return remarks(wager) };
    let mean = |has_highest| option.mean_multiplier(has_highest).map(significant);
    let counted = mean(wager.has_highest_multiplier()).map_or(message!("odds-multiplier-unpriced"), |mean| {
        message!("odds-mean-drawn", option = Arg::name(option.name()), mean)
    });
    let limit = option.highest_until_jackpot.zip(option.multipliers.iter().max()).zip(mean(false));
    let limit = limit.map(|((jackpot, highest), mean)| {
        message!("odds-highest-until", highest, jackpot = Arg::money(jackpot, wager.lottery.currency()), mean)
    });
    [counted].into_iter().chain(limit).chain(remarks(wager)).collect()
}

/// What a simulation's figures leave out.
pub(super) fn simulation_remarks(wager: &Wager<'_>) -> Vec<Message> {
    let undrawn = wager.multiplying_option().map(|_| message!("odds-multiplier-not-simulated"));
    undrawn.into_iter().chain(remarks(wager)).collect()
}

fn remarks(wager: &Wager<'_>) -> Vec<Message> {
    let (rules, tiers) = (wager.lottery.current_rules(), || wager.odds.tiers().iter().map(TierOdds::tier));
    let (drawings, is_special) =
        (rules.drawings_played(wager.options).count(), wager.payouts.special_period() == Some(true));
    let is_raised = is_special || rules.special_period == Some(true);
    let remarks = [
        (drawings > 1).then(|| message!("odds-drawings", count = drawings)),
        tiers()
            .find(|tier| wager.base_prize(tier).is_none())
            .map(|tier| message!("odds-floating-unpriced", tier = tier.id())),
        (wager.mean_line_multiplier() != 1.0)
            .then(|| message!("odds-mean-multiplier", mean = significant(wager.mean_line_multiplier()))),
        (!is_special && rules.tiers().iter().any(Tier::is_special))
            .then(|| message!("odds-special-left-out")),
        (!is_raised && tiers().any(|tier| tier.raised.is_some())).then(|| message!("odds-not-raised")),
        tiers().find_map(Tier::item).map(|item| message!("odds-item", item = Arg::name(item))),
        rules.has_minimum_prizes.then(|| message!("games-minimum")),
        rules.raffle.as_ref().map(|raffle| message!("odds-raffle", raffle = raffle.name)),
    ];
    remarks.into_iter().flatten().chain(wager.lottery.standing_notices()).collect()
}

pub(super) fn write_remarks(out: &mut dyn Write, remarks: Vec<Message>, style: Style) -> io::Result<()> {
    let mut advised = remarks.into_iter().map(style.with_advice);
    advised.try_for_each(|remark| writeln!(out, "{}", harmless(&style.language.say(&remark))))
}
