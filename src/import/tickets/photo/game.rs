//! Whether a slip says which game it is for.

use crate::import::tickets::section::{Held, Section, Words};
use crate::lottery::Lottery;
use crate::text::folded;

/// Whether a slip's title names the game, or else its bets or its options do. Adverts name others.
pub(super) fn names_game(section: &Section, lottery: &Lottery) -> bool {
    /// A logo is hard to read, so its first letters are enough.
    const LOGO_START: usize = 5;
    let (rules, name) = (lottery.current_rules(), folded(lottery.name().trim_start_matches("UK ")));
    let start = &name[..name.floor_char_boundary(LOGO_START)];
    let is_title = |own: &Words| own.facts.names_own_game || folded(&own.text).starts_with(start);
    let is_label =
        |word: &str| word.len() > 1 && rules.label(&folded(word)).is_some_and(|own| own.group == Some(1));
    let has_label = |bet: &Held| {
        bet.found.as_ref().is_some_and(|found| found.0.split(|c: char| !c.is_alphabetic()).any(is_label))
    };
    let has_option = |own: &Words| {
        own.facts.is_all_known()
            && rules.known_options().any(|option| folded(&own.text).contains(&folded(&option.name)))
    };
    let above = section.runs.iter().take_while(|run| !run.bets.iter().any(Held::is_played)).count() + 1;
    section.blocks().take(above).flatten().any(is_title)
        || section.bets().any(has_label)
        || section.words().any(has_option)
}
