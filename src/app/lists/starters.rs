//! The ready-made lists.

use serde::Deserialize;

use super::order::ListOrder;
use crate::Language;
use crate::pdf::Theme;

#[derive(Deserialize)]
pub(in crate::app) struct Starter {
    pub(in crate::app) name: String,
    pub(in crate::app) theme: Theme,
    /// For items too long for the squares of the largest card.
    size: Option<usize>,
    /// Each item is then an emoji and its name.
    #[serde(default)]
    has_pictures: bool,
    items: String,
}

#[derive(Deserialize)]
struct Starters {
    list: Vec<Starter>,
}

/// Under `ui`. As files of their own, the pictures are fetched only by those who want them.
pub(crate) fn drawing_path(emoji: &str) -> String {
    format!("home/twemoji/{:x}.svg", emoji.chars().next().map_or(0, u32::from))
}

impl Starter {
    pub(in crate::app) fn all(language: Language) -> Vec<Self> {
        let file = match language {
            Language::English => include_str!("../../../lists/en.toml"),
            Language::Chinese => include_str!("../../../lists/zh.toml"),
        };
        toml::from_str::<Starters>(file).expect("the lists are built in").list
    }

    /// Each picture's name, and its path.
    pub(in crate::app) fn drawings(&self) -> Vec<(String, String)> {
        let items = self.items.split(';').filter(|_| self.has_pictures);
        let named = items.filter_map(|item| item.trim().split_once(' '));
        named.map(|(emoji, name)| (name.into(), drawing_path(emoji))).collect()
    }

    pub(in crate::app) fn list(&self) -> ListOrder {
        if self.has_pictures {
            return ListOrder { size: Some(4), captions: true, ..ListOrder::default() };
        }
        let words = String::from_iter(self.items.split(';').flat_map(|item| [item.trim(), "\n"]));
        // Where it gives a larger card.
        let free_centre = words.lines().count() == 24;
        ListOrder { words, free_centre, size: self.size, ..ListOrder::default() }
    }
}

#[test]
fn every_starter_makes_cards_of_all_its_items_without_a_question() {
    for language in [Language::English, Language::Chinese] {
        let all = Starter::all(language);
        assert!(all.len() >= 20);
        for starter in all.iter().filter(|starter| !starter.has_pictures) {
            let list = starter.list();
            let pack = list.pack(None, |_| None, &mut crate::Chance::new("test", b""), language);
            let count =
                pack.map(|pack| pack.list().unwrap().len().into()).map_err(|own| own.sentence(language));
            assert_eq!(count, Ok(list.words.lines().count()), "{}", starter.name);
        }
    }
}
