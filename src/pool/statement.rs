//! What the entries come to: each draw's split, each member's balance, and the kitty.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::book::Book;
use super::draws::{PoolDraw, gather, price};
use super::entry::Fact;
use super::members::Members;
use crate::{Message, Money};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Account {
    pub(crate) paid: Money,
    pub(crate) spent: Money,
    /// Less any tax that was withheld.
    pub(crate) won: Money,
    pub(crate) paid_out: Money,
}

impl Account {
    /// Below zero is arrears.
    pub(crate) fn balance(&self) -> Money {
        self.paid - self.spent + self.won - self.paid_out
    }
}

pub(crate) struct Statement<'b> {
    pub(crate) book: &'b Book,
    pub(crate) members: Members,
    /// One for each member.
    pub(crate) accounts: Vec<Account>,
    /// The pool's own, counted apart from the members'. Its balance is the kitty.
    pub(crate) total: Account,
    /// Oldest first.
    pub(crate) draws: Vec<PoolDraw<'b>>,
}

impl<'b> Statement<'b> {
    /// Refuses a book in which a draw has nobody to pay for it, so no money is ever nobody's.
    pub(crate) fn of(book: &'b Book) -> Result<Self, Message> {
        let (members, mut draws) = (Members::of(book)?, gather(book)?);
        price(book, &mut draws)?;
        let (mut accounts, mut total) = (vec![Account::default(); members.all.len()], Account::default());
        for (_, fact) in book.standing() {
            let (Fact::Pay(payment) | Fact::Payout(payment)) = fact else { continue };
            let own = members.index(payment.member).map(|index| &mut accounts[index]);
            for account in own.into_iter().chain([&mut total]) {
                *if matches!(fact, Fact::Pay(_)) { &mut account.paid } else { &mut account.paid_out } +=
                    payment.amount;
            }
        }
        let (first_day, mut splitter) = (members.first_day(), Splitter::default());
        for draw in &mut draws {
            // An estimate is early by any holidays that it missed, and the pool can't have played by then.
            if draw.name.is_estimated && draw.result.is_none() {
                draw.name.date = draw.name.date.max(first_day.unwrap_or(draw.name.date));
            }
            draw.shares =
                splitter.among(members.all.iter().map(|member| member.shares_in(draw.game, draw.name)));
            let parts = splitter.split(draw.cost).zip(splitter.split(draw.won_after_tax()));
            (draw.costs, draw.winnings) = parts
                .ok_or_else(|| message!("pool-nobody-in", draw = draw.heading(), date = draw.name.date))?;
            (total.spent, total.won) = (total.spent + draw.cost, total.won + draw.won_after_tax());
            for (account, (cost, won)) in accounts.iter_mut().zip(draw.costs.iter().zip(&*draw.winnings)) {
                (account.spent, account.won) = (account.spent + *cost, account.won + *won);
            }
        }
        Ok(Self { book, members, accounts, total, draws })
    }

    pub(crate) fn kitty(&self) -> Money {
        self.total.balance()
    }

    /// Each member in arrears and what they owe, the most first.
    pub(crate) fn arrears(&self) -> Vec<(&str, Money)> {
        let owed = self.accounts.iter().map(|account| Money::ZERO - account.balance());
        let all = self.members.all.iter().map(|member| &*member.name).zip(owed);
        let mut owing = Vec::from_iter(all.filter(|(_, owed)| *owed > Money::ZERO));
        owing.sort_by_key(|(_, owed)| std::cmp::Reverse(*owed));
        owing
    }
}

/// Week after week the same people split the same amounts, so each split is worked out once.
#[derive(Default)]
struct Splitter {
    shares: Rc<[u32]>,
    known: FxHashMap<Money, Option<Rc<[Money]>>>,
}

impl Splitter {
    fn among(&mut self, shares: impl Iterator<Item = u32>) -> Rc<[u32]> {
        let shares = Vec::from_iter(shares);
        if *shares != *self.shares {
            *self = Self { shares: shares.into(), known: FxHashMap::default() };
        }
        Rc::clone(&self.shares)
    }

    fn split(&mut self, amount: Money) -> Option<Rc<[Money]>> {
        let weights = || Vec::from_iter(self.shares.iter().map(|&shares| Money::from_cents(shares.into())));
        self.known.entry(amount).or_insert_with(|| amount.split(&weights()).map(Rc::from)).clone()
    }
}
