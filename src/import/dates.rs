//! Dates as people and publishers write them.

use crate::lottery::{DateOrder, Lottery};
use crate::text::{folded, plain, whole_number};
use crate::{Date, Message};

const MONTHS: [&str; 12] = [
    "january janvier",
    "february fevrier",
    "march mars",
    "april avril",
    "may mai",
    "june juin",
    "july juillet",
    "august aout",
    "september septembre",
    "october octobre",
    "november novembre",
    "december decembre",
];
const WEEKDAYS: [&str; 7] = [
    "monday lundi",
    "tuesday mardi",
    "wednesday weds mercredi",
    "thursday jeudi",
    "friday vendredi",
    "saturday samedi",
    "sunday dimanche",
];

/// What some text could mean as a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reading {
    Certain(Date),
    /// The year is last, and at least one of these is a date.
    Ordered {
        day_first: Option<Date>,
        month_first: Option<Date>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DateFault {
    Unreadable,
    /// Nothing says, or the file contradicts itself on, whether the day or the month is first.
    Order,
}

/// Reads the dates of one file, which all have the same order of day and month.
#[derive(Clone)]
pub(crate) struct Dates<'a> {
    lottery: &'a Lottery,
    order: Option<DateOrder>,
    /// A date that was read by the game's custom alone, for the report to mention.
    assumed: Option<(String, Date)>,
    is_custom: bool,
}

impl<'a> Dates<'a> {
    pub(crate) fn new(lottery: &'a Lottery, order: Option<DateOrder>) -> Self {
        Self { lottery, order, assumed: None, is_custom: false }
    }

    /// Settles the order from dates that fit only one, else from the game's draw days, else from its custom.
    pub(crate) fn learn<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) {
        if self.order.is_some() {
            return;
        }
        let ordered = texts.into_iter().filter_map(|text| match reading(text) {
            Some(Reading::Ordered { day_first, month_first }) => Some([day_first, month_first]),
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
        self.order =
            only_order_where(&|_| true).or_else(|| only_order_where(&|date| self.lottery.is_draw_day(date)));
        if self.order.is_none() && !pairs.is_empty() {
            (self.order, self.is_custom) = (self.lottery.date_order, true);
        }
    }

    pub(crate) fn read(&mut self, text: &str) -> Result<Date, DateFault> {
        let (day_first, month_first) = match reading(text).ok_or(DateFault::Unreadable)? {
            Reading::Certain(date) => return Ok(date),
            Reading::Ordered { day_first, month_first } => (day_first, month_first),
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
    pub(super) fn likely_order(&self) -> Option<DateOrder> {
        self.order.or(self.lottery.date_order)
    }

    /// A date that is no draw's, such as a purchase's, so that the draw days say nothing of its order.
    pub(super) fn read_other(&self, text: &str) -> Option<Date> {
        let read = |order| Self::new(self.lottery, order).read(text).ok();
        read(self.likely_order()).or_else(|| read(None))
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

pub(super) fn is_date(text: &str) -> bool {
    reading(text).is_some()
}

pub(super) fn is_weekday(text: &str) -> bool {
    weekday_named(text).is_some()
}

fn starts_one_of(names: &[&str], word: &str) -> Option<u8> {
    let starts = |names: &&str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    names.iter().position(starts).map(|index| index as u8)
}

/// From 0 for Monday.
pub(super) fn weekday_named(text: &str) -> Option<u8> {
    let word = folded(text);
    let chinese = word.trim_start_matches(['年', '月', '星', '期', '周', '礼', '拜']);
    let in_chinese = ["一", "二", "三", "四", "五", "六", "日", "天"].iter().position(|day| *day == chinese);
    in_chinese.map(|day| day.min(6) as u8).or_else(|| {
        starts_one_of(&WEEKDAYS, word.strip_suffix("ys").map_or(&word, |_| &word[..word.len() - 1]))
    })
}

/// From 1 for January.
pub(super) fn month_named(text: &str) -> Option<u8> {
    starts_one_of(&MONTHS, &folded(text)).map(|index| index + 1)
}

fn reading(text: &str) -> Option<Reading> {
    let text = plain(text);
    // A time of day adds nothing.
    let before_hour =
        text.split_once(':').map(|(start, _)| start.trim_end_matches(|c: char| c.is_ascii_digit()));
    let before_time = before_hour.and_then(|start| start.strip_suffix([' ', 'T', 't'])).unwrap_or(&text);
    let (mut numbers, mut month) = (Vec::new(), None);
    for part in words_of(before_time) {
        let word = folded(part);
        match month_named(&word) {
            Some(named) => month = Some(named),
            None if part.starts_with(|c: char| c.is_ascii_digit()) => numbers.push(part),
            None if ["年", "月", "号", "st", "nd", "rd", "th", "er", "of", "the"]
                .contains(&word.as_str()) => {}
            None if is_weekday(part.strip_prefix('日').filter(|rest| !rest.is_empty()).unwrap_or(part)) => {}
            None => return None,
        }
    }
    let date = |year: &str, month: u8, day: &str| {
        let year: u16 = if year.len() == 2 { 2000 + year.parse::<u16>().ok()? } else { year.parse().ok()? };
        Date::new(year, month, day.parse().ok().filter(|_| day.len() <= 2)?)
            .filter(|_| (1900..2200).contains(&year))
    };
    let small = |digits: &str| digits.parse::<u8>().ok().filter(|_| digits.len() <= 2);
    let certain = match (&numbers[..], month) {
        (&[year, day], Some(month)) if year.len() == 4 => date(year, month, day),
        (&[day, year], Some(month)) => date(year, month, day),
        (&[year, month, day], None) if text.contains('年') => date(year, small(month)?, day),
        (&[digits], None) if digits.len() == 8 => date(&digits[..4], small(&digits[4..6])?, &digits[6..]),
        (&[year, month, day], None) if year.len() == 4 => date(year, small(month)?, day),
        // With a two-digit year, 26-02-08 could also start with its year.
        (&[first, second, year], None)
            if year.len() == 4 || (text.contains(['/', '.']) && (small(first)? <= 12 || year > "12")) =>
        {
            let (day_first, month_first) =
                (date(year, small(second)?, first), date(year, small(first)?, second));
            if day_first != month_first {
                return Some(Reading::Ordered { day_first, month_first });
            }
            day_first
        }
        _ => None,
    };
    certain.map(Reading::Certain)
}

/// The runs of digits and the runs of letters.
pub(super) fn words_of(text: &str) -> Vec<&str> {
    let mut runs = Vec::new();
    for mut word in text.split(|c: char| !c.is_alphanumeric()) {
        while let Some(first) = word.chars().next() {
            let end = word.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit()).unwrap_or(word.len());
            runs.push(&word[..end]);
            word = &word[end..];
        }
    }
    runs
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
