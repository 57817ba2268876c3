//! Streams a text file as numbered lines, whatever its encoding and line ends.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding::{self, Region};
use super::reading::Reading;
use crate::fault::Origin;
use crate::message::Arg;
use crate::{Fault, Message};

pub(super) const LONGEST_LINE: usize = 1 << 20;
/// In a file that is read whole.
pub(super) const MOST_BYTES: usize = 32 << 20;
const MOST_LINES: usize = 1_000_000;

/// Small enough to stay in the processor's cache between reading and parsing.
const CHUNK: usize = 1 << 17;
/// The encoding is judged by so many bytes, from the first line that isn't ASCII.
const SAMPLE: usize = 1 << 14;

pub(crate) struct Lines {
    pub(crate) origin: Origin,
    /// The number of the last line given out.
    pub(crate) number: usize,
    pub(super) reading: Reading,
    /// Its cells are to stay just as they were typed.
    pub(super) is_verbatim: bool,
    /// How many times the usual limits it may be, if it is read whole.
    pub(super) allowance: usize,
    region: Region,
    reader: Box<dyn Read>,
    buffer: Vec<u8>,
    /// The part of the buffer that is read but not given out.
    start: usize,
    end: usize,
    is_drained: bool,
    /// Unknown until the first line that isn't ASCII.
    encoding: Option<&'static Encoding>,
}

impl Lines {
    pub(super) fn new(
        origin: Origin,
        head: &[u8],
        reader: Box<dyn Read>,
        (given, region): (Option<&'static Encoding>, Region),
        reading: Reading,
    ) -> Result<Self, Fault> {
        let marked = Encoding::for_bom(head).map(|(encoding, _)| encoding);
        let (reader, encoding): (Box<dyn Read>, _) = match marked.or(given) {
            Some(wide) if !wide.is_ascii_compatible() => {
                (Box::new(DecodeReaderBytesBuilder::new().encoding(Some(wide)).build(reader)), Some(UTF_8))
            }
            known => (reader, known),
        };
        let mut lines = Self {
            origin,
            reading,
            is_verbatim: false,
            allowance: 1,
            region,
            number: 0,
            reader,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            is_drained: false,
            encoding,
        };
        while lines.end < CHUNK && !lines.is_drained {
            lines.fill()?;
        }
        if lines.buffered().starts_with("\u{feff}".as_bytes()) {
            lines.start = 3;
        }
        if lines.buffered().contains(&0) {
            return Err(lines.origin.whole_fault(message!("file-not-text")));
        }
        let start = String::from_utf8_lossy(&lines.buffered()[..lines.buffered().len().min(64)])
            .trim_start()
            .to_lowercase();
        if ["<!doctype", "<html", "<table", "<?xml", "<meta", "<head"]
            .iter()
            .any(|tag| start.starts_with(tag))
        {
            return Err(lines.origin.whole_fault(message!("file-web-page")));
        }
        Ok(lines)
    }

    /// The bytes that are ready, starting at the next line. They may end inside a line.
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Passes over whole lines that the caller read from `buffered`.
    pub(crate) fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.number += lines;
    }

    #[inline]
    pub(crate) fn next_line(&mut self) -> Result<Option<(usize, Cow<'_, str>)>, Fault> {
        loop {
            let found = line_at(self.buffered(), self.is_drained);
            if found.map_or(self.buffered().len(), |(length, _)| length) > LONGEST_LINE {
                return Err(self.origin.fault(self.number + 1, message!("file-long-line")));
            }
            match found {
                Some((length, with_end)) => {
                    let (start, number) = (self.start, self.number + 1);
                    self.skip(with_end, 1);
                    return Ok(Some((number, self.decode(start..start + length, number)?)));
                }
                None if self.is_drained => return Ok(None),
                None => self.fill()?,
            }
        }
    }

    /// Up to `count` of the next lines, which stay unread. It stops at one that is too long.
    pub(crate) fn peek(&mut self, count: usize) -> Result<Vec<String>, Fault> {
        let (mut lines, mut at) = (Vec::new(), self.start);
        while lines.len() < count
            && let Some((length, with_end)) = line_at(&self.buffer[at..self.end], self.is_drained)
            && length <= LONGEST_LINE
        {
            lines.push(self.decode(at..at + length, self.number + lines.len() + 1)?.into_owned());
            at += with_end;
        }
        Ok(lines)
    }

    /// Reads the rest of the file into memory, refusing one over the limit.
    pub(crate) fn load(&mut self) -> Result<(), Fault> {
        let (most_bytes, most_lines) = (self.allowance * MOST_BYTES, self.allowance * MOST_LINES);
        while !self.is_drained {
            self.fill()?;
            if self.buffered().len() > most_bytes {
                return Err(self.origin.whole_fault(too_big(most_bytes)));
            }
        }
        let count = |end: u8| memchr::memchr_iter(end, self.buffered()).count();
        if count(b'\n').max(count(b'\r')) > most_lines {
            return Err(self
                .origin
                .whole_fault(message!("file-too-many-lines", most = Arg::count(most_lines))));
        }
        Ok(())
    }

    /// The rest of the file, with `\n` for every line end and no limit on a line's length.
    pub(crate) fn into_text(mut self) -> Result<String, Fault> {
        self.load()?;
        let mut text = String::with_capacity(self.buffered().len() + 1);
        while let Some((length, with_end)) = line_at(self.buffered(), true) {
            text += &self.decode(self.start..self.start + length, self.number + 1)?;
            text.push('\n');
            self.skip(with_end, 1);
        }
        Ok(text)
    }

    /// The whole of a short file, which stays unread.
    pub(super) fn peek_all(&mut self, most_bytes: usize) -> Result<Option<String>, Fault> {
        self.load()?;
        (self.buffered().len() <= most_bytes).then(|| Ok(self.peek(usize::MAX)?.join("\n"))).transpose()
    }

    pub(crate) fn looks_like_json(&self) -> bool {
        let mut marks = self.buffered().iter().filter(|byte| !byte.is_ascii_whitespace());
        matches!((marks.next(), marks.next()), (Some(b'{'), _) | (Some(b'['), Some(b'{' | b'[' | b']')))
    }

    #[inline]
    fn decode(&mut self, range: std::ops::Range<usize>, line: usize) -> Result<Cow<'_, str>, Fault> {
        let bytes = &self.buffer[range.clone()];
        if self.encoding.is_none() && !bytes.is_ascii() {
            // Judge by all the whole lines at hand, since one short line can fit two encodings.
            let ahead = &self.buffer[range.start..self.end];
            let whole = if self.is_drained {
                ahead.len()
            } else {
                memchr::memrchr2(b'\n', b'\r', ahead).unwrap_or(0)
            };
            let detected = encoding::detect(&ahead[..whole.max(bytes.len()).min(SAMPLE)], self.region);
            if detected != UTF_8 {
                self.reading.guess_encoding(detected.name());
            }
            self.encoding = Some(detected);
        }
        let encoding = self.encoding.unwrap_or(UTF_8);
        encoding.decode_without_bom_handling_and_without_replacement(bytes).ok_or_else(|| {
            let cause = message!("file-wrong-encoding", encoding = encoding.name());
            self.origin.fault(line, cause)
        })
    }

    fn fill(&mut self) -> Result<(), Fault> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() < self.end + CHUNK {
            self.buffer.resize(self.end + CHUNK, 0);
        }
        match self.reader.read(&mut self.buffer[self.end..self.end + CHUNK]) {
            Ok(count) => {
                self.end += count;
                self.is_drained = count == 0;
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
            Err(error) => Err(self.origin.whole_fault(unreadable(&error))),
        }
    }
}

/// The length of the first line without and with its end, if all of it is here.
fn line_at(bytes: &[u8], is_last_chunk: bool) -> Option<(usize, usize)> {
    match memchr::memchr2(b'\n', b'\r', bytes) {
        Some(end) if bytes[end..].starts_with(b"\r\n") => Some((end, end + 2)),
        Some(end) if bytes[end] == b'\n' || end + 1 < bytes.len() || is_last_chunk => Some((end, end + 1)),
        None if is_last_chunk && !bytes.is_empty() => Some((bytes.len(), bytes.len())),
        _ => None,
    }
}

pub(crate) fn unreadable(error: &std::io::Error) -> Message {
    if error.kind() == ErrorKind::NotFound {
        message!("file-missing")
    } else {
        message!("file-unreadable", error)
    }
}

pub(super) fn too_big(limit: usize) -> Message {
    message!("file-too-big", megabytes = limit >> 20)
}
