//! The wording that comes in English and in Simplified Chinese.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::import::Origin;
use crate::lottery::BetError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Language {
    /// English
    En,
    /// Simplified Chinese
    #[value(alias = "zh-CN", alias = "zh_CN")]
    Zh,
}

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(crate) struct LanguageFlag {
    /// The language of lottery dialogues and reports [default: your locale's]
    #[arg(long, value_enum, ignore_case = true)]
    lang: Option<Language>,
}

impl LanguageFlag {
    pub(crate) fn words(self) -> Words {
        let is_chinese = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        Words::new(self.lang.unwrap_or_else(|| if is_chinese() { Language::Zh } else { Language::En }))
    }
}

/// The message `id` from the `.ftl` files beside this one, with its variables filled in.
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $words.message($id, &[$((stringify!($name), $value.to_string())),*])
    };
}

pub(crate) struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub(crate) fn new(language: Language) -> Self {
        let (locale, source) = match language {
            Language::En => ("en", include_str!("en.ftl")),
            Language::Zh => ("zh", include_str!("zh.ftl")),
        };
        let mut bundle = FluentBundle::new(locale.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.into()).expect("a test reads both files"),
        );
        Self { language, bundle }
    }

    pub(crate) fn message(&self, id: &str, variables: &[(&str, String)]) -> String {
        self.lookup(id, variables).unwrap_or_else(|| id.to_owned())
    }

    fn lookup(&self, id: &str, variables: &[(&str, String)]) -> Option<String> {
        // Values come already formatted; only a 1 needs to be a number, to select the singular.
        let value = |text| if text == "1" { FluentValue::from(1) } else { FluentValue::from(text) };
        let arguments: FluentArgs<'_> =
            variables.iter().map(|(name, text)| (*name, value(text.as_str()))).collect();
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    /// A game's or a pool's name, translated if we know it.
    pub(crate) fn name(&self, name: &str) -> String {
        self.lookup(&format!("name-{}", crate::text::folded(name)), &[]).unwrap_or_else(|| name.to_owned())
    }

    /// `First prize`, `一等奖`.
    pub(crate) fn tier(&self, id: &str) -> String {
        self.lookup(&format!("tier-{id}"), &[]).unwrap_or_else(|| say!(self, "other-tier", id = id))
    }

    /// `tickets.csv, line 3`.
    pub(crate) fn place(&self, origin: &Origin, line: usize) -> String {
        match &origin.sheet {
            Some(sheet) => say!(self, "place-row", file = origin.file, sheet = sheet, line = line),
            None if origin.is_list => say!(self, "place-item", file = origin.file, line = line),
            None => say!(self, "place-line", file = origin.file, line = line),
        }
    }

    pub(crate) fn complaint(&self, error: &BetError) -> String {
        use BetError::*;
        if self.language == Language::En {
            return error.to_string();
        }
        match error {
            OutOfRange { pool, number, lowest, highest } => {
                say!(
                    self,
                    "bet-range",
                    pool = self.name(pool),
                    number = number,
                    lowest = lowest,
                    highest = highest
                )
            }
            Repeated { pool, number } => say!(self, "bet-repeat", pool = self.name(pool), number = number),
            WrongCount { pool, found, needed } => {
                say!(self, "bet-count", pool = self.name(pool), found = found, needed = needed)
            }
            Bankers { pool, most, pick } => {
                say!(self, "bet-bankers", pool = self.name(pool), most = most, pick = pick)
            }
            TwoReadings { first, second } => say!(self, "bet-two-readings", first = first, second = second),
            Grouping { found, example } => say!(self, "bet-grouping", found = found, example = example),
            Unreadable { text, example } => say!(self, "bet-unreadable", text = text, example = example),
            Stake { found, most } => say!(self, "bet-stake", found = found, most = most),
            Multiplier { found, allowed } => say!(self, "bet-multiplier", found = found, allowed = allowed),
            UnclearMultiplier { found } => say!(self, "bet-unclear-multiplier", found = found),
            DrawMultiplier { found, add_on } => {
                say!(self, "bet-draw-multiplier", found = found, option = add_on)
            }
            TwoMultipliers => say!(self, "bet-two-multipliers"),
            NotPlain { example } => say!(self, "bet-not-plain", example = example),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id and the variables that it uses.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap();
            }
            let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            messages.entry(id).or_default().extend(names);
        }
        messages
    }

    #[test]
    fn chinese_has_every_english_message_with_the_same_variables() {
        let chinese = messages(include_str!("zh.ftl"));
        for (id, variables) in messages(include_str!("en.ftl")) {
            assert_eq!(chinese.get(id), Some(&variables), "{id}");
        }
    }

    #[test]
    fn tiers_are_named_in_both_languages() {
        assert_eq!(Words::new(Language::En).tier("1"), "First prize");
        assert_eq!(Words::new(Language::Zh).tier("1"), "一等奖");
        assert_eq!(Words::new(Language::En).tier("gold"), "Prize gold");
    }
}
