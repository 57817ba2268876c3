//! A bet in a draw, as every format words it.

use std::mem::{Discriminant, discriminant};

use rustc_hash::FxHashMap;

use crate::Language;
use crate::check::{JudgedBet, Play, Status};
use crate::lottery::{Draw, Prize, Win};
use crate::wording::figures::grouped;

/// Appends the bet, with its hits in this draw marked.
pub(super) fn write_hits(judged: &JudgedBet<'_>, draw: Option<&Draw>, text: &mut String) {
    match judged.bet {
        Some((bet, rules)) => bet.write(rules, draw, text),
        None => text.push_str(&judged.notation()),
    }
}

pub(super) fn with_hits(judged: &JudgedBet<'_>, play: &Play<'_>) -> String {
    let mut text = String::new();
    write_hits(judged, play.draw(), &mut text);
    text
}

/// Words each result once, since a long list has the same few again and again.
pub(super) struct Results {
    language: Language,
    /// In the order of `Status`.
    without_wins: [String; 4],
    /// By the tier's slot, its lines, and whether its amount is known, unknown or possible.
    wins: FxHashMap<(usize, u128, Discriminant<Prize>), String>,
}

impl Results {
    pub(super) fn new(language: Language) -> Self {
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

    pub(super) fn write(&mut self, play: &Play<'_>, text: &mut String) {
        if play.wins().is_empty() {
            text.push_str(self.without_wins(play.status()));
        }
        for (index, win) in play.wins().iter().enumerate() {
            let key = (win.tier().slot, win.lines(), discriminant(&win.prize()));
            text.push_str(if index > 0 { ", " } else { "" });
            text.push_str(self.wins.entry(key).or_insert_with(|| tier_won(win, self.language)));
        }
    }
}

fn tier_won(win: &Win<'_>, language: Language) -> String {
    let name = language.tier(win.tier().id());
    let tier = if win.lines() == 1 { name } else { format!("{name} ×{}", grouped(win.lines())) };
    match win.prize() {
        Prize::Known(_) => tier,
        Prize::Unpriced => say!(language, "win-unpriced", tier),
        Prize::Possible(_) => say!(language, "win-possible", tier),
    }
}
