//! Runs `drawhall host` and talks HTTP to it on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};

use serde_json::{Value, json};

use crate::harness::{Folder, assert_has};

pub struct Hall {
    child: Child,
    pub client: Client,
}

/// Somebody with a key: the host, a player, or with an empty key, anyone.
#[derive(Clone, Debug, PartialEq)]
pub struct Client {
    pub port: u16,
    pub key: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

/// Starts a night, or resumes it. Dropping it is a `kill -9`.
pub fn host(folder: &Folder, flags: &str) -> Hall {
    start(&mut folder.command(&format!("host --port 0 {flags}")))
}

/// Runs a command that becomes `drawhall host`, with its stdout piped.
pub fn start(command: &mut Command) -> Hall {
    let mut child = command.spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let address =
        line.trim().strip_prefix("Host: http://127.0.0.1:").and_then(|rest| rest.split_once("/host#token="));
    let Some((port, token)) = address else { panic!("{:?}", child.wait_with_output()) };
    Hall { client: Client { port: port.parse().unwrap(), key: token.into() }, child }
}

impl Hall {
    /// Sends a burst of Ctrl-C, so that some land while it stops. Gives the exit code and stderr.
    #[cfg(unix)]
    pub fn hold_ctrl_c(mut self) -> (Option<i32>, String) {
        let burst = format!("for _ in $(seq 2000); do kill -INT {}; done", self.child.id());
        Command::new("sh").args(["-c", &burst]).status().unwrap();
        let said = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        (self.child.wait().unwrap().code(), said)
    }
}

impl Drop for Hall {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl std::ops::Deref for Hall {
    type Target = Client;
    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Client {
    pub fn with_key(&self, key: &str) -> Self {
        Self { port: self.port, key: key.into() }
    }

    fn open(&self, request: &str, headers: &str, body: &str) -> Option<TcpStream> {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).ok()?;
        stream.set_read_timeout(Some(std::time::Duration::from_secs(30))).ok()?;
        let host = if headers.contains("Host:") {
            String::new()
        } else {
            format!("Host: 127.0.0.1:{}\r\n", self.port)
        };
        let key = if self.key.is_empty() {
            String::new()
        } else {
            format!("Authorization: Bearer {}\r\n", self.key)
        };
        let text =
            format!("{request} HTTP/1.0\r\n{host}{key}{headers}Content-Length: {}\r\n\r\n{body}", body.len());
        stream.write_all(text.as_bytes()).ok().map(|()| stream)
    }

    /// `None` if the server died before it had answered in full.
    pub fn send(&self, request: &str, headers: &str, body: &str) -> Option<Reply> {
        let mut bytes = Vec::new();
        // A server that refuses a body unread may reset the connection after its answer.
        let _ = self.open(request, headers, body)?.read_to_end(&mut bytes);
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").filter(|(_, body)| !body.is_empty())?;
        Some(Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() })
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), "", "").unwrap()
    }

    /// The status alone, for an answer that may never end.
    pub fn status(&self, path: &str) -> u16 {
        let mut start = [0; 12];
        self.open(&format!("GET {path}"), "", "").unwrap().read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).parse().unwrap()
    }

    pub fn post(&self, route: &str, body: Value) -> Reply {
        self.send(&format!("POST /api/{route}"), "", &body.to_string()).unwrap()
    }

    /// An action that must succeed.
    #[track_caller]
    pub fn act(&self, route: &str, body: Value) -> Value {
        self.post(route, body).json()
    }

    pub fn state(&self) -> Value {
        self.get("/api/state").json()
    }

    pub fn call(&self, count: usize) {
        (0..count).for_each(|_| drop(self.act("calls", json!({}))));
    }

    pub fn join(&self, name: &str, cards: u32) -> Self {
        self.with_key(
            self.with_key("").act("players", json!({ "name": name, "cards": cards }))["key"]
                .as_str()
                .unwrap(),
        )
    }

    pub fn events(&self) -> impl Iterator<Item = Value> + use<> {
        let lines = BufReader::new(self.open("GET /api/events", "", "").unwrap()).lines().map(Result::unwrap);
        lines.filter_map(|line| Some(serde_json::from_str(line.strip_prefix("data: ")?).unwrap()))
    }
}

impl Reply {
    #[track_caller]
    pub fn json(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    pub fn refuses(self, status: u16, part: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        assert_has(&self.body, &[part]);
    }
}
