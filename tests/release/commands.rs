//! Plays a case such as `json pick ssq --seed 1 --format json`: how to read the output, then the arguments.

use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Folder, folder};
use crate::{Player, listing, reading};

pub fn in_a_scratch_folder(transcript: &Path) -> Player {
    let copy = |folder: Folder, input: &std::path::PathBuf| {
        folder.with(input.file_name().unwrap().to_str().unwrap(), std::fs::read(input).unwrap())
    };
    let folder = listing(&transcript.with_file_name("../inputs")).iter().fold(folder(), copy);
    Box::new(move |case| play(&folder, case))
}

fn play(folder: &Folder, case: &str) -> Value {
    let (kind, command) = case.split_once(' ').unwrap();
    let (arguments, input) = match command.split_once(" < ") {
        Some((arguments, file)) => (arguments, folder.read(file)),
        None => (command, String::new()),
    };
    let ran = folder.typing(arguments, input);
    let output = match output_file(arguments).and_then(|name| std::fs::read(folder.path(name)).ok()) {
        Some(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
        None => ran.out,
    };
    let result = match kind {
        "json" => reading::json(&output),
        "games" => reading::catalogue(&output, "games", "game"),
        "patterns" => reading::catalogue(&output, "patterns", "name"),
        "csv" => reading::csv(&output),
        "text" => reading::text(&output),
        "magic" => reading::magic(&output),
        "help" => reading::help(&output),
        "any" => json!(!output.is_empty()),
        _ => panic!("{case}: no output is read as {kind}"),
    };
    json!({ "exit": ran.code, kind: result })
}

fn output_file(arguments: &str) -> Option<&str> {
    arguments.split(' ').skip_while(|word| !["-o", "--output", "--chart"].contains(word)).nth(1)
}
