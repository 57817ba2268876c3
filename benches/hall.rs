//! A call's way to 2,000 phones on loopback, with 10,000 paper cards in play and one phone stalled.
//! Each phone has a loopback address of its own, which only Linux gives without setting up.

mod common;

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::Stdio;
use std::rc::Rc;
use std::time::{Duration, Instant};

use common::{at_most, drawhall, peak_mb};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};

const PHONES: u32 = 2000;
const CALLS: usize = 60;

#[derive(Clone)]
struct Device {
    address: Ipv4Addr,
    port: u16,
    key: Option<String>,
}

impl Device {
    async fn open(&self, request: &str, body: &str, buffer: Option<u32>) -> TcpStream {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind((self.address, 0).into()).unwrap();
        buffer.into_iter().for_each(|size| socket.set_recv_buffer_size(size).unwrap());
        let stream = socket.connect((Ipv4Addr::LOCALHOST, self.port).into()).await.unwrap();
        let key = self.key.iter().map(|key| format!("Authorization: Bearer {key}\r\n")).collect::<String>();
        let text = format!(
            "{request} HTTP/1.0\r\nHost: localhost\r\n{key}Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.writable().await.unwrap();
        assert_eq!(stream.try_write(text.as_bytes()).unwrap(), text.len());
        stream
    }

    async fn ask(&self, request: &str, body: Value) -> Value {
        let (stream, mut reply) = (self.open(request, &body.to_string(), None).await, String::new());
        while read_more(&stream, &mut reply).await {}
        assert!(reply.starts_with("HTTP/1.0 200"), "{reply}");
        serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

async fn read_more(stream: &TcpStream, text: &mut String) -> bool {
    let mut bytes = [0; 8192];
    loop {
        stream.readable().await.unwrap();
        if let Ok(count) = stream.try_read(&mut bytes) {
            *text += std::str::from_utf8(&bytes[..count]).unwrap();
            return count > 0;
        }
    }
}

/// Notes when each call first reaches this phone.
async fn listen(stream: TcpStream, arrivals: Rc<RefCell<Vec<Vec<Instant>>>>) {
    let (mut unread, mut seen) = (String::new(), 0);
    while read_more(&stream, &mut unread).await {
        if unread.ends_with("\n\n") {
            let calls =
                unread.rsplit_once("\"calls\":[").map_or("", |(_, rest)| rest.split(']').next().unwrap());
            let count = calls.split_terminator(',').count();
            (seen..count).for_each(|call| arrivals.borrow_mut()[call].push(Instant::now()));
            (seen, unread) = (seen.max(count), String::new());
        }
    }
}

async fn play(host: Device) -> Vec<Duration> {
    let arrivals = Rc::new(RefCell::new(vec![Vec::new(); CALLS]));
    let stalled = host.open("GET /api/events", "", Some(1)).await;
    for number in 0..PHONES {
        let mut phone =
            Device { address: (u32::from(Ipv4Addr::new(127, 1, 0, 1)) + number).into(), key: None, ..host };
        phone.key = phone
            .ask("POST /api/players", json!({ "name": format!("Phone {number}"), "cards": 2 }))
            .await["key"]
            .as_str()
            .map(Into::into);
        tokio::task::spawn_local(listen(phone.open("GET /api/events", "", None).await, Rc::clone(&arrivals)));
    }
    let host_page = host.open("GET /api/events", "", None).await;
    tokio::task::spawn_local(async move { while read_more(&host_page, &mut String::new()).await {} });
    host.ask("POST /api/games", json!({ "pattern": "line", "paper": [1, 10_000] })).await;

    let mut delays = Vec::new();
    for call in 0..CALLS {
        tokio::time::sleep(Duration::from_millis(250)).await;
        let asked = Instant::now();
        host.ask("POST /api/calls", json!({})).await;
        while arrivals.borrow()[call].len() < PHONES as usize {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        delays.push(arrivals.borrow()[call][PHONES as usize * 99 / 100 - 1] - asked);
    }
    let asked = Instant::now();
    assert!(host.ask("GET /api/cards/1", json!({})).await["other_count"].as_u64() > Some(5000));
    println!("judging a claim among all the cards, ms: {:.1}", asked.elapsed().as_secs_f64() * 1000.0);
    drop(stalled);
    delays
}

fn main() {
    rlimit::increase_nofile_limit(65_536).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut server = drawhall(&["host", "--port", "0"])
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let line = BufReader::new(server.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let (port, token) = line.rsplit(':').next().unwrap().split_once("/host#token=").unwrap();
    let host = Device { address: Ipv4Addr::LOCALHOST, port: port.parse().unwrap(), key: Some(token.into()) };

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let tasks = tokio::task::LocalSet::new();
    let played = tasks.block_on(&runtime, async {
        tokio::time::timeout(Duration::from_secs(180), tokio::task::spawn_local(play(host))).await
    });
    let peak = peak_mb(&server);
    drop(tasks);
    server.kill().unwrap();
    server.wait().unwrap();

    let mut delays = played.expect("it took too long").unwrap();
    delays.sort_unstable();
    println!(
        "a call reaches 99% of {PHONES} phones, median of {CALLS} calls, ms: {:.1}",
        delays[CALLS / 2].as_secs_f64() * 1000.0
    );
    at_most("  the slowest call, ms", delays[CALLS - 1].as_secs_f64() * 1000.0, 100.0);
    peak.into_iter().for_each(|peak| at_most("  memory, MB", peak, 150.0));
}
