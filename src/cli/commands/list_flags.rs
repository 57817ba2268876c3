//! The flags that put words or pictures on the cards.

use std::path::PathBuf;
use std::sync::Arc;

use super::{count, refuse_unused};
use crate::bingo::{Deck, Pack, Variant};
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::terminal::remark;
use crate::import::items;
use crate::store::pictures;
use crate::{Chance, Language};

#[derive(Default, clap::Args)]
pub(super) struct ListFlags {
    /// Words in place of numbers: one on each line, or a clue and its answer, as in "7 × 8 = 56"
    #[arg(long, value_name = "FILE", conflicts_with = "pictures")]
    words: Option<PathBuf>,
    /// Pictures in place of numbers: a folder of PNG, JPEG or WebP files
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
    /// The squares along a side of those cards: 3, 4 or 5 [default: the deck's, or 5]
    #[arg(long, value_name = "N", value_parser = count::<1000>)]
    size: Option<u64>,
    /// Make their centre free
    #[arg(long, aliases = ["free-center", "free"])]
    free_centre: bool,
    /// Show each picture's file name under it
    #[arg(long)]
    captions: bool,
}

impl ListFlags {
    pub(super) fn is_given(&self) -> bool {
        self.words.is_some() || self.pictures.is_some()
    }

    pub(super) fn words_file(&self) -> &Option<PathBuf> {
        &self.words
    }

    /// The list with its `deck`, or with a new one. `None` if the cards have numbers.
    pub(super) fn pack(
        &self,
        game: Option<&str>,
        deck: Option<Deck>,
        (input, language): (&InputFlags, Language),
        chance: &mut Chance,
    ) -> Outcome<Option<Pack>> {
        if let Some(game) = game.filter(|_| self.is_given()) {
            refuse!("list-and-game", game = crate::text::excerpt(game));
        }
        let list = match (&self.words, &self.pictures) {
            (Some(file), _) => {
                refuse_unused("--words", &[("--captions", self.captions)])?;
                input.read_source(file, language, |source| items::read(source, deck))?
            }
            (_, Some(folder)) => {
                let (list, note) = pictures::read(folder)?;
                note.iter().for_each(|note| remark(&language.say(note)));
                list.with_captions(self.captions)
            }
            (None, None) => {
                let given = [
                    ("--size", self.size.is_some()),
                    ("--free-centre", self.free_centre),
                    ("--captions", self.captions),
                ];
                return refuse_unused(message!("cards-of-numbers"), &given).map(|()| None);
            }
        };
        let size = self.size.map(|size| size as usize);
        let Some(deck) = deck else {
            let variant = Variant::for_items(size.unwrap_or(5), self.free_centre)?;
            return Ok(Some(Pack::of_list(Arc::new(list), variant, chance)?));
        };
        let (pack, own) = (Pack::new(deck, Some(Arc::new(list)))?, deck.variant());
        if size.is_some_and(|size| size != own.rows()) || self.free_centre && own.free_square().is_none() {
            refuse!("deck-other-grid", deck, size = own.rows(), free = u8::from(own.free_square().is_some()));
        }
        Ok(Some(pack))
    }
}

/// A deck whose cards need no list.
pub(super) fn of_numbers(deck: Deck) -> Outcome<Pack> {
    Ok(Pack::new(deck, None).map_err(|_| message!("deck-needs-list-flag", deck))?)
}
