//! A link that opens one card on the site. It is a stored format, which `docs/cards.md` describes.
//! All of it follows a `#`, so that no server is told of a card.

use std::io::{Read, Write};
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use crate::Message;
use crate::bingo::{Card, Deck};
use crate::night::PrintRun;
use crate::text::{excerpt, plain};

const FORMAT: u64 = 1;
const LONGEST_ADDRESS: usize = 200;
/// Above the longest words that a card can have, in bytes, packed or not.
const LONGEST_LINK: usize = 20_000;

/// The address of a site's folder, with its last slash.
#[derive(Clone, Debug)]
pub(crate) struct Site(String);

impl Site {
    pub(crate) fn address(&self) -> &str {
        &self.0
    }
}

impl FromStr for Site {
    type Err = Message;

    /// The address of any of its pages will do, with or without `https://`.
    fn from_str(typed: &str) -> Result<Self, Message> {
        let text = plain(typed);
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
        let folder =
            rest.rsplit_once('/').filter(|(_, page)| page.ends_with(".html")).map_or(rest, |own| own.0);
        let address = format!("{}://{}/", scheme.to_lowercase(), folder.trim_end_matches('/'));
        let is_site = |uri: http::Uri| {
            let host = uri.host().filter(|host| host.contains(['.', ':']) || *host == "localhost");
            matches!(uri.scheme_str(), Some("http" | "https")) && host.is_some() && !rest.contains('@')
        };
        if address.len() > LONGEST_ADDRESS || !address.parse().is_ok_and(is_site) {
            refuse!("link-bad-site", text = excerpt(typed));
        }
        Ok(Self(address))
    }
}

/// What follows the `#`. The serial comes last, so that a link which is cut short has none.
#[derive(Serialize, Deserialize)]
struct Fields {
    v: u64,
    deck: Deck,
    game: Option<u32>,
    title: Option<String>,
    words: Option<String>,
    card: u32,
}

pub(crate) struct LinkedCard {
    pub(crate) deck: Deck,
    pub(crate) serial: u32,
    pub(crate) card: Card,
    pub(crate) game: Option<u32>,
    pub(crate) title: Option<String>,
    /// Those of its own squares, row by row. A clue, or a word that it lacks, would give the game away.
    pub(crate) words: Vec<String>,
}

fn balls_of(card: &Card) -> Vec<u8> {
    card.rows().concat().into_iter().filter_map(|square| square.number()).collect()
}

/// Refuses a run whose cards no link can carry.
pub(crate) fn check_linkable(run: &PrintRun) -> Result<(), Message> {
    if run.pack.list().is_some_and(|list| list.items()[0].picture.is_some()) {
        refuse!("link-no-pictures");
    }
    Ok(())
}

pub(crate) fn link_to(
    site: &Site,
    run: &PrintRun,
    (game, serial, card): &(Option<u32>, u32, Card),
) -> String {
    let deck = run.pack.deck();
    let words = run.pack.list().map(|list| {
        let words = balls_of(card).into_iter().map(|ball| format!("\n{}", list.item(ball).text));
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        let packed =
            write!(packer, "{deck} {serial}{}", String::from_iter(words)).and_then(|()| packer.finish());
        URL_SAFE_NO_PAD.encode(packed.expect("memory takes any bytes"))
    });
    let fields = Fields { v: FORMAT, deck, game: *game, title: run.title.clone(), words, card: *serial };
    format!(
        "{}card.html#{}",
        site.0,
        serde_urlencoded::to_string(fields).expect("they are texts and numbers")
    )
}

impl FromStr for LinkedCard {
    type Err = Message;

    /// Reads what follows the `#`.
    fn from_str(text: &str) -> Result<Self, Message> {
        let format = text.strip_prefix("v=").and_then(|rest| rest.split('&').next()?.parse::<u64>().ok());
        if let Some(format) = format.filter(|&format| format > FORMAT) {
            refuse!("link-newer-format", format);
        }
        // A message may end a sentence right after a link.
        let text = text.trim_end_matches(|c: char| c.is_ascii_punctuation());
        Self::read(text).filter(|_| format == Some(FORMAT)).ok_or_else(|| message!("link-damaged"))
    }
}

impl LinkedCard {
    fn read(text: &str) -> Option<Self> {
        let text = Some(text).filter(|text| text.len() <= LONGEST_LINK)?;
        let Fields { deck, game, title, words, card: serial, .. } = serde_urlencoded::from_str(text).ok()?;
        let card = deck.card(serial)?;
        let words = match deck.variant().layout().has_items {
            true => {
                let (packed, mut text) = (URL_SAFE_NO_PAD.decode(words?).ok()?, String::new());
                ZlibDecoder::new(&packed[..]).take(LONGEST_LINK as u64).read_to_string(&mut text).ok()?;
                let lines = text.strip_prefix(&format!("{deck} {serial}\n"))?.lines();
                Some(Vec::from_iter(lines.map(String::from)))
                    .filter(|own| own.len() == balls_of(&card).len())?
            }
            false => Vec::new(),
        };
        Some(Self { deck, serial, card, game, title, words })
    }

    /// The word on the square that has this ball.
    pub(crate) fn word(&self, ball: u8) -> Option<&String> {
        self.words.get(balls_of(&self.card).iter().position(|&own| own == ball)?)
    }
}
