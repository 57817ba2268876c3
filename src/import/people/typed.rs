//! Parts the lines of a typed list into a name, a figure and an address.

use rustc_hash::FxHashMap;

use crate::import::amount;
use crate::import::dates::is_date;
use crate::import::headings::{is_total_label, starts_as_total};
use crate::import::reading::At;
use crate::import::roles::{Role, is_role, labels_in, without_labels};
use crate::import::sheet::Row;
use crate::import::table::{Table, are_serials, count_in, tick_in};
use crate::text::{excerpt, has_digit, is_hanzi, plain, whole_number};

/// What may stand between a name and its figure.
const MARKS: &[char] = &[' ', ',', ';', ':', '=', '，', '：', '；', '*', '×', '(', '（', '-', '–'];

/// A line with a figure in it.
#[derive(Clone, Copy)]
struct Entry<'t> {
    name: &'t str,
    figure: &'t str,
    /// The words after the figure.
    remark: &'t str,
    /// A mark or a unit sets the figure apart, so that it can be no part of the name.
    is_marked: bool,
    is_figure_first: bool,
    /// It follows a sign for "times".
    is_times: bool,
}

fn is_figure(text: &str) -> bool {
    // `Desk 12,20` and `Desk 1 200` have two.
    !regex!(r"^\d+,\d\d?$|\d \d").is_match(text) && (count_in(text).is_some() || amount::read(text).is_some())
}

impl<'t> Entry<'t> {
    fn of(line: &'t str) -> Option<Self> {
        let entry = Self {
            name: line,
            figure: "",
            remark: "",
            is_marked: true,
            is_figure_first: false,
            is_times: false,
        };
        let is_tick = |last: &str| {
            !last.starts_with(char::is_alphanumeric) && !last.is_ascii() && tick_in(last).is_some()
        };
        if let Some((name, figure)) = line.rsplit_once(' ').filter(|(_, last)| is_tick(last)) {
            return Some(
                Self::of(name).map_or(Self { name, figure, ..entry }, |own| Self { remark: figure, ..own }),
            );
        }
        let leading = || {
            let [figure, mark, name] =
                regex!(r"^([$£€¥￥]?[0-9.]+)( ?[x×] +|, *| +(?:- )?)([^0-9]+)$").captures(line)?.extract().1;
            let is_marked = whole_number(figure).is_none() || mark.contains(['x', '×']);
            Some(Self {
                name,
                figure,
                is_marked,
                is_figure_first: true,
                is_times: mark.contains(['x', '×']),
                ..entry
            })
        };
        let starts =
            regex!("[$£€¥￥] ?[0-9]|[0-9０-９]+|[一两二三四五六七八九十]+[份张股注]").find_iter(line).take(8);
        starts.map(|found| found.start()).find_map(|start| Self::with_figure_at(line, start)).or_else(leading)
    }

    fn with_figure_at(line: &'t str, start: usize) -> Option<Self> {
        let (before, rest) = (&line[..start], line[start..].trim_end_matches([',', ';']));
        let name = regex!(" [xX] ?$")
            .find(before)
            .map_or(before, |times| &before[..times.start()])
            .trim_end_matches(MARKS);
        let is_set_off = name.len() < before.trim_end().len();
        let is_apart = name.len() < before.len()
            || name.ends_with(is_hanzi)
            || rest.starts_with(['$', '£', '€', '¥', '￥']);
        // A remark follows only what is surely a figure.
        let ends = rest
            .match_indices([' ', ')', '）', '(', '（', '，'])
            .map(|(end, _)| end)
            .take(3)
            .chain([rest.len()]);
        let end = ends.filter(|&end| is_figure(rest[..end].trim_end_matches(','))).last()?;
        let (figure, remark) = (
            rest[..end].trim_end_matches([',', ')', '）']),
            rest[end..].trim_matches([' ', ',', '，', '(', ')', '（', '）']),
        );
        let is_marked = is_set_off || whole_number(&plain(figure)).is_none();
        let is_whole = remark.is_empty() || (is_marked && !remark.starts_with(char::is_numeric));
        (!name.is_empty() && is_apart && is_whole).then_some(Self {
            name,
            figure,
            remark,
            is_marked,
            is_figure_first: false,
            is_times: before[name.len()..].contains(['x', 'X', '×', '*']),
        })
    }

    /// Whether its sign or its unit says that the figure is no money, as in `x2` and `2 shares`.
    fn is_count(&self) -> bool {
        count_in(self.figure).is_some() && (self.is_times || self.figure.ends_with(char::is_alphabetic))
    }

    /// Where a word that says it was paid starts, after the name.
    fn paid_at(&self) -> Option<usize> {
        labels_in(self.name, &[Role::Paid]).into_iter().map(|label| label.1).find(|&start| start > 0)
    }

    /// The name without the words before its figure, unless those or its remark say that it doesn't count.
    fn name_that_counts(self, line: &str, figure: &Role, at: At<'_>) -> Option<&'t str> {
        // Words in lower case between a name and its amount may say that it is owed.
        let verb = regex!("^[A-Z][^ ]*(?: .*?)??((?: [a-z]+)+)$")
            .captures(self.name)
            .filter(|_| *figure == Role::Amount);
        let end = verb.and_then(|found| Some(found.get(1)?.start())).or(self.paid_at());
        let is_total = is_total_label(self.name) || starts_as_total(self.name);
        let end = end.filter(|_| !self.name.contains(['(', '（']) && !is_total);
        let (name, between) = self.name.split_at(end.unwrap_or(self.name.len()));
        let unknown =
            without_labels(&format!("{between} {}", self.remark), &[Role::Paid, Role::Filler, Role::Thanks]);
        let says = tick_in(self.remark).filter(|_| !self.remark.is_empty());
        let is_plain = says.unwrap_or_else(|| !unknown.contains(char::is_alphanumeric));
        let doubt = || message!("ask-remark-in-name", text = excerpt(line));
        (is_plain || at.keeps(doubt(), says.is_none())).then(|| name.trim_end_matches(MARKS))
    }
}

/// Whether a row has more than a name.
pub(super) fn has_figure(row: &Row) -> bool {
    row.filled().count() > 1
        || Entry::of(row.cell(0)).is_some_and(|own| own.is_marked || own.figure.len() != 4)
}

/// Asks whether the parts of a line are several people, unless its punctuation says so.
fn are_several(table: &Table<'_>, row: &Row, parts: &[&str]) -> bool {
    let (text, is_address) = (row.cell(0), |part: &&str| part.contains('@') && !part.contains('<'));
    if parts.iter().any(|part| {
        !part.trim_start_matches('"').starts_with(char::is_alphabetic) || is_address(part) || is_figure(part)
    }) {
        return false;
    }
    let is_sure = text.contains('、')
        || parts.iter().all(|part| part.ends_with('>') || Entry::of(part).is_some_and(|own| own.is_marked));
    // One comma more likely follows a surname, and then does so in every line.
    let is_one_likelier = parts.len() == 2 && text.contains(',');
    let at = if is_one_likelier { table.at(row.line).once_for("") } else { table.at(row.line) };
    let choices = [message!("choice-several-people", count = parts.len()), message!("choice-one-person")];
    is_sure || at.decides(message!("ask-several-people", text = excerpt(text)), choices, !is_one_likelier)
}

/// Leaves each row with those cells. `figure` is the role of the second. Shares among amounts get a fourth.
pub(super) fn part(table: &mut Table<'_>, figure: Role) {
    table.rows.iter_mut().for_each(|row| row.cells = vec![row.text(", ")]);
    table.part_lines(are_several);
    let lines = std::mem::take(&mut table.rows);
    let entries = Vec::from_iter(lines.iter().map(|row| Entry::of(row.cell(0))));
    let has_shares = table.form.by_shape.iter().any(|(_, roles)| roles.contains(&Role::Shares));
    let marked = || entries.iter().flatten().filter(|own| own.is_marked || own.paid_at().is_some());
    let are_shares = has_shares && marked().next().is_some() && marked().all(Entry::is_count);
    let figure = if are_shares { Role::Shares } else { figure };
    let mut stems = FxHashMap::<&str, usize>::default();
    entries
        .iter()
        .flatten()
        .filter(|own| !own.is_marked)
        .for_each(|own| *stems.entry(own.name).or_default() += 1);
    let (leading, figures) = (
        entries.iter().flatten().filter(|own| own.is_figure_first).count(),
        entries.iter().flatten().count(),
    );
    for (row, entry) in lines.iter().zip(entries) {
        let (at, line) = (table.at(row.line), row.cell(0));
        if (leading * 2 < figures && entry.is_some_and(|own| own.is_figure_first)) || is_date(line) {
            at.pass(line);
            continue;
        }
        let is_figure = |own: &Entry<'_>| {
            // Desk 1, Desk 2 and Desk 3 are names.
            let is_series =
                || (stems[own.name] > 1 && figure == Role::Count) || is_role(own.name, &Role::Detail);
            let choices = [
                message!("role", role = table.form.vocabulary.name_of(&figure)),
                message!("choice-part-of-name"),
            ];
            let doubt = message!("ask-figure-or-name", text = excerpt(line), figure = own.figure);
            let is_usual = figures == lines.len() && figure != Role::Count;
            own.is_marked || (!is_series() && (is_usual || at.once_for("").decides(doubt, choices, true)))
        };
        let cells: Vec<&str> = match entry.filter(is_figure) {
            Some(own) => match own.name_that_counts(line, &figure, at) {
                Some(name) if has_shares && !are_shares && own.is_count() => vec![name, "", "", own.figure],
                Some(name) => vec![name, own.figure],
                None => continue,
            },
            None if let Some((name, address)) = line.split_once(" <") => {
                vec![name.trim_matches('"'), "", address.trim_end_matches('>')]
            }
            None => {
                if has_digit(line)
                    && regex!("[,;:=，：] *[0-9]|[$£€¥￥]| [0-9]+ |^[0-9]+-[0-9]").is_match(line)
                {
                    at.confirm(message!("ask-whole-name", text = excerpt(line)));
                }
                vec![line.trim_end_matches([',', ';'])]
            }
        };
        let cells = Vec::from_iter(cells.into_iter().map(String::from));
        at.set_cells(&cells);
        table.rows.push(Row::new(row.line, cells));
    }
    table.widen();
    for (column, role) in [(0, Role::Name), (1, figure), (3, Role::Shares)] {
        if table.roles.get(column) == Some(&Role::Other) && table.cells(column).any(|cell| !cell.is_empty()) {
            let is_in_doubt = role == Role::Count && are_serials(table.cells(column));
            table.roles[column] =
                if is_in_doubt { table.ask_role(column, &[Role::Detail, role]) } else { role };
        }
    }
}
