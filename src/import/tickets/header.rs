//! Whether some tickets are a table, what its columns are, and which of a workbook's sheets hold any.

use super::finder;
use super::line_marks::without_index;
use super::places::Places;
use crate::Fault;
use crate::fault::Origin;
use crate::import::book::Fit;
use crate::import::dates::is_date;
use crate::import::delimiter::Delimiter;
use crate::import::headings::{Vocabulary, is_total_label};
use crate::import::reading::Reading;
use crate::import::roles::{Role, is_role, roles_in};
use crate::import::rows::HEADER_DEPTH;
use crate::import::scan::Scanned;
use crate::import::sheet::{Row, Sheet};
use crate::import::table::{Form, Shape, Table};
use crate::import::wanted;
use crate::lottery::Lottery;
use crate::text::plain;

fn form(lottery: &Lottery) -> Form<'_> {
    use Role::*;
    let vocabulary = Vocabulary {
        used: &[
            Name, Surname, BetBalls, Issue, Date, FirstDraw, LastDraw, Stake, Multiplier, Options, Cost,
            Year, Month, Day,
        ],
        known: &[
            Balls, DrawnBalls, Game, Count, Paid, Left, Note, Stamp, Detail, Index, Outcome, Draws, Week,
        ],
        lottery: Some(lottery),
    };
    Form {
        vocabulary,
        is_header: |roles| {
            roles.iter().any(|role| matches!(role, Balls | BetBalls) || *role == Role::pool(0))
        },
        by_shape: &[(Shape::Text, &[Name, Note]), (Shape::Date, &[Date, Stamp])],
    }
}

fn is_bet(lottery: &Lottery, line: &str) -> bool {
    let line = plain(line);
    let entry = without_index(&line);
    finder::locate(lottery, entry)
        .is_some_and(|own| own.is_sound && roles_in(&entry[..own.span.start], &[Role::DrawnBalls]).is_empty())
}

/// The header's place among the first rows. Unknown headings must be borne out by the bets below them.
pub(super) fn find(rows: &[Row], lottery: &Lottery) -> Option<usize> {
    let (form, rows) = (form(lottery), &rows[..rows.len().min(HEADER_DEPTH)]);
    // `Ball 1,Ball 2,…` has the numbers of a bet.
    let is_mostly_known =
        |row: &Row| form.score(&row.cells).is_some_and(|known| known * 2 > row.cells.len().max(4));
    let above =
        rows.iter().take_while(|row| !is_bet(lottery, &row.text("\t")) || is_mostly_known(row)).count();
    let has_bets = |&index: &usize| {
        let table = open(lottery, Origin::named(""), rows.to_vec(), Some(index), &Reading::default().trial());
        rows[index].filled().count() > 2 && table.is_ok_and(|(table, _)| fits(&table, &table.roles, lottery))
    };
    form.header_row(&rows[..above])
        .or_else(|| form.any_header_row(rows).filter(|&index| index < above).filter(has_bets))
}

/// What parts the cells of a text, if it is a table. Columns that the user names need no header.
pub(super) fn delimiter(head: &[String], lottery: &Lottery, are_named: bool) -> Option<Delimiter> {
    let has_header = |&delimiter: &Delimiter| {
        let filled = head.iter().filter(|line| !line.trim().is_empty());
        let rows = Vec::from_iter(filled.map(|line| Row::new(0, delimiter.split(line).unwrap_or_default())));
        // The labels of a bet on several lines are known headings too.
        let lines_up = |index: usize| {
            rows.get(index + 1).is_some_and(|next| next.cells.len() == rows[index].cells.len())
        };
        find(&rows, lottery).is_some_and(|index| delimiter != Delimiter::SPACES || lines_up(index))
    };
    let lines = || head.iter().map(String::as_str);
    let headed = form(lottery).header_line(head).map(|(_, delimiter)| delimiter);
    (headed.into_iter().chain(Delimiter::commonest(lines(), Some(Delimiter::SPACES))).find(has_header))
        .or_else(|| Delimiter::commonest(lines(), None).filter(|_| are_named))
}

fn fits(table: &Table<'_>, roles: &[Role], lottery: &Lottery) -> bool {
    let (rules, mut text) = (lottery.current_rules(), String::new());
    let places = Places::of(
        &Vec::from_iter(roles.iter().map(|role| if role.is_balls() { role.clone() } else { Role::Other })),
        rules,
    );
    table.mostly(|row| Some(places.write_bet(row, rules, &mut text).is_ok() && is_bet(lottery, &text)))
}

/// A table whose rows are a sample of the bets, and every row below its header.
pub(super) fn open<'a>(
    lottery: &'a Lottery,
    origin: Origin,
    rows: Vec<Row>,
    header: Option<usize>,
    reading: &Reading,
) -> Result<(Table<'a>, Vec<Row>), Fault> {
    let mut table = Table::with_header(form(lottery), origin, rows, header, reading)?;
    let all = std::mem::take(&mut table.rows);
    let may_be_bet =
        |row: &&Row| row.filled().count() > 1 && !row.is_blank() && !row.filled().any(is_total_label);
    table.rows = all.iter().filter(may_be_bet).take(1000).cloned().collect();
    if table.origin.sheet.is_some() || header.is_none() {
        table.widen();
    }
    settle_rivals(&mut table);
    if !fits(&table, &table.roles, lottery) {
        let sizes = Vec::from_iter(lottery.current_rules().pools().iter().map(|pool| pool.pick().into()));
        table.find_balls(&sizes, |table, roles| fits(table, roles, lottery));
    }
    Ok((table, all))
}

/// Leaves each role to one column, and none to a part of a range or a date whose other parts are missing.
fn settle_rivals(table: &mut Table<'_>) {
    if let Some(column) =
        table.first(Role::Issue).filter(|_| table.has(Role::LastDraw) && !table.has(Role::FirstDraw))
    {
        table.roles[column] = Role::FirstDraw;
    }
    let is_range = table.has(Role::FirstDraw) && table.has(Role::LastDraw);
    let has_date_parts =
        table.has(Role::Year) && table.has(Role::Month) && table.has(Role::Day) && !table.has(Role::Date);
    for column in 0..table.roles.len() {
        table.roles[column] = match &table.roles[column] {
            // Half a range may well be about something else, such as who sent the money.
            Role::FirstDraw | Role::LastDraw if !is_range => Role::Other,
            Role::Year | Role::Month | Role::Day if !has_date_parts => Role::Other,
            Role::Stake if Shape::of_column(table.cells(column)) == Shape::Amount => Role::Cost,
            Role::Draws | Role::Week if !table.has(Role::Date) && table.mostly_in(column, is_date) => {
                Role::Date
            }
            Role::DrawnBalls => Role::Skip,
            role if role.is_balls()
                || matches!(role, Role::Detail | Role::Skip | Role::Outcome | Role::Stamp) =>
            {
                continue;
            }
            role if table.roles[..column].contains(role) => Role::Other,
            _ => continue,
        };
    }
}

/// Asks about the columns that no heading explains, and that could be the owners or the draws.
pub(super) fn ask_of_the_rest(table: &mut Table<'_>, lottery: &Lottery) {
    let first_ball = table.roles.iter().position(Role::is_balls).unwrap_or(0);
    for column in Vec::from_iter(table.all(Role::Other)) {
        let is_issue =
            |cell: &str| cell.len() == 7 && cell.starts_with("20") && wanted::issue(lottery, cell).is_some();
        let names_draws =
            [Role::Issue, Role::Date, Role::FirstDraw, Role::Year].into_iter().any(|role| table.has(role));
        if !names_draws && lottery.numbering.is_yearly() && table.mostly_in(column, is_issue) {
            table.roles[column] = table.ask_role(column, &[Role::Issue]);
        } else if column > first_ball && Shape::of_column(table.cells(column)) == Shape::Text {
            // An owner is nearly always written before the bet.
            let hinted =
                roles_in(table.heading(column), &[Role::Name]).pop().filter(|_| !table.has(Role::Name));
            table.roles[column] = hinted.unwrap_or(Role::Note);
        }
    }
    let width = table.roles.len();
    table.fill_by_shape();
    table.roles.truncate(width);
    table.show();
}

/// A sheet's name can't have a slash, so people squeeze its date: `7-8`, `0708`, `070826`.
pub(super) fn title(name: &str) -> String {
    let squeezed = regex!(r"^(?:(\d\d?)-(\d\d?)(?:-(\d\d))?|([0-3]\d)([0-3]\d)([23]\d)?)$");
    match squeezed.captures(name).filter(|_| !regex!(r"^20\d\d$").is_match(name)) {
        Some(parts) => Vec::from_iter(parts.iter().skip(1).flatten().map(|part| part.as_str())).join("/"),
        None if regex!(r"^[01]\d\d$").is_match(name) => format!("第{name}期"),
        None => plain(name).into_owned(),
    }
}

pub(super) fn fit(sheet: &Sheet, lottery: &Lottery) -> Fit {
    let name = plain(sheet.name());
    let is_results = !roles_in(&name, &[Role::DrawnBalls]).is_empty() || is_role(&name, &Role::DrawLabel);
    let roles = find(&sheet.rows, lottery).map(|index| form(lottery).roles(&sheet.rows[index].cells));
    let has_bets = roles.is_some() || sheet.rows.iter().take(200).any(|row| is_bet(lottery, &row.text("\t")));
    // Balls beside prizes and no owner are more likely results.
    let has_prizes = roles.is_some_and(|roles| {
        roles.iter().any(|role| matches!(role, Role::Prize(_) | Role::DrawnBalls))
            && !roles.contains(&Role::Name)
    });
    match has_bets && !is_results && Scanned::all(&name, lottery).other_game().is_none() {
        true if has_prizes => Fit::Loosely,
        fits => Fit::when(fits),
    }
}

/// Whether a sheet has a header of bets or draws. A lone "number" may just count its rows.
pub(in crate::import) fn are_in(sheet: &Sheet, lottery: &Lottery) -> bool {
    let is_balls =
        |name: &str| form(lottery).vocabulary.role(name).is_balls() && !is_role(name, &Role::Index);
    sheet.rows.iter().take(HEADER_DEPTH).any(|row| row.filled().count() > 1 && row.filled().any(is_balls))
}
