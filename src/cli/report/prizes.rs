//! Double Color Ball's floating prizes, with the working.

use std::io::Write;

use serde_json::json;

use super::figures::grouped;
use super::table::{list, table};
use super::{AsText, figures, sheet, write_json};
use crate::Money;
use crate::cli::failure::Outcome;
use crate::cli::output::Format;
use crate::lottery::ssq_prizes::{
    DrawFigures, FIRST_TOTAL_CAP, POT_CAP, SECOND_PRIZE_FLOOR, SECOND_TOTAL_CAP, Working,
};

fn fen(count: u128) -> Money {
    Money::from_cents(1).times(count)
}

fn yuan(count: u128) -> Money {
    fen(100).times(count)
}

pub(crate) fn write(out: &mut dyn Write, format: Format, draw: &DrawFigures) -> Outcome {
    let working = Working::new(draw);
    let results @ [first, second, pool_after] =
        [working.first.prize, working.second.prize, working.pool_after()].map(yuan);
    match format {
        Format::Text => write_text(out, draw, &working),
        Format::Csv => {
            let row = std::iter::once(sheet::number(draw.issue)).chain(results.map(sheet::number));
            sheet::write_csv(out, &["issue", "first_prize", "second_prize", "pool_after"], [row])
        }
        Format::Json => {
            let pots = working.pots.iter().zip(working.shares).map(|(pot, percent)| {
                let [amount, each, returned] = [pot.amount, pot.each, pot.returned].map(|figure| AsText(yuan(figure)));
                json!({ "percent": percent, "amount": amount, "lines": pot.lines, "each": each, "returned": returned })
            });
            write_json(
                out,
                &json!({
                    "game": "ssq", "currency": "CNY", "issue": AsText(draw.issue), "special": draw.is_special,
                    "first_prize": AsText(first), "second_prize": AsText(second), "pool_after": AsText(pool_after),
                    "fixed_prizes": AsText(yuan(working.fixed_prizes)), "floating_prizes": AsText(fen(working.floating_fen)),
                    "pots": pots.collect::<Vec<_>>(),
                }),
            )
        }
    }
}

fn write_text(out: &mut dyn Write, draw: &DrawFigures, working: &Working) -> Outcome {
    let amounts = |rows: [(&str, Money); 3]| {
        list("<>", rows.map(|(label, amount)| vec![label.into(), figures::money(amount, "CNY")]))
    };
    let period = if draw.is_special { ", in a special period" } else { "" };
    writeln!(out, "Double Color Ball, issue {}{period}\n", draw.issue)?;
    let funds = [
        ("49% of sales", fen(49 * draw.sales)),
        ("Less the fixed prizes", yuan(working.fixed_prizes)),
        ("Left for floating prizes", fen(working.floating_fen)),
    ];
    writeln!(out, "{}\n", amounts(funds))?;

    let [a, b, s] = working.shares;
    let names = [
        format!("First prize: the pool + {a}%"),
        format!("First prize: {b}%"),
        format!("Second prize: {s}%"),
    ];
    let rows = names.into_iter().zip(working.pots).map(|(name, pot)| {
        std::iter::once(name).chain([pot.amount, pot.lines, pot.each, pot.returned].map(grouped)).collect()
    });
    writeln!(out, "{}\n", table("<>>>>", &["Pot", "Yuan", "Lines", "Each", "Back to the pool"], rows))?;
    writeln!(
        out,
        "A pot pays at most {} a line, and returns money only when it reaches that or has no winner.",
        grouped(POT_CAP)
    )?;
    if draw.winners[1] > 0 && working.pots[2].each < SECOND_PRIZE_FLOOR {
        writeln!(out, "The second prize is topped up to {}.", grouped(SECOND_PRIZE_FLOOR))?;
    }
    for (name, tier, cap) in
        [("First", working.first, FIRST_TOTAL_CAP), ("Second", working.second, SECOND_TOTAL_CAP)]
    {
        if tier.was_cut {
            writeln!(
                out,
                "{name} prizes are cut to {} in all, and {} goes back to the pool.",
                grouped(cap),
                grouped(tier.returned)
            )?;
        }
    }
    let results = [
        ("First prize", yuan(working.first.prize)),
        ("Second prize", yuan(working.second.prize)),
        ("Closing pool", yuan(working.pool_after())),
    ];
    Ok(writeln!(out, "\n{}", amounts(results))?)
}
