//! Cuts text into the pieces that should each be in one font: a word of one script, a space, an emoji.

use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// What joins or varies its neighbours, and has no glyph of its own.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}

/// Whether it starts with what a phone would show in colour.
pub(super) fn is_emoji(unit: &str) -> bool {
    let cluster = unit.graphemes(true).next().unwrap_or_default();
    let is_pictograph =
        |c| matches!(c, '\u{1f1e6}'..='\u{1f1ff}' | '\u{1f300}'..='\u{1faff}' | '\u{fe0f}' | '\u{20e3}');
    cluster.contains(is_pictograph)
        || cluster.starts_with(['⌚', '⏰', '☔', '☕', '⚡', '⚽', '⛄', '✅', '✨', '⭐'])
}

pub(super) fn units(text: &str) -> Vec<&str> {
    let (mut starts, mut script, mut stands_alone) = (Vec::new(), None, true);
    for (at, cluster) in text.grapheme_indices(true) {
        let is_shared =
            |script: &Script| matches!(script, Script::Common | Script::Inherited | Script::Unknown);
        let own = cluster.chars().map(|c| c.script()).find(|script| !is_shared(script));
        let is_alone = cluster == " " || is_emoji(cluster);
        if stands_alone || is_alone || own.zip(script).is_some_and(|(own, script)| own != script) {
            starts.push(at);
            script = None;
        }
        (script, stands_alone) = (own.or(script), is_alone);
    }
    starts.push(text.len());
    starts.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect()
}

#[test]
fn a_unit_ends_at_a_space_an_emoji_or_another_script() {
    assert_eq!(units("T恤2件 №5 👩‍🚀שלום!"), ["T", "恤2件", " ", "№5", " ", "👩‍🚀", "שלום!"]);
}
