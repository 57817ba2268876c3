//! Finds the game or pattern that a user names: a built-in one, or a file.

use std::path::Path;

use crate::Message;
use crate::bingo::{Deck, Pattern, Variant};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::input::InputFlags;
use crate::lottery::Lottery;
use crate::message::Arg;
use crate::report::games::AnyGame;
use crate::text::excerpt;

const LARGEST_RULE_FILE: usize = 1 << 20;

pub(crate) fn game_names() -> impl Iterator<Item = &'static str> {
    Lottery::built_in_ids().chain(Variant::ALL.iter().map(|variant| variant.name()))
}

pub(crate) fn is_path(name: &str) -> bool {
    name == "-" || name.contains(['/', '\\']) || Path::new(name).extension().is_some()
}

/// "There is no such…", then the nearest name if one is near, and then where to find the rest.
fn unknown<'a>(lack: Message, name: &str, known: impl Iterator<Item = &'a str>, rest: Message) -> Failure {
    let typed = excerpt(name).to_lowercase();
    let nearest = known.map(|each| (strsim::damerau_levenshtein(&typed, each), each)).min();
    Failure::from(match nearest {
        _ if Path::new(name).is_file() => message!("unknown-but-file", lack, name, rest),
        Some((..=2, nearest)) => message!("unknown-but-near", lack, nearest, rest),
        _ => message!("unknown-name", lack, rest),
    })
}

pub(crate) fn game(name: &str, input: &InputFlags) -> Outcome<AnyGame> {
    if is_path(name) {
        let (origin, text) = input.text(Path::new(name), |_| false)?;
        if text.len() > LARGEST_RULE_FILE {
            return Err(origin.whole_fault(message!("rule-file-too-big")).into());
        }
        return Lottery::from_toml(&text)
            .map(AnyGame::Lottery)
            .map_err(|error| origin.fault(error.line(), error.cause.message).into());
    }
    Variant::from_name(name)
        .map(AnyGame::Bingo)
        .or_else(|| Lottery::built_in(name).map(AnyGame::Lottery))
        .ok_or_else(|| {
            let rest = message!("games-are", names = Arg::list(game_names()));
            unknown(message!("no-such-game", name = excerpt(name)), name, game_names(), rest)
        })
}

pub(crate) fn lottery(name: &str, input: &InputFlags, for_bingo: Message) -> Outcome<Lottery> {
    match game(name, input)? {
        AnyGame::Lottery(lottery) => Ok(lottery),
        AnyGame::Bingo(variant) => refuse!("not-a-lottery", variant, for_bingo),
    }
}

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct PatternFlag {
    /// What wins at bingo: a name from `drawhall patterns`, or a pattern file [default: line]
    #[arg(long, value_name = "NAME|FILE")]
    pub(crate) pattern: Option<String>,
}

impl PatternFlag {
    pub(crate) fn resolve(&self, variant: Variant, input: &InputFlags) -> Outcome<Pattern> {
        let name = self.pattern.as_deref().unwrap_or("line");
        if !is_path(name) {
            return built_in_pattern(variant, name);
        }
        let (origin, text) = input.text(Path::new(name), |text| Pattern::parse(variant, "", text).is_ok())?;
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        Pattern::parse(variant, &stem, &text)
            .map_err(|error| origin.fault(error.line(), error.cause.message).into())
    }
}

pub(crate) fn built_in_pattern(variant: Variant, name: &str) -> Outcome<Pattern> {
    Pattern::built_in(variant, name).ok_or_else(|| {
        let (lack, rest) =
            (message!("no-such-pattern", variant, name = excerpt(name)), message!("patterns-are", variant));
        unknown(lack, name, Pattern::built_in_names(variant), rest)
    })
}

/// The kind of bingo that a name or a deck gives, if either does. They must agree.
pub(crate) fn variant(name: Option<&str>, deck: Option<Deck>) -> Outcome<Option<Variant>> {
    let read = Variant::for_numbers;
    match (name.map(read).transpose()?, deck) {
        (Some(named), Some(deck)) if named != deck.variant() => {
            refuse!("deck-of-other-game", deck, variant = deck.variant(), named)
        }
        (named, _) => Ok(named.or(deck.map(|deck| deck.variant()))),
    }
}
