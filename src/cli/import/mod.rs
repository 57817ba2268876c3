//! Users' files become checked values. Every reader starts from an `Input`, so that
//! encodings, line ends and workbooks are handled once.

pub(crate) mod amount;
pub(crate) mod calls;
pub(crate) mod cards;
pub(crate) mod dates;
mod encoding;
pub(crate) mod game;
mod headings;
mod input;
mod json;
mod lines;
pub(crate) mod receipt;
pub(crate) mod replay;
pub(crate) mod results;
pub(crate) mod shares;
pub(crate) mod table;
pub(crate) mod tickets;
pub(crate) mod wanted;
mod workbook;
mod workbook_size;

pub(crate) use encoding::EncodingFlag;
pub(crate) use input::{Input, Origin};
