//! Finds the bet inside a line.

use std::ops::Range;

use super::located::{Doubt, Located, parse};
use super::loose;
use super::pieces::{self, Kind, Piece};
use crate::import::scan::{Boldness, Scanned};
use crate::lottery::{BetError, Lottery};
use crate::text::{digit_runs, folded, has_digit, whole_number};

/// No bet is longer, and the bound keeps the search quick.
const LONGEST: usize = 4000;

/// `None` for a line that is words. The line must be `plain`, and without its index.
pub(super) fn locate(lottery: &Lottery, line: &str) -> Option<Located> {
    let whole = |is_sound| Located {
        span: 0..line.len(),
        written: line.into(),
        is_sound,
        numbers: digit_runs(line).count(),
        doubt: None,
    };
    if line.len() > LONGEST {
        return Some(whole(false)).filter(|own| own.numbers > 2);
    }
    if digit_runs(line).all(|run| run.len() > 2 && run.len() < 10) {
        return None;
    }
    if let Some(bad) = plainly_bad(lottery, line) {
        return Some(bad);
    }
    // Text recognition takes a zero for a letter.
    let line = &*regex!(r"\b(?:[Oo]\d|\d[Oo])\b")
        .replace_all(line, |found: &regex::Captures<'_>| found[0].replace(['O', 'o'], "0"));
    let sure = Search::new(lottery, line, Boldness::Sure);
    let found = sure.strictly();
    let is_settled = |own: &Located| {
        own.span.end == line.len() || parse(lottery, &own.written).is_ok_and(|bet| bet.is_single())
    };
    if found.as_ref().is_some_and(is_settled) {
        return found;
    }
    match found.is_none().then(|| parse(lottery, line)) {
        Some(Ok(_)) => return Some(whole(true)),
        Some(Err(BetError::DateOrBalls { .. })) => return Some(whole(false)),
        _ => {}
    }
    let usual = Search::new(lottery, line, Boldness::Usual);
    let shorter =
        usual.strictly().filter(|own| found.as_ref().is_none_or(|first| first.span.start == own.span.start));
    let loosely = || [&usual, &sure].into_iter().find_map(|own| own.loosely());
    shorter.or(found).or_else(loosely).or_else(|| usual.fragment()).or_else(|| {
        // With a date taken out of it, a bad bet may be too short to look like one.
        sure.fragment().filter(|own| !own.is_piece(lottery) && has_digit(&usual.masked))
    })
}

/// Bare figures at the end of a line, with none to spare, can't be mended by any search.
fn plainly_bad(lottery: &Lottery, line: &str) -> Option<Located> {
    let name = line.trim_end_matches(|c: char| c.is_ascii_digit() || " ,+".contains(c));
    let figures = line[name.len()..].trim_start_matches([' ', ',']);
    let (numbers, pools) = (digit_runs(figures).count(), lottery.current_rules().pools());
    let last_word = name.rsplit([':', ' ']).nth(1).unwrap_or_default();
    let is_plain = (name.ends_with(':') || name.is_empty())
        && lottery.current_rules().label(&folded(last_word)).is_none()
        && digit_runs(name).count() < 2
        && digit_runs(figures).all(|run| run.len() <= 2)
        && figures.matches('+').count() < pools.len()
        && (3..=pools.iter().map(|pool| usize::from(pool.pick())).sum()).contains(&numbers);
    (is_plain && parse(lottery, figures).is_err()).then(|| Located {
        span: line.len() - figures.len()..line.len(),
        written: figures.into(),
        is_sound: false,
        numbers,
        doubt: None,
    })
}

struct Search<'a> {
    lottery: &'a Lottery,
    /// The line without its dates and amounts.
    masked: String,
    pieces: Vec<Piece>,
}

impl<'a> Search<'a> {
    fn new(lottery: &'a Lottery, line: &str, boldness: Boldness) -> Self {
        let masked = Scanned::figures(line, Some(lottery), boldness).rest;
        Self { lottery, pieces: pieces::of(lottery.current_rules(), &masked), masked }
    }

    fn located(&self, span: Range<usize>, run: &[Piece], is_sound: bool) -> Located {
        Located {
            written: self.masked[span.clone()].into(),
            span,
            is_sound,
            numbers: pieces::numbers(run),
            doubt: None,
        }
    }

    /// Where a bet starts whose first number is this piece: there, or at the labels before it.
    fn start(&self, run: &[Piece], first: usize) -> usize {
        let groups = Vec::from_iter(run[first..].iter().filter_map(|own| own.label()?.group));
        let mut start = first;
        for (index, piece) in run[..first].iter().enumerate().rev() {
            let words = &self.masked[piece.span.clone()];
            let is_first_word = !self.masked[..piece.span.start].trim_end().ends_with(char::is_alphabetic);
            match piece.kind {
                Kind::Mark(':' | '=') => {}
                // The game's name may be a pool's too.
                Kind::Label(_)
                    if folded(words) == folded(self.lottery.name()) && !self.is_set_off(run, first) =>
                {
                    break;
                }
                Kind::Label(label)
                    if label.bankers
                        || (is_first_word && words.is_ascii())
                        || (!words.is_ascii() && label.group.is_some())
                        || groups.iter().any(|&later| Some(later) != label.group)
                            && label.group.is_some() =>
                {
                    start = index
                }
                _ => break,
            }
        }
        run[start].span.start
    }

    /// Where it may end, the furthest first. A mark that promises more numbers is never left out.
    fn ends(&self, run: &[Piece]) -> Vec<usize> {
        let is_spare = |piece: &&Piece| {
            matches!(piece.kind, Kind::Known)
                || matches!(piece.kind, Kind::Mark(mark) if !"+#|".contains(mark))
        };
        let kept = run.len() - run.iter().rev().take(6).take_while(is_spare).count();
        let is_end = |piece: &&Piece| !matches!(piece.kind, Kind::Mark(mark) if !")]+#|".contains(mark));
        run[kept.saturating_sub(1)..].iter().rev().filter(is_end).map(|piece| piece.span.end).collect()
    }

    fn gap_after(&self, run: &[Piece], number: usize) -> Option<(usize, &str)> {
        let next = number + 1 + run[number + 1..].iter().position(Piece::is_number)?;
        Some((next, self.masked[run[number].span.end..run[next].span.start].trim_matches(' ')))
    }

    /// Whether the gap after a number differs from the next one.
    fn is_set_off(&self, run: &[Piece], number: usize) -> bool {
        self.gap_after(run, number).is_some_and(|(next, gap)| {
            !gap.is_empty() && self.gap_after(run, next).is_some_and(|own| own.1 != gap)
        })
    }

    fn from(&self, run: &[Piece], first: usize) -> Option<Located> {
        let start = self.start(run, first);
        let end = self
            .ends(run)
            .into_iter()
            .find(|&end| start < end && parse(self.lottery, &self.masked[start..end]).is_ok())?;
        Some(self.located(start..end, &run[first..], true))
    }

    /// A bet in the game's own notation, of which a number in front may be no part.
    fn strictly(&self) -> Option<Located> {
        let run = pieces::richest(&self.pieces);
        let first = run.iter().position(Piece::is_number)?;
        let Some((second, gap)) = self.gap_after(run, first) else { return self.from(run, first) };
        let (number, before) = (&self.masked[run[first].span.clone()], &self.masked[..run[first].span.start]);
        let (with, without) = (self.from(run, first), || self.from(run, second));
        let is_labelled = self.start(run, first) < run[first].span.start;
        let ends_name = !is_labelled && before.trim_end().ends_with(|c: char| c.is_alphabetic() || c == '#');
        let is_glued = !is_labelled && before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '#');
        let is_set_off = !is_labelled && self.is_set_off(run, first) && !gap.contains(['#', '$', '+']);
        let next = whole_number(&self.masked[run[second].span.clone()]);
        let is_rising = whole_number(number) < next;
        let is_padded = number.len() == 2 && number.starts_with('0');
        let doubted = |own: Located, other: Option<Located>| {
            let other_start = other.map(|other| other.span.start);
            Located { doubt: Some(Doubt::FirstNumber { number: number.into(), other_start }), ..own }
        };
        let is_single = |own: &Located| parse(self.lottery, &own.written).is_ok_and(|bet| bet.is_single());
        match with {
            // As in `Desk 12,01,02,…`, which a spreadsheet saved.
            _ if [",", "\t"].contains(&gap)
                && ends_name
                && !is_padded
                && let Some(own) = without().filter(is_single) =>
            {
                Some(own)
            }
            _ if gap.contains(':')
                && ends_name
                && let Some(own) = without() =>
            {
                Some(own)
            }
            Some(own)
                if is_single(&own)
                    || !(ends_name || is_set_off)
                    || (is_padded && is_rising && !is_set_off) =>
            {
                Some(own)
            }
            Some(own) => Some(match without() {
                Some(other) if is_rising && !is_set_off && !is_glued => doubted(own, Some(other)),
                Some(other) => doubted(other, Some(own)),
                None => own,
            }),
            None if gap == "."
                && is_set_off
                && let Some(text) = possible_date(self.lottery, &self.masked[run[first].span.start..]) =>
            {
                Some(Located { doubt: Some(Doubt::Fault(message!("date-or-index", text))), ..without()? })
            }
            None if is_set_off || is_glued => without().or_else(|| self.after_colon(run)),
            None => self
                .after_colon(run)
                .or_else(|| without().filter(|_| ends_name).map(|own| doubted(own, None))),
        }
    }

    /// A name with a colon after it may end in a few figures.
    fn after_colon(&self, run: &[Piece]) -> Option<Located> {
        let colon = run.iter().rposition(|own| {
            own.kind == Kind::Mark(':')
                && !self.masked[own.span.end..].starts_with(|c: char| c.is_ascii_digit())
        })?;
        let first = colon + run[colon..].iter().position(Piece::is_number)?;
        self.from(run, first).filter(|_| pieces::numbers(&run[..colon]) <= 3)
    }

    fn loosely(&self) -> Option<Located> {
        let fragment = self.fragment()?;
        let is_shape_at_fault = matches!(
            parse(self.lottery, &fragment.written),
            Err(BetError::Unreadable { .. }
                | BetError::Grouping { .. }
                | BetError::TwoReadings { .. }
                | BetError::WrongCount { .. }
                | BetError::Stake { .. })
        );
        let start = self
            .pieces
            .iter()
            .position(|own| own.span.start >= fragment.span.start)
            .filter(|_| is_shape_at_fault)?;
        loose::read(self.lottery, &self.masked, &self.pieces[start..])
    }

    /// Numbers that must have been meant as a bet, so that its parser can say what is wrong with it.
    fn fragment(&self) -> Option<Located> {
        let run = pieces::richest(&self.pieces);
        let mut first = run.iter().position(Piece::is_number)?;
        let is_named = self.masked[..run[first].span.start].contains(char::is_alphabetic);
        if let Some((second, _)) =
            self.gap_after(run, first).filter(|(_, gap)| is_named && gap.starts_with(':'))
        {
            first = second;
        }
        let start = self.start(run, first);
        let is_pool = |own: &Piece| own.label().is_some_and(|label| label.group.is_some() || label.bankers);
        let is_labelled =
            run.iter().any(|own| own.span.start == start && is_pool(own)) && run.len() == self.pieces.len();
        let end = self.ends(run).into_iter().next().filter(|&end| start < end)?;
        Some(self.located(start..end, &run[first..], false)).filter(|own| own.numbers >= 3 || is_labelled)
    }
}

/// The `4.14` that starts a line, if what follows is a bet by itself and 14 is out of its order.
pub(super) fn possible_date<'t>(lottery: &Lottery, line: &'t str) -> Option<&'t str> {
    let (start, rest) = line.split_once(' ')?;
    let number = |text: &str| whole_number(text).filter(|number: &u32| (1..=31).contains(number));
    let first_ball = start.split_once('.').and_then(|(index, ball)| number(index).and(number(ball)))?;
    let is_out_of_order = digit_runs(rest).next().and_then(number).is_some_and(|next| next <= first_ball);
    (is_out_of_order && parse(lottery, rest).is_ok()).then_some(start)
}
