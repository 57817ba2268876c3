//! One round of Double Color Ball, or of any other lottery.

use super::{Console, Machine, hand_pick};
use crate::Language;
use crate::balls::BallSet;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::terminal::remark;
use crate::lottery::{Draw, Line, Lottery, Options, Payouts, Pool, Rules, Terms, Tier};
use crate::message::Arg;
use crate::report::marked;
use crate::report::prize::with_item;
use crate::report::table::list;
use crate::text::{capitalised, harmless};

pub(crate) fn play(
    console: &mut Console,
    lottery: &Lottery,
    options: Options,
    machine: &mut Machine,
    language: Language,
) -> Outcome {
    let rules = lottery.current_rules();
    console.heading(&language.name(lottery.name()))?;
    let line = choose_line(console, rules, machine, language).inspect_err(|failure| {
        if *failure == Failure::InputEnded {
            remark(&say!(language, "play-unfinished"));
        }
    })?;
    let draw = machine.draw(rules, options)?;
    let played = Vec::from_iter(
        rules
            .drawings_played(options)
            .filter_map(|(index, paying)| Some((index, paying, draw.drawing(index)?))),
    );
    let mut terms = Terms { options, drawn: draw.multiplier(), printed: None };
    for &(index, paying, balls) in &played {
        console.say("")?;
        if played.len() > 1 {
            console.say(harmless(&language.name(&rules.drawings[index].name)))?;
        }
        show_numbers(console, rules, &line, balls, language)?;
        // A round at the console is in no special period.
        let Some(tier) = paying.tier_of(&line, balls).filter(|tier| !tier.is_special()) else {
            console.say(say!(language, "no-prize"))?;
            continue;
        };
        terms.printed = terms.printed.or_else(|| rules.random_line_multiplier(&mut machine.chance));
        console.say(console.paint.good(&harmless(&prize_won(lottery, tier, terms, language))))?;
    }
    Ok(())
}

fn prize_won(lottery: &Lottery, won: &Tier, terms: Terms, language: Language) -> String {
    let (rules, tier) = (lottery.current_rules(), Arg::tier(won.id()));
    let paid = |terms, is_raised| {
        let mut payouts = Payouts::default();
        payouts.set_special_period(is_raised);
        let amount = with_item(
            Some(rules.line_prize(won, terms, &payouts)?),
            won.item(),
            lottery.currency(),
            language,
        );
        Some(if rules.is_minimum(won) && won.item().is_none() {
            say!(language, "at-least", amount)
        } else {
            amount
        })
    };
    let result = match (paid(terms, false), terms.printed.filter(|_| won.is_multiplied)) {
        (Some(amount), None) => say!(language, "play-fixed", tier, amount),
        (Some(amount), Some(multiplier)) => say!(language, "play-multiplied", tier, amount, multiplier),
        (None, _) => match paid(Terms { drawn: Some(1), ..terms }, false).zip(rules.multiplying_option()) {
            Some((amount, option)) => {
                say!(language, "play-times-multiplier", tier, amount, option = option.name())
            }
            None => say!(language, "play-floating", tier),
        },
    };
    match won.raised.and(paid(terms, true)) {
        Some(amount) => say!(language, "play-may-rise", result, amount),
        None => result,
    }
}

fn choose_line(
    console: &mut Console,
    rules: &Rules,
    machine: &mut Machine,
    language: Language,
) -> Outcome<Line> {
    console.say(say!(language, "play-machine"))?;
    console.say(say!(language, "play-by-hand"))?;
    if console.ask_number(&say!(language, "play-choice"), 1..=2)? == 1 {
        return machine.quick_pick(rules);
    }
    hand_pick::line(console, rules, language)
}

fn show_numbers(
    console: &mut Console,
    rules: &Rules,
    line: &Line,
    draw: &Draw,
    language: Language,
) -> Outcome {
    let (drawn, own) = (draw.line().sets(), line.sets());
    let bonus: BallSet = draw.bonus().into_iter().collect();
    let name = |pool: &Pool| harmless(&language.name(pool.name()));
    let labelled = |label: &str, balls, hits| format!("{} {}", capitalised(label), marked(balls, hits));

    let (mut winning, mut yours, mut hits) = (Vec::new(), Vec::new(), Vec::new());
    for (index, pool) in rules.pools().iter().enumerate() {
        let wins = if pool.has_bonus() { drawn[index] | bonus } else { drawn[index] };
        winning.push(labelled(&name(pool), drawn[index], own[index]));
        yours.push(labelled(&name(pool), own[index], wins));
        hits.push(format!("{} {}", name(pool), (own[index] & drawn[index]).len()));
    }
    if bonus != BallSet::EMPTY {
        winning.push(labelled(&say!(language, "play-bonus"), bonus, own[0]));
        hits.push(format!("{} {}", language.name("bonus"), (own[0] & bonus).len()));
    }
    let sets = [(say!(language, "play-winning"), winning), (say!(language, "play-yours"), yours)];
    console
        .say(console.paint.hits(&list("<<", sets.map(|(whose, pools)| vec![whose, pools.join("   ")]))))?;
    console.say(format_args!("{} {}", say!(language, "play-hits"), hits.join(", ")))
}
