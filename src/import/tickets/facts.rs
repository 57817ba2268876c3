//! What the scanner finds in some words among tickets, as it bears on bets.

use super::context::Context;
use super::extras::Extras;
use crate::check::{Clue, Wanted};
use crate::import::roles::{Role, roles_in, without_labels};
use crate::import::scan::{Boldness, Day, Found, Mention, Scanned, Sense, TAKEN};
use crate::import::table::count_in;
use crate::import::{amount, currency, wanted};
use crate::lottery::Issue;
use crate::text::{excerpt, has_digit, whole_number};
use crate::{Message, Money};

/// The words that only introduce something that was found.
const LABELS: &[Role] = &[
    Role::Date,
    Role::Issue,
    Role::DrawLabel,
    Role::Draws,
    Role::Total,
    Role::Cost,
    Role::Game,
    Role::LineLabel,
    Role::Stamp,
    Role::Filler,
];

#[derive(Clone, Debug, Default)]
pub(super) struct Facts {
    pub(super) draws: Wanted,
    /// Why the draws that it names can't be read.
    pub(super) fault: Option<Message>,
    /// It names a first draw and no last.
    pub(super) is_open: bool,
    /// It names only the issue in which the slip was sold.
    pub(super) is_of_sale: bool,
    /// It names two draws with an "and" between, which have been taken for a range.
    pub(super) is_pair: bool,
    /// So many draws, if more than one.
    pub(super) run: Option<u32>,
    /// What it says of the draws, short of naming any.
    pub(super) hints: Vec<Clue>,
    pub(super) extras: Extras,
    /// Those that it names without a yes.
    pub(super) likely_extras: Extras,
    /// It speaks of an option or a stake, if only to say no.
    pub(super) has_extras: bool,
    pub(super) amounts: Vec<Money>,
    pub(super) total: Option<Money>,
    /// An amount in another currency.
    pub(super) foreign: Option<String>,
    pub(super) names_own_game: bool,
    pub(super) other_game: Option<String>,
    pub(super) has_time: bool,
    /// The words, with a space for all that was found.
    pub(super) rest: String,
}

impl Facts {
    /// For words that are no name.
    pub(super) fn of(words: &str, context: &mut Context<'_>) -> Self {
        Self::in_scanned(Scanned::all(words, context.lottery), context)
    }

    /// Only figures are looked for in a name.
    pub(super) fn of_name(words: &str, context: &mut Context<'_>) -> Self {
        let mut facts =
            Self::in_scanned(Scanned::figures(words, Some(context.lottery), Boldness::Usual), context);
        facts.hints.retain(|hint| *hint != Clue::Relative);
        facts
    }

    fn in_scanned(mut scanned: Scanned<'_>, context: &mut Context<'_>) -> Self {
        let (mut facts, lottery) = (Self::default(), context.lottery);
        let mut named = Vec::new();
        for found in &scanned.found {
            let (words, sense) = (scanned.words(found), scanned.sense(found));
            match found.mention {
                Mention::Date(when) if sense == Sense::Stamp => {
                    facts.has_time |= when.has_time;
                    facts.hints.extend(context.dates.stamp(when).map(Clue::BoughtOn));
                }
                Mention::Date(_) | Mention::Issue(_) | Mention::IssueInYear(_) if sense == Sense::Draw => {
                    named.push(found.clone())
                }
                Mention::Time => facts.has_time = true,
                Mention::Weekday(day)
                    if sense == Sense::Draw && lottery.current_rules().draw_days.contains(&day) =>
                {
                    facts.hints.push(Clue::Weekday(day))
                }
                Mention::Draws(count @ 2..) => facts.run = Some(count),
                Mention::Amount if currency::is_foreign(words, lottery.currency()) => {
                    facts.foreign = Some(words.into())
                }
                Mention::Amount => facts.amounts.extend(amount::read(&words.replace(':', ""))),
                Mention::Game { is_own: true } => facts.names_own_game = true,
                Mention::Game { is_own: false } => facts.other_game = Some(words.into()),
                other => facts.meet_extra(other),
            }
        }
        facts.is_of_sale = matches!(&named[..], [only] if !is_date(only) && is_of_sale(&scanned, only));
        facts.fault = facts.read_draws(&mut scanned, &named, context).err();
        facts.rest = scanned.rest.replace(TAKEN, " ");
        facts.read_labels();
        facts
    }

    fn meet_extra(&mut self, mention: Mention) {
        let (sure, likely) = (&mut self.extras, &mut self.likely_extras);
        match mention {
            Mention::Option { slot, is_sure: true } => sure.options = sure.options.with(slot),
            Mention::Option { slot, .. } => likely.options = likely.options.with(slot),
            Mention::Times { count, is_stake: true } => sure.stake = Some(count).filter(|&count| count > 1),
            Mention::Times { count, .. } => likely.stake = Some(count).filter(|&count| count > 1),
            Mention::Declined => {}
            _ => return,
        }
        self.has_extras = true;
    }

    /// One issue and one date, or a range of each.
    fn read_draws(
        &mut self,
        scanned: &mut Scanned<'_>,
        named: &[Found],
        context: &mut Context<'_>,
    ) -> Result<(), Message> {
        let has_issue = named.iter().any(|found| matches!(found.mention, Mention::Issue(Some(_))));
        let mut rest = named;
        while let [first, later @ ..] = rest {
            let between = |last: &Found| &scanned.text[first.span.end..last.span.start];
            let is_pair =
                |last: &Found| later.len() == 1 && regex!("^ *(?:and|&|和|、) *$").is_match(between(last));
            let is_joined = |last: &&Found| is_range_mark(between(last)) || is_pair(last);
            let last = later.first().filter(is_joined).filter(|last| is_date(last) == is_date(first));
            self.is_pair |= last.is_some_and(is_pair);
            rest = &later[usize::from(last.is_some())..];
            last.iter().for_each(|last| scanned.take(first.span.end..last.span.start));
            self.is_open |= last.is_none()
                && (scanned.rest[first.span.end..].starts_with('起')
                    || !roles_in(scanned.label(first), &[Role::FirstDraw]).is_empty());
            let new = match (first.mention, last) {
                (Mention::Issue(Some(issue)), _) => {
                    Wanted::of_issues(issues(scanned, (issue, first), last, context)?)
                }
                (Mention::IssueInYear(number), None) => {
                    Wanted { clue: Some(Clue::IssueInYear(number)), ..Wanted::default() }
                }
                // The issue decides, and a slip prints the date beside it in a form of its own.
                (Mention::Date(_), _) => match self.dates(scanned, first, last, context) {
                    Err(_) if has_issue => continue,
                    read => read?,
                },
                (Mention::Issue(None), _) => continue,
                _ => refuse!("draws-unclear", text = excerpt(scanned.text)),
            };
            if !agree(self.draws, new) {
                refuse!("draws-unclear", text = excerpt(scanned.text));
            }
            self.draws = self.draws.or(new);
        }
        Ok(())
    }

    fn dates(
        &mut self,
        scanned: &Scanned<'_>,
        first: &Found,
        last: Option<&Found>,
        context: &mut Context<'_>,
    ) -> Result<Wanted, Message> {
        let (Mention::Date(when), words) = (first.mention, scanned.words(first)) else {
            return Ok(Wanted::default());
        };
        match (context.dates.clue(when), last) {
            (Some(clue), None) if clue.names_one_draw() => {
                return Ok(Wanted { clue: Some(clue), ..Wanted::default() });
            }
            (Some(clue), None) => self.hints.push(clue),
            (_, None)
                if let Day::Unclear { .. } = when.day
                    && let Some(date) = context.dates.stamp(when) =>
            {
                return Ok(Wanted::of_dates((date, date)));
            }
            _ => {
                let text = last.map_or(words.into(), |last| format!("{words}..{}", scanned.words(last)));
                let (date, end) = wanted::dates(&mut context.dates, &text)?;
                if when.weekday.is_some_and(|written| written != date.weekday()) {
                    let weekday = message!("weekday", day = date.weekday());
                    refuse!("wrong-weekday", text = excerpt(words), date, weekday);
                }
                return Ok(Wanted::of_dates((date, end)));
            }
        }
        Ok(Wanted::default())
    }

    /// What the words that are left say, by the table of labels alone.
    fn read_labels(&mut self) {
        if !self.draws.is_none() {
            self.hints.clear();
        } else if !roles_in(&self.rest, &[Role::Relative]).is_empty() {
            self.hints.push(Clue::Relative);
        }
        let (label, value) = self.rest.split_once(':').unwrap_or_default();
        let is_draws =
            [Role::Date, Role::Issue].iter().any(|role| crate::import::roles::is_role(label, role));
        if is_draws
            && self.draws.is_none()
            && self.run.is_none()
            && value.contains(char::is_alphanumeric)
            && value.trim() != "1"
            && self.hints.is_empty()
            && !value.contains("  ")
        {
            self.fault.get_or_insert(message!("draws-unclear", text = excerpt(self.rest.trim())));
        }
        // As in `6 lines, $12`, where the amount says as much as the count.
        let unknown = self.unknown();
        let counts = unknown.trim_matches(|c: char| !c.is_alphanumeric() || c == '共');
        if !self.amounts.is_empty() && whole_number(counts).is_none() && count_in(counts).is_some() {
            (self.total, self.rest) = (self.amounts.iter().max().copied(), String::new());
            return;
        }
        let is_total = !roles_in(&self.rest, &[Role::Total, Role::Cost]).is_empty();
        let unknown = without_labels(&self.rest, &[LABELS, &[Role::Paid]].concat());
        let bare = amount::read(unknown.trim_matches([' ', ':', '\t', ',', ';', '='])).filter(|_| is_total);
        if bare.is_some() && self.amounts.is_empty() {
            self.amounts.extend(bare);
            self.rest.retain(|c| !c.is_ascii_digit());
        }
        let is_plain = !unknown.contains(|c: char| c.is_ascii_lowercase())
            || !roles_in(&self.rest, &[Role::Total]).is_empty();
        let is_of_prizes = !roles_in(&self.rest, &[Role::Outcome]).is_empty();
        self.total = self.amounts.iter().max().copied().filter(|_| is_total && is_plain && !is_of_prizes);
    }

    pub(super) fn all_extras(&self) -> Extras {
        self.extras.and(self.likely_extras)
    }

    /// The words that are neither found nor labels.
    pub(super) fn unknown(&self) -> String {
        without_labels(&self.rest, LABELS)
    }

    pub(super) fn is_all_known(&self) -> bool {
        !self.unknown().contains(char::is_alphanumeric)
    }

    /// An amount with nothing beside it.
    pub(super) fn lone_amount(&self) -> Option<Money> {
        /// Anything larger is a jackpot, and no slip's price.
        const DEAREST_SLIP: Money = Money::from_cents(10_000_000);
        let is_alone = !self.rest.contains(char::is_alphabetic) && !has_digit(&self.rest);
        self.amounts.first().copied().filter(|&amount| is_alone && amount <= DEAREST_SLIP)
    }
}

/// Whether two namings of draws could be of the same ones.
pub(super) fn agree(first: Wanted, second: Wanted) -> bool {
    let fits = |dated: Wanted, other: Wanted| {
        dated.dates.zip(other.clue).is_none_or(|((date, _), clue)| clue.fits_date(date))
    };
    let are_rivals = first
        .clue
        .zip(second.clue)
        .is_some_and(|(a, b)| a != b && std::mem::discriminant(&a) == std::mem::discriminant(&b));
    let (one, other) = (first.or(second), second.or(first));
    (one.issues, one.dates) == (other.issues, other.dates)
        && fits(first, second)
        && fits(second, first)
        && !are_rivals
}

fn is_date(found: &Found) -> bool {
    matches!(found.mention, Mention::Date(_))
}

fn is_of_sale(scanned: &Scanned<'_>, issue: &Found) -> bool {
    !roles_in(scanned.label(issue), &[Role::Stamp]).is_empty()
}

fn is_range_mark(between: &str) -> bool {
    regex!(r"^ *(?:\.\.+|~|-+|至|到|to|through|thru|until|till) *$").is_match(&between.to_ascii_lowercase())
}

/// Figures that hang on to an issue are the end of its range, unless they are too few for one.
fn issues(
    scanned: &mut Scanned<'_>,
    (issue, first): (Issue, &Found),
    last: Option<&Found>,
    context: &Context<'_>,
) -> Result<(Issue, Issue), Message> {
    let hanging =
        regex!(r"^ *(\.\.|[-,~/、至到]|to) *第?(\d{3,})期?").captures(&scanned.rest[first.span.end..]);
    let end = match (last.map(|last| last.mention), hanging) {
        (Some(Mention::Issue(Some(end))), _) => end.to_string(),
        (None, None) => return Ok((issue, issue)),
        // A slip counts its sales after the issue.
        (None, Some(_)) if is_of_sale(scanned, first) => {
            return Ok((issue, issue));
        }
        (None, Some(found)) if is_range_mark(&found[1]) => {
            let (whole, digits, length) = (issue.to_string(), found[2].to_owned(), found[0].len());
            scanned.take(first.span.end..first.span.end + length);
            whole[..whole.len().saturating_sub(digits.len())].to_owned() + &digits
        }
        _ => refuse!("draws-unclear", text = excerpt(scanned.text)),
    };
    wanted::issues(context.lottery, &format!("{issue}..{end}"))
}
