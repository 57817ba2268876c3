//! Users' files become checked values. Every reader starts from an `Input`, so that
//! encodings, line ends and workbooks are handled once.

pub(crate) mod amount;
pub(crate) mod calls;
pub(crate) mod cards;
mod cell;
pub(crate) mod dates;
mod delimiter;
pub(crate) mod encoding;
mod headings;
mod input;
mod json;
pub(crate) mod lines;
pub(crate) mod receipt;
pub(crate) mod replay;
pub(crate) mod results;
pub(crate) mod shares;
mod sheet;
mod source;
mod table;
pub(crate) mod tickets;
pub(crate) mod wanted;
mod workbook;

pub(crate) use input::Input;
pub use source::Source;
