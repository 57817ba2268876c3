//! What the built-in patterns and their shapes are called. Their files are in English, and a pattern of
//! somebody's own keeps the words that it was given.

use super::Language;
use crate::bingo::Pattern;
use crate::message::Arg;

impl Language {
    /// A pattern's name, translated if it is a built-in one's.
    pub(crate) fn pattern(self, name: &str) -> String {
        self.look_up(&format!("name-pattern-{name}"), &[]).unwrap_or_else(|| name.to_owned())
    }

    pub(crate) fn description(self, pattern: &Pattern) -> String {
        let (variant, name, own) = (pattern.variant(), pattern.name(), pattern.description());
        self.look_up(&format!("name-about-{}-{name}", variant.layout().patterns.name), &[])
            .filter(|_| Pattern::built_in(variant, name).is_some_and(|known| known.description() == own))
            .unwrap_or_else(|| own.to_owned())
    }

    /// The label of one of a pattern's shapes, such as `row 1 and column B`.
    pub(crate) fn shape(self, pattern: &Pattern, label: &str) -> String {
        if self == Self::English
            || !Pattern::built_in_names(pattern.variant()).any(|name| name == pattern.name())
        {
            return label.to_owned();
        }
        let parts: Option<Vec<String>> = label.split(" and ").map(|part| self.part_of_shape(part)).collect();
        parts.map_or_else(|| label.to_owned(), |parts| parts.join("、"))
    }

    /// Its words choose the message, and its numbers and capitals fill it in.
    fn part_of_shape(self, part: &str) -> Option<String> {
        let (words, marks): (Vec<&str>, Vec<&str>) = part
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .partition(|word| word.contains(|c: char| c.is_lowercase()));
        let args =
            Vec::from_iter(["a", "b"].into_iter().zip(marks.iter().map(|&mark| Arg::Text(mark.into()))));
        self.look_up(&format!("name-shape-{}", words.join("-")), &args)
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{Chinese, English};
    use crate::bingo::{Pattern, Variant};

    #[test]
    fn every_built_in_pattern_and_shape_has_its_chinese() {
        for &variant in Variant::ALL.iter() {
            for pattern in
                Pattern::built_in_names(variant).filter_map(|name| Pattern::built_in(variant, name))
            {
                let labels = pattern.shapes().iter().map(|shape| Chinese.shape(&pattern, shape.label()));
                for words in labels.chain([Chinese.pattern(pattern.name()), Chinese.description(&pattern)]) {
                    assert!(!words.contains(|c: char| c.is_ascii_lowercase() || c == '{'), "{words}");
                }
                assert_eq!(English.description(&pattern), pattern.description());
            }
        }
    }

    #[test]
    fn a_pattern_of_ones_own_keeps_its_words() {
        let (built_in, grid) =
            (Pattern::built_in(Variant::Bingo75, "six-pack").unwrap(), "XXXXX\n".repeat(5));
        assert_eq!(Chinese.shape(&built_in, "rows 1-2, columns B-N"), "第 1-2 行的 B-N 列");
        let own = Pattern::parse(Variant::Bingo75, "mine", &format!("# row 1\n{grid}")).unwrap();
        assert_eq!([Chinese.pattern(own.name()), Chinese.shape(&own, "row 1")], ["mine", "row 1"]);
    }
}
