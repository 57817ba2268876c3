//! Fetches a file of results, when somebody asks for that.

use std::io::Read;
use std::time::Duration;

use ureq::http::Uri;
use ureq::{Agent, Error};

use crate::Message;
use crate::text::excerpt;

const PATIENCE: Duration = Duration::from_secs(20);
const MOST_MEGABYTES: u64 = 32;
const OUR_NAME: &str = concat!("drawhall/", env!("CARGO_PKG_VERSION"), " (a lottery ticket checker)");

pub(crate) fn results(address: &str) -> Result<Vec<u8>, Message> {
    within(address, PATIENCE, MOST_MEGABYTES)
}

/// The site's name, by which messages call its file.
pub(crate) fn site_of(address: &str) -> String {
    address
        .parse::<Uri>()
        .ok()
        .and_then(|uri| uri.host().map(String::from))
        .unwrap_or_else(|| excerpt(address))
}

fn within(address: &str, patience: Duration, megabytes: u64) -> Result<Vec<u8>, Message> {
    // It fails only if that has been done before.
    #[allow(deprecated, reason = "it lacks only post-quantum secrecy, which public results don't need")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let (site, mut bytes) = (site_of(address), Vec::new());
    let mut config =
        Agent::config_builder().timeout_global(Some(patience)).max_redirects(5).user_agent(OUR_NAME);
    // A proxy can't reach this computer, and a secure address mustn't lead on to an open one.
    if ["localhost", "127.0.0.1", "[::1]"].contains(&&*site) {
        config = config.proxy(None);
    }
    let agent = Agent::from(config.https_only(address.to_ascii_lowercase().starts_with("https:")).build());
    let read = agent.get(address).call().and_then(|response| {
        // The limit is on what it unpacks to.
        Ok(response.into_body().into_reader().take((megabytes << 20) + 1).read_to_end(&mut bytes)?)
    });
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).to_lowercase();
    let start = start.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let cause = match read {
        Ok(length) if length as u64 > megabytes << 20 => message!("fetch-too-large", site, most = megabytes),
        Ok(_) if start.starts_with('<') => message!("fetch-web-page", site),
        Ok(_) if start.is_empty() => message!("fetch-empty", site),
        Ok(_) => return Ok(bytes),
        Err(Error::StatusCode(status @ (401 | 403 | 405 | 429 | 451))) => {
            message!("fetch-refused", site, status)
        }
        Err(Error::StatusCode(status)) => message!("fetch-failed", site, status),
        Err(Error::Timeout(_)) => message!("fetch-slow", site, seconds = patience.as_secs()),
        Err(error) => message!("fetch-unreachable", site, error = excerpt(&error.to_string())),
    };
    Err(cause)
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::TcpListener;

    use super::*;

    /// What comes of fetching from a stand-in that sends this, and then stalls or hangs up.
    fn fetched(reply: Vec<u8>, stalls: bool) -> Result<Vec<u8>, &'static str> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/results", listener.local_addr().unwrap());
        let site = std::thread::spawn(move || {
            let (mut stream, mut request) = (listener.accept().unwrap().0, [0; 2000]);
            let length = stream.read(&mut request).unwrap();
            let _ = stream.write_all(&reply);
            let _ = stalls.then(|| stream.read(&mut [0]));
            String::from_utf8_lossy(&request[..length]).into_owned()
        });
        let result = within(&address, Duration::from_millis(if stalls { 300 } else { 30_000 }), 1);
        assert!(site.join().unwrap().contains(OUR_NAME));
        result.map_err(|cause| cause.code())
    }

    fn reply(status: u16, length: usize, body: &[u8]) -> Vec<u8> {
        [format!("HTTP/1.1 {status} X\r\nContent-Length: {length}\r\n\r\n").as_bytes(), body].concat()
    }

    #[test]
    fn each_way_of_failing_has_its_own_message() {
        assert_eq!(fetched(reply(200, 3, b"1,2"), false), Ok(b"1,2".into()));
        for (reply, stalls, code) in [
            (reply(403, 0, b""), false, "fetch-refused"),
            (reply(500, 0, b""), false, "fetch-failed"),
            (reply(200, 16, b"\n<!DOCTYPE html>"), false, "fetch-web-page"),
            (reply(200, 0, b""), false, "fetch-empty"),
            (reply(200, 2 << 20, &vec![b'1'; 2 << 20]), false, "fetch-too-large"),
            (reply(200, 9, b"1,2"), false, "fetch-unreachable"),
            (reply(200, 9, b"1,2"), true, "fetch-slow"),
            (Vec::new(), true, "fetch-slow"),
        ] {
            assert_eq!(fetched(reply, stalls), Err(code));
        }
    }
}
