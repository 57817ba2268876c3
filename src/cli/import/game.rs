//! Finds the game or pattern that a user names: a built-in one, or a file.

use std::path::Path;

use super::{EncodingFlag, Input};
use crate::bingo::{Deck, Pattern, Variant};
use crate::cli::failure::Outcome;
use crate::lottery::Lottery;
use crate::text::excerpt;

const LARGEST_RULE_FILE: usize = 1 << 20;

pub(crate) enum Game {
    Lottery(Lottery),
    Bingo(Variant),
}

pub(crate) fn game_names() -> impl Iterator<Item = &'static str> {
    Lottery::built_in_ids().chain(Variant::ALL.iter().map(|variant| variant.name()))
}

pub(crate) fn is_path(name: &str) -> bool {
    name == "-" || name.contains(['/', '\\']) || Path::new(name).extension().is_some()
}

/// What to say after "there is no such…": the nearest name, if one is near.
fn suggestion<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    if Path::new(name).is_file() {
        return format!("for the file of that name, write ./{name}; ");
    }
    let name = excerpt(name).to_lowercase();
    let nearest = known.map(|each| (strsim::damerau_levenshtein(&name, each), each)).min();
    nearest
        .filter(|&(distance, _)| distance <= 2)
        .map_or_else(String::new, |(_, each)| format!("did you mean {each}? "))
}

pub(crate) fn game(name: &str, encoding: EncodingFlag) -> Outcome<Game> {
    if is_path(name) {
        let (origin, text) = Input::open(Path::new(name), encoding)?.into_text()?;
        if text.len() > LARGEST_RULE_FILE {
            return Err(origin.whole_fault("it is larger than the limit of 1 MB for a rule file"));
        }
        return Lottery::from_toml(&text)
            .map(Game::Lottery)
            .map_err(|error| origin.fault(error.line(), error.message()));
    }
    Variant::from_name(name)
        .map(Game::Bingo)
        .or_else(|| Lottery::built_in(name).map(Game::Lottery))
        .ok_or_else(|| {
            let (hint, names) = (suggestion(name, game_names()), game_names().collect::<Vec<_>>().join(", "));
            refusal!(
                "there is no game \"{}\"; {hint}the games are {names}, or the path of a rule file",
                excerpt(name)
            )
        })
}

pub(crate) fn lottery(name: &str, encoding: EncodingFlag, for_bingo: &str) -> Outcome<Lottery> {
    match game(name, encoding)? {
        Game::Lottery(lottery) => Ok(lottery),
        Game::Bingo(variant) => refuse!("{variant} is not a lottery; {for_bingo}"),
    }
}

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct PatternFlag {
    /// What wins at bingo: a name from `drawhall patterns`, or a pattern file [default: line]
    #[arg(long, value_name = "NAME|FILE")]
    pub(crate) pattern: Option<String>,
}

impl PatternFlag {
    pub(crate) fn resolve(&self, variant: Variant, encoding: EncodingFlag) -> Outcome<Pattern> {
        let name = self.pattern.as_deref().unwrap_or("line");
        if !is_path(name) {
            return built_in_pattern(variant, name);
        }
        let (origin, text) = Input::open(Path::new(name), encoding)?.into_text()?;
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        Pattern::parse(variant, &stem, &text).map_err(|error| origin.fault(error.line(), error.message()))
    }
}

pub(crate) fn built_in_pattern(variant: Variant, name: &str) -> Outcome<Pattern> {
    Pattern::built_in(variant, name).ok_or_else(|| {
        let hint = suggestion(name, Pattern::built_in_names(variant));
        refusal!(
            "{variant} has no pattern \"{}\"; {hint}`drawhall patterns {variant}` lists them",
            excerpt(name)
        )
    })
}

/// The kind of bingo that a name or a deck gives, if either does. They must agree.
pub(crate) fn variant(name: Option<&str>, deck: Option<Deck>) -> Outcome<Option<Variant>> {
    let read = |name| {
        Variant::from_name(name).ok_or_else(|| {
            refusal!("\"{}\" is no kind of bingo; give bingo, bingo75 or bingo90", excerpt(name))
        })
    };
    match (name.map(read).transpose()?, deck) {
        (Some(named), Some(deck)) if named != deck.variant() => {
            refuse!(
                "deck {deck} is for {}, not {named}; leave out the game, or check the code",
                deck.variant()
            )
        }
        (named, _) => Ok(named.or(deck.map(|deck| deck.variant()))),
    }
}
