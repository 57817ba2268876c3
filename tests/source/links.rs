//! The manual's links and pictures lead somewhere.

use std::path::Path;

use crate::{assert_none, files};

/// As GitHub makes them from headings.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    page.lines().filter_map(|line| line.strip_prefix('#')).map(|heading| {
        let heading = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        heading.chars().filter(|&c| c.is_alphanumeric() || c == '-').collect()
    })
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').map_or((link, None), |(file, anchor)| (file, Some(anchor)));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let has =
        |anchor| std::fs::read_to_string(&target).is_ok_and(|text| anchors(&text).any(|own| own == anchor));
    link.starts_with("https://") || target.exists() && anchor.is_none_or(has)
}

#[test]
fn every_link_and_picture_is_there() {
    let manual = files("docs", "md").into_iter().map(|(name, _)| format!("docs/{name}"));
    let mut faults = Vec::new();
    for name in manual.chain(["README.md", "README.zh.md", "CHANGELOG.md"].map(String::from)) {
        let page = Path::new(env!("CARGO_MANIFEST_DIR")).join(&name);
        let text = std::fs::read_to_string(&page).unwrap();
        let prose = String::from_iter(text.split("```").step_by(2));
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        faults
            .extend(links.filter(|link| !leads_somewhere(&page, link)).map(|link| format!("{name}: {link}")));
    }
    assert_none(faults);
}
