//! One round of Double Color Ball, or of any other lottery.

use super::{Console, Machine};
use crate::balls::BallSet;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::language::Words;
use crate::cli::report::table::list;
use crate::cli::report::{capitalised, figures, marked};
use crate::cli::terminal::{harmless, remark};
use crate::lottery::{Draw, Line, Lottery, Pool, Rules};
use crate::text::whole_number;

pub(crate) fn play(
    console: &mut Console,
    lottery: &Lottery,
    machine: &mut Machine,
    words: &Words,
) -> Outcome {
    let rules = lottery.current_rules();
    console.heading(&words.name(lottery.name()))?;
    let line = choose_line(console, rules, machine, words).inspect_err(|failure| {
        if *failure == Failure::InputEnded {
            remark(&say!(words, "play-unfinished"));
        }
    })?;
    let draw = machine.draw(rules)?;
    console.say("")?;
    show_numbers(console, rules, &line, &draw, words)?;

    // A round at the console is in no special period.
    let Some(tier) = rules.tier_of(&line, &draw).filter(|tier| !tier.is_special()) else {
        return console.say(say!(words, "no-prize"));
    };
    let (name, money) = (words.tier(tier.id()), |amount| figures::money(amount, lottery.currency()));
    let result = match (tier.fixed_prize(), rules.random_line_multiplier(&mut machine.chance)) {
        (None, _) => say!(words, "play-floating", tier = name),
        (Some(prize), None) => say!(words, "play-fixed", tier = name, amount = money(prize)),
        (Some(prize), Some(times)) => {
            say!(
                words,
                "play-multiplied",
                tier = name,
                amount = money(prize.times(times.into())),
                multiplier = times
            )
        }
    };
    console.say(console.paint.good(&harmless(&result)))
}

fn choose_line(console: &mut Console, rules: &Rules, machine: &mut Machine, words: &Words) -> Outcome<Line> {
    console.say(say!(words, "play-machine"))?;
    console.say(say!(words, "play-by-hand"))?;
    if console.ask_number(&say!(words, "play-choice"), 1..=2)? == 1 {
        return machine.quick_pick(rules);
    }
    let pools: Vec<Vec<u8>> =
        rules.pools().iter().map(|pool| pick_by_hand(console, pool, words)).collect::<Outcome<_>>()?;
    Line::new(rules, &pools).map_err(|error| refusal!("{error}"))
}

fn pick_by_hand(console: &mut Console, pool: &Pool, words: &Words) -> Outcome<Vec<u8>> {
    let (name, pick) = (words.name(pool.name()), pool.pick());
    console.say(harmless(&say!(
        words,
        "play-choose",
        pick = pick,
        pool = name,
        lowest = pool.lowest,
        highest = pool.highest
    )))?;
    let mut chosen = BallSet::EMPTY;
    while chosen.len() < pick {
        let answer = console.ask(&say!(
            words,
            "play-prompt",
            pool = capitalised(&name),
            next = chosen.len() + 1,
            pick = pick
        ))?;
        match with_answer(chosen, &answer, pool, words) {
            Ok(more) => chosen = more,
            Err(complaint) => console.say(harmless(&complaint))?,
        }
    }
    Ok(chosen.iter().collect())
}

/// An answer counts whole or not at all, so the player always knows what is chosen.
fn with_answer(mut chosen: BallSet, answer: &str, pool: &Pool, words: &Words) -> Result<BallSet, String> {
    let parts = answer.split([' ', '\t', ',', ';', '、']).filter(|part| !part.is_empty());
    let numbers = parts.map(whole_number).collect::<Option<Vec<u32>>>().filter(|numbers| !numbers.is_empty());
    let numbers = numbers
        .ok_or_else(|| say!(words, "play-not-numbers", lowest = pool.lowest, highest = pool.highest))?;
    let left = pool.pick() - chosen.len();
    if numbers.len() > left.into() {
        return Err(say!(words, "play-too-many", left = left));
    }
    for number in numbers {
        pool.take(number, &mut chosen)
            .map_err(|error| say!(words, "play-error", cause = capitalised(&words.complaint(&error))))?;
    }
    Ok(chosen)
}

fn show_numbers(console: &mut Console, rules: &Rules, line: &Line, draw: &Draw, words: &Words) -> Outcome {
    let (drawn, own) = (draw.line().sets(), line.sets());
    let bonus: BallSet = draw.bonus().into_iter().collect();
    let name = |pool: &Pool| harmless(&words.name(pool.name()));
    let labelled = |label: &str, balls, hits| format!("{} {}", capitalised(label), marked(balls, hits));

    let (mut winning, mut yours, mut hits) = (Vec::new(), Vec::new(), Vec::new());
    for (index, pool) in rules.pools().iter().enumerate() {
        let wins = if pool.has_bonus() { drawn[index] | bonus } else { drawn[index] };
        winning.push(labelled(&name(pool), drawn[index], own[index]));
        yours.push(labelled(&name(pool), own[index], wins));
        hits.push(format!("{} {}", name(pool), (own[index] & drawn[index]).len()));
    }
    if bonus != BallSet::EMPTY {
        winning.push(labelled(&say!(words, "play-bonus"), bonus, own[0]));
        hits.push(format!("{} {}", words.name("bonus"), (own[0] & bonus).len()));
    }
    let sets = [(say!(words, "play-winning"), winning), (say!(words, "play-yours"), yours)];
    console
        .say(console.paint.hits(&list("<<", sets.map(|(whose, pools)| vec![whose, pools.join("   ")]))))?;
    console.say(format_args!("{} {}", say!(words, "play-hits"), hits.join(", ")))
}
