//! Each member's sums, for the statement, the export and the page.

use serde::Serialize;

use crate::pool::{Account, Statement};
use crate::{Date, Money};

#[derive(Serialize)]
pub(crate) struct MemberJson<'s> {
    pub(super) name: &'s str,
    /// By the last that was entered; none for somebody who has left.
    pub(super) shares: u32,
    pub(super) joined: Option<Date>,
    pub(super) left: Option<Date>,
    #[serde(flatten)]
    pub(super) sums: Sums,
}

#[derive(Clone, Copy, Serialize)]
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

pub(crate) fn members<'s>(now: &'s Statement<'_>) -> Vec<MemberJson<'s>> {
    let all = now.members.all.iter().zip(&now.accounts).map(|(member, account)| MemberJson {
        name: &member.name,
        shares: member.terms.last().map_or(0, |term| term.1),
        joined: member.terms.iter().find(|term| term.1 > 0).map(|term| term.0),
        left: member.terms.last().filter(|term| term.1 == 0).map(|term| term.0),
        sums: Sums::of(account),
    });
    all.collect()
}
