//! The built-in patterns, which are files in `patterns/`.

use super::Variant;
use crate::text::folded;

/// A pattern's name and the text of its file.
pub(super) type Entry = (&'static str, &'static str);

macro_rules! files {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../patterns/", $folder, "/", $name, ".txt")))),*]
    };
}

pub(super) const FOR_75_BALLS: &[Entry] = files!("75":
    "line" "two-lines" "hardway" "horizontal" "vertical" "diagonal" "corners" "line-or-corners"
    "inside-corners" "x" "plus" "postage-stamp" "two-stamps" "four-pack" "six-pack" "eight-pack"
    "nine-pack" "frame" "inside-frame" "diamond" "small-diamond" "kite" "arrow" "pyramid" "checkerboard"
    "railroad" "top-and-bottom" "hourglass" "bow-tie" "letter-c" "letter-e" "letter-h" "letter-l"
    "letter-n" "letter-t" "letter-u" "letter-y" "letter-z" "crazy-e" "crazy-h" "crazy-l" "crazy-t"
    "crazy-u" "crazy-y" "crazy-z" "coverall"
);
pub(super) const FOR_90_BALLS: &[Entry] = files!("90": "line" "two-lines" "coverall");

/// Other names in use, folded, and what they mean.
const ALIASES: &[(&str, &str)] = &[
    ("fullhouse", "coverall"),
    ("blackout", "coverall"),
    ("oneline", "line"),
    ("fourcorners", "corners"),
    ("letterx", "x"),
];

pub(super) fn find(variant: Variant, name: &str) -> Option<Entry> {
    let name = folded(name);
    let name = ALIASES.iter().find(|alias| alias.0 == name).map_or(&*name, |alias| alias.1);
    variant.layout().patterns.iter().copied().find(|entry| folded(entry.0) == name)
}
