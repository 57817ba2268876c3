//! What the lines of a text that aren't bets do to the bets around them.

use std::rc::Rc;

use super::afterword;
use super::context::{Context, Name};
use super::said::Said;
use super::slip::Slip;
use super::slip_lines::{self, could_hold_bet, is_heading_label, without_index};
use crate::check::{Aside, Item};
use crate::import::screen::is_greeting;
use crate::lottery::Bet;
use crate::lottery::notation::tokens;
use crate::text::{digit_runs, excerpt, has_digit};
use crate::{Message, Money};

/// An amount by itself that is larger than this is a jackpot, and no slip's price.
const DEAREST_SLIP: Money = Money::from_cents(10_000_000);

impl Slip {
    pub(super) fn pass_earlier_draw(
        &mut self,
        line: usize,
        text: &str,
        context: &mut Context<'_>,
    ) -> Result<(), Message> {
        let rules = context.lottery.current_rules();
        let screened = crate::import::screen::Screen::new(context.lottery, None).read(text);
        if !could_hold_bet(rules, &screened.rest) {
            self.awaits_earlier_draw = true;
        } else if !slip_lines::announces_draw(rules, &screened.rest) {
            refuse!("results-or-owner", text = excerpt(text.split(':').next().unwrap_or(text)));
        } else if !text.contains('期') {
            // With an issue in front it is a slip's footer, which needs no mention.
            context.aside(line, Aside::Passed);
        }
        Ok(())
    }

    pub(super) fn read_words(
        &mut self,
        line: usize,
        text: &str,
        said: &Rc<Said>,
        context: &mut Context<'_>,
    ) -> Result<(), Message> {
        let rules = context.lottery.current_rules();
        let (rest, numbers) = (
            said.rest.trim_matches([':', ',', ';', ' ', '\t']),
            slip_lines::small_numbers(&said.unrecognised),
        );
        let has_words = said.unrecognised.contains(char::is_alphabetic);
        let has_serial = digit_runs(&said.unrecognised).any(|run| run.len() > 4);
        let is_mangled_bet = match slip_lines::splits(text).next() {
            _ if numbers >= 3 && !slip_lines::is_small_print(text) => true,
            Some((_, bet)) if numbers == 2 => {
                tokens::scan(rules, bet).is_ok() && slip_lines::small_numbers(bet) == 2 && said.rest == text
            }
            _ => {
                !has_words
                    && has_digit(&said.unrecognised)
                    && !(self.section.is_slip && numbers <= usize::from(has_serial))
            }
        };
        if is_mangled_bet && !said.is_heading {
            afterword::refuse_unknown(context.lottery, text)?;
            // Only its parser can say what is wrong with it.
            let named = slip_lines::splits(without_index(text)).next().filter(|(name, _)| {
                !slip_lines::starts_bet(rules, name)
                    && digit_runs(name).count() < 2
                    && name.contains(char::is_alphabetic)
            });
            // In a numbered list the name needs no colon, and isn't to blame for a fault after it.
            let listed = without_index(text).split_once(' ').filter(|(name, bet)| {
                without_index(text).len() < text.len()
                    && !has_digit(name)
                    && tokens::scan(rules, name).is_err()
                    && Bet::parse(rules, bet).is_err()
            });
            let (name, bet) =
                named.or(listed).map_or((None, without_index(text)), |(_, bet)| (Some(Name::default()), bet));
            return self.add_written(line, name, bet, false, context);
        }
        self.is_printed |= slip_lines::labels_bet(text) && text.is_ascii();
        if said.names_game {
            self.other_game = None;
        }
        let is_title = regex!("(?:福利|体育)彩票|^(?:[单复]式|胆拖)票").is_match(text)
            || (said.names_game && !has_words)
            || (said.names_game && regex!("^(?:玩法|[福体]彩)").is_match(text));
        if is_title {
            self.section.meet_title(line, context);
        }
        let labelled = text.strip_suffix(':').filter(|name| name.split(' ').count() <= 4);
        let sender = || Some(text).filter(|text| !self.section.is_slip && slip_lines::is_sender(text));
        if let Some(name) = labelled.or_else(sender).filter(|name| {
            !is_title && !is_heading_label(name) && has_words && !slip_lines::is_small_print(text)
        }) {
            self.owner = context.name(line, name.trim())?;
            self.possible_name = None;
            return Ok(());
        }
        if !said.draws.is_none() {
            self.lost_heading = None;
        }
        self.section.meet_words(line, said, context);
        self.meet_total(line, said, context);
        if is_mangled_bet {
            let (name, bet) = slip_lines::splits(rest)
                .find(|(name, _)| !has_digit(name))
                .map_or((None, rest), |(name, bet)| (Some(name), bet));
            let name = name.map(|name| context.name(line, name)).transpose()?;
            return self.add_written(line, name, bet, false, context);
        }
        if has_words
            && !is_title
            && !said.is_heading
            && said.total.is_none()
            && !slip_lines::is_small_print(text)
            && !slip_lines::labels_bet(text)
            && said.extras.is_empty()
        {
            self.pass_words(line, text, said, context);
        }
        Ok(())
    }

    /// Words above the first bet are a title. Among bets that somebody typed, they could take any
    /// back or add to it, so there they must be known to be harmless.
    fn pass_words(&mut self, line: usize, text: &str, said: &Said, context: &mut Context<'_>) {
        let is_short = text.split(' ').count() <= 3
            && text.chars().count() <= 24
            && !text.ends_with(['!', '.', '。', '?'])
            && !text.contains([':', '#']);
        let is_signature = std::mem::replace(&mut self.follows_greeting, is_greeting(text)) && is_short;
        // Whatever is answered with yes may be an option that is spelt in some other way.
        let answered = regex!(r"^(.+?)[ :=-]+(?:yes|y|oui|是)$")
            .captures(&said.unrecognised.trim().to_lowercase())
            .map(|found| found[1].to_owned());
        if answered
            .is_some_and(|what| !regex!(r"pick|\bqp\b|\bdip\b|cash|annuity|checked|机选").is_match(&what))
        {
            return context.complain(line, message!("stray-option", text = excerpt(text)));
        }
        let is_typed = self.has_bets && !self.is_printed && !self.section.is_slip;
        if is_typed && said.draws.is_none() && !self.follows_greeting && !is_signature {
            return context.complain(line, message!("words-among-bets", text = excerpt(text)));
        }
        context.aside(line, Aside::Passed);
        if is_short
            && said.rest == text
            && !self.follows_greeting
            && (self.has_bets || self.owner.owner.is_some())
        {
            self.possible_name = Some((line, message!("name-or-remark", text = excerpt(text))));
        }
    }

    fn meet_total(&mut self, line: usize, said: &Said, context: &mut Context<'_>) {
        let lone = said.lone_amount.filter(|&amount| amount <= DEAREST_SLIP && self.has_bets_since_total);
        let Some(amount) = said.total.or(lone) else { return };
        if std::mem::take(&mut self.has_bets_since_total) || self.section.has_bets {
            let is_binding = said.total.is_some() || self.section.is_slip;
            context.queue.push_back((line, Item::Total { amount, is_binding }));
        } else {
            self.section.early_total = Some((line, amount));
        }
    }
}
