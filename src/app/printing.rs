//! Cards as a PDF to save, from the home page or a hall.

use http::StatusCode;

use super::problem::Problem;
use super::reply::File;
use crate::bingo::Deck;
use crate::message::Arg;
use crate::pdf::{self, Pdf};
use crate::text::typed_number;
use crate::{Language, Message};

/// A number of cards or books, as it was typed.
pub(super) fn card_count(typed: &str) -> Result<u32, Message> {
    let count = typed_number(typed).filter(|&count| (1..=pdf::MOST_CARDS).contains(&count.into()));
    count.ok_or_else(|| message!("home-bad-card-count", most = Arg::count(pdf::MOST_CARDS)))
}

pub(super) fn check_per_page(per_page: Option<usize>) -> Result<(), Problem> {
    if per_page.is_some_and(|count| !pdf::PER_PAGE.contains(&count)) {
        refuse!("hall-bad-per-page");
    }
    Ok(())
}

/// Any remark goes beside the file, by its code.
pub(super) fn pdf_file(
    deck: Deck,
    first_serial: u32,
    Pdf { bytes, remark, .. }: Pdf,
    language: Language,
) -> File {
    let file =
        File::to_save("application/pdf", &say!(language, "saved-cards", deck, first = first_serial), bytes);
    remark.into_iter().fold(file, |file, remark| file.with("drawhall-remark", remark.code()))
}

/// The same cause, with the remedy that a page has.
pub(super) fn unprintable(cause: Message) -> Problem {
    let words = match cause.code() {
        "font-none-has-title" => message!("page-title-unprintable"),
        "font-none-has-item" => message!(
            "page-item-unprintable",
            text = cause.argument("text"),
            missing = cause.argument("missing")
        ),
        "print-too-many" => message!("page-too-much-paper", most = Arg::count(pdf::MOST_CARDS)),
        _ => cause.clone(),
    };
    Problem::new(StatusCode::CONFLICT, cause).worded(words)
}
