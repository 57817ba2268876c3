//! One member's statement: each payment and draw in turn, with the balance after it.

use std::io::{self, Write};

use serde::Serialize;

use super::Telling;
use super::balances::{MemberJson, members};
use super::message::GroupMessage;
use crate::message::Arg;
use crate::pool::Fact;
use crate::report::sheet::{maybe, number, text, write_csv};
use crate::report::table::table;
use crate::report::{Format, write_json};
use crate::text::harmless;
use crate::{Date, Money};

#[derive(Serialize)]
pub(crate) struct MemberStatement<'s> {
    #[serde(flatten)]
    member: MemberJson,
    currency: &'s str,
    /// A prize of theirs is waiting, so they may have won more.
    is_at_least: bool,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    date: Date,
    what: String,
    shares: Option<u32>,
    paid: Money,
    spent: Money,
    won: Money,
    paid_out: Money,
    balance: Money,
}

impl Line {
    fn new(date: Date, what: String) -> Self {
        let [paid, spent, won, paid_out, balance] = [Money::ZERO; 5];
        Self { date, what, shares: None, paid, spent, won, paid_out, balance }
    }

    fn sums(&self) -> [Money; 4] {
        [self.paid, self.spent, self.won, self.paid_out]
    }
}

impl MemberStatement<'_> {
    pub(crate) fn rows(&self, telling: Telling<'_, '_>) -> impl DoubleEndedIterator<Item = Vec<String>> {
        self.lines.iter().map(move |line| {
            let sums =
                line.sums().map(|sum| if sum == Money::ZERO { String::new() } else { telling.money(sum) });
            let start = [line.date.to_string(), line.what.clone()];
            start.into_iter().chain(sums).chain([telling.money(line.balance)]).collect()
        })
    }

    /// Each line's date, what it was, how it moved the balance, and the balance after it.
    pub(super) fn changes(&self, telling: Telling<'_, '_>) -> impl DoubleEndedIterator<Item = [String; 4]> {
        self.lines.iter().map(move |line| {
            let change = telling.difference(line.paid - line.spent + line.won - line.paid_out);
            [line.date.to_string(), line.what.clone(), change, telling.money(line.balance)]
        })
    }

    /// The totals, to send to the member.
    pub(crate) fn message(&self, telling: Telling<'_, '_>) -> GroupMessage {
        let Telling { now, language, .. } = telling;
        let [paid, spent, won, paid_out, balance] = self.member.sums.all();
        let last = match balance < Money::ZERO {
            true => say!(language, "pool-member-owes", amount = now.book.money(Money::ZERO - balance)),
            false => say!(language, "pool-member-holds", amount = now.book.money(balance)),
        };
        let [paid, spent, won, paid_out] = [paid, spent, won, paid_out].map(|sum| now.book.money(sum));
        let won = if self.is_at_least { Arg::Message(message!("at-least", amount = won)) } else { won };
        let sums = say!(language, "pool-member-sums", paid, spent, won, paid_out);
        let title = say!(language, "pool-member-title", name = self.member.name, pool = now.book.name);
        GroupMessage::new(&title, vec![sums.lines().map(String::from).collect(), vec![last]])
    }
}

/// `index` is the member's place in the statement.
pub(crate) fn statement<'s>(telling: Telling<'s, '_>, index: usize) -> MemberStatement<'s> {
    let (Telling { now, language, .. }, mut lines) = (telling, Vec::new());
    for (_, fact) in now.book.standing().filter(|(_, fact)| fact.member() == Some(now.members.all[index].id))
    {
        let line = |date, entry, note: &str| match note {
            "" => Line::new(date, entry),
            note => Line::new(date, say!(language, "pool-entry-noted", entry, note)),
        };
        lines.push(match fact {
            Fact::Pay(own) => {
                Line { paid: own.amount, ..line(own.date, say!(language, "pool-payment"), &own.note) }
            }
            Fact::Payout(own) => {
                Line { paid_out: own.amount, ..line(own.date, say!(language, "pool-payout"), &own.note) }
            }
            _ => continue,
        });
    }
    for draw in now.draws.iter().filter(|draw| draw.shares[index] > 0) {
        let (shares, spent, won) = (Some(draw.shares[index]), draw.costs[index], draw.winnings[index]);
        let open = match draw.result {
            None => Some(message!("pool-no-result-yet")),
            Some(_) => draw.is_waiting().then(|| message!("pool-prize-waits")),
        };
        let what =
            open.map_or(draw.heading(), |note| message!("pool-entry-noted", entry = draw.heading(), note));
        lines.push(Line { shares, spent, won, ..Line::new(draw.name.date, telling.say(&what)) });
    }
    // On any one day, money comes in before the draw and goes out after it.
    lines.sort_by_key(|line| (line.date, line.paid_out > Money::ZERO));
    let mut balance = Money::ZERO;
    for line in &mut lines {
        balance += line.paid - line.spent + line.won - line.paid_out;
        line.balance = balance;
    }
    let is_at_least = now.draws.iter().any(|draw| draw.shares[index] > 0 && draw.is_waiting());
    MemberStatement {
        is_at_least,
        member: members(telling).swap_remove(index),
        currency: &now.book.currency,
        lines,
    }
}

pub(crate) fn write(
    out: &mut dyn Write,
    telling: Telling<'_, '_>,
    index: usize,
    format: Format,
) -> io::Result<()> {
    let own = statement(telling, index);

    match format {
        Format::Json => write_json(out, &own),
        Format::Csv => write_csv(
            out,
            &["date", "what", "shares", "paid", "spent", "won", "paid_out", "balance"],
            own.lines.iter().map(|line| {
                let start = [number(line.date), text(&line.what), maybe(line.shares)];
                start.into_iter().chain(line.sums().map(number)).chain([number(line.balance)])
            }),
        ),
        Format::Text => {
            let rows = own.rows(telling);
            let start = [say!(telling.language, "pool-total"), String::new()];
            let total =
                start.into_iter().chain(own.member.sums.all().map(|sum| telling.money(sum))).collect();
            let (name, pool) = (&own.member.name, &telling.now.book.name);
            writeln!(out, "{}\n", harmless(&say!(telling.language, "pool-member-title", name, pool)))?;
            let headings = telling.headings(&message!("pool-member-headings"));
            writeln!(out, "{}", table("<<>>>>>", &headings, rows.chain([total])))
        }
    }
}
