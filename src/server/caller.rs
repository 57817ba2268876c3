//! Calls balls at the host's pace.

use std::sync::Arc;
use std::time::Duration;

use super::state::{Hall, Terms};
use crate::night::{Action, Night, Refusal};

/// What the timer waits on: the game, the balls out and the pace. Any change starts the wait again.
fn beat(night: &Night) -> Option<(u32, usize, u32)> {
    night
        .open_game()
        .filter(|_| night.floor.is_calling)
        .map(|game| (game.number, game.balls_out(), night.settings.pace))
}

pub(super) async fn call_automatically(hall: Arc<Hall>) {
    let mut changes = hall.changes.subscribe();
    loop {
        let waiting_on = beat(&hall.snapshot().night);
        let wait = waiting_on.map_or(Duration::MAX, |(_, _, pace)| Duration::from_secs(pace.into()));
        let changed =
            async { changes.wait_for(|snapshot| beat(&snapshot.night) != waiting_on).await.map(drop) };
        if tokio::time::timeout(wait, changed).await.is_err() {
            // Checked again under the lock, so that no ball slips out behind a claim.
            let if_still_due = move |night: &Night| {
                (beat(night) == waiting_on)
                    .then_some(Action::Call { ball: None })
                    .ok_or_else(|| Refusal::NotNow(message!("night-claim-waiting")).into())
            };
            // A failed save has already paused the calling and told the host.
            let _ = hall.act(Terms::default(), if_still_due, |_| serde_json::Value::Null).await;
        }
    }
}
