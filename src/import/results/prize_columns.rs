//! Which columns of a table of results surely hold prizes.

use crate::Money;
use crate::import::prize_headings::PrizeHeading;
use crate::import::roles::Role;
use crate::import::sheet::Row;
use crate::import::table::Table;
use crate::import::{amount, currency, wanted};
use crate::lottery::{Lottery, Payouts, Rules, Tier};
use crate::message::Arg;
use crate::text::excerpt;

/// Settles each headed prize's tier, and passes over those whose tier or currency is in doubt.
pub(super) fn settle_headed(table: &mut Table<'_>, lottery: &Lottery) {
    let headed = Vec::from_iter(table.roles.iter().enumerate().filter_map(|(column, role)| match role {
        Role::Prize(heading) => Some((column, heading.clone())),
        _ => None,
    }));
    let (file, currency) = (&*table.origin.file, lottery.currency());
    let is_abroad = table.headings.iter().any(|heading| currency::is_abroad(heading, currency));
    if is_abroad {
        table.reading.note(message!("note-prizes-abroad", file, currency = Arg::name(currency)));
    }
    let by_match = headed.iter().any(|(_, heading)| heading.is_by_match);
    // A column headed only `2+1` may as well count the winners.
    let are_bare_ones_money = headed.iter().any(|(column, heading)| {
        !heading.says_amount
            && table.cells(*column).any(|cell| is_money(cell, heading, lottery.current_rules()))
    });
    for (column, heading) in &headed {
        let tier = heading.tier_among(by_match);
        let outdoes =
            |(_, other): &(usize, PrizeHeading)| other.says_amount && other.tier_among(by_match) == tier;
        table.roles[*column] = match tier.filter(|_| heading.says_amount || are_bare_ones_money) {
            _ if is_abroad || (!heading.says_amount && headed.iter().any(outdoes)) => Role::Skip,
            Some(tier) => Role::Prize(PrizeHeading::of_tier(tier)),
            None => {
                table.reading.note(message!(
                    "note-prize-column",
                    file,
                    column = excerpt(table.heading(*column))
                ));
                Role::Skip
            }
        };
    }
}

/// Whether a cell is written like money, is its tier's fixed prize, or is more than ever shared a jackpot.
fn is_money(cell: &str, heading: &PrizeHeading, rules: &Rules) -> bool {
    let tier = rules.tiers().iter().enumerate().find(|(_, tier)| Some(tier.id()) == heading.tier.as_deref());
    amount::read(cell).is_some_and(|sum| {
        let is_prize = |(rank, tier): (usize, &Tier)| {
            [tier.fixed_prize(), tier.raised].contains(&Some(sum))
                || (rank == 0 && sum > Money::from_cents(1_000_000))
        };
        sum.cents() % 100 != 0 || currency::code_in(cell).is_some() || tier.is_some_and(is_prize)
    })
}

/// Without headings, the fixed prizes show where all stand. Each tier has a pair of columns, its winners
/// and then its prize, and what options add comes after them all.
pub(super) fn find_unheaded(table: &mut Table<'_>, lottery: &Lottery) {
    let rules_of = |row: &Row| lottery.rules_at(wanted::issue(lottery, table.cell(row, Role::Issue)), None);
    let figure = |row: &Row, column| amount::read(row.cell(column)).filter(|&amount| amount != Money::ZERO);
    let lines_up = |&first: &usize| {
        table.mostly(|row| {
            let placed = ordinary_tiers(rules_of(row)?).zip((first..).step_by(2));
            let fixed =
                placed.filter(|(tier, _)| tier.fixed_prize().is_some_and(|prize| prize > Money::ZERO));
            let agreeing = Vec::from_iter(fixed.filter_map(|(tier, column)| {
                Some([tier.fixed_prize(), tier.raised].contains(&Some(figure(row, column)?)))
            }));
            (!agreeing.is_empty()).then(|| agreeing.len() >= 2 && !agreeing.contains(&false))
        })
    };
    let Some(first) = table.all(Role::Other).find(lines_up) else { return };
    let most_tiers = table.rows.iter().filter_map(rules_of).max_by_key(|rules| ordinary_tiers(rules).count());
    let tiers = Vec::from_iter(most_tiers.into_iter().flat_map(ordinary_tiers).zip((first..).step_by(2)));
    let mut prizes = Vec::from_iter(tiers.iter().map(|&(tier, column)| (tier.id(), column)));
    for &(tier, own) in &tiers {
        for (payment, share) in tier.extra.iter().filter_map(|(_, own)| Some((own, own.share.as_ref()?))) {
            let is_its_share = |&column: &usize| {
                table.mostly(|row| {
                    let mut payouts = Payouts::default();
                    payouts.set_amount(tier.id(), rules_of(row).and(figure(row, own))?);
                    Some(share.amount(&payouts)? == figure(row, column)?)
                })
            };
            let column = (first + 2 * tiers.len()..table.roles.len()).find(is_its_share);
            prizes.extend(column.map(|column| (&*payment.key, column)));
        }
    }
    for (tier, column) in prizes {
        table.roles.resize(table.roles.len().max(column + 1), Role::Other);
        table.roles[column] = Role::Prize(PrizeHeading::of_tier(tier));
    }
}

fn ordinary_tiers(rules: &Rules) -> impl Iterator<Item = &Tier> {
    rules.tiers().iter().filter(|tier| !tier.is_special())
}
