//! The report of `check`, for programs.

use std::io::{self, Write};

use serde::Serialize;

use super::{Play, Report, Spool, Status};
use crate::cli::check::Checked;
use crate::cli::check::tally::Tally;
use crate::cli::failure::Outcome;
use crate::cli::import::results::Listing;
use crate::cli::report::{AsText, write_json, write_json_item, write_json_with_list};
use crate::lottery::{Draw, Issue, Prize};
use crate::{Date, Money};

#[derive(Serialize)]
struct Sums {
    lines: u128,
    cost: AsText<Money>,
    won: AsText<Money>,
    net: AsText<Money>,
    unpriced_lines: u128,
    possible_lines: u128,
    possible: AsText<Money>,
}

impl From<&Tally> for Sums {
    fn from(tally: &Tally) -> Self {
        let [cost, won, net, possible] = [tally.cost, tally.won, tally.net(), tally.possible].map(AsText);
        Self {
            lines: tally.lines,
            cost,
            won,
            net,
            unpriced_lines: tally.unpriced_lines,
            possible_lines: tally.possible_lines,
            possible,
        }
    }
}

#[derive(Serialize)]
struct Summary<'r> {
    game: &'r str,
    currency: &'r str,
    draws: usize,
    #[serde(flatten)]
    sums: Sums,
    tiers: Vec<TierSums<'r>>,
    owners: Vec<OwnerSums<'r>>,
    shares: Vec<Share<'r>>,
    results: Vec<DrawResult<'r>>,
    missing: Vec<String>,
    skipped: u64,
    notes: &'r [String],
}

#[derive(Serialize)]
struct TierSums<'r> {
    tier: &'r str,
    lines: u128,
    won: AsText<Money>,
    unpriced_lines: u128,
    possible_lines: u128,
}

#[derive(Serialize)]
struct OwnerSums<'r> {
    owner: Option<&'r str>,
    #[serde(flatten)]
    sums: Sums,
}

#[derive(Serialize)]
struct Share<'r> {
    name: &'r str,
    contribution: AsText<Money>,
    won: AsText<Money>,
}

#[derive(Serialize)]
struct DrawResult<'r> {
    issue: Option<AsText<Issue>>,
    date: Option<AsText<Date>>,
    numbers: Option<AsText<&'r Draw>>,
}

impl<'r> From<&'r Listing<'_>> for DrawResult<'r> {
    fn from(listing: &'r Listing<'_>) -> Self {
        Self {
            issue: listing.issue.map(AsText),
            date: listing.date.map(AsText),
            numbers: listing.drawn().map(|drawn| AsText(&drawn.draw)),
        }
    }
}

#[derive(Serialize)]
struct BetResult<'r> {
    line: usize,
    owner: Option<&'r str>,
    bet: String,
    plays: Vec<PlayResult<'r>>,
}

#[derive(Serialize)]
struct PlayResult<'r> {
    draw: &'r str,
    status: Status,
    marked: &'r str,
    #[serde(flatten)]
    sums: Option<Sums>,
    wins: Vec<WinResult<'r>>,
}

#[derive(Serialize)]
struct WinResult<'r> {
    tier: &'r str,
    lines: u128,
    /// For each line; null when it isn't known.
    prize: Option<AsText<Money>>,
    possible: bool,
}

pub(super) fn add_bet(spool: &mut Spool<'_>, checked: &Checked<'_>, plays: &[Play<'_>]) -> Outcome {
    let plays = plays.iter().map(|play| {
        let wins = play.wins.iter().map(|win| {
            let (prize, possible) = match win.prize() {
                Prize::Known(each) => (Some(AsText(each)), false),
                Prize::Possible(each) => (Some(AsText(each)), true),
                Prize::Unpriced => (None, false),
            };
            WinResult { tier: win.tier().id(), lines: win.lines(), prize, possible }
        });
        let sums = (play.status == Status::Checked).then(|| Sums::from(&play.tally));
        PlayResult { draw: &play.name, status: play.status, marked: &play.marked, sums, wins: wins.collect() }
    });
    let bet = BetResult {
        line: checked.line,
        owner: checked.ticket.owner.as_deref(),
        bet: checked.notation(),
        plays: plays.collect(),
    };
    write_json_item(&mut spool.file, spool.bets == 0, &bet)
}

pub(super) fn write(out: &mut dyn Write, report: &Report<'_, '_>, spool: Option<&mut Spool<'_>>) -> Outcome {
    let checker = report.checker;
    let tiers = report.tiers().map(|(tier, tally)| {
        let &Tally { lines, won, unpriced_lines, possible_lines, .. } = tally;
        TierSums { tier, lines, won: AsText(won), unpriced_lines, possible_lines }
    });
    let owners = checker
        .totals
        .named_owners()
        .iter()
        .map(|(name, tally)| OwnerSums { owner: name.as_deref(), sums: tally.into() });
    let shares = report.shares.iter().map(|share| Share {
        name: &share.name,
        contribution: AsText(share.contribution),
        won: AsText(share.won),
    });
    let summary = Summary {
        game: checker.lottery.id(),
        currency: checker.lottery.currency(),
        draws: report.draws().count(),
        sums: Sums::from(&checker.totals.all),
        tiers: tiers.collect(),
        owners: owners.collect(),
        shares: shares.collect(),
        results: report.draws().map(DrawResult::from).collect(),
        missing: checker.findings.gaps.iter().map(ToString::to_string).collect(),
        skipped: checker.findings.bad.count,
        notes: report.notes,
    };
    match spool {
        Some(spool) => {
            write_json_with_list(out, &summary, "bets", |out| Ok(io::copy(spool.rewound()?, out).map(drop)?))
        }
        None => write_json(out, &summary),
    }
}
