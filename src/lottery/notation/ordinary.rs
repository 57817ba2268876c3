//! Reads a bet in one pass, in any of the forms that most people write. It accepts only what the
//! full reader would read the same way, and leaves everything else, and every fault, to that.

use super::tokens::{Label, Token, longest_phrase};
use super::{Spelling, dates};
use crate::balls::BallSet;
use crate::lottery::bet::Selection;
use crate::lottery::rules::MOST_POOLS;
use crate::lottery::{Bet, Options, Rules};

/// The balls so far, and where the next one goes.
struct Picks<'r> {
    rules: &'r Rules,
    pools: [Selection; MOST_POOLS],
    current: usize,
    /// Nothing has marked a pool so far, so each takes just one line's numbers.
    is_bare: bool,
    /// A mark or a label is waiting for its number.
    awaits_number: bool,
}

impl<'r> Picks<'r> {
    fn new(rules: &'r Rules) -> Self {
        let empty = Selection { bankers: BallSet::EMPTY, others: BallSet::EMPTY };
        Self { rules, pools: [empty; MOST_POOLS], current: 0, is_bare: true, awaits_number: true }
    }

    #[inline]
    fn add(&mut self, ball: u8) -> Option<()> {
        let (pool, own) = (&self.rules.pools[self.current], &mut self.pools[self.current]);
        self.awaits_number = false;
        (pool.balls().contains(&ball) && !own.bankers.contains(ball) && own.others.insert(ball)).then_some(())
    }

    /// Adds up to `most` further numbers that each have a separator after them, as all but a pool's last
    /// do. Gives the bytes that they take.
    #[inline]
    fn add_separated(&mut self, bytes: &[u8], most: u8) -> Option<usize> {
        let (pool, own) = (&self.rules.pools[self.current], &mut self.pools[self.current]);
        let (mut taken, mut rest) = (own.bankers | own.others, bytes);
        for _ in 0..most {
            let ball;
            (ball, rest) = match *rest {
                [tens @ b'0'..=b'9', units @ b'0'..=b'9', b' ' | b',' | b'\t', ref after @ ..] => {
                    ((tens - b'0') * 10 + (units - b'0'), after)
                }
                [units @ b'0'..=b'9', b' ' | b',' | b'\t', ref after @ ..] => (units - b'0', after),
                _ => break,
            };
            (pool.lowest <= ball && ball <= pool.highest && taken.insert(ball)).then_some(())?;
        }
        own.others = taken - own.bankers;
        Some(bytes.len() - rest.len())
    }

    /// Ends the numbers or the bankers of a pool, of which there must be some.
    fn end_run(&mut self) -> Option<()> {
        self.is_bare = false;
        (!std::mem::replace(&mut self.awaits_number, true)).then_some(())
    }

    fn next_pool(&mut self) -> Option<()> {
        self.current += 1;
        self.end_run().filter(|()| self.current < self.rules.pools.len())
    }

    fn end_bankers(&mut self) -> Option<()> {
        self.end_run()?;
        let own = &mut self.pools[self.current];
        (own.bankers == BallSet::EMPTY).then(|| own.bankers = std::mem::take(&mut own.others))
    }
}

/// The text must be `plain` already.
pub(crate) fn read(rules: &Rules, text: &str) -> Option<Bet> {
    let is_marked =
        text.bytes().rev().any(|byte| matches!(byte, b'+' | b'-' | b'|' | b':')) || rules.pools.len() == 1;
    let bet = read_as(rules, text, !is_marked).or_else(|| read_as(rules, text, is_marked));
    bet.filter(|bet| bet.is_single() || dates::after_numbers(rules, text).is_none())
}

/// A bet from a sheet that has a cell for each ball. `cells` gives those of a pool.
#[inline]
pub(crate) fn of_cells<'c, Cells: Iterator<Item = &'c str>>(
    rules: &Rules,
    cells: impl Fn(usize) -> Cells,
    stake: &str,
    options: Options,
) -> Option<Bet> {
    let whole_cell = |cell: &str| number_at(cell.as_bytes(), 0).filter(|&(_, end)| end == cell.len());
    let mut picks = Picks::new(rules);
    for pool in 0..rules.pools.len() {
        picks.current = pool;
        cells(pool).filter(|cell| !cell.is_empty()).try_for_each(|cell| picks.add(whole_cell(cell)?.0))?;
    }
    let stake = if stake.is_empty() { None } else { Some((whole_cell(stake)?.0.into(), Spelling::Stake)) };
    Bet::from_selections(rules, &picks.pools[..rules.pools.len()], stake.as_slice(), options)
}

/// With `is_counted`, a pool ends when it has one line's numbers, and nothing may mark one.
fn read_as(rules: &Rules, text: &str, is_counted: bool) -> Option<Bet> {
    let mut picks = Picks::new(rules);
    let (bytes, mut at) = (text.as_bytes(), 0);
    let (mut multipliers, mut options) = (None, Options::NONE);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b' ' | b'\t' | b',' | b';' => at += 1,
            b'0'..=b'9' => {
                let (number, end) = number_at(bytes, at)?;
                match bytes.get(end) {
                    Some(b'x' | b'X' | 0x80..) if let Some(found) = multiplier(&text[at..]) => {
                        (multipliers, at) = (Some(found), bytes.len());
                        continue;
                    }
                    _ if options != Options::NONE => return None,
                    _ => at = end,
                }
                if is_counted && picks.pools[picks.current].others.len() == rules.pools[picks.current].pick {
                    picks.current = Some(picks.current + 1).filter(|&next| next < rules.pools.len())?;
                }
                picks.add(number)?;
                if matches!(bytes.get(at), Some(b' ' | b',' | b'\t')) {
                    let room = || rules.pools[picks.current].pick - picks.pools[picks.current].others.len();
                    let most = if is_counted { room() } else { u8::MAX };
                    at += 1 + picks.add_separated(&bytes[at + 1..], most)?;
                }
            }
            b'+' | b'-' | b'|' | b':' => (_, at) = (picks.next_pool()?, at + 1),
            b'#' | b'$' => (_, at) = (picks.end_bankers()?, at + 1),
            b'x' | b'X' | b'*' | b'(' | b'[' => {
                (multipliers, at) = (Some(multiplier(&text[at..])?), bytes.len())
            }
            _ if text[at..].starts_with('、') => at += '、'.len_utf8(),
            _ => {
                let (token, length) = longest_phrase(rules, &text[at..])?;
                at += length;
                match token {
                    Token::QuickPick if !picks.awaits_number => {}
                    Token::Option(slot)
                        if !picks.awaits_number
                            && rules.option(slot).is_some_and(|option| !option.names_line_multiplier) =>
                    {
                        options = options.with(slot)
                    }
                    Token::Label(Label { group: Some(group), bankers: false })
                        if group == picks.current + 1 || (group == 0 && at == length) =>
                    {
                        picks.is_bare = false;
                        if group > 0 {
                            picks.next_pool()?;
                        }
                        at += usize::from(bytes.get(at) == Some(&b':'));
                    }
                    _ => return None,
                }
            }
        }
    }
    let pools = &picks.pools[..rules.pools.len()];
    let is_whole = !picks.awaits_number && picks.current + 1 == pools.len() && (picks.is_bare || !is_counted);
    Bet::from_selections(rules, is_whole.then_some(pools)?, multipliers.as_slice(), options)
}

/// A number of one or two digits, and where it ends.
#[inline]
fn number_at(bytes: &[u8], at: usize) -> Option<(u8, usize)> {
    let digit = |at: usize| bytes.get(at).map(|byte| byte.wrapping_sub(b'0')).filter(|&digit| digit <= 9);
    match (digit(at)?, digit(at + 1)) {
        (units, None) => Some((units, at + 1)),
        (tens, Some(units)) => digit(at + 2).is_none().then_some((tens * 10 + units, at + 2)),
    }
}

/// A multiplier that is all the rest of the bet.
#[inline]
fn multiplier(text: &str) -> Option<(u32, Spelling)> {
    let bracketed = text.strip_prefix(['(', '[']).and_then(|inside| inside.strip_suffix([')', ']']));
    let inside = bracketed.unwrap_or(text);
    let after_x = inside.strip_prefix(['x', 'X', '*']);
    let digits = after_x.unwrap_or(inside);
    let (number, end) = number_at(digits.as_bytes(), 0)?;
    let spelling = match (after_x.is_some(), &digits[end..]) {
        (_, "倍") => Spelling::Stake,
        (true, "") => Spelling::XBefore,
        (false, "") if bracketed.is_some() => Spelling::XBefore,
        (false, "x" | "X") => Spelling::XAfter,
        _ => return None,
    };
    Some((number.into(), spelling))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::lottery::Lottery;

    const WRITTEN: [(&str, &str); 20] = [
        ("ssq", "红球:01 02 03 04 05 06 蓝球:07"),
        ("ssq", "red 1 2 3 4 5 6 7 blue 8 x2"),
        ("ssq", "01 02 03 04 05 06+07"),
        ("ssq", "1,2,3,4,5,6,7"),
        ("ssq", "01 02 03 04 05 06 07 12-14"),
        ("ssq", "1、2、3、4、5、6、7 蓝球:8 9 [2倍]"),
        ("ssq", "01 02#03 04 05 06 07+08 09 x3"),
        ("ssq", "01 02 03 04 05 06-07 (3)"),
        ("ssq", "1\t2\t3\t4\t5\t6 | 7 12倍"),
        ("powerball", "1 2 3 4 5 PB 6 PP"),
        ("powerball", "08 10 14 20 21 QP   06 QP"),
        ("powerball", "1 2 3 4 5 Powerball: 6 Power Play x2"),
        ("megamillions", "1 2 3 4 5 MB 6 3x"),
        ("megamillions", "1 2 3 4 5+6 (10X)"),
        ("euromillions", "10 21 01 02 03 Lucky Stars: 02 04"),
        ("euromillions", "10 21 1 2 3 2 4"),
        ("powerball", "1 2 3 4 5+6 PP DP"),
        ("superlotto", "前区:01 02 03 04 05 后区:06 07 追加 2倍"),
        ("uk-lotto", "1 2 3 4 5 59 LD"),
        ("instant", "5 1 2 3 4 *2"),
    ];

    fn lotteries() -> &'static [Lottery] {
        static ALL: std::sync::LazyLock<Vec<Lottery>> =
            std::sync::LazyLock::new(|| WRITTEN.map(|(game, _)| Lottery::built_in(game).unwrap()).into());
        &ALL
    }

    #[test]
    fn it_reads_the_forms_that_people_write() {
        for (lottery, (_, text)) in lotteries().iter().zip(WRITTEN) {
            let rules = lottery.current_rules();
            assert_eq!(read(rules, text), Some(Bet::parse(rules, text).unwrap()), "{text}");
        }
    }

    #[test]
    fn whatever_it_accepts_the_full_reader_reads_alike() {
        let config = Config {
            cases: 40_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        let edit = (0..40usize, 0..3usize, "([0-9 ,;+|:x*#$()-]|倍|、|蓝| PB | PP | DP |追加| QP |stars)?");
        proptest!(config, |(form in 0..WRITTEN.len(), edits in prop::collection::vec(edit, 1..4))| {
            let mut text: Vec<char> = WRITTEN[form].1.chars().collect();
            for (place, length, new) in &edits {
                let start = place % (text.len() + 1);
                text.splice(start..(start + length).min(text.len()), new.chars());
            }
            let (rules, text) = (lotteries()[form].current_rules(), String::from_iter(text));
            if let Some(bet) = read(rules, text.trim()) {
                prop_assert_eq!(Bet::parse(rules, &text), Ok(bet), "{}", text);
            }
        });
    }
}
