//! `drawhall games`

use crate::cli::failure::Outcome;
use crate::cli::import::EncodingFlag;
use crate::cli::import::game::{self, Game};
use crate::cli::output::OutputFlags;
use crate::cli::report::games;

/// List the games, or show one's rules
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drawhall games\n  drawhall games powerball\n  drawhall games ssq --toml -o my-game.toml"
)]
pub(super) struct Games {
    /// A game's name, or a rule file to check
    game: Option<String>,

    /// Print the lottery's rule file
    #[arg(long, requires = "game", conflicts_with = "format")]
    toml: bool,

    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    output: OutputFlags,
}

impl Games {
    pub(super) fn run(self) -> Outcome {
        let Some(name) = &self.game else {
            let all: Vec<Game> =
                game::game_names().map(|name| game::game(name, self.encoding)).collect::<Outcome<_>>()?;
            return self.output.write(|format, out| games::write_list(out, format, &all));
        };
        if self.toml {
            let lottery = game::lottery(name, self.encoding, "only lotteries have rule files")?;
            return self.output.write(|_, out| Ok(out.write_all(lottery.toml().as_bytes())?));
        }
        let game = game::game(name, self.encoding)?;
        self.output.write(|format, out| games::write_one(out, format, &game))
    }
}
