//! A list of words for bingo cards, and calls from such a list.

use super::cell::DATED;
use super::sheet::{Row, Sheet};
use super::source::Source;
use super::verbatim;
use crate::bingo::{Calls, Item, ItemList, Vocabulary, check_count};
use crate::text::{excerpt, folded, is_among};
use crate::{Fault, Message};

const PRINTED: &str = "word words wordlist item items term terms vocabulary vocab answer answers \
    square squares list call calls called 词 词语 单词 词汇 生词 答案 内容";
const CALLED: &str = "clue clues question questions definition definitions prompt hint 提示 题目 问题 释义";
const COUNTING: &str = "no nr n number id order 序号 编号";

/// Far more than a list's limit, so that the refusal of a long list can give its length.
const MOST_ROWS: usize = 10_000;

fn rows_of(source: Source) -> Result<(Sheet, bool), Fault> {
    let (sheet, is_table) = verbatim::read(source, MOST_ROWS, |sheet| sheet.rows.len() >= 8)?;
    match (sheet.rows.iter().find(|row| row.filled().any(|cell| cell == DATED)), sheet.formatted_row) {
        (Some(row), _) => Err(sheet.origin.fault(row.line, message!("list-date-cell"))),
        (_, Some(line)) => Err(sheet.origin.fault(line, message!("list-formatted-cell"))),
        _ => Ok((sheet, is_table)),
    }
}

/// Which columns hold what.
#[derive(Clone, Copy)]
struct Columns {
    text: usize,
    clue: Option<usize>,
}

fn used_columns(rows: &[Row]) -> Vec<usize> {
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    (0..width).filter(|&column| rows.iter().any(|row| !row.cell(column).is_empty())).collect()
}

fn counts_up(rows: &[Row], column: usize) -> bool {
    (1_u32..).zip(rows).all(|(count, row)| row.cell(column).trim_end_matches('.') == count.to_string())
}

/// The columns by their headings, if every heading is known.
fn by_headings(rows: &[Row]) -> Option<Columns> {
    let (header, used) = (rows.first()?, used_columns(rows));
    let headed =
        |words| Vec::from_iter(used.iter().copied().filter(|&at| is_among(words, &folded(header.cell(at)))));
    let is_count =
        |&&at: &&usize| header.cell(at) == "#" || headed(COUNTING).contains(&at) && counts_up(&rows[1..], at);
    let columns = match (&headed(PRINTED)[..], &headed(CALLED)[..]) {
        (&[text], clue @ ([] | [_])) => Columns { text, clue: clue.first().copied() },
        _ => return None,
    };
    (used.len() == 1 + columns.clue.iter().count() + used.iter().filter(is_count).count()).then_some(columns)
}

/// Takes off a word processor's bullets or numbering, if every line has them.
fn strip_markers(rows: &mut [Row]) -> bool {
    let marker = |(count, row): (usize, &Row)| {
        let text = row.text(" ");
        let (word, _) =
            text.split_once(' ').or(text.split_once('、').filter(|(word, _)| *word == count.to_string()))?;
        let is_bullet = word.chars().count() == 1 && "•◦▪■●○·‣*-–\u{f0b7}\u{f0a7}".contains(word);
        let numbered = ['.', ')', '、']
            .map(|mark| format!("{count}{mark}"))
            .into_iter()
            .find(|own| text.starts_with(own));
        if is_bullet {
            Some(word.to_owned())
        } else {
            numbered.filter(|own| own == word || own.ends_with('、'))
        }
    };
    let markers = (1..).zip(&*rows).map(marker).collect::<Option<Vec<String>>>().filter(|all| all.len() > 1);
    for (row, marker) in rows.iter_mut().zip(markers.iter().flatten()) {
        row.cells
            .iter_mut()
            .find(|cell| !cell.is_empty())
            .into_iter()
            .for_each(|cell| *cell = cell[marker.len()..].trim().to_owned());
    }
    markers.is_some()
}

/// Takes any heading off the sheet, and says what was assumed.
fn find_columns(sheet: &mut Sheet, is_table: bool, note: impl Fn(Message)) -> Result<Columns, Fault> {
    let (used, file) = (used_columns(&sheet.rows), &*sheet.origin.file);
    let first = sheet.rows.first().map(|row| excerpt(&row.text(", "))).unwrap_or_default();
    if let Some(columns) = by_headings(&sheet.rows).filter(|_| is_table || used.len() > 1) {
        note(message!("note-list-heading", file, first));
        sheet.rows.remove(0);
        return Ok(columns);
    }
    let has_both = |row: &Row| row.filled().count() == 2;
    match used[..] {
        [text] if is_table => {
            note(message!("note-list-no-heading", file, first));
            Ok(Columns { text, clue: None })
        }
        // A tab in front of a line of text is only a margin.
        _ if !is_table && sheet.rows.iter().all(|row| row.filled().count() == 1) => {
            sheet.rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
            Ok(Columns { text: 0, clue: None })
        }
        [clue, _] if counts_up(&sheet.rows, clue) || counts_up(&sheet.rows[1..], clue) => {
            Err(sheet.origin.whole_fault(message!("list-counting-column")))
        }
        [clue, text] => match sheet.rows.iter().find(|row| has_both(row) != has_both(&sheet.rows[0])) {
            None if has_both(&sheet.rows[0]) => {
                note(message!("note-list-two-columns", file, first));
                Ok(Columns { text, clue: Some(clue) })
            }
            odd => Err(sheet.origin.fault(odd.unwrap_or(&sheet.rows[0]).line, message!("list-ragged"))),
        },
        _ => Err(sheet.origin.whole_fault(message!("list-many-columns", count = used.len()))),
    }
}

/// Every line that isn't empty is an item.
pub(crate) fn read(source: Source) -> Result<ItemList, Fault> {
    let (items, Sheet { origin, rows, .. }) = with_rows(source)?;
    Ok(ItemList::new(items, |index| origin.place(rows[index].line))?)
}

/// The list as lines that `read` takes, and in which any repeat can still be mended.
pub(crate) fn as_text(source: Source) -> Result<String, Fault> {
    Ok(with_rows(source)?.0.iter().map(|item| item.line() + "\n").collect())
}

fn with_rows(source: Source) -> Result<(Vec<Item>, Sheet), Fault> {
    let notes = source.notes.clone();
    let (mut sheet, is_table) = rows_of(source)?;
    check_count(sheet.rows.len().min(1)).map_err(|cause| sheet.origin.whole_fault(cause))?;
    let file = &*sheet.origin.file;
    if strip_markers(&mut sheet.rows) {
        notes.add(message!("note-list-markers", file));
    } else if sheet.rows.len() > 8
        && sheet.rows[1].text(" ").starts_with('1')
        && strip_markers(&mut sheet.rows[1..])
    {
        // The one line above a numbered list is its title.
        notes.add(message!("note-list-title", file, first = excerpt(&sheet.rows.remove(0).text(" "))));
    }
    let Columns { text, clue } = find_columns(&mut sheet, is_table, |note| notes.add(note))?;
    let Sheet { origin, rows, .. } = &sheet;
    check_count(rows.len()).map_err(|cause| origin.whole_fault(cause))?;
    let item = |row: &Row| match clue.map(|clue| row.cell(clue)) {
        // In its own column, a clue may well end in the sign that its answer follows.
        Some(clue) => Item::new(row.cell(text), Some(clue).filter(|clue| !clue.is_empty())),
        None => Item::of_line(row.cell(text)),
    };
    let items = Vec::from_iter(rows.iter().map(item));
    let has_clues = items.iter().any(|item| item.clue.is_some());
    let lacks_answer = |item: &Item| {
        item.text.is_empty() || has_clues && item.clue.is_none() && item.text.ends_with(['=', '＝'])
    };
    if let Some((row, _)) = rows.iter().zip(&items).find(|(_, item)| lacks_answer(item)) {
        return Err(origin.fault(row.line, message!("item-no-answer", text = excerpt(&row.text(" ")))));
    }
    if let [only] = &items[..]
        && only.text.matches([',', ';', '，', '、']).count() >= 7
    {
        return Err(origin.whole_fault(message!("list-on-one-line")));
    }
    Ok((items, sheet))
}

/// A call on each line, or several with commas between. A column may count them.
pub(crate) fn read_calls(source: Source, list: &ItemList, mut calls: Calls) -> Result<Calls, Fault> {
    let ((Sheet { origin, mut rows, .. }, _), known) = (rows_of(source)?, Vocabulary::of(list));
    if by_headings(&rows).is_some() && !known.knows(&rows[0].text(" = ")) {
        rows.remove(0);
    }
    let used = used_columns(&rows);
    let is_item = |row: &Row| known.knows(&row.text(" = "));
    if used.len() > 1 && counts_up(&rows, used[0]) && !rows.iter().all(is_item) {
        rows.iter_mut().for_each(|row| row.cells[used[0]].clear());
    }
    for row in &rows {
        let called = match is_item(row) {
            true => known.call(&row.text(" = "), &mut calls),
            false => known.call_all(&row.text(", "), &mut calls),
        };
        called.map_err(|cause| origin.fault(row.line, cause))?;
    }
    if calls.balls().is_empty() {
        return Err(origin.whole_fault(message!("calls-none")));
    }
    Ok(calls)
}
