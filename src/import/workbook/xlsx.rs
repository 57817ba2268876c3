//! The markup of an Excel workbook.

use std::collections::{HashMap, HashSet};

use quick_xml::events::{BytesStart, Event};

use super::look::Look;
use super::markup::{Archive, Markup, SheetMarkup, attribute, is_on, number};
use crate::Fault;

/// The row and column, from 0, of a reference such as `B7`.
fn place(element: &BytesStart<'_>, name: &str) -> Option<(u32, u32)> {
    let reference = attribute(element, name)?;
    let (letters, digits) =
        reference.split_at(reference.bytes().take(3).take_while(u8::is_ascii_uppercase).count());
    let column = letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter - b'A' + 1));
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

impl Archive<'_> {
    pub(super) fn xlsx_markup(&mut self, is_verbatim: bool) -> Result<Markup, Fault> {
        let (mut markup, mut names, mut parts) = (Markup::default(), HashMap::new(), HashMap::new());
        self.each_element("xl/workbook.xml", |name, element| match name {
            "sheet" => names.extend(attribute(element, "id").zip(attribute(element, "name"))),
            "calcPr" => markup.awaits_calculation = is_on(element, "fullCalcOnLoad"),
            _ => {}
        })?;
        self.each_element("xl/_rels/workbook.xml.rels", |_, element| {
            let sheet = attribute(element, "Id").and_then(|id| names.remove(&id));
            parts.extend(attribute(element, "Target").zip(sheet));
        })?;
        let looks = self.looks_of_styles(is_verbatim)?;
        for (target, name) in parts {
            let (mut sheet, mut row) = (SheetMarkup::default(), 0_u32);
            let part = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
            self.each_element(&part, |name, element| {
                if name == "row" {
                    row = number(element, "r").unwrap_or(row.saturating_add(1));
                    sheet.hidden_rows.extend(is_on(element, "hidden").then(|| row.saturating_sub(1)..row));
                } else if name == "c"
                    && !looks.is_empty()
                    && let Some(&look) = number(element, "s").and_then(|style| looks.get(&style))
                    && look.matters(attribute(element, "t").is_none_or(|kind| kind == "n"), is_verbatim)
                {
                    sheet.looks.extend(place(element, "r").map(|place| (place, look)));
                }
            })?;
            sheet.comments = self.comments_of(&part)?;
            markup.sheets.insert(name, sheet);
        }
        Ok(markup)
    }

    /// The cell styles whose look could matter.
    fn looks_of_styles(&mut self, is_verbatim: bool) -> Result<HashMap<u32, Look>, Fault> {
        let (mut list, mut count) = (String::new(), 0_u32);
        let (mut fonts, mut codes, mut looks) = (HashSet::new(), HashMap::new(), HashMap::new());
        self.each_element("xl/styles.xml", |name, element| match (&*list, name) {
            (_, "fonts" | "fills" | "cellStyleXfs" | "cellXfs" | "dxfs") => (list, count) = (name.into(), 0),
            ("", "numFmt") => codes.extend(number(element, "numFmtId").zip(attribute(element, "formatCode"))),
            ("fonts", "font") => count += 1,
            ("fonts", "strike") if attribute(element, "val").is_none() || is_on(element, "val") => {
                fonts.extend(count.checked_sub(1));
            }
            ("cellXfs", "xf") => {
                let is_struck = number(element, "fontId").is_some_and(|font| fonts.contains(&font));
                let format = number(element, "numFmtId").unwrap_or(0);
                let look = Look::of_style(is_struck, format, codes.get(&format).map(String::as_str));
                looks.extend(look.filter(|look| look.matters(true, is_verbatim)).map(|look| (count, look)));
                count += 1;
            }
            _ => {}
        })?;
        Ok(looks)
    }

    fn comments_of(&mut self, sheet: &str) -> Result<Vec<(u32, String)>, Fault> {
        let ((folder, file), mut part) = (sheet.rsplit_once('/').unwrap_or_default(), None);
        self.each_element(&format!("{folder}/_rels/{file}.rels"), |_, element| {
            if attribute(element, "Type").is_some_and(|kind| kind.ends_with("/comments")) {
                part = attribute(element, "Target");
            }
        })?;
        let part = part.unwrap_or_default().replace("../", "xl/");
        let mut comments: Vec<(u32, String)> = Vec::new();
        self.each_event(part.trim_start_matches('/'), |event| match (event, comments.last_mut()) {
            (Event::Start(element), _) if element.local_name().as_ref() == "comment" => {
                comments.push((place(element, "ref").map_or(1, |(row, _)| row + 1), String::new()));
            }
            (Event::Text(words), Some((_, text))) => text.extend([&**words, " "]),
            _ => {}
        })?;
        Ok(comments)
    }
}
