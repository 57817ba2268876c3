//! What the screens are told about raffles. No view holds a raffle's secret.

use serde::Serialize;

use crate::night::raffle::{Drawn, Tier, ticket_count, tint_of};
use crate::night::{Among, Figure, Hex, Night, RafflePlan};
use crate::report::closing::raffle_name;
use crate::report::raffle::{contents, prize_text};
use crate::text::capitalised;
use crate::{Language, Money};

/// A raffle that has started.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RaffleView {
    id: u32,
    title: String,
    open: bool,
    tickets: u64,
    fingerprint: Hex<16>,
    room_number: Option<String>,
    prizes: Vec<String>,
    has_codes: bool,
    has_open_names: bool,
    prizes_drawn: usize,
    draws: Vec<DrawnTicket>,
    /// How many of those came out together, last.
    last_press: usize,
    /// The first prize of each tier and its last, from 1.
    tiers: Vec<(usize, usize)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DrawnTicket {
    /// From 1.
    prize: usize,
    ticket: String,
    absent: bool,
    name: String,
    tint: Option<&'static str>,
    number: Option<String>,
    player: Option<u32>,
}

impl RaffleView {
    pub(super) fn of(night: &Night, plan: &RafflePlan, language: Language) -> Option<Self> {
        let (raffle, is_among_books) = (plan.raffle.as_ref()?, plan.among == Among::Books);
        let draw = |drawn: Drawn<'_>| {
            let number = drawn.entry.number(drawn.offset);
            DrawnTicket {
                prize: drawn.prize + 1,
                ticket: drawn.ticket(),
                absent: drawn.is_absent,
                name: if is_among_books { say!(language, "raffle-book") } else { drawn.entry.name.clone() },
                tint: number.is_some().then(|| tint_of(&drawn.entry.name).unwrap_or("#ffffff")),
                number,
                player: drawn.entry.player,
            }
        };
        let prizes = raffle.terms.prizes.iter().enumerate();
        let prizes =
            prizes.map(|(place, prize)| prize_text(night, (prize, raffle.terms.half), place, language));
        Some(Self {
            id: plan.id,
            title: language.say(&raffle_name(night, plan)),
            open: plan.is_open(),
            tickets: ticket_count(&raffle.terms.entries),
            fingerprint: raffle.fingerprint,
            room_number: raffle.room_number.clone(),
            prizes: prizes.collect(),
            has_codes: raffle.terms.code_key.is_some(),
            has_open_names: raffle.terms.has_open_names(),
            prizes_drawn: raffle.prizes_drawn(),
            draws: raffle.drawn().map(draw).collect(),
            last_press: raffle.last_press(),
            tiers: raffle.tiers().into_iter().map(|tier| (tier.start + 1, tier.end)).collect(),
        })
    }
}

/// For the host: its boxes, and what they come to or why it can't start.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RafflePlanView {
    id: u32,
    name: String,
    title: String,
    after_game: u32,
    among: Among,
    tickets: String,
    without: String,
    names: String,
    prizes: String,
    once_each: bool,
    fifty_fifty: bool,
    is_sold: bool,
    prize_count: usize,
    /// Each prize that has a count, as that was read.
    counted_prizes: Vec<(String, usize)>,
    /// How many people stay out, since they have been drawn tonight.
    drawn_before: usize,
    price: Option<Money>,
    pot: Option<Money>,
    contents: Option<String>,
    half: Option<String>,
    trouble: Option<String>,
    drawing: Option<RaffleView>,
}

impl RafflePlanView {
    pub(super) fn of(night: &Night, plan: &RafflePlan, language: Language) -> Self {
        let ready = plan.raffle.is_none().then(|| night.ready_raffle(plan));
        let half = ready.as_ref().and_then(|ready| ready.as_ref().ok()?.1);
        let (entries, tiers) = (night.entries_in_draw(plan).unwrap_or_default(), plan.tiers());
        let drawn_before = if plan.once_each {
            night.entries_of(plan).map_or(0, |all| all.len()) - entries.len()
        } else {
            0
        };
        let entries = Some(entries).filter(|entries| !entries.is_empty());
        Self {
            id: plan.id,
            name: language.say(&raffle_name(night, plan)),
            title: plan.title.clone(),
            after_game: plan.after_game,
            among: plan.among,
            tickets: plan.tickets.clone(),
            without: plan.without.clone(),
            names: plan.names.clone(),
            prizes: plan.prizes.clone(),
            once_each: plan.once_each,
            fifty_fifty: plan.fifty_fifty,
            is_sold: plan.is_sold(),
            prize_count: Tier::total(&tiers),
            counted_prizes: tiers
                .into_iter()
                .filter(|tier| tier.count > 1)
                .map(|tier| (tier.name, tier.count))
                .collect(),
            drawn_before,
            price: night.sales.amount(Figure::TicketPrice(plan.id)),
            pot: night.sales.amount(Figure::Pot(plan.id)),
            contents: entries.map(|entries| language.say(&contents(&entries))),
            half: half.map(|half| prize_text(night, ("", Some(half)), 0, language)),
            trouble: ready.and_then(Result::err).map(|cause| capitalised(&language.say(&cause))),
            drawing: RaffleView::of(night, plan, language),
        }
    }
}
