//! Finds the balls whose columns the headings leave open. Headings narrow the choice, and the rows
//! confirm it.

use super::content::{self, sample};
use super::layout::{Layout, group_sizes};
use crate::import::sheet::Row;
use crate::lottery::{Draw, Lottery};
use crate::text::digit_runs;

/// More readings than this are no table of draws, and trying them all would be slow.
const MOST_READINGS: usize = 200;

/// Every layout that adds free columns to `known` and then fits the rows, each with different draws.
pub(super) fn readings(lottery: &Lottery, names: &[String], rows: &[Row], known: &Layout) -> Vec<Layout> {
    let rules = lottery.current_rules();
    let Some(typical) = rows.iter().find(|row| content::could_be_draw(lottery, row)) else {
        return Vec::new();
    };
    let count_in =
        |columns: &[usize]| columns.iter().flat_map(|&column| digit_runs(typical.cell(column))).count();
    let free = content::small_columns(rows, known);
    let mut readings = vec![known.clone()];
    for (group, size) in group_sizes(rules).into_iter().enumerate() {
        let headed = &known.balls[group];
        if count_in(headed) >= size {
            continue;
        }
        let mut open: Vec<usize> = free.iter().chain(headed).copied().collect();
        open.sort_unstable();
        let runs = (1..=size)
            .flat_map(|length| open.windows(length))
            .filter(|run| run[run.len() - 1] - run[0] + 1 == run.len());
        // One small number could be anything, so its heading must speak of a ball.
        let is_likely = |run: &[usize]| {
            group == 0
                || !headed.is_empty()
                || run.iter().all(|&column| could_head_ball(names.get(column).map_or("", |name| name)))
        };
        let choices: Vec<&[usize]> = runs
            .filter(|run| {
                count_in(run) == size && headed.iter().all(|column| run.contains(column)) && is_likely(run)
            })
            .collect();
        let with = |layout: &Layout, run: &[usize]| {
            let is_free =
                layout.balls.iter().enumerate().all(|(other, columns)| {
                    other == group || run.iter().all(|column| !columns.contains(column))
                });
            let mut layout = layout.clone();
            layout.balls[group] = run.to_vec();
            is_free.then_some(layout)
        };
        readings = readings
            .iter()
            .flat_map(|layout| choices.iter().filter_map(|run| with(layout, run)))
            .take(MOST_READINGS + 1)
            .collect();
    }
    if readings.len() > MOST_READINGS {
        return Vec::new();
    }
    readings.retain(|layout| content::fits(lottery, rows, layout));
    // Sorted and as drawn, the same balls are one reading.
    let draws =
        |layout: &Layout| {
            Vec::from_iter(sample(rows).into_iter().map(|row| {
                Draw::parse(rules, &layout.draw_text(row, rules)).ok().map(|draw| draw.to_string())
            }))
        };
    readings.dedup_by(|a, b| draws(a) == draws(b));
    readings
}

fn could_head_ball(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let is_ball =
        regex!(r"ball|bonus|extra|special|super|lucky|star|zahl|complement|球|特别|^[a-z]{0,3}[ _]?\d?$");
    is_ball.is_match(&heading) && !regex!(r"win|count|prize|注|^(?:no|id|day|wk|row|won)$").is_match(&heading)
}
