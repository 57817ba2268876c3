//! `drawhall games`

use super::rules_flags::DateFlag;
use crate::Language;
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::names;
use crate::cli::output::OutputFlags;
use crate::report::games;
use crate::report::games::AnyGame;

/// List the games, or show one's rules
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "Examples:\n",
        "  drawhall games\n",
        "  drawhall games powerball\n",
        "  drawhall games ssq --toml -o my-game.toml",
    )
)]
pub(super) struct Games {
    /// A game's name, or a rule file to check
    game: Option<String>,

    /// Print the lottery's rule file
    #[arg(long, requires = "game", conflicts_with = "format")]
    toml: bool,
    #[command(flatten)]
    date: DateFlag,

    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    output: OutputFlags,
}

impl Games {
    pub(super) fn run(self, language: Language) -> Outcome {
        if self.date.date.is_some() && (self.game.is_none() || self.toml) {
            refuse!("date-needs-game");
        }
        let Some(name) = &self.game else {
            let all: Vec<AnyGame> =
                names::game_names().map(|name| names::game(name, &self.input)).collect::<Outcome<_>>()?;
            return self.output.write(language, |style, out| games::write_list(out, style, &all));
        };
        if self.toml {
            let lottery = names::lottery(name, &self.input, message!("only-lotteries-have-rules"))?;
            return self.output.write(language, |_, out| out.write_all(lottery.toml().as_bytes()));
        }
        let game = match names::game(name, &self.input)? {
            AnyGame::Lottery(lottery) => AnyGame::Lottery(self.date.apply(lottery)?),
            AnyGame::Bingo(variant) if self.date.date.is_some() => {
                refuse!("flag-unused", flag = "--date", game = variant)
            }
            bingo => bingo,
        };
        self.output.write(language, |style, out| games::write_one(out, style, &game))
    }
}
