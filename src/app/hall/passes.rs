//! The short codes with which the host gives a player their cards back on another browser.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Chance;

const LIFETIME: Duration = Duration::from_secs(300);

/// Each player's latest code, and when it was given. A code works once.
#[derive(Default)]
pub(super) struct Passes(Mutex<HashMap<u32, (String, Duration)>>);

impl Passes {
    fn live(&self, now: Duration) -> MutexGuard<'_, HashMap<u32, (String, Duration)>> {
        let mut passes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        passes.retain(|_, (_, given)| now.saturating_sub(*given) < LIFETIME);
        passes
    }

    pub(super) fn give(&self, player: u32, now: Duration, chance: &mut Chance) -> String {
        loop {
            let (code, mut passes) = (format!("{:06}", chance.below(1_000_000)), self.live(now));
            if passes.values().all(|(other, _)| *other != code) {
                passes.insert(player, (code.clone(), now));
                return code;
            }
        }
    }

    /// The player whose code this is.
    pub(super) fn take(&self, code: &str, now: Duration) -> Option<u32> {
        self.live(now).extract_if(|_, (known, _)| known == code).next().map(|(player, _)| player)
    }
}
