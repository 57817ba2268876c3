//! For the host: a raffle's boxes, and what they come to or why it can't start.

use std::collections::BTreeMap;

use serde::Serialize;

use super::raffle::RaffleView;
use crate::night::raffle::part::{labels_of, short_name};
use crate::night::raffle::{Entry, Heading, Tier, ticket_count};
use crate::night::{Among, Figure, MediaId, Night, RafflePlan};
use crate::report::closing::raffle_name;
use crate::report::raffle::contents;
use crate::text::capitalised;
use crate::wording::figures;
use crate::{Language, Money};

/// A longer list would slow every state down, so a page asks for it apart.
const LONGEST_LIST_SENT: usize = 64 << 10;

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
    names: Option<String>,
    /// It changes when they do.
    names_mark: u32,
    headings: Vec<Heading>,
    prizes: String,
    once_each: bool,
    fifty_fifty: bool,
    is_sold: bool,
    price: Option<Money>,
    pot: Option<Money>,
    #[serde(flatten)]
    outlook: Outlook,
    /// How many phones have joined since it began, or books have been sold.
    newcomers: u64,
    latecomers: Vec<String>,
    /// For each winner whom only private details tell from a namesake, those details.
    namesakes: BTreeMap<String, String>,
    drawing: Option<RaffleView>,
}

/// Empty once it has started.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Outlook {
    prize_count: usize,
    /// Each line of the prizes, as it was read.
    prize_lines: Vec<PrizeLine>,
    /// How many people stay out, since they have been drawn tonight.
    drawn_before: usize,
    contents: Option<String>,
    half: Option<String>,
    trouble: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PrizeLine {
    name: String,
    count: usize,
    /// The name and the count that the line may have meant.
    if_counted: Option<(String, usize)>,
    picture: Option<MediaId>,
    /// The headings and values of those who can win it, the same for the room, and how many they are.
    only: Vec<(String, String)>,
    only_for: String,
    can_win: Option<usize>,
}

impl PrizeLine {
    fn of(plan: &RafflePlan, tier: Tier, entries: &[Entry]) -> Self {
        let test = tier.test(plan.headings_in_use(), plan.people.iter()).ok().flatten();
        Self {
            if_counted: tier.if_counted().map(|own| (own.name, own.count)),
            picture: plan.pictures.get(&tier.name).copied(),
            only: labels_of(&tier.only),
            only_for: short_name(&tier.only),
            can_win: test.map(|test| entries.iter().filter(|entry| test.admits(entry)).count()),
            name: tier.name,
            count: tier.count,
        }
    }
}

impl Outlook {
    fn of(night: &Night, plan: &RafflePlan, language: Language) -> Self {
        let entries = night.entries_in_draw(plan);
        let ready = entries.as_ref().map_err(Clone::clone).and_then(|own| night.ready_raffle(plan, own));
        let (entries, half) = (entries.unwrap_or_default(), ready.as_ref().ok().and_then(|ready| ready.half));
        let amount = |half| figures::money(half, &night.sales.currency);
        Self {
            prize_count: Tier::total(&plan.tiers()),
            prize_lines: plan
                .listed_tiers()
                .into_iter()
                .map(|tier| PrizeLine::of(plan, tier, &entries))
                .collect(),
            drawn_before: night.entries_of(plan).map_or(0, |all| all.len()) - entries.len(),
            contents: (!entries.is_empty()).then(|| language.say(&contents(&entries))),
            half: half.map(|half| say!(language, "raffle-half", amount = amount(half))),
            trouble: ready.err().map(|cause| capitalised(&language.say(&cause))),
        }
    }
}

impl RafflePlanView {
    pub(super) fn of(night: &Night, plan: &RafflePlan, language: Language) -> Self {
        let late = plan.raffle.iter().flat_map(|raffle| raffle.latecomers()).filter(|own| own.is_person());
        let drawn = plan.raffle.iter().flat_map(|raffle| raffle.drawn()).map(|own| own.entry);
        let namesake =
            |entry: &Entry| Some((entry.name.clone(), plan.person(entry).private_details_of_namesake()?));
        Self {
            latecomers: late.map(|entry| entry.name.clone()).collect(),
            namesakes: drawn.filter_map(namesake).collect(),
            id: plan.id,
            name: language.say(&raffle_name(night, plan)),
            title: plan.title.clone(),
            after_game: plan.after_game,
            among: plan.among,
            tickets: plan.tickets.clone(),
            without: plan.without.clone(),
            names: (plan.names.len() <= LONGEST_LIST_SENT).then(|| plan.names.to_string()),
            names_mark: plan.names_mark,
            headings: plan.headings_in_use().to_vec(),
            prizes: plan.prizes.clone(),
            once_each: plan.once_each,
            fifty_fifty: plan.fifty_fifty,
            is_sold: plan.is_sold(),
            price: night.sales.amount(Figure::TicketPrice(plan.id)),
            pot: night.sales.amount(Figure::Pot(plan.id)),
            outlook: if plan.raffle.is_none() {
                Outlook::of(night, plan, language)
            } else {
                Outlook::default()
            },
            newcomers: ticket_count(&night.newcomers(plan)),
            drawing: RaffleView::of(night, plan, language),
        }
    }
}
