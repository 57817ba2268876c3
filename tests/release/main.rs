//! What every earlier release answered, asked again of this one.
//! `tests/fixtures/release-1/README.md` describes the recordings.

mod commands;
mod compare;
mod hall;
#[allow(dead_code, reason = "shared with the `cli` tests")]
#[path = "../cli/hall_harness.rs"]
mod hall_harness;
#[allow(dead_code, reason = "shared with the `cli` tests")]
#[path = "../cli/harness.rs"]
mod harness;
mod reading;
mod transcript;

use std::path::{Path, PathBuf};

use serde_json::Value;
use transcript::Transcript;

/// Answers the cases of one transcript, in order.
type Player = Box<dyn FnMut(&str) -> Value>;
type Start = fn(&Path) -> Player;

/// Each folder of a release, and what plays its transcripts.
const NIGHTS: (&str, Start) = ("nights", hall::stored_night);
const ROUTES: (&str, Start) = ("routes", hall::new_night);
const COMMANDS: (&str, Start) = ("commands", commands::in_a_scratch_folder);

fn listing(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    paths
}

/// The transcripts in that folder of every release.
fn transcripts(folder: &str) -> Vec<PathBuf> {
    let mut releases = listing(&harness::project_file("tests/fixtures"));
    releases.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("release-"));
    let mut files = Vec::from_iter(releases.iter().flat_map(|release| listing(&release.join(folder))));
    files.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    assert!(!files.is_empty(), "no release has any {folder}");
    files
}

fn assert_unchanged((folder, start): (&str, Start)) {
    let breaks = |path: &PathBuf| Transcript::read(path).breaks(start(path));
    let found = Vec::from_iter(transcripts(folder).iter().flat_map(breaks));
    assert!(found.is_empty(), "{} cases broke:\n\n{}", found.len(), found.join("\n\n"));
}

#[test]
fn commands_take_the_same_flags_and_give_the_same_results() {
    assert_unchanged(COMMANDS);
}

#[test]
fn routes_give_the_same_answers() {
    assert_unchanged(ROUTES);
}

#[test]
fn stored_nights_open_whole_and_play_on_to_the_same_balls() {
    assert_unchanged(NIGHTS);
}

/// The second playing shows up any figure that is random and isn't marked so.
#[test]
#[ignore = "writes to tests/fixtures; run it on a release's commit"]
fn new_recordings_repeat() {
    transcripts(NIGHTS.0).iter().for_each(|path| hall::store_night_if_missing(path));
    for (folder, start) in [NIGHTS, ROUTES, COMMANDS] {
        for path in transcripts(folder) {
            Transcript::read(&path).record_unanswered(start(&path));
        }
        assert_unchanged((folder, start));
    }
}
