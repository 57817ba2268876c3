//! The pool's commands that read the book.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::flags::DrawFlags;
use crate::Language;
use crate::cli::failure::Outcome;
use crate::cli::output::OutputFlags;
use crate::jobs::pool::WhichDraw;
use crate::pool::{Book, Statement};
use crate::report::pool::export::{self, Table};
use crate::report::pool::{Telling, history, member, message, statement};
use crate::report::{Format, write_json};
use crate::store::today;

#[derive(clap::Subcommand)]
pub(super) enum Show {
    /// Show the balances and the kitty, or one member's statement
    #[command(after_help = "Example:\n  drawhall pool statement \"Desk 1\"")]
    Statement {
        /// Show this member's payments and draws
        name: Option<String>,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Write a message for the group chat about the last draw
    #[command(after_help = "Example:\n  drawhall pool message --before")]
    Message {
        /// About the next draw instead: its tickets, and who is in
        #[arg(long)]
        before: bool,
        #[command(flatten)]
        draw: DrawFlags,
        #[command(flatten)]
        output: OutputFlags,
    },
    /// List every entry with its number, the corrected ones too
    #[command(after_help = "Example:\n  drawhall pool history")]
    History {
        #[command(flatten)]
        output: OutputFlags,
    },
    /// Write one of the book's tables as CSV
    #[command(after_help = "Example:\n  drawhall pool export shares -o shares.csv")]
    Export {
        /// Which table; shares are each member's part of each draw
        #[arg(value_parser = PossibleValuesParser::new(Table::ALL.map(|own| own.0))
            .map(|name| Table::named(&name).expect("it is one of them")))]
        table: Table,
        #[command(flatten)]
        output: OutputFlags,
    },
}

impl Show {
    pub(super) fn run(self, book: &Book, is_confirmed: bool, language: Language) -> Outcome {
        let now = &Statement::of(book)?;
        let telling = Telling { now, language, today: today() };
        match self {
            Self::Statement { name: None, output } => {
                output.write(language, |style, out| statement::write(out, telling, style.format))
            }
            Self::Statement { name: Some(name), output } => {
                let index = now.members.place_of(&name)?;
                output.write(language, |style, out| member::write(out, telling, index, style.format))
            }
            Self::Message { before, draw, output } => {
                if output.format()? == Format::Csv {
                    refuse!("pool-message-no-csv");
                }
                let draw = message::choose(&WhichDraw::from(draw).fitting(now)?, before, telling.today)?;
                if let Some(mut doubt) = now.date_doubt(draw).filter(|_| !is_confirmed) {
                    // A message changes nothing, so a yes goes by the date that the book has.
                    doubt.proposed.date = draw.name.date;
                    return Err(doubt.question().into());
                }
                let message = message::of_draw(telling, draw);
                output.write(language, |style, out| match style.format {
                    Format::Json => write_json(out, &message),
                    _ => writeln!(out, "{}", message.text),
                })
            }
            Self::History { output } => {
                output.write(language, |style, out| history::write(out, telling, style.format))
            }
            Self::Export { table, output } => {
                if output.format()? == Format::Json || output.format == Some(Format::Text) {
                    refuse!("pool-export-is-csv");
                }
                let output = OutputFlags { format: Some(Format::Csv), ..output };
                output.write(language, |_, out| export::write(out, telling, table))
            }
        }
    }
}
