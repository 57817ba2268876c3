//! The flags that choose a version of a lottery's rules, and the options on its lines.

use crate::Language;
use crate::cli::failure::Outcome;
use crate::cli::terminal::remark;
use crate::fault::Origin;
use crate::import::dates::Dates;
use crate::import::wanted;
use crate::lottery::{Bet, BetError, Lottery, Options, Rules};
use crate::message::Arg;
use crate::text::{excerpt, folded};

#[derive(clap::Args)]
pub(super) struct DateFlag {
    /// Use a lottery's rules as they were on this date [default: the newest]
    #[arg(long, value_name = "DATE")]
    pub(super) date: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct RulesFlags {
    /// An option for every lottery line, like PP, DP or 追加; may be repeated
    #[arg(long, value_name = "OPTION", value_delimiter = ',')]
    with: Vec<String>,
    #[command(flatten)]
    date: DateFlag,
}

impl DateFlag {
    pub(super) fn apply(&self, lottery: Lottery) -> Outcome<Lottery> {
        let Some(text) = &self.date else { return Ok(lottery) };
        let dates = wanted::dates(&mut Dates::new(&lottery, None), text);
        let (date, _) = dates.map_err(|cause| Origin::named("--date").whole_fault(cause))?;
        match lottery.rules_at(None, Some(date)) {
            Some(rules) => Ok(lottery.as_of(rules)),
            None => refuse!("rules-unknown-then", game = Arg::name(lottery.name()), date),
        }
    }
}

impl RulesFlags {
    /// Each flag, and whether it was given.
    pub(super) fn given(&self) -> [(&'static str, bool); 2] {
        [("--with", !self.with.is_empty()), ("--date", self.date.date.is_some())]
    }

    /// The game as of the date, or else of the newest rules that allow the options and the bet.
    pub(super) fn apply(
        &self,
        lottery: Lottery,
        bet: Option<&str>,
        language: Language,
    ) -> Outcome<(Lottery, Options, Option<Bet>)> {
        let lottery = self.date.apply(lottery)?;
        let known = || lottery.current_rules().known_options();
        let slot = |word: &String| match known().find(|option| option.answers_to(&folded(word))) {
            Some(option) => Ok(option.slot),
            None if known().count() == 0 => {
                Err(message!("flag-unused", flag = "--with", game = Arg::name(lottery.name())))
            }
            None => Err(message!(
                "no-such-option",
                text = excerpt(word),
                known = Arg::list(known().map(|option| &option.mark))
            )),
        };
        let options: Options = self.with.iter().map(slot).collect::<Result<_, _>>()?;
        let read = |rules: &Rules| match options.are_among(rules.offered) {
            true => bet.map(|text| Bet::parse(rules, text)).transpose(),
            false => Err(BetError::NoSuchOption),
        };
        let newest = lottery.current_rules();
        let found = if self.date.date.is_some() {
            read(newest).map(|bet| (newest, bet))
        } else {
            lottery.newest_to_read(read)
        };
        let (rules, bet) = found.map_err(|error| {
            Origin::named(if bet.is_some() { "--bet" } else { "--with" }).whole_fault(error)
        })?;
        lottery.end_of(rules).into_iter().for_each(|end| remark(&say!(language, "note-older-rules", end)));
        let options = bet.iter().flat_map(|bet| bet.options.slots()).fold(options, Options::with);
        Ok((lottery.as_of(rules), options, bet))
    }
}
