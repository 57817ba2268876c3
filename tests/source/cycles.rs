//! Inside a layer that does a job, the files too use each other one way only.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::assert_none;
use crate::tree::Tree;

/// The others hold nouns, which may refer to each other.
const ONE_WAY: [&str; 10] =
    ["lottery/rule_file", "pool", "import", "check", "jobs", "report", "pdf", "store", "app", "server"];

type Graph<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// The shortest way from a file back to itself.
fn cycle_from<'a>(graph: &Graph<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(way) = ways.pop_front() {
        // Going only to later names reports a cycle once, from its first file.
        for &next in graph.get(way[way.len() - 1]).into_iter().flatten().filter(|&&next| next >= start) {
            let longer = [&way[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}

fn cycles(tree: &Tree) -> Vec<String> {
    let mut graph = Graph::new();
    for (mention, used) in tree.inner_uses() {
        let user = mention.place.file.as_str();
        let has_both =
            |folder: &&str| [user, used].iter().all(|file| file.starts_with(&format!("{folder}/")));
        if user != used && ONE_WAY.iter().any(has_both) {
            graph.entry(user).or_default().insert(used);
        }
    }
    graph.keys().filter_map(|file| cycle_from(&graph, file)).map(|cycle| cycle.join(" -> ")).collect()
}

#[test]
fn no_files_of_a_job_use_each_other_in_a_circle() {
    assert_none(cycles(&Tree::of_src()));
}

#[test]
fn a_cycle_is_caught_through_re_exports() {
    let ring = |layer: &str, last: &str| {
        let sources = [
            ("mod", "mod a; mod b; mod c; pub use c::C;"),
            ("a", "use super::b::B;"),
            ("b", "fn f(_: super::C) {}"),
            ("c", last),
        ];
        cycles(&Tree::new(&sources.map(|(name, code)| (format!("{layer}/{name}.rs"), code))))
    };
    assert_eq!(ring("pdf", "use crate::pdf::a;"), ["pdf/a.rs -> pdf/b.rs -> pdf/c.rs -> pdf/a.rs"]);
    assert_none(ring("pdf", "pub(in crate::pdf) struct C;"));
    assert_none(ring("night", "use crate::night::a;"));
}

#[test]
fn a_mod_rs_is_a_file_but_declaring_a_module_is_no_use() {
    let with = |code| cycles(&Tree::new(&[("pdf/mod.rs", code), ("pdf/pen.rs", "use super::Paper;")]));
    assert_none(with("mod pen; struct Paper;"));
    assert_eq!(with("mod pen; struct Paper(pen::Pen);"), ["pdf/mod.rs -> pdf/pen.rs -> pdf/mod.rs"]);
}
