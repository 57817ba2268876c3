//! Choosing a lottery's numbers by hand: a pool at a time, or as a whole line.

use super::Console;
use crate::balls::BallSet;
use crate::cli::failure::Outcome;
use crate::lottery::{BetError, Line, Pool, Rules};
use crate::text::{capitalised, harmless, has_digit, whole_number};
use crate::{Language, Message};

pub(super) fn line(console: &mut Console, rules: &Rules, language: Language) -> Outcome<Line> {
    let mut pools: Vec<Vec<u8>> = Vec::new();
    for pool in rules.pools() {
        let (name, pick) = (language.name(pool.name()), pool.pick());
        let (lowest, highest) = (pool.lowest, pool.highest);
        console.say(harmless(&say!(language, "play-choose", pick, pool = name, lowest, highest)))?;
        let mut chosen = BallSet::EMPTY;
        while chosen.len() < pick {
            let next = chosen.len() + 1;
            let answer =
                console.ask(&say!(language, "play-prompt", pool = capitalised(&name), next, pick))?;
            let is_first = pools.is_empty() && chosen == BallSet::EMPTY;
            match is_first.then(|| whole_line(rules, &answer)).flatten() {
                Some(Ok(line)) => return Ok(line),
                Some(Err(error)) => console.say(harmless(&complaint(error, language)))?,
                None => match with_answer(chosen, &answer, pool, language) {
                    Ok(more) => chosen = more,
                    Err(complaint) => console.say(harmless(&complaint))?,
                },
            }
        }
        pools.push(chosen.iter().collect());
    }
    Line::new(rules, &pools).map_err(|error| Message::from(error).into())
}

/// The line, if the answer is meant as one. Bare numbers aren't: a seventh may be a red too many.
fn whole_line(rules: &Rules, answer: &str) -> Option<Result<Line, BetError>> {
    if numbers_in(answer).is_some() {
        return None;
    }
    let has_pools = answer.split_once('+').is_some_and(|(first, _)| has_digit(first));
    Some(Line::parse(rules, answer)).filter(|line| line.is_ok() || has_pools)
}

fn numbers_in(answer: &str) -> Option<Vec<u32>> {
    answer.split([' ', '\t', ',', ';', '、']).filter(|part| !part.is_empty()).map(whole_number).collect()
}

fn complaint(error: BetError, language: Language) -> String {
    say!(language, "play-error", cause = capitalised(&language.say(&error.into())))
}

/// An answer counts whole or not at all, so the player always knows what is chosen.
fn with_answer(
    mut chosen: BallSet,
    answer: &str,
    pool: &Pool,
    language: Language,
) -> Result<BallSet, String> {
    let numbers = numbers_in(answer)
        .filter(|numbers| !numbers.is_empty())
        .ok_or_else(|| say!(language, "play-not-numbers", lowest = pool.lowest, highest = pool.highest))?;
    let left = pool.pick() - chosen.len();
    if numbers.len() > left.into() {
        return Err(say!(language, "play-too-many", left));
    }
    for number in numbers {
        pool.take(number, &mut chosen).map_err(|error| complaint(error, language))?;
    }
    Ok(chosen)
}
