//! Reads bets written as text, a line at a time.

use super::context::Context;
use super::slip_lines::{self, Heading, Kind, starts_first_pool};
use crate::Message;
use crate::check::{Item, Ticket, Wanted};
use crate::import::cell::digit_runs;
use crate::import::wanted;
use crate::lottery::notation::tokens::{self, Token};
use crate::lottery::{Bet, Rules};
use crate::text::{excerpt, plain};

/// Far more than any labelled bet needs; the bound keeps a hostile file from growing one for ever.
const LONGEST_BET: usize = 4000;
/// More lines than any printed slip has.
const LONGEST_SLIP: usize = 50;

#[derive(Default)]
pub(super) struct Slip {
    /// From a name on a line of its own.
    owner: Option<String>,
    wanted: Wanted,
    /// The line that named the draws, until a bet follows it.
    unused_heading: Option<usize>,
    /// Set by a bad heading, since the bets below it belong to no known draw.
    lost_heading: Option<usize>,
    /// A labelled bet that the next line may continue.
    open: Option<(usize, Ticket)>,
    has_bets: bool,
    /// The last line announced an earlier draw's numbers without giving them.
    awaits_earlier_draw: bool,
    /// A printed slip began on this line, and hasn't given its issue yet.
    awaits_printed_issue: bool,
    slip_start: usize,
}

impl Slip {
    /// Whether a bare line of numbers next would be a ticket with the same owner and draws.
    pub(super) fn continues(&self, last: &Ticket) -> bool {
        self.open.is_none()
            && !self.awaits_printed_issue
            && !self.awaits_earlier_draw
            && self.lost_heading.is_none()
            && self.owner == last.owner
            && self.wanted == last.wanted
    }

    /// Whether the bets read so far must wait, because their slip may yet print its issue below them.
    pub(super) fn is_holding(&self, context: &Context<'_>) -> bool {
        self.awaits_printed_issue && context.queue.len() < LONGEST_SLIP
    }

    pub(super) fn read(&mut self, line: usize, text: &str, context: &mut Context<'_>) {
        let (rules, text) = (context.lottery.current_rules(), plain(text));
        // A spreadsheet pads lines with separators, and quotes those that hold any.
        let text = text.trim_matches([',', ';', '\t', '"', ' ']);
        self.awaits_printed_issue = self.is_holding(context);
        if let Some((_, open)) = &mut self.open
            && open.text.len() < LONGEST_BET
            && continues_bet(rules, &open.text, text)
        {
            open.text = format!("{} {text}", open.text);
            return;
        }
        let kind = slip_lines::kind(rules, text, !self.has_bets);
        if matches!(kind, Kind::Nothing) {
            return;
        }
        self.close(context);
        let quoted = || excerpt(text);
        match kind {
            _ if std::mem::take(&mut self.awaits_earlier_draw) && !text.contains(char::is_alphabetic) => {
                context.pass(line)
            }
            Kind::Nothing | Kind::SmallPrint => {}
            Kind::SlipStart => {
                (self.awaits_printed_issue, self.slip_start) = (self.unused_heading.is_none(), line)
            }
            Kind::DrawFollows => self.awaits_earlier_draw = true,
            Kind::Remark => context.pass(line),
            Kind::Owner(name) => self.owner = Some(name.to_owned()),
            Kind::Bet(owner, bet) => self.add(line, owner, bet, context),
            Kind::Heading(heading) => {
                self.apply(line, &heading, context);
                let rest = heading.rest.trim_matches([':', ',', ';', ' ', '\t']);
                match slip_lines::kind(rules, rest, true) {
                    Kind::Bet(owner, bet) => self.add(line, owner, bet, context),
                    Kind::StrayOption | Kind::StrayDate => {
                        context.complain(line, message!("not-a-bet", text = excerpt(rest)))
                    }
                    _ => {}
                }
            }
            Kind::StrayOption => context.complain(line, message!("stray-option", text = quoted())),
            Kind::StrayDate => context.complain(line, message!("stray-date", text = quoted())),
            Kind::Words => context.complain(line, message!("not-a-bet", text = quoted())),
        }
    }

    fn apply(&mut self, line: usize, heading: &Heading<'_>, context: &mut Context<'_>) {
        match heading.total {
            Some(Ok(amount)) => context.queue.push_back((line, Item::Total { amount, is_binding: true })),
            Some(Err(text)) => context.complain(line, message!("bad-total", text = excerpt(text))),
            None => {}
        }
        match named_draws(heading, context) {
            Ok(named) if named.is_none() => {}
            Ok(named)
                if std::mem::take(&mut self.awaits_printed_issue)
                    && heading.is_printed
                    && self.date_held_bets(named, context) => {}
            Ok(named) => {
                // An issue and a date, one under the other, name the same draws.
                let earlier = if self.unused_heading.is_some() { self.wanted } else { Wanted::default() };
                let restates = self.wanted.issues.is_some() && named.issues == self.wanted.issues;
                self.wanted =
                    Wanted { issues: named.issues.or(earlier.issues), dates: named.dates.or(earlier.dates) };
                (self.unused_heading, self.lost_heading) =
                    (Some(line).filter(|_| !restates || self.unused_heading.is_some()), None);
            }
            Err(cause) => {
                context.complain(line, cause);
                (self.unused_heading, self.lost_heading) = (None, Some(line));
            }
        }
    }

    /// Gives the draws to the bets above on the same slip, and says whether there were any.
    fn date_held_bets(&mut self, named: Wanted, context: &mut Context<'_>) -> bool {
        self.wanted = named;
        let held = context.queue.iter_mut().filter(|(line, _)| *line > self.slip_start);
        let tickets =
            held.filter_map(|(_, item)| if let Item::Ticket(ticket) = item { Some(ticket) } else { None });
        tickets.map(|ticket| ticket.wanted = named).count() > 0
    }

    fn add(&mut self, line: usize, owner: Option<&str>, bet: &str, context: &mut Context<'_>) {
        (self.has_bets, self.unused_heading) = (true, None);
        if let Some(heading) = self.lost_heading {
            return context.complain(line, message!("under-bad-heading", line = heading));
        }
        if let Some(number) = slip_lines::possible_row_number(context.lottery.current_rules(), bet) {
            return context.complain(line, message!("row-number", number));
        }
        if owner.is_some() {
            self.owner = None;
        }
        let ticket = Ticket {
            text: bet.to_owned(),
            owner: owner.map(str::to_owned).or_else(|| self.owner.clone()),
            wanted: self.wanted,
            stated_cost: None,
        };
        if starts_first_pool(context.lottery.current_rules(), bet) {
            self.open = Some((line, ticket));
        } else {
            context.queue.push_back((line, Item::Ticket(ticket)));
        }
    }

    fn close(&mut self, context: &mut Context<'_>) {
        context.queue.extend(self.open.take().map(|(line, ticket)| (line, Item::Ticket(ticket))));
    }

    pub(super) fn finish(mut self, context: &mut Context<'_>) {
        self.close(context);
        if let Some(line) = self.unused_heading.filter(|_| self.has_bets) {
            context.complain(line, message!("heading-without-bets"));
        }
    }
}

pub(super) fn named_draws(heading: &Heading<'_>, context: &mut Context<'_>) -> Result<Wanted, Message> {
    let issues = heading.issues.map(|text| wanted::issues(context.lottery, text)).transpose()?;
    let dates = heading.dates.map(|text| wanted::dates(&mut context.dates, text)).transpose()?;
    Ok(Wanted { issues, dates })
}

/// Whether a line goes on with a labelled bet: more reds, a later label, or its multiplier.
fn continues_bet(rules: &Rules, open: &str, line: &str) -> bool {
    let (Ok(so_far), Ok(next)) = (tokens::scan(rules, open), tokens::scan(rules, line)) else { return false };
    let is_complete = Bet::parse(rules, open).is_ok();
    let labels = || {
        so_far.iter().filter_map(|token| if let Token::Label(label) = token { Some(*label) } else { None })
    };
    match next.first() {
        None | Some(Token::Mark('#' | '-')) => false,
        Some(Token::Label(label)) if label.group.unwrap_or(0) == 0 && label.group.is_some() => {
            !is_complete && !label.bankers && labels().all(|earlier| earlier.bankers)
        }
        Some(Token::Label(label)) => label.group.is_some() || !is_complete,
        _ if next.iter().all(|token| matches!(token, Token::Digits(_) | Token::Mark(',' | '、' | ';'))) => {
            !is_complete
        }
        // Reds may run on into the blue label, but never into a `+`,
        // which would make the line a bet of its own.
        Some(Token::Digits(_)) if next.iter().any(|token| matches!(token, Token::Label(_))) => !is_complete,
        _ => digit_runs(line).count() <= 1,
    }
}
