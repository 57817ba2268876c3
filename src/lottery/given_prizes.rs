//! What a user says about prizes that the rules leave open.

use super::{Lottery, Payouts, Tier};
use crate::message::Arg;
use crate::text::excerpt;
use crate::{Message, Money};

#[derive(Clone, Debug, Default)]
pub(crate) struct GivenPrizes {
    /// A floating tier's id, and its prize for each line.
    pub(crate) amounts: Vec<(String, Money)>,
    /// The special prize applies, where nothing else says.
    pub(crate) special: bool,
}

impl GivenPrizes {
    /// The same as payouts, if the game has such tiers and each is priced once.
    pub(crate) fn check(&self, lottery: &Lottery) -> Result<Payouts, Message> {
        let (game, mut payouts) = (Arg::name(lottery.name()), Payouts::default());
        let tiers = || lottery.versions.iter().flat_map(|rules| rules.tiers());
        if self.special && !tiers().any(Tier::is_special) {
            refuse!("flag-unused", flag = "--special", game);
        }
        for (id, amount) in &self.amounts {
            let tier = excerpt(id);
            if *amount <= Money::ZERO {
                refuse!("prize-not-positive", given = format!("{tier}={amount}"));
            }
            if !tiers().any(|known| known.id() == id && known.fixed_prize().is_none()) {
                refuse!("prize-not-floating", tier, game);
            }
            if payouts.amount(id).is_some() {
                refuse!("prize-twice", tier);
            }
            payouts.set_amount(id, *amount);
        }
        payouts.set_special_period(self.special);
        Ok(payouts)
    }
}
