//! A bet in a draw, as every format words it.

use crate::Language;
use crate::balls::BallSet;
use crate::check::{JudgedBet, Play, Status};
use crate::lottery::{Prize, Win};
use crate::report::marked;
use crate::wording::figures::grouped;

/// The bet, with its hits in this draw marked.
pub(super) fn with_hits(judged: &JudgedBet<'_>, play: &Play<'_>) -> String {
    let Some(((bet, rules), draw)) = judged.bet.zip(play.draw()) else { return judged.notation() };
    let bonus = |pool| draw.bonus().filter(|_| pool == 0).into_iter().collect::<BallSet>();
    bet.write(rules, |pool, balls| marked(balls, draw.line().sets()[pool] | bonus(pool)))
}

pub(super) fn result(play: &Play<'_>, language: Language) -> String {
    let tiers: Vec<String> = play.wins().iter().map(|win| tier_won(win, language)).collect();
    if tiers.is_empty() { without_wins(play.status(), language) } else { tiers.join(", ") }
}

pub(super) fn without_wins(status: Status, language: Language) -> String {
    match status {
        Status::Checked => say!(language, "no-prize"),
        Status::NoResult => say!(language, "no-result"),
        Status::BeforeKnownRules => say!(language, "before-rules"),
        Status::NotChosen => say!(language, "not-chosen"),
    }
}

fn tier_won(win: &Win<'_>, language: Language) -> String {
    let name = language.tier(win.tier().id());
    let counted = if win.lines() == 1 { name } else { format!("{name} ×{}", grouped(win.lines())) };
    match win.prize() {
        Prize::Known(_) => counted,
        Prize::Unpriced => say!(language, "win-unpriced", tier = counted),
        Prize::Possible(_) => say!(language, "win-possible", tier = counted),
    }
}
