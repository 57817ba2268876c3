//! `drawhall pool`

mod enter;
mod flags;
mod show;

use std::io::Write;
use std::path::PathBuf;

use crate::Language;
use crate::cli::advice;
use crate::cli::failure::Outcome;
use crate::cli::input::note_read;
use crate::cli::terminal::{remark, stdout};
use crate::jobs::pool::{Request, new_book};
use crate::message::Arg;
use crate::report::pool::change::Told;
use crate::report::pool::history;
use crate::store::{Place, PoolFile, today};
use crate::text::harmless;

/// Keep a pool's book: members, payments, tickets and winnings
#[derive(clap::Args)]
#[command(after_help = concat!(
    "Examples:\n",
    "  drawhall pool new --currency CNY --file pool.db\n",
    "  drawhall pool join \"Desk 1\" --date 2026-04-01 --shares 2 --file pool.db\n",
    "  drawhall pool pay \"Desk 1\" 20 --date 2026-04-02 --file pool.db\n",
    "  drawhall pool tickets ssq tickets.txt --file pool.db\n",
    "  drawhall pool results ssq results.csv --file pool.db\n",
    "  drawhall pool statement --file pool.db",
))]
pub(super) struct Pool {
    #[command(subcommand)]
    command: Command,

    /// The pool's book
    #[arg(long, global = true, value_name = "FILE", default_value = "pool.db", display_order = 800)]
    file: PathBuf,

    /// Go ahead with a change that needs confirming
    #[arg(short, long, global = true, display_order = 801)]
    yes: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Start a book
    #[command(after_help = "Example:\n  drawhall pool new --currency GBP --name \"Office pool\"")]
    New {
        /// The currency of its games, like CNY, USD, EUR or GBP
        #[arg(long, value_name = "CODE")]
        currency: String,
        /// What the pool is called [default: the file's name]
        #[arg(long)]
        name: Option<String>,
    },
    /// Put the newest sound copy in the place of a damaged book
    #[command(after_help = "Example:\n  drawhall pool restore --yes")]
    Restore,
    #[command(flatten)]
    Enter(enter::Enter),
    #[command(flatten)]
    Show(show::Show),
}

impl Pool {
    pub(super) fn run(self, language: Language) -> Outcome {
        note_read(&self.file);
        let place = Place::on_computer(&self.file);
        match self.command {
            Command::New { currency, name } => {
                let stem = self.file.file_stem().unwrap_or_default().to_string_lossy();
                let book = new_book(name.as_deref().unwrap_or(&stem), &currency)?;
                PoolFile::create(&place, &book)?;
                let file = self.file.display();
                print(&harmless(&say!(
                    language,
                    "pool-started",
                    name = book.name,
                    currency = Arg::name(&book.currency),
                    file
                )))
            }
            Command::Restore => restore(&place, self.yes, language),
            Command::Enter(command) => enter(command.request(&place, language)?, &place, self.yes, language),
            Command::Show(command) => {
                let book = PoolFile::open(&place)?.load()?;
                command.run(&book, self.yes, language)
            }
        }
    }
}

fn enter(request: Request, place: &Place, is_confirmed: bool, language: Language) -> Outcome {
    let file = PoolFile::open(place)?;
    let lock = file.begin()?;
    let change = request.propose(&file.load()?, today(), &[])?;
    let told = Told::of(&change, language, today())?;
    if !change.questions.is_empty() && !is_confirmed {
        drop(file);
        remark(&told.question());
        change
            .questions
            .iter()
            .find_map(advice::for_question)
            .iter()
            .for_each(|own| remark(&language.say(own)));
        refuse!("pool-needs-yes");
    }
    let trouble = file.append(lock, &change.book, change.since)?;
    told.notes.iter().chain(&trouble.map(|note| language.say(&note))).for_each(|note| remark(note));
    told.receipt().map_or(Ok(()), |receipt| print(&receipt))
}

fn restore(place: &Place, is_confirmed: bool, language: Language) -> Outcome {
    PoolFile::check_is_lost(place)?;
    let (copy, book) = PoolFile::sound_copies(place).next().ok_or_else(|| message!("pool-no-copies"))?;
    let about = history::of_copy(&book, copy.saved, language)?;
    if !is_confirmed {
        remark(&about);
        refuse!("pool-needs-yes");
    }
    let kept = PoolFile::restore(place, &copy)?;
    print(&harmless(&say!(language, "pool-restored", about, kept = kept.display())))
}

fn print(text: &str) -> Outcome {
    let mut out = stdout();
    writeln!(out, "{text}")?;
    Ok(out.flush()?)
}
