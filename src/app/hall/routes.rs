//! A night's API, which `docs/api.md` describes, and who holds which of its keys.

use super::state::Hall;
use super::{actions, downloads, feed, fundraiser, handouts, lists, lookup, phones, planning, raffles, show};
use crate::app::request::Sender;
use crate::app::route::Route;

impl Hall {
    pub(crate) fn routes() -> Vec<Route<Self>> {
        let all = [
            actions::routes(),
            feed::routes(),
            lookup::routes(),
            phones::routes(),
            downloads::routes(),
            handouts::routes(),
            planning::routes(),
            lists::routes(),
            fundraiser::routes(),
            raffles::routes(),
            show::routes(),
        ];
        all.into_iter().flatten().chain(crate::app::lists::routes()).collect()
    }

    pub(crate) fn holder_of(&self, key: &str) -> Option<Sender> {
        let player = key.split_once('.').and_then(|(id, secret)| {
            let night = &self.snapshot().night;
            let player = night.player(id.parse().ok()?)?;
            player.secret.matches(secret).then_some(Sender::Player(player.id))
        });
        if self.identity.token.matches(key) { Some(Sender::Host) } else { player }
    }
}
