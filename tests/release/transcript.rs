//! A file of cases (`>`), their recorded answers (`<`), and the keys pinned by type only (`~`).

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::Player;
use crate::compare::differences;

/// A change to a common shape breaks hundreds of values, and the first few tell the story.
const DIFFERENCES_SHOWN: usize = 5;

pub struct Transcript {
    path: PathBuf,
    lines: Vec<String>,
}

impl Transcript {
    pub fn read(path: &Path) -> Self {
        let lines = Vec::from_iter(std::fs::read_to_string(path).unwrap().lines().map(String::from));
        // A mistyped mark would silently drop a case.
        let is_known =
            |line: &str| line.is_empty() || ["> ", "< ", "~", "#"].iter().any(|mark| line.starts_with(mark));
        assert_eq!(lines.iter().find(|line| !is_known(line)), None, "in {}", path.display());
        Self { path: path.to_owned(), lines }
    }

    pub fn cases(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter_map(|line| line.strip_prefix("> "))
    }

    fn answer_below(&self, index: usize) -> Option<Value> {
        let json = self.lines.get(index + 1)?.strip_prefix("< ")?;
        Some(serde_json::from_str(json).unwrap())
    }

    /// A report for each case that is now answered differently.
    pub fn breaks(&self, mut play: Player) -> Vec<String> {
        let (mut by_type, mut reports) = (Vec::new(), Vec::new());
        for (index, line) in self.lines.iter().enumerate() {
            if let Some(keys) = line.strip_prefix('~') {
                by_type = keys.split_whitespace().collect();
            }
            let Some(case) = line.strip_prefix("> ") else { continue };
            let place = format!("{}:{}: {case}", self.path.display(), index + 1);
            let recorded = self.answer_below(index).unwrap_or_else(|| panic!("{place}\n  has no recording"));
            let mut found = differences(&recorded, &play(case), &by_type);
            found.truncate(DIFFERENCES_SHOWN);
            if !found.is_empty() {
                reports.push(format!("{place}\n  {}", found.join("\n  ")));
            }
        }
        reports
    }

    /// Never replaces an answer, so that a break can't be recorded away by accident.
    pub fn record_unanswered(&self, mut play: Player) {
        let mut text = String::new();
        for (index, line) in self.lines.iter().enumerate() {
            text += &format!("{line}\n");
            let answer = line.strip_prefix("> ").map(&mut play);
            if let (Some(answer), None) = (answer, self.answer_below(index)) {
                text += &format!("< {answer}\n");
            }
        }
        std::fs::write(&self.path, text).unwrap();
    }
}
