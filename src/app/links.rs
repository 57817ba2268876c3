//! Cards as links and QR codes, from the home page or a hall, and the card that a link opens.

use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};

use super::problem::Problem;
use super::request::Asked;
use crate::bingo::Deck;
use crate::message::Arg;
use crate::night::PrintRun;
use crate::report::balls::{Ball, LayoutView, Rows};
use crate::report::card_link::{LinkedCard, Site, check_linkable, link_to};
use crate::report::cards::link_label;
use crate::store::DeckShelf;
use crate::{Language, Message};

pub(super) const MOST_LINKS: u64 = 1000;

/// The address that was last used, or else the one that whoever built this program has published.
pub(super) fn usual_site(decks: Option<&DeckShelf>) -> String {
    decks.and_then(DeckShelf::site).unwrap_or_else(|| option_env!("DRAWHALL_SITE").unwrap_or_default().into())
}

pub(super) fn site(typed: &str, decks: Option<&DeckShelf>) -> Result<Site, Message> {
    let address = if typed.trim().is_empty() { usual_site(decks) } else { typed.into() };
    if address.is_empty() {
        refuse!("link-no-site");
    }
    address.parse()
}

/// Says it of links, where a run has too many cards.
pub(super) fn too_many(cause: Message) -> Message {
    if cause.code() == "print-too-many" {
        message!("link-too-many", most = Arg::count(MOST_LINKS))
    } else {
        cause
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CardLinks {
    site: String,
    links: Vec<CardLink>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CardLink {
    deck: Deck,
    serial: u32,
    game: Option<u32>,
    label: String,
    link: String,
    /// None holds a card of very long sentences.
    qr_code: Option<QrDrawing>,
}

/// The dark squares of a QR code, as the path of an SVG whose lines are one square wide.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct QrDrawing {
    width: usize,
    path: String,
}

impl QrDrawing {
    fn of(link: &str) -> Option<Self> {
        // The least correction gives the largest squares, which matters more on a screen or a slip.
        let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        let (width, mut path) = (code.width(), String::new());
        for (row, squares) in code.to_colors().chunks(width).enumerate() {
            write!(path, "M0 {row}.5").ok()?;
            for run in squares.chunk_by(PartialEq::eq) {
                match run[0] {
                    Color::Dark => write!(path, "h{}", run.len()).ok()?,
                    Color::Light => write!(path, "m{} 0", run.len()).ok()?,
                }
            }
        }
        Some(Self { width, path })
    }
}

impl CardLinks {
    /// The site is then the usual one.
    pub(super) fn of(
        runs: &[PrintRun],
        site: &Site,
        decks: Option<&DeckShelf>,
        language: Language,
    ) -> Result<Self, Message> {
        runs.iter().try_for_each(check_linkable)?;
        decks.iter().try_for_each(|decks| decks.remember_site(site.address()))?;
        let links = runs.iter().flat_map(|run| {
            run.cards().map(move |dealt| {
                let (link, deck, (game, serial, _)) = (link_to(site, run, &dealt), run.pack.deck(), dealt);
                let label = link_label(game, serial, language);
                let label = if runs.len() > 1 { format!("{deck} · {label}") } else { label };
                CardLink { deck, serial, game, label, qr_code: QrDrawing::of(&link), link }
            })
        });
        Ok(Self { site: site.address().into(), links: links.collect() })
    }
}

#[derive(Deserialize)]
pub(super) struct Opened {
    /// What follows its `#`.
    link: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LinkedCardView {
    deck: Deck,
    serial: u32,
    game: Option<u32>,
    title: Option<String>,
    layout: LayoutView,
    rows: Rows,
}

pub(super) fn open<S>(_: &S, asked: Asked<Opened>) -> Result<LinkedCardView, Problem> {
    let linked: LinkedCard = asked.body.link.parse()?;
    let face = |ball| linked.word(ball).cloned().map_or(Ball::Number(ball), Ball::Text);
    let (layout, rows) =
        (LayoutView::of_words(linked.deck.variant(), &linked.words), Rows::showing(&linked.card, face));
    let LinkedCard { deck, serial, game, title, .. } = linked;
    Ok(LinkedCardView { deck, serial, game, title, layout, rows })
}
