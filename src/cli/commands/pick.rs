//! `drawhall pick`

use serde_json::json;

use super::count;
use super::rules_flags::RulesFlags;
use crate::Language;
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::names;
use crate::cli::output::OutputFlags;
use crate::cli::seed::SeedFlag;
use crate::cli::terminal::Progress;
use crate::lottery::{Line, notation};
use crate::report::{Format, sheet, write_json_item, write_json_with_list};

/// Make quick picks, one a line, in the notation that `check` reads
#[derive(clap::Args)]
#[command(after_help = "Example:\n  drawhall pick ssq --count 5")]
pub(super) struct Pick {
    /// A lottery from `drawhall games`, or a rule file
    game: String,

    /// How many lines
    #[arg(long, short = 'n', value_name = "N", default_value = "1", value_parser = count::<1_000_000_000>)]
    count: u64,

    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Pick {
    pub(super) fn run(self, language: Language) -> Outcome {
        let lottery = names::lottery(&self.game, &self.input, message!("cards-makes-cards"))?;
        let (lottery, options, _) = self.rules.apply(lottery, None, language)?;
        let (rules, mut chance) = (lottery.current_rules(), self.seed.resolve()?.chance("lottery"));
        let progress = Progress::for_listing(self.count, self.output.file().is_some());
        let mut picks = (0..self.count).map(|_| {
            progress.advance(1);
            let mut pick = Line::quick_pick(rules, &mut chance).to_string();
            notation::write_options(rules, options, &mut pick);
            pick.extend(
                rules.random_line_multiplier(&mut chance).map(|multiplier| format!(" {multiplier}x")),
            );
            pick
        });
        self.output.write(language, |style, out| match style.format {
            Format::Text => picks.try_for_each(|pick| writeln!(out, "{pick}")),
            Format::Csv => sheet::write_csv(out, &["bet"], picks.map(|pick| [sheet::text(pick)])),
            Format::Json => {
                let head = json!({ "game": lottery.id(), "currency": lottery.currency() });
                write_json_with_list(out, &head, "picks", |out| {
                    picks.enumerate().try_for_each(|(index, pick)| write_json_item(out, index == 0, &pick))
                })
            }
        })
    }
}
