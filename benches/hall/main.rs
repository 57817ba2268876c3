//! A call's way to 5,000 phones on loopback, beside a bare loop's, and its cost in a long night.
//! Each phone has a loopback address of its own, which only Linux gives without setting up.

mod bare;
#[path = "../common/mod.rs"]
mod common;
mod device;

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use common::{at_most, drawhall, peak_mb};
use device::{Device, read_more};
use serde_json::json;
use tokio::net::TcpStream;
use tokio::task::spawn_local;

const PHONES: usize = 5000;
const CALLS: usize = 60;

/// For each call, when it reached each phone.
type Arrivals = Rc<RefCell<Vec<Vec<Instant>>>>;

struct Server {
    process: Child,
    host: Device,
    _folder: tempfile::TempDir,
}

impl Server {
    fn start(command: &mut Command) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut process =
            command.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let (port, token) = line.rsplit(':').next().unwrap().split_once("/host#token=").unwrap();
        let host =
            Device { address: Ipv4Addr::LOCALHOST, port: port.parse().unwrap(), key: Some(token.into()) };
        Self { process, host, _folder: folder }
    }

    fn hall() -> Self {
        Self::start(&mut drawhall(&["host", "--port", "0"]))
    }

    fn phone(&self, number: usize) -> Device {
        let address = u32::from(Ipv4Addr::new(127, 1, 0, 1)) + number as u32;
        Device { address: address.into(), key: None, ..self.host }
    }

    async fn join(&self, number: usize) -> Device {
        let phone = self.phone(number);
        let joined =
            phone.ask("POST /api/players", json!({ "name": format!("Phone {number}"), "cards": 2 })).await;
        Device { key: joined["key"].as_str().map(Into::into), ..phone }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

async fn listen(phone: &Device, arrivals: &Arrivals) {
    let (stream, arrivals) = (phone.open("GET /api/events", "", None).await, Rc::clone(arrivals));
    let (mut unread, mut seen) = (String::new(), 0);
    read_more(&stream, &mut unread).await;
    spawn_local(async move {
        while read_more(&stream, &mut unread).await {
            if unread.ends_with("\n\n") {
                let calls =
                    unread.split_once("\"calls\":[").map_or("", |(_, rest)| rest.split(']').next().unwrap());
                let count = calls.split_terminator(',').count();
                (seen..count).for_each(|call| arrivals.borrow_mut()[call].push(Instant::now()));
                seen = seen.max(count);
                unread.clear();
            }
        }
    });
}

/// Milliseconds from asking for a call until 99% of the phones have it.
async fn time_call(host: &Device, arrivals: &Arrivals, call: usize) -> f64 {
    tokio::time::sleep(Duration::from_millis(500)).await;
    let asked = Instant::now();
    host.ask("POST /api/calls", json!({})).await;
    while arrivals.borrow()[call].len() < PHONES {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    (arrivals.borrow()[call][PHONES * 99 / 100 - 1] - asked).as_secs_f64() * 1000.0
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The bytes that the server has written to this client and can't send.
fn unsent_to(client: &TcpStream) -> u64 {
    let (table, port) =
        (std::fs::read_to_string("/proc/net/tcp").unwrap(), client.local_addr().unwrap().port());
    let mut rows = table.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    let row = rows.find(|row| row[2] == format!("0100007F:{port:04X}")).unwrap();
    u64::from_str_radix(&row[4][..8], 16).unwrap()
}

async fn many_phones() {
    let (hall, [ours, theirs]) =
        (Server::hall(), [(); 2].map(|()| Arrivals::new(vec![Vec::new(); CALLS].into())));
    let mut phone = hall.phone(0);
    for number in 0..PHONES {
        phone = hall.join(number).await;
        listen(&phone, &ours).await;
    }
    // The host's events are the largest, so this one fills its buffers soonest.
    let stalled = hall.host.open("GET /api/events", "", Some(1)).await;
    let host_page = hall.host.open("GET /api/events", "", None).await;
    spawn_local(async move { while read_more(&host_page, &mut String::new()).await {} });
    hall.host.ask("POST /api/games", json!({ "pattern": "line", "paper": [1, 10_000] })).await;

    let size = phone.ask("GET /api/state", json!({})).await.to_string().len();
    let bare = Server::start(Command::new(std::env::current_exe().unwrap()).env("BARE", size.to_string()));
    for number in 0..PHONES {
        listen(&bare.phone(number), &theirs).await;
    }
    let (mut times, mut bare_times, mut unsent) = (Vec::new(), Vec::new(), Vec::new());
    for call in 0..CALLS {
        times.push(time_call(&hall.host, &ours, call).await);
        bare_times.push(time_call(&bare.host, &theirs, call).await);
        unsent.extend([CALLS / 2, CALLS - 1].contains(&call).then(|| unsent_to(&stalled)));
    }
    assert!(unsent[0] > 0 && unsent[0] == unsent[1], "the stalled client's buffers aren't full: {unsent:?}");
    let (slowest, time, bare_time) =
        (times.iter().copied().fold(0.0, f64::max), median(times), median(bare_times));
    println!("a call reaches 99% of {PHONES} phones in {time:.1} ms, the slowest in {slowest:.1} ms");
    at_most(&format!("  times the bare loop's {bare_time:.1} ms"), time / bare_time, 2.0);
    peak_mb(&hall.process).into_iter().for_each(|peak| at_most("  memory, MB", peak, 150.0));

    let asked = Instant::now();
    assert!(hall.host.ask("GET /api/cards/1", json!({})).await["other_count"].as_u64() > Some(5000));
    println!("judging a claim among all the cards, ms: {:.1}", asked.elapsed().as_secs_f64() * 1000.0);
}

/// The long night has every player and game that the limits allow, and winners in every tenth game.
async fn long_night() {
    let (new, long) = (Server::hall(), Server::hall());
    for number in 0..PHONES {
        long.join(number).await;
    }
    for game in 1..500 {
        long.host.ask("POST /api/games", json!({ "pattern": "line" })).await;
        if game % 10 == 0 {
            for _ in 0..75 {
                long.host.ask("POST /api/calls", json!({})).await;
            }
            long.host.ask("POST /api/winners", json!({ "serials": Vec::from_iter(241..261) })).await;
        }
        long.host.ask("POST /api/games/end", json!({})).await;
    }
    let mut times = [Vec::new(), Vec::new()];
    for route in std::iter::once("POST /api/games").chain(["POST /api/calls"; CALLS]) {
        for (server, times) in [&new, &long].into_iter().zip(&mut times) {
            let asked = Instant::now();
            server.host.ask(route, json!({})).await;
            times.push(asked.elapsed().as_secs_f64() * 1000.0);
        }
    }
    let [new, long] = times.map(median);
    at_most(&format!("a call in a long night, {long:.2} ms, times a new one's {new:.2} ms"), long / new, 1.5);
}

fn main() {
    rlimit::increase_nofile_limit(65_536).unwrap();
    if let Ok(size) = std::env::var("BARE") {
        return bare::serve(size.parse().unwrap());
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let both = async {
        many_phones().await;
        long_night().await;
    };
    let timed = async { tokio::time::timeout(Duration::from_secs(600), both).await };
    tokio::task::LocalSet::new().block_on(&runtime, timed).expect("it took too long");
}
