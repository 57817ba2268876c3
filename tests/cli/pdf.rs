//! Reads printed cards back out of the PDF, by where their text stands on the page.

use pdf_extract::{Document, MediaBox, OutputDev, OutputError, Transform};

use crate::harness::{Folder, folder};

#[derive(Debug)]
struct Word {
    text: String,
    left: f64,
    right: f64,
    y: f64,
}

#[derive(Default)]
struct Pages(Vec<((u32, u32), Vec<Word>)>);

impl OutputDev for Pages {
    fn begin_page(
        &mut self,
        _: u32,
        area: &MediaBox,
        _: Option<(f64, f64, f64, f64)>,
    ) -> Result<(), OutputError> {
        self.0.push(((area.urx as u32, area.ury as u32), Vec::new()));
        Ok(())
    }

    fn output_character(
        &mut self,
        at: &Transform,
        width: f64,
        _: f64,
        size: f64,
        text: &str,
    ) -> Result<(), OutputError> {
        let (words, left, y) = (&mut self.0.last_mut().unwrap().1, at.m31, at.m32);
        let right = left + width * size;
        match words.last_mut() {
            Some(word) if (word.y - y).abs() < 0.1 && (word.right - left).abs() < 0.5 => {
                (word.text, word.right) = (word.text.clone() + text, right)
            }
            _ => words.push(Word { text: text.into(), left, right, y }),
        }
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
    fn begin_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}

fn print(folder: &Folder, flags: &str) -> Vec<((u32, u32), Vec<Word>)> {
    folder.run(&format!("cards {flags} -o cards.pdf --force")).ok();
    let mut pages = Pages::default();
    pdf_extract::output_doc(&Document::load(folder.path("cards.pdf")).unwrap(), &mut pages).unwrap();
    pages.0
}

/// A card file of what a page shows: above each serial, the nearest rows of numbers within its width.
fn transcribe(words: &[Word], deck: &str, rows: usize) -> String {
    let card = |label: &Word| {
        let code = words
            .iter()
            .find(|word| {
                word.text == format!("Deck {deck}")
                    && (word.y - label.y).abs() < 9.0
                    && word.left > label.left
            })
            .unwrap();
        let is_above = |word: &&Word| {
            word.text.parse::<u8>().is_ok()
                && word.y > label.y
                && word.left > label.left
                && word.right < code.right
        };
        let mut numbers: Vec<&Word> = words.iter().filter(is_above).collect();
        numbers.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.left.total_cmp(&b.left)));
        let row = |row: &[&Word]| Vec::from_iter(row.iter().map(|word| word.text.as_str())).join(" ");
        let upwards = Vec::from_iter(numbers.chunk_by(|a, b| a.y == b.y).take(rows).map(row));
        format!("{}, deck {deck}\n{}\n", label.text, Vec::from_iter(upwards.into_iter().rev()).join("\n"))
    };
    words.iter().filter(|word| word.text.starts_with("Card ")).map(card).collect()
}

#[test]
fn the_cards_on_paper_are_the_cards_that_claim_judges() {
    let folder = folder();
    let calls = Vec::from_iter((1..=75).map(|ball| (ball * 7 % 76).to_string())).join(" ");
    for (deck, rows) in [("A7QM-3XW5", 5), ("F7QM-3XWF", 5), ("T7QM-3XW6", 3)] {
        for (per_page, paper, count) in [(1, "a4", 12), (2, "letter", 12), (4, "a4", 120), (6, "letter", 12)]
        {
            let pages = print(
                &folder,
                &format!("--deck {deck} --count {count} --per-page {per_page} --paper {paper} --title Fair"),
            );
            assert_eq!(pages.len(), count / per_page);
            std::fs::write(
                folder.path("read.txt"),
                String::from_iter(pages.iter().map(|(_, words)| transcribe(words, deck, rows))),
            )
            .unwrap();
            let judge = |cards: &str| {
                folder.run(&format!("claim {cards} --calls '{calls}' --format json")).json()["cards"].clone()
            };
            assert_eq!(judge("--card-file read.txt"), judge(&format!("--deck {deck} --card 1..{count}")));
        }
    }
}

#[test]
fn each_game_starts_a_page_and_a_page_holds_one_strip() {
    let labels = |flags: &str, start: &str| {
        let of_page = |(_, words): &(_, Vec<Word>)| {
            Vec::from_iter(words.iter().filter_map(|word| word.text.strip_prefix(start))).join(" ")
        };
        Vec::from_iter(print(&folder(), flags).iter().map(of_page))
    };
    assert_eq!(labels("--count 5 --games 2", "Game "), ["1 1 1 1", "1", "2 2 2 2", "2"]);
    assert_eq!(labels("bingo90 --first 5 --count 9", "Card "), ["5 6", "7 8 9 10 11 12", "13"]);
    assert_eq!(
        [print(&folder(), "-n 1")[0].0, print(&folder(), "-n 1 --paper letter")[0].0],
        [(595, 841), (612, 792)]
    );
}

#[test]
fn a_title_that_no_font_can_draw_is_refused_by_name() {
    let folder = folder().with("latin.ttf", dejavu::serif::regular()).with("notes.ttf", "no font");
    folder.run("cards -n 1 --title 'Fair \u{10fffd}' -o cards.pdf").refuses(&["\"\u{10fffd}\"", "--font"]);
    folder
        .run("cards -n 1 --title 'Fair \u{10fffd}' --font latin.ttf -o cards.pdf")
        .refuses(&["\"\u{10fffd}\""]);
    // The serif font has no Hebrew, and the built-in one has.
    folder.run("cards -n 1 --title 'Fair 2 שלום 😀' --font latin.ttf -o mixed.pdf").ok();
    folder.run("cards -n 1 --title Fair --font notes.ttf -o cards.pdf").refuses(&["not a font"]);
    assert!(!folder.path("cards.pdf").exists());
    assert!(
        print(&folder, "-n 1 --title Fête --font latin.ttf")[0].1.iter().any(|word| word.text.contains('ê'))
    );
}

#[test]
fn the_labels_are_in_chinese_or_else_a_remark_says_why_not() {
    let folder = folder();
    let ran = folder.run("cards --deck F7QM-3XWF -n 1 --games 2 --lang zh -o cards.pdf");
    let expected = match ran.err.contains("没有中文字体") {
        true => ["Card 2", "Game 2", "Deck F7QM-3XWF", "FREE"],
        false => ["卡号 2", "第 2 局", "卡组 F7QM-3XWF", "免费格"],
    };
    let pages = print(&folder, "--deck F7QM-3XWF -n 1 --games 2 --lang zh");
    let text = String::from_iter(pages[1].1.iter().map(|word| word.text.as_str()));
    assert!(expected.iter().all(|label| text.contains(label)), "{text}");
}

#[test]
fn words_are_printed_whole_and_a_callers_sheet_comes_last() {
    let long = "Somebody forgets to unmute before answering a question that was meant for somebody else";
    let folder = folder().with("words.txt", format!("{long}\ncafé\nΩμέγα\n7 × 8 = 56\n#1 hit\na\nb\nc\nd\n"));
    let pages = print(&folder, "--words words.txt --size 3 --count 5 --seed 1");
    let text = |page: usize| String::from_iter(pages[page].1.iter().map(|word| word.text.replace(' ', "")));
    assert_eq!(pages.len(), 3);
    for item in [&long.replace(' ', ""), "café", "Ωμέγα", "56", "#1hit"] {
        assert_eq!([0, 1, 2].map(|page| text(page).matches(item).count().min(4)), [4, 1, 1], "{item}");
    }
    assert!(!text(0).contains('×') && text(2).contains("7×8") && text(2).contains("Caller'ssheet"));
}

#[test]
fn a_books_pages_come_together_each_with_its_number_and_its_colours_name() {
    let pages = print(&folder(), "bingo90 --books 2 --games 3");
    let starting = |words: &[Word], start: &str| {
        words.iter().find(|word| word.text.starts_with(start)).unwrap().text.clone()
    };
    let heads = pages
        .iter()
        .map(|(_, words)| ["Book", "Game", "Card"].map(|start| starting(words, start)).join("; "));
    assert_eq!(
        Vec::from_iter(heads),
        [
            "Book 1 of 2; Game 1, the red page; Card 1",
            "Book 1 of 2; Game 2, the yellow page; Card 13",
            "Book 1 of 2; Game 3, the blue page; Card 25",
            "Book 2 of 2; Game 1, the red page; Card 7",
            "Book 2 of 2; Game 2, the yellow page; Card 19",
            "Book 2 of 2; Game 3, the blue page; Card 31",
        ]
    );
}

#[test]
fn the_caller_s_sheet_is_shuffled_afresh_each_time() {
    let folder =
        folder().with("list.txt", String::from_iter((1..=25).map(|number| format!("word{number}\n"))));
    let deck = folder.run("cards --words list.txt --count 1 --format json").json()["deck"].clone();
    let deck = deck.as_str().unwrap();
    let sheet = || {
        let mut pages = print(&folder, &format!("--words list.txt --count 1 --deck {deck}"));
        Vec::from_iter(pages.pop().unwrap().1.into_iter().map(|word| word.text))
    };
    assert_ne!(sheet(), sheet());
}

#[test]
fn no_theme_changes_a_card() {
    let folder = folder();
    for (deck, rows) in [("F7QM-3XWF", 5), ("T7QM-3XW6", 3)] {
        let cards = |flags: &str| {
            let pages = print(&folder, &format!("--deck {deck} --count 6 --title Fair {flags}"));
            String::from_iter(pages.iter().map(|(_, words)| transcribe(words, deck, rows)))
        };
        let plain = cards("");
        assert_eq!(plain.lines().count(), 6 * (rows + 1));
        for theme in
            "classic large-print ink-saver children halloween winter spring-festival celebration".split(' ')
        {
            assert_eq!(cards(&format!("--theme {theme}")), plain, "{theme}");
        }
        assert_eq!(cards("--theme winter --colour teal"), plain);
    }
}

#[test]
fn calling_cards_have_every_ball_once() {
    let pages = print(&folder(), "bingo90 --count 6 --calling-cards");
    let digits = String::from_iter(pages[1..].iter().flat_map(|(_, words)| words).map(|word| &*word.text));
    assert_eq!(digits, String::from_iter((1..=90).map(|ball| ball.to_string())));
}

#[test]
fn a_design_that_the_cards_have_no_room_for_is_refused() {
    let refused = |flags: &str, cause: &str| folder().run(&format!("cards -n 1 {flags}")).refuses(&[cause]);
    refused("--letters BOO -o c.pdf", "must have 5 letters");
    refused("bingo90 --free-text Hi -o c.pdf", "no free square");
    refused("--colour mud -o c.pdf", "is no colour");
    refused("--theme winter --format csv", "--theme");
}
