//! Tells the lines of a text that are bets from those that are words.

use std::rc::Rc;

use super::afterword;
use super::context::Context;
use super::slip::Slip;
use super::slip_lines::{self, could_hold_bet, is_heading_label, starts_first_pool, without_index};
use crate::Message;
use crate::check::{Aside, Numbers};
use crate::lottery::notation::ordinary;
use crate::lottery::notation::tokens::{self, Token};
use crate::lottery::{Bet, Rules};
use crate::text::{digit_runs, excerpt, plain};

/// Far more than any labelled bet needs; the bound keeps a hostile file from growing one for ever.
const LONGEST_BET: usize = 4000;

impl Slip {
    #[inline]
    pub(super) fn read(&mut self, line: usize, text: &str, context: &mut Context<'_>) {
        match context.lottery.raffle().map_or(Ok(false), |_| self.read_codes(line, &plain(text), context)) {
            Ok(true) => {}
            Ok(false) => self.read_line(line, text, context),
            Err(cause) => context.complain(line, cause),
        }
    }

    #[inline]
    pub(super) fn read_line(&mut self, line: usize, text: &str, context: &mut Context<'_>) {
        let (rules, text) = (context.lottery.current_rules(), plain(text));
        let text = slip_lines::without_padding(&text);
        let may_be_continued =
            self.open.as_ref().is_some_and(|(_, bet, _)| matches!(bet.numbers, Numbers::Written(_)));
        if !may_be_continued && !self.awaits_earlier_draw && self.read_ordinary(line, text, context).is_some()
        {
            return;
        }
        // Below several bets, an option by itself could be the last one's or all of theirs.
        let is_option = self.open.is_some() && is_option_line(rules, text);
        let may_follow = !is_option || (self.bets_without_option_line <= 1 && !self.section.is_slip);
        if let Some((_, ticket, open)) = &mut self.open
            && open.len() < LONGEST_BET
            && may_follow
            && continues_bet(rules, open, text)
        {
            self.bets_without_option_line *= u32::from(!is_option);
            ticket.numbers = Numbers::Written(String::new());
            return open.extend([" ", text]);
        }
        if text.is_empty() {
            return;
        }
        if let Err(cause) = self.read_with_afterword(line, text, context) {
            self.close(context);
            if could_hold_bet(rules, text) {
                context.complain(line, cause)
            } else {
                self.refuse(line, cause, context)
            }
        }
    }

    /// Most lines are a bet in an ordinary form, perhaps after a name that has been met before.
    #[inline]
    fn read_ordinary(&mut self, line: usize, text: &str, context: &mut Context<'_>) -> Option<()> {
        let (rules, entry) = (context.lottery.current_rules(), without_index(text));
        let is_indexed = entry.len() < text.len();
        let after_name = |whole: &'_ str, at: usize| {
            let name = context.known_name(whole[..at].trim_ascii_end())?;
            let written = whole[at + 1..].trim_ascii_start();
            Some((Some(name), whole.len() - written.len(), ordinary::read(rules, written)?))
        };
        // After a letter, a name may as well start with an initial.
        let whole = if text.as_bytes().first()?.is_ascii_alphabetic() { text } else { entry };
        let ends_name = |byte| matches!(byte, b':' | b',' | b'\t' | b';');
        let marked = || after_name(whole, whole.bytes().position(ends_name)?);
        let in_list = || {
            let at = entry.bytes().position(|byte| byte == b' ').filter(|_| is_indexed && whole == entry)?;
            after_name(entry, at).filter(|(.., bet)| bet.is_single())
        };
        let unnamed = || Some((None, whole.len() - entry.len(), ordinary::read(rules, entry)?));
        let (name, start, bet) = if entry.starts_with(|c: char| c.is_ascii_digit()) {
            unnamed().or_else(marked)
        } else {
            marked().or_else(in_list).or_else(unnamed)
        }?;
        let (name, written) = (name.cloned(), &whole[start..]);
        let stray =
            || slip_lines::possible_row_number(rules, written).or(slip_lines::possible_date(rules, text));
        if !bet.is_single() && stray().is_some() {
            return None;
        }
        let is_first = name.is_none() && slip_lines::is_lettered_first(text, entry);
        if written.starts_with(|c: char| c.is_ascii_digit()) {
            self.add(line, name, Numbers::Read(bet), is_first, context);
        } else {
            self.open(line, name, (Numbers::Read(bet), written), is_first, context);
        }
        Some(())
    }

    fn read_with_afterword(
        &mut self,
        line: usize,
        text: &str,
        context: &mut Context<'_>,
    ) -> Result<(), Message> {
        let text = slip_lines::without_greeting(context.lottery.current_rules(), text);
        let Some((bet, draws)) = afterword::split(line, text, context).transpose()? else {
            return self.read_any(line, text, context);
        };
        self.draws_after_bet = draws;
        let read = self.read_any(line, bet, context);
        // If no bet has taken those draws, they mustn't be lost or go to the next.
        let is_taken = std::mem::take(&mut self.draws_after_bet).is_none();
        let unused = || message!("screen-unclear-draw", text = excerpt(text[bet.len()..].trim()));
        read.and_then(|()| if is_taken { Ok(()) } else { Err(unused()) })
    }

    fn read_any(&mut self, line: usize, text: &str, context: &mut Context<'_>) -> Result<(), Message> {
        let (rules, entry) = (context.lottery.current_rules(), without_index(text));
        if text == "#" || text.starts_with("# ") || text.starts_with("##") || slip_lines::is_unused(text) {
            if could_hold_bet(rules, text) {
                context.aside(line, Aside::Passed);
            }
            return Ok(());
        }
        self.close(context);
        if std::mem::take(&mut self.awaits_earlier_draw) && !text.contains(char::is_alphabetic) {
            context.aside(line, Aside::Passed);
            return Ok(());
        }
        if slip_lines::names_results(text) && (could_hold_bet(rules, text) || text.ends_with([':', '码'])) {
            afterword::refuse_unknown(context.lottery, text)?;
            return self.pass_earlier_draw(line, text, context);
        }
        let starts = [text, text.split_once(':').map_or("", |(_, after_name)| after_name.trim_start())];
        if let Some(text) = starts.into_iter().find_map(|start| slip_lines::possible_date(rules, start)) {
            refuse!("date-or-index", text);
        }
        // "A. Smith: …" starts with an initial, not an index.
        let is_initial = text.starts_with(char::is_alphabetic)
            && entry.starts_with(char::is_alphabetic)
            && !starts_first_pool(rules, entry);
        let is_first = !is_initial && slip_lines::is_lettered_first(text, entry)
            || regex!(r"^(?:line|board|panel|play) a\b").is_match(&text.to_ascii_lowercase());
        let is_bet = |text: &str| {
            starts_first_pool(rules, text)
                || (could_hold_bet(rules, text) && tokens::scan(rules, text).is_ok())
                || Bet::parse(rules, text).is_ok()
        };
        let is_name = |name: &str| {
            !slip_lines::starts_bet(rules, name)
                && (name.contains(char::is_alphabetic) || digit_runs(name).any(|run| run.len() >= 4))
        };
        let marked = slip_lines::splits(if is_initial { text } else { entry })
            .find(|&(name, bet)| is_name(name) && !is_heading_label(name) && is_bet(bet))
            .filter(|&(name, bet)| {
                entry == text || is_initial || !slip_lines::ends_in_ball(rules, entry, name, bet)
            });
        let unmarked = || {
            slip_lines::unmarked_owner(rules, entry).filter(|(name, _)| {
                let is_listed = entry.len() < text.len() && !is_initial;
                ((is_listed || slip_lines::is_chinese_name(name)) && is_name(name))
                    || slip_lines::labels_bet(name)
            })
        };
        let labelled = slip_lines::owner_before_label(rules, entry).filter(|(name, _)| is_name(name));
        if let Some((name, bet)) = labelled.or(marked).or_else(unmarked) {
            if name.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit())) {
                refuse!("comment-or-bet");
            }
            self.is_printed |= slip_lines::labels_bet(name);
            let name = context.name(line, name)?;
            return self.add_written(line, Some(name), bet, is_first, context);
        }
        if text.starts_with('#') && entry == text && could_hold_bet(rules, text) {
            refuse!("comment-or-bet");
        }
        let has_only_balls = digit_runs(entry).all(|run| run.len() <= 2) && entry.matches(':').count() < 2;
        if is_bet(entry)
            && (has_only_balls || starts_first_pool(rules, entry) || Bet::parse(rules, entry).is_ok())
        {
            return self.add_written(line, None, entry, is_first, context);
        }
        // A bet that can't be read has its own complaint, which says more than the screen's.
        let said = context.said(line, text).or_else(|cause| {
            if could_hold_bet(rules, text) && cause.code() == "stray-option" {
                Ok(Rc::default())
            } else {
                Err(cause)
            }
        })?;
        if said.rest.is_empty() {
            afterword::refuse_unknown(context.lottery, text)?;
            self.add_written(line, None, entry, is_first, context)
        } else {
            self.read_words(line, text, &said, context)
        }
    }
}

/// Whether a line goes on with a labelled bet: more reds, a later label, or its multiplier.
fn continues_bet(rules: &Rules, open: &str, line: &str) -> bool {
    let (Ok(so_far), Ok(next)) = (tokens::scan(rules, open), tokens::scan(rules, line)) else { return false };
    let is_complete = Bet::parse(rules, open).is_ok();
    let labels = || {
        so_far.iter().filter_map(|token| if let Token::Label(label) = token { Some(*label) } else { None })
    };
    match next.first() {
        // Numbers without a label go on only into a later pool's.
        Some(first) if labels().next().is_none() && !matches!(first, Token::Label(_)) => false,
        None | Some(Token::Mark('#' | '-')) => false,
        Some(Token::Label(label)) if label.group.unwrap_or(0) == 0 && label.group.is_some() => {
            !is_complete && !label.bankers && labels().all(|earlier| earlier.bankers)
        }
        Some(Token::Label(label)) => label.group.is_some() || !is_complete,
        _ if next.iter().all(|token| matches!(token, Token::Digits(_) | Token::Mark(',' | '、' | ';'))) => {
            !is_complete
        }
        // Reds may run on into the blue label, but never into a `+`, which would make the line a
        // bet of its own.
        Some(Token::Digits(_)) if next.iter().any(|token| matches!(token, Token::Label(_))) => !is_complete,
        _ => digit_runs(line).count() <= 1,
    }
}

fn is_option_line(rules: &Rules, line: &str) -> bool {
    tokens::scan(rules, line)
        .is_ok_and(|tokens| matches!(tokens.first(), Some(Token::Option(_) | Token::Declined)))
}
