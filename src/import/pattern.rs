//! Regular expressions over text that is `plain` and in lower case.

use regex::Regex;

/// Digits and word boundaries are ASCII's, so that a Chinese character ends an English word.
/// Line ends and the spaces after them only lay the pattern out.
pub(super) fn expanded(pattern: &str) -> String {
    // The tests' own dependencies give the crate Unicode tables that the program is built without.
    debug_assert!(!["(?i", r"\p", r"\w", r"\s"].iter().any(|class| pattern.contains(class)), "{pattern}");
    let joined = String::from_iter(
        pattern.lines().enumerate().map(|(index, line)| if index == 0 { line } else { line.trim_start() }),
    );
    joined.replace(r"\b", r"(?-u:\b)").replace(r"\d", "[0-9]")
}

pub(super) fn compiled(pattern: &str) -> Regex {
    Regex::new(&expanded(pattern)).expect("the pattern is fixed")
}

/// A regular expression that is compiled when first used.
macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| $crate::import::pattern::compiled($pattern));
        &*COMPILED
    }};
}
