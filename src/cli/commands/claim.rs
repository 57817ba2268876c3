//! `drawhall claim`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::Answer;
use super::book_flags::BookFlags;
use super::list_flags::{ListFlags, of_numbers};
use crate::bingo::{Calls, Columns, Deck, Pack, Pattern, Variant, Vocabulary};
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::names;
use crate::cli::names::PatternFlag;
use crate::cli::output::OutputFlags;
use crate::fault::Origin;
use crate::import::cards::{self, FiledCard};
use crate::import::{calls, items};
use crate::message::Arg;
use crate::report::claim::Claims;
use crate::text::{number_range, plain};
use crate::{Chance, Language, Message};

const MOST_CARDS: u64 = 1_000_000;

/// Is it a bingo? Judge a card from its number
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "Exit 0 if a card has won, and 1 if none has.\n\n",
        "Examples:\n",
        "  drawhall claim --deck F7QM-3XWF --card 1 --calls \"B9 I28 N36 G56 O69\"\n",
        "  drawhall claim --deck F7QM-3XWF --card 1..200 --calls-file calls.txt --pattern x",
    )
)]
#[command(group = clap::ArgGroup::new("which").args(["card", "book"]))]
pub(super) struct Claim {
    /// bingo, bingo30, bingo75, bingo80 or bingo90 [default: the deck's game, or bingo75]
    game: Option<String>,

    /// The deck code printed on the card
    #[arg(
        long,
        value_name = "CODE",
        required_unless_present = "card_file",
        conflicts_with = "card_file",
        requires = "which"
    )]
    deck: Option<Deck>,

    /// The card's serial; or several, like 1..200 or 3,17
    #[arg(long, value_name = "N", value_parser = serials)]
    card: Option<SerialList>,

    /// Judge the cards in a file instead of a deck's
    #[arg(long, value_name = "FILE", conflicts_with_all = ["words", "pictures"])]
    card_file: Option<PathBuf>,

    /// Accept cards whose numbers ignore the column ranges
    #[arg(long, requires = "card_file")]
    any_column: bool,

    /// The balls in the order called, like "B12 i-20 33"; or the words, with commas between
    #[arg(long, value_name = "BALLS", required_unless_present = "calls_file", conflicts_with = "calls_file")]
    calls: Option<String>,

    /// A file of the balls in the order called
    #[arg(long, value_name = "FILE")]
    calls_file: Option<PathBuf>,

    #[command(flatten)]
    list: ListFlags,
    #[command(flatten)]
    pattern: PatternFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    book: BookFlags,
}

#[derive(Clone)]
struct SerialList(Vec<RangeInclusive<u32>>);

fn serials(text: &str) -> Result<SerialList, Message> {
    let range = |part: &str| {
        let (first, last) = number_range(part)?;
        (1 <= first && first <= last && last <= Deck::LAST_SERIAL).then_some(first..=last)
    };
    let text = plain(text);
    // 1,200 could be one card or two, and judging the wrong one is the worst answer.
    if text.split(',').skip(1).any(|part| part.bytes().take_while(u8::is_ascii_digit).count() == 3) {
        return Err(message!("serial-with-comma"));
    }
    let ranges: Vec<_> =
        text.split(',').map(range).collect::<Option<_>>().ok_or_else(|| message!("bad-serials"))?;
    if ranges.iter().map(|range| u64::from(range.end() - range.start()) + 1).sum::<u64>() > MOST_CARDS {
        return Err(message!("too-many-serials", most = Arg::count(MOST_CARDS)));
    }
    Ok(SerialList(ranges))
}

impl Claim {
    pub(super) fn run(mut self, language: Language) -> Outcome<Answer> {
        self.card = self.book.serials(self.deck)?.map(|page| SerialList(vec![page.range()])).or(self.card);
        let inputs = [&self.card_file, &self.calls_file, self.list.words_file()];
        super::refuse_shared_stdin(inputs.into_iter().flatten())?;
        let listed = self.list.pack(
            self.game.as_deref(),
            self.deck,
            (&self.input, language),
            &mut Chance::new("unused", b""),
        )?;
        let pack = listed.map(Ok).or(self.deck.map(of_numbers)).transpose()?;
        let cards = self.cards(names::variant(self.game.as_deref(), self.deck)?, language)?;
        let variant = cards[0].card.variant();
        let pattern = self.pattern.resolve(variant, &self.input)?;
        let calls = self.calls(&pattern, pack.as_ref(), language)?;
        if let Some(filed) = cards.iter().find(|filed| !filed.has_rows).filter(|_| !pattern.is_whole_card()) {
            refuse!("card-rows-unknown", serial = filed.serial);
        }

        let judged = |filed: FiledCard| {
            let win = pattern.win(&filed.card, &calls);
            (filed, win)
        };
        let mut claims = Claims {
            deck: self.deck,
            list: pack.as_ref().and_then(Pack::list),
            pattern: &pattern,
            calls: &calls,
            cards: cards.into_iter().map(judged).collect(),
        };
        claims.cards.sort_by_key(|(_, win)| win.map_or(u8::MAX, |win| win.call()));
        let written = self.output.write(language, |style, out| claims.write(out, style));
        super::answer(claims.cards[0].1.is_some(), written)
    }

    /// At least one card.
    fn cards(&self, variant: Option<Variant>, language: Language) -> Outcome<Vec<FiledCard>> {
        let ranges = self.card.as_ref().map_or(&[][..], |serials| &serials.0);
        let Some(path) = &self.card_file else {
            let dealt =
                self.deck.iter().flat_map(|deck| ranges.iter().flat_map(|range| deck.cards(range.clone())));
            let mut cards: Vec<FiledCard> =
                dealt.map(|(serial, card)| FiledCard { serial, name: None, card, has_rows: true }).collect();
            cards.sort_by_key(|filed| filed.serial);
            cards.dedup_by_key(|filed| filed.serial);
            return Ok(cards);
        };
        let mut cards = self.input.read(path, language, |input| {
            cards::read(input, variant, if self.any_column { Columns::Any } else { Columns::Ranged })
        })?;
        let filed: std::collections::HashSet<u32> = cards.iter().map(|filed| filed.serial).collect();
        if let Some(absent) = ranges.iter().cloned().flatten().find(|serial| !filed.contains(serial)) {
            refuse!("card-not-in-file", file = path.display(), absent, count = cards.len());
        }
        cards.retain(|filed| ranges.is_empty() || ranges.iter().any(|range| range.contains(&filed.serial)));
        Ok(cards)
    }

    fn calls(&self, pattern: &Pattern, pack: Option<&Pack>, language: Language) -> Outcome<Calls> {
        let (list, text) = (pack.and_then(Pack::list), self.calls.as_deref().unwrap_or_default());
        let mut calls = pack.map_or_else(|| Calls::new(pattern.variant()), |pack| pack.deck().calls());
        let called = match (&self.calls_file, list) {
            (Some(path), Some(list)) => {
                return Ok(self
                    .input
                    .read_source(path, language, |source| items::read_calls(source, list, calls))?);
            }
            (Some(path), None) => {
                return Ok(self.input.read(path, language, |input| calls::read(input, pattern))?.1);
            }
            (None, Some(list)) => Vocabulary::of(list).call_all(text, &mut calls),
            (None, None) => calls.push_text(text).map_err(Message::from),
        };
        called.map_err(|cause| Origin::named("--calls").whole_fault(cause))?;
        Ok(calls)
    }
}
