//! What one row of a photo would mean for a ticket, so that guesses at its text can be compared.

pub(crate) use super::rows::announces_results;
use super::{bet, rows};
use crate::check::Wanted;
use crate::fault::Origin;
use crate::import::codes;
use crate::import::dates::Dates;
use crate::import::reading::Reading;
use crate::import::roles::{Role, roles_in};
use crate::import::tickets::context::Context;
use crate::import::tickets::facts::Facts;
use crate::import::tickets::line_marks::without_index;
use crate::import::tickets::located::parse;
use crate::lottery::{Bet, Lottery};
use crate::text::{digit_runs, folded, plain};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Meaning {
    /// A whole bet as a machine would print it, and any raffle codes beside it.
    Bet(Bet, Vec<String>),
    /// The same, but that some ball has one digit where it should have two.
    Unpadded(Bet),
    /// The digits of a part of a bet, or of a faulty one.
    Balls(String),
    Draws(Wanted),
    Codes(Vec<String>),
    /// The total checks these: an amount, an option, a stake or a count of draws. Or it is the game's name.
    Terms,
    SmallPrint,
}

pub(crate) struct Row {
    pub(crate) meaning: Meaning,
    /// Beside what it means, it has something that could be a serial.
    pub(crate) has_serial: bool,
    pub(crate) has_amount: bool,
}

fn has_serial(rest: &str) -> bool {
    let is_code = |word: &str| word.len() >= 4 && word.contains(|c: char| c.is_ascii_digit());
    digit_runs(rest).any(|run| run.len() >= 3)
        || rest.split(|c: char| !c.is_ascii_alphanumeric()).any(is_code)
}

/// Where the slip `pads` its balls to two digits, a ball with one has lost the other.
pub(crate) fn of(lottery: &Lottery, text: &str, pads: bool) -> Row {
    let text = plain(text);
    let (text, codes) = codes::in_line(lottery, &text).unwrap_or_else(|_| (text.to_string(), Vec::new()));
    let entry = without_index(&text);
    if let Some(found) = bet::locate(lottery, entry) {
        let size = lottery.current_rules().pools().iter().map(|pool| usize::from(pool.pick())).sum();
        let is_padded = !pads || digit_runs(&found.written).take(size).all(|run| run.len().is_multiple_of(2));
        let is_sold = |bet: &Bet| bet.check_is_sold(lottery.current_rules(), &[]).is_ok();
        let bet =
            parse(lottery, &found.written).ok().filter(|own| is_sold(own) && !found.skips_figures(entry));
        let beside = [&entry[..found.span.start], &entry[found.span.end..]].into_iter().any(has_serial);
        let (meaning, has_serial) = match bet.filter(|_| rows::is_rising(lottery, &found.written)) {
            Some(bet) if is_padded => (Meaning::Bet(bet, codes), beside),
            Some(bet) => (Meaning::Unpadded(bet), beside),
            None => (
                Meaning::Balls(digit_runs(&found.written).collect()),
                beside || digit_runs(entry).any(|run| run.len() > 2),
            ),
        };
        return Row { meaning, has_serial, has_amount: false };
    }
    let mut context = Context::new(lottery, Dates::new(lottery, None), Origin::named(""), Reading::default());
    let facts = Facts::of(&text, &mut context);
    let is_title = facts.names_own_game || folded(&text) == folded(lottery.name());
    let has_terms = !facts.amounts.is_empty() || facts.has_extras || facts.run.is_some() || is_title;
    let is_only_balls =
        digit_runs(entry).all(|run| run.len() == 2) && entry.ends_with(|c: char| c.is_ascii_digit());
    let meaning = match () {
        () if !codes.is_empty() => Meaning::Codes(codes),
        () if facts.draws.issues.is_some() || facts.draws.dates.is_some() => Meaning::Draws(facts.draws),
        () if is_only_balls && facts.rest == text => Meaning::Balls(digit_runs(entry).collect()),
        () if has_terms => Meaning::Terms,
        () => Meaning::SmallPrint,
    };
    Row { meaning, has_serial: has_serial(&facts.rest), has_amount: !facts.amounts.is_empty() }
}

/// With an issue, or with a word for a draw beside its date.
pub(crate) fn surely_names_draw(lottery: &Lottery, text: &str) -> bool {
    let has_label = || !roles_in(text, &[Role::DrawLabel]).is_empty();
    matches!(of(lottery, text, false).meaning, Meaning::Draws(draws) if draws.issues.is_some() || has_label())
}
