//! What the entries come to: each draw's split, each member's balance, and the kitty.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::book::Book;
use super::calendar::Calendar;
use super::draw_name::DrawName;
use super::draws::{Calendars, PoolDraw, gather};
use super::entry::{Fact, MemberId};
use super::members::Members;
use super::superseded::{self, Superseded};
use super::{odd_cents, prizes};
use crate::lottery::{Issue, Lottery};
use crate::{Date, Message, Money};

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
    /// The places of those, by each issue and each date that is known.
    by_issue: FxHashMap<(&'b str, Issue), usize>,
    by_date: FxHashMap<(&'b str, Date), usize>,
    calendars: Calendars<'b>,
    /// Today's rules, which raise questions and move no money.
    lotteries: FxHashMap<&'b str, Lottery>,
    superseded: OnceCell<Vec<Superseded>>,
}

impl<'b> Statement<'b> {
    /// Refuses a book in which a draw has nobody to pay for it, so no money is ever nobody's.
    pub(crate) fn of(book: &'b Book) -> Result<Self, Message> {
        let (members, (mut draws, mut calendars)) = (Members::of(book)?, gather(book)?);
        let lotteries = calendars.keys().filter_map(|&game| Some((game, book.lottery(game).ok()?))).collect();
        prizes::price(book, &lotteries, &mut draws)?;
        let (mut accounts, mut total) = (vec![Account::default(); members.all.len()], Account::default());
        for (_, fact) in book.standing() {
            let (Fact::Pay(payment) | Fact::Payout(payment)) = fact else { continue };
            let own = members.index(payment.member).map(|index| &mut accounts[index]);
            for account in own.into_iter().chain([&mut total]) {
                *if matches!(fact, Fact::Pay(_)) { &mut account.paid } else { &mut account.paid_out } +=
                    payment.amount;
            }
        }
        give_shares(&members, &mut draws);
        odd_cents::share_out(book, &members, &mut draws)?;
        let (mut by_issue, mut by_date) = (FxHashMap::default(), FxHashMap::default());
        for (place, draw) in draws.iter().enumerate() {
            (total.spent, total.won) = (total.spent + draw.cost, total.won + draw.won_after_tax());
            for (account, (cost, won)) in accounts.iter_mut().zip(draw.costs.iter().zip(&*draw.winnings)) {
                (account.spent, account.won) = (account.spent + *cost, account.won + *won);
            }
            let DrawName { issue, date, is_estimated } = draw.name;
            by_issue.extend(issue.map(|issue| ((draw.game, issue), place)));
            if !is_estimated {
                by_date.insert((draw.game, date), place);
                calendars.entry(draw.game).or_default().dates.extend(issue.zip(Some(date)));
            }
        }
        let superseded = OnceCell::new();
        Ok(Self {
            book,
            members,
            accounts,
            total,
            draws,
            by_issue,
            by_date,
            calendars,
            lotteries,
            superseded,
        })
    }

    pub(crate) fn find(&self, game: &str, name: DrawName) -> Option<&PoolDraw<'b>> {
        let game = *self.calendars.get_key_value(game)?.0;
        let place = name.issue.and_then(|issue| self.by_issue.get(&(game, issue)));
        let draw = &self.draws[*place.or_else(|| self.by_date.get(&(game, name.date)))?];
        draw.name.is_same(name).then_some(draw)
    }

    /// The rules and the calendar of a game that the pool has tickets for.
    pub(crate) fn game(&self, id: &str) -> Option<(&Lottery, &Calendar<'b>)> {
        self.lotteries.get(id).zip(self.calendars.get(id))
    }

    /// Who is in a draw, with how many shares.
    pub(super) fn sharers(&self, draw: &PoolDraw<'_>) -> impl Iterator<Item = (MemberId, u32)> {
        let all = self.members.all.iter().map(|member| member.id).zip(draw.shares.iter().copied());
        all.filter(|&(_, shares)| shares > 0)
    }

    /// The results that stand in the book, and that a later entry says were wrong.
    pub(crate) fn superseded(&self) -> &[Superseded] {
        self.superseded.get_or_init(|| superseded::find(self.book))
    }

    /// The games' notices that hold for any of these draws.
    pub(crate) fn notices(&self, draws: &[PoolDraw<'_>]) -> Vec<Message> {
        let mut lotteries = Vec::from_iter(&self.lotteries);
        lotteries.sort_by_key(|(game, _)| **game);
        let mut found = Vec::new();
        for (game, lottery) in lotteries {
            for notice in &lottery.notices {
                let mut own = draws.iter().filter(|draw| draw.game == *game);
                let holds = own.any(|draw| notice.holds_for(lottery, draw.name.issue, Some(draw.name.date)));
                found.extend(holds.then(|| notice.message()));
            }
        }
        found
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

fn give_shares(members: &Members, draws: &mut [PoolDraw<'_>]) {
    let (first_day, mut last) = (members.first_day(), Rc::<[u32]>::default());
    for draw in draws {
        // An estimate is early by any holidays that it missed, and the pool can't have played by then.
        if draw.name.is_estimated && draw.result.is_none() {
            draw.name.date = draw.name.date.max(first_day.unwrap_or(draw.name.date));
        }
        let shares = Vec::from_iter(members.all.iter().map(|member| member.shares_in(draw.game, draw.name)));
        if *shares != *last {
            last = shares.into();
        }
        draw.shares = Rc::clone(&last);
    }
}
