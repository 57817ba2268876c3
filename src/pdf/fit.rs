//! Wraps text into a box, as large as will fit.

use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Fonts;
use super::text::Line;

/// A word is broken only if it would otherwise be smaller than this, in points.
const SMALLEST_WHOLE_WORD: f32 = 6.0;

pub(super) struct Block {
    pub(super) lines: Vec<Line>,
    /// In points.
    pub(super) size: f32,
}

impl Block {
    pub(super) fn height(&self) -> f32 {
        self.lines.iter().map(Line::reach).map(|(above, below)| above + below).sum::<f32>() * self.size
    }

    pub(super) fn width(&self) -> f32 {
        self.lines.iter().map(|line| line.width).fold(0.0, f32::max) * self.size
    }
}

/// Text between two places where a line may end, and its width in ems with and without its last space.
#[derive(Clone, Copy)]
struct Piece<'t> {
    text: &'t str,
    width: f32,
    trimmed: f32,
}

fn wrapped(pieces: &[Piece<'_>], ems: f32) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), f32::INFINITY);
    for piece in pieces {
        if used + piece.trimmed > ems {
            lines.push(String::new());
            used = 0.0;
        }
        lines.last_mut().into_iter().for_each(|line| line.push_str(piece.text));
        used += piece.width;
    }
    lines
}

pub(super) fn fit(fonts: &Fonts, text: &str, (width, height): (f32, f32), largest: f32) -> Block {
    let piece =
        |text| Piece { text, width: fonts.line(text).width, trimmed: fonts.line(str::trim_end(text)).width };
    let ends = Vec::from_iter([0].into_iter().chain(unicode_linebreak::linebreaks(text).map(|(end, _)| end)));
    let words = Vec::from_iter(ends.windows(2).map(|ends| piece(&text[ends[0]..ends[1]])));
    let mut sizes = std::iter::successors(Some(largest), |size| Some(size * 0.96)).take(150);
    let lines = sizes.find_map(|size| {
        let is_too_wide = |word: &Piece<'_>| word.trimmed * size > width;
        if words.iter().any(|word| is_too_wide(word) && word.trimmed * SMALLEST_WHOLE_WORD <= width) {
            return None;
        }
        let pieces = words.iter().flat_map(|word| match is_too_wide(word) {
            true => word.text.graphemes(true).map(piece).collect(),
            false => vec![*word],
        });
        let lines = wrapped(&Vec::from_iter(pieces), width / size);
        (lines.len() as f32 * 1.18 * size <= height).then_some(lines)
    });
    let lines = lines.unwrap_or_else(|| vec![text.to_owned()]);
    let block =
        Block { lines: lines.iter().map(|line| fonts.line_of(line.trim_end(), text)).collect(), size: 1.0 };
    // Whole lines may be wider or taller than their pieces were.
    Block { size: largest.min(width / block.width()).min(height / block.height()), ..block }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pdf::fonts::built_in_only;

    fn lines(text: &str, side: f32) -> Vec<String> {
        let block = fit(&built_in_only(&[text]), text, (side, side), side * 0.25);
        assert!(block.width() <= side + 0.01 && block.height() <= side + 0.01, "{text}");
        block.lines.iter().map(|line| line.runs.iter().map(|run| &*run.string).collect()).collect()
    }

    #[test]
    fn words_stay_whole_while_they_can_be_read() {
        assert_eq!(lines("Great Barrier Reef", 50.0), ["Great", "Barrier", "Reef"]);
        assert_eq!(lines("Photosynthesis", 60.0), ["Photosynthesis"]);
    }

    #[test]
    fn nothing_is_ever_cut_off() {
        for text in ["W".repeat(120), "a b".repeat(40), "Ệ̃̃̃ g".into(), "-".into()] {
            assert_eq!(lines(&text, 30.0).concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
