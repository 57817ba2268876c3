//! A pool's file: whole after a kill, shared between programs, and never mistaken for another.

use std::time::{Duration, Instant};

use crate::harness::{fixture, folder};
use crate::pool::{column, enter, pool_of_two, statement};

#[test]
fn format_1_opens_whole_and_can_be_added_to() {
    let pool = folder().with("pool.db", fixture("pool-v1.db"));
    let (now, then) = (statement(&pool), fixture("pool-v1.json"));
    let then: serde_json::Value = serde_json::from_slice(&then).unwrap();
    assert_eq!(now["kitty"], then["kitty"]);
    for (list, keys) in
        [("members", "name shares paid spent won paid_out balance"), ("draws", "issue date cost won tax")]
    {
        let values = |all: &serde_json::Value| {
            let items = all[list].as_array().unwrap().iter();
            Vec::from_iter(items.flat_map(|item| keys.split(' ').map(|key| item[key].clone())))
        };
        assert_eq!(values(&now), values(&then));
    }
    assert_eq!(std::fs::read(pool.path("pool.db")).unwrap(), fixture("pool-v1.db"));
    pool.run("pool results ssq --draw '1 2 3 4 5 9+7' --issue 2026042").shows(&["Third prize"]);
}

#[test]
fn other_files_are_refused_and_left_untouched() {
    let mut newer = fixture("pool-v1.db");
    newer[63] = 2;
    for (bytes, part) in [
        (newer, "format 2, from a newer drawhall"),
        (fixture("night-v2.db"), "not a drawhall pool's book"),
        (b"name,amount\n".to_vec(), "not a drawhall pool's book"),
        (fixture("pool-v1.db")[..5000].to_vec(), "damaged"),
    ] {
        let pool = folder().with("pool.db", &bytes);
        for command in ["statement", "join Ann", "new --currency CNY"] {
            pool.run(&format!("pool {command}")).refuses(&[part]);
        }
        assert_eq!(std::fs::read(pool.path("pool.db")).unwrap(), bytes);
    }
    pool_of_two("CNY").run("pool new --currency USD").refuses(&["already"]);
    let nothing = folder();
    nothing.run("pool join Ann").refuses(&["drawhall pool new"]);
    assert!(!nothing.path("pool.db").exists());
}

#[test]
fn commands_at_the_same_time_all_count() {
    let pool = pool_of_two("CNY");
    let children = Vec::from_iter((0..8).map(|_| pool.command("pool pay Ann 1").spawn().unwrap()));
    children.into_iter().for_each(|child| assert!(child.wait_with_output().unwrap().status.success()));
    assert_eq!(statement(&pool)["kitty"], "8.00");
}

#[test]
fn a_kill_leaves_an_import_whole_or_absent() {
    let pool = pool_of_two("CNY");
    let (journal, mut cut_short) = (pool.path("pool.db-journal"), 0);
    for round in 0..8_u32 {
        let rows = format!("Ann,2026-04-0{},1\n", round + 1).repeat(2000);
        std::fs::write(pool.path("sheet.csv"), format!("name,date,amount\n{rows}")).unwrap();
        let before: f64 = column(&pool, "members", "paid").split(' ').next().unwrap().parse().unwrap();
        let (mut child, started) = (pool.command("pool import sheet.csv").spawn().unwrap(), Instant::now());
        // The journal is there only while the file is being written.
        while !journal.exists() && child.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < Duration::from_secs(60));
        }
        std::thread::sleep(Duration::from_millis((round * round).into()));
        child.kill().unwrap();
        let was_shown = !child.wait_with_output().unwrap().stdout.is_empty();
        let added = statement(&pool)["kitty"].as_str().unwrap().parse::<f64>().unwrap() - before;
        assert!(added == 2000.0 || (added == 0.0 && !was_shown), "{added}");
        cut_short += u32::from(added == 0.0);
        // This clears away any journal that holds nothing to undo.
        enter(&pool, "pay Ann 1");
    }
    println!("{cut_short} of 8 imports were cut short");
}
