//! A lottery through all the versions of its rules.

use serde::Deserialize;

use super::issue::Numbering;
use super::notice::Notice;
use super::{BetError, Issue, Raffle, RuleError, Rules, rule_file};
use crate::Date;
use crate::text::folded;

/// Each built-in game's names, its id first, and its rule file.
const BUILT_IN: &[(&[&str], &str)] = &[
    (&["instant", "instant-lottery", "即开彩"], include_str!("../../games/instant.toml")),
    (&["ssq", "double-color-ball", "双色球"], include_str!("../../games/ssq.toml")),
    (&["powerball", "强力球"], include_str!("../../games/powerball.toml")),
    (&["megamillions", "超级百万"], include_str!("../../games/megamillions.toml")),
    (&["euromillions", "欧洲百万"], include_str!("../../games/euromillions.toml")),
    (&["superlotto", "dlt", "大乐透", "超级大乐透"], include_str!("../../games/superlotto.toml")),
    (&["uk-lotto", "英国乐透"], include_str!("../../games/uk-lotto.toml")),
    (&["thunderball", "雷球"], include_str!("../../games/thunderball.toml")),
    (&["euromillions-uk", "欧洲百万英国版"], include_str!("../../games/euromillions-uk.toml")),
    (&["powerball-uk", "英国强力球"], include_str!("../../games/powerball-uk.toml")),
];

/// A lottery, as its rule file defines it.
#[derive(Clone, Debug)]
pub struct Lottery {
    pub(crate) id: String,
    pub(crate) name: String,
    /// Tells it from another country's game of the same name.
    pub(crate) sold_in: Option<String>,
    pub(crate) currency: String,
    pub(crate) numbering: Numbering,
    pub(crate) date_order: Option<DateOrder>,
    /// The first and last day of each holiday without draws, oldest first.
    pub(crate) closed: Vec<(Date, Date)>,
    /// Oldest first, and never empty.
    pub(crate) versions: Vec<Rules>,
    /// The tier ids of all the versions, by slot.
    pub(crate) tier_ids: Vec<String>,
    /// How many of those come before the tiers of later drawings and of raffles.
    pub(crate) main_tiers: usize,
    pub(crate) notices: Vec<Notice>,
    /// Where its results are published.
    pub(crate) results_address: Option<String>,
    pub(crate) source: String,
}

/// How a date such as 01/02/2026 is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DateOrder {
    /// The first of February.
    DayFirst,
    /// The second of January.
    MonthFirst,
}

impl Lottery {
    /// Reads a rule file, whose format `docs/rule-files.md` describes.
    pub fn from_toml(text: &str) -> Result<Self, RuleError> {
        rule_file::read(text)
    }

    /// A built-in game, by its id or another of its names, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        let wanted = folded(name);
        let (_, source) =
            BUILT_IN.iter().find(|(names, _)| names.iter().any(|name| folded(name) == wanted))?;
        Some(Self::from_toml(source).expect("a test reads every built-in rule file"))
    }

    /// Each built-in game's names, its id first.
    pub(crate) fn built_in_names() -> impl Iterator<Item = &'static [&'static str]> {
        BUILT_IN.iter().map(|(names, _)| *names)
    }

    /// The ids of the built-in games.
    pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(names, _)| names[0])
    }

    /// The short name that JSON uses: `ssq`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The full name: `Double Color Ball`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The currency's three-letter code.
    pub fn currency(&self) -> &str {
        &self.currency
    }

    /// The rule file that it was read from.
    pub fn toml(&self) -> &str {
        &self.source
    }

    /// The raffle of the newest rules that have one.
    pub(crate) fn raffle(&self) -> Option<&Raffle> {
        self.versions.iter().rev().find_map(|rules| rules.raffle.as_ref())
    }

    /// The newest rules that have several drawings, or else just the newest.
    pub(crate) fn rules_with_drawings(&self) -> &Rules {
        self.versions.iter().rfind(|rules| !rules.drawings.is_empty()).unwrap_or(self.current_rules())
    }

    /// The newest rules.
    pub fn current_rules(&self) -> &Rules {
        &self.versions[self.versions.len() - 1]
    }

    /// The rules of a draw: the newest if neither its issue nor its date is given, and
    /// `None` if the draw is older than any known rules or can't be placed among them.
    pub fn rules_at(&self, issue: Option<Issue>, date: Option<Date>) -> Option<&Rules> {
        if issue.is_none() && date.is_none() {
            return Some(self.current_rules());
        }
        for rules in self.versions.iter().rev() {
            let has_begun = match (rules.from_issue.zip(issue), rules.from_date.zip(date)) {
                (Some((from, issue)), _) => from <= issue,
                (_, Some((from, date))) => from <= date,
                _ if rules.from_issue.is_none() && rules.from_date.is_none() => true,
                _ => return None,
            };
            if has_begun {
                return Some(rules);
            }
        }
        None
    }

    /// The game as it was when these, one of its versions, were its newest rules.
    pub(crate) fn as_of(&self, rules: &Rules) -> Self {
        let next = self.versions.get(rules.version + 1);
        let had_begun = |notice: &&Notice| next.is_none_or(|next| notice.began_before(next));
        let notices = self.notices.iter().filter(had_begun).cloned().collect();
        Self { versions: self.versions[..=rules.version].to_vec(), notices, ..self.clone() }
    }

    /// The newest rules that can read something, and what they read; or else the newest rules' fault.
    pub(crate) fn newest_to_read<T>(
        &self,
        read: impl Fn(&Rules) -> Result<T, BetError>,
    ) -> Result<(&Rules, T), BetError> {
        let error = match read(self.current_rules()) {
            Ok(value) => return Ok((self.current_rules(), value)),
            Err(error @ BetError::UnclearMultiplier { .. }) => return Err(error),
            Err(error) => error,
        };
        self.versions.iter().rev().skip(1).find_map(|rules| Some((rules, read(rules).ok()?))).ok_or(error)
    }

    /// The first draw of the version after these rules, by its date if that is known.
    pub(crate) fn end_of(&self, rules: &Rules) -> Option<String> {
        let next = self.versions.get(rules.version + 1)?;
        next.from_date.map(|date| date.to_string()).or(next.from_issue.map(|issue| issue.to_string()))
    }

    /// A day that an issue can't have been drawn before, in a game that numbers its draws by the year.
    pub(crate) fn earliest_date_of(&self, issue: Issue) -> Option<Date> {
        let a_week = self.versions.iter().map(|rules| rules.draw_days.len() as u32).max()?;
        let weeks = (issue.number() % 1000)
            .saturating_sub(1)
            .checked_div(a_week)
            .filter(|_| self.numbering.is_yearly())?;
        Date::new(issue.year() as u16, 1, 1)?.plus_days(7 * weeks as i32)
    }

    /// Whether a draw known by this much can be set against the start of every version.
    pub(crate) fn can_place(&self, issue: Option<Issue>, date: Option<Date>) -> bool {
        self.versions.iter().all(|rules| {
            let is_open = rules.from_issue.is_none() && rules.from_date.is_none();
            is_open || rules.from_issue.and(issue).is_some() || rules.from_date.and(date).is_some()
        })
    }

    pub(crate) fn is_draw_day(&self, date: Date) -> bool {
        self.rules_at(None, Some(date)).unwrap_or(&self.versions[0]).draw_days.contains(&date.weekday())
    }

    /// Like `is_draw_day`, but true where the rules give no draw days.
    pub(crate) fn may_draw_on(&self, date: Date) -> bool {
        self.is_draw_day(date)
            || self.rules_at(None, Some(date)).unwrap_or(&self.versions[0]).draw_days.is_empty()
    }

    /// The issue or date from which its rules are known, unless they go back to the start.
    pub(crate) fn first_known_draw(&self) -> Option<String> {
        let first = &self.versions[0];
        first.from_issue.map(|issue| issue.to_string()).or(first.from_date.map(|date| date.to_string()))
    }

    /// Reads an issue number; for Double Color Ball, `03001` and `3001` are 2003001.
    pub fn parse_issue(&self, text: &str) -> Option<Issue> {
        self.numbering.parse(text)
    }
}
