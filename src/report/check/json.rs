//! The report of `check`, for programs.

use std::io::{self, Write};

use serde::Serialize;

use super::report::Report;
use super::spool::Spool;
use super::words;
use crate::check::{JudgedBet, PlayedDraw, Share, Status, Tally};
use crate::lottery::{Draw, Issue, Prize};
use crate::report::{AsText, write_json, write_json_item, write_json_with_list};
use crate::{Date, Money};

#[derive(Serialize)]
struct Sums {
    lines: u128,
    cost: Money,
    won: Money,
    net: Money,
    unpriced_lines: u128,
    possible_lines: u128,
    possible: Money,
    item_lines: u128,
    minimum_lines: u128,
    unchecked_lines: u128,
}

impl From<&Tally> for Sums {
    fn from(tally: &Tally) -> Self {
        let Tally {
            lines,
            cost,
            won,
            unpriced_lines,
            possible_lines,
            possible,
            item_lines,
            minimum_lines,
            unchecked_lines,
        } = *tally;
        Self {
            lines,
            cost,
            won,
            net: tally.net(),
            unpriced_lines,
            possible_lines,
            possible,
            item_lines,
            minimum_lines,
            unchecked_lines,
        }
    }
}

#[derive(Serialize)]
struct Head<'r> {
    game: &'r str,
    currency: &'r str,
    draws: usize,
    #[serde(flatten)]
    sums: Sums,
    tiers: Vec<TierSums<'r>>,
    items: Vec<ItemCount<'r>>,
    owners: Vec<OwnerSums<'r>>,
    shares: &'r [Share],
    results: Vec<DrawResult<'r>>,
    missing: &'r [String],
    skipped: u64,
    notes: Vec<String>,
    unread: &'r [crate::Unread],
}

#[derive(Serialize)]
struct TierSums<'r> {
    tier: &'r str,
    lines: u128,
    won: Money,
    unpriced_lines: u128,
    possible_lines: u128,
}

#[derive(Serialize)]
struct ItemCount<'r> {
    item: &'r str,
    count: u128,
}

#[derive(Serialize)]
struct OwnerSums<'r> {
    owner: Option<&'r str>,
    #[serde(flatten)]
    sums: Sums,
}

#[derive(Serialize)]
struct DrawResult<'r> {
    issue: Option<AsText<Issue>>,
    date: Option<Date>,
    numbers: AsText<&'r Draw>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    later_drawings: Vec<LaterDrawing<'r>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    codes: Option<&'r [String]>,
}

#[derive(Serialize)]
struct LaterDrawing<'r> {
    drawing: &'r str,
    numbers: AsText<&'r Draw>,
}

#[derive(Serialize)]
struct BetResult<'r> {
    sheet: Option<&'r str>,
    line: usize,
    owner: Option<&'r str>,
    bet: String,
    plays: Vec<PlayResult<'r>>,
}

#[derive(Serialize)]
struct PlayResult<'r> {
    draw: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing: Option<&'r str>,
    status: Status,
    marked: String,
    #[serde(flatten)]
    sums: Option<Sums>,
    wins: Vec<WinResult<'r>>,
}

#[derive(Serialize)]
struct WinResult<'r> {
    tier: &'r str,
    lines: u128,
    /// For each line; null when it isn't known.
    prize: Option<Money>,
    possible: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    possible_rise: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<&'r str>,
}

pub(super) fn add_bet(spool: &mut Spool<'_>, bet: &JudgedBet<'_>) -> io::Result<()> {
    let plays = bet.plays().map(|play| {
        let wins = play.wins().iter().map(|win| {
            let (prize, possible) = match win.prize() {
                Prize::Known(each) => (Some(each), false),
                Prize::Possible(each) => (Some(each), true),
                Prize::Unpriced => (None, false),
                Prize::Item => (Some(Money::ZERO), false),
            };
            WinResult {
                tier: win.tier().id(),
                lines: win.lines(),
                prize,
                possible,
                possible_rise: Some(win.possible_rise()).filter(|&rise| rise > Money::ZERO),
                item: win.tier().item(),
            }
        });
        let sums = (play.status() == Status::Checked).then(|| Sums::from(play.tally()));
        PlayResult {
            draw: play.name(),
            drawing: play.drawing(),
            status: play.status(),
            marked: words::with_hits(bet, &play),
            sums,
            wins: wins.collect(),
        }
    });
    let listed = BetResult {
        sheet: bet.sheet(),
        line: bet.line(),
        owner: bet.owner(),
        bet: bet.notation(),
        plays: plays.collect(),
    };
    write_json_item(&mut spool.file, spool.bets == 0, &listed)
}

pub(super) fn write<'r>(
    out: &mut dyn Write,
    report: &Report<'r>,
    spool: Option<&mut Spool<'_>>,
) -> io::Result<()> {
    let (lottery, summary) = (report.lottery, report.summary);
    let tiers = summary.tiers.iter().map(|(tier, tally)| {
        let &Tally { lines, won, unpriced_lines, possible_lines, .. } = tally;
        TierSums { tier, lines, won, unpriced_lines, possible_lines }
    });
    let owners =
        summary.owners.iter().map(|(name, tally)| OwnerSums { owner: name.as_deref(), sums: tally.into() });
    let result = |played: &'r PlayedDraw| DrawResult {
        issue: played.issue.map(AsText),
        date: played.date,
        numbers: AsText(&played.draw),
        later_drawings: Vec::from_iter(
            report
                .later_drawings(played)
                .map(|(drawing, balls)| LaterDrawing { drawing, numbers: AsText(balls) }),
        ),
        codes: played.codes.as_deref(),
    };
    let head = Head {
        game: lottery.id(),
        currency: lottery.currency(),
        draws: summary.draws.len(),
        sums: Sums::from(&summary.total),
        tiers: tiers.collect(),
        items: summary.items.iter().map(|(item, count)| ItemCount { item, count: *count }).collect(),
        owners: owners.collect(),
        shares: &summary.shares,
        results: summary.draws.iter().map(result).collect(),
        missing: &summary.missing,
        skipped: summary.skipped,
        notes: report.notes(),
        unread: &summary.unread,
    };
    match spool {
        Some(spool) => {
            write_json_with_list(out, &head, "bets", |out| io::copy(spool.rewound()?, out).map(drop))
        }
        None => write_json(out, &head),
    }
}
