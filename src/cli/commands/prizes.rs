//! `drawhall prizes`

use crate::cli::failure::Outcome;
use crate::cli::output::OutputFlags;
use crate::cli::terminal::remark;
use crate::import::amount;
use crate::lottery::Lottery;
use crate::lottery::ssq_prizes::{
    DrawFigures, FIRST_ISSUE, REFORM_ISSUE, SPECIAL_ENDS, SPECIAL_STARTS, Working,
};
use crate::report::{Format, prizes};
use crate::text::{plain, whole_number};
use crate::{Language, Message};

/// Work out a Double Color Ball draw's floating prizes and closing pool
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "Example:\n",
        "  drawhall prizes ssq --issue 2018123 --sales 410429482 --pool 827873755 \\\n",
        "    --winners 6,115,1064,62598,1329855,9113155",
    )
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

fn whole_yuan(text: &str) -> Result<u128, Message> {
    let cents =
        amount::read(text).map(|amount| amount.cents().unsigned_abs()).filter(|cents| cents % 100 == 0);
    cents.map(|cents| cents / 100).ok_or_else(|| message!("bad-yuan"))
}

fn winners(text: &str) -> Result<[u128; 7], Message> {
    let counts: Option<Vec<u128>> =
        plain(text).split(',').map(|count| whole_number(count.trim()).map(u128::from)).collect();
    let mut counts = counts.unwrap_or_default();
    if counts.len() == 6 {
        counts.push(0);
    }
    counts.try_into().map_err(|_| message!("bad-winners"))
}

impl Prizes {
    pub(super) fn run(self, language: Language) -> Outcome {
        let Some(ssq) = Lottery::built_in(&self.game).filter(|lottery| lottery.id() == "ssq") else {
            refuse!("prizes-only-ssq");
        };
        let Some(issue) = ssq.parse_issue(&self.issue).filter(|&issue| issue >= FIRST_ISSUE) else {
            refuse!("prizes-too-early", first_issue = FIRST_ISSUE);
        };
        if self.special && issue < REFORM_ISSUE {
            refuse!("prizes-before-special", reform_issue = REFORM_ISSUE);
        }
        let by_rules = ssq.rules_at(Some(issue), None).and_then(|rules| rules.special_period);
        let is_special = self.special || (by_rules == Some(true) && self.pool >= SPECIAL_ENDS);
        if !is_special && self.winners[6] > 0 {
            refuse!("prizes-fuyun-not-special");
        }
        if !is_special && issue >= REFORM_ISSUE && self.pool >= SPECIAL_STARTS {
            remark(&say!(language, "prizes-maybe-special"));
        }
        if is_special && self.winners[6] == 0 {
            remark(&say!(language, "prizes-fuyun-missing"));
        }
        let figures =
            DrawFigures { issue, sales: self.sales, pool: self.pool, winners: self.winners, is_special };
        let is_shown = self.output.style(language)?.format == Format::Text && self.output.file().is_none();
        if Working::new(&figures).is_uncertain() && !is_shown {
            remark(&say!(language, "prizes-uncertain"));
        }
        self.output.write(language, |style, out| prizes::write(out, style, &figures))
    }
}
