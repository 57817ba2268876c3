//! Numbers on a slip that are no bets, such as the last draw's. No list of headings could tell them all,
//! but they stand apart from the bets, and the total leaves them out.

use std::mem::take;

use super::prove;
use crate::check::Wanted;
use crate::import::reading::RowRole;
use crate::import::tickets::context::Context;
use crate::import::tickets::section::{Held, Section};

/// How many questions the slip raises, if it fits its total.
fn doubts(section: &Section, context: &Context<'_>) -> Option<usize> {
    let unasked = context.unasked();
    prove(section, &unasked).total.map(|_| unasked.reading.state().questions.len())
}

/// Their heading may have their date, so that goes with them.
fn take_run(section: &mut Section, index: usize) -> (Vec<Held>, Option<Wanted>) {
    let run = &mut section.runs[index];
    (take(&mut run.bets), run.above.last_mut().map(|heading| take(&mut heading.facts.draws)))
}

fn doubts_without(section: &mut Section, index: usize, context: &Context<'_>) -> Option<usize> {
    let (bets, draws) = take_run(section, index);
    let (doubts, run) = (doubts(section, context), &mut section.runs[index]);
    run.bets = bets;
    run.above.last_mut().into_iter().zip(draws).for_each(|(heading, draws)| heading.facts.draws = draws);
    doubts
}

/// Takes out the run without which the slip fits its total, if the user agrees. Of several such, it is
/// one without letters, and then the last that leaves least in doubt.
pub(in crate::import::tickets) fn leave_out(section: &mut Section, context: &Context<'_>) {
    if section.runs.len() < 2 || doubts(section, context).is_some() {
        return;
    }
    let candidates = (0..section.runs.len()).rev().filter_map(|index| {
        let first = section.runs[index].bets.iter().find(|bet| bet.is_played())?;
        let (is_lettered, line) = (first.is_first, first.line);
        Some(((is_lettered, doubts_without(section, index, context)?), index, line))
    });
    let Some((_, index, line)) = candidates.min_by_key(|own| own.0) else { return };
    let choices = [message!("choice-leave-them-out"), message!("choice-count-them")];
    if context.at(line).decides(message!("ask-photo-strays"), choices, true) {
        take_run(section, index).0.iter().for_each(|bet| context.at(bet.line).mark(RowRole::Unused));
        section.close_up();
    }
}
