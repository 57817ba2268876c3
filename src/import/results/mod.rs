//! Results: any table of draws, recognised by its headings and its content, or a draw in sentences.

mod columns;
mod drawing;
mod json;
mod name;
mod prize_columns;
mod prizes;
mod prose;
mod reader;
mod remarks;
mod rows;
mod split_date;
mod table;

pub(crate) use reader::Reader;
