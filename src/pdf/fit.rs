//! Wraps text into a box, as large as will fit.

use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Fonts;
use super::line::Line;
use crate::text::is_hanzi;

/// More letters in a row than this are no word, and may be broken.
const LONGEST_WORD: usize = 45;
/// A line may end after any Chinese character, but so few are one word.
const LONGEST_CHINESE_WORD: usize = 5;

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

/// As many lines, but of like lengths, so that the last has no lone word.
fn evened(pieces: &[Piece<'_>], ems: f32, lines: Vec<String>) -> Vec<String> {
    let count = lines.len();
    let narrower = (1..15).filter(|_| count > 1).map(|step| wrapped(pieces, ems * 0.95_f32.powi(step)));
    narrower.take_while(|own| own.len() == count).last().unwrap_or(lines)
}

pub(super) fn fit(fonts: &Fonts, text: &str, (width, height): (f32, f32), largest: f32) -> Block {
    let piece =
        |text| Piece { text, width: fonts.line(text).width, trimmed: fonts.line(str::trim_end(text)).width };
    let is_inside_word = |&end: &usize| {
        let (before, after) = (text[..end].chars().rev(), text[end..].chars());
        let (before, after) =
            (before.take_while(|&c| is_hanzi(c)).count(), after.take_while(|&c| is_hanzi(c)).count());
        before > 0 && after > 0 && before + after <= LONGEST_CHINESE_WORD
    };
    let ends = unicode_linebreak::linebreaks(text).map(|(end, _)| end).filter(|end| !is_inside_word(end));
    let ends = Vec::from_iter([0].into_iter().chain(ends));
    let pieces = ends.windows(2).map(|ends| &text[ends[0]..ends[1]]).flat_map(|word| {
        match word.trim_end().graphemes(true).count() > LONGEST_WORD {
            true => word.graphemes(true).map(piece).collect(),
            false => vec![piece(word)],
        }
    });
    let pieces = Vec::from_iter(pieces);
    let widest = pieces.iter().map(|piece| piece.trimmed).fold(0.0, f32::max);
    let largest = largest.min(width / widest);
    let mut sizes = std::iter::successors(Some(largest), |size| Some(size * 0.96)).take(150);
    let lines = sizes.find_map(|size| {
        let lines = wrapped(&pieces, width / size);
        (lines.len() as f32 * 1.18 * size <= height).then(|| evened(&pieces, width / size, lines))
    });
    let lines = lines.unwrap_or_else(|| vec![text.to_owned()]);
    let block =
        Block { lines: lines.iter().map(|line| fonts.line_of(line.trim_end(), text)).collect(), size: 1.0 };
    // Whole lines may be wider or taller than their pieces were.
    Block { size: largest.min(width / block.width()).min(height / block.height()), ..block }
}

/// The one size for texts that each fit at these sizes. One that is far longer than the rest doesn't count.
pub(super) fn shared_size(mut sizes: Vec<f32>) -> f32 {
    sizes.sort_by(f32::total_cmp);
    let usual = sizes.get(sizes.len() / 4).copied().unwrap_or_default();
    sizes.into_iter().find(|&size| size >= usual * 0.65).unwrap_or(usual)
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
    fn words_stay_whole() {
        assert_eq!(lines("Great Barrier Reef", 50.0), ["Great", "Barrier", "Reef"]);
        assert_eq!(lines("it is a cat or a", 80.0), ["it is a", "cat or a"]);
        assert_eq!(lines("Photosynthesis", 60.0), ["Photosynthesis"]);
        assert_eq!(lines("Donaudampfschifffahrtsgesellschaft", 30.0).len(), 1);
    }

    #[test]
    fn words_share_a_size_unless_one_is_far_longer() {
        let size = |words: &str| {
            let fonts = built_in_only(&[words]);
            shared_size(words.split(' ').map(|word| fit(&fonts, word, (50.0, 50.0), 25.0).size).collect())
        };
        let usual = "cat bat owl witch ghost spider pumpkin skeleton";
        assert_eq!(size(usual), size("pumpkin skeleton"));
        assert_eq!(size(&format!("{usual} Frankenstein's")), size(usual));
    }

    #[test]
    fn nothing_is_ever_cut_off() {
        for text in ["W".repeat(120), "a b".repeat(40), "Ệ̃̃̃ g".into(), "-".into()] {
            assert_eq!(lines(&text, 30.0).concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
