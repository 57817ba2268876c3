//! The pages and `locales/pages` agree. Otherwise a page would fail where it should speak.

use std::collections::BTreeSet;

use crate::locale::Locale;
use crate::{assert_none, files};

fn locale(code: &'static str) -> Locale {
    Locale::parse(
        code,
        &String::from_iter(files(&format!("locales/pages/{code}"), "ftl").into_iter().map(|file| file.1)),
    )
}

/// The ids in `t("…")`, and in the attributes that start with `data-t`.
fn ids_in(text: &str) -> Vec<String> {
    let used = regex::Regex::new(r#"\bt\(\s*"([^"]+)"|data-t(?:-[a-z-]+)?="([^"]+)""#).unwrap();
    used.captures_iter(text).map(|found| found.get(1).or(found.get(2)).unwrap().as_str().to_owned()).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let [english, chinese] = ["en", "zh"].map(locale);
    assert_none([english.faults, chinese.faults].concat());
    let ids = BTreeSet::from_iter(english.messages.keys().chain(chinese.messages.keys()));
    let differing = ids.into_iter().filter(|id| english.messages.get(*id) != chinese.messages.get(*id));
    assert_none(differing.map(|id| format!("{id} differs between the languages")).collect());
}

#[test]
fn the_pages_use_just_those_messages() {
    let pages = [files("web", "js"), files("web", "html")].concat();
    let used = BTreeSet::from_iter(pages.iter().flat_map(|(_, text)| ids_in(text)));
    let known = BTreeSet::from_iter(locale("en").messages.into_keys());
    let missing = used.difference(&known).map(|id| format!("no page message is called {id}"));
    assert_none(missing.chain(known.difference(&used).map(|id| format!("no page uses {id}"))).collect());
}

#[test]
fn ids_are_found_in_scripts_and_in_markup() {
    let text = "t(\n  \"a\", { n }); split(\"x\"); <p data-t=\"b\" data-t-aria-label=\"c\" data-tab=\"d\">";
    assert_eq!(ids_in(text), ["a", "b", "c"]);
}
