//! Results: any table of draws, recognised by its headings and its content, or a draw in sentences.

mod complete;
mod content;
mod json;
mod layout;
mod named;
mod prizes;
mod prose;
mod reader;
mod recognise;
mod rows;
mod sieve;
mod split_date;
mod table;
mod unheaded_prizes;

pub(crate) use reader::Reader;
