//! A line that is more than a name and a sound bet.

use super::beside::Beside;
use super::context::Context;
use super::located::{Doubt, Located, parse};
use crate::Message;
use crate::check::Numbers;
use crate::message::Arg;
use crate::text::excerpt;

/// Settles any doubt about where the bet starts, and reads the words beside it.
pub(super) fn read(
    line: usize,
    (text, bet): (String, Located),
    numbers: &mut Numbers,
    is_proven: bool,
    context: &mut Context<'_>,
) -> Result<Beside, Message> {
    let (lottery, at, mut start) = (context.lottery, context.at(line), bet.span.start);
    let (rules, left_out) = (lottery.current_rules(), Beside { is_left_out: true, ..Beside::default() });
    if is_proven && bet.is_piece(lottery) {
        at.pass_title(&text);
        return Ok(left_out);
    }
    let is_proven_whole = is_proven && !(context.is_photo && bet.skips_figures(&text));
    match bet.doubt {
        Some(Doubt::Fault(cause)) => return Err(cause),
        Some(Doubt::Words(words)) if !is_proven_whole => {
            at.confirm(message!("ask-words-within", text = excerpt(&words), bet = bet.written))
        }
        Some(Doubt::Words(words) | Doubt::Spare(words)) => at.quote(&words),
        Some(Doubt::FirstNumber { number, other_start }) => {
            let choice = |start| (message!("quoted", text = excerpt(&text[start..bet.span.end])), start);
            let choices = [start].into_iter().chain(other_start).map(choice);
            start = at.once_for(&excerpt(&text)).choose(message!("ask-first-number", number), choices);
            *numbers = context.numbers(&text[start..bet.span.end]);
        }
        None => {}
    }
    let (before, after) =
        (text[..start].trim_end_matches([' ', ':', ',', ';', '\t', '-', '=']), &text[bet.span.end..]);
    // Dots may lead from a name to its numbers.
    let before = if before.ends_with("..") { before.trim_end_matches(['.', ' ']) } else { before };
    let may_be_comment =
        before.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    if may_be_comment && !at.once_for(&excerpt(&text)).keeps(message!("ask-comment-or-bet"), false) {
        return Ok(left_out);
    }
    let mut beside = Beside::before(line, if before == "#" { "" } else { before }, context)?;
    if let Some(stray) = beside.owner.take_if(|_| context.is_photo) {
        context.at(line).quote(&stray.name);
    }
    if bet.is_sound && !after.trim().is_empty() && !beside.is_left_out {
        beside.after(line, after, is_proven, context)?;
    }
    if let Some(stated) = beside.cost.filter(|_| !is_proven)
        && let Ok(bet) = parse(lottery, &beside.extras.added_to(numbers.clone(), rules).text(rules))
        && stated != bet.cost(rules)
    {
        let [stated, cost] = [stated, bet.cost(rules)].map(|amount| Arg::money(amount, lottery.currency()));
        context.at(line).once_for(&excerpt(&text)).confirm(message!("ask-other-cost", stated, cost));
    }
    Ok(beside)
}
