//! The record of printed decks, which Cards and every night of a data folder share. Each deck has a file,
//! and their pictures a folder.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::place::Place;
use crate::Message;
use crate::bingo::{Deck, Item, ItemList, Pack};
use crate::night::{Books, Labelled, PrintedDeck, Serials};
use crate::pdf::Design;

const FORMAT: u64 = 1;
const LARGEST_FILE: u64 = 1 << 20;

/// A change reads a file and writes it again, and several nights may be printing.
static CHANGING: Mutex<()> = Mutex::new(());

/// A deck's file. Add a field only with a default, and rename none.
#[derive(Serialize, Deserialize)]
struct DeckRecord {
    format: u64,
    deck: Deck,
    title: Option<String>,
    list: Option<Vec<Item>>,
    has_captions: bool,
    cards: Vec<CardsRecord>,
    book_size: Option<u32>,
    with_counters: bool,
    is_hosted: bool,
    #[serde(default)]
    design: Design,
}

#[derive(Serialize, Deserialize)]
struct CardsRecord {
    game: Option<u32>,
    serials: Serials,
}

pub(crate) struct KeptDeck {
    pub(crate) printed: PrintedDeck,
    /// A night has been given it.
    pub(crate) is_hosted: bool,
    /// As it was last printed, without its logo's picture.
    pub(crate) design: Design,
}

impl DeckRecord {
    fn of(KeptDeck { printed, is_hosted, design }: &KeptDeck) -> Self {
        let list = printed.pack.list();
        Self {
            format: FORMAT,
            deck: printed.pack.deck(),
            title: printed.title.clone(),
            list: list.map(|list| list.items().to_vec()),
            has_captions: list.is_some_and(ItemList::has_captions),
            cards: printed
                .ranges()
                .into_iter()
                .map(|(game, serials)| CardsRecord { game, serials })
                .collect(),
            book_size: printed.book_size,
            with_counters: printed.with_counters,
            is_hosted: *is_hosted,
            design: design.clone(),
        }
    }

    fn restore(self) -> Option<KeptDeck> {
        let Self { title, book_size, with_counters, is_hosted, design, .. } = self;
        let is_sound = |&CardsRecord { game, serials: Serials(first, last) }: &CardsRecord| {
            (1..=last).contains(&first) && last <= Deck::LAST_SERIAL && game.is_none_or(|game| game <= 1000)
        };
        (self.cards.iter().all(is_sound) && book_size.is_none_or(|size| Books::SIZES.contains(&size)))
            .then_some(())?;
        let list = self.list.map(ItemList::of).transpose().ok()?;
        let pack =
            Pack::new(self.deck, list.map(|list| Arc::new(list.with_captions(self.has_captions)))).ok()?;
        let mut printed = PrintedDeck { title, book_size, with_counters, ..PrintedDeck::unprinted(pack) };
        printed.add(self.cards.iter().map(|cards| (cards.game, cards.serials)));
        Some(KeptDeck { printed, is_hosted, design })
    }

    fn read(place: &Place) -> Result<Self, Message> {
        let file = place.display();
        let json = place.read_small(LARGEST_FILE).unwrap_or_default();
        let value: serde_json::Value = serde_json::from_slice(&json).unwrap_or_default();
        if let Some(format) = value["format"].as_u64().filter(|&format| format > FORMAT) {
            refuse!("deck-newer-format", file, format);
        }
        serde_json::from_value(value).map_err(|_| message!("deck-damaged", file))
    }
}

#[derive(Clone)]
pub(crate) struct DeckShelf {
    folder: Place,
}

impl DeckShelf {
    pub(crate) fn in_folder(data: &Place) -> Self {
        Self { folder: data.join("decks") }
    }

    fn place_of(&self, deck: Deck) -> Place {
        self.folder.join(&format!("{deck}.json"))
    }

    fn pictures(&self) -> Place {
        self.folder.join("pictures")
    }

    fn picture_place(&self, id: &str) -> Option<Place> {
        id.bytes().all(|byte| byte.is_ascii_hexdigit()).then(|| self.pictures().join(&format!("{id}.jpg")))
    }

    pub(crate) fn picture(&self, id: &str) -> Option<Item> {
        let jpeg = Some(self.picture_place(id)?.read().ok()?.into());
        Some(Item { picture: Some(id.into()), jpeg, ..Item::new("", None) })
    }

    /// The last changed first.
    pub(crate) fn codes(&self) -> Vec<Deck> {
        let code = |place: Place| place.path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok();
        self.folder.files().into_iter().filter_map(code).collect()
    }

    /// The same list under the code that it was last printed with, if it was.
    pub(crate) fn as_printed(&self, pack: Pack) -> Pack {
        match pack.list() {
            Some(_) => self.codes().into_iter().rev().fold(pack, Pack::keeping),
            None => pack,
        }
    }

    fn load(
        &self,
        deck: Deck,
        complete: impl FnOnce(&mut DeckRecord) -> Option<()>,
    ) -> Result<Option<KeptDeck>, Message> {
        let place = self.place_of(deck);
        let Some(mut record) = place.exists().then(|| DeckRecord::read(&place)).transpose()? else {
            return Ok(None);
        };
        let kept = complete(&mut record).filter(|()| record.deck == deck).and_then(|()| record.restore());
        kept.map(Some).ok_or_else(|| message!("deck-damaged", file = place.display()))
    }

    /// Without its pictures.
    pub(crate) fn outline(&self, deck: Deck) -> Result<Option<KeptDeck>, Message> {
        self.load(deck, |_| Some(()))
    }

    pub(crate) fn find(&self, deck: Deck) -> Result<Option<PrintedDeck>, Message> {
        let with_pictures = |record: &mut DeckRecord| {
            let items = record.list.iter_mut().flatten().filter(|item| item.picture.is_some());
            // All are looked for before one is missed, so that a browser fetches them together.
            let found = Vec::from_iter(items.map(|item| {
                item.jpeg = self.picture(item.picture.as_ref()?)?.jpeg;
                Some(())
            }));
            found.into_iter().collect()
        };
        Ok(self.load(deck, with_pictures)?.map(|kept| kept.printed))
    }

    /// Adds cards to a deck's record, which it makes if need be, and gives that as it then stands.
    pub(crate) fn add(
        &self,
        deck: &PrintedDeck,
        ranges: &[Labelled],
        is_hosted: bool,
    ) -> Result<PrintedDeck, Message> {
        let _alone = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
        let (known, mut printed) = (self.outline(deck.pack.deck())?, deck.clone());
        if let Some(known) = &known {
            printed.cards.clone_from(&known.printed.cards);
            printed.title = known.printed.title.clone().filter(|_| is_hosted).or(printed.title);
        }
        printed.add(ranges.iter().copied());
        self.pictures().make_folder()?;
        for item in printed.pack.list().iter().flat_map(|list| list.items()) {
            self.keep_picture(item.picture.as_ref(), item.jpeg.as_ref())?;
        }
        let kept = KeptDeck { printed, is_hosted, design: known.map(|own| own.design).unwrap_or_default() };
        self.write(&kept).map(|()| kept.printed)
    }

    fn write(&self, kept: &KeptDeck) -> Result<(), Message> {
        let json = serde_json::json!(DeckRecord::of(kept)).to_string();
        self.place_of(kept.printed.pack.deck()).write(json.as_bytes())
    }

    fn keep_picture(&self, id: Option<&String>, jpeg: Option<&Arc<Vec<u8>>>) -> Result<(), Message> {
        let place = id.and_then(|id| self.picture_place(id)).filter(|own| !own.exists());
        place.zip(jpeg).map_or(Ok(()), |(place, jpeg)| place.write(jpeg))
    }

    /// How a deck was last printed, if it is on record.
    pub(crate) fn design_of(&self, deck: Deck) -> Result<Option<Design>, Message> {
        let with_logo = |KeptDeck { design, .. }| Design {
            logo_jpeg: design.logo.as_ref().and_then(|id| self.picture(id)?.jpeg),
            ..design
        };
        Ok(self.outline(deck)?.map(with_logo))
    }

    pub(crate) fn keep_design(&self, deck: Deck, design: Design) -> Result<(), Message> {
        let _alone = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
        self.keep_picture(design.logo.as_ref(), design.logo_jpeg.as_ref())?;
        self.outline(deck)?.map_or(Ok(()), |kept| self.write(&KeptDeck { design, ..kept }))
    }

    fn last_removed(&self) -> Place {
        self.folder.join("last-removed")
    }

    /// It can be brought back until another is removed, and only then do its pictures go.
    pub(crate) fn remove(&self, deck: Deck) -> Result<(), Message> {
        let _alone = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
        self.place_of(deck).move_to(&self.last_removed())?;
        let places = self.codes().into_iter().map(|deck| self.place_of(deck)).chain([self.last_removed()]);
        let records = Vec::from_iter(places.map(|place| DeckRecord::read(&place)));
        // A file that can't be read may need any of the pictures.
        let Ok(records) = records.into_iter().collect::<Result<Vec<_>, _>>() else { return Ok(()) };
        let items = records.iter().flat_map(|record| record.list.iter().flatten());
        let ids = items.map(|item| &item.picture).chain(records.iter().map(|record| &record.design.logo));
        let used: HashSet<_> = ids.filter_map(|id| Some(self.picture_place(id.as_ref()?)?.path)).collect();
        for unused in self.pictures().files().into_iter().filter(|place| !used.contains(&place.path)) {
            unused.remove().map_err(|error| unused.cannot_open(error))?;
        }
        Ok(())
    }

    pub(crate) fn bring_back(&self, deck: Deck) -> Result<(), Message> {
        let _alone = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
        let is_it = DeckRecord::read(&self.last_removed()).is_ok_and(|record| record.deck == deck);
        if !is_it || self.place_of(deck).exists() {
            refuse!("shelf-missing", name = deck);
        }
        self.last_removed().move_to(&self.place_of(deck))
    }

    /// The address of the site that the links were last made for.
    pub(crate) fn site(&self) -> Option<String> {
        String::from_utf8(self.folder.join("site.txt").read_small(1000)?).ok()
    }

    pub(crate) fn remember_site(&self, address: &str) -> Result<(), Message> {
        self.folder.make_folder()?;
        self.folder.join("site.txt").write(address.as_bytes())
    }
}
