//! The night at one moment, which readers share without a lock.

use std::net::Ipv4Addr;
use std::sync::Arc;

use crate::night::Night;
use crate::store::HallIdentity;

#[derive(Clone)]
pub(super) struct Snapshot {
    pub(super) night: Arc<Night>,
    pub(super) identity: HallIdentity,
    /// The laptop's addresses on which phones can connect now.
    pub(super) addresses: Vec<Ipv4Addr>,
    /// Why the last action wasn't saved, if it wasn't.
    pub(super) trouble: Option<String>,
    /// The public state as JSON, made once for all the phones.
    pub(super) public: Arc<str>,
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
