//! The flags that price what a lottery's rules leave open.

use crate::cli::failure::Outcome;
use crate::import::{amount, currency};
use crate::lottery::{GivenPrizes, Lottery};
use crate::text::excerpt;

#[derive(Clone, Debug, clap::Args)]
pub(super) struct PrizeFlags {
    /// A floating tier's prize for each line, like 1=5000000; may be repeated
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
                refuse!("screen-other-currency", text = excerpt(given), currency = lottery.currency());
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
}
