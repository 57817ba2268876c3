//! The built-in patterns, which are files in `patterns/`.

use super::Variant;
use crate::text::folded;

/// A pattern's name and the text of its file.
pub(super) type Entry = (&'static str, &'static str);

/// The patterns for one size of card.
pub(crate) struct Gallery {
    /// What their translations are filed under.
    pub(crate) name: &'static str,
    pub(super) entries: &'static [Entry],
}

macro_rules! files {
    ($gallery:literal in $folder:literal: $($name:literal)*) => {
        Gallery {
            name: $gallery,
            entries: &[$(($name, include_str!(concat!("../../patterns/", $folder, "/", $name, ".txt")))),*],
        }
    };
}

pub(super) const FOR_75_BALLS: Gallery = files!("75" in "75":
    "line" "two-lines" "hardway" "horizontal" "vertical" "diagonal" "corners" "line-or-corners"
    "inside-corners" "x" "plus" "postage-stamp" "two-stamps" "four-pack" "six-pack" "eight-pack"
    "nine-pack" "frame" "inside-frame" "diamond" "small-diamond" "kite" "arrow" "pyramid" "checkerboard"
    "railroad" "top-and-bottom" "hourglass" "bow-tie" "letter-c" "letter-e" "letter-h" "letter-l"
    "letter-n" "letter-t" "letter-u" "letter-y" "letter-z" "crazy-e" "crazy-h" "crazy-l" "crazy-t"
    "crazy-u" "crazy-y" "crazy-z" "coverall"
);
pub(super) const FOR_90_BALLS: Gallery = files!("90" in "90":
    "line" "two-lines" "coverall" "early-five" "corners" "top-line" "middle-line" "bottom-line"
);
pub(super) const FOR_3_BY_3: Gallery = files!("small" in "3x3":
    "line" "two-lines" "horizontal" "vertical" "diagonal" "corners" "x" "frame" "coverall"
);
pub(super) const FOR_4_BY_4: Gallery = files!("small" in "4x4":
    "line" "two-lines" "horizontal" "vertical" "diagonal" "corners" "x" "frame" "coverall"
);

/// Other names in use, folded, and what they mean.
const ALIASES: &[(&str, &str)] = &[
    ("fullhouse", "coverall"),
    ("blackout", "coverall"),
    ("oneline", "line"),
    ("fourcorners", "corners"),
    ("letterx", "x"),
    ("early5", "early-five"),
];

pub(super) fn find(variant: Variant, name: &str) -> Option<Entry> {
    let name = folded(name);
    let name = ALIASES.iter().find(|alias| alias.0 == name).map_or(&*name, |alias| alias.1);
    variant.layout().patterns.entries.iter().copied().find(|entry| folded(entry.0) == name)
}
