//! What Ctrl-C does. A process can have only one handler, so everything shares this one.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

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
        // Without a handler Ctrl-C still ends the program, only less tidily.
        let _ = ctrlc::set_handler(|| {
            let waiting = action().take();
            waiting.map_or_else(|| exit(), |run| run());
        });
    });
    Handler
}

impl Drop for Handler {
    fn drop(&mut self) {
        *action() = None;
    }
}
