//! Bingo: cards, the decks that they come from, patterns, and who has won.
//!
//! ```
//! use drawhall::Chance;
//! use drawhall::bingo::{Calls, Deck, Pattern, Variant};
//!
//! let deck = Deck::random(Variant::Bingo75, &mut Chance::new("deck", b"village hall"));
//! let card = deck.card(17).unwrap();
//! let line = Pattern::built_in(Variant::Bingo75, "line").unwrap();
//! let calls = Calls::shuffled(Variant::Bingo75, &mut Chance::new("balls", b"game 1"));
//!
//! let win = line.win(&card, &calls).unwrap();
//! println!("{} on call {}", win.shape().label(), win.call());
//! ```

mod arrangement;
mod calls;
mod card;
mod catalogue;
mod deck;
mod item;
mod item_odds;
mod layout;
mod length;
mod list;
mod odds;
mod pack;
mod pattern;
mod shape;
mod spoken;
mod stored;
mod strip;
mod variant;
mod verdict;
mod winning_sets;

pub use calls::{CallError, Calls};
pub use card::{Card, CardError, Columns, Square};
pub use deck::{Deck, DeckError};
pub(crate) use item::{Item, key as item_key, tidy};
#[cfg(feature = "app")]
pub(crate) use item_odds::ItemOdds;
pub(crate) use layout::Fill;
pub(crate) use layout::MOST_ITEMS;
pub use length::GameLength;
pub(crate) use list::{ItemList, check_count};
pub(crate) use pack::Pack;
pub use pattern::{Pattern, PatternError};
#[cfg(any(test, feature = "app"))]
pub(crate) use shape::Direction;
pub(crate) use shape::Need;
pub use shape::Shape;
pub(crate) use spoken::Vocabulary;
pub use variant::{UnknownVariant, Variant};
pub use verdict::{Verdict, Win};
