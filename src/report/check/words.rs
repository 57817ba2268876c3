//! A bet in a draw, as every format words it.

use std::mem::{Discriminant, discriminant};

use rustc_hash::FxHashMap;

use crate::check::{JudgedBet, Play, Status};
use crate::lottery::{Draw, Prize, Win};
use crate::message::Arg;
use crate::wording::figures::grouped;
use crate::{Language, Money};

/// Appends the bet, with its hits in this draw marked.
fn write_hits(judged: &JudgedBet<'_>, draw: Option<&Draw>, text: &mut String) {
    match judged.bet {
        Some((bet, rules)) => bet.write(rules, draw, text),
        None => text.push_str(&judged.notation()),
    }
}

/// Appends the whole bet, with no hits marked.
pub(super) fn write_bet(judged: &JudgedBet<'_>, text: &mut String) {
    if judged.codes().is_empty() { write_hits(judged, None, text) } else { text.push_str(&judged.notation()) }
}

/// Appends what a play is of, with its hits marked: the bet, or for a raffle the codes.
pub(super) fn write_played(judged: &JudgedBet<'_>, play: &Play<'_>, text: &mut String) {
    let Some(winning) = play.winning_codes() else { return write_hits(judged, play.draw(), text) };
    let marked = |code: &String| if winning.contains(code) { format!("[{code}]") } else { code.clone() };
    text.push_str(&Vec::from_iter(judged.codes().iter().map(marked)).join(" "));
}

pub(super) fn with_hits(judged: &JudgedBet<'_>, play: &Play<'_>) -> String {
    let mut text = String::new();
    write_played(judged, play, &mut text);
    text
}

/// Words each result once, since a long list has the same few again and again.
pub(crate) struct Results {
    language: Language,
    /// In the order of `Status`.
    without_wins: [String; 4],
    /// By the tier's address, its lines, the kind of its prize, and whether that may rise.
    wins: FxHashMap<(usize, u128, Discriminant<Prize>, bool), String>,
}

impl Results {
    pub(crate) fn new(language: Language) -> Self {
        let statuses =
            [message!("no-prize"), message!("no-result"), message!("before-rules"), message!("not-chosen")];
        Self {
            language,
            without_wins: statuses.map(|status| language.say(&status)),
            wins: FxHashMap::default(),
        }
    }

    pub(super) fn without_wins(&self, status: Status) -> &str {
        &self.without_wins[status as usize]
    }

    pub(crate) fn write(&mut self, play: &Play<'_>, text: &mut String) {
        if play.wins().is_empty() {
            text.push_str(self.without_wins(play.status()));
        }
        for (index, win) in play.wins().iter().enumerate() {
            let key = (
                std::ptr::from_ref(win.tier()).addr(),
                win.lines(),
                discriminant(&win.prize()),
                win.possible_rise() > Money::ZERO,
            );
            text.push_str(if index > 0 { ", " } else { "" });
            text.push_str(self.wins.entry(key).or_insert_with(|| tier_won(win, self.language)));
        }
    }
}

fn tier_won(win: &Win<'_>, language: Language) -> String {
    let name = language.tier(win.tier().id());
    let tier = if win.lines() == 1 { name } else { format!("{name} ×{}", grouped(win.lines())) };
    let tier = match win.tier().item() {
        Some(item) => say!(language, "win-item", tier, item = Arg::name(item)),
        None => tier,
    };
    match win.prize() {
        Prize::Known(_) if win.possible_rise() > Money::ZERO => say!(language, "win-may-rise", tier),
        Prize::Known(_) | Prize::Item => tier,
        Prize::Unpriced => say!(language, "win-unpriced", tier),
        Prize::Possible(_) => say!(language, "win-possible", tier),
    }
}
