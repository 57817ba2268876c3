//! `drawhall patterns`

use crate::Language;
use crate::bingo::{Pattern, Variant};
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::names::{PatternFlag, built_in_pattern};
use crate::cli::output::OutputFlags;
use crate::message::Arg;
use crate::report::patterns;

/// List and draw the bingo patterns
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "Examples:\n",
        "  drawhall patterns\n",
        "  drawhall patterns bingo90\n",
        "  drawhall patterns --pattern six-pack",
    )
)]
pub(super) struct Patterns {
    /// bingo, bingo30, bingo75, bingo80 or bingo90; or one pattern to draw in full [default: bingo75]
    game: Option<String>,

    #[command(flatten)]
    pattern: PatternFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Patterns {
    pub(super) fn run(self, language: Language) -> Outcome {
        let (variant, only) = match self.game.as_deref().map(Variant::from_name) {
            Some(None) if self.pattern.pattern.is_some() => {
                refuse!("pattern-needs-game", known = Arg::list(Variant::ALL))
            }
            Some(None) => (Variant::Bingo75, PatternFlag { pattern: self.game }),
            named => (named.flatten().unwrap_or(Variant::Bingo75), self.pattern),
        };
        let chosen: Vec<Pattern> = match only.pattern {
            Some(_) => vec![only.resolve(variant, &self.input)?],
            None => Pattern::built_in_names(variant)
                .map(|name| built_in_pattern(variant, name))
                .collect::<Outcome<_>>()?,
        };
        self.output.write(language, |style, out| patterns::write(out, style, &chosen))
    }
}
