//! Rows whose columns have roles: by what the user says, then by their headings, then by what is in them.

mod balls;
mod by_shape;
mod columns;
mod given;
mod header;
mod headings;
mod open;
mod shape;
mod spare;
mod typed_list;

pub(super) use balls::columns_of_pools;
pub(super) use columns::Table;
pub(super) use header::Form;
pub(super) use shape::{Shape, are_serials, count_in, counts_up, tick_in};
pub(super) use spare::Spare;
pub(super) use typed_list::parts;
