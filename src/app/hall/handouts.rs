//! A night's cards as paper or as links, and the record of printed decks that it shares with Cards.

use http::StatusCode;
use serde::Deserialize;

use super::actions::Taken;
use super::state::Hall;
use super::titles::night_title;
use crate::Language;
use crate::app::links::{self, CardLinks, MOST_LINKS};
use crate::app::printing::{card_count, check_per_page, pdf_file, unprintable};
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::{Asked, Nothing, Terms};
use crate::app::route::Route;
use crate::bingo::{Deck, Pack};
use crate::night::{Action, Hex, Labelled, Night, PrintRun, PrintedDeck, Serials};
use crate::pdf::{self, Design, Paper, PdfOptions, Theme};

pub(super) fn routes() -> Vec<Route<Hall>> {
    let site = |hall: &Hall, _: Asked<Nothing>| Ok(links::usual_site(hall.venue.decks.as_ref()));
    let look_again = |hall: &Hall, _: Asked<Nothing>| {
        hall.take_in_printed();
        Ok(())
    };
    let themes = |_: &Hall, asked: Asked<Nothing>| {
        Ok(Vec::from_iter(Theme::ALL.map(|(_, theme)| (theme, asked.language.say(&theme.title())))))
    };
    vec![
        Route::get("/api/cards.pdf", cards),
        Route::post("/api/links", card_links),
        Route::get("/ui/site", site),
        Route::get("/ui/themes", themes),
        Route::post("/ui/paper/deck", use_deck),
        Route::post("/ui/paper/look-again", look_again),
    ]
}

/// Some cards of one deck.
struct Handout {
    deck: PrintedDeck,
    ranges: Vec<Labelled>,
}

impl Hall {
    /// Takes in whatever Cards or another night has printed of this night's decks.
    pub(super) fn take_in_printed(&self) {
        let (Some(decks), night) = (&self.venue.decks, &self.snapshot().night) else { return };
        let records = night.packs_to_come().into_iter().filter_map(|pack| decks.outline(pack.deck()).ok()?);
        for record in records.map(|kept| kept.printed).filter(|record| !night.news_in(record).is_empty()) {
            // A failure to save is already on the host's screen.
            let _ = self.act(Terms::default(), |_| Ok(Action::TakeIn(record)), |_| ());
        }
    }

    /// Adds cards to their deck's record, and gives that.
    fn put_on_record(&self, Handout { deck, ranges }: &Handout) -> Result<PrintedDeck, Problem> {
        let mut deck =
            PrintedDeck { title: Some(self.snapshot().night.settings.title.clone()), ..deck.clone() };
        match &self.venue.decks {
            Some(decks) => Ok(decks.add(&deck, ranges, true)?),
            None => {
                deck.add(ranges.iter().copied());
                Ok(deck)
            }
        }
    }

    fn hand_out_more(&self, handouts: &[Handout]) -> Result<(), Problem> {
        for handout in handouts {
            let record = self.put_on_record(handout)?;
            self.act(Terms::default(), |_| Ok(Action::TakeIn(record)), |_| ())?;
        }
        Ok(())
    }
}

/// So many more of each deck that is still to be played. A deck's first cards play in every game.
fn more(night: &Night, count: u32) -> Result<Vec<Handout>, Problem> {
    let handout = |pack: &Pack| {
        let mut deck = night.printed_deck(pack);
        if deck.cards.is_empty() {
            (deck.with_counters, deck.book_size) = (true, None);
        }
        Ok(Handout { ranges: night.more_cards(&deck, count)?, deck })
    };
    night.packs_to_come().into_iter().map(handout).collect()
}

fn planned(night: &Night) -> Vec<Handout> {
    let handout =
        |pack: &Pack| Handout { deck: night.printed_deck(pack), ranges: night.planned_paper_of(pack.deck()) };
    night.planned_packs().into_iter().map(handout).collect()
}

/// A book has a page for each game in turn, even where two games share their serials.
fn planned_pages(night: &Night) -> Vec<Handout> {
    let pages = night.numbered_plans().filter_map(|(game, plan)| {
        let mut runs = plan.paper.runs.clone();
        runs[..].first_mut()?.0 = night.books_of(game, plan)?.first;
        let ranges = runs.into_iter().map(|run: Serials| (Some(game), run)).collect();
        Some(Handout {
            deck: PrintedDeck { cards: Vec::new(), ..night.printed_deck(night.pack_of(plan)) },
            ranges,
        })
    });
    pages.collect()
}

fn runs_of(handouts: &[Handout], title: &str, mut room: u64) -> Result<Vec<PrintRun>, crate::Message> {
    let run = |Handout { deck, ranges }: &Handout| {
        let run = PrintRun::new(deck.pack.clone(), Some(title), ranges.clone(), room)?;
        room -= run.count();
        Ok(run.in_books(deck.book_size).after_books(deck.book_count()))
    };
    handouts.iter().map(run).collect()
}

#[derive(Deserialize)]
struct PaperOrder {
    #[serde(default)]
    paper: Paper,
    per_page: Option<usize>,
    more: Option<String>,
    /// Without one, the cards look as they did when their deck was last printed.
    theme: Option<Theme>,
}

/// The paper for every game still to come, or so many `more` cards. From then on they are taken to exist.
fn cards(hall: &Hall, Asked { body, language, .. }: Asked<PaperOrder>) -> Result<File, Problem> {
    let PaperOrder { paper, per_page, more: count, theme } = body;
    check_per_page(per_page)?;
    hall.take_in_printed();
    let night = &hall.snapshot().night;
    let with_own_paper = night.with_own_paper()?;
    let handouts = match &count {
        Some(count) => more(night, card_count(count)?)?,
        None if night.settings.book_size.is_some() => planned_pages(&with_own_paper),
        None => planned(&with_own_paper),
    };
    let first = handouts.first().ok_or_else(no_paper)?;
    let (deck, first_serial) = (first.deck.pack.deck(), first.ranges.first().map_or(1, |own| own.1.0));
    let (fonts, shuffle) = ((hall.venue.fonts)()?, Hex::random(&mut hall.chance()));
    let earlier = hall
        .venue
        .decks
        .as_ref()
        .map(|decks| decks.design_of(deck))
        .transpose()?
        .flatten()
        .unwrap_or_default();
    let design = Design { theme: theme.unwrap_or(earlier.theme), ..earlier };
    let options = PdfOptions { paper, per_page, design, font: None, fonts, language, shuffle };
    let titled = |language| {
        pdf::write(&runs_of(&handouts, &night_title(night, language), pdf::MOST_CARDS)?, &options, &|_| {})
    };
    let pdf = match titled(language) {
        // Like the labels, a title that the host never typed can fall back to English.
        Err(cause) if cause.code() == "font-none-has-title" => titled(Language::English),
        written => written,
    };
    let file = pdf_file(deck, first_serial, pdf.map_err(unprintable)?, language);
    if count.is_some() {
        hall.hand_out_more(&handouts)?;
    }
    for handout in planned(&with_own_paper).into_iter().filter(|_| count.is_none()) {
        let record = hall.put_on_record(&handout)?;
        hall.act(Terms::default(), |_| Ok(Action::Print { record, ranges: handout.ranges }), |_| ())?;
    }
    hall.venue.decks.iter().try_for_each(|decks| decks.keep_design(deck, options.design.clone()))?;
    Ok(file)
}

fn no_paper() -> Problem {
    Problem::new(StatusCode::CONFLICT, message!("hall-no-paper"))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LinkOrder {
    #[serde(default)]
    site: String,
    more: Option<serde_json::Value>,
}

/// Links to so many `more` cards, or else to those that are known to exist and can still play.
fn card_links(hall: &Hall, Asked { body, language, .. }: Asked<LinkOrder>) -> Result<CardLinks, Problem> {
    let (decks, count) = (hall.venue.decks.as_ref(), body.more.as_ref());
    let site = links::site(&body.site, decks)?;
    hall.take_in_printed();
    let night = &hall.snapshot().night;
    let in_play = night.open_game().map_or(night.next_game_number(), |game| game.number);
    let existing = |pack: &Pack| {
        let deck = night.printed_deck(pack);
        let mut ranges = deck.ranges();
        ranges.retain(|(game, _)| deck.with_counters || game.is_none_or(|game| game >= in_play));
        Some(Handout { deck, ranges }).filter(|handout| !handout.ranges.is_empty())
    };
    let handouts = match count.map(|count| count.as_str().map_or_else(|| count.to_string(), String::from)) {
        Some(count) => more(night, card_count(&count)?)?,
        None => night.packs_to_come().into_iter().filter_map(existing).collect(),
    };
    handouts.first().ok_or_else(no_paper)?;
    let runs = runs_of(&handouts, &night_title(night, language), MOST_LINKS).map_err(links::too_many)?;
    let links = CardLinks::of(&runs, &site, decks, language)?;
    count.map(|_| hall.hand_out_more(&handouts)).transpose()?;
    Ok(links)
}

#[derive(Deserialize)]
struct DeckCode {
    deck: String,
}

/// A deck that is on record brings its list and its cards. Of any other, the host is asked for the count.
fn use_deck(hall: &Hall, Asked { body: DeckCode { deck }, terms, .. }: Asked<DeckCode>) -> Taken {
    let known = hall.venue.decks.as_ref().zip(deck.parse::<Deck>().ok());
    let record = known.map(|(decks, deck)| decks.find(deck)).transpose()?.flatten();
    hall.take(terms, record.map_or_else(|| Action::declare_deck(deck), Action::UsePrinted))
}
