//! Calls that are given by their text: the answer, the clue, or the whole line.

use std::collections::HashMap;

use super::item::{key, tidy};
use super::{Calls, ItemList};
use crate::Message;
use crate::text::excerpt;

const MARKS: [char; 8] = [',', ';', '|', '\n', '\t', '，', '；', '、'];
/// No item has more words, or more commas.
const MOST_PIECES: usize = 170;
const LONGEST_TEXT: usize = 1 << 17;

/// The balls that each text may mean: first as it is written, then ignoring more and more.
pub(crate) struct Vocabulary<'a> {
    list: &'a ItemList,
    balls: [HashMap<String, Vec<u8>>; 3],
}

fn forms(text: &str) -> [String; 3] {
    let key = key(text);
    let loosest = key.to_lowercase().replace([' ', '"'], "").replace('*', "x");
    [tidy(text), key, loosest]
}

impl<'a> Vocabulary<'a> {
    pub(crate) fn of(list: &'a ItemList) -> Self {
        let mut balls: [HashMap<String, Vec<u8>>; 3] = Default::default();
        for (ball, item) in list.by_ball() {
            for text in [Some(&item.text), item.clue.as_ref(), Some(&item.line())].into_iter().flatten() {
                for (known, form) in balls.iter_mut().zip(forms(text)) {
                    let meanings = known.entry(form).or_default();
                    meanings.extend(Some(ball).filter(|ball| !meanings.contains(ball)));
                }
            }
        }
        Self { list, balls }
    }

    fn meanings(&self, text: &str, strictness: usize) -> Option<&[u8]> {
        let mut tries = self.balls.iter().zip(forms(text)).take(3 - strictness);
        tries.find_map(|(known, form)| known.get(&form)).map(Vec::as_slice)
    }

    pub(crate) fn knows(&self, text: &str) -> bool {
        self.meanings(text, 0).is_some()
    }

    /// Calls the one item that some text names.
    pub(crate) fn call(&self, text: &str, calls: &mut Calls) -> Result<(), Message> {
        let ball = match self.meanings(text, 0) {
            Some(&[ball]) => ball,
            Some(&[one, other, ..]) => {
                let [one, other] = [one, other].map(|ball| excerpt(&self.list.item(ball).line()));
                refuse!("call-two-items", text = excerpt(text.trim()), one, other)
            }
            _ => refuse!("call-unknown-item", text = excerpt(text.trim())),
        };
        if let Some(call) = calls.call_of(ball) {
            refuse!("ball-repeat", ball = excerpt(&self.list.item(ball).text), call);
        }
        Ok(calls.push(ball.into())?)
    }

    /// Calls the items in some text, with commas between them, or else spaces. An item may have commas
    /// and spaces of its own, so there must be just one way to cut the text into items.
    pub(crate) fn call_all(&self, text: &str, calls: &mut Calls) -> Result<(), Message> {
        let by_marks = |c: char| MARKS.contains(&c);
        let mut pieces = text.split(by_marks).filter(|piece| !piece.trim().is_empty());
        if text.len() > LONGEST_TEXT {
            refuse!("calls-too-long");
        }
        // By itself, "1 2" is two calls before it is a loosely written 12.
        let is_one_piece = !text.contains(by_marks);
        let cut = match self.cut(text, by_marks)? {
            whole if is_one_piece && self.meanings(text, 1).is_none() => {
                self.cut(text, char::is_whitespace)?.or(whole)
            }
            cut => cut,
        };
        match cut {
            Some(items) => items.into_iter().try_for_each(|item| self.call(item, calls)),
            None => pieces.try_for_each(|piece| self.call(piece, calls)),
        }
    }

    fn cut<'t>(
        &self,
        text: &'t str,
        divides: impl Fn(char) -> bool,
    ) -> Result<Option<Vec<&'t str>>, Message> {
        let span = |piece: &str| {
            let start = piece.as_ptr() as usize - text.as_ptr() as usize;
            start..start + piece.len()
        };
        let spans = Vec::from_iter(text.split(divides).filter(|piece| !piece.trim().is_empty()).map(span));
        // For each piece, how many ways there are to cut the text from it on, and where the first item ends.
        let mut ways = vec![(0_u8, 0); spans.len()];
        ways.push((1, 0));
        for first in (0..spans.len()).rev() {
            for end in (first + 1..=spans.len()).take(MOST_PIECES) {
                let (item, onward) = (&text[spans[first].start..spans[end - 1].end], ways[end].0);
                // Were spaces ignored across pieces, "1 2" could be 12.
                if onward > 0 && self.meanings(item, usize::from(end > first + 1)).is_some() {
                    ways[first] = (ways[first].0.saturating_add(onward), end);
                }
            }
        }
        let (mut items, mut first) = (Vec::new(), 0);
        while ways[0].0 > 0 && first < spans.len() {
            let end = ways[first].1;
            let item = &text[spans[first].start..spans[end - 1].end];
            if ways[first].0 > ways[end].0 {
                refuse!("calls-two-cuts", text = excerpt(&text[spans[first].start..]));
            }
            items.push(item);
            first = end;
        }
        Ok((ways[0].0 > 0).then_some(items))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bingo::{Item, Variant};

    fn heard(text: &str) -> Result<Vec<String>, &'static str> {
        let lines = "ice|cream|ice cream|Hello, world|7 × 8 = 56|hot = cold|cold = hot|A|a|1|2|12|café";
        let list = ItemList::of(lines.split('|').map(Item::of_line).collect()).unwrap();
        let mut calls = Calls::new(Variant::Words3);
        Vocabulary::of(&list).call_all(text, &mut calls).map_err(|cause| cause.code())?;
        Ok(calls.balls().iter().map(|&ball| list.item(ball).text.clone()).collect())
    }

    #[test]
    fn a_call_is_an_answer_a_clue_or_a_line_however_it_is_typed() {
        assert_eq!(
            heard("ICE, hello, World,7x8; hot = cold,").unwrap(),
            ["ice", "Hello, world", "56", "cold"]
        );
        assert_eq!(heard("a，A、cafe\u{301}").unwrap(), ["a", "A", "café"]);
        assert_eq!(heard("ice cream").unwrap(), ["ice cream"]);
        assert_eq!(heard("56 1 2 ice").unwrap(), ["56", "1", "2", "ice"]);
        assert_eq!(heard("1 2").unwrap(), ["1", "2"]);
    }

    #[test]
    fn a_call_with_two_meanings_or_none_is_refused() {
        assert_eq!(heard("hot"), Err("call-two-items"));
        assert_eq!(heard("56 ice cream"), Err("calls-two-cuts"));
        assert_eq!(heard("ice, creme"), Err("call-unknown-item"));
        assert_eq!(heard("56, 7 × 8"), Err("ball-repeat"));
    }
}
