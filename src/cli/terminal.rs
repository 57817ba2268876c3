//! Colour, progress bars, and keeping users' text from controlling the terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::output::OutputFlags;

/// Adds colour where it is wanted. Colour only ever repeats what the text says.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paint {
    is_on: bool,
}

impl Paint {
    pub(crate) const NONE: Self = Self { is_on: false };

    pub(crate) fn for_stdout() -> Self {
        let stdout = io::stdout();
        let is_on =
            stdout.is_terminal() && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never;
        Self { is_on }
    }

    pub(crate) fn good(self, text: &str) -> String {
        self.styled(AnsiColor::Green.on_default().bold(), text)
    }

    /// Colours everything in square brackets, once the text is laid out.
    pub(crate) fn hits(self, text: &str) -> String {
        let paint_piece = |piece: &str| match piece.rfind('[') {
            Some(start) if piece.ends_with(']') => {
                format!("{}{}", &piece[..start], self.good(&piece[start..]))
            }
            _ => piece.to_owned(),
        };
        text.split_inclusive(']').map(paint_piece).collect()
    }

    pub(crate) fn bold(self, text: &str) -> String {
        self.styled(Style::new().bold(), text)
    }

    fn styled(self, style: Style, text: &str) -> String {
        if self.is_on { format!("{style}{text}{style:#}") } else { text.to_owned() }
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

/// Users' text with its control characters, and those that reorder a line, made visible.
pub(crate) fn harmless(text: &str) -> String {
    let tamed = |c: char| match c {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(tamed).collect()
}

pub(crate) fn harmless_lines(text: &str) -> String {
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
    pub(crate) fn for_listing(total: u64, output: &OutputFlags) -> Self {
        let mut progress = Self::new(Some(total));
        progress.is_wanted &= output.file().is_some() || !io::stdout().is_terminal();
        progress
    }

    pub(crate) fn reach(&self, position: u64) {
        if self.is_wanted {
            self.advance(position.saturating_sub(self.bar.position()));
        }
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
