//! Where each bet's rows wait, so that memory stays flat and nothing is printed before every
//! bet is known to be good.

use std::io::{self, BufWriter, Read, Seek, Write};

use super::words::Results;
use crate::lottery::Lottery;
use crate::report::Style;
use crate::report::table::Widths;

/// Temporary space, which the caller provides.
pub(crate) trait Scratch: Read + Write + Seek {}

impl<T: Read + Write + Seek> Scratch for T {}

pub(crate) struct Spool<'a> {
    pub(super) style: Style,
    pub(super) lottery: &'a Lottery,
    pub(super) file: BufWriter<Box<dyn Scratch>>,
    pub(super) columns: Widths,
    pub(super) bets: u64,
    pub(super) has_owners: bool,
    pub(super) results: Results,
    /// For CSV, each listed draw's cells, and the row being made.
    pub(super) draw_cells: Vec<String>,
    pub(super) row: String,
}

impl<'a> Spool<'a> {
    pub(crate) fn new(style: Style, lottery: &'a Lottery, scratch: impl Scratch + 'static) -> Self {
        let file = BufWriter::with_capacity(1 << 16, Box::new(scratch) as Box<dyn Scratch>);
        Self {
            style,
            lottery,
            file,
            columns: Widths::new("><<<><"),
            bets: 0,
            has_owners: false,
            results: Results::new(style.language),
            draw_cells: Vec::new(),
            row: String::new(),
        }
    }

    pub(super) fn rewound(&mut self) -> io::Result<&mut dyn Scratch> {
        self.file.flush()?;
        self.file.get_mut().rewind()?;
        Ok(self.file.get_mut())
    }
}
