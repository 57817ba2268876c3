//! Only the last layers touch the outside world, so that the rest could run anywhere.

use crate::assert_none;
use crate::layers::layer_of;
use crate::tree::{Target, Tree};

const MAY_TOUCH: [&str; 4] = ["store", "server", "cli", "main.rs"];

/// An address or a duration is only a value, so `std::net` and `std::time` aren't here whole.
const OUTSIDE: &str = "std::fs std::env std::process std::os \
    std::net::TcpListener std::net::TcpStream std::net::UdpSocket std::net::ToSocketAddrs \
    std::time::Instant std::time::SystemTime std::time::UNIX_EPOCH \
    jiff::Timestamp::now jiff::ZonedDateTime::now \
    std::io::stdin std::io::stdout std::io::stderr std::io::Stdin std::io::Stdout std::io::Stderr \
    print! println! eprint! eprintln! dbg!";

/// Some crates, and the layers that may name them.
const CONFINED: [(&str, &[&str]); 4] = [
    ("clap clap_complete clap_mangen", &["cli"]),
    ("tokio axum", &["server", "cli"]),
    ("wasm_bindgen", &["worker", "photo_worker"]),
    ("rusqlite", &["store"]),
];

/// Whether a path is one of the items, or inside one, or a glob that brings one in.
fn reaches(path: &str, items: &str) -> bool {
    items.split_whitespace().any(|item| {
        format!("{path}::").starts_with(&format!("{item}::"))
            || path.strip_suffix('*').is_some_and(|parent| item.starts_with(parent))
    })
}

fn trespasses(tree: &Tree) -> Vec<String> {
    let faults = tree.uses().filter_map(|(mention, target)| {
        let Target::Other(path) = target else { return None };
        let (place, layer) = (&mention.place, layer_of(&mention.place.file));
        let touches = reaches(&path, OUTSIDE) && !MAY_TOUCH.contains(&layer) && !tree.is_test(place);
        let strays = CONFINED.iter().any(|(crates, homes)| reaches(&path, crates) && !homes.contains(&layer));
        (touches || strays).then(|| format!("{} names {path}", place.file))
    });
    faults.collect()
}

#[test]
fn files_sockets_the_clock_and_the_terminal_stay_in_the_last_layers() {
    assert_none(trespasses(&Tree::of_src()));
}

#[test]
fn a_trespass_is_caught_however_it_is_written() {
    for (file, code, path) in [
        ("import/a.rs", "use std::{fmt, fs::File};", "std::fs::File"),
        ("report/a.rs", "use std::io::{self, Write}; fn f() { io::stdout(); }", "std::io::stdout"),
        ("night/a.rs", "use std::time as t; fn f() { t::Instant::now(); }", "std::time::Instant::now"),
        ("night/a.rs", "use std::net::*;", "std::net::*"),
        ("money.rs", "fn f() { ::std::env::args(); }", "std::env::args"),
        ("money.rs", "#[cfg(test)] use std::fs; fn f() { println!(); }", "println!"),
        ("server/a.rs", "#[derive(clap::Args)] struct Flags;", "clap::Args"),
        ("store/a.rs", "use tokio::sync;", "tokio::sync"),
        ("cli/a.rs", "use rusqlite::Connection;", "rusqlite::Connection"),
    ] {
        assert_eq!(trespasses(&Tree::new(&[(file, code)])), [format!("{file} names {path}")]);
    }
}

#[test]
fn tests_and_plain_values_are_no_trespass() {
    assert_none(trespasses(&Tree::new(&[
        ("night/mod.rs", "use std::{net::Ipv4Addr, time::Duration}; #[cfg(test)] mod tests;"),
        ("night/tests/games.rs", "use std::fs;"),
        ("money.rs", "#[cfg(test)] mod tests { fn f() {} fn g() { std::env::args(); } }"),
        ("store/night.rs", "use {rusqlite::Connection, std::fs};"),
    ])));
}
