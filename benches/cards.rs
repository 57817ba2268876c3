//! `drawhall cards` to PDF.

mod common;

use common::{at_most, drawhall, median_of, memory};

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cards.pdf");
    for game in ["bingo75", "bingo90"] {
        let print = |count: &str| {
            let run = median_of(3, || {
                drawhall(&[
                    "cards",
                    game,
                    "--count",
                    count,
                    "--title",
                    "Fair",
                    "--force",
                    "-o",
                    file.to_str().unwrap(),
                ])
            });
            assert!(
                run.stdout.contains(&format!("Cards 1-{count}"))
                    && std::fs::read(&file).unwrap().starts_with(b"%PDF")
            );
            run
        };
        let (some, many) = (print("10000"), print("40000"));
        at_most(&format!("10,000 {game} cards, seconds"), some.seconds, 3.0);
        memory("  memory", &some, 300.0);
        println!("  four times as many take {:.1} times as long", many.seconds / some.seconds);
    }
}
