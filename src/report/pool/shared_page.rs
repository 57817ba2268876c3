//! One page for a pool's members, which any phone can show: it has no script, and loads nothing.

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::escape;

use super::{Telling, member, message, numbers};
use crate::Language;
use crate::message::Arg;
use crate::pool::PoolDraw;
use crate::report::lottery_balls::{ColouredBalls, Mark, MarkedBall};
use crate::text::harmless;

const STYLE: &str = include_str!("shared_page.css");
/// Of those to come and of those that are drawn. With these, the page is small enough to send.
const MOST_DRAWS: usize = 120;
const MOST_BETS: usize = 5000;
const MOST_PHOTOS: usize = 100;

/// Text only ever goes in through this.
fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", escape(harmless(text)))
}

fn paragraphs(lines: &[String]) -> String {
    lines.iter().map(|line| element("p", line)).collect()
}

fn balls(class: &str, name: Option<&str>, pools: &[ColouredBalls], terms: &str) -> String {
    let ball = |colour: &str, ball: &MarkedBall| {
        let (number, marks) = match ball {
            MarkedBall::Plain(number) => (number, &[][..]),
            MarkedBall::Marked(number, marks) => (number, &marks[..]),
        };
        let class = |mark: &Mark| match mark {
            Mark::Hit => " hit",
            Mark::Bonus => " bonus",
            Mark::Banker => " banker",
        };
        format!(
            "<span class=\"ball {colour}{}\">{number}</span> ",
            String::from_iter(marks.iter().map(class))
        )
    };
    let balls = pools.iter().flat_map(|pool| pool.balls.iter().map(|own| ball(pool.colour, own)));
    let [name, terms] = [name.unwrap_or_default(), terms]
        .map(|text| if text.is_empty() { String::new() } else { element("small", text) });
    format!("<p class=\"{class}\">{}{terms}{name}</p>\n", String::from_iter(balls))
}

struct Page<'s, 'b> {
    telling: Telling<'s, 'b>,
    /// Gives a photo without its barcode and serial, by its id.
    shared_photo: &'s dyn Fn(&str) -> Option<Vec<u8>>,
    photos_shown: Vec<String>,
    bets_left: usize,
    has_bankers: bool,
}

impl Page<'_, '_> {
    fn more(&self, count: usize) -> String {
        match count {
            0 => String::new(),
            _ => element("p", &say!(self.telling.language, "pool-message-more", count = Arg::count(count))),
        }
    }

    fn tickets(&mut self, draw: &PoolDraw<'_>) -> String {
        let bets = Vec::from_iter(numbers::bets(self.telling, draw).take(self.bets_left));
        self.bets_left -= bets.len();
        self.has_bankers |= draw.bets().any(|bet| bet.numbers.contains('#'));
        let rows =
            bets.iter().flatten().map(|bet| balls("balls", bet.drawing.as_deref(), &bet.pools, &bet.terms));
        String::from_iter(rows) + &self.more(draw.bets().count() - bets.len())
    }

    /// A slip for several draws is shown with the first that is told.
    fn photos(&mut self, draw: &PoolDraw<'_>) -> String {
        let (label, mut html) = (say!(self.telling.language, "pool-page-slip"), String::new());
        for id in draw.photo_ids() {
            if self.photos_shown.len() < MOST_PHOTOS
                && !self.photos_shown.contains(&id)
                && let Some(jpeg) = (self.shared_photo)(&id)
            {
                html += &format!(
                    "<img alt=\"{label}\" src=\"data:image/jpeg;base64,{}\">\n",
                    BASE64_STANDARD.encode(jpeg)
                );
                self.photos_shown.push(id);
            }
        }
        html
    }

    /// While a date is in doubt, so is who shares the draw.
    fn people(&self, draw: &PoolDraw<'_>) -> String {
        match self.telling.now.date_doubt(draw) {
            Some(_) => element("p", &say!(self.telling.language, "pool-page-date-in-doubt")),
            None => paragraphs(&message::who_is_in(self.telling, draw)),
        }
    }

    /// Draws in a row with the same tickets and the same people are told once.
    fn upcoming(&mut self) -> String {
        let (telling, now) = (self.telling, self.telling.now);
        let all = Vec::from_iter(now.draws.iter().filter(|draw| draw.result.is_none()));
        let mut shown = all[..all.len().min(MOST_DRAWS)].to_vec();
        shown.sort_by_key(|draw| draw.game);
        let are_alike = |one: &&PoolDraw<'_>, next: &&PoolDraw<'_>| {
            let is_sure = |draw| now.date_doubt(draw).is_none();
            one.game == next.game
                && one.bets().eq(next.bets())
                && one.shares == next.shares
                && is_sure(one) == is_sure(next)
        };
        let mut html = String::new();
        for alike in shown.chunk_by(are_alike) {
            let (first, later) = (alike[0], &alike[1..]);
            let (count, cost) = (Arg::count(first.bets().count()), now.book.money(first.cost));
            html += "<section>";
            html += &element("h3", &message::dated_heading(telling, first));
            html += &element("p", &say!(telling.language, "pool-message-tickets", count, cost));
            html += &self.tickets(first);
            alike.iter().for_each(|draw| html += &self.photos(draw));
            html += &self.people(first);
            if !later.is_empty() {
                let list = Arg::list(later.iter().map(|draw| draw.name.label()));
                html += &element("p", &say!(telling.language, "pool-page-same-again", list));
            }
            html += "</section>\n";
        }
        html + &self.more(all.len() - shown.len())
    }

    /// The newest first, and only that one unfolded.
    fn drawn(&mut self) -> String {
        let telling = self.telling;
        let all = || telling.now.draws.iter().rev().filter(|draw| draw.result.is_some());
        let mut html = String::new();
        for draw in all().take(MOST_DRAWS) {
            let heading = message::dated_heading(telling, draw);
            let summary = match draw.has_won() {
                true => say!(telling.language, "pool-page-won", heading, won = telling.won(draw)),
                false => heading,
            };
            html += if html.is_empty() { "<details open>" } else { "<details>" };
            html += &element("summary", &summary);
            for own in numbers::drawings(telling, draw) {
                html +=
                    &balls("balls drawn", own.name.as_deref(), &own.pools, &own.terms.unwrap_or_default());
            }
            html += &(self.tickets(draw) + &paragraphs(&message::winnings(telling, draw)));
            html += &(self.photos(draw) + &self.people(draw) + "</details>\n");
        }
        html + &self.more(all().count().saturating_sub(MOST_DRAWS))
    }
}

/// A phone has room for the change and the balance, and not for a column of each kind.
fn own_statement(telling: Telling<'_, '_>, member: usize) -> String {
    let statement = member::statement(telling, member);
    let summary = statement.message(telling);
    let headings = telling.headings(&message!("pool-page-headings"));
    let mut rows = format!("<tr>{}</tr>", String::from_iter(headings.iter().map(|own| element("th", own))));
    for [date, what, change, balance] in statement.changes(telling).rev() {
        let [date, what] = [element("small", &date), element("div", &what)];
        rows +=
            &format!("<tr><td>{date}{what}</td>{}{}</tr>", element("td", &change), element("td", &balance));
    }
    let sums = element("h2", &summary.title) + &paragraphs(&summary.paragraphs.concat());
    let label = element("summary", &say!(telling.language, "pool-page-every-line"));
    format!("<section>{sums}<details>{label}<table>{rows}</table></details></section>\n")
}

/// With a `member`, by their place in the statement, it has their statement too. It has nobody else's money.
pub(crate) fn html(
    telling: Telling<'_, '_>,
    member: Option<usize>,
    shared_photo: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> String {
    let Telling { now, language, today } = telling;
    let mut page =
        Page { telling, shared_photo, photos_shown: Vec::new(), bets_left: MOST_BETS, has_bankers: false };
    let headed =
        |heading: String, part: String| if part.is_empty() { part } else { element("h2", &heading) + &part };
    let body = [
        element("h1", &now.book.name),
        element("small", &say!(language, "pool-page-as-of", date = today, number = now.book.len())),
        element("h2", &say!(language, "pool-message-kitty", kitty = now.book.money(now.kitty()))),
        member.map(|member| own_statement(telling, member)).unwrap_or_default(),
        headed(say!(language, "pool-page-to-come"), page.upcoming()),
        headed(say!(language, "pool-page-drawn"), page.drawn()),
        if page.has_bankers { element("small", &say!(language, "pool-page-bankers")) } else { String::new() },
        element("small", &say!(language, "pool-page-key")),
    ];
    let code = if language == Language::Chinese { "zh-Hans" } else { "en" };
    format!(
        "<!doctype html>\n<html lang=\"{code}\">\n<meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">
{}<style>\n{STYLE}</style>\n{}</html>\n",
        element("title", &now.book.name),
        body.concat()
    )
}
