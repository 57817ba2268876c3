//! The pool's commands that add to the book.

use super::flags::{DrawFlags, ImportFlags, PaymentFlags, ResultFlags, TicketFlags};
use crate::cli::failure::Outcome;
use crate::jobs::pool::{Correction, DayAnswer, Request};
use crate::store::Place;
use crate::text::{excerpt, number_range};
use crate::{Language, Message};

#[derive(clap::Subcommand)]
pub(super) enum Enter {
    /// Add a member, change their shares, or bring them back
    #[command(after_help = "Example:\n  drawhall pool join \"Desk 1\" --date 2026-04-01 --shares 2")]
    Join {
        /// The member
        name: String,
        /// The first day on which they are in the draws, like 2026-04-01 [default: today]
        #[arg(long)]
        date: Option<String>,
        /// How many shares they hold [default: 1]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        shares: Option<String>,
    },
    /// End a membership; the balance stays
    #[command(after_help = "Example:\n  drawhall pool leave \"Desk 1\" --date 2026-06-01")]
    Leave {
        /// The member
        name: String,
        /// The first day on which they are in no draw [default: today]
        #[arg(long)]
        date: Option<String>,
    },
    /// Leave a member out of a draw, or of several
    #[command(after_help = "Example:\n  drawhall pool sit-out \"Desk 1\" --issue 2026036..2026038")]
    SitOut {
        /// The member
        name: String,
        #[command(flatten)]
        draws: DrawFlags,
    },
    /// Enter money that a member paid in
    #[command(after_help = "Example:\n  drawhall pool pay \"Desk 1\" 20 --date 2026-04-02")]
    Pay(PaymentFlags),
    /// Enter money that was paid out to a member
    #[command(after_help = "Example:\n  drawhall pool payout \"Desk 1\" 150")]
    Payout(PaymentFlags),
    /// Enter the pool's tickets, or play the last numbers again with --draws
    #[command(after_help = "Example:\n  drawhall pool tickets ssq tickets.txt --issue 2026036 --draws 3")]
    Tickets(TicketFlags),
    /// Enter results, which settle the pool's draws
    #[command(after_help = "Example:\n  drawhall pool results ssq results.csv")]
    Results(ResultFlags),
    /// Enter the amount of a prize that is waiting for one
    #[command(after_help = "Example:\n  drawhall pool prize 152300 --issue 2026036")]
    Prize {
        /// All that the pool's lines won in that tier, before tax
        amount: String,
        /// The tier, if several are waiting
        #[arg(long)]
        tier: Option<String>,
        #[command(flatten)]
        draw: DrawFlags,
    },
    /// Enter the tax that was withheld from a draw's winnings
    #[command(after_help = "Example:\n  drawhall pool tax 30460 --issue 2026036")]
    Tax {
        /// All that was withheld
        amount: String,
        #[command(flatten)]
        draw: DrawFlags,
    },
    /// Enter the day on which an issue is drawn
    #[command(after_help = "Example:\n  drawhall pool date 2026-04-16 --issue 2026042")]
    Date {
        /// The day, like 2026-04-16
        date: String,
        /// The issue
        #[arg(long)]
        issue: String,
        /// The game, if the pool plays several
        #[arg(long)]
        game: Option<String>,
    },
    /// Say that a draw never took place, so that its tickets play the next
    #[command(after_help = "Example:\n  drawhall pool no-draw --date 2026-02-14..2026-02-23")]
    NoDraw(DrawFlags),
    /// Take members and payments from a spreadsheet
    #[command(after_help = "Example:\n  drawhall pool import members.xlsx --date 2026-04-01")]
    Import(ImportFlags),
    /// Change a part of an entry
    #[command(after_help = "Example:\n  drawhall pool correct 12 --amount 25")]
    Correct {
        /// Its number in `pool history`
        entry: u32,
        /// Whose it is; in a joining, the member's name from now on
        #[arg(long)]
        name: Option<String>,
        /// Its date, or the dates of its draws
        #[arg(long)]
        date: Option<String>,
        /// The shares of a joining
        #[arg(long, value_name = "N")]
        shares: Option<String>,
        /// The amount of a payment, a payout, a prize or a tax
        #[arg(long)]
        amount: Option<String>,
        /// The remark of a payment or a payout
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
        /// The issues of tickets, of sitting out or of a result; among several results, which one is meant
        #[arg(long, value_name = "A[..B]")]
        issue: Option<String>,
        /// How many draws some tickets play
        #[arg(long, value_name = "N")]
        draws: Option<u32>,
        /// The winning numbers of a result
        #[arg(long, value_name = "NUMBERS")]
        draw: Option<String>,
    },
    /// Strike an entry out; it stays in the history
    #[command(after_help = "Example:\n  drawhall pool void 12")]
    Void {
        /// Its number in `pool history`
        entry: u32,
    },
    /// Take entries back; where one is a correction, what it replaced stands again
    #[command(after_help = "Example:\n  drawhall pool undo 12..14")]
    Undo {
        /// Their numbers in `pool history`
        #[arg(value_name = "A[..B]", value_parser = entries)]
        entries: (u32, u32),
    },
}

fn entries(text: &str) -> Result<(u32, u32), Message> {
    number_range(text).ok_or_else(|| message!("pool-no-entry", number = excerpt(text)))
}

impl Enter {
    pub(super) fn request(self, pool: &Place, language: Language) -> Outcome<Request> {
        Ok(match self {
            Self::Join { name, date, shares } => Request::Join { name, date, shares, is_new: false },
            Self::Leave { name, date } => Request::Leave { name, date },
            Self::SitOut { name, draws } => Request::SitOut { name, draws: draws.into() },
            Self::Pay(PaymentFlags { name, amount, date, note }) => Request::Pay { name, amount, date, note },
            Self::Payout(PaymentFlags { name, amount, date, note }) => {
                Request::Payout { name, amount, date, note, is_careful: false }
            }
            Self::Tickets(flags) => flags.request(pool, language)?,
            Self::Results(flags) => flags.request(pool)?,
            Self::Prize { amount, tier, draw } => Request::Prize { draw: draw.into(), tier, amount },
            Self::Tax { amount, draw } => Request::Tax { draw: draw.into(), amount },
            Self::Date { date, issue, game } => Request::Date(DayAnswer { game, issue, date }),
            Self::NoDraw(draw) => Request::NoDraw { draw: draw.into() },
            Self::Import(flags) => flags.request(pool)?,
            Self::Correct { entry, name, date, shares, amount, note, issue, draws, draw: numbers } => {
                let to = Correction { name, date, shares, amount, note, issue, draws, numbers };
                Request::Correct { entry, to }
            }
            Self::Void { entry } => Request::Void { entry },
            Self::Undo { entries: (first, last) } => Request::Undo { first, last },
        })
    }
}
