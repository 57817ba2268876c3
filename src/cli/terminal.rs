//! Colour, progress bars, and keeping users' text from controlling the terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::report::Paint;
use crate::text::harmless;
use crate::{Fault, Language};

pub(crate) fn paint() -> Paint {
    let stdout = io::stdout();
    Paint {
        is_on: stdout.is_terminal() && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never,
    }
}

/// Buffered standard output, on which colour codes work under Windows too.
pub(crate) fn stdout() -> impl Write {
    io::BufWriter::with_capacity(1 << 16, anstream::AutoStream::always(io::stdout()))
}

/// Tells the user something that is not the result.
pub(crate) fn remark(text: &str) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", harmless_lines(text));
}

pub(crate) fn complain(fault: &Fault, language: Language) {
    remark(&say!(language, "error", cause = language.explain(fault)));
    super::advice::for_fault(fault).iter().for_each(|advice| remark(&language.say(advice)));
}

fn harmless_lines(text: &str) -> String {
    text.lines().map(harmless).collect::<Vec<_>>().join("\n")
}

/// A bar on stderr that appears once the work has lasted a second, and only on a terminal.
pub(crate) struct Progress {
    bar: ProgressBar,
    started: Instant,
    is_wanted: bool,
}

impl Progress {
    /// Without a `total` it shows only that the work goes on.
    pub(crate) fn new(total: Option<u64>) -> Self {
        let template =
            if total.is_some() { "{wide_bar} {percent}%, {eta} left" } else { "{spinner} {elapsed}" };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are fixed"));
        Self { bar, started: Instant::now(), is_wanted: io::stderr().is_terminal() }
    }

    /// For work that prints as it goes, where a bar would get among the lines on a terminal.
    pub(crate) fn for_listing(total: u64, goes_to_file: bool) -> Self {
        let mut progress = Self::new(Some(total));
        progress.is_wanted &= goes_to_file || !io::stdout().is_terminal();
        progress
    }

    pub(crate) fn advance(&self, done: u64) {
        if !self.is_wanted {
            return;
        }
        if self.bar.is_hidden() && self.started.elapsed() > Duration::from_secs(1) {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(done);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
