//! What Ctrl-C does. A process can have only one handler, so everything shares this one.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

/// A hand taps twice, and so does `timeout`. Only a Ctrl-C later than this cuts an action's stop short.
const TIME_TO_STOP: Duration = Duration::from_secs(5);

type Action = Box<dyn FnOnce() + Send>;

fn action() -> MutexGuard<'static, Option<Action>> {
    static ACTION: Mutex<Option<Action>> = Mutex::new(None);
    ACTION.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the program as a shell expects of one that was interrupted.
pub(crate) fn exit() -> ! {
    std::process::exit(130)
}

/// Until this is dropped, the next Ctrl-C runs the action that it came from.
#[must_use]
pub(crate) struct Handler;

pub(crate) fn on_interrupt(run: impl FnOnce() + Send + 'static) -> Handler {
    static INSTALL: Once = Once::new();
    *action() = Some(Box::new(run));
    INSTALL.call_once(|| {
        let mut stopping_since = None;
        // Without a handler Ctrl-C still ends the program, only less tidily.
        let _ = ctrlc::set_handler(move || {
            let waiting = action().take();
            if let Some(run) = waiting {
                stopping_since = Some(Instant::now());
                run();
            } else if stopping_since.is_none_or(|since| since.elapsed() > TIME_TO_STOP) {
                exit();
            }
        });
    });
    Handler
}

impl Drop for Handler {
    fn drop(&mut self) {
        *action() = None;
    }
}
