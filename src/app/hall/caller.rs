//! Calls balls at the host's pace. The carrier keeps the time.

use std::time::Duration;

use super::state::Hall;
use crate::app::request::Terms;
use crate::night::{Action, Night, Refusal};

/// What the timer waits on. Any change to it starts the wait again.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct NextCall {
    game: u32,
    balls_out: usize,
    wait: Duration,
}

impl NextCall {
    fn of(night: &Night) -> Option<Self> {
        let game = night.open_game().filter(|_| night.floor.is_calling)?;
        let wait = Duration::from_secs(night.settings.pace.into());
        Some(Self { game: game.number, balls_out: game.balls_out(), wait })
    }
}

impl Hall {
    pub(crate) fn next_call(&self) -> Option<NextCall> {
        NextCall::of(&self.snapshot().night)
    }

    /// How long until that call is due.
    pub(crate) fn wait_for(&self, next: NextCall) -> Duration {
        let due = self.snapshot().night.floor.next_call_at.map_or(Duration::MAX, Duration::from_millis);
        due.saturating_sub((self.venue.clock)()).min(next.wait)
    }

    pub(super) fn time_next_call(&self, before: &Night, night: &mut Night) {
        let next = NextCall::of(night);
        if next != NextCall::of(before) {
            night.floor.next_call_at = next.map(|next| ((self.venue.clock)() + next.wait).as_millis() as u64);
        }
    }

    /// It is checked again under the lock, so that no ball slips out behind a claim.
    pub(crate) fn call_if_still_due(&self, due: NextCall) {
        let call = |night: &Night| {
            (NextCall::of(night) == Some(due))
                .then_some(Action::Call { ball: None })
                .ok_or_else(|| Refusal::NotNow(message!("night-claim-waiting")).into())
        };
        // A failed save has already paused the calling and told the host.
        let _ = self.act(Terms::default(), call, |_| ());
    }
}
