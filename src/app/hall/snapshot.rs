//! The night at one moment, which readers share without a lock.

use std::net::Ipv4Addr;
use std::sync::Arc;

use bytes::Bytes;

use super::results::Results;
use crate::Message;
use crate::app::problem::Problem;
use crate::night::Night;
use crate::store::HallIdentity;
use crate::wording::both::Both;

#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) night: Arc<Night>,
    pub(super) identity: HallIdentity,
    /// Rises with every change, and across restarts.
    pub(crate) revision: u64,
    /// The laptop's addresses on which phones can connect now, the likeliest first.
    pub(crate) addresses: Vec<Ipv4Addr>,
    /// Why some other address can't be used.
    pub(crate) network_trouble: Option<Message>,
    /// Why the last action wasn't saved, if it wasn't.
    pub(super) unsaved: Option<Problem>,
    /// That the night's file had to be written again.
    pub(super) rescued: Option<Message>,
    /// That the night is at another address than before.
    pub(super) moved: Option<Message>,
    pub(super) results: Arc<Both<Results>>,
    /// The public state as JSON without its opening brace, and then an empty line. It is made
    /// once for all the phones of a language.
    pub(super) public: Both<Bytes>,
}

impl Snapshot {
    pub(crate) fn join_url(&self) -> Option<String> {
        let settings = &self.night.settings;
        let chosen = self
            .addresses
            .iter()
            .find(|address| Some(address.to_string()) == settings.address)
            .or(self.addresses.first());
        chosen.filter(|_| settings.phones).map(|address| format!("http://{address}:{}/", self.identity.port))
    }
}
