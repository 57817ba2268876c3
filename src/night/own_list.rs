//! Changing the cards: the night's, or one game's own words or pictures.

use super::{Drawing, Night, Plan, PrintedDeck, Refusal, Stage};
use crate::bingo::{Pack, Pattern};

impl Night {
    /// `is_declared` if the code was typed from cards that are already printed.
    pub(super) fn use_pack(&mut self, pack: Pack, is_declared: bool) -> Result<(), Refusal> {
        let is_other_deck = pack.deck() != self.pack.deck();
        if is_other_deck && self.open_game().is_some() {
            return Err(Refusal::NotNow(message!("night-deck-in-use")));
        }
        let variant = pack.variant();
        let redrawn: Option<Vec<Plan>> = self.programme.iter().map(|plan| plan.redrawn(variant)).collect();
        let kept = redrawn.filter(|_| variant.layout().has_grid_of(self.variant().layout()));
        self.paper.is_counted &= kept.is_some();
        let is_planned_anew = kept.is_none();
        self.programme = kept.unwrap_or_else(|| Plan::usual_programme(variant));
        (self.pack, self.paper.awaits_count) = (pack, false);
        (is_planned_anew && self.settings.counters).then(|| self.share_out_again()).transpose()?;
        if is_declared {
            self.declare_deck(is_other_deck);
        }
        Ok(())
    }

    /// Plays a deck that is on record. If its paper is known, the plan goes back to that.
    pub(super) fn use_printed(&mut self, record: &PrintedDeck) -> Result<(), Refusal> {
        self.use_pack(record.pack.clone(), false)?;
        self.paper.heard.retain(|printed| printed.deck != record.pack.deck());
        if self.sales.sold.is_empty() {
            (self.settings.counters, self.settings.book_size) = (record.with_counters, record.book_size);
        }
        self.add_printed(record);
        self.return_to_printed();
        Ok(())
    }

    /// Gives a list to the night, or to the planned game with this id. Without a list, that game goes
    /// back to the night's cards.
    pub(super) fn use_list(
        &mut self,
        id: Option<u32>,
        pack: Option<Pack>,
        is_declared: bool,
    ) -> Result<(), Refusal> {
        let settled = |pack: Pack, old: &Pack| if is_declared { pack } else { pack.keeping(old.deck()) };
        let usual = self.pack.clone();
        let Some(id) = id else {
            let pack = pack.ok_or_else(|| Refusal::Invalid(message!("list-empty")))?;
            return self.use_pack(settled(pack, &usual), is_declared);
        };
        let plan = self.plan_mut(id)?;
        let old = plan.own_pack.take().unwrap_or_else(|| usual.clone());
        plan.own_pack = pack.map(|pack| settled(pack, &old));
        let variant = plan.variant(usual.variant());
        for stage in &mut plan.stages {
            let own_drawing = || Drawing::of(&stage.pattern).pattern(variant).ok();
            let pattern = Pattern::built_in(variant, stage.pattern.name()).or_else(own_drawing);
            let pattern =
                pattern.or_else(|| Pattern::built_in(variant, "line")).expect("every kind has lines");
            *stage = Stage::new(pattern, stage.prize.clone());
        }
        Ok(())
    }
}
