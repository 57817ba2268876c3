//! A pool's file: whole after a kill, shared between programs, and never mistaken for another.

use std::time::{Duration, Instant};

use crate::harness::{Folder, fixture, folder};
use crate::pool::{column, enter, pool_of_two, statement};

/// The book of that fixture, which gives what it gave then, and isn't changed by being read.
fn opened_whole(name: &str) -> Folder {
    let pool = folder().with("pool.db", fixture(&format!("{name}.db")));
    let (now, then) = (statement(&pool), fixture(&format!("{name}.json")));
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
    assert_eq!(std::fs::read(pool.path("pool.db")).unwrap(), fixture(&format!("{name}.db")));
    pool
}

#[test]
fn each_format_opens_whole_and_can_be_added_to() {
    for name in ["pool-v1", "pool-v2"] {
        let pool = opened_whole(name);
        pool.run("pool results ssq --draw '1 2 3 4 5 9+7' --issue 2026042").shows(&["Third prize"]);
        assert_eq!(std::fs::read(pool.path("pool.db")).unwrap()[63], 2);
    }
}

#[test]
fn a_book_of_format_1_keeps_every_settled_split_to_the_cent() {
    let pool = folder().with("pool.db", fixture("pool-v1-open-ends.db"));
    let then = String::from_utf8(fixture("pool-v1-open-ends.csv")).unwrap();
    assert_eq!(pool.run("pool export shares").ok(), then);
    enter(&pool, "pay Ann 5\nsit-out Bo --game ssq --issue 2026101 --yes\nundo 23 --yes");
    assert_eq!(pool.run("pool export shares").ok(), then);
    // Cy has paid the least, and so pays the next odd cent.
    enter(&pool, "results ssq --draw '11 12 13 14 15 16+1' --issue 2026104 --yes");
    let now = pool.run("pool export shares").ok();
    let was_settled = |row: &&str| !["2025152", "2025153", "2026104"].iter().any(|issue| row.contains(issue));
    then.lines().filter(was_settled).for_each(|row| assert!(now.contains(row), "{row}"));
    assert!(now.contains("2026104,2026-09-08,Cy,1,0.67"), "{now}");
}

#[test]
fn a_name_is_one_person_however_its_accents_are_stored_unless_a_book_has_both() {
    let pool = folder().with("pool.db", fixture("pool-v2-accents.db"));
    enter(&pool, "pay José 10\npay Jose\u{301} 20\njoin Zoë\npay Zoe\u{308} 3");
    pool.run("pool statement").shows(&["£15.00", "£27.00", "£3.00", "£45.00"]);
}

fn with_replaced(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    let (mut changed, places) = (bytes.to_vec(), Vec::from_iter(memchr::memmem::find_iter(bytes, old)));
    assert!(!places.is_empty() && old.len() == new.len(), "{old}");
    places.iter().for_each(|&at| changed[at..at + new.len()].copy_from_slice(new.as_bytes()));
    changed
}

#[test]
fn a_damaged_book_says_so_and_is_restored_from_a_copy() {
    let pool = pool_of_two("CNY");
    enter(&pool, "pay Ann 163\npay Bo 20");
    pool.run("pool restore --yes").refuses(&["not damaged"]);
    let (sound, before) = (std::fs::read(pool.path("pool.db")).unwrap(), statement(&pool));
    let edited = |sql: &str| {
        std::fs::write(pool.path("edited.db"), &sound).unwrap();
        rusqlite::Connection::open(pool.path("edited.db")).unwrap().execute_batch(sql).unwrap();
        std::fs::read(pool.path("edited.db")).unwrap()
    };
    for damaged in [
        with_replaced(&sound, "163.00", "163.80"),
        with_replaced(&sound, "\"fact\":{\"pay", "\"fbct\":{\"pay"),
        with_replaced(&sound, "CNY", "CNZ"),
        with_replaced(&sound, "json TEXT", "jsun TEXT"),
        with_replaced(&sound, "SQLite format", "SQLite firmat"),
        edited("DELETE FROM entries WHERE number = 4"),
        edited("PRAGMA user_version = 1"),
        vec![0; sound.len()],
        Vec::new(),
    ] {
        std::fs::write(pool.path("pool.db"), &damaged).unwrap();
        for command in ["statement", "pay Ann 1"] {
            pool.run(&format!("pool {command}")).refuses(&["pool.db is damaged", "pool restore"]);
        }
        pool.run("pool restore").refuses(&["4 entries", "Bo paid ¥20.00", "--yes"]);
        assert_eq!(std::fs::read(pool.path("pool.db")).unwrap(), damaged);
        pool.run("pool restore --yes").shows(&["Restored", "damaged-"]);
        assert_eq!(statement(&pool), before);
    }
    let copies = std::fs::read_dir(pool.path("pool.db.copies")).unwrap().map(|own| own.unwrap().file_name());
    assert_eq!(copies.filter(|name| !name.to_string_lossy().starts_with("damaged")).count(), 3);
}

#[test]
fn a_damaged_key_is_refused_in_format_1_too() {
    for (old, new) in
        [("\"fact\":{\"pay", "\"fbct\":{\"pay"), ("\"replaces\"", "\"replbces\""), ("\"wins\"", "\"winz\"")]
    {
        let pool = folder().with("pool.db", with_replaced(&fixture("pool-v1.db"), old, new));
        pool.run("pool statement").refuses(&["damaged"]);
        pool.run("pool restore --yes").refuses(&["no sound copy"]);
    }
}

#[test]
fn a_read_only_book_opens_for_reading() {
    for name in ["pool-v1", "pool-v2"] {
        let pool = opened_whole(name);
        let (before, mut permissions) =
            (statement(&pool), pool.path("pool.db").metadata().unwrap().permissions());
        permissions.set_readonly(true);
        std::fs::set_permissions(pool.path("pool.db"), permissions).unwrap();
        pool.run("pool join Zoe").refuses(&["read-only"]);
        assert_eq!(statement(&pool), before);
    }
}

#[test]
fn other_files_are_refused_and_left_untouched() {
    let mut newer = fixture("pool-v1.db");
    newer[63] = 3;
    for (bytes, part) in [
        (newer, "format 3, from a newer drawhall"),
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
