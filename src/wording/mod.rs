//! A `Message` becomes a sentence, from the files in `locales/`.

#[cfg(feature = "app")]
pub(crate) mod both;
mod english;
pub(crate) mod figures;
mod patterns;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::message::Arg;
use crate::text::folded;
use crate::{Fault, Message};

/// A `message!`, said in a language at once.
#[cfg_attr(not(feature = "app"), allow(unused_macros))]
macro_rules! say {
    ($language:expr, $($message:tt)*) => { $language.say(&message!($($message)*)) };
}

macro_rules! locale {
    ($code:literal) => {
        locale!($code: "rules" "night" "check" "import" "reading" "report" "hall" "home" "console" "pool"
            "lists" "fundraiser" "photo" "decks")
    };
    ($code:literal: $($file:literal)*) => {
        bundle($code, concat!($(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl"))),*))
    };
}

/// Fluent holds a number as a float, which is exact up to here.
const LARGEST_EXACT: u128 = 1 << 53;

/// A language that drawhall speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

fn bundle(code: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping => {
            Some(figures::grouped(number.value as u128))
        }
        _ => None,
    }));
    bundle
        .add_resource_overriding(FluentResource::try_new(source.into()).expect("a test reads every locale"));
    bundle
}

impl Language {
    /// The message as a sentence in this language.
    ///
    /// ```
    /// use drawhall::lottery::{Bet, Lottery};
    /// use drawhall::{Language, Message};
    ///
    /// let ssq = Lottery::built_in("ssq").unwrap();
    /// let message = Message::from(Bet::parse(ssq.current_rules(), "1 2 3 4 5 34+7").unwrap_err());
    /// assert_eq!(message.code(), "bet-range");
    /// assert_eq!(Language::Chinese.say(&message), "红球 34 超出范围，应为 1-33");
    /// ```
    pub fn say(self, message: &Message) -> String {
        self.look_up(message.code(), message.args()).unwrap_or_else(|| message.code().to_owned())
    }

    /// The fault in this language, with a line for each of its details.
    pub fn explain(self, fault: &Fault) -> String {
        let lines = std::iter::once(fault).chain(fault.details()).map(|each| self.say(&each.headline()));
        lines.collect::<Vec<_>>().join("\n  ")
    }

    /// A game's or a pool's name, translated if we know it.
    pub(crate) fn name(self, name: &str) -> String {
        self.look_up(&format!("name-{}", folded(name)), &[]).unwrap_or_else(|| name.to_owned())
    }

    /// `First prize`, `一等奖`. A drawing's own tier is like `Double Play 1`, and an option's part
    /// of one like `1+追加`.
    pub(crate) fn tier(self, id: &str) -> String {
        // Those of the built-in lotteries. Any other words before a number are a part of the tier's name.
        const DRAWINGS: [&str; 3] = ["Double Play", "Round 1", "Round 2"];
        let known = |id: &str| self.look_up(&format!("tier-{id}"), &[]);
        let of_drawing = || {
            let (drawing, own) = id.rsplit_once(' ').filter(|(drawing, _)| DRAWINGS.contains(drawing))?;
            Some(self.say(&message!("drawing-tier", drawing = Arg::name(drawing), tier = known(own)?)))
        };
        let of_option = || {
            let (own, option) = id.split_once('+')?;
            Some(self.say(&message!("option-tier", tier = known(own)?, option)))
        };
        known(id)
            .or_else(of_drawing)
            .or_else(of_option)
            // A name such as "Division 6" needs no word before it.
            .or_else(|| (id.contains([' ', '奖']) && !id.starts_with(char::is_numeric)).then(|| id.into()))
            .unwrap_or_else(|| self.say(&message!("other-tier", id)))
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| locale!("en"));
        static CHINESE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| locale!("zh"));
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }

    fn look_up(self, id: &str, args: &[(&str, Arg)]) -> Option<String> {
        let pattern = self.bundle().get_message(id)?.value()?;
        let args: FluentArgs<'_> = args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        Some(self.bundle().format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }

    fn value(self, arg: &Arg) -> FluentValue<'static> {
        let (number, use_grouping) = match *arg {
            // A selector such as `[1]` matches only a number with the default options.
            Arg::Number(number) if u128::from(number) <= LARGEST_EXACT => (number as f64, number < 1000),
            Arg::Count(count) if count <= LARGEST_EXACT => (count as f64, true),
            _ => return self.text(arg).into(),
        };
        FluentNumber::new(number, FluentNumberOptions { use_grouping, ..Default::default() }).into()
    }

    fn text(self, arg: &Arg) -> String {
        match arg {
            Arg::Text(text) => text.clone(),
            Arg::Number(number) => number.to_string(),
            Arg::Count(count) => figures::grouped(*count),
            Arg::Money(amount, currency) => figures::money(*amount, currency),
            Arg::Date(date) => date.to_string(),
            Arg::Name(name) => self.name(name),
            Arg::Worded(_, Some(chinese)) if self == Self::Chinese => chinese.clone(),
            Arg::Worded(english, _) => english.clone(),
            Arg::Tier(id) => self.tier(id),
            Arg::Pattern(name) => self.pattern(name),
            Arg::System(kind, own) => {
                self.look_up(&format!("name-os-{kind:?}").to_lowercase(), &[]).unwrap_or_else(|| own.clone())
            }
            Arg::Message(message) => self.say(message),
            Arg::List(items) => {
                let texts = Vec::from_iter(items.iter().map(|item| self.text(item)));
                let is_chinese = self == Self::Chinese && texts.iter().any(|text| !text.is_ascii());
                texts.join(if is_chinese { "、" } else { ", " })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiers_are_named_in_both_languages() {
        assert_eq!(Language::English.tier("1"), "First prize");
        assert_eq!(Language::Chinese.tier("1"), "一等奖");
        assert_eq!(Language::English.tier("gold"), "Prize gold");
    }

    #[test]
    fn a_count_chooses_its_plural_and_only_a_count_is_grouped() {
        let draws = |count: u128| say!(Language::English, "count-draws", count = Arg::Count(count));
        assert_eq!([1, 2, 1200].map(draws), ["1 draw", "2 draws", "1,200 draws"]);
        assert_eq!(draws(LARGEST_EXACT + 1), "9,007,199,254,740,993 draws");
        assert_eq!(say!(Language::English, "place-line", file = "a", line = 1200_u32), "a, line 1200");
        assert_eq!(say!(Language::English, "weekday", day = 1_u8), "Tuesday");
    }

    #[test]
    fn text_that_looks_like_a_number_stays_text() {
        assert_eq!(say!(Language::English, "count-draws", count = "1"), "1 draws");
    }
}
