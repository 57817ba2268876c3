//! What the caller says before a number: the traditional names of the 90 balls, or the host's own.

use serde::{Deserialize, Serialize};

use super::refusal::{Refusal, one_line};
use crate::bingo::Variant;
use crate::text::{excerpt, plain, whole_number};

const TRADITIONAL: &str = include_str!("../../locales/nicknames-90.txt");
const HIGHEST_BALL: u32 = 90;
const LONGEST_LIST: usize = 30_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum NicknameChoice {
    #[default]
    None,
    Traditional,
    Own,
}

/// Night files hold this form, so its fields can't be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Nicknames {
    pub(crate) choice: NicknameChoice,
    /// As it was typed: a ball and its name on each line.
    pub(crate) own: String,
}

/// The ball may come first or last.
fn entry(line: &str) -> Option<(u32, &str)> {
    let is_between = |c: char| c.is_whitespace() || ",，:：=.、;-–—)".contains(c);
    let (after, before) =
        (line.trim_start_matches(char::is_numeric), line.trim_end_matches(char::is_numeric));
    let (ball, name) = match line.strip_suffix(after).filter(|ball| !ball.is_empty()) {
        Some(ball) => (ball, after.trim_start_matches(is_between)),
        None => (&line[before.len()..], before.trim_end_matches(is_between)),
    };
    whole_number(&plain(ball))
        .filter(|ball| (1..=HIGHEST_BALL).contains(ball) && !name.is_empty())
        .zip(Some(name))
}

fn check(text: &str) -> Result<(), Refusal> {
    let mut named = Vec::new();
    if text.len() > LONGEST_LIST {
        return Err(Refusal::Invalid(message!("night-long-nicknames")));
    }
    for (line, typed) in (1_u32..).zip(text.lines().map(str::trim)).filter(|(_, typed)| !typed.is_empty()) {
        let unreadable = || Refusal::Invalid(message!("night-bad-nickname", line, text = excerpt(typed)));
        let (ball, name) = entry(typed).ok_or_else(unreadable)?;
        one_line(message!("field-nickname", ball), name, 80)?;
        if named.contains(&ball) {
            return Err(Refusal::Invalid(message!("night-nickname-twice", line, ball)));
        }
        named.push(ball);
    }
    Ok(())
}

impl Nicknames {
    pub(super) fn changed(
        &self,
        choice: Option<NicknameChoice>,
        own: Option<String>,
    ) -> Result<Self, Refusal> {
        own.as_deref().map(check).transpose()?;
        Ok(Self { choice: choice.unwrap_or(self.choice), own: own.unwrap_or_else(|| self.own.clone()) })
    }

    pub(crate) fn traditional_for(variant: Variant) -> Option<&'static str> {
        (u32::from(variant.balls()) == HIGHEST_BALL).then_some(TRADITIONAL)
    }

    pub(crate) fn of(&self, variant: Variant, ball: u8) -> Option<&str> {
        let list = match self.choice {
            NicknameChoice::Traditional => Self::traditional_for(variant)?,
            NicknameChoice::Own if !variant.layout().has_items => &self.own,
            _ => return None,
        };
        list.lines()
            .filter_map(|line| entry(line.trim()))
            .find(|entry| entry.0 == u32::from(ball))
            .map(|entry| entry.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn own(text: &str) -> Result<Nicknames, &'static str> {
        Nicknames::default()
            .changed(Some(NicknameChoice::Own), Some(text.into()))
            .map_err(|no| no.into_message().code())
    }

    #[test]
    fn every_one_of_90_balls_has_a_traditional_name() {
        let names = Nicknames { choice: NicknameChoice::Traditional, own: String::new() };
        assert!(
            check(TRADITIONAL).is_ok() && (1..=90).all(|ball| names.of(Variant::Bingo90, ball).is_some())
        );
        assert_eq!(names.of(Variant::Bingo90, 22), Some("Two little ducks"));
        assert_eq!(names.of(Variant::Bingo75, 22), None);
    }

    #[test]
    fn a_list_of_ones_own_is_read_however_its_lines_are_written() {
        let names = own("1. Top dog\r\n\n Route 66, 66\n８：发发发\n39\t39 steps").unwrap();
        let found = [1, 66, 8, 39, 2].map(|ball| names.of(Variant::Bingo75, ball));
        assert_eq!(found, [Some("Top dog"), Some("Route 66"), Some("发发发"), Some("39 steps"), None]);
        assert_eq!(own("91 Too high"), Err("night-bad-nickname"));
        assert_eq!(own("7 Lucky\n07 Bond"), Err("night-nickname-twice"));
    }
}
