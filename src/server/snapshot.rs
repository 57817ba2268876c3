//! The night at one moment, which readers share without a lock.

use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::body::Bytes;

use super::results::Results;
use crate::night::Night;
use crate::store::HallIdentity;

#[derive(Clone)]
pub(super) struct Snapshot {
    pub(super) night: Arc<Night>,
    pub(super) identity: HallIdentity,
    /// Rises with every change, and across restarts.
    pub(super) revision: u64,
    /// The laptop's addresses on which phones can connect now, the likeliest first.
    pub(super) addresses: Vec<Ipv4Addr>,
    /// Why some other address can't be used.
    pub(super) network_trouble: Option<String>,
    /// Why the last action wasn't saved, if it wasn't.
    pub(super) trouble: Option<String>,
    /// That the night's file had to be written again.
    pub(super) rescue: Option<String>,
    pub(super) results: Arc<Results>,
    /// The public state as JSON without its opening brace, and then an event's ending. It is made
    /// once for all the phones.
    pub(super) public: Bytes,
}

impl Snapshot {
    pub(super) fn join_url(&self) -> Option<String> {
        let settings = &self.night.settings;
        let chosen = self
            .addresses
            .iter()
            .find(|address| Some(address.to_string()) == settings.address)
            .or(self.addresses.first());
        chosen.filter(|_| settings.phones).map(|address| format!("http://{address}:{}/", self.identity.port))
    }
}
