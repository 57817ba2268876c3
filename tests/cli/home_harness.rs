//! Runs the home page's server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::harness::Folder;

pub struct Home {
    pub program: Child,
    pub address: String,
    pub token: String,
}

impl Drop for Home {
    fn drop(&mut self) {
        let _ = self.program.kill().and_then(|()| self.program.wait());
    }
}

pub fn open(folder: &Folder) -> Home {
    let mut command = folder.command("open --folder data --port 0 --no-browser");
    let mut program = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(program.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let (address, token) = line.trim().strip_prefix("Home: http://").unwrap().split_once("/#token=").unwrap();
    Home { program, address: address.into(), token: token.into() }
}

impl Home {
    pub fn post(&self, path: &str, headers: &str, body: &str) -> String {
        self.send("POST", path, headers, body)
    }

    pub fn get(&self, path: &str) -> String {
        self.send("GET", path, &format!("Host: {}", self.address), "")
    }

    fn send(&self, method: &str, path: &str, headers: &str, body: &str) -> String {
        let (mut stream, mut reply) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        let rest =
            format!("Content-Type: application/json\r\nContent-Length: {}\r\nConnection: close", body.len());
        // In one piece, since a body that comes after a refusal resets the connection.
        stream
            .write_all(format!("{method} {path} HTTP/1.1\r\n{headers}\r\n{rest}\r\n\r\n{body}").as_bytes())
            .unwrap();
        stream.read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).into()
    }

    /// The body of the answer to a job.
    pub fn ask(&self, path: &str, body: Value) -> String {
        let headers = format!("Host: {}\r\nAuthorization: Bearer {}", self.address, self.token);
        self.post(path, &headers, &body.to_string()).split_once("\r\n\r\n").unwrap().1.into()
    }

    pub fn json(&self, path: &str, body: Value) -> Value {
        serde_json::from_str(&self.ask(path, body)).unwrap()
    }
}
