//! All that a PDF depends on beside its cards.

use super::design::Design;
use super::fonts::{FontSearch, FontSupply};
use super::sheet::Paper;
use crate::Language;
use crate::night::Hex;

pub(crate) struct PdfOptions {
    pub(crate) paper: Paper,
    /// By default 4 cards, or a strip of 6 tickets.
    pub(crate) per_page: Option<usize>,
    pub(crate) design: Design,
    /// The user's own, which comes before the built-in one.
    pub(crate) font: Option<FontSearch>,
    pub(crate) fonts: FontSupply,
    /// Of the labels.
    pub(crate) language: Language,
    /// Decides the order of the caller's sheet.
    pub(crate) shuffle: Hex<32>,
}
