//! How often a phone may join or claim, and how many streams it may hold.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use axum::http::StatusCode;

use super::problem::Problem;

/// A phone has one stream, and the laptop a few; the rest is room for stale ones.
const MOST_STREAMS_FROM_ONE_ADDRESS: usize = 50;

/// Allows a burst, and after that one each `every`.
pub(super) struct Rate<K> {
    burst: u32,
    every: Duration,
    /// When each sender's allowance will be whole again.
    rested_at: Mutex<HashMap<K, Instant>>,
}

impl<K: Eq + Hash> Rate<K> {
    fn new(burst: u32, seconds: u64) -> Self {
        Self { burst, every: Duration::from_secs(seconds), rested_at: Mutex::default() }
    }

    pub(super) fn allow(&self, sender: K) -> Result<(), Problem> {
        let (now, mut rested_at) =
            (Instant::now(), self.rested_at.lock().unwrap_or_else(PoisonError::into_inner));
        rested_at.retain(|_, at| *at > now);
        let at = rested_at.entry(sender).or_insert(now);
        if *at + self.every > now + self.every * self.burst {
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, message!("hall-too-many-tries")));
        }
        *at += self.every;
        Ok(())
    }
}

pub(super) struct Limits {
    pub(super) joins: Rate<IpAddr>,
    pub(super) claims: Rate<u32>,
    pub(super) seat_changes: Rate<u32>,
    streams: Mutex<HashMap<IpAddr, Weak<()>>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            joins: Rate::new(20, 3),
            claims: Rate::new(5, 2),
            seat_changes: Rate::new(10, 3),
            streams: Mutex::default(),
        }
    }
}

impl Limits {
    /// A place for one more event stream from an address, which is freed by dropping it.
    pub(super) fn seat(&self, peer: IpAddr) -> Result<Arc<()>, Problem> {
        let mut streams = self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        // Only when it is full, since a whole hall reconnects at once after a restart.
        if streams.len() == streams.capacity() {
            streams.retain(|_, seats| seats.strong_count() > 0);
        }
        let seat = streams.get(&peer).and_then(Weak::upgrade).unwrap_or_default();
        streams.insert(peer, Arc::downgrade(&seat));
        let is_free = Arc::strong_count(&seat) <= MOST_STREAMS_FROM_ONE_ADDRESS;
        is_free
            .then_some(seat)
            .ok_or_else(|| Problem::new(StatusCode::TOO_MANY_REQUESTS, message!("hall-too-many-pages")))
    }
}
