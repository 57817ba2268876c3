//! Entries, prizes and draws in words.

use super::Telling;
use crate::check::Span;
use crate::lottery::Rules;
use crate::message::Arg;
use crate::pool::{
    Book, Calendar, Certainty, End, Fact, Lot, MemberId, Outcome, PoolDraw, PoolWin, PrizeRow, Tickets,
};
use crate::{Language, Message};

fn span<T: ToString + PartialEq>((first, last): Span<T>) -> String {
    if first == last { first.to_string() } else { format!("{}..{}", first.to_string(), last.to_string()) }
}

fn game_name(book: &Book, id: &str) -> Arg {
    let title = book.entries().iter().find_map(|entry| match &entry.fact {
        Some(Fact::Tickets(tickets)) if tickets.game == id => Some(&*tickets.title),
        _ => None,
    });
    Arg::name(title.unwrap_or(id))
}

/// Every drawing's balls, and the raffle's codes.
pub(super) fn numbers(outcome: &Outcome, language: Language) -> String {
    let first = outcome.multiplier.map_or(outcome.numbers.clone(), |by| format!("{} x{by}", outcome.numbers));
    let later = outcome.later.values().map(|(name, balls)| format!("{} {balls}", language.name(name)));
    Vec::from_iter([first].into_iter().chain(later)).join(" / ")
}

fn has_mark(win: &PoolWin, mark: &str) -> bool {
    win.bet.split(' ').any(|word| word == mark)
}

impl<'s> Telling<'s, '_> {
    pub(super) fn rules_of(self, draw: &PoolDraw<'_>) -> Option<&'s Rules> {
        self.now.game(draw.game)?.0.rules_at(draw.name.issue, Some(draw.name.date))
    }

    /// Somebody whose joining was voided keeps the name that they had.
    pub(crate) fn member_name(self, id: MemberId) -> String {
        let former = || {
            self.now.book.entries().iter().rev().find_map(|entry| match &entry.fact {
                Some(Fact::Join { member, name, .. }) if *member == id => Some(name.clone()),
                _ => None,
            })
        };
        let members = &self.now.members;
        members.index(id).map(|index| members.all[index].name.clone()).or_else(former).unwrap_or_default()
    }

    pub(super) fn fact(self, fact: &Fact) -> Message {
        let (book, name) = (self.now.book, fact.member().map(|id| self.member_name(id)).unwrap_or_default());
        let noted = |entry: Message, note: &str| match note {
            "" => entry,
            note => message!("pool-entry-noted", entry, note),
        };
        let draw =
            |game: &str, label: String| message!("pool-draw", game = game_name(book, game), draw = label);
        match fact {
            Fact::Join { name, date, shares, .. } => message!("pool-entry-join", name, date, shares),
            Fact::Leave { date, .. } => message!("pool-entry-leave", name, date),
            Fact::SitOut(absence) => {
                let draws = absence.issues.map(span).or(absence.dates.map(span)).unwrap_or_default();
                match &absence.game {
                    Some(game) => message!("pool-entry-sit-out", name, draws = draw(game, draws)),
                    None => message!("pool-entry-sit-out", name, draws),
                }
            }
            Fact::Pay(own) => noted(
                message!("pool-entry-pay", name, date = own.date, amount = book.money(own.amount)),
                &own.note,
            ),
            Fact::Payout(own) => noted(
                message!("pool-entry-payout", name, date = own.date, amount = book.money(own.amount)),
                &own.note,
            ),
            Fact::Tickets(tickets) => self.tickets(tickets),
            Fact::Results(results) => match &results.draws[..] {
                [only] => {
                    let draw =
                        message!("pool-draw", game = Arg::name(&results.title), draw = only.draw.label());
                    message!("pool-entry-result", draw, numbers = numbers(only, self.language))
                }
                all => {
                    let [first, last] = [all.first(), all.last()]
                        .map(|own| own.map(|own| own.draw.label()).unwrap_or_default());
                    let (game, count) = (Arg::name(&results.title), Arg::count(all.len()));
                    message!("pool-entry-results", game, count, draws = span((first, last)))
                }
            },
            Fact::Prize { game, draw: own, tier, amount, .. } => {
                let (draw, amount) = (draw(game, own.label()), book.money(*amount));
                message!("pool-entry-prize", draw, tier = Arg::tier(tier), amount)
            }
            Fact::Tax { game, draw: own, amount } => {
                message!("pool-entry-tax", draw = draw(game, own.label()), amount = book.money(*amount))
            }
            Fact::DrawDay(own) => {
                message!("pool-entry-date", draw = draw(&own.game, own.issue.to_string()), date = own.date)
            }
            Fact::YearEnd { game, last } => {
                message!("pool-entry-year-end", draw = draw(game, last.to_string()))
            }
            Fact::NoDraws { game, dates } => {
                message!("pool-entry-no-draws", game = game_name(book, game), dates = span(*dates))
            }
        }
    }

    fn tickets(self, tickets: &Tickets) -> Message {
        // Only a run of several draws needs the results to say which they are.
        let is_single = |lot: &Lot| lot.run.end == End::Count(1) && lot.run.skip == 0;
        let calendar = match tickets.lots.iter().all(is_single) {
            true => Calendar::default(),
            false => Calendar::of(self.now.book, &tickets.game),
        };
        let (mut names, mut cost) = (Vec::new(), crate::Money::ZERO);
        for lot in &tickets.lots {
            let slots = calendar.draws(&lot.run).unwrap_or_default();
            cost += lot.cost().times(slots.len() as u128);
            names.extend(slots.iter().map(|slot| (slot.name.date, slot.name.label())));
        }
        names.sort();
        names.dedup_by(|later, earlier| later.1 == earlier.1);
        let [first, last] = [names.first(), names.last()].map(|own| own.map_or("", |own| &own.1));
        let bets = Arg::count(tickets.lots.iter().map(|lot| lot.bets.len()).sum::<usize>());
        let (game, cost) = (Arg::name(&tickets.title), self.now.book.money(cost));
        message!(
            "pool-entry-tickets",
            game,
            bets,
            draws = span((first, last)),
            count = Arg::count(names.len()),
            cost
        )
    }

    /// What a draw has won, as far as that is known.
    pub(crate) fn won(self, draw: &PoolDraw<'_>) -> String {
        let amount = self.money(draw.won);
        if draw.is_waiting() { say!(self.language, "at-least", amount) } else { amount }
    }

    /// The options of a tier's winning lines that change what those are paid.
    /// Also says whether every one of those lines has them all.
    pub(crate) fn add_ons(self, draw: &PoolDraw<'_>, row: &PrizeRow<'_>) -> Option<(Arg, bool)> {
        let rules = self.rules_of(draw)?;
        let tier = rules.all_tiers().find(|tier| tier.id() == row.tier)?;
        let wins = || draw.wins.iter().filter(|win| win.tier == row.tier);
        let options = Vec::from_iter(rules.options().iter().filter(|option| {
            let pays = tier.extra.iter().chain(&tier.instead).any(|(slot, _)| *slot == option.slot);
            (pays || (tier.is_multiplied && !option.multipliers.is_empty()))
                && wins().any(|win| has_mark(win, &option.mark))
        }));
        let is_on_all = options.iter().all(|option| wins().all(|win| has_mark(win, &option.mark)));
        let names = Vec::from_iter(options.iter().map(|option| Arg::name(option.name())));
        (!names.is_empty()).then_some((Arg::List(names), is_on_all))
    }

    /// The option of a winning line whose multiplier the draw's result lacks, and what that may be.
    pub(crate) fn lacking_multiplier(self, draw: &PoolDraw<'_>) -> Option<(Arg, Vec<u32>)> {
        draw.result.filter(|(_, outcome)| outcome.multiplier.is_none())?;
        let rules = self.rules_of(draw)?;
        let option = rules.multiplying_option()?;
        let is_multiplied = |win: &&PoolWin| {
            has_mark(win, &option.mark)
                && rules.all_tiers().any(|tier| tier.id() == win.tier && tier.is_multiplied)
                && draw.prizes.iter().any(|row| row.tier == win.tier && row.is_waiting())
        };
        draw.wins.iter().copied().find(is_multiplied)?;
        Some((Arg::name(option.name()), option.multipliers.clone()))
    }

    pub(crate) fn prize(self, draw: &PoolDraw<'_>, row: &PrizeRow<'_>) -> String {
        let (tier, lines, amount) =
            (Arg::tier(row.tier), Arg::count(row.lines), self.now.book.money(row.amount));
        let tier = match self.add_ons(draw, row) {
            Some((options, true)) => Arg::Message(message!("pool-tier-with", tier, options)),
            Some((options, false)) => Arg::Message(message!("pool-tier-partly-with", tier, options)),
            None => tier,
        };
        let prize = match row.certainty {
            Certainty::Known if row.item.is_some() => {
                let cash = Some(row.amount);
                let amount =
                    crate::report::prize::with_item(cash, row.item, &self.now.book.currency, self.language);
                message!("pool-prize-known", tier, lines, amount)
            }
            Certainty::Known => message!("pool-prize-known", tier, lines, amount),
            Certainty::Minimum => message!("pool-prize-minimum", tier, lines, amount),
            Certainty::Possible if !row.is_win() => message!("pool-prize-unsure", tier, lines),
            Certainty::Possible => message!("pool-prize-possible", tier, lines, amount),
            Certainty::Unpriced => message!("pool-prize-unpriced", tier, lines),
            Certainty::Unchecked => message!("pool-prize-unchecked", drawing = Arg::name(row.tier), lines),
        };
        self.say(&match row.contradiction() {
            Some(typed) => message!("pool-prize-typed", prize, published = self.now.book.money(typed.judged)),
            None => prize,
        })
    }

    /// The tax that was withheld, or else China's estimate.
    pub(super) fn tax(self, draw: &PoolDraw<'_>) -> Option<String> {
        let book = self.now.book;
        let withheld = draw.tax.map(|tax| message!("pool-tax-withheld", amount = book.money(tax)));
        let estimate =
            || Some(message!("pool-tax-estimate", amount = book.money(draw.tax_estimate(&book.currency)?)));
        withheld.or_else(estimate).map(|tax| self.say(&tax))
    }

    pub(crate) fn date(self, draw: &PoolDraw<'_>) -> String {
        let date = draw.name.date;
        if draw.name.is_estimated { say!(self.language, "pool-about-date", date) } else { date.to_string() }
    }
}
