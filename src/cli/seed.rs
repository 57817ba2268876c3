//! Where the program's randomness comes from.

use super::failure::Outcome;
use crate::Chance;

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct SeedFlag {
    /// Any text; the same text repeats the same run
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) seed: Option<String>,
}

pub(crate) struct Seed(Vec<u8>);

impl SeedFlag {
    pub(crate) fn resolve(&self) -> Outcome<Seed> {
        Ok(Seed(match &self.seed {
            Some(text) => text.clone().into_bytes(),
            None => from_system()?.into(),
        }))
    }
}

impl Seed {
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn chance(&self, purpose: &str) -> Chance {
        Chance::new(purpose, &self.0)
    }
}

pub(crate) fn from_system() -> Outcome<[u8; 32]> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| message!("no-randomness", error = error.to_string()))?;
    Ok(bytes)
}
