//! Each layer uses only those before it, and keeps to its own job.

use crate::tree::Tree;
use crate::{assert_none, files};

const BASE: &str = "src/*.rs";

/// Those in one row can't use each other.
const LAYERS: &[&[&str]] = &[
    &[BASE],
    &["lottery", "bingo"],
    &["night"],
    &["check"],
    &["pool"],
    &["simulate", "photo"],
    &["import"],
    &["jobs"],
    &["wording"],
    &["report"],
    &["pdf"],
    &["store"],
    &["app"],
    &["server", "worker", "photo_worker"],
    &["cli"],
    &["lib.rs", "main.rs"],
];

pub fn layer_of(file: &str) -> &str {
    match file.split_once('/') {
        Some((folder, _)) => folder,
        None if ["lib.rs", "main.rs"].contains(&file) => file,
        None => BASE,
    }
}

fn rank(layer: &str) -> usize {
    let rank = LAYERS.iter().position(|row| row.contains(&layer));
    rank.unwrap_or_else(|| panic!("give src/{layer} its place in LAYERS"))
}

fn wrong_way_uses(tree: &Tree) -> Vec<String> {
    let faults = tree.inner_uses().filter_map(|(mention, target)| {
        let (file, path) = (&mention.place.file, mention.path.join("::"));
        let (user, used) = (layer_of(file), layer_of(target));
        (rank(used) >= rank(user) && used != user).then(|| format!("{file} uses {used}: {path}"))
    });
    faults.collect()
}

/// The file of each mention of the variant outside tests.
fn naming_bingo90(tree: &Tree) -> Vec<&str> {
    let mentions = tree.mentions.iter().filter(|mention| mention.path.iter().any(|name| name == "Bingo90"));
    mentions.filter(|mention| !tree.is_test(&mention.place)).map(|mention| &*mention.place.file).collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    assert_none(wrong_way_uses(&Tree::of_src()));
}

#[test]
fn the_command_line_is_under_a_quarter_of_the_source() {
    let lines = |folder| files(folder, "rs").iter().map(|(_, text)| text.lines().count()).sum::<usize>();
    let (cli, all) = (lines("src/cli"), lines("src"));
    assert!(cli * 4 < all, "src/cli has {cli} of {all} lines; move what isn't flags or files to a layer");
}

#[test]
fn what_sets_90_ball_bingo_apart_is_in_the_table_of_layouts() {
    // variant.rs declares it, and lists it.
    let allowed = ["bingo/layout.rs", "bingo/variant.rs", "bingo/variant.rs", "cli/commands/menu.rs"];
    assert_eq!(naming_bingo90(&Tree::of_src()), allowed);
}

fn with_night(code: &str) -> Tree {
    Tree::new(&[
        ("lib.rs", "pub use money::Money; pub use wording::Language;"),
        ("money.rs", "pub struct Money;"),
        ("night/mod.rs", "mod game;"),
        ("night/game.rs", code),
        ("wording/mod.rs", "mod tongue; pub use tongue::Language;"),
        ("wording/tongue.rs", "pub enum Language {}"),
    ])
}

#[test]
fn a_wrong_way_use_is_caught_however_it_is_written() {
    for (code, path) in [
        ("use crate::wording::Language;", "crate::wording::Language"),
        ("use crate::Language;", "crate::Language"),
        ("use crate::{Money, wording::{self as words}};", "crate::wording"),
        ("use {std::fmt, crate::wording::*};", "crate::wording::*"),
        ("fn f() { vec![super::super::Language::English]; }", "super::super::Language::English"),
        ("mod inner { type L = super::super::super::Language; }", "super::super::super::Language"),
        ("fn f() { say!(language, \"id\"); }", "say!"),
    ] {
        assert_eq!(wrong_way_uses(&with_night(code)), [format!("night/game.rs uses wording: {path}")]);
    }
}

#[test]
fn comments_strings_and_earlier_layers_are_no_fault() {
    let code = "/// [`crate::Language`]\nfn f(_: crate::Money) { \"crate::Language\"; /* say!() */ }";
    assert_none(wrong_way_uses(&with_night(code)));
}

#[test]
fn lottery_and_bingo_are_kept_apart() {
    let tree =
        Tree::new(&[("bingo/mod.rs", "use crate::lottery::Bet;"), ("lottery/mod.rs", "use crate::bingo;")]);
    assert_eq!(
        wrong_way_uses(&tree),
        ["bingo/mod.rs uses lottery: crate::lottery::Bet", "lottery/mod.rs uses bingo: crate::bingo"]
    );
}

#[test]
fn a_special_case_for_90_balls_is_caught_outside_tests() {
    let code = "#[cfg(test)] fn f() { Variant::Bingo90; } fn g() { Variant::Bingo90; }";
    assert_eq!(naming_bingo90(&with_night(code)), ["night/game.rs"]);
}
