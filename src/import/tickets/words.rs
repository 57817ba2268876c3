//! A line without a bet: it may be an owner's name, and is otherwise quoted or asked about.

use super::context::Context;
use super::line_marks::{labels_bet, tidied};
use super::section::{Kind, Run, Words};
use crate::import::cell::yes_or_no;
use crate::import::roles::{Role, is_role, roles_in};
use crate::text::{digit_runs, excerpt, has_digit};

/// What says that a line is a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NameLine {
    Colon,
    /// A chat's time stands with it.
    Sender,
    /// Only that it is short, and that the bets below have no names.
    Bare,
}

/// What follows a heading for names, as on a form.
pub(super) fn after_name_label(text: &str) -> Option<&str> {
    text.split_once(':').filter(|(label, _)| is_role(label, &Role::Name)).map(|(_, name)| name.trim())
}

/// The line above a run that could be its owner's name.
pub(super) fn name_line(run: &Run) -> Option<(&Words, NameLine)> {
    use Role::*;
    let is_stamp = |words: &&Words| words.facts.has_time && !words.facts.rest.contains(char::is_alphanumeric);
    let stamps = run.above.iter().rev().take_while(is_stamp).count();
    let words @ Words { text, facts, codes, .. } = run.above.iter().rev().nth(stamps)?;
    let name = tidied(&facts.rest);
    let is_short = name.split(' ').count() <= 4
        && name.chars().count() <= 30
        && facts.unknown().contains(char::is_alphabetic);
    let is_plain = !name.contains(':')
        && roles_in(&name, &[Stamp, Thanks, DrawLabel, LineLabel, Total, Title]).is_empty();
    let how = match () {
        () if !is_short || !codes.is_empty() || facts.other_game.is_some() => return None,
        () if is_plain && (stamps > 0 || facts.has_time) => NameLine::Sender,
        () if text.ends_with(':') || after_name_label(text).is_some() => NameLine::Colon,
        () if is_plain && name == *text && !text.contains([',', '#']) && !run.bets[0].has_words_before() => {
            NameLine::Bare
        }
        () => return None,
    };
    Some((words, how))
}

/// Quotes a line that holds anything unknown, and asks about it if it belongs to a bet or a person.
pub(super) fn pass(
    Words { line, text, facts, codes }: &Words,
    kind: Kind,
    follows_bets: bool,
    context: &Context<'_>,
) {
    let (at, unknown) = (context.at(*line), facts.unknown());
    if facts.is_all_known() && !kind.is_proven {
        facts.foreign.iter().for_each(|amount| context.ask_of_currency(*line, amount));
    }
    if (facts.is_all_known() && facts.rest.trim() != text) || labels_bet(text) {
        return;
    }
    let has_figure = !kind.is_printed && digit_runs(&unknown).any(|run| run.len() <= 2);
    let last_word = unknown.rsplit([' ', ':']).next().unwrap_or_default();
    let has_yes = last_word.len() > 1
        && yes_or_no(last_word) == Some(true)
        && roles_in(&unknown, &[Role::Detail]).is_empty();
    let speaker = text
        .split_once(':')
        .filter(|(name, _)| !name.is_empty() && unknown.starts_with(name) && !has_digit(name));
    let is_somebody = kind.all_have_names && follows_bets && codes.is_empty() && speaker.is_some();
    if !kind.is_proven && (has_figure || has_yes || is_somebody) {
        at.confirm(message!("ask-words-unused", text = excerpt(text)));
    }
    if kind.is_proven || !facts.draws.is_none() || !unknown.contains(char::is_alphanumeric) {
        at.pass_title(text);
    } else {
        at.pass(text);
    }
}
