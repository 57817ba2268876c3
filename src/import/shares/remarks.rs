//! Puts the rest of a list of members through the screen. What is the same for every member
//! can't change the split; what differs might.

use crate::check::Joined;
use crate::fault::Origin;
use crate::import::amount;
use crate::import::cell::yes_or_no;
use crate::import::dates::Dates;
use crate::import::screen::{Mention, Screen, is_reservation};
use crate::import::sheet::Row;
use crate::import::topic::{Topic, topic};
use crate::text::excerpt;
use crate::{Fault, Message, Money};

pub(super) struct Remarks<'a> {
    pub(super) screen: Screen<'a>,
    pub(super) dates: Dates<'a>,
    pub(super) origin: &'a Origin,
    /// The member with the latest date.
    pub(super) joined: Option<Joined>,
}

/// A title, or a line on another sheet.
pub(super) fn check_words(screen: Screen<'_>, words: &str) -> Result<(), Message> {
    screen.read(words).refuse_any(|mention| matches!(mention, Mention::Unsettled | Mention::Broken))
}

impl Remarks<'_> {
    /// `cells` has each member's row, and their cell of this column.
    pub(super) fn check_column(&mut self, heading: &str, cells: &[(&Row, &str)]) -> Result<(), Fault> {
        let topic = topic(self.screen, heading);
        if topic == Topic::Personal || cells.iter().all(|(_, cell)| cell.is_empty()) {
            return Ok(());
        }
        self.dates.learn(cells.iter().map(|(_, cell)| *cell));
        let is_alike = cells.iter().all(|(_, cell)| *cell == cells[0].1);
        let says_paid = |cell: &str| self.screen.read(cell).has(|mention| mention == Mention::Paid);
        let some_say_paid = !is_alike && cells.iter().any(|(_, cell)| says_paid(cell));
        for &(row, cell) in cells {
            let fault = |cause: Message| {
                self.origin.fault(
                    row.line,
                    if heading.is_empty() {
                        cause
                    } else {
                        message!("in-column", column = excerpt(heading), cause)
                    },
                )
            };
            let screened = self.screen.read(cell);
            screened
                .refuse_any(|mention| matches!(mention, Mention::Unsettled | Mention::OtherGame))
                .map_err(fault)?;
            let is_no = yes_or_no(cell) == Some(false) || amount::read(cell) == Some(Money::ZERO);
            let date = self.dates.read(cell).ok();
            let differs = match topic {
                Topic::Settled if cell == "×" => true,
                Topic::Settled if cell.is_empty() => return Err(fault(message!("column-left-empty"))),
                Topic::Settled => {
                    is_no
                        || !(is_alike
                            || date.is_some()
                            || yes_or_no(cell).is_some()
                            || screened.has(|mention| mention == Mention::Paid))
                }
                Topic::Unsettled => !is_no,
                Topic::Option | Topic::Count => !is_alike,
                _ if some_say_paid && !screened.has(|mention| mention == Mention::Paid) => {
                    return Err(fault(message!("column-left-empty")));
                }
                _ => {
                    let bears = |mention| {
                        matches!(
                            mention,
                            Mention::Date(_)
                                | Mention::Issue { .. }
                                | Mention::Clue(..)
                                | Mention::Run
                                | Mention::Multiplier
                                | Mention::OtherCurrency
                        )
                    };
                    let is_figure = amount::read(cell).is_some() && cell.len() != 7;
                    let is_tick =
                        !is_figure && !cell.is_empty() && (cell == "×" || yes_or_no(cell).is_some());
                    let is_doubt = is_tick || screened.has(bears) || is_reservation(cell);
                    !is_alike && date.is_none() && !is_figure && is_doubt
                }
            };
            if differs {
                return Err(fault(message!("shares-not-all-alike", text = excerpt(cell))));
            }
            if let Some(date) =
                date.filter(|&date| !is_alike && self.joined.as_ref().is_none_or(|latest| latest.date < date))
            {
                self.joined = Some(Joined {
                    date,
                    fault: self.origin.fault(row.line, message!("shares-joined-later", date)),
                });
            }
        }
        Ok(())
    }

    /// A name may carry a remark: `Ann (unpaid)`, `Bo from July 8`, `Cy x2`.
    pub(super) fn check_names(&self, names: &[(&Row, &str)]) -> Result<(), Fault> {
        let is_paid = |name: &str| self.screen.read(name).has(|mention| mention == Mention::Paid);
        let all_paid = names.iter().all(|(_, name)| is_paid(name));
        for &(row, name) in names {
            let screened = self.screen.read(name);
            let bears = |mention| match mention {
                Mention::Clue(clue, _) => clue.names_one_draw() || clue == crate::check::Clue::Relative,
                Mention::Paid => !all_paid,
                Mention::OwnGame | Mention::Option(..) | Mention::Drawing(_) => false,
                _ => true,
            };
            let remark = name.split_once(['(', '[']).map_or("", |(_, remark)| remark);
            if screened.has(bears) || is_reservation(remark) {
                let cause = screened
                    .refuse_any(|mention| {
                        matches!(mention, Mention::Unsettled | Mention::Broken | Mention::OtherGame)
                    })
                    .err();
                return Err(self.origin.fault(
                    row.line,
                    cause.unwrap_or_else(|| message!("shares-not-all-alike", text = excerpt(name))),
                ));
            }
        }
        Ok(())
    }
}
