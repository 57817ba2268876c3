//! What the screens are told about a raffle that has started. No view holds its secret.

use std::ops::Range;

use serde::Serialize;

use crate::Language;
use crate::night::raffle::part::short_name;
use crate::night::raffle::{Drawn, Entry, ticket_count, tint_of};
use crate::night::{Among, Hex, MediaId, Night, RafflePlan, Scene};
use crate::report::closing::raffle_name;
use crate::report::raffle::prize_text;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RaffleView {
    id: u32,
    title: String,
    open: bool,
    tickets: u64,
    /// 0 among numbered tickets.
    people: usize,
    fingerprint: Hex<16>,
    /// The same, until something is changed.
    latest_fingerprint: Hex<16>,
    changes: Vec<String>,
    room_number: Option<String>,
    prizes: Vec<String>,
    has_codes: bool,
    has_open_names: bool,
    prizes_drawn: usize,
    draws: Vec<DrawnTicket>,
    /// How many of those came out together, last.
    last_press: usize,
    tiers: Vec<TierView>,
    scene: Scene,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TierView {
    /// Its first prize and its last, from 1.
    first: usize,
    last: usize,
    title: String,
    /// As the host wrote it, which may be nothing.
    name: String,
    picture: Option<MediaId>,
    /// The part of the list that it is for.
    only: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::hall) struct TicketFace {
    name: String,
    tint: Option<&'static str>,
    number: Option<String>,
}

impl TicketFace {
    pub(in crate::app::hall) fn of(
        plan: &RafflePlan,
        entry: &Entry,
        offset: u32,
        language: Language,
    ) -> Self {
        Self {
            name: if plan.among == Among::Books { say!(language, "raffle-book") } else { entry.name.clone() },
            tint: (!entry.is_person()).then(|| tint_of(&entry.name).unwrap_or("#ffffff")),
            number: entry.number(offset),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DrawnTicket {
    /// From 1.
    prize: usize,
    ticket: String,
    absent: bool,
    #[serde(flatten)]
    face: TicketFace,
    player: Option<u32>,
    /// Each heading that is shown, with its value.
    details: Vec<(String, String)>,
}

impl RaffleView {
    pub(super) fn of(night: &Night, plan: &RafflePlan, language: Language) -> Option<Self> {
        let raffle = plan.raffle.as_ref()?;
        let draw = |drawn: Drawn<'_>| DrawnTicket {
            prize: drawn.prize + 1,
            ticket: drawn.ticket(),
            absent: drawn.is_absent,
            face: TicketFace::of(plan, drawn.entry, drawn.offset, language),
            player: drawn.entry.player,
            details: plan.person(drawn.entry).shown_details().map(|(a, b)| (a.into(), b.into())).collect(),
        };
        let lineup = raffle.lineup();
        let text = |place: usize| prize_text(night, lineup.prizes[place], place, language);
        let tier = |Range { start, end }: Range<usize>| {
            let prize = lineup.prizes[start];
            let are_unnamed = prize.name.is_empty() && end > start + 1;
            TierView {
                first: start + 1,
                last: end,
                title: if are_unnamed {
                    say!(language, "raffle-prize-numbers", first = start + 1, last = end)
                } else {
                    text(start)
                },
                name: prize.name.into(),
                picture: plan.pictures.get(prize.name).copied(),
                only: prize.part.map(|part| short_name(&lineup.parts[part].name)),
            }
        };
        Some(Self {
            id: plan.id,
            title: language.say(&raffle_name(night, plan)),
            open: plan.is_open(),
            tickets: ticket_count(raffle.entries()),
            people: raffle.entries().filter(|entry| entry.is_person()).count(),
            fingerprint: raffle.fingerprint,
            latest_fingerprint: raffle.latest_fingerprint(),
            changes: raffle.progress.changes.iter().map(|change| language.say(&change.told())).collect(),
            room_number: raffle.progress.room_number.clone(),
            prizes: (0..lineup.prizes.len()).map(text).collect(),
            has_codes: raffle.terms.code_key.is_some(),
            has_open_names: raffle.terms.has_open_names(),
            prizes_drawn: raffle.prizes_drawn(),
            draws: raffle.drawn().map(draw).collect(),
            last_press: raffle.last_press(),
            tiers: lineup.tiers().into_iter().map(tier).collect(),
            scene: if plan.is_open() { night.floor.scene } else { Scene::Board },
        })
    }
}
