//! Sorts the lines of a text into bets and words, and those into sections.

use std::rc::Rc;

use super::context::Context;
use super::facts::Facts;
use super::finder;
use super::joining;
use super::line_marks::{self, without_index};
use super::located::Doubt;
use super::photo;
use super::section::{Held, Kind, Section, Words};
use super::standing::Standing;
use crate::check::{Numbers, Ticket};
use crate::import::codes;
use crate::import::reading::RowRole;
use crate::import::roles::{Role, ends_with_role};
use crate::import::sheet::Row;
use crate::lottery::notation::ordinary;
use crate::text::plain;

/// The last line, while the next may go on with it.
struct Open {
    line: usize,
    text: String,
    codes: Vec<String>,
    is_indented: bool,
    bet: Option<Held>,
}

#[derive(Default)]
pub(super) struct Text {
    open: Option<Open>,
    section: Section,
    standing: Standing,
    /// It has grown too long for a slip, so a bet below a bet needn't wait.
    is_list: bool,
    is_lettered: bool,
}

impl Text {
    /// A sheet's name stands over all its rows.
    pub(super) fn under_title(title: &str, context: &mut Context<'_>) -> Self {
        let (mut text, facts) = (Self::default(), Facts::of(title, context));
        if facts.rest != title {
            let facts = Facts { rest: String::new(), ..facts };
            text.section.add_words(Words { line: 1, text: title.into(), facts, codes: Vec::new() });
        }
        text
    }

    /// Whether a bare line of numbers next would be a ticket with the same owner and draws.
    #[inline]
    pub(super) fn goes_on_like(&self, last: &Ticket) -> bool {
        let Standing { terms, owner, is_left_out, .. } = &self.standing;
        owner.as_ref().map(Rc::as_ptr) == last.owner.as_ref().map(Rc::as_ptr)
            && self.is_list
            && self.open.is_none()
            && self.section.is_empty()
            && !is_left_out
            && terms.extras.are_none()
            && terms.draws == last.wanted
    }

    pub(super) fn read_row(&mut self, row: &Row, context: &mut Context<'_>) {
        match row.check_sound() {
            Ok(()) => self.read(row.line, &row.text("\t"), context),
            Err(cause) => context.complain(row.line, cause),
        }
    }

    #[inline]
    pub(super) fn read(&mut self, line: usize, written: &str, context: &mut Context<'_>) {
        let (is_indented, text) = (written.starts_with([' ', '\t', ',', '\u{3000}']), plain(written));
        let text = line_marks::without_padding(&text);
        let may_go_on =
            self.open.as_ref().is_some_and(|open| open.bet.as_ref().is_none_or(|bet| !bet.is_sound()));
        match (!may_go_on).then(|| ordinary(line, text, context)).flatten() {
            Some((bet, is_labelled)) => {
                self.close(context);
                let bet = Held { is_indented, ..bet };
                if is_labelled {
                    self.open = Some(Open {
                        line,
                        text: text.into(),
                        codes: Vec::new(),
                        is_indented,
                        bet: Some(bet),
                    });
                } else {
                    self.add_bet(bet, context);
                }
            }
            None => self.read_any(line, text, is_indented, context),
        }
    }

    /// A row of a photo.
    pub(super) fn read_seen(&mut self, line: usize, seen: &str, context: &mut Context<'_>) {
        self.is_lettered = true;
        self.read_any(line, &plain(&photo::rows::settled(line, seen, context)), false, context);
    }

    fn read_any(&mut self, line: usize, text: &str, is_indented: bool, context: &mut Context<'_>) {
        let lottery = context.lottery;
        let (text, comment) = if context.is_photo { (text, "") } else { line_marks::split_comment(text) };
        match (text, comment.trim()) {
            (_, "") => {}
            ("", comment) => context.at(line).pass_title(comment),
            (_, comment) => context.at(line).quote(comment),
        }
        if line_marks::is_unused(text) {
            return;
        }
        let (mut text, codes) = match codes::in_line(lottery, text) {
            Ok(parts) => parts,
            Err(cause) => return context.complain(line, cause),
        };
        let (mut first_line, mut own_codes, mut is_indented) = (line, codes, is_indented);
        let goes_on = self.open.as_ref().and_then(|open| match &open.bet {
            None if ends_with_role(&open.text, &Role::DrawnBalls) => {
                Some(text.len()).filter(|_| text.starts_with(|c: char| c.is_ascii_digit()))
            }
            bet => joining::continuation(
                lottery,
                (without_index(&open.text), bet.as_ref().is_some_and(Held::is_sound)),
                &text,
                (context.is_photo, self.section.last_bet().is_some_and(|own| own.line + 1 == open.line)),
            ),
        });
        match goes_on.and_then(|end| Some((end, self.open.take()?))) {
            Some((end, open)) => {
                if end < text.len() {
                    context.at(line).pass(text[end..].trim());
                }
                (first_line, is_indented, own_codes) =
                    (open.line, open.is_indented, [open.codes, own_codes].concat());
                text = format!("{} {}", open.text, &text[..end]);
            }
            None => self.close(context),
        }
        let bet = found(first_line, &text, self.is_lettered, context).map(|bet| Held { is_indented, ..bet });
        let may_start =
            bet.is_some() || joining::may_start(lottery, &text) || ends_with_role(&text, &Role::DrawnBalls);
        self.open = Some(Open { line: first_line, text, codes: own_codes, is_indented, bet });
        if !may_start {
            self.close(context);
        }
    }

    #[inline]
    fn close(&mut self, context: &mut Context<'_>) {
        let Some(Open { line, text, codes, bet, .. }) = self.open.take() else { return };
        if let Some(bet) = bet {
            return self.add_bet(Held { codes, ..bet }, context);
        }
        let facts = Facts::of(&text, context);
        let facts = if context.is_photo { photo::rows::without_adverts(facts, &text) } else { facts };
        self.section.add_words(Words { line, text, facts, codes });
        self.is_list = false;
        if self.section.is_too_long() {
            self.standing.give(self.section.cut_at(0), false, context);
        }
    }

    #[inline]
    fn add_bet(&mut self, bet: Held, context: &mut Context<'_>) {
        if context.is_photo {
            return self.add_seen_bet(bet, context);
        }
        self.is_lettered |= bet.is_first;
        if self.is_list && !bet.is_first {
            self.standing.give_bet(bet, Kind::default(), context);
            return;
        }
        if let Some(ended) = self.section.add_bet(bet) {
            self.standing.give(ended, true, context);
        }
        self.is_list = self.section.is_too_long();
        if self.is_list {
            self.standing.give(self.section.cut_at(0), false, context);
        }
    }

    /// A photo is of one slip, and so is one section.
    fn add_seen_bet(&mut self, bet: Held, context: &Context<'_>) {
        let announces_it =
            |above: &Words| photo::rows::announces_results(&above.text) && above.line + 1 == bet.line;
        if !bet.is_first && self.section.below.last().is_some_and(announces_it) {
            context.at(bet.line).mark(RowRole::Unused);
        } else {
            // A line lettered A starts a run, so that any numbers just above it stand apart.
            self.section.hold(bet.is_first, bet);
        }
    }

    pub(super) fn finish(mut self, context: &mut Context<'_>) {
        self.close(context);
        self.standing.give(self.section, true, context);
    }
}

/// "A. Smith: …" starts with an initial, and not with an index.
#[inline]
fn entry_of(text: &str) -> &str {
    let entry = without_index(text);
    let is_letter = |own: &str| own.starts_with(|c: char| c.is_ascii_alphabetic());
    if is_letter(text) && is_letter(entry) && text[1..].starts_with('.') { text } else { entry }
}

/// Most lines are a bet in an ordinary form, perhaps after a plain name. Also says if a label starts it.
#[inline]
fn ordinary(line: usize, text: &str, context: &mut Context<'_>) -> Option<(Held, bool)> {
    let (rules, entry) = (context.lottery.current_rules(), entry_of(text));
    let bytes = entry.as_bytes();
    let at = bytes.iter().position(|&byte| byte == b':' || byte.is_ascii_digit())?;
    let mut split = |at: usize, is_marked: bool| {
        let name = entry[..at].trim_end_matches([' ', ',', ';', '\t', '-']);
        let written = entry[at + usize::from(is_marked)..].trim_ascii_start();
        let owner = if at == 0 { None } else { Some(context.owners.quickly(name)?) };
        let bet = ordinary::read(rules, written)?;
        // With a number to spare, the first could be a row's or a name's.
        let mut gaps = written.bytes().filter(|byte| !byte.is_ascii_digit());
        let mut is_even = || gaps.next() == gaps.next() && entry.len() == text.len();
        let has_one_start = bet.is_single() || bytes[at] == b':' || (at == 0 && is_even());
        has_one_start.then_some((owner, bet, !written.starts_with(|c: char| c.is_ascii_digit())))
    };
    let figure = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_in_name = at > 0 && (bytes[at - 1].is_ascii_alphabetic() || !(bytes[at] == b'0' && figure == 2));
    let (owner, bet, is_labelled) = match bytes.get(at + figure) {
        Some(b':') => split(at + figure, true),
        Some(b',' | b'\t') if is_in_name => split(at + figure, true).or_else(|| split(at, false)),
        Some(0x80..) if at > 0 => split(entry.find(':')?, true),
        _ if at > 0 && bytes[at - 1].is_ascii_alphabetic() => split(at + figure, false),
        _ => split(at, false),
    }
    .or_else(|| (at > 0).then(|| split(0, false)).flatten())?;
    owner.iter().for_each(|owner| context.at(line).meet_name(&owner.name));
    let is_first = owner.is_none() && line_marks::is_lettered_first(text, entry);
    let held = Held { owner, is_first, ..Held::new(line, Numbers::Read(bet)) };
    Some((held, is_labelled))
}

fn found(line: usize, text: &str, is_lettered: bool, context: &Context<'_>) -> Option<Held> {
    let (lottery, mut entry) = (context.lottery, entry_of(text).to_owned());
    let is_first = line_marks::is_lettered_first(text, &entry)
        || regex!(r"^(?:line|board|panel|play) a\b").is_match(&text.to_ascii_lowercase());
    // No stake is printed beside a slip's line, so there `x3` is the prize multiplier.
    if (is_first || is_lettered) && !lottery.current_rules().line_multipliers.is_empty() {
        entry = regex!(r" \(?[xX] ?(\d\d?)\)?( QP)?$").replace(&entry, " ${1}x").into_owned();
    }
    let locate = if context.is_photo { photo::bet::locate } else { finder::locate };
    let mut located = locate(lottery, &entry)?;
    if let Some(text) = finder::possible_date(lottery, text) {
        located.doubt = Some(Doubt::Fault(message!("date-or-index", text)));
    }
    let numbers = context.numbers(&located.written);
    Some(Held { found: Some(Box::new((entry, located))), is_first, ..Held::new(line, numbers) })
}
