//! The flags that price what a lottery's rules leave open.

use crate::Money;
use crate::cli::failure::Outcome;
use crate::cli::import::amount;
use crate::lottery::{Lottery, Tier};
use crate::text::excerpt;

#[derive(Clone, Debug, clap::Args)]
pub(super) struct PrizeFlags {
    /// A floating tier's prize for each line, like 1=5000000; may be repeated
    #[arg(long, value_name = "TIER=AMOUNT")]
    pub(super) prize: Vec<String>,

    /// The special prize applies (Double Color Ball's fuyun), where nothing else says
    #[arg(long)]
    pub(super) special: bool,
}

impl PrizeFlags {
    /// Each priced tier's id and amount.
    pub(super) fn amounts(&self, lottery: &Lottery) -> Outcome<Vec<(String, Money)>> {
        let tiers = || lottery.versions.iter().flat_map(|rules| rules.tiers());
        super::refuse_unused(
            lottery.name(),
            &[("--special", self.special && !tiers().any(Tier::is_special))],
        )?;
        let mut amounts: Vec<(String, Money)> = Vec::new();
        for given in &self.prize {
            let read = given.split_once('=').and_then(|(id, text)| Some((id.trim(), amount::read(text)?)));
            let Some((id, amount)) = read.filter(|&(_, amount)| amount > Money::ZERO) else {
                refuse!(
                    "--prize {}: write a tier and an amount above 0, like --prize 1=5000000",
                    excerpt(given)
                );
            };
            if !tiers().any(|tier| tier.id() == id && tier.fixed_prize().is_none()) {
                refuse!(
                    "--prize {}: {} has no floating tier of that name; `drawhall games` shows a game's tiers",
                    excerpt(given),
                    lottery.name()
                );
            }
            if amounts.iter().any(|(earlier, _)| earlier == id) {
                refuse!("--prize gives tier {id} twice; give it once");
            }
            amounts.push((id.to_owned(), amount));
        }
        Ok(amounts)
    }
}
