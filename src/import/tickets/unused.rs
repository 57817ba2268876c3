//! The columns of a table of bets that give no part of the bet, and so go through the screen.

use super::context::Context;
use crate::Message;
use crate::check::{Aside, Clue, Numbers, Wanted};
use crate::import::cell::{sound, yes_or_no};
use crate::import::dates::is_date;
use crate::import::headings::Role;
use crate::import::screen::{Mention, Screen, is_reservation};
use crate::import::topic::{Topic, topic};
use crate::import::wanted;
use crate::lottery::notation::tokens::{self, Token};
use crate::lottery::{Bet, Rules};
use crate::text::{excerpt, folded, is_among, whole_number};

pub(super) struct UnusedColumn {
    pub(super) column: usize,
    heading: String,
    topic: Topic,
    /// Its heading says that it lists a bet's options.
    lists_options: bool,
    /// The last cell that was found harmless for any row.
    harmless: String,
    /// Whether some row has had it empty, and whether some has had it filled.
    met: [bool; 2],
}

impl UnusedColumn {
    /// `None` for a column that is known to change nothing.
    pub(super) fn new(column: usize, heading: &str, role: &Role, context: &Context<'_>) -> Option<Self> {
        let topic = topic(Screen::new(context.lottery, None), heading);
        let is_outcome = matches!(role, Role::DrawnBalls | Role::Prize(_));
        let is_harmless = is_outcome || topic == Topic::Personal;
        (!is_harmless).then(|| Self {
            column,
            heading: excerpt(heading),
            topic,
            lists_options: is_among(
                "addon addons option options extra extras 玩法 投注方式",
                &folded(heading),
            ),
            harmless: "\n".into(),
            met: [false; 2],
        })
    }

    pub(super) fn without_heading() -> Self {
        Self {
            column: 0,
            heading: String::new(),
            topic: Topic::Other,
            lists_options: false,
            harmless: String::new(),
            met: [false; 2],
        }
    }

    /// The cell as it would follow a bet, if it is nothing but the game's options.
    #[inline]
    pub(super) fn options(&self, cell: &str, rules: &Rules) -> Option<String> {
        let words = regex!("[单复]式|胆拖").replace_all(Some(cell).filter(|_| self.lists_options)?, "");
        let tokens = tokens::scan(rules, &words).ok().filter(|tokens| !tokens.is_empty())?;
        tokens
            .iter()
            .all(|token| matches!(token, Token::Option(_) | Token::Declined))
            .then(|| words.to_string())
    }

    /// `named` are the draws that the row's other cells name, and `numbers` its bet.
    #[inline]
    pub(super) fn check(
        &mut self,
        line: usize,
        cell: &str,
        (named, numbers): (Wanted, &Numbers),
        context: &mut Context<'_>,
    ) -> Result<(), Message> {
        if self.topic == Topic::Lines && !counts_lines(cell, numbers, context) {
            let cause = message!("column-changes-bet", text = excerpt(cell));
            refuse!("in-column", column = self.heading, cause);
        }
        if cell == self.harmless {
            return Ok(());
        }
        self.screen(line, cell, named, context).map_err(|cause| {
            if self.heading.is_empty() { cause } else { message!("in-column", column = self.heading, cause) }
        })
    }

    fn screen(
        &mut self,
        line: usize,
        cell: &str,
        named: Wanted,
        context: &mut Context<'_>,
    ) -> Result<(), Message> {
        let (lottery, text) = (context.lottery, || excerpt(cell));
        let is_figure =
            cell.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'+' | b'(' | b')' | b','))
                || crate::import::amount::read(cell).is_some();
        let changes_bet = match self.topic {
            Topic::Option => yes_or_no(sound(cell)?) != Some(false),
            Topic::Count => {
                !["", "1"].contains(&sound(cell)?) && (named.is_none() || named.is_one_draw()) && is_figure
            }
            // Beside rows that say yes, an empty cell says no.
            Topic::Settled => {
                self.met[usize::from(!cell.is_empty())] = true;
                self.met == [true; 2]
                    || cell == "×"
                    || (!cell.is_empty() && yes_or_no(sound(cell)?) == Some(false))
            }
            Topic::Unsettled => yes_or_no(sound(cell)?) != Some(false),
            Topic::Game => {
                !cell.is_empty() && !Screen::new(lottery, None).read(cell).has(Mention::names_any_game)
            }
            Topic::DatePart if named.is_none() && is_figure && !cell.is_empty() => {
                refuse!("column-names-draws", text = text())
            }
            Topic::Stamp => !cell.is_empty() && !is_figure && yes_or_no(cell) == Some(false),
            // Under a heading that isn't understood, a tick may be for an option, or for having paid.
            _ => {
                !is_figure
                    && (!self.heading.is_empty() && yes_or_no(cell) == Some(true) || is_reservation(cell))
            }
        };
        if self.met == [true; 2] {
            refuse!("column-left-empty");
        }
        if changes_bet {
            refuse!("column-changes-bet", text = text());
        }
        let is_issue = lottery.numbering.is_yearly()
            && cell.len() == 7
            && whole_number(cell).is_some_and(|number| number / 100_000 == 20)
            && wanted::issue(lottery, cell).is_some();
        let is_day = !is_figure && is_date(cell) || (cell.len() == 8 && is_date(cell));
        if is_day && matches!(self.topic, Topic::Stamp | Topic::Settled) {
            let bought = context.dates.read_other(cell).filter(|_| named.is_none());
            bought.into_iter().for_each(|date| context.aside(line, Aside::Hint(Clue::BoughtOn(date))));
        } else if (is_day || is_issue) && named.is_none() {
            refuse!("column-names-draws", text = text());
        } else if !is_figure && !is_day && sound(cell).is_ok() {
            let said = context.said(line, cell)?;
            let agrees = !named.is_none()
                && named.or(said.draws) == said.draws.or(named)
                && said
                    .draws
                    .clue
                    .is_none_or(|clue| named.dates.is_none_or(|(first, _)| clue.fits_date(first)));
            if said.run.is_some() || said.stray_extra().is_some() {
                refuse!("column-changes-bet", text = text());
            }
            if !said.draws.is_none() {
                return if agrees { Ok(()) } else { Err(message!("column-names-draws", text = text())) };
            }
        }
        if !is_day && !is_issue {
            cell.clone_into(&mut self.harmless);
        }
        Ok(())
    }
}

/// Refuses a heading that says by itself that the bets are another game's.
pub(super) fn check_heading(heading: &str, context: &Context<'_>) -> Result<(), Message> {
    Screen::new(context.lottery, None)
        .read(heading)
        .refuse_any(|mention| matches!(mention, Mention::OtherGame | Mention::OtherCurrency))
}

/// Whether a cell is empty, or gives the bet's lines with or without its stake.
fn counts_lines(cell: &str, numbers: &Numbers, context: &Context<'_>) -> bool {
    let rules = context.lottery.current_rules();
    let fits = |bet: &Bet, count: u128| [bet.lines(), bet.lines() / u128::from(bet.stake())].contains(&count);
    match (whole_number(cell), numbers) {
        (None, _) | (_, Numbers::None) => true,
        (Some(count), Numbers::Read(bet)) => fits(bet, count.into()),
        (Some(count), Numbers::Written(text)) => {
            Bet::parse(rules, text).map_or(true, |bet| fits(&bet, count.into()))
        }
    }
}
