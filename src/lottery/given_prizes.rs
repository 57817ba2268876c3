//! What a user says about prizes that the rules leave open.

use super::{Lottery, Payouts, Rules, Tier};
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
        let tiers =
            || lottery.versions.iter().flat_map(|rules| rules.all_tiers().map(move |tier| (rules, tier)));
        if self.special && !tiers().any(|(_, tier)| tier.is_special || tier.raised.is_some()) {
            refuse!("no-special-period", game);
        }
        for (id, amount) in &self.amounts {
            let tier = excerpt(id);
            if *amount <= Money::ZERO {
                refuse!("prize-not-positive", given = format!("{tier}={amount}"));
            }
            let is_open = |(rules, known): (&Rules, &Tier)| {
                known.payments().any(|payment| payment.floats && payment.key == *id)
                    || (known.id == *id && rules.is_minimum(known) && known.prize.fixed <= *amount)
            };
            if !tiers().any(is_open) {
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
