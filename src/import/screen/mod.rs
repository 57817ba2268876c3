//! The screen through which every reader puts the words that it would pass over: a title, a
//! remark, a name, an unused column. It finds whatever in them could change an answer. The reader
//! then uses that where it has one meaning, and otherwise refuses it.

mod games;
mod greetings;
mod mention;
mod own_names;
mod reservations;
mod rules;
mod screened;
#[cfg(test)]
mod tests;
mod times;

use std::ops::Range;

use rules::Kind;

use super::{currency, wanted};
use crate::check::Clue;
use crate::import::amount;
use crate::lottery::{DateOrder, Lottery};
use crate::text::{digit_runs, plain, whole_number};

pub(crate) use greetings::{is_courtesy, is_greeting};
pub(crate) use mention::{Found, Mention, Sense};
pub(crate) use reservations::is_reservation;
pub(crate) use screened::Screened;
pub(crate) use times::weekday_in;

#[derive(Clone, Copy)]
pub(crate) struct Screen<'a> {
    /// Bingo has none.
    lottery: Option<&'a Lottery>,
    date_order: Option<DateOrder>,
}

impl<'a> Screen<'a> {
    pub(crate) const FOR_BINGO: Self = Self { lottery: None, date_order: None };

    pub(crate) fn new(lottery: &'a Lottery, date_order: Option<DateOrder>) -> Self {
        Self { lottery: Some(lottery), date_order }
    }

    pub(crate) fn read(self, words: &str) -> Screened<'a> {
        let text = plain(words).into_owned();
        // An underscore parts words in a heading. Each replacement keeps the text's length.
        let lower = text.to_ascii_lowercase().replace(['_', '\t'], " ");
        let mut screened = Screened { lottery: self.lottery, text, rest: lower.clone(), found: Vec::new() };
        self.find_drawings(&mut screened);
        for (kind, pattern) in rules::found_in(&lower) {
            let spans: Vec<Range<usize>> =
                pattern.find_iter(&screened.rest).map(|found| found.range()).collect();
            for span in spans {
                if let Some(mention) = self.meaning(kind, &lower, &span) {
                    screened.take(span, mention);
                }
            }
        }
        self.find_own_names(&mut screened);
        screened.found.sort_by_key(|found| found.span.start);
        screened
    }

    /// `None` if the text isn't what its pattern took it for, and `Some(None)` if it is harmless.
    fn meaning(self, kind: Kind, text: &str, span: &Range<usize>) -> Option<Option<Mention>> {
        let words = &text[span.clone()];
        let sense = || times::sense(text, span);
        let is_just_one = || digit_runs(words).eq(["1"]) || digit_runs(words).eq(["01"]) || words == "一期";
        let is_own_currency =
            || self.lottery.is_none_or(|lottery| !currency::is_foreign(words, lottery.currency()));
        let is_before_number = || regex!(r"^(?:[ ,-]+\d|:\d)").is_match(&text[span.end..]);
        Some(Some(match kind {
            Kind::Date | Kind::DayInFigures | Kind::Month | Kind::BareIssue
                if !times::stands_alone(text, span) =>
            {
                return None;
            }
            Kind::DateWithShortYear
                if is_before_number() && !regex!(r"^ +\d\d?:").is_match(&text[span.end..]) =>
            {
                return None;
            }
            Kind::Harmless | Kind::Time => return Some(None),
            Kind::Run if times::ends_date(text, span) => return None,
            Kind::PerhapsDay if !times::stands_alone(text, span) => return None,
            Kind::PerhapsDay if words.contains('-') && times::day(words, None).is_none() => return None,
            Kind::PerhapsDay => Mention::Clue(Clue::Relative, sense()),
            Kind::LinePrice => {
                let price = regex!(r"\d[0-9.]*").find(words).and_then(|figure| amount::read(figure.as_str()));
                self.lottery.filter(|lottery| price != Some(lottery.current_rules().price()))?;
                Mention::Multiplier
            }
            Kind::Operator if self.lottery.is_none_or(|lottery| games::may_run(words, lottery)) => {
                return None;
            }
            Kind::Operator => Mention::OtherGame,
            Kind::Run | Kind::Multiplier if is_just_one() => return Some(None),
            Kind::Currency if is_own_currency() => return Some(None),
            Kind::Broken => Mention::Broken,
            Kind::Game if self.lottery.is_some_and(|lottery| games::is_name_of(lottery, words)) => {
                Mention::OwnGame
            }
            Kind::Game => Mention::OtherGame,
            Kind::Date | Kind::DateWithShortYear => Mention::Date(sense()),
            Kind::Amount if is_own_currency() => Mention::Amount,
            Kind::Amount | Kind::Currency => Mention::OtherCurrency,
            Kind::Issue => self.issue(words, sense())?,
            Kind::BareIssue => {
                let lottery = self.lottery.filter(|lottery| lottery.numbering.is_yearly())?;
                wanted::issue(lottery, words).filter(|issue| (2000..2100).contains(&(issue.year())))?;
                Mention::Issue { is_labelled: false }
            }
            Kind::Run => Mention::Run,
            Kind::Day | Kind::DayInFigures => Mention::Clue(times::day(words, self.date_order)?, sense()),
            Kind::Month => Mention::Clue(times::month(words)?, sense()),
            Kind::Weekday => Mention::Clue(Clue::Weekday(times::weekday_in(words)?), sense()),
            // Something bought yesterday may be as far from the newest draw as something for yesterday.
            Kind::Relative if sense() == Sense::Other => Mention::Clue(Clue::Relative, Sense::Other),
            Kind::Relative => Mention::Clue(Clue::Relative, Sense::Draw),
            Kind::Option => return Some(self.option(words, text)),
            Kind::Multiplier => Mention::Multiplier,
            Kind::Unsettled => Mention::Unsettled,
            Kind::Paid => Mention::Paid,
        }))
    }

    fn issue(self, words: &str, sense: Sense) -> Option<Mention> {
        // `Draws: 4` counts them.
        if words.starts_with("draws") && digit_runs(words).all(|run| run.len() <= 2) {
            return None;
        }
        let is_yearly = self.lottery.is_some_and(|lottery| lottery.numbering.is_yearly());
        Some(match digit_runs(words).collect::<Vec<_>>()[..] {
            [number] if is_yearly && number.len() <= 3 => {
                Mention::Clue(Clue::IssueInYear(whole_number(number)?), sense)
            }
            _ => Mention::Issue { is_labelled: true },
        })
    }
}
