//! Double Color Ball's floating prizes, with the working.

use std::io::{self, Write};

use serde_json::json;

use super::table::{list, table};
use super::{AsText, sheet, write_json};
use crate::lottery::ssq_prizes::{
    DrawFigures, FIRST_TOTAL_CAP, POT_CAP, Pot, SECOND_PRIZE_FLOOR, SECOND_TOTAL_CAP, Working,
};
use crate::message::Arg;
use crate::report::{Format, Style};
use crate::wording::figures;
use crate::wording::figures::grouped;
use crate::{Language, Money};

fn fen(count: u128) -> Money {
    Money::from_cents(1).times(count)
}

fn yuan(count: u128) -> Money {
    fen(100).times(count)
}

pub(crate) fn write(out: &mut dyn Write, style: Style, draw: &DrawFigures) -> io::Result<()> {
    let working = Working::new(draw);
    let results @ [first, second, pool_after] =
        [working.first.prize, working.second.prize, working.pool_after()].map(yuan);
    match style.format {
        Format::Text => write_text(out, draw, &working, style.language),
        Format::Csv => {
            let row = std::iter::once(sheet::number(draw.issue)).chain(results.map(sheet::number));
            sheet::write_csv(out, &["issue", "first_prize", "second_prize", "pool_after"], [row])
        }
        Format::Json => {
            let pot = |(pot, percent): (&Pot, u128)| {
                json!({
                    "percent": percent, "amount": yuan(pot.amount), "lines": pot.lines,
                    "each": yuan(pot.each), "returned": yuan(pot.returned),
                })
            };
            write_json(
                out,
                &json!({
                    "game": "ssq", "currency": "CNY", "issue": AsText(draw.issue), "special": draw.is_special,
                    "uncertain": working.is_uncertain(),
                    "first_prize": first, "second_prize": second, "pool_after": pool_after,
                    "fixed_prizes": yuan(working.fixed_prizes), "floating_prizes": fen(working.floating_fen),
                    "pots": working.pots.iter().zip(working.shares).map(pot).collect::<Vec<_>>(),
                }),
            )
        }
    }
}

fn write_text(
    out: &mut dyn Write,
    draw: &DrawFigures,
    working: &Working,
    language: Language,
) -> io::Result<()> {
    let amounts = |rows: [(String, Money); 3]| {
        list("<>", rows.map(|(label, amount)| vec![label, figures::money(amount, "CNY")]))
    };
    let issue = draw.issue;
    let title = if draw.is_special {
        say!(language, "prizes-title-special", issue)
    } else {
        say!(language, "prizes-title", issue)
    };
    writeln!(out, "{title}\n")?;
    let funds = [
        (say!(language, "prizes-fund"), fen(49 * draw.sales)),
        (say!(language, "prizes-less-fixed"), yuan(working.fixed_prizes)),
        (say!(language, "prizes-floating"), fen(working.floating_fen)),
    ];
    writeln!(out, "{}\n", amounts(funds))?;

    let [a, b, s] = working.shares.map(Arg::count);
    let names = [
        say!(language, "prizes-main-pot", percent = a),
        say!(language, "prizes-extra-pot", percent = b),
        say!(language, "prizes-second-pot", percent = s),
    ];
    let rows = names.into_iter().zip(working.pots).map(|(name, pot)| {
        std::iter::once(name).chain([pot.amount, pot.lines, pot.each, pot.returned].map(grouped)).collect()
    });
    let header = [
        say!(language, "head-pot"),
        say!(language, "head-yuan"),
        say!(language, "head-lines"),
        say!(language, "head-each"),
        say!(language, "head-returned"),
    ];
    writeln!(out, "{}\n", table("<>>>>", &header, rows))?;
    writeln!(out, "{}", say!(language, "prizes-pot-cap", most = Arg::count(POT_CAP)))?;
    if draw.winners[1] > 0 && working.pots[2].each < SECOND_PRIZE_FLOOR {
        writeln!(out, "{}", say!(language, "prizes-topped-up", least = Arg::count(SECOND_PRIZE_FLOOR)))?;
    }
    for (id, tier, cap) in [("1", working.first, FIRST_TOTAL_CAP), ("2", working.second, SECOND_TOTAL_CAP)] {
        if tier.was_cut {
            writeln!(
                out,
                "{}",
                say!(
                    language,
                    "prizes-cut",
                    tier = Arg::tier(id),
                    most = Arg::count(cap),
                    returned = Arg::count(tier.returned)
                )
            )?;
        }
    }
    let results = [
        (language.tier("1"), yuan(working.first.prize)),
        (language.tier("2"), yuan(working.second.prize)),
        (say!(language, "prizes-closing-pool"), yuan(working.pool_after())),
    ];
    writeln!(out, "\n{}", amounts(results))?;
    if working.is_uncertain() {
        writeln!(out, "\n{}", say!(language, "prizes-uncertain"))?;
    }
    Ok(())
}
