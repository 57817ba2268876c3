//! What a change brings with it, so that money follows only facts: each is an entry and a question.

use super::{days, founders, missing_draws};
use crate::message::Arg;
use crate::pool::{Change, Draft, DrawName, Fact, PoolDraw, PrizeRow, Statement};
use crate::{Date, Message};

/// One follow-up may lead to another: a year's end to a draw, that to its date, and that to its prize.
const MOST_ROUNDS: usize = 40;

/// What an older book leaves open is asked about only by a change that bears on it.
pub(super) struct Occasion {
    /// It is of tickets or results.
    pub(super) names_draws: bool,
    /// The game and the draws that its results list, even if the book has them already.
    pub(super) results: Option<(String, Vec<DrawName>)>,
}

pub(super) fn complete(
    now: &Statement<'_>,
    mut draft: Draft,
    occasion: &Occasion,
    today: Date,
) -> Result<Change, Message> {
    let was_empty = draft.facts.is_empty();
    for _ in 0..MOST_ROUNDS {
        let book = draft.added_to(now.book, today)?;
        let after = match Statement::of(&book) {
            Ok(after) => after,
            Err(refusal) => {
                draft = founders::joined_sooner(now, draft, &refusal).ok_or(refusal)?;
                continue;
            }
        };
        let Some(more) = next(now, &after, occasion) else {
            draft.notes.extend(note_if_unplayed(now, &after));
            return Change::new(now, &after, draft);
        };
        if was_empty {
            draft.notes.clear();
        }
        draft.facts.extend(more.facts);
        draft.questions.extend(more.questions);
        draft.date_doubts.extend(more.date_doubts);
    }
    refuse!("pool-too-many-questions")
}

fn next(before: &Statement<'_>, after: &Statement<'_>, occasion: &Occasion) -> Option<Draft> {
    let of_draws = || missing_draws::propose(after).or_else(|| days::of_unmatched(after));
    (occasion.names_draws.then(of_draws).flatten())
        .or_else(|| days::of_split_draws(before, after))
        .or_else(|| outdated_prizes(before, after, occasion))
        .or_else(|| outdated_tax(before, after))
}

fn voiding(entries: impl Iterator<Item = (u32, Message)>) -> Option<Draft> {
    let (facts, questions): (Vec<_>, _) =
        entries.map(|(entry, question)| ((Some(entry), None), question)).unzip();
    (!facts.is_empty()).then(|| Draft { facts, questions, ..Draft::default() })
}

/// A published amount takes the place of one that was typed before it was known.
fn outdated_prizes(before: &Statement<'_>, after: &Statement<'_>, occasion: &Occasion) -> Option<Draft> {
    let contradiction_in = |now: &Statement<'_>, draw: &PoolDraw<'_>, row: &PrizeRow<'_>| {
        let own = now.find(draw.game, draw.name)?.prizes.iter().find(|own| own.tier == row.tier)?;
        own.contradiction().map(|typed| typed.judged)
    };
    let rows = after.draws.iter().flat_map(|draw| draw.prizes.iter().map(move |row| (draw, row)));
    voiding(rows.filter_map(|(draw, row)| {
        let typed = row.contradiction()?;
        let mut listed =
            occasion.results.iter().flat_map(|(game, names)| names.iter().zip(std::iter::repeat(game)));
        let is_listed = listed.any(|(name, game)| draw.is(game, *name));
        (is_listed || contradiction_in(before, draw, row) != Some(typed.judged)).then_some(())?;
        let then = after.book.as_of(typed.entry);
        let was_meant =
            Statement::of(&then).is_ok_and(|then| contradiction_in(&then, draw, row) == Some(typed.judged));
        let [old, new] = [row.amount, typed.judged].map(|amount| after.book.money(amount));
        let question =
            message!("pool-ask-published", tier = Arg::tier(row.tier), draw = draw.heading(), old, new);
        (!was_meant).then_some((typed.entry, question))
    }))
}

/// Tax is of what was won when it was entered.
fn outdated_tax(before: &Statement<'_>, after: &Statement<'_>) -> Option<Draft> {
    voiding(after.book.standing().filter_map(|(entry, fact)| {
        let Fact::Tax { game, draw, amount } = fact else { return None };
        let (old, new) = (before.find(game, *draw), after.find(game, *draw));
        let [was, won] = [old, new].map(|draw| draw.map(|draw| draw.won).unwrap_or_default());
        let (draw, tax) = (new.or(old)?.heading(), after.book.money(*amount));
        (entry <= before.book.len() && was != won)
            .then(|| (entry, message!("pool-ask-tax", draw, tax, won = after.book.money(won))))
    }))
}

fn note_if_unplayed(before: &Statement<'_>, after: &Statement<'_>) -> Option<Message> {
    let first = before.book.len() + 1;
    let Some(Fact::Results(results)) = &after.book.entry(first)?.fact else { return None };
    let is_played = after.draws.iter().any(|draw| draw.result.is_some_and(|((entry, _), _)| entry == first));
    (!is_played).then(|| message!("pool-note-no-tickets", game = Arg::name(&results.title)))
}
