//! A draw's result and its bets, as balls. The book keeps them as text.

use serde::Serialize;

use super::{Telling, words};
use crate::lottery::{Bet, Draw, Rules};
use crate::pool::{Outcome, PoolBet, PoolDraw};
use crate::report::lottery_balls::{self, ColouredBalls, DrawingView};

/// A bet in one drawing.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BetView {
    /// The name of a later drawing, in which the bet before this one plays again.
    pub(super) drawing: Option<String>,
    pub(super) pools: Vec<ColouredBalls>,
    /// Its options and its raffle codes.
    pub(super) terms: String,
}

fn drawn(rules: &Rules, outcome: &Outcome) -> Option<Draw> {
    let balls = |text: &str| Draw::parse_drawing(rules, text).ok();
    let first = balls(&outcome.numbers)?;
    let first = match outcome.multiplier {
        Some(times) => first.with_multiplier(rules, times).ok()?,
        None => first,
    };
    outcome
        .later
        .iter()
        .try_fold(first, |draw, (&index, (_, text))| Some(draw.with_drawing(index, balls(text)?)))
}

/// Empty until there is a result. Numbers that today's rules can't read stay as text.
pub(crate) fn drawings(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> Vec<DrawingView> {
    let Some((_, outcome)) = draw.result else { return Vec::new() };
    match telling.rules_of(draw).and_then(|rules| Some((rules, drawn(rules, outcome)?))) {
        Some((rules, drawn)) => lottery_balls::drawings(rules, &drawn, telling.language),
        None => {
            let terms = Some(words::numbers(outcome, telling.language));
            vec![DrawingView { name: None, pools: Vec::new(), terms }]
        }
    }
}

/// For each bet, its hits in each drawing that it played.
pub(crate) fn bets<'s>(
    telling: Telling<'s, '_>,
    draw: &'s PoolDraw<'_>,
) -> impl Iterator<Item = Vec<BetView>> {
    let (rules, language) = (telling.rules_of(draw), telling.language);
    let drawn = rules.zip(draw.result).and_then(|(rules, (_, outcome))| drawn(rules, outcome));
    draw.bets().map(move |own: &PoolBet| {
        let Some((rules, bet)) = rules.and_then(|rules| Some((rules, Bet::parse(rules, &own.numbers).ok()?)))
        else {
            return vec![BetView { drawing: None, pools: Vec::new(), terms: own.text() }];
        };
        let terms =
            format!("{} {}", lottery_balls::terms(rules, &bet), own.codes.join(" ")).trim().to_owned();
        let first =
            BetView { drawing: None, pools: lottery_balls::of_bet(rules, &bet, drawn.as_ref()), terms };
        let later = rules.drawings_played(bet.options).skip(1).filter_map(|(index, _)| {
            let pools = lottery_balls::of_bet(rules, &bet, Some(drawn.as_ref()?.drawing(index)?));
            Some(BetView {
                drawing: Some(language.name(&rules.drawings[index].name)),
                pools,
                terms: String::new(),
            })
        });
        std::iter::once(first).chain(later).collect()
    })
}
