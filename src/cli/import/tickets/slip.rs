//! Reads bets written as text, a line at a time.

use super::slip_lines::{self, Heading};
use super::{Aside, Context, Item, Ticket};
use crate::cli::import::table::{digit_runs, has_digit};
use crate::cli::import::wanted::{self, Wanted};
use crate::lottery::notation::tokens::{self, Token};
use crate::lottery::{Bet, Rules};
use crate::text::{excerpt, plain};

/// Far more than any labelled bet needs; the bound keeps a hostile file from growing one for ever.
const LONGEST_BET: usize = 4000;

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
}

impl Slip {
    /// Whether a bare line of numbers next would be a ticket with the same owner and draws.
    pub(super) fn continues(&self, last: &Ticket) -> bool {
        self.open.is_none()
            && !self.awaits_earlier_draw
            && self.lost_heading.is_none()
            && self.owner == last.owner
            && self.wanted == last.wanted
    }

    pub(super) fn read(&mut self, line: usize, text: &str, context: &mut Context<'_>) {
        let (rules, text) = (context.lottery.current_rules(), plain(text));
        // A spreadsheet pads lines with separators, and quotes those that hold any.
        let text = text.trim_matches([',', ';', '\t', '"', ' ']);
        if text.starts_with('#') || slip_lines::is_unused(text) {
            return;
        }
        if let Some((_, open)) = &mut self.open
            && open.text.len() < LONGEST_BET
            && continues_bet(rules, &open.text, text)
        {
            open.text = format!("{} {text}", open.text);
            return;
        }
        self.close(context);
        if std::mem::take(&mut self.awaits_earlier_draw) && !text.contains(char::is_alphabetic) {
            return context.queue.push_back((line, Item::Aside(Aside::Passed)));
        }
        let (owner, bet) = slip_lines::owner_and_bet(rules, text);
        let has_words =
            owner.is_some() || (bet.contains(char::is_alphabetic) && tokens::scan(rules, bet).is_err());
        if has_words && self.read_words(line, text, context) {
            return;
        }
        if bet.is_empty() && owner.is_some() && text.ends_with(':') {
            self.owner = owner.map(str::to_owned);
        } else if has_digit(bet) || starts_first_pool(rules, bet) {
            self.add(line, owner, bet, context);
        } else if self.has_bets {
            context
                .queue
                .push_back((line, Item::Bad(say!(context.words, "not-a-bet", text = excerpt(text)))));
        } else {
            context.queue.push_back((line, Item::Aside(Aside::Passed)));
        }
    }

    /// Handles a line whose words show it to be no bet, and says whether it was one of those.
    fn read_words(&mut self, line: usize, text: &str, context: &mut Context<'_>) -> bool {
        let rules = context.lottery.current_rules();
        let numbers = |text: &str| digit_runs(text).filter(|run| run.len() <= 2).count();
        let could_hold_bet = |text: &str| numbers(text) >= rules.pools()[0].pick().into();
        if slip_lines::is_earlier_draw(text) {
            self.awaits_earlier_draw = text.ends_with([':', '码']) && !could_hold_bet(text);
            // With an issue in front it is a slip's footer. Anything else might be somebody's name.
            context.queue.extend(
                (!text.contains('期') && could_hold_bet(text)).then_some((line, Item::Aside(Aside::Passed))),
            );
        } else if let Some(heading) = slip_lines::heading(text) {
            self.apply(line, &heading, context);
            let rest = heading.rest.trim_matches([':', ',', ';', ' ', '\t']);
            if could_hold_bet(rest) {
                let (owner, bet) = slip_lines::owner_and_bet(rules, rest);
                self.add(line, owner, bet, context);
            } else if has_digit(rest) && !slip_lines::is_small_print(rest) && !is_single_stake(rest) {
                context
                    .queue
                    .push_back((line, Item::Bad(say!(context.words, "not-a-bet", text = excerpt(rest)))));
            }
        } else if slip_lines::is_small_print(text)
            && (!could_hold_bet(text) || text.contains("时间"))
            && (!text.contains('倍') || is_single_stake(text))
        {
        } else if !self.has_bets
            && numbers(text) <= 2
            && digit_runs(text).all(|run| run.len() <= 4)
            && !text.ends_with(':')
            && !text.contains('倍')
            && slip_lines::owner_and_bet(rules, text).0.is_none()
        {
            context.queue.push_back((line, Item::Aside(Aside::Passed)));
        } else {
            return false;
        }
        true
    }

    fn apply(&mut self, line: usize, heading: &Heading<'_>, context: &mut Context<'_>) {
        match heading.total {
            Some(Ok(amount)) => context.queue.push_back((line, Item::Total { amount, is_binding: true })),
            Some(Err(text)) => context
                .queue
                .push_back((line, Item::Bad(say!(context.words, "bad-total", text = excerpt(text))))),
            None => {}
        }
        match named_draws(heading, context) {
            Ok(named) if named.is_none() => {}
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
                context.queue.push_back((line, Item::Bad(cause)));
                (self.unused_heading, self.lost_heading) = (None, Some(line));
            }
        }
    }

    fn add(&mut self, line: usize, owner: Option<&str>, bet: &str, context: &mut Context<'_>) {
        if is_single_stake(bet) {
            return;
        }
        (self.has_bets, self.unused_heading) = (true, None);
        if let Some(heading) = self.lost_heading {
            return context
                .queue
                .push_back((line, Item::Bad(say!(context.words, "under-bad-heading", line = heading))));
        }
        if owner.is_some() {
            self.owner = None;
        }
        let ticket = Ticket {
            text: bet.to_owned(),
            owner: owner.map(str::to_owned).or_else(|| self.owner.clone()),
            wanted: self.wanted,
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
            context.queue.push_back((line, Item::Bad(say!(context.words, "heading-without-bets"))));
        }
    }
}

pub(super) fn named_draws(heading: &Heading<'_>, context: &mut Context<'_>) -> Result<Wanted, String> {
    let issues =
        heading.issues.map(|text| wanted::issues(context.lottery, text, context.words)).transpose()?;
    let dates =
        heading.dates.map(|text| wanted::dates(&mut context.dates, text, context.words)).transpose()?;
    Ok(Wanted { issues, dates })
}

/// A multiplier of 1 changes nothing, so it needn't be tied to a bet.
fn is_single_stake(text: &str) -> bool {
    text.contains('倍') && digit_runs(text).eq(["1"])
}

fn starts_first_pool(rules: &Rules, text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && tokens::scan(rules, text).is_ok_and(
            |tokens| matches!(tokens.first(), Some(Token::Label(label)) if label.group.unwrap_or(0) == 0),
        )
}

/// Whether a line goes on with a labelled bet: more reds, a later label, or its multiplier.
fn continues_bet(rules: &Rules, open: &str, line: &str) -> bool {
    let (Ok(so_far), Ok(next)) = (tokens::scan(rules, open), tokens::scan(rules, line)) else { return false };
    let is_complete = Bet::parse(rules, open).is_ok();
    let labels = || {
        so_far.iter().filter_map(|token| if let Token::Label(label) = token { Some(*label) } else { None })
    };
    match next.first() {
        Some(Token::Label(label)) if label.group.unwrap_or(0) == 0 && label.group.is_some() => {
            !is_complete && !label.bankers && labels().all(|earlier| earlier.bankers)
        }
        Some(Token::Label(label)) => label.group.is_some() || !is_complete,
        _ if next.iter().all(|token| matches!(token, Token::Digits(_) | Token::Mark(',' | '、' | ';'))) => {
            !is_complete
        }
        // Reds may run on into the blue label, but never into a `+`, which would make the line a bet of its own.
        Some(Token::Digits(_)) if next.iter().any(|token| matches!(token, Token::Label(_))) => !is_complete,
        _ => digit_runs(line).count() <= 1,
    }
}
