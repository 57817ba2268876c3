//! What a pool's page reads from its book.

use serde::{Deserialize, Serialize};

use super::corrections::{self, Parts, ResultEntry};
use super::overview::{self, BookView, MessageOrQuestion, PAGE, Page, PoolDrawView};
use crate::app::home::state::Home;
use crate::app::problem::Problem;
use crate::app::reply::File;
use crate::app::request::Asked;
use crate::jobs::pool::WhichDraw;
use crate::pool::{Fact, Statement};
use crate::report::pool::history::EntryJson;
use crate::report::pool::message::GroupMessage;
use crate::report::pool::numbers::{self, BetView};
use crate::report::pool::{Telling, export, history, member, message, shared_page};
use crate::report::{Format, sheet};
use crate::text::{excerpt, name_key};

/// How many more of a long list come each time that more is asked for.
const MORE: usize = 10 * PAGE;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wanted {
    pool: String,
    /// How many of a list the page has already.
    skip: usize,
    draw: WhichDraw,
    member: Option<String>,
    table: String,
    /// Words that an entry must have.
    search: String,
}

/// `work` is also told whether the book is read-only.
fn read<R>(
    home: &Home,
    Asked { body, language, .. }: &Asked<Wanted>,
    work: impl FnOnce(Telling<'_, '_>, bool) -> Result<R, Problem>,
) -> Result<R, Problem> {
    let file = home.pool_file(&body.pool)?;
    let (book, is_read_only) = (file.load()?, file.is_read_only());
    drop(file);
    work(
        Telling { now: &Statement::of(&book)?, language: *language, today: home.carrier.today() },
        is_read_only,
    )
}

pub(super) fn overview(home: &Home, asked: Asked<Wanted>) -> Result<BookView, Problem> {
    read(home, &asked, |telling, is_read_only| Ok(overview::of_book(telling, is_read_only)))
}

pub(super) fn draws(home: &Home, asked: Asked<Wanted>) -> Result<Page<PoolDrawView>, Problem> {
    read(home, &asked, |telling, _| Ok(overview::settled(telling, asked.body.skip, MORE)))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DrawSheet {
    draw: PoolDrawView,
    message: MessageOrQuestion,
    result: Option<ResultEntry>,
    /// Each member's name, shares, cost and winnings.
    parts: Vec<[String; 4]>,
    bets: Vec<Vec<BetView>>,
    photos: Vec<String>,
}

pub(super) fn draw(home: &Home, asked: Asked<Wanted>) -> Result<DrawSheet, Problem> {
    read(home, &asked, |telling, _| {
        let draw = message::choose(&asked.body.draw.fitting(telling.now)?, false, telling.today)?;
        let parts = (0..draw.shares.len()).filter(|&at| draw.shares[at] > 0).map(|at| {
            let [cost, won] = [draw.costs[at], draw.winnings[at]].map(|amount| telling.money(amount));
            [telling.now.members.all[at].name.clone(), draw.shares[at].to_string(), cost, won]
        });
        Ok(DrawSheet {
            draw: overview::of_draw(telling, draw),
            message: overview::message_of(telling, draw),
            result: corrections::of_draw(telling, draw),
            parts: parts.collect(),
            bets: numbers::bets(telling, draw).collect(),
            photos: draw.photo_ids(),
        })
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MemberSheet {
    rows: Vec<Vec<String>>,
    message: GroupMessage,
    /// The number of the entry by which they joined.
    joining: Option<u32>,
}

pub(super) fn member(home: &Home, asked: Asked<Wanted>) -> Result<MemberSheet, Problem> {
    read(home, &asked, |telling, _| {
        let index = telling.now.members.place_of(asked.body.member.as_deref().unwrap_or_default())?;
        let (own, id) = (member::statement(telling, index), Some(telling.now.members.all[index].id));
        let joining = telling
            .now
            .book
            .standing()
            .find(|(_, fact)| matches!(fact, Fact::Join { .. }) && fact.member() == id);
        Ok(MemberSheet {
            rows: own.rows(telling).rev().collect(),
            message: own.message(telling),
            joining: joining.map(|(number, _)| number),
        })
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct EntryView {
    #[serde(flatten)]
    entry: EntryJson,
    parts: Option<Parts>,
}

/// The newest first.
pub(super) fn history(home: &Home, asked: Asked<Wanted>) -> Result<Page<EntryView>, Problem> {
    read(home, &asked, |telling, _| {
        let (book, Wanted { search, skip, .. }) = (telling.now.book, &asked.body);
        let words = Vec::from_iter(search.split_whitespace().map(name_key));
        let has_words = |number: &u32| {
            words.is_empty() || {
                let text = name_key(&format!("{number} {}", history::sentence(telling, *number)));
                words.iter().all(|word| text.contains(word))
            }
        };
        let numbers = Vec::from_iter((1..=book.len()).rev().filter(has_words));
        let page = numbers.iter().skip(*skip).take(if *skip == 0 { PAGE } else { MORE });
        let items = page.map(|&number| EntryView {
            entry: history::entry(telling, number),
            parts: book.entry(number).and_then(|own| corrections::parts(telling, own.fact.as_ref()?)),
        });
        Ok(Page { items: items.collect(), count: numbers.len() })
    })
}

pub(super) fn export(home: &Home, asked: Asked<Wanted>) -> Result<File, Problem> {
    read(home, &asked, |telling, _| {
        let (mut csv, wanted) = (sheet::BYTE_ORDER_MARK.to_vec(), &asked.body);
        let table = match (&wanted.member, export::Table::named(&wanted.table)) {
            (Some(name), _) => {
                member::write(&mut csv, telling, telling.now.members.place_of(name)?, Format::Csv)?;
                "statement"
            }
            (None, Some(table)) => export::write(&mut csv, telling, table).map(|()| &wanted.table)?,
            (None, None) => refuse!("hall-malformed", cause = excerpt(&wanted.table)),
        };
        Ok(File::csv(&format!("pool-{table}.csv"), csv, Some(telling.language)))
    })
}

/// For the whole group, or with their statement, for one member.
pub(super) fn shared(home: &Home, asked: Asked<Wanted>) -> Result<File, Problem> {
    read(home, &asked, |telling, _| {
        let member = asked.body.member.as_ref().map(|name| telling.now.members.place_of(name)).transpose()?;
        let file = home.pool_file(&asked.body.pool)?;
        let html = shared_page::html(telling, member, &|id| Some(file.photo(id).ok()?.shared));
        Ok(File::to_save("text/html; charset=utf-8", "pool.html", html.into()))
    })
}
