//! Users' files become checked values. Every reader starts from an `Input`, so that
//! encodings, line ends and workbooks are handled once.

pub(crate) mod cards;
mod encoding;
pub(crate) mod game;
mod input;
mod json;
mod lines;
pub(crate) mod replay;
mod table;
mod workbook;

pub(crate) use encoding::EncodingFlag;
pub(crate) use input::{Input, Origin};
