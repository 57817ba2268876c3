//! What the host's Plan tab asks, so that it works out no rule for itself. Nothing here changes the night.

use serde::{Deserialize, Serialize};

use super::state::Hall;
use super::titles::PatternView;
use crate::Language;
use crate::app::lists::{CardsPreview, ListOrder};
use crate::app::problem::Problem;
use crate::app::request::Asked;
use crate::app::route::Route;
use crate::bingo::{Pack, Pattern, Variant};
use crate::night::{Nicknames, Night, PatternChoice, Refusal};
use crate::report::odds::bingo::Worked;
use crate::report::odds::outlook;
use crate::simulate::{Room, Simulation};

pub(super) fn routes() -> Vec<Route<Hall>> {
    vec![Route::get("/ui/deck", deck), Route::post("/ui/length", likely_length)]
}

/// The open game or a planned one, or without an id, the night.
#[derive(Deserialize)]
struct Whose {
    id: Option<u32>,
}

fn pack_of(night: &Night, id: Option<u32>) -> &Pack {
    let mut plans = night.programme.iter().chain(night.open_game().map(|game| &game.plan));
    plans.find(|plan| Some(plan.id) == id).map_or(&night.pack, |plan| night.pack_of(plan))
}

/// The deck's first card, to compare with the paper, its gallery of patterns, and the kinds to change to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DeckView {
    #[serde(flatten)]
    preview: CardsPreview,
    patterns: Vec<OfferedPattern>,
    kinds: Vec<OfferedKind>,
    list: Option<ListOrder>,
    nicknames: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OfferedPattern {
    #[serde(flatten)]
    pattern: PatternView,
    description: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OfferedKind {
    name: Variant,
    label: String,
}

fn deck(hall: &Hall, Asked { body, language, .. }: Asked<Whose>) -> Result<DeckView, Problem> {
    let night = &hall.snapshot().night;
    let pack = pack_of(night, body.id);
    let variant = pack.variant();
    let gallery = Pattern::built_in_names(variant).filter_map(|name| Pattern::built_in(variant, name));
    let offered = |pattern: Pattern| OfferedPattern {
        pattern: PatternView::of(&pattern, language),
        description: language.description(&pattern),
    };
    Ok(DeckView {
        preview: CardsPreview::of(pack, None, 1, language),
        patterns: gallery.map(offered).collect(),
        kinds: kinds(language),
        list: ListOrder::of(pack),
        nicknames: Nicknames::traditional_for(variant),
    })
}

/// Every kind of bingo with its label, the usual ones first.
fn kinds(language: Language) -> Vec<OfferedKind> {
    let mut kinds = Variant::ALL.to_vec();
    kinds.sort_by_key(|&kind| (kind.layout().never_repeats, lacks_usual_free_square(kind)));
    let labelled = |kind: Variant| {
        let balls = kind.balls();
        let label = match kind.free_square() {
            Some(_) => message!("page-kind-free", balls),
            None if lacks_usual_free_square(kind) => message!("page-kind-no-free", balls),
            None => message!("page-kind", balls),
        };
        OfferedKind { name: kind, label: language.say(&label) }
    };
    kinds.into_iter().map(labelled).collect()
}

fn lacks_usual_free_square(kind: Variant) -> bool {
    let mut alike = Variant::ALL.iter().filter(|other| other.layout().has_grid_of(kind.layout()));
    kind.free_square().is_none() && alike.any(|other| other.free_square().is_some())
}

#[derive(Deserialize)]
struct Question {
    pattern: PatternChoice,
    cards: u32,
    id: Option<u32>,
}

/// In calls.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LikelyLength {
    median: usize,
    range: (usize, usize),
    outlook: Option<String>,
}

fn likely_length(
    hall: &Hall,
    Asked { body: question, language, .. }: Asked<Question>,
) -> Result<LikelyLength, Problem> {
    let night = &hall.snapshot().night;
    let pack = pack_of(night, question.id);
    let (pattern, cards) = (&question.pattern.resolve(pack.variant())?, question.cards.clamp(1, 10_000));
    let skips = night.settings.skip_columns && !night.settings.cage;
    let plan = night.programme.iter().find(|plan| skips && Some(plan.id) == question.id);
    let skipped = plan.map(|plan| plan.unused_columns(pack.variant())).filter(|columns| {
        !columns.is_empty() && columns.iter().all(|&column| !pattern.uses_column(usize::from(column) - 1))
    });
    let worked = match skipped.and_then(|columns| pattern.game_length_without(cards, &columns)) {
        Some(length) => Worked::Exact(length),
        None => {
            let simulate = |room: &Room<'_>, games: u64| {
                Simulation::new(b"likely length").in_room(room, games.min(2000))
            };
            Worked::out(Room::new(pattern, cards).with_balls(pack.deck().balls()), 1, simulate)
                .map_err(Refusal::Invalid)?
        }
    };
    let outlook = match &worked {
        Worked::OfItems(odds) => Some(language.say(&outlook::sentence(pattern, cards, odds))),
        _ => None,
    };
    let length = worked.length();
    Ok(LikelyLength { median: length.quantile(0.5), range: length.usual_range(), outlook })
}
