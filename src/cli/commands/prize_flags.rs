//! The flags that price what a lottery's rules leave open.

use std::collections::BTreeMap;

use crate::cli::failure::Outcome;
use crate::import::{amount, currency};
use crate::lottery::{GivenPrizes, Lottery};
use crate::message::Arg;
use crate::text::excerpt;

#[derive(Clone, Debug, clap::Args)]
pub(super) struct PrizeFlags {
    /// A floating tier's prize for each line, like 1=5000000; may be repeated.
    /// In `check`, 2026042:1=5000000 is for that draw alone
    #[arg(long, value_name = "TIER=AMOUNT")]
    pub(super) prize: Vec<String>,

    /// Special or raised prizes apply (Double Color Ball's fuyun, Super Lotto's), where nothing else says
    #[arg(long)]
    pub(super) special: bool,
}

impl PrizeFlags {
    pub(super) fn read(&self, lottery: &Lottery) -> Outcome<GivenPrizes> {
        let priced = |given: &String| {
            if currency::is_foreign(given, lottery.currency()) {
                refuse!(
                    "screen-other-currency",
                    text = excerpt(given),
                    currency = Arg::name(lottery.currency())
                );
            }
            let read =
                given.split_once('=').and_then(|(id, text)| Some((id.trim().into(), amount::read(text)?)));
            read.ok_or_else(|| message!("prize-not-positive", given = excerpt(given)))
        };
        Ok(GivenPrizes {
            amounts: self.prize.iter().map(priced).collect::<Result<_, _>>()?,
            special: self.special,
        })
    }

    /// Those that name no draw, and those with an issue or a date and a colon in front.
    pub(super) fn read_by_draw(
        &self,
        lottery: &Lottery,
    ) -> Outcome<(GivenPrizes, BTreeMap<String, GivenPrizes>)> {
        let (mut unnamed, mut by_draw) = (self.read(lottery)?, BTreeMap::<String, GivenPrizes>::new());
        unnamed.amounts.retain(|(key, amount)| {
            let named = key.split_once(':').filter(|_| !lottery.tier_ids.contains(key));
            let Some((draw, tier)) = named else { return true };
            by_draw.entry(draw.trim().into()).or_default().amounts.push((tier.trim().into(), *amount));
            false
        });
        Ok((unnamed, by_draw))
    }
}
