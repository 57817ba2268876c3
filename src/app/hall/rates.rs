//! How often a phone may join, claim or change its seat.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use http::StatusCode;

use crate::app::problem::Problem;

/// Allows a burst, and after that one each `every`.
pub(super) struct Rate<K> {
    burst: u32,
    every: Duration,
    /// When each sender's allowance will be whole again.
    rested_at: Mutex<HashMap<K, Duration>>,
}

impl<K: Eq + Hash> Rate<K> {
    fn new(burst: u32, seconds: u64) -> Self {
        Self { burst, every: Duration::from_secs(seconds), rested_at: Mutex::default() }
    }

    pub(super) fn allow(&self, sender: K, now: Duration) -> Result<(), Problem> {
        let mut rested_at = self.rested_at.lock().unwrap_or_else(PoisonError::into_inner);
        rested_at.retain(|_, at| *at > now);
        let at = rested_at.entry(sender).or_insert(now);
        if *at + self.every > now + self.every * self.burst {
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, message!("hall-too-many-tries")));
        }
        *at += self.every;
        Ok(())
    }
}

pub(super) struct Rates {
    pub(super) joins: Rate<IpAddr>,
    pub(super) claims: Rate<u32>,
    pub(super) seat_changes: Rate<u32>,
}

impl Default for Rates {
    fn default() -> Self {
        Self { joins: Rate::new(20, 3), claims: Rate::new(5, 2), seat_changes: Rate::new(10, 3) }
    }
}
