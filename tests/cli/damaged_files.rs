//! No damage to a file makes a reader panic. `fuzz/run` searches further from the same samples.

use drawhall::internal::exercise;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::harness::project_file;

#[test]
fn every_reader_takes_its_samples_and_survives_their_mutations() {
    let pieces = prop::sample::select(vec![
        "",
        "\n",
        ",",
        " ",
        "\"",
        "0",
        "99999999999",
        "-",
        ".",
        "#",
        ":",
        "(",
        "期",
        "é",
        "X",
        "..",
        "+",
        "\t",
    ]);
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, pieces), 1..4);
    let mut readers = 0;
    for folder in project_file("tests/fixtures/samples").read_dir().unwrap().map(Result::unwrap) {
        let reader = folder.file_name().into_string().unwrap();
        readers += 1;
        for path in folder.path().read_dir().unwrap().map(|file| file.unwrap().path()) {
            let sample = std::fs::read(&path).unwrap();
            assert!(exercise(&reader, &sample), "{}", path.display());
            let config = Config {
                cases: 300,
                rng_seed: RngSeed::Fixed(1),
                failure_persistence: None,
                ..Config::default()
            };
            let survives = TestRunner::new(config).run(&edits, |edits| {
                let mut bytes = sample.clone();
                for (at, removed, piece) in edits {
                    let at = at.index(bytes.len() + 1);
                    bytes.splice(at..bytes.len().min(at + removed), piece.bytes());
                }
                exercise(&reader, &bytes);
                Ok(())
            });
            assert_eq!(survives.map_err(|error| error.to_string()), Ok(()), "{}", path.display());
        }
    }
    assert_eq!(readers, 12);
}
