//! What flags call the choices that the layers above define.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::Language;
use crate::lottery::DateOrder;
use crate::pdf::{Paper, Theme};
use crate::report::Format;
use crate::simulate::Instructions;

/// Not `clap::ValueEnum`, which would put a dependency's trait on the library's public types.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(impl Into<PossibleValue>, T); N],
) -> impl TypedValueParser<Value = T> {
    let choices = choices.map(|(name, choice)| (name.into(), choice));
    PossibleValuesParser::new(choices.iter().map(|(name, _)| name.clone())).map(move |given| {
        choices.iter().find(|(name, _)| name.matches(&given, true)).expect("the parser took it").1
    })
}

pub(super) fn date_order() -> impl TypedValueParser<Value = DateOrder> {
    one_of([("day-first", DateOrder::DayFirst), ("month-first", DateOrder::MonthFirst)])
}

pub(super) fn format() -> impl TypedValueParser<Value = Format> {
    one_of([("text", Format::Text), ("json", Format::Json), ("csv", Format::Csv)])
}

pub(super) fn instructions() -> impl TypedValueParser<Value = Instructions> {
    one_of([
        ("portable", Instructions::Portable),
        ("neon", Instructions::Neon),
        ("avx2", Instructions::Avx2),
        ("avx512", Instructions::Avx512),
    ])
}

fn languages() -> [(PossibleValue, Language); 2] {
    [
        (PossibleValue::new("en"), Language::English),
        (PossibleValue::new("zh").aliases(["zh-CN", "zh_CN"]), Language::Chinese),
    ]
}

pub(super) fn language() -> impl TypedValueParser<Value = Language> {
    one_of(languages())
}

pub(super) fn language_called(given: &str) -> Option<Language> {
    languages().into_iter().find(|(name, _)| name.matches(given, true)).map(|(_, language)| language)
}

pub(super) fn paper() -> impl TypedValueParser<Value = Paper> {
    one_of([("a4", Paper::A4), ("letter", Paper::Letter)])
}

pub(super) fn theme() -> impl TypedValueParser<Value = Theme> {
    one_of(Theme::ALL)
}
