//! Times the program, and reports each figure beside its target.

#![allow(dead_code, reason = "each benchmark uses a part of this")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub fn drawhall(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_drawhall"));
    command.args(arguments);
    command
}

pub struct Measured {
    pub seconds: f64,
    /// Known on Linux only.
    pub peak_mb: Option<f64>,
    pub stdout: String,
}

pub fn peak_mb(child: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

pub fn measure(command: &mut Command) -> Measured {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    let reader = std::thread::spawn(move || {
        let mut stdout = String::new();
        pipe.read_to_string(&mut stdout).unwrap();
        (stdout, started.elapsed().as_secs_f64())
    });
    let mut peak = None;
    while !reader.is_finished() {
        peak = peak_mb(&child).or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    let (stdout, seconds) = reader.join().unwrap();
    assert!(child.wait().unwrap().success());
    Measured { seconds, peak_mb: peak, stdout }
}

/// The run with the median time.
pub fn median_of(runs: usize, mut command: impl FnMut() -> Command) -> Measured {
    let mut all: Vec<Measured> = (0..runs).map(|_| measure(&mut command())).collect();
    all.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    all.swap_remove(runs / 2)
}

pub fn at_most(what: &str, figure: f64, target: f64) {
    println!("{what}: {figure:.3} (at most {target}){}", if figure <= target { "" } else { "  MISSED" });
}

pub fn at_least(what: &str, figure: f64, target: f64) {
    println!("{what}: {figure:.2} (at least {target}){}", if figure >= target { "" } else { "  MISSED" });
}

pub fn memory(what: &str, run: &Measured, target: f64) {
    if let Some(peak) = run.peak_mb {
        at_most(&format!("{what}, MB"), peak, target);
    }
}

/// The home page's server, until this is dropped.
pub struct Home {
    child: Child,
    address: String,
    token: String,
}

impl Home {
    pub fn open(folder: &Path) -> Self {
        let mut command = drawhall(&["open", "--port", "0", "--no-browser", "--folder"]);
        let mut child = command.arg(folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (address, token) = line.strip_prefix("Home: http://").unwrap().split_once("/#token=").unwrap();
        Self { child, address: address.into(), token: token.into() }
    }

    /// The reply, after its time in milliseconds.
    pub fn ask(&self, route: &str, body: &str) -> (f64, String) {
        let (started, mut reply, Self { address, token, .. }) = (Instant::now(), String::new(), self);
        let mut stream = TcpStream::connect(address).unwrap();
        let headers = format!("Host: {address}\r\nAuthorization: Bearer {token}\r\nConnection: close");
        let content = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
        stream
            .write_all(
                format!("POST /do/{route} HTTP/1.1\r\n{headers}\r\n{content}\r\n\r\n{body}").as_bytes(),
            )
            .unwrap();
        stream.read_to_string(&mut reply).unwrap();
        (started.elapsed().as_secs_f64() * 1000.0, reply)
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}
