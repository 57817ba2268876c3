//! Where the Cards page gets a list from: the starters, the user's own saved ones, and a link.

use serde::{Deserialize, Serialize};

use super::state::Home;
use crate::app::links;
use crate::app::lists::{ListOrder, Picture, Starter, TakesUploads};
use crate::app::problem::Problem;
use crate::app::request::{Asked, Nothing};
use crate::app::route::Route;
use crate::bingo::Item;
use crate::message::Arg;
use crate::pdf::Theme;
use crate::store::{ListShelf, SavedList};
use crate::text::excerpt;
use crate::{Language, Message};

const LINK_FORMAT: u32 = 1;
const LONGEST_LINK: usize = 20_000;

pub(super) fn routes() -> Vec<Route<Home>> {
    vec![
        Route::post("/do/lists", |home: &Home, asked: Asked<Nothing>| Ok(home.library(asked.language))),
        Route::post("/do/lists/open", open),
        Route::post("/do/lists/save", save),
        Route::post("/do/lists/remove", remove),
        Route::post("/do/lists/bring-back", bring_back),
        Route::post("/do/lists/link", link),
        Route::post("/do/lists/linked", linked),
    ]
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Library {
    saved: Vec<String>,
    starters: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NamedList {
    name: String,
    list: ListOrder,
    /// One that suits it.
    theme: Option<Theme>,
    /// Each picture's name and the path of its SVG, which a page paints and then sends like any others.
    drawings: Vec<(String, String)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Chosen {
    name: String,
    is_starter: bool,
    list: ListOrder,
    theme: Option<Theme>,
    may_replace: bool,
    site: String,
}

impl Home {
    fn lists(&self) -> ListShelf {
        ListShelf::in_folder(&self.folder)
    }

    fn library(&self, language: Language) -> Library {
        let starters = Starter::all(language).into_iter().map(|starter| starter.name).collect();
        Library { saved: self.lists().names(), starters }
    }
}

fn open(
    home: &Home,
    Asked { body: Chosen { name, is_starter, .. }, language, .. }: Asked<Chosen>,
) -> Result<NamedList, Problem> {
    if let Some(starter) = Starter::all(language).iter().find(|own| is_starter && own.name == name) {
        return Ok(NamedList {
            name,
            list: starter.list(),
            theme: Some(starter.theme),
            drawings: starter.drawings(),
        });
    }
    let saved = home.lists().open(&name)?;
    let items = saved.pictures().unwrap_or_default();
    let pictures = items.iter().map(Picture::of).collect();
    items.into_iter().for_each(|item| home.uploads().keep(item));
    let SavedList { words, size, free_centre, captions, theme, .. } = saved;
    Ok(NamedList {
        name,
        list: ListOrder { words, pictures, size, free_centre, captions },
        theme,
        drawings: Vec::new(),
    })
}

fn check_filled(list: &ListOrder) -> Result<(), Message> {
    if list.words.trim().is_empty() && list.pictures.is_empty() {
        refuse!("list-empty");
    }
    Ok(())
}

/// A list is saved as it stands, even if it is too short for a card as yet. Gives its name.
fn save(
    home: &Home,
    Asked { body: Chosen { name, list, theme, may_replace, .. }, .. }: Asked<Chosen>,
) -> Result<String, Problem> {
    check_filled(&list)?;
    let item = |Picture { id, name }: &Picture| {
        let item = home.picture(id).ok_or_else(|| message!("picture-gone", name = excerpt(name)))?;
        Ok(Item { text: name.clone(), ..item })
    };
    // All are looked for before one is missed, so that a browser fetches them together.
    let pictures =
        Vec::from_iter(list.pictures.iter().map(item)).into_iter().collect::<Result<Vec<_>, Message>>()?;
    let mut saved = SavedList::new(list.words, &pictures);
    (saved.size, saved.free_centre, saved.captions) = (list.size, list.free_centre, list.captions);
    saved.theme = theme;
    Ok(home.lists().save(&name, &saved, may_replace)?)
}

fn remove(home: &Home, asked: Asked<Chosen>) -> Result<(), Problem> {
    Ok(home.lists().remove(&asked.body.name)?)
}

fn bring_back(home: &Home, asked: Asked<Chosen>) -> Result<(), Problem> {
    Ok(home.lists().bring_back(&asked.body.name)?)
}

/// What follows a link's `#`. Its fields are a format: rename none. The last one shows that it wasn't cut
/// short.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Linked {
    list: u32,
    name: String,
    size: Option<usize>,
    free_centre: bool,
    words: String,
    lines: Option<usize>,
}

fn link(
    home: &Home,
    Asked { body: Chosen { name, list, site, .. }, .. }: Asked<Chosen>,
) -> Result<String, Problem> {
    check_filled(&list)?;
    if !list.pictures.is_empty() {
        refuse!("saved-list-no-pictures");
    }
    let (site, ListOrder { words, size, free_centre, .. }) = (links::site(&site, Some(&home.decks()))?, list);
    let fields =
        Linked { list: LINK_FORMAT, name, size, free_centre, lines: Some(words.lines().count()), words };
    let link =
        format!("{}cards.html#{}", site.address(), serde_urlencoded::to_string(fields).unwrap_or_default());
    if link.len() > LONGEST_LINK {
        refuse!("saved-list-too-long", most = Arg::count(LONGEST_LINK));
    }
    Ok(link)
}

#[derive(Deserialize)]
struct Fragment {
    fragment: String,
}

fn linked(_: &Home, asked: Asked<Fragment>) -> Result<NamedList, Problem> {
    let Linked { list: format, name, size, free_centre, words, lines } =
        serde_urlencoded::from_str(&asked.body.fragment).unwrap_or_default();
    if format > LINK_FORMAT {
        refuse!("saved-list-newer-link");
    }
    if lines != Some(words.lines().count()) {
        refuse!("saved-list-cut-link");
    }
    let list = ListOrder {
        words,
        size: size.filter(|size| (3..=5).contains(size)),
        free_centre,
        ..ListOrder::default()
    };
    Ok(NamedList { name: name.chars().take(60).collect(), list, theme: None, drawings: Vec::new() })
}
