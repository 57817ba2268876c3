//! What a check must ask before it gives a total. Each question has a proposed answer, which is to go on.

use super::checker::Checker;
use super::clue::Clue;
use super::sample::Sample;
use crate::lottery::{Issue, Schedule};
use crate::message::Arg;
use crate::{Date, Message};

impl Checker<'_> {
    /// Without `today`, nothing can show that the results are out of date.
    pub(crate) fn question(&self, today: Option<Date>) -> Option<Message> {
        let question = || today.and_then(|today| self.ask_of_newest(today)).or_else(|| self.ask_of_prize());
        if self.answers.is_all_agreed { None } else { question() }
    }

    /// Bets that name no draw play the newest of a history, which may not be the newest that there is.
    fn ask_of_newest(&self, today: Date) -> Option<Message> {
        let listings = &self.history.listings;
        let newest = &listings[self.seen.took_newest.filter(|_| listings.len() > 1)?];
        // A day of purchase that fits has shown which draw they are for.
        if newest.drawn().is_none() || self.seen.hints.keys().any(|clue| matches!(clue, Clue::BoughtOn(_))) {
            return None;
        }
        let (date, next) = match newest.date {
            Some(date) => {
                let next = Schedule::of(self.lottery, newest.issue, Some(date)).step(date, 1);
                (Some(next).filter(|&next| next > date)?, next.to_string())
            }
            None => {
                let next = Issue::new(newest.issue?.number().checked_add(1)?);
                (self.lottery.estimate(next, &[])?.likeliest, next.to_string())
            }
        };
        // Today's draw may be still to come.
        (date < today).then(|| message!("ask-results-behind", newest = newest.name(), next))
    }

    /// An amount that names no draw is one draw's, except in a trial of the bets against every draw.
    fn ask_of_prize(&self) -> Option<Message> {
        let is_unnamed = |&&(index, id): &&(usize, &str)| {
            self.history.listings[index].drawn().is_some_and(|drawn| {
                let tier = drawn.rules.all_tiers().find(|tier| tier.id() == id);
                drawn
                    .typed
                    .iter()
                    .any(|typed| !typed.names_its_draw && tier.is_some_and(|own| typed.prices(own)))
            })
        };
        let paid = Vec::from_iter(self.seen.open_amounts.iter().filter(is_unnamed));
        self.lottery.tier_ids.iter().filter(|_| !self.choice.all).find_map(|tier| {
            let draws = paid.iter().filter(|(_, id)| id == tier);
            let draws = Sample::from_iter(draws.map(|&&(index, _)| self.history.listings[index].name()));
            let question =
                |count: Arg, list: Arg| message!("ask-prize-of-several", tier = Arg::tier(tier), count, list);
            draws.note(question).filter(|_| draws.count > 1)
        })
    }
}
