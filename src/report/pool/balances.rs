//! Each member's sums, for the statement, the export and the page.

use serde::Serialize;

use super::Telling;
use crate::pool::Account;
use crate::{Date, Money};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MemberJson {
    pub(super) name: String,
    /// Today's, or the first of somebody who is yet to join; none for somebody who has left.
    pub(super) shares: u32,
    pub(super) joined: Option<Date>,
    pub(super) left: Option<Date>,
    /// The day from which they will be out, if that is still to come.
    pub(super) leaves: Option<Date>,
    #[serde(flatten)]
    pub(super) sums: Sums,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sums {
    paid: Money,
    spent: Money,
    won: Money,
    paid_out: Money,
    balance: Money,
}

impl Sums {
    pub(crate) fn of(account: &Account) -> Self {
        let &Account { paid, spent, won, paid_out } = account;
        Self { paid, spent, won, paid_out, balance: account.balance() }
    }

    pub(crate) fn all(self) -> [Money; 5] {
        [self.paid, self.spent, self.won, self.paid_out, self.balance]
    }
}

pub(crate) fn members(Telling { now, today, .. }: Telling<'_, '_>) -> Vec<MemberJson> {
    let all = now.members.all.iter().zip(&now.accounts).map(|(member, account)| {
        let end = member.terms.last().filter(|term| term.1 == 0).map(|term| term.0);
        let to_come = member.terms.iter().find(|term| term.0 > today && term.1 > 0).map_or(0, |term| term.1);
        MemberJson {
            name: member.name.clone(),
            shares: Some(member.shares_on(today)).filter(|&shares| shares > 0).unwrap_or(to_come),
            joined: member.terms.iter().find(|term| term.1 > 0).map(|term| term.0),
            left: end.filter(|&day| day <= today),
            leaves: end.filter(|&day| day > today),
            sums: Sums::of(account),
        }
    });
    all.collect()
}
