//! The dates of one file, which all have the same order of day and month.

use super::scan::{self, Day, When};
use crate::check::Clue;
use crate::lottery::{DateOrder, Lottery};
use crate::text::whole_number;
use crate::{Date, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DateFault {
    Unreadable,
    /// Nothing says, or the file contradicts itself on, whether the day or the month is first.
    Order,
}

#[derive(Clone)]
pub(crate) struct Dates<'a> {
    /// A payment's date is no draw's, and has no draw days and no custom to go by.
    lottery: Option<&'a Lottery>,
    order: Option<DateOrder>,
    /// A date that was read by the game's custom alone, for the report to mention.
    assumed: Option<(String, Date)>,
    is_custom: bool,
}

impl<'a> Dates<'a> {
    pub(crate) fn new(lottery: impl Into<Option<&'a Lottery>>, order: Option<DateOrder>) -> Self {
        Self { lottery: lottery.into(), order, assumed: None, is_custom: false }
    }

    /// Settles the order from dates that fit only one, else from the game's draw days, else from its custom.
    pub(crate) fn learn<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) {
        if self.order.is_some() {
            return;
        }
        let ordered = texts.into_iter().filter_map(|text| match scan::day_of(text)?.day {
            Day::Ordered { day_first, month_first } => Some([day_first, month_first]),
            _ => None,
        });
        let pairs: Vec<[Option<Date>; 2]> = ordered.collect();
        let only_order_where = |holds: &dyn Fn(Date) -> bool| match [0, 1]
            .map(|side| pairs.iter().all(|pair| pair[side].is_some_and(holds)))
        {
            [true, false] => Some(DateOrder::DayFirst),
            [false, true] => Some(DateOrder::MonthFirst),
            _ => None,
        };
        let is_draw_day = |date| self.lottery.is_some_and(|lottery| lottery.is_draw_day(date));
        self.order = only_order_where(&|_| true).or_else(|| only_order_where(&is_draw_day));
        if self.order.is_none() && !pairs.is_empty() {
            (self.order, self.is_custom) = (self.likely_order(), true);
        }
    }

    /// Asks for the order, where it is still open and this date needs it.
    #[cfg(feature = "app")]
    pub(super) fn ask_order(&mut self, text: &str, proposed: DateOrder, at: super::reading::At<'_>) {
        let Some(Day::Ordered { day_first: Some(day_first), month_first: Some(month_first) }) =
            scan::day_of(text).map(|when| when.day).filter(|_| self.order.is_none())
        else {
            return;
        };
        let choices = [day_first, month_first].map(|date| message!("choice-date", date));
        let is_day_first =
            at.decides(message!("ask-date-order", text), choices, proposed == DateOrder::DayFirst);
        self.order = Some(if is_day_first { DateOrder::DayFirst } else { DateOrder::MonthFirst });
    }

    pub(crate) fn read(&mut self, text: &str) -> Result<Date, DateFault> {
        let (day_first, month_first) = match scan::day_of(text).map(|when| when.day) {
            Some(Day::Whole(date)) => return Ok(date),
            Some(Day::Ordered { day_first, month_first }) => (day_first, month_first),
            _ => return Err(DateFault::Unreadable),
        };
        self.learn([text]);
        let date =
            if self.order.ok_or(DateFault::Order)? == DateOrder::DayFirst { day_first } else { month_first };
        let date = date.ok_or(DateFault::Order)?;
        if self.is_custom && self.assumed.is_none() {
            self.assumed = Some((text.to_owned(), date));
        }
        Ok(date)
    }

    /// The order that was given, or that the file has shown, or else the game's custom.
    fn likely_order(&self) -> Option<DateOrder> {
        self.order.or(self.lottery.and_then(|lottery| lottery.date_order))
    }

    /// A date that is no draw's, such as a purchase's, so that the draw days say nothing of its order.
    pub(super) fn stamp(&self, when: When) -> Option<Date> {
        match (when.day, self.likely_order()) {
            (Day::Whole(date), _) => Some(date),
            (Day::Unclear { year_first }, order) => year_first.filter(|_| order.is_none()),
            (Day::Ordered { day_first: Some(date), month_first: None }, _)
            | (Day::Ordered { day_first: None, month_first: Some(date) }, _) => Some(date),
            (Day::Ordered { day_first, .. }, Some(DateOrder::DayFirst)) => day_first,
            (Day::Ordered { month_first, .. }, Some(_)) => month_first,
            _ => None,
        }
    }

    /// What a date that lacks a part still says of a draw.
    pub(super) fn clue(&self, When { day, weekday, .. }: When) -> Option<Clue> {
        match day {
            Day::Month { year, month } => Some(Clue::Month { year, month }),
            Day::InYear { month, day, is_in_figures } => {
                let is_open = is_in_figures && month <= 12 && day <= 12;
                let is_swapped = month > 12 || (is_open && self.likely_order() == Some(DateOrder::DayFirst));
                let (month, day) = if is_swapped { (day, month) } else { (month, day) };
                Some(Clue::Day {
                    month,
                    day,
                    weekday,
                    may_be_swapped: is_open && self.likely_order().is_none(),
                })
            }
            _ => None,
        }
    }

    pub(crate) fn note_on_order(&self) -> Option<Message> {
        self.assumed.as_ref().map(|(text, date)| message!("note-date-order", text, date))
    }

    /// For a cell under a date heading, which may also be a spreadsheet's day number.
    pub(crate) fn read_cell(&mut self, text: &str) -> Result<Date, DateFault> {
        let day_number = whole_number(text).filter(|days| (30_000..70_000).contains(days));
        day_number
            .and_then(|days| Date::new(1899, 12, 30)?.plus_days(days as i32))
            .map_or_else(|| self.read(text), Ok)
    }
}

/// Whether a cell is a whole date.
pub(super) fn is_date(cell: &str) -> bool {
    scan::day_of(cell).is_some_and(|when| matches!(when.day, Day::Whole(_) | Day::Ordered { .. }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(game: &str, texts: &[&str]) -> Vec<Result<String, DateFault>> {
        let lottery = Lottery::built_in(game).unwrap();
        let mut dates = Dates::new(&lottery, None);
        dates.learn(texts.iter().copied());
        texts.iter().map(|text| dates.read_cell(text).map(|date| date.to_string())).collect()
    }

    #[test]
    fn one_day_in_many_spellings() {
        for text in [
            "2026-02-08",
            "2026/2/8",
            "2026.02.08",
            "20260208",
            "2026-02-08(日)",
            "2026年2月8日",
            "2026年02月08日 星期日",
            "2026-02-08T00:00:00.000",
            "Sun, Feb 8th, 2026",
            "8-Feb-26",
            "dimanche 8 février 2026",
            "46061",
        ] {
            assert_eq!(read_all("ssq", &[text]), [Ok("2026-02-08".into())], "{text}");
        }
        // Both readings of these are Sundays, and the game has no custom.
        for text in ["2/8/2026 9:15 PM", "08.02.2026", "2/8/26"] {
            assert_eq!(read_all("ssq", &[text]), [Err(DateFault::Order)], "{text}");
        }
    }

    #[test]
    fn the_order_comes_from_the_file_then_the_draw_days_then_the_custom() {
        assert_eq!(read_all("powerball", &["11/07/2026", "13/07/2026"])[0], Ok("2026-07-11".into()));
        assert_eq!(read_all("powerball", &["06/07/2026"]), [Ok("2026-07-06".into())]);
        assert_eq!(read_all("powerball", &["07/11/2026"]), [Ok("2026-07-11".into())]);
        assert_eq!(read_all("powerball", &["07/13/2026", "13/07/2026"])[1], Err(DateFault::Order));
    }

    #[test]
    fn what_is_no_date_is_refused() {
        for text in
            ["2026017", "2026-02-30", "26-02-08", "26/02/08", "01 02 03", "soon", "2026-02", "1-2-3-4"]
        {
            assert_eq!(read_all("ssq", &[text]), [Err(DateFault::Unreadable)], "{text}");
        }
    }
}
