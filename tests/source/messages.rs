//! The code and `locales/` agree. Otherwise a person would be shown an id, or a hole in a sentence.

use proc_macro2::TokenTree;

use crate::locale::{Locale, Variables};
use crate::scan::{Mention, is};
use crate::tree::Tree;
use crate::{assert_none, files};

/// The id and the arguments' names, if this is a call of one of the message macros.
fn message_of(mention: &Mention) -> Option<(String, Variables)> {
    let before_id = match mention.path.last()?.as_str() {
        "message!" | "refuse!" => 0,
        "say!" => 1,
        _ => return None,
    };
    let mut parts = mention.arguments.split(|token| is(token, ",")).skip(before_id);
    let id = match parts.next() {
        Some([TokenTree::Literal(id)]) => id.to_string().trim_matches('"').to_owned(),
        // The macros' own definitions pass their arguments on.
        _ if ["message.rs", "wording/mod.rs"].contains(&&*mention.place.file) => return None,
        _ => panic!("{}: write a message's id out, so that it can be checked", mention.place.file),
    };
    // Any other part follows a comma inside a value, as in `Result<A, B>`.
    let names = parts.filter_map(|part| match part {
        [TokenTree::Ident(name)] => Some(name.to_string()),
        [TokenTree::Ident(name), equals, ..] if is(equals, "=") => Some(name.to_string()),
        _ => None,
    });
    Some((id, names.collect()))
}

fn mismatches(tree: &Tree, locale: &Locale) -> Vec<String> {
    let faults = tree.mentions.iter().filter_map(|mention| {
        let ((id, given), file, code) = (message_of(mention)?, &mention.place.file, locale.code);
        match locale.messages.get(&id) {
            None => Some(format!("{file}: {code} has no {id}")),
            Some(taken) if *taken == given => None,
            Some(taken) => Some(format!("{file}: {id} is given {given:?}, and takes {taken:?} in {code}")),
        }
    });
    faults.collect()
}

fn unused(tree: &Tree, locale: &Locale) -> Vec<String> {
    let outside_tests = tree.mentions.iter().filter(|mention| !tree.is_test(&mention.place));
    let used = Vec::from_iter(outside_tests.filter_map(message_of).map(|(id, _)| id));
    let is_looked_up = |id: &str| id.starts_with("tier-") || (id.starts_with("name-") && locale.code == "zh");
    let ids = locale.messages.keys().filter(|id| !used.contains(id) && !is_looked_up(id));
    ids.map(|id| format!("nothing uses {id} of {}", locale.code)).collect()
}

fn locales() -> [Locale; 2] {
    ["en", "zh"].map(Locale::load)
}

#[test]
fn both_languages_parse_and_give_no_id_twice() {
    assert_none(locales().map(|locale| locale.faults).concat());
}

#[test]
fn every_message_is_in_both_languages_with_exactly_its_arguments() {
    let tree = Tree::of_src();
    assert_none(locales().map(|locale| mismatches(&tree, &locale)).concat());
}

#[test]
fn no_message_is_unused() {
    let tree = Tree::of_src();
    assert_none(locales().map(|locale| unused(&tree, &locale)).concat());
}

#[test]
fn only_the_command_line_names_a_flag() {
    // The two reports are the text of `drawhall games` and `drawhall patterns`, which no page shows.
    let is_terminal =
        |file: &str| file.starts_with("cli/") || ["report/rules.rs", "report/patterns.rs"].contains(&file);
    let (tree, locales) = (Tree::of_src(), locales());
    let faults =
        tree.mentions.iter().filter(|mention| !is_terminal(&mention.place.file)).filter_map(|mention| {
            let (id, _) = message_of(mention)?;
            let names_flag = locales.iter().any(|locale| locale.with_flags.contains(&id));
            names_flag.then(|| format!("{}: {id} names a flag", mention.place.file))
        });
    assert_none(faults.collect());
}

#[test]
fn both_languages_name_the_same_tiers() {
    let [english, chinese] = locales()
        .map(|locale| Vec::from_iter(locale.messages.into_keys().filter(|id| id.starts_with("tier-"))));
    assert_eq!(english, chinese);
}

#[test]
fn every_file_of_a_language_is_built_in() {
    let tree = Tree::of_src();
    let calls = tree.mentions.iter().filter(|mention| mention.path == ["locale!"]);
    let listed = Vec::from_iter(calls.flat_map(|call| &call.arguments).map(ToString::to_string));
    for (file, _) in [files("locales/en", "ftl"), files("locales/zh", "ftl")].concat() {
        assert!(listed.contains(&format!("{:?}", file.trim_end_matches(".ftl"))), "locale! lacks {file}");
    }
}

const MADE_UP: &str = "won = { $count ->\n [1] One\n *[other] Many\n} for { $name }\n";

#[test]
fn a_missing_id_and_a_missing_or_spare_argument_are_caught() {
    let check = |code| mismatches(&Tree::new(&[("a.rs", code)]), &Locale::parse("en", MADE_UP));
    assert_none(check(r#"say!(style.language, "won", count, name = f::<A, B>(c, d),) // message!("no")"#));
    assert_eq!(check(r#"message!("won", count, name = message!("lost"))"#), ["a.rs: en has no lost"]);
    assert_eq!(
        check(r#"refuse!("won", name)"#),
        [r#"a.rs: won is given {"name"}, and takes {"count", "name"} in en"#]
    );
    assert_eq!(
        check(r#"say!(language, "won", count, name, more = 1)"#),
        [r#"a.rs: won is given {"count", "more", "name"}, and takes {"count", "name"} in en"#]
    );
}

#[test]
fn junk_repeats_and_unused_messages_are_caught() {
    let locale = Locale::parse("en", "a = A\na = B\nb = B\ntier-1 = First\nname-red = Red\nno id here\n");
    assert_eq!(locale.faults, ["en has a twice", "en has junk: no id here"]);
    let tree = Tree::new(&[("a.rs", r#"fn f() { message!("a") } #[cfg(test)] fn g() { message!("b") }"#)]);
    assert_eq!(unused(&tree, &locale), ["nothing uses b of en", "nothing uses name-red of en"]);
}
