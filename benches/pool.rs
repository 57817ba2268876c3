//! How long each page of a large book takes to open: 100 members, and ten years of draws and payments.

mod common;

use std::path::Path;
use std::process::Stdio;

use common::{Home, at_most, drawhall, measure};
use drawhall::lottery::{Line, Lottery};
use drawhall::{Chance, Date};
use std::sync::LazyLock;

const MEMBERS: u32 = 100;
static SSQ: LazyLock<Lottery> = LazyLock::new(|| Lottery::built_in("ssq").unwrap());

fn enter(folder: &Path, command: &str, input: String) {
    std::fs::write(folder.join("input.csv"), input).unwrap();
    let mut command = drawhall(&Vec::from_iter(command.split(' ')));
    measure(command.args(["--file", "pools/big.db", "--yes"]).current_dir(folder).stderr(Stdio::null()));
}

fn numbers(chance: &mut Chance) -> String {
    Line::quick_pick(SSQ.current_rules(), chance).to_string()
}

/// Every week has ten new bets, and a payment from each member. Somebody new joins every month.
fn fill(folder: &Path) -> usize {
    let (first, chance) = (Date::new(2016, 1, 3).unwrap(), &mut Chance::new("bench", b"pool"));
    let day = |days: i32| first.plus_days(days).unwrap();
    std::fs::create_dir(folder.join("pools")).unwrap();
    enter(folder, "pool new --currency CNY", String::new());
    let (mut members, mut payments) =
        (String::from("name,joined,left\n"), String::from("name,date,amount\n"));
    for member in 0..MEMBERS as i32 + 120 {
        let (joined, left) = ((member - MEMBERS as i32 + 1).max(0) * 30, (member + 1) * 30);
        let last = if member < 120 { day(left).to_string() } else { String::new() };
        members += &format!("Desk {member},{},{last}\n", day(joined));
        let weeks = (0..3650).step_by(7).filter(|&days| days >= joined && (member >= 120 || days < left));
        payments.extend(weeks.map(|days| format!("Desk {member},{},1\n", day(days))));
    }
    enter(folder, "pool import input.csv", members);
    enter(folder, "pool import input.csv", payments);
    let (mut results, mut tickets) = (String::from("date,numbers\n"), String::from("date,bet\n"));
    for week in (0..3650).step_by(7) {
        results.extend([0, 2, 4].map(|days| format!("{},{}\n", day(week + days), numbers(chance))));
        tickets.extend((0..10).map(|_| format!("{},{}\n", day(week), numbers(chance))));
    }
    let draws = results.lines().count() - 1;
    enter(folder, "pool tickets ssq input.csv --draws 3", tickets);
    enter(folder, "pool results ssq input.csv", results);
    draws
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let draws = fill(folder.path());
    let home = Home::open(folder.path());
    for (route, more, answer) in [
        ("pool", "", format!(r#""count":{draws}"#)),
        ("pool/member", r#","member":"Desk 110""#, "Desk 110 in big".into()),
        ("pool/draw", r#","draw":{"date":"2024-01-07"}"#, r#""members":100"#.into()),
        ("pool/history", "", "results of Double Color Ball".into()),
        ("pool/history", r#","search":"desk 110 2024-01""#, "Desk 110 paid".into()),
    ] {
        let mut runs =
            Vec::from_iter((0..11).map(|_| home.ask(route, &format!(r#"{{"pool":"big"{more}}}"#))));
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert!(runs[5].1.contains(&answer), "{route}: {:.300}", runs[5].1);
        at_most(&format!("{route}{more}, ms"), runs[5].0, 200.0);
    }
}
