//! A bet's rows in the report for people.

use std::io::{self, Write};

use super::text::{MOST_DRAWS_SHOWN, winnings};
use super::{Spool, words};
use crate::Language;
use crate::check::{JudgedBet, Play, Status};
use crate::lottery::Prize;
use crate::message::Arg;
use crate::text::{excerpt, harmless};

pub(super) fn add_bet(spool: &mut Spool<'_>, bet: &JudgedBet<'_>) -> io::Result<()> {
    let (language, currency) = (spool.style.language, spool.lottery.currency());
    let plays: Vec<Play<'_>> = bet.plays().collect();
    let row = |play: &Play<'_>| {
        let mut result = String::new();
        spool.results.write(play, &mut result);
        let won = if play.wins().iter().all(|win| win.prize() == Prize::Item) {
            String::new()
        } else {
            winnings(play.tally(), currency, language)
        };
        [with_drawing(play.name(), play.drawing(), language), words::with_hits(bet, play), won, result]
    };
    let are_few =
        plays.iter().filter(|play| !play.is_further()).count().max(plays.len() / 3) <= MOST_DRAWS_SHOWN;
    let is_shown = |play: &&Play<'_>| are_few || !play.wins().is_empty();
    let mut rows: Vec<[String; 4]> = plays.iter().filter(is_shown).map(row).collect();
    // The rest are counted by how they came out, and in which drawing.
    let mut rest: Vec<((Status, Option<&str>), u64)> = Vec::new();
    for kind in plays.iter().filter(|play| !is_shown(play)).map(|play| (play.status(), play.drawing())) {
        match rest.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, count)) => *count += 1,
            None => rest.push((kind, 1)),
        }
    }
    rest.sort_by_key(|((status, _), _)| *status as usize);
    for ((status, drawing), count) in rest {
        let name = if status == Status::NoResult && drawing.is_none() {
            say!(language, "some-draws")
        } else {
            say!(language, "count-draws", count = Arg::count(count))
        };
        rows.push([
            with_drawing(name, drawing, language),
            bet.notation(),
            String::new(),
            spool.results.without_wins(status).into(),
        ]);
    }
    let line = bet.sheet().map_or_else(
        || bet.line().to_string(),
        |sheet| say!(language, "sheet-line", sheet = excerpt(sheet), line = bet.line()),
    );
    let mut lead = [line, bet.owner().map(excerpt).unwrap_or_default()];
    for row in rows {
        let cells: Vec<String> =
            std::mem::take(&mut lead).iter().chain(&row).map(|cell| harmless(cell)).collect();
        spool.columns.measure(&cells);
        writeln!(spool.file, "{}", cells.join("\t"))?;
    }
    Ok(())
}

fn with_drawing(draw: String, drawing: Option<&str>, language: Language) -> String {
    match drawing {
        Some(drawing) => format!("{draw} {}", language.name(drawing)).trim_start().to_owned(),
        None => draw,
    }
}
