//! A command line that can't be read, explained in a language that clap doesn't speak.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::choices;
use crate::bingo::{DeckError, UnknownVariant};
use crate::message::Arg;
use crate::text::excerpt;
use crate::{DateError, Language, Message, MoneyError};

/// The language of the user's locale.
pub(super) fn local_language() -> Language {
    // Windows and macOS have a setting of their own, which a script can override as it would on Linux.
    let set = std::env::var("LC_ALL").ok().filter(|set| !set.is_empty() && !cfg!(target_os = "linux"));
    let is_chinese = set.or_else(sys_locale::get_locale).is_some_and(|locale| locale.starts_with("zh"));
    if is_chinese { Language::Chinese } else { Language::English }
}

/// What `--lang` asks for, even after the word at which clap gave up.
pub(super) fn language_among(arguments: impl Iterator<Item = OsString>) -> Language {
    let words = Vec::from_iter(arguments.take_while(|word| word != "--"));
    let given = words.iter().enumerate().filter_map(|(index, word)| match word.to_str()? {
        "--lang" => words.get(index + 1)?.to_str(),
        word => word.strip_prefix("--lang="),
    });
    given.filter_map(choices::language_called).next_back().unwrap_or_else(local_language)
}

/// `None` for `--help` and `--version`, which clap counts as errors, and for the rarest errors.
pub(super) fn explained(error: &clap::Error) -> Option<Message> {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![excerpt(one)],
        Some(ContextValue::Strings(many)) => many.clone(),
        _ => Vec::new(),
    };
    let [flag, value, prior, command, known] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
        ContextKind::ValidValue,
    ]
    .map(|kind| all(kind).join(", "));
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => message!("usage-no-value", flag),
        ErrorKind::InvalidValue if !known.is_empty() => {
            message!("usage-bad-value", flag, value, cause = message!("usage-one-of", known))
        }
        ErrorKind::ValueValidation => message!("usage-bad-value", flag, value, cause = cause_of(error)?),
        ErrorKind::TooManyValues => message!("usage-spare-value", flag, value),
        ErrorKind::UnknownArgument => message!("usage-unknown-argument", flag),
        ErrorKind::InvalidSubcommand => message!("usage-unknown-command", command),
        ErrorKind::MissingRequiredArgument => message!("usage-missing", flag),
        ErrorKind::MissingSubcommand => {
            message!("usage-no-command", known = Arg::list(all(ContextKind::ValidSubcommand)))
        }
        ErrorKind::ArgumentConflict if flag == prior => message!("usage-repeated", flag),
        ErrorKind::ArgumentConflict if !prior.is_empty() => message!("usage-conflict", flag, prior),
        ErrorKind::InvalidUtf8 => message!("usage-not-text"),
        _ => return None,
    };
    let suggested =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let rest = message!("usage-see-help");
    // The likeliest comes last.
    Some(match suggested.into_iter().flat_map(all).next_back() {
        Some(nearest) => message!("unknown-but-near", lack = cause, nearest, rest),
        None => message!("unknown-name", lack = cause, rest),
    })
}

/// Why a flag's parser refused its value.
fn cause_of(error: &clap::Error) -> Option<Message> {
    let source = error.source()?;
    macro_rules! known {
        ($($type:ty),*) => { None$(.or(source.downcast_ref::<$type>().map(|e| Clone::clone(e).into())))* };
    }
    let ours: Option<Message> = known!(Message, DeckError, DateError, MoneyError, UnknownVariant);
    // clap reads only plain numbers by itself, such as a port.
    let is_number = source.is::<std::num::ParseIntError>() || source.to_string().contains(" is not in ");
    ours.or_else(|| is_number.then(|| message!("usage-bad-number")))
}
