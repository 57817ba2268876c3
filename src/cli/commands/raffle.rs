//! `drawhall raffle`

use std::path::{Path, PathBuf};

use super::{count, refuse_unused};
use crate::Language;
use crate::cli::draft;
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::output::OutputFlags;
use crate::cli::seed::SeedFlag;
use crate::cli::terminal::remark;
use crate::import::names;
use crate::message::Arg;
use crate::night::fairness;
use crate::night::raffle::receipt::RaffleReceipt;
use crate::night::raffle::{self, MOST_NAMES, Roster, Terms, Tier, tickets};
use crate::report::{self, write_json};
use crate::text::excerpt;

const MOST_PRIZES: u64 = 1_000_000;
/// Of one with a count, since its name is then repeated.
const LONGEST_PRIZE: usize = 80;

/// Draw a raffle, from numbered tickets or a list of names
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "To draw one prize at a time on a projector, use `drawhall host --raffle`.\n\n",
        "Examples:\n",
        "  drawhall raffle --tickets \"blue 1-250, pink 101-220\" --without \"blue 17\" --prizes 5\n",
        "  drawhall raffle --names entries.xlsx --prize Hamper --prize Wine --receipt raffle.json",
    )
)]
pub(super) struct Raffle {
    /// The tickets, like "blue 1-250, pink 101-220"; may be repeated
    #[arg(long, value_name = "RANGES", required_unless_present = "names", conflicts_with = "names")]
    tickets: Vec<String>,
    /// A file with a name on each line, and perhaps a count of entries: "Ann, 3"
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Unsold tickets, or names, to leave out; may be repeated
    #[arg(long, value_name = "RANGES")]
    without: Vec<String>,
    /// How many prizes [default: 1]
    #[arg(long, value_name = "N", value_parser = count::<MOST_PRIZES>, conflicts_with = "prize")]
    prizes: Option<u64>,
    /// A prize's name and any count, like "Mug x20", or for some only, "Mug x20 | Department: Sales"; give it
    /// for each, in the order of drawing
    #[arg(long, value_name = "TEXT")]
    prize: Vec<String>,
    /// Let nobody on a list of names win twice
    #[arg(long)]
    once_each: bool,
    /// Give each winner's phone number and other private details too
    #[arg(long, requires = "names")]
    all_details: bool,
    /// Show the fingerprint, and ask for a number from the room, before drawing
    #[arg(long)]
    ask_room: bool,
    /// Save a receipt, which `drawhall verify` re-checks; entrants' codes go beside it, in FILE-codes.csv
    #[arg(long, value_name = "FILE.json")]
    receipt: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    output: OutputFlags,
}

/// Each use of a flag stands by itself, so a colour isn't carried over from the one before.
fn joined(parts: &[String]) -> Outcome<String> {
    let is_bare = |part: &String| part.trim_start().starts_with(|c: char| c.is_ascii_digit());
    if parts.iter().skip(1).any(is_bare) && !parts.iter().all(is_bare) {
        refuse!("raffle-which-colour");
    }
    Ok(parts.join("; "))
}

impl Raffle {
    fn roster(&self, language: Language) -> Outcome<Roster> {
        let Some(file) = &self.names else {
            refuse_unused("--tickets", &[("--once-each", self.once_each)])?;
            let people = tickets::numbered(&joined(&self.tickets)?, &joined(&self.without)?)?;
            return Ok(Roster { people, headings: Vec::new() });
        };
        let Roster { mut headings, people } = self.input.read_source(file, language, names::read)?;
        headings.iter_mut().for_each(|heading| heading.is_shown |= self.all_details);
        Ok(Roster { headings, people: tickets::people_without(people, &self.without.join(";"))? })
    }

    fn tiers(&self) -> Outcome<Vec<Tier>> {
        if self.prize.is_empty() {
            return Ok(vec![Tier::of("", self.prizes.unwrap_or(1) as usize)]);
        }
        let tiers = self.prize.iter().map(|line| Tier::read(line)).collect::<Result<Vec<_>, _>>()?;
        if let Some(long) =
            tiers.iter().find(|tier| tier.name.chars().count() > LONGEST_PRIZE && tier.count > 1)
        {
            refuse!("item-too-long", text = excerpt(&long.name), most = LONGEST_PRIZE);
        }
        count::<MOST_PRIZES>(&Tier::total(&tiers).to_string())?;
        Ok(tiers)
    }

    pub(super) fn run(self, language: Language) -> Outcome {
        let (Roster { headings, people: entries }, tiers) = (self.roster(language)?, self.tiers()?);
        let tests =
            tiers.iter().map(|tier| tier.test(&headings, entries.iter())).collect::<Result<Vec<_>, _>>()?;
        raffle::check_parts(&entries, (&tiers, &tests), self.once_each)?;
        // Whatever could stop the result from being kept must stop it from being drawn.
        self.output.format()?;
        let codes = self.receipt.as_deref().filter(|_| self.names.is_some()).map(codes_file);
        for path in self.receipt.iter().chain(&codes) {
            draft::check_free(path, self.output.force)?;
            if entries.len().max(Tier::total(&tiers)) > MOST_NAMES {
                refuse!("raffle-too-large-for-receipt", most = Arg::count(MOST_NAMES));
            }
            if self.output.file() == Some(path) {
                refuse!("output-exists", file = path.display());
            }
        }
        let contents = report::raffle::contents(&entries);
        let chance = &mut self.seed.resolve()?.chance("raffle secret");
        let terms = Terms { once_each: self.once_each, ..Terms::new(entries, &tiers, chance) };
        // A seed must give the same winners in every release.
        let terms = if self.seed.seed.is_some() { terms } else { terms.shuffled(chance) };
        let mut raffle = raffle::Raffle::new(terms.reserving(&tiers, &tests), &tiers)?;
        if self.ask_room || self.receipt.is_some() {
            remark(&say!(language, "raffle-fingerprint", fingerprint = raffle.fingerprint));
        }
        if self.ask_room {
            raffle.progress.room_number = Some(ask_room(language)?);
        }
        draw_all(&mut raffle, language)?;
        if let Some(path) = &self.receipt {
            let receipt = RaffleReceipt::of(&raffle, &say!(language, "raffle-untitled"));
            draft::write_file(path, self.output.force, |out| Ok(write_json(out, &receipt)?))?;
        }
        if let Some(path) = &codes {
            draft::write_file(path, self.output.force, |out| Ok(report::raffle::write_codes(out, &raffle)?))?;
            remark(&say!(language, "raffle-codes-saved", file = path.display()));
        }
        self.output
            .write(language, |style, out| report::raffle::write(out, style, (&raffle, &headings), &contents))
    }
}

/// Earlier prizes may have taken everybody of a part, and then the rest of its tier goes to nobody.
fn draw_all(raffle: &mut raffle::Raffle, language: Language) -> Outcome {
    loop {
        let prizes = raffle.lineup().prizes.len();
        raffle.draw(raffle.prizes_drawn()..prizes);
        let lineup = raffle.lineup();
        let rest = lineup.rest_of_tier(raffle.prizes_drawn());
        let Some(prize) = lineup.prizes.get(rest.start) else { return Ok(()) };
        remark(&say!(language, "raffle-passed-over", prize = excerpt(prize.name), count = rest.len()));
        raffle.pass_over()?;
    }
}

fn codes_file(receipt: &Path) -> PathBuf {
    let mut name = receipt.file_stem().unwrap_or_default().to_owned();
    name.push("-codes.csv");
    receipt.with_file_name(name)
}

/// Asks until it has one, since the fingerprint is already on show.
fn ask_room(language: Language) -> Outcome<String> {
    use std::io::{BufRead, Read};
    loop {
        remark(&say!(language, "raffle-ask-room"));
        let mut line = String::new();
        if std::io::stdin().lock().take(1000).read_line(&mut line)? == 0 {
            refuse!("raffle-no-room-number");
        }
        match fairness::room_number(&line) {
            Ok(number) => return Ok(number),
            Err(cause) => remark(&language.say(&cause)),
        }
    }
}
