//! Double Color Ball's floating prizes, from a draw's sales, pool and winners.
//! Everything is in whole yuan unless it says fen, and all division rounds down.

use super::Issue;

/// The formula is confirmed from this issue on.
pub(crate) const FIRST_ISSUE: Issue = Issue::new(2018123);
/// Special periods and the limits on a tier's total began with this issue.
pub(crate) const REFORM_ISSUE: Issue = Issue::new(2026014);
/// A special period starts at the first of these pools, and ends below the second.
pub(crate) const SPECIAL_STARTS: u128 = 1_500_000_000;
pub(crate) const SPECIAL_ENDS: u128 = 300_000_000;

const FIXED_PRIZES: [u128; 5] = [3000, 200, 10, 5, 5];
const LARGE_POOL: u128 = 100_000_000;
pub(crate) const POT_CAP: u128 = 5_000_000;
pub(crate) const SECOND_PRIZE_FLOOR: u128 = 6000;
pub(crate) const FIRST_TOTAL_CAP: u128 = 100_000_000;
pub(crate) const SECOND_TOTAL_CAP: u128 = 70_000_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct DrawFigures {
    pub(crate) issue: Issue,
    pub(crate) sales: u128,
    /// The pool before the draw.
    pub(crate) pool: u128,
    /// The winning lines of tiers 1 to 6, and of the fuyun prize.
    pub(crate) winners: [u128; 7],
    pub(crate) is_special: bool,
}

/// Money that a tier's lines share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pot {
    pub(crate) amount: u128,
    pub(crate) lines: u128,
    pub(crate) each: u128,
    /// What goes back to the pool.
    pub(crate) returned: u128,
}

impl Pot {
    fn new(amount: u128, lines: u128) -> Self {
        let (each, returned) = match amount.checked_div(lines) {
            None => (0, amount),
            Some(POT_CAP..) => (POT_CAP, amount - POT_CAP * lines),
            Some(each) => (each, 0),
        };
        Self { amount, lines, each, returned }
    }
}

/// A tier's prize for each line, once its floor and its limit are applied.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settled {
    pub(crate) prize: u128,
    pub(crate) returned: u128,
    pub(crate) was_cut: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Working {
    pub(crate) fixed_prizes: u128,
    /// What the top two tiers share, in fen.
    pub(crate) floating_fen: u128,
    /// The percentages that go to the three pots.
    pub(crate) shares: [u128; 3],
    /// The first prize's two pots, of which the first also holds the pool, then the second prize's.
    pub(crate) pots: [Pot; 3],
    pub(crate) first: Settled,
    pub(crate) second: Settled,
}

impl Working {
    pub(crate) fn new(draw: &DrawFigures) -> Self {
        let [first_lines, second_lines, fixed_lines @ ..] = draw.winners;
        let fixed_prizes: u128 =
            fixed_lines.iter().zip(FIXED_PRIZES).map(|(lines, prize)| lines * prize).sum();
        let floating_fen = (49 * draw.sales).saturating_sub(100 * fixed_prizes);
        let shares @ [a, b, s] = match draw.pool {
            _ if draw.is_special => [0, 20, 80],
            LARGE_POOL.. => [55, 20, 25],
            _ => [75, 0, 25],
        };
        let part = |percent: u128| floating_fen * percent / 10_000;
        let pots = [
            Pot::new(draw.pool + part(a), first_lines),
            Pot::new(part(b), first_lines),
            Pot::new(part(s), second_lines),
        ];

        let settle = |prize: u128, lines: u128, returned: u128, held: u128, cap: u128| {
            let was_cut = draw.issue >= REFORM_ISSUE && prize * lines > cap;
            let prize = if was_cut { cap / lines } else { prize };
            Settled {
                prize,
                returned: if was_cut { held.saturating_sub(prize * lines) } else { returned },
                was_cut,
            }
        };
        let [main, extra, runner_up] = pots;
        let first = settle(
            main.each + extra.each,
            first_lines,
            main.returned + extra.returned,
            draw.pool + part(a + b),
            FIRST_TOTAL_CAP,
        );
        let second_prize = if second_lines == 0 { 0 } else { runner_up.each.max(SECOND_PRIZE_FLOOR) };
        let second =
            settle(second_prize, second_lines, runner_up.returned, runner_up.amount, SECOND_TOTAL_CAP);
        Self { fixed_prizes, floating_fen, shares, pots, first, second }
    }

    /// An older text of the rules pools the two tiers when the first prize comes out below the second,
    /// and no published draw shows what is done today.
    pub(crate) fn is_uncertain(&self) -> bool {
        self.pots[0].lines > 0 && self.first.prize < self.second.prize
    }

    pub(crate) fn pool_after(&self) -> u128 {
        self.first.returned + self.second.returned
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(issue: u32, sales: u128, pool: u128, is_special: bool, winners: [u128; 7]) -> [u128; 3] {
        let working =
            Working::new(&DrawFigures { issue: Issue::new(issue), sales, pool, winners, is_special });
        [working.first.prize, working.second.prize, working.pool_after()]
    }

    #[test]
    fn every_published_draw_matches_to_the_yuan() {
        let rows = include_str!("../../tests/fixtures/ssq-prizes.csv").lines().skip(1);
        let checked = rows.map(|line| {
            let row: Vec<u128> = line.split(',').map(|cell| cell.parse().unwrap()).collect();
            assert_eq!(
                results(row[0] as u32, row[1], row[2], row[3] == 1, row[4..11].try_into().unwrap()),
                row[11..],
                "{line}"
            );
        });
        assert_eq!(checked.count(), 907);
    }

    /// No published row has these; 49% of the sales is 49 million.
    #[test]
    fn a_small_pool_no_winners_and_a_capped_second_prize() {
        assert_eq!(
            results(2020001, 100_000_000, 0, false, [10, 0, 0, 0, 0, 0, 0]),
            [3_675_000, 0, 12_250_000]
        );
        assert_eq!(
            results(2020001, 100_000_000, 0, false, [0, 2, 0, 0, 0, 0, 0]),
            [0, 5_000_000, 39_000_000]
        );
        assert_eq!(results(2020001, 100, 7, false, [0, 1, 9, 0, 0, 0, 0]), [0, 6000, 7]);
    }
}
