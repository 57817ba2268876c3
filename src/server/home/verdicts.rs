//! A check's answer for the page: each bet's balls with their hits, winners first, and the totals.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::{balls, questions};
use crate::check::{JudgedBet, Play, PlayedDraw, Status, Summary, Tally};
use crate::lottery::{Lottery, Prize};
use crate::report::check::{Results, winnings};
use crate::text::excerpt;
use crate::wording::figures;
use crate::{Language, Money};

/// The best of them are kept, so that a backtest's millions of small wins don't swamp the page.
const MOST_ROWS: usize = 20_000;
const MOST_DRAWS_SHOWN: usize = 4;

pub(super) struct Verdicts<'a> {
    lottery: &'a Lottery,
    language: Language,
    results: Results,
    /// Each with its rank: whether it won anything, an amount that isn't known, and then how much.
    rows: Vec<(Rank, Value)>,
    /// The rank of the worst row that was kept, once some have been dropped.
    least: Option<Rank>,
    count: u64,
}

type Rank = (bool, bool, Money);

impl<'a> Verdicts<'a> {
    pub(super) fn new(lottery: &'a Lottery, language: Language) -> Self {
        Self { lottery, language, results: Results::new(language), rows: Vec::new(), least: None, count: 0 }
    }

    /// A bet that plays many draws has a row for each win, or else one for them all.
    pub(super) fn add(&mut self, bet: &JudgedBet<'_>) {
        let are_few = bet.plays().nth(MOST_DRAWS_SHOWN).is_none();
        let before = self.count;
        bet.plays()
            .filter(|play| are_few || !play.wins().is_empty())
            .for_each(|play| self.add_row(bet, &play, true));
        if self.count == before {
            let checked = bet.plays().find(|play| play.status() == Status::Checked);
            checked
                .or_else(|| bet.plays().last())
                .into_iter()
                .for_each(|play| self.add_row(bet, &play, false));
        }
    }

    fn add_row(&mut self, bet: &JudgedBet<'_>, play: &Play<'_>, is_one_draw: bool) {
        let (tally, mut result) = (play.tally(), String::new());
        let is_top = play.wins().iter().any(|win| win.prize() == Prize::Unpriced && win.tier().slot < 2);
        let rank = (!play.wins().is_empty(), is_top, tally.won);
        self.count += 1;
        if self.least.is_some_and(|least| rank <= least) {
            return;
        }
        self.results.write(play, &mut result);
        let has_money = play.wins().iter().any(|win| win.prize() != Prize::Item);
        let code =
            |code: &String| json!([code, play.winning_codes().is_some_and(|winning| winning.contains(code))]);
        let numbers = bet.bet.filter(|_| play.winning_codes().is_none());
        let draw =
            [Some(play.name()), play.drawing().map(|name| self.language.name(name))].into_iter().flatten();
        let drawn = play.draw().filter(|_| is_one_draw);
        let row = json!({
            "line": bet.line(), "sheet": bet.sheet(), "owner": bet.owner().map(excerpt),
            "draw": is_one_draw.then(|| Vec::from_iter(draw).join(" ")),
            "pools": numbers.map(|(bet, rules)| balls::of_bet(rules, bet, drawn)),
            "terms": numbers.map(|(bet, rules)| balls::terms(rules, bet)),
            "codes": Value::from_iter(bet.codes().iter().filter(|_| numbers.is_none()).map(code)),
            "result": result, "is_win": rank.0, "is_checked": play.status() == Status::Checked,
            "won": has_money.then(|| winnings(tally, self.lottery.currency(), self.language)),
        });
        self.rows.push((rank, row));
        if self.rows.len() == 2 * MOST_ROWS {
            self.keep_the_best();
            self.least = self.rows.last().map(|(rank, _)| *rank);
        }
    }

    fn keep_the_best(&mut self) {
        self.rows.sort_by_key(|(rank, _)| Reverse(*rank));
        self.rows.truncate(MOST_ROWS);
    }

    pub(super) fn into_json(mut self, summary: &Summary) -> Value {
        self.keep_the_best();
        let (lottery, language, total) = (self.lottery, self.language, &summary.total);
        let (won, money) = (
            |tally: &Tally| winnings(tally, lottery.currency(), language),
            |amount| figures::money(amount, lottery.currency()),
        );
        let mut owners = Vec::from_iter(summary.owners.iter());
        owners.sort_by_key(|(_, tally)| Reverse((tally.unpriced_lines > 0, tally.won)));
        let owners = owners
            .into_iter()
            .take(MOST_ROWS)
            .map(|(name, tally)| json!({ "name": name, "cost": money(tally.cost), "won": won(tally) }));
        let floats = |id: &str| {
            lottery
                .versions
                .iter()
                .flat_map(|rules| rules.all_tiers())
                .any(|tier| tier.id() == id && tier.fixed_prize().is_none())
        };
        let unpriced = summary.tiers.iter().filter(|(id, tally)| tally.unpriced_lines > 0 && floats(id));
        let notes = summary
            .notes
            .iter()
            .map(|note| (questions::plainly(note, language), questions::choices(note, language)));
        let notes = notes
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, choices)| json!({ "text": text, "choices": choices }));
        let unpriced = unpriced.map(|(id, _)| json!({ "tier": id, "name": language.tier(id) }));
        let draws =
            summary.draws.iter().rev().take(MOST_DRAWS_SHOWN).map(|draw| played(lottery, draw, language));
        let mut json = json!({
            "won": won(total), "cost": money(total.cost), "lines": total.lines,
            "has_won": summary.tiers.iter().any(|(_, tally)| tally.lines > 0),
            "is_checked": !summary.draws.is_empty(),
            "is_open": total.unchecked_lines > 0 || !summary.missing.is_empty(),
            "possible": (total.possible_lines > 0).then(|| money(total.possible)),
            "unpriced": Value::from_iter(unpriced),
            "draw_count": summary.draws.len(),
            "draws": Value::from_iter(draws),
            "owners": Value::from_iter(owners), "row_count": self.count,
            "notes": Value::from_iter(notes),
        });
        json["rows"] = self.rows.into_iter().map(|(_, row)| row).collect();
        json
    }
}

/// A draw's name, and each of its drawings' balls.
pub(super) fn played(lottery: &Lottery, played: &PlayedDraw, language: Language) -> Value {
    let (rules, draw) = (&lottery.versions[played.version], &played.draw);
    let name = [played.issue.map(|issue| issue.to_string()), played.date.map(|date| date.to_string())];
    let drawings = std::iter::once((0, draw)).chain(draw.later_drawings()).map(|(index, balls)| {
        let name =
            rules.drawings.get(index).filter(|_| index > 0).map(|drawing| language.name(&drawing.name));
        let terms = balls.multiplier().map(|times| format!("x{times}"));
        json!({ "name": name, "pools": balls::of_draw(rules, balls, true), "terms": terms })
    });
    let name = Vec::from_iter(name.into_iter().flatten()).join(" · ");
    json!({ "name": name, "drawings": Value::from_iter(drawings) })
}
