//! Connections that say nothing can't keep anybody out.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use crate::hall_harness::{host, start};
use crate::harness::{PROGRAM, folder};

fn connect(port: u16) -> TcpStream {
    let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

#[test]
fn idle_connections_give_way_to_the_host_and_leave_streams_alone() {
    let folder = folder();
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -n 128 && exec \"$0\" host --port 0", PROGRAM]);
    let hall = start(command.current_dir(folder.path("")).stdout(Stdio::piped()).stderr(Stdio::piped()));
    let mut events = hall.events();
    events.next();
    let idle = Vec::from_iter((0..200).map(|_| connect(hall.port)));
    hall.act("games", json!({}));
    assert_eq!(events.next().unwrap()["current"]["number"], 1);
    drop(idle);
}

#[test]
fn a_silent_connection_is_closed_and_a_slow_body_refused() {
    let folder = folder();
    let hall = host(&folder, "");
    let (mut silent, mut slow, mut answer) = (connect(hall.port), connect(hall.port), String::new());
    slow.write_all(b"POST /api/players HTTP/1.0\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{").unwrap();
    silent.read_to_end(&mut Vec::new()).unwrap();
    slow.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("408") && answer.contains("hall-too-slow"), "{answer}");
}

#[test]
fn a_comment_follows_each_event() {
    let folder = folder();
    let hall = host(&folder, "");
    let mut stream = connect(hall.port);
    stream.write_all(b"GET /api/events HTTP/1.0\r\nHost: localhost\r\n\r\n").unwrap();
    // Well short of a heartbeat.
    stream.set_read_timeout(Some(Duration::from_secs(8))).unwrap();
    let lines = BufReader::new(stream).lines().map(Result::unwrap).filter(|line| !line.is_empty());
    assert!(lines.skip_while(|line| !line.starts_with("data: ")).nth(1).unwrap().starts_with(':'));
}
