//! What a page needs in order to enter a draw's result, for a pool or for one of "My tickets".

use serde::Serialize;

use crate::Date;
use crate::pool::{Outcome, PoolDraw};
use crate::report::pool::Telling;

/// How a request names a draw.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::home) struct WhichDraw {
    game: String,
    issue: Option<String>,
    date: Option<Date>,
}

impl WhichDraw {
    pub(in crate::app::home) fn of(draw: &PoolDraw<'_>) -> Self {
        let issue = draw.name.issue.map(|issue| issue.to_string());
        Self { game: draw.game.into(), date: issue.is_none().then_some(draw.name.date), issue }
    }
}

/// The question of a draw's multiplier, where a prize waits for that.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::home) struct MultiplierChoice {
    text: String,
    /// Each multiplier, and the result as it would be typed with that one.
    results: Vec<(u32, String)>,
}

impl MultiplierChoice {
    pub(in crate::app::home) fn of(telling: Telling<'_, '_>, draw: &PoolDraw<'_>) -> Option<Self> {
        let ((option, multipliers), (_, outcome)) = telling.lacking_multiplier(draw).zip(draw.result)?;
        let with = |by: u32| (by, Outcome { multiplier: Some(by), ..outcome.clone() }.typed());
        Some(Self {
            text: say!(telling.language, "pool-ask-multiplier", option),
            results: multipliers.into_iter().map(with).collect(),
        })
    }
}
