//! The short codes with which the host gives a player their cards back on another browser.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const LIFETIME: Duration = Duration::from_secs(300);

/// Each player's latest code, and when it was given. A code works once.
#[derive(Default)]
pub(super) struct Passes(Mutex<HashMap<u32, (String, Instant)>>);

impl Passes {
    fn live(&self) -> MutexGuard<'_, HashMap<u32, (String, Instant)>> {
        let mut passes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        passes.retain(|_, (_, given)| given.elapsed() < LIFETIME);
        passes
    }

    /// `below` draws a random number under its bound.
    pub(super) fn give(&self, player: u32, below: impl Fn(u32) -> u32) -> String {
        loop {
            let (code, mut passes) = (format!("{:06}", below(1_000_000)), self.live());
            if passes.values().all(|(other, _)| *other != code) {
                passes.insert(player, (code.clone(), Instant::now()));
                return code;
            }
        }
    }

    /// The player whose code this is.
    pub(super) fn take(&self, code: &str) -> Option<u32> {
        self.live().extract_if(|_, (known, _)| known == code).next().map(|(player, _)| player)
    }
}
