//! What the screens are told about raffles. No view holds a raffle's secret.

use serde_json::{Value, json};

use crate::Language;
use crate::night::raffle::{Drawn, ticket_count, tint_of};
use crate::night::{Among, Figure, Night, RafflePlan};
use crate::report::closing::raffle_name;
use crate::report::raffle::{contents, prize_text};
use crate::text::capitalised;

/// A raffle that has started.
pub(super) fn drawing(night: &Night, plan: &RafflePlan, language: Language) -> Option<Value> {
    let raffle = plan.raffle.as_ref()?;
    let draw = |drawn: Drawn<'_>| {
        let number = drawn.entry.number(drawn.offset);
        let tint = number.is_some().then(|| tint_of(&drawn.entry.name).unwrap_or("#ffffff"));
        let name =
            if plan.among == Among::Books { say!(language, "raffle-book") } else { drawn.entry.name.clone() };
        json!({
            "prize": drawn.prize + 1, "ticket": drawn.ticket(), "absent": drawn.is_absent, "name": name,
            "tint": tint, "number": number,
            "player": drawn.entry.player,
        })
    };
    let prizes = raffle.terms.prizes.iter().enumerate();
    let prizes = prizes.map(|(place, prize)| prize_text(night, (prize, raffle.terms.half), place, language));
    Some(json!({
        "id": plan.id, "title": language.say(&raffle_name(night, plan)), "open": plan.is_open(),
        "tickets": ticket_count(&raffle.terms.entries), "fingerprint": raffle.fingerprint,
        "room_number": raffle.room_number, "prizes": Value::from_iter(prizes),
        "prizes_drawn": raffle.prizes_drawn(), "draws": Value::from_iter(raffle.drawn().map(draw)),
    }))
}

/// For the host: its boxes, and what they come to or why it can't start.
pub(super) fn planned(night: &Night, plan: &RafflePlan, language: Language) -> Value {
    let ready = plan.raffle.is_none().then(|| night.ready_raffle(plan));
    let half = ready.as_ref().and_then(|ready| ready.as_ref().ok()?.1);
    let entries = night.entries_of(plan).ok().filter(|entries| !entries.is_empty());
    json!({
        "id": plan.id, "name": language.say(&raffle_name(night, plan)), "title": plan.title,
        "after_game": plan.after_game, "among": plan.among, "tickets": plan.tickets, "without": plan.without,
        "names": plan.names, "prizes": plan.prizes, "once_each": plan.once_each,
        "fifty_fifty": plan.fifty_fifty, "is_sold": plan.is_sold(), "prize_count": plan.prize_list().len(),
        "price": night.sales.amount(Figure::TicketPrice(plan.id)),
        "pot": night.sales.amount(Figure::Pot(plan.id)),
        "contents": entries.map(|entries| language.say(&contents(&entries))),
        "half": half.map(|half| prize_text(night, ("", Some(half)), 0, language)),
        "trouble": ready.and_then(Result::err).map(|cause| capitalised(&language.say(&cause))),
        "drawing": drawing(night, plan, language),
    })
}
