//! Asking and answering at the console.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::terminal;
use crate::import::encoding;
use crate::report::Paint;
use crate::text::{excerpt, harmless, plain, whole_number};

/// No real answer is this long, so the rest of a longer line is passed over.
const LONGEST_ANSWER: u64 = 4096;

pub(crate) struct Console {
    out: Box<dyn Write>,
    pub(crate) paint: Paint,
    /// A terminal shows what is typed; for a pipe we show it, so that both read alike.
    echoes: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        Self {
            out: Box::new(terminal::stdout()),
            paint: terminal::paint(),
            echoes: !io::stdin().is_terminal(),
        }
    }

    pub(crate) fn say(&mut self, text: impl Display) -> Outcome {
        Ok(writeln!(self.out, "{text}")?)
    }

    pub(crate) fn flush(&mut self) -> Outcome {
        Ok(self.out.flush()?)
    }

    /// Says a title, and underlines it.
    pub(crate) fn heading(&mut self, title: &str) -> Outcome {
        self.say(format_args!("{}\n{}", harmless(title), "=".repeat(title.width())))
    }

    /// The next answer, trimmed and with full-width forms made plain.
    pub(crate) fn ask(&mut self, prompt: &str) -> Outcome<String> {
        write!(self.out, "{} ", harmless(prompt))?;
        self.flush()?;
        let Some(answer) = read_line().map_err(|error| message!("answer-unreadable", error))? else {
            self.say("")?;
            self.flush()?;
            return Err(Failure::InputEnded);
        };
        if self.echoes {
            self.say(harmless(&answer))?;
        }
        Ok(plain(&answer).into_owned())
    }

    /// Asks until the answer is a whole number in the range.
    pub(crate) fn ask_number(&mut self, prompt: &str, range: RangeInclusive<u32>) -> Outcome<u32> {
        loop {
            if let Some(number) = whole_number(&self.ask(prompt)?).filter(|number| range.contains(number)) {
                return Ok(number);
            }
        }
    }
}

/// A line that is too long comes back cut and ending in `…`, so that it is never a valid answer.
fn read_line() -> io::Result<Option<String>> {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = stdin.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut bytes)?;
    // On Windows, a piped line is in the console's code page. Of our languages, only Chinese needs one.
    let text = encoding::detect(&bytes, Some(*b"cn")).decode_without_bom_handling(&bytes).0;
    if length as u64 == LONGEST_ANSWER && !text.ends_with('\n') {
        stdin.skip_until(b'\n')?;
        return Ok(Some(excerpt(&text)));
    }
    Ok((length > 0).then(|| text.trim_end_matches(['\n', '\r']).trim_start_matches('\u{feff}').to_owned()))
}
