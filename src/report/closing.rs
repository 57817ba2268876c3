//! A night's closing sheet: its takings, its prizes, and what was raised.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::patterns::title;
use super::sheet::{self, write_csv};
use crate::import::amount;
use crate::message::Arg;
use crate::night::{Figure, Night, RafflePlan, Serials, Standing};
use crate::wording::figures;
use crate::{Language, Message, Money};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Part {
    Takings,
    Prizes,
    Costs,
}

struct Line {
    part: Part,
    what: Message,
    /// How many were sold or won, where its figure is a price.
    count: Option<u64>,
    /// What the host may enter for it.
    figure: Option<Figure>,
    total: Option<Money>,
}

pub(crate) struct Closing<'n> {
    night: &'n Night,
    lines: Vec<Line>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClosingView {
    currency: String,
    lines: Vec<ClosingLine>,
    #[serde(flatten)]
    amounts: Totals<Money>,
    /// Each one's label and amount, as they are shown.
    totals: Totals<(String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ClosingLine {
    part: Part,
    what: String,
    count: Option<u64>,
    figure: Option<Figure>,
    entered: Option<Money>,
    total: Option<Money>,
    shown: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Totals<T> {
    takings: T,
    prizes: T,
    costs: T,
    raised: T,
}

impl<T> From<[T; 4]> for Totals<T> {
    fn from([takings, prizes, costs, raised]: [T; 4]) -> Self {
        Self { takings, prizes, costs, raised }
    }
}

pub(crate) fn runs_text(runs: &[Serials]) -> String {
    let run = |&Serials(first, last): &Serials| {
        if first == last { first.to_string() } else { format!("{first}-{last}") }
    };
    Vec::from_iter(runs.iter().map(run)).join(", ")
}

/// Those without a title are numbered if they would otherwise share a name.
pub(crate) fn raffle_name(night: &Night, plan: &RafflePlan) -> Message {
    let name = own_name(plan);
    let mut alike =
        Vec::from_iter(night.raffles.iter().filter(|other| own_name(other).code() == name.code()));
    alike.sort_by_key(|other| other.after_game);
    match alike.iter().position(|other| other.id == plan.id) {
        Some(place) if plan.title.is_empty() && alike.len() > 1 => {
            message!("raffle-numbered", name, number = place + 1)
        }
        _ => name,
    }
}

fn own_name(plan: &RafflePlan) -> Message {
    match () {
        () if !plan.title.is_empty() => message!("raffle-titled", title = plan.title),
        () if plan.fifty_fifty => message!("raffle-fifty-fifty"),
        () if plan.is_sold() => message!("raffle-untitled"),
        () => message!("raffle-door-prize"),
    }
}

impl<'n> Closing<'n> {
    pub(crate) fn of(night: &'n Night) -> Self {
        let mut sheet = Self { night, lines: Vec::new() };
        for sale in &night.sales.sold {
            let count = sale.books.iter().map(|run| run.count()).sum();
            let books = runs_text(&sale.books);
            let what = if count == 1 {
                message!("closing-book", book = books)
            } else {
                message!("closing-books", books)
            };
            sheet.sold(what, count, Figure::BookPrice(sale.id));
        }
        let playing = night.players.iter().filter(|player| player.standing == Standing::Playing);
        if let cards @ 1.. = playing.map(|player| u64::from(player.cards)).sum() {
            sheet.sold(message!("closing-phones"), cards, Figure::PhoneCardPrice);
        }
        night.raffles.iter().filter(|plan| plan.is_sold()).for_each(|plan| sheet.tickets(plan));
        sheet.entered(Part::Takings, message!("closing-other-takings"), Figure::OtherTakings, None);
        for game in night.real_games() {
            let stages = game.plan.stages.iter().zip(&game.rounds).enumerate();
            for (place, (stage, _)) in stages.filter(|(_, (_, round))| round.is_won()) {
                let [english, chinese] =
                    [Language::English, Language::Chinese].map(|own| title(&stage.pattern, own));
                let what = message!(
                    "closing-game",
                    game = game.number,
                    pattern = Arg::Worded(english, Some(chinese))
                );
                sheet.prize(what, &stage.prize, Figure::PrizeCost(game.plan.id, place));
            }
        }
        night.raffles.iter().for_each(|plan| sheet.raffle_prizes(plan));
        sheet.entered(Part::Costs, message!("closing-other-costs"), Figure::OtherCosts, None);
        sheet
    }

    fn sold(&mut self, what: Message, count: u64, figure: Figure) {
        let total = self.night.sales.amount(figure).map(|price| price.times(count.into()));
        self.lines.push(Line { part: Part::Takings, what, count: Some(count), figure: Some(figure), total });
    }

    fn entered(&mut self, part: Part, what: Message, figure: Figure, otherwise: Option<Money>) {
        let total = self.night.sales.amount(figure).or(otherwise);
        self.lines.push(Line { part, what, count: None, figure: Some(figure), total });
    }

    fn tickets(&mut self, plan: &RafflePlan) {
        let what = message!("closing-tickets", raffle = raffle_name(self.night, plan));
        match self.night.sales.amount(Figure::Pot(plan.id)) {
            Some(_) => self.entered(Part::Takings, what, Figure::Pot(plan.id), None),
            None => {
                self.sold(what, self.night.tickets_sold(plan), Figure::TicketPrice(plan.id));
            }
        }
    }

    /// A prize that is just an amount, in the night's currency, cost that much.
    fn prize(&mut self, what: Message, prize: &str, figure: Figure) {
        let written = amount::of_prize(prize, &self.night.sales.currency);
        let what = if prize.is_empty() { what } else { message!("closing-prize", what, prize) };
        self.entered(Part::Prizes, what, figure, written);
    }

    fn raffle_prizes(&mut self, plan: &RafflePlan) {
        let Some(raffle) = &plan.raffle else { return };
        let (winners, lineup) = (raffle.winners(), raffle.lineup());
        let won =
            |tier: &std::ops::Range<usize>| winners.iter().filter(|own| tier.contains(&own.prize)).count();
        // Prizes without a name needn't be alike, so each has a cost of its own.
        let apart = |tier: std::ops::Range<usize>| {
            let size = if lineup.prizes[tier.start].name.is_empty() { 1 } else { tier.len() };
            tier.step_by(size).map(move |first| first..first + size)
        };
        for tier in lineup.tiers().into_iter().flat_map(apart).filter(|tier| won(tier) > 0) {
            let (place, prize) = (tier.start, lineup.prizes[tier.start].name);
            let what = message!("closing-raffle", raffle = raffle_name(self.night, plan), number = place + 1);
            match lineup.prizes[place].half {
                total @ Some(_) => {
                    self.lines.push(Line { part: Part::Prizes, what, count: None, figure: None, total })
                }
                None if tier.len() == 1 => self.prize(what, prize, Figure::PrizeCost(plan.id, place)),
                None => {
                    let what = message!("closing-prize", what = raffle_name(self.night, plan), prize);
                    let (count, figure) = (won(&tier) as u64, Figure::PrizeCost(plan.id, place));
                    let each = self
                        .night
                        .sales
                        .amount(figure)
                        .or(amount::of_prize(prize, &self.night.sales.currency));
                    let total = each.map(|each| each.times(count.into()));
                    self.lines.push(Line {
                        part: Part::Prizes,
                        what,
                        count: Some(count),
                        figure: Some(figure),
                        total,
                    });
                }
            }
        }
    }

    /// Takings, prizes, other costs, and what is left.
    fn totals(&self) -> [(Message, Money); 4] {
        let sum = |part| {
            self.lines.iter().filter(|line| line.part == part).filter_map(|line| line.total).sum::<Money>()
        };
        let [takings, prizes, costs] = [Part::Takings, Part::Prizes, Part::Costs].map(sum);
        [
            (message!("closing-takings"), takings),
            (message!("closing-prizes"), prizes),
            (message!("closing-costs"), costs),
            (message!("closing-raised"), takings - prizes - costs),
        ]
    }

    pub(crate) fn view(&self, language: Language) -> ClosingView {
        let sales = &self.night.sales;
        let shown = |amount| figures::money(amount, &sales.currency);
        let line = |line: &Line| ClosingLine {
            part: line.part,
            what: language.say(&line.what),
            count: line.count,
            figure: line.figure,
            entered: line.figure.and_then(|figure| sales.amount(figure)),
            total: line.total,
            shown: line.total.map(shown),
        };
        ClosingView {
            currency: sales.currency.clone(),
            lines: self.lines.iter().map(line).collect(),
            amounts: self.totals().map(|(_, total)| total).into(),
            totals: self.totals().map(|(what, total)| (language.say(&what), shown(total))).into(),
        }
    }

    /// What was paid out is negative, so that the column adds up to what was raised.
    pub(crate) fn write_csv(&self, out: &mut dyn Write, language: Language) -> io::Result<()> {
        let lines = self.lines.iter().map(|line| {
            let price = line.count.and(line.figure).and_then(|figure| self.night.sales.amount(figure));
            let signed =
                line.total.map(|total| if line.part == Part::Takings { total } else { Money::ZERO - total });
            [
                sheet::from_json(&json!(line.part)),
                sheet::text(language.say(&line.what)),
                sheet::maybe(line.count),
                sheet::maybe(price),
                sheet::maybe(signed),
                sheet::text(""),
            ]
        });
        let totals = self.totals().map(|(what, total)| {
            [
                sheet::text("total"),
                sheet::text(language.say(&what)),
                sheet::text(""),
                sheet::text(""),
                sheet::text(""),
                sheet::number(total),
            ]
        });
        write_csv(out, &["part", "what", "count", "price", "amount", "total"], lines.chain(totals))
    }
}
