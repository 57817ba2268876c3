//! A check's answer for the page: each bet's balls with their hits, winners first, and the totals.

use std::cmp::Reverse;

use serde::Serialize;

use crate::app::questions::{self, Choice};
use crate::check::{JudgedBet, Play, PlayedDraw, Status, Summary, Tally};
use crate::lottery::{Lottery, Prize};
use crate::report::check::{Results, winnings};
use crate::report::lottery_balls::{self, ColouredBalls, DrawingView};
use crate::text::excerpt;
use crate::wording::figures;
use crate::{Language, Money};

/// The best of them are kept, so that a backtest's millions of small wins don't swamp the page.
const MOST_ROWS: usize = 20_000;
const MOST_DRAWS_SHOWN: usize = 4;
const MOST_PRIZES_ASKED: usize = 30;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CheckAnswer {
    won: String,
    cost: String,
    lines: u128,
    has_won: bool,
    is_checked: bool,
    /// Some lines wait for a result.
    is_open: bool,
    possible: Option<String>,
    open_prizes: Vec<OpenPrize>,
    draw_count: usize,
    draws: Vec<DrawView>,
    owners: Vec<OwnerRow>,
    rows: Vec<BetRow>,
    row_count: u64,
    notes: Vec<Note>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BetRow {
    line: usize,
    sheet: Option<String>,
    owner: Option<String>,
    draw: Option<String>,
    pools: Option<Vec<ColouredBalls>>,
    terms: Option<String>,
    /// Each with whether it won.
    codes: Vec<(String, bool)>,
    result: String,
    is_win: bool,
    is_checked: bool,
    won: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnerRow {
    name: Option<String>,
    cost: String,
    won: String,
}

/// A prize whose amount the user may type, or without a tier, a draw that may be in a special period.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OpenPrize {
    key: String,
    draw: String,
    tier: Option<String>,
    name: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Note {
    text: String,
    choices: Vec<Choice>,
}

pub(super) struct Verdicts<'a> {
    lottery: &'a Lottery,
    language: Language,
    results: Results,
    /// Each with its rank: whether it won anything, an amount that isn't known, and then how much.
    rows: Vec<(Rank, BetRow)>,
    /// The rank of the worst row that was kept, once some have been dropped.
    least: Option<Rank>,
    count: u64,
}

type Rank = (bool, bool, Money);

impl<'a> Verdicts<'a> {
    pub(super) fn new(lottery: &'a Lottery, language: Language) -> Self {
        Self { lottery, language, results: Results::new(language), rows: Vec::new(), least: None, count: 0 }
    }

    /// A bet that plays many draws has a row for each win, or else one for them all.
    pub(super) fn add(&mut self, bet: &JudgedBet<'_>) {
        let are_few = bet.plays().nth(MOST_DRAWS_SHOWN).is_none();
        let before = self.count;
        bet.plays()
            .filter(|play| are_few || !play.wins().is_empty())
            .for_each(|play| self.add_row(bet, &play, true));
        if self.count == before {
            let checked = bet.plays().find(|play| play.status() == Status::Checked);
            checked
                .or_else(|| bet.plays().last())
                .into_iter()
                .for_each(|play| self.add_row(bet, &play, false));
        }
    }

    fn add_row(&mut self, bet: &JudgedBet<'_>, play: &Play<'_>, is_one_draw: bool) {
        let (tally, mut result) = (play.tally(), String::new());
        let is_top = play.wins().iter().any(|win| win.prize() == Prize::Unpriced && win.tier().slot < 2);
        let rank = (!play.wins().is_empty(), is_top, tally.won);
        self.count += 1;
        if self.least.is_some_and(|least| rank <= least) {
            return;
        }
        self.results.write(play, &mut result);
        let has_money = play.wins().iter().any(|win| win.prize() != Prize::Item);
        let code = |code: &String| {
            (code.clone(), play.winning_codes().is_some_and(|winning| winning.contains(code)))
        };
        let numbers = bet.bet.filter(|_| play.winning_codes().is_none());
        let draw =
            [Some(play.name()), play.drawing().map(|name| self.language.name(name))].into_iter().flatten();
        let drawn = play.draw().filter(|_| is_one_draw);
        let row = BetRow {
            line: bet.line(),
            sheet: bet.origin.section().map(String::from),
            owner: bet.owner().map(excerpt),
            draw: is_one_draw.then(|| Vec::from_iter(draw).join(" ")),
            pools: numbers.map(|(bet, rules)| lottery_balls::of_bet(rules, bet, drawn)),
            terms: numbers.map(|(bet, rules)| lottery_balls::terms(rules, bet)),
            codes: bet.codes().iter().filter(|_| numbers.is_none()).map(code).collect(),
            result,
            is_win: rank.0,
            is_checked: play.status() == Status::Checked,
            won: has_money.then(|| winnings(tally, self.lottery.currency(), self.language)),
        };
        self.rows.push((rank, row));
        if self.rows.len() == 2 * MOST_ROWS {
            self.keep_the_best();
            self.least = self.rows.last().map(|(rank, _)| *rank);
        }
    }

    fn keep_the_best(&mut self) {
        self.rows.sort_by_key(|(rank, _)| Reverse(*rank));
        self.rows.truncate(MOST_ROWS);
    }

    pub(super) fn into_answer(mut self, summary: &Summary) -> CheckAnswer {
        self.keep_the_best();
        let (lottery, language, total) = (self.lottery, self.language, &summary.total);
        let (won, money) = (
            |tally: &Tally| winnings(tally, lottery.currency(), language),
            |amount| figures::money(amount, lottery.currency()),
        );
        let mut owners = Vec::from_iter(summary.owners.iter());
        owners.sort_by_key(|(_, tally)| Reverse((tally.unpriced_lines > 0, tally.won)));
        let owners = owners.into_iter().take(MOST_ROWS).map(|(name, tally)| OwnerRow {
            name: name.clone(),
            cost: money(tally.cost),
            won: won(tally),
        });
        let notes = summary
            .notes
            .iter()
            .map(|note| (questions::plainly(note, language), questions::choices(note, language)));
        let notes = notes.filter(|(text, _)| !text.is_empty()).map(|(text, choices)| Note { text, choices });
        let open_prizes = summary.open_prizes.iter().take(MOST_PRIZES_ASKED).map(|own| {
            let name = own.tier.as_ref().map(|id| language.tier(id));
            OpenPrize { key: own.key.clone(), draw: own.draw.clone(), tier: own.tier.clone(), name }
        });
        let draws =
            summary.draws.iter().rev().take(MOST_DRAWS_SHOWN).map(|draw| played(lottery, draw, language));
        CheckAnswer {
            won: won(total),
            cost: money(total.cost),
            lines: total.lines,
            has_won: summary.tiers.iter().any(|(_, tally)| tally.lines > 0),
            is_checked: !summary.draws.is_empty(),
            is_open: total.unchecked_lines > 0 || !summary.missing.is_empty(),
            possible: (total.possible_lines > 0).then(|| money(total.possible)),
            open_prizes: open_prizes.collect(),
            draw_count: summary.draws.len(),
            draws: draws.collect(),
            owners: owners.collect(),
            rows: self.rows.into_iter().map(|(_, row)| row).collect(),
            row_count: self.count,
            notes: notes.collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DrawView {
    name: String,
    drawings: Vec<DrawingView>,
}

pub(super) fn played(lottery: &Lottery, played: &PlayedDraw, language: Language) -> DrawView {
    let (rules, draw) = (&lottery.versions[played.version], &played.draw);
    let name = [played.issue.map(|issue| issue.to_string()), played.date.map(|date| date.to_string())];
    let name = Vec::from_iter(name.into_iter().flatten()).join(" · ");
    DrawView { name, drawings: lottery_balls::drawings(rules, draw, language) }
}
