//! `drawhall verify`

use std::path::PathBuf;

use super::Answer;
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::output::OutputFlags;
use crate::night::Hex;
use crate::report::audit;
use crate::{Language, verify_entrant, verify_receipt};

/// Re-check a hosted game or a raffle from its receipt
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "Exit 0 if the receipt holds, and 1 if it doesn't.\n\n",
        "Example:\n",
        "  drawhall verify game-1.json --fingerprint \"3f2a 91c0 5be7 44d8 0a6e c213 7f59 b8e4\"",
    )
)]
pub(super) struct Verify {
    /// The receipt that the end of the game or raffle offered; - reads standard input
    receipt: PathBuf,

    /// The fingerprint that was noted before the first ball or prize
    #[arg(long, value_name = "F")]
    fingerprint: Option<Hex<16>>,

    /// Also check that this person was in the raffle; the name just as the host has it
    #[arg(long, value_name = "NAME", requires = "code")]
    entrant: Option<String>,

    /// That person's code, from the host
    #[arg(long, requires = "entrant")]
    code: Option<String>,

    #[command(flatten)]
    output: OutputFlags,
}

impl Verify {
    pub(super) fn run(self, language: Language) -> Outcome<Answer> {
        let noted = self.fingerprint.map(|noted| noted.to_string());
        let receipt = InputFlags::default().source(&self.receipt)?;
        let found = match self.entrant.zip(self.code) {
            Some((name, code)) => verify_entrant(receipt, noted.as_deref(), &name, &code)?,
            None => verify_receipt(receipt, noted.as_deref())?,
        };
        super::answer(
            found.holds(),
            self.output.write(language, |style, out| audit::write(out, style, &found)),
        )
    }
}
