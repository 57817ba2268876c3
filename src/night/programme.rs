//! Edits to the list of games to come. Paper is printed with a game's number, so when games come or
//! go, the serials stay with the numbers.

use super::plan_request::{PatternChoice, PlanRequest, StageRequest};
use super::refusal::prize_line;
use super::typed::Typed;
use super::{Allotment, Night, Plan, Refusal, Serials, Stage};

pub(super) const MOST_PLANNED: usize = 50;

fn check_length(games: usize) -> Result<(), Refusal> {
    if games > MOST_PLANNED {
        return Err(Refusal::Invalid(message!("night-too-many-planned", most = MOST_PLANNED)));
    }
    Ok(())
}

fn gone() -> Refusal {
    Refusal::NotNow(message!("night-plan-gone"))
}

impl Night {
    pub(super) fn plan(&mut self, games: Vec<PlanRequest>) -> Result<(), Refusal> {
        check_length(games.len())?;
        let variant = self.variant();
        let base = || Plan::for_a_line(variant, Allotment::default());
        let plans = games.into_iter().map(|request| request.over(base(), variant));
        self.programme = plans.collect::<Result<_, Refusal>>()?;
        Ok(())
    }

    fn place_of(&self, id: u32) -> Result<usize, Refusal> {
        self.programme.iter().position(|plan| plan.id == id).ok_or_else(gone)
    }

    pub(super) fn plan_mut(&mut self, id: u32) -> Result<&mut Plan, Refusal> {
        self.place_of(id).map(|place| &mut self.programme[place])
    }

    fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Plan>)) {
        let papers = Vec::from_iter(self.programme.iter().map(|plan| plan.paper.clone()));
        change(&mut self.programme);
        self.programme.iter_mut().zip(papers).for_each(|(plan, paper)| plan.paper = paper);
    }

    /// Adds a game for a line at the end, or puts a removed one back `at` its place, with the paper
    /// that the last game then had.
    pub(super) fn add_plan(
        &mut self,
        at: Option<usize>,
        stages: Option<Vec<StageRequest>>,
        paper: Option<Serials>,
    ) -> Result<(), Refusal> {
        check_length(self.programme.len() + 1)?;
        let variant = self.variant();
        let is_free = |paper: &Serials| self.programme.iter().all(|plan| !plan.paper.overlaps(*paper));
        let own_pack = self.removed_pack.take().filter(|_| at.is_some() && stages.is_some());
        let usual = Plan::for_a_line(variant, Allotment::default());
        let paper = match paper.filter(is_free) {
            Some(serials) => Allotment::planned([serials]),
            None => self.paper_for_new_game(&usual),
        };
        let base = Plan { own_pack, paper, ..usual };
        self.programme.push(PlanRequest::of_stages(stages).over(base, variant)?);
        let at = at.unwrap_or(usize::MAX).min(self.programme.len() - 1);
        self.rearrange(|plans| plans[at..].rotate_right(1));
        Ok(())
    }

    pub(super) fn remove_plan(&mut self, id: u32) -> Result<(), Refusal> {
        let place = self.place_of(id)?;
        self.removed_pack = self.programme[place].own_pack.clone();
        self.rearrange(|plans| drop(plans.remove(place)));
        Ok(())
    }

    /// Changes a game's stages, of which its sender saw `count`.
    fn edit_stages(
        &mut self,
        id: u32,
        count: usize,
        edit: impl FnOnce(&mut Vec<Stage>) -> Option<()>,
    ) -> Result<(), Refusal> {
        let plan = self.plan_mut(id)?;
        (plan.stages.len() == count).then(|| edit(&mut plan.stages)).flatten().ok_or_else(gone)?;
        plan.check()
    }

    pub(super) fn edit_stage(
        &mut self,
        StageEdit { id, place, of, change }: StageEdit,
    ) -> Result<(), Refusal> {
        let variant = self.programme[self.place_of(id)?].variant(self.variant());
        match change {
            StageChange::Add { pattern, prize } => {
                let stage = Stage::new(pattern.resolve(variant)?, prize_line(&prize)?);
                self.edit_stages(id, of, |stages| (place <= of).then(|| stages.insert(place, stage)))
            }
            StageChange::Remove => {
                self.edit_stages(id, of, |stages| (place < of).then(|| drop(stages.remove(place))))
            }
            StageChange::Pattern(pattern) => {
                let pattern = Stage::new(pattern.resolve(variant)?, String::new()).pattern;
                self.edit_stages(id, of, |stages| stages.get_mut(place).map(|stage| stage.pattern = pattern))
            }
            StageChange::Prize(prize) => {
                let prize = prize_line(&prize)?;
                self.edit_stages(id, of, |stages| stages.get_mut(place).map(|stage| stage.prize = prize))
            }
        }
    }

    /// They are those of its first printing. With both left empty, the game has no paper.
    pub(super) fn set_serials(&mut self, id: u32, first: &Typed, last: &Typed) -> Result<(), Refusal> {
        let plan = self.plan_mut(id)?;
        let typed = Serials(first.whole().unwrap_or(0), last.whole().unwrap_or(0));
        let later = plan.paper.runs.iter().skip(1).copied().filter(|_| !plan.paper.is_borrowed());
        let runs = [typed].into_iter().chain(later.filter(|run| run.0 > typed.1));
        plan.paper = Allotment::planned(runs.filter(|_| !first.is_empty() || !last.is_empty()));
        plan.check()
    }
}

/// A change to the stage at `place`, from 0, in a game that has `of` stages.
#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) struct StageEdit {
    id: u32,
    place: usize,
    of: usize,
    change: StageChange,
}

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum StageChange {
    Add { pattern: PatternChoice, prize: String },
    Remove,
    Pattern(PatternChoice),
    Prize(String),
}
