//! How long each page of a large book takes to open: 100 members, and ten years of draws and payments.

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use common::{at_most, drawhall, measure};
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
    let (first, chance) = (Date::new(2019, 1, 6).unwrap(), &mut Chance::new("bench", b"pool"));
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
    let mut home = drawhall(&["open", "--port", "0", "--no-browser", "--folder"]);
    let mut home = home.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line = BufReader::new(home.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (address, token) = line.strip_prefix("Home: http://").unwrap().split_once("/#token=").unwrap();
    let ask = |route: &str, body: &str| {
        let (started, mut reply) = (Instant::now(), String::new());
        let mut stream = TcpStream::connect(address).unwrap();
        let headers = format!("Host: {address}\r\nAuthorization: Bearer {token}\r\nConnection: close");
        let content = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
        write!(stream, "POST /do/{route} HTTP/1.1\r\n{headers}\r\n{content}\r\n\r\n{body}").unwrap();
        stream.read_to_string(&mut reply).unwrap();
        (started.elapsed().as_secs_f64() * 1000.0, reply)
    };
    for (route, more, answer) in [
        ("pool", "", format!(r#""count":{draws}"#)),
        ("pool/member", r#","member":"Desk 110""#, "Desk 110 in big".into()),
        ("pool/draw", r#","draw":{"date":"2024-01-07"}"#, r#""members":100"#.into()),
        ("pool/history", "", "results of Double Color Ball".into()),
        ("pool/history", r#","search":"desk 110 2024-01""#, "Desk 110 paid".into()),
    ] {
        let mut runs = Vec::from_iter((0..11).map(|_| ask(route, &format!(r#"{{"pool":"big"{more}}}"#))));
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert!(runs[5].1.contains(&answer), "{route}: {:.300}", runs[5].1);
        at_most(&format!("{route}{more}, ms"), runs[5].0, 200.0);
    }
    home.kill().and_then(|()| home.wait()).unwrap();
}
