//! `drawhall cards` to PDF.

mod common;

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use common::{at_most, drawhall, median_of, memory};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

/// As a phone takes them: twelve megapixels, with enough grain to make a file of several megabytes.
fn make_photos(folder: &Path) {
    std::fs::create_dir(folder).unwrap();
    for number in 0..40_u32 {
        let photo = RgbImage::from_fn(4032, 3024, |x, y| {
            let grain = (x ^ y << 12 ^ number << 24).wrapping_mul(0x9e37_79b1);
            let (grain, blotch) =
                ((grain ^ grain >> 15).wrapping_mul(0x85eb_ca6b) >> 27, (x / 9 * 31 + y / 7 * 17) % 40);
            Rgb([x / 24, y / 18, number * 4].map(|shade| (shade + grain + blotch) as u8))
        });
        let file = BufWriter::new(File::create(folder.join(format!("IMG_{number}.jpg"))).unwrap());
        photo.write_with_encoder(JpegEncoder::new_with_quality(file, 90)).unwrap();
    }
}

fn lists(folder: &Path) {
    make_photos(&folder.join("photos"));
    let words =
        String::from_iter((1..=250).map(|number| format!("a phrase with the number {number} in it\n")));
    std::fs::write(folder.join("words.txt"), words).unwrap();
    let print = |flags: &str| {
        let run = median_of(3, || {
            let mut command = drawhall(&["cards", "--force", "-o", "cards.pdf"]);
            command.args(flags.split(' ')).current_dir(folder);
            command
        });
        assert!(run.stdout.contains("Cards 1-"));
        (run, folder.join("cards.pdf").metadata().unwrap().len() as f64 / 1e6)
    };
    let (run, megabytes) = print("--pictures photos --captions --count 200");
    let photo = folder.join("photos/IMG_0.jpg").metadata().unwrap().len() as f64 / 1e6;
    at_most(&format!("200 cards from 40 photos of {photo:.1} MB, seconds"), run.seconds, 10.0);
    at_most("  the PDF, MB", megabytes, 20.0);
    for cards in ["bingo75", "bingo90", "--words words.txt", "--pictures photos"] {
        let (run, megabytes) = print(&format!("{cards} --count 10000 --per-page 1"));
        memory(
            &format!("10,000 pages of {cards} ({:.1} s, {megabytes:.0} MB of PDF), memory", run.seconds),
            &run,
            300.0,
        );
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    lists(folder.path());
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
