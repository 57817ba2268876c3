//! Finds the prizes in a table without headings, by where the fixed ones stand.

use super::content::{MOST_COLUMNS, mostly, usual_width};
use super::layout::Layout;
use crate::Money;
use crate::import::sheet::Row;
use crate::import::{amount, wanted};
use crate::lottery::{Lottery, Payouts, Rules, Tier};

/// Each tier has a pair of columns, its winners and then its prize. What options add comes after them all.
pub(super) fn find(lottery: &Lottery, rows: &[Row], layout: &mut Layout) {
    let width = usual_width(rows).min(MOST_COLUMNS);
    let rules_of = |row: &Row| {
        lottery.rules_at(layout.issue.and_then(|column| wanted::issue(lottery, row.cell(column))), None)
    };
    let figure = |row: &Row, column| amount::read(row.cell(column)).filter(|&amount| amount != Money::ZERO);
    let lines_up = |&first: &usize| {
        mostly(rows, |row| {
            let placed = ordinary_tiers(rules_of(row)?).zip((first..).step_by(2));
            let fixed =
                placed.filter(|(tier, _)| tier.fixed_prize().is_some_and(|prize| prize > Money::ZERO));
            let agreeing = Vec::from_iter(fixed.filter_map(|(tier, column)| {
                Some([tier.fixed_prize(), tier.raised].contains(&Some(figure(row, column)?)))
            }));
            (!agreeing.is_empty()).then(|| agreeing.len() >= 2 && !agreeing.contains(&false))
        })
    };
    let Some(first) = (0..width).find(lines_up) else { return };
    let most_tiers = rows.iter().filter_map(rules_of).max_by_key(|rules| ordinary_tiers(rules).count());
    let tiers = Vec::from_iter(most_tiers.into_iter().flat_map(ordinary_tiers).zip((first..).step_by(2)));
    let mut prizes = Vec::from_iter(tiers.iter().map(|&(tier, column)| (tier.id().to_owned(), column)));
    for &(tier, own) in &tiers {
        for (payment, share) in
            tier.extra.iter().filter_map(|(_, payment)| Some((payment, payment.share.as_ref()?)))
        {
            let is_its_share = |&column: &usize| {
                mostly(rows, |row| {
                    let mut payouts = Payouts::default();
                    payouts.set_amount(tier.id(), rules_of(row).and(figure(row, own))?);
                    Some(share.amount(&payouts)? == figure(row, column)?)
                })
            };
            prizes.extend(
                (first + 2 * tiers.len()..width)
                    .find(is_its_share)
                    .map(|column| (payment.key.clone(), column)),
            );
        }
    }
    layout.prizes = prizes;
}

fn ordinary_tiers(rules: &Rules) -> impl Iterator<Item = &Tier> {
    rules.tiers().iter().filter(|tier| !tier.is_special())
}
