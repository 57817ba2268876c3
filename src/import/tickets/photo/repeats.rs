//! Two photos of one slip. Either may be cut off or mended, so they are compared line by line.

use std::rc::Rc;

use super::prove;
use crate::check::Wanted;
use crate::import::reading::{RowRole, SeenSlip};
use crate::import::tickets::context::Context;
use crate::import::tickets::located::parse;
use crate::import::tickets::section::Section;

fn may_be_same(one: Wanted, other: Wanted) -> bool {
    one.issues.zip(other.issues).is_none_or(|(own, theirs)| own.0 == theirs.0)
        && one.dates.zip(other.dates).is_none_or(|(own, theirs)| own.0 == theirs.0)
}

/// The lines that an earlier photo has too, if the user agrees that they count only once.
pub(in crate::import::tickets) fn find(section: &Section, context: &mut Context<'_>) -> Vec<usize> {
    let (rules, proof) = (context.lottery.current_rules(), prove(section, &context.unasked()));
    let (draws, fits_total) = (proof.terms.draws, proof.total.is_some());
    let played = section.bets().filter(|bet| bet.is_played());
    let bets =
        played.filter_map(|bet| Some((bet.line, parse(context.lottery, &bet.numbers.text(rules)).ok()?)));
    let (bets, seen) = (Vec::from_iter(bets), Rc::clone(&context.reading.state().slips_seen));
    let mut repeats = Vec::new();
    for earlier in seen.borrow().iter().filter(|earlier| may_be_same(earlier.draws, draws)) {
        let common = bets.iter().filter(|(line, bet)| earlier.bets.contains(bet) && !repeats.contains(line));
        let common = Vec::from_iter(common.map(|own| own.0));
        let Some(&first) = common.first() else { continue };
        // One line among several others is more likely a favourite, played twice.
        let is_likely = common.len() > 1 || bets.len().min(earlier.bets.len()) == 1;
        let doubt = message!("ask-photo-twice", file = earlier.file, count = common.len());
        let choices = [message!("choice-one-slip"), message!("choice-two-slips")];
        if !context.at(first).decides(doubt, choices, is_likely) {
            continue;
        }
        // Its lines have been counted already, without the draw or the options that only this photo shows.
        if (earlier.draws.is_none() && !draws.is_none()) || (fits_total && !earlier.fits_total) {
            context.complain(first, message!("photo-retaken", file = earlier.file));
        }
        repeats.extend(common);
        // The earlier one is whole, so any other line is one of its own, read or mended differently.
        let others = Vec::from_iter(bets.iter().map(|own| own.0).filter(|line| !repeats.contains(line)));
        if let Some(&line) = others.first().filter(|_| earlier.fits_total) {
            context.at(line).confirm(message!("ask-photo-differs", file = earlier.file));
            repeats.extend(others);
        }
    }
    let bets = bets.into_iter().map(|own| own.1).collect();
    seen.borrow_mut().push(SeenSlip { file: context.origin.file.to_string(), draws, bets, fits_total });
    repeats.iter().for_each(|&line| context.at(line).mark(RowRole::Unused));
    repeats
}
