//! What some words among the tickets say about the bets around them.

use super::extras::Extra;
use super::named_draws;
use crate::check::{Clue, Wanted};
use crate::import::amount;
use crate::import::dates::Dates;
use crate::import::screen::{Found, Mention, Screen, Screened, Sense};
use crate::lottery::{Lottery, Numbering};
use crate::text::{digit_runs, excerpt, whole_number};
use crate::{Message, Money};

#[derive(Debug, Default)]
pub(super) struct Said {
    pub(super) draws: Wanted,
    /// The draws follow a label that people type, such as `date:`, and so head the bets below.
    pub(super) is_heading: bool,
    /// It says something of the draws that names none.
    pub(super) hints: Vec<Clue>,
    /// It speaks of several draws, which must be named somewhere on the same slip.
    pub(super) run: Option<Message>,
    /// What it says of the bets' options and stake, each with the complaint if it isn't clear which bets.
    pub(super) extras: Vec<(Extra, Message)>,
    pub(super) names_game: bool,
    pub(super) total: Option<Money>,
    /// It is an amount and nothing else.
    pub(super) lone_amount: Option<Money>,
    /// The words as written, without those that named the game, the draws or the total.
    pub(super) rest: String,
    /// The same in lower case, also without the harmless things that were recognised.
    pub(super) unrecognised: String,
}

const LABELS: &str =
    r"(?:\b(?:draw(?:ing)? )?dates?|\bissues?|^draws?|开奖日期|开奖时间|日期|开奖期号|期号|期次)";

pub(super) fn read(lottery: &Lottery, dates: &mut Dates<'_>, words: &str) -> Result<Said, Message> {
    let screened = Screen::new(lottery, dates.likely_order()).read(words);
    screened.refuse_any(|mention| mention == Mention::OtherGame)?;
    // Only a printed slip's own words say that a stake is every line's.
    let stake = |found: &Found| {
        let is_stake = regex!(r"^(?:(?:倍数|倍投)[ :]*\d+|\d+ ?倍)$").is_match(screened.words(found))
            && regex!("[单复]式|胆拖|追加投注").is_match(&screened.text);
        digit_runs(screened.words(found)).next().and_then(whole_number).filter(|_| is_stake)
    };
    let is_unclear = |found: &&Found| match found.mention {
        Mention::Multiplier => stake(found).is_none(),
        Mention::Option(_, answer) => answer.is_none(),
        Mention::Drawing(index) => lottery.rules_with_drawings().drawings[index].option.is_some(),
        other => matches!(
            other,
            Mention::OtherCurrency | Mention::OtherOption | Mention::Unsettled | Mention::Broken
        ),
    };
    if let Some(found) = screened.found.iter().find(is_unclear) {
        return Err(screened.complaint(found));
    }
    let mut said =
        Said { rest: screened.text.clone(), unrecognised: screened.rest.clone(), ..Said::default() };
    let mut named: Vec<&Found> = Vec::new();
    for found in &screened.found {
        match found.mention {
            Mention::OwnGame => said.names_game = true,
            Mention::Run => said.run = Some(screened.complaint(found)),
            Mention::Option(slot, Some(answer)) => {
                said.extras.push((Extra::Option(slot, answer), screened.complaint(found)))
            }
            Mention::Multiplier => {
                said.extras.extend(stake(found).map(|stake| (Extra::Stake(stake), screened.complaint(found))))
            }
            Mention::Date(Sense::Stamp) => said.hints.extend(stamp(dates, screened.words(found))),
            // Five digits are an issue only where nothing else could explain them.
            Mention::Issue { is_labelled: false }
                if found.span.len() == 5
                    && named.is_empty()
                    && regex!(
                        r"[:#]|\b(?:no|id|tel|ext|zip|order|ref|invoice|receipt|code|room)\b
                        |号|订单|\d"
                    )
                    .is_match(&screened.rest) =>
            {
                continue;
            }
            Mention::Date(Sense::Draw) | Mention::Issue { .. } => named.push(found),
            Mention::Clue(clue, Sense::Draw) if clue.names_one_draw() => named.push(found),
            Mention::Clue(Clue::Weekday(day), Sense::Draw)
                if !lottery.current_rules().draw_days.contains(&day) =>
            {
                continue;
            }
            Mention::Clue(clue, Sense::Draw) => {
                said.hints.push(clue);
                continue;
            }
            Mention::Date(_) | Mention::Clue(..) => {}
            _ => continue,
        }
        said.blank(found.span.clone());
    }
    said.draws = named_draws::read(lottery, dates, &screened, &named, |span| said.blank(span))?;
    if !said.draws.is_none() {
        said.hints.clear();
    }
    read_label(lottery, &screened, &named, &mut said)?;
    read_total(&screened, &mut said)?;
    Ok(said)
}

impl Said {
    /// The complaint, if it gives an option or a stake where those have no place.
    pub(super) fn stray_extra(&self) -> Option<Message> {
        self.extras.iter().find(|(extra, _)| extra.changes_bets()).map(|(_, cause)| cause.clone())
    }

    fn blank(&mut self, span: std::ops::Range<usize>) {
        for text in [&mut self.rest, &mut self.unrecognised] {
            text.replace_range(span.clone(), &" ".repeat(span.len()));
        }
    }
}

/// A slip's printer may put a two-digit year first.
fn stamp(dates: &Dates<'_>, text: &str) -> Option<Clue> {
    dates.read_other(text).or_else(|| dates.read_other(&format!("20{text}"))).map(Clue::BoughtOn)
}

/// A label with a colon promises draws, so what follows it must be some.
fn read_label(
    lottery: &Lottery,
    screened: &Screened<'_>,
    named: &[&Found],
    said: &mut Said,
) -> Result<(), Message> {
    let lower = screened.text.to_ascii_lowercase();
    let Some(label) = regex!(LABELS).find(&lower) else { return Ok(()) };
    let value = lower[label.end()..].trim_start();
    said.is_heading = !named.is_empty();
    let is_explained =
        screened.has(|mention| matches!(mention, Mention::Date(_) | Mention::Clue(..) | Mention::Run));
    if said.is_heading || is_explained {
        said.blank(label.range());
    } else if let Some(text) =
        value.strip_prefix(':').map(str::trim).filter(|text| label.start() == 0 && !["", "1"].contains(text))
    {
        let is_date = label.as_str().contains(['t', '日', '时']) || lottery.numbering == Numbering::None;
        return Err(if is_date {
            message!("bad-date", text = excerpt(text))
        } else {
            message!("bad-issue", text = excerpt(text))
        });
    }
    Ok(())
}

fn read_total(screened: &Screened<'_>, said: &mut Said) -> Result<(), Message> {
    let amounts = || screened.found.iter().filter(|found| found.mention == Mention::Amount);
    let label =
        regex!(r"(?:合计|总计|共计|总金额|金额|\b(?:sub)?total\b(?: (?:cost|price|amount|paid|due))?)[ :]*")
            .find(&screened.rest);
    let is_about_prizes = regex!(r"prize|jackpot|won|winn|奖").is_match(&screened.rest);
    let Some(label) = label.filter(|_| !is_about_prizes) else {
        let is_alone = screened.found.len() == 1 && screened.rest.trim_matches([' ', '*', '-']).is_empty();
        said.lone_amount =
            amounts().next().filter(|_| is_alone).and_then(|found| amount::read(screened.words(found)));
        return Ok(());
    };
    let value = screened.text[label.start()..]
        .trim_start_matches(|c: char| c.is_alphabetic() || matches!(c, ' ' | ':' | '\t' | ',' | ';'));
    let marked = amounts().find(|found| found.span.start >= label.start()).map(|found| screened.words(found));
    said.total = amount::read(marked.unwrap_or(value));
    let counts_lines = regex!(r"^\d+ ?(?:注|张|人|lines?\b|tickets?\b|plays?\b|bets?\b)").is_match(value);
    match said.total {
        Some(_) => said.blank(label.start()..screened.text.len()),
        None if !counts_lines && crate::text::has_digit(value) => refuse!("bad-total", text = excerpt(value)),
        None => {}
    }
    Ok(())
}
