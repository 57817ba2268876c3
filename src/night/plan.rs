//! A game as the programme plans it.

use std::sync::Arc;

use super::{Allotment, Drawing, Refusal, Serials};
use crate::bingo::{Pack, Pattern, Variant};
use crate::message::Arg;

pub(super) const MOST_STAGES: usize = 5;
pub(super) const LAST_PAPER_SERIAL: u32 = 1_000_000;
pub(super) const MOST_PAPER_CARDS: u32 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stage {
    /// Shared, since every action copies the night.
    pub(crate) pattern: Arc<Pattern>,
    pub(crate) prize: String,
}

impl Stage {
    pub(crate) fn new(pattern: Pattern, prize: String) -> Self {
        // A night's file keeps no description.
        Self { pattern: Arc::new(pattern.with_description(String::new())), prize }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    /// Its own for the whole night, wherever it stands in the list; 0 until the night gives it one.
    pub(crate) id: u32,
    /// Played one after another on the same balls.
    pub(crate) stages: Vec<Stage>,
    pub(crate) paper: Allotment,
    /// Words or pictures of its own, in place of the night's cards.
    pub(crate) own_pack: Option<Pack>,
}

impl Plan {
    fn of(variant: Variant, names: &[&str], paper: Allotment) -> Self {
        let patterns = names.iter().filter_map(|name| Pattern::built_in(variant, name));
        Self {
            id: 0,
            stages: patterns.map(|pattern| Stage::new(pattern, String::new())).collect(),
            paper,
            own_pack: None,
        }
    }

    pub(super) fn for_a_line(variant: Variant, paper: Allotment) -> Self {
        Self::of(variant, &["line"], paper)
    }

    /// Three games to start from, with the serials that `drawhall cards --count 120 --games 3` gives.
    pub(super) fn usual_programme(variant: Variant) -> Vec<Self> {
        let games =
            variant.layout().usual_games.iter().zip(Serials::allot(variant, 1, variant.layout().usual_cards));
        games.map(|(names, paper)| Self::of(variant, names, Allotment::planned([paper]))).collect()
    }

    /// The kind of its cards, in a night of the `usual` kind.
    pub(crate) fn variant(&self, usual: Variant) -> Variant {
        self.own_pack.as_ref().map_or(usual, Pack::variant)
    }

    /// The same plan in a night of another kind, if its patterns fit that.
    pub(super) fn redrawn(&self, variant: Variant) -> Option<Self> {
        let variant = self.variant(variant);
        let redraw = |stage: &Stage| {
            Some(Stage::new(Drawing::of(&stage.pattern).pattern(variant).ok()?, stage.prize.clone()))
        };
        Some(Self { stages: self.stages.iter().map(redraw).collect::<Option<_>>()?, ..self.clone() })
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if !(1..=MOST_STAGES).contains(&self.stages.len()) {
            return Err(Refusal::Invalid(message!("night-stage-count", most = MOST_STAGES)));
        }
        let fits = |&Serials(first, last): &Serials| 1 <= first && first <= last && last <= LAST_PAPER_SERIAL;
        if !self.paper.runs.iter().all(fits) || self.paper.count() > MOST_PAPER_CARDS.into() {
            let (last, most) = (Arg::count(LAST_PAPER_SERIAL), Arg::count(MOST_PAPER_CARDS));
            return Err(Refusal::Invalid(message!("night-bad-serials", last, most)));
        }
        Ok(())
    }
}
