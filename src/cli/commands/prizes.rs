//! `drawhall prizes`

use crate::cli::failure::Outcome;
use crate::cli::import::amount;
use crate::cli::output::OutputFlags;
use crate::cli::report::prizes;
use crate::cli::terminal::remark;
use crate::lottery::Lottery;
use crate::lottery::ssq_prizes::{DrawFigures, FIRST_ISSUE, REFORM_ISSUE, SPECIAL_ENDS, SPECIAL_STARTS};
use crate::text::{plain, whole_number};

/// Work out a Double Color Ball draw's floating prizes and closing pool
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  drawhall prizes ssq --issue 2018123 --sales 410429482 --pool 827873755 \\\n    --winners 6,115,1064,62598,1329855,9113155"
)]
pub(super) struct Prizes {
    /// The game: ssq
    game: String,

    /// The draw's issue, 2018123 or later
    #[arg(long, value_name = "N")]
    issue: String,

    /// The draw's sales
    #[arg(long, value_name = "YUAN", value_parser = whole_yuan)]
    sales: u128,

    /// The pool before the draw
    #[arg(long, value_name = "YUAN", value_parser = whole_yuan)]
    pool: u128,

    /// The winning lines of tiers 1 to 6, then any of the fuyun prize
    #[arg(long, value_name = "n1,n2,n3,n4,n5,n6[,nf]", value_parser = winners)]
    winners: [u128; 7],

    /// The draw was in a special period
    #[arg(long)]
    special: bool,

    #[command(flatten)]
    output: OutputFlags,
}

fn whole_yuan(text: &str) -> Result<u128, &'static str> {
    let cents =
        amount::read(text).map(|amount| amount.cents().unsigned_abs()).filter(|cents| cents % 100 == 0);
    cents.map(|cents| cents / 100).ok_or("give a whole number of yuan, of at most 13 digits")
}

fn winners(text: &str) -> Result<[u128; 7], &'static str> {
    let counts: Option<Vec<u128>> =
        plain(text).split(',').map(|count| whole_number(count.trim()).map(u128::from)).collect();
    let mut counts = counts.unwrap_or_default();
    if counts.len() == 6 {
        counts.push(0);
    }
    counts.try_into().map_err(|_| "give six counts with commas between, and a seventh for the fuyun prize")
}

impl Prizes {
    pub(super) fn run(self) -> Outcome {
        let Some(ssq) = Lottery::built_in(&self.game).filter(|lottery| lottery.id() == "ssq") else {
            refuse!("only ssq has a prize formula; other games' floating prizes come from their results");
        };
        let Some(issue) = ssq.parse_issue(&self.issue).filter(|&issue| issue >= FIRST_ISSUE) else {
            refuse!("--issue must be {FIRST_ISSUE} or later, since the formula is confirmed only from there");
        };
        if self.special && issue < REFORM_ISSUE {
            refuse!("special periods began with issue {REFORM_ISSUE}; leave out --special");
        }
        let by_rules = ssq.rules_at(Some(issue), None).and_then(|rules| rules.special_period);
        let is_special = self.special || (by_rules == Some(true) && self.pool >= SPECIAL_ENDS);
        if !is_special && self.winners[6] > 0 {
            refuse!(
                "the fuyun prize is paid only in a special period; add --special, or leave out the seventh count"
            );
        }
        if !is_special && issue >= REFORM_ISSUE && self.pool >= SPECIAL_STARTS {
            remark("A pool this large starts a special period; add --special if the draw was in one.");
        }
        if is_special && self.winners[6] == 0 {
            remark(
                "In a special period the fuyun prizes come out of the fund first; without their count, the seventh, these figures are too high.",
            );
        }
        let figures =
            DrawFigures { issue, sales: self.sales, pool: self.pool, winners: self.winners, is_special };
        self.output.write(|format, out| prizes::write(out, format, &figures))
    }
}
