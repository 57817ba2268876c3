//! Fetches a file of results or a model, when somebody asks for that.

use std::io::Read;
use std::time::{Duration, Instant};

use hyper_util::client::proxy::matcher::Matcher;
use ureq::http::{Uri, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error, Proxy};

use crate::Message;
use crate::text::excerpt;

const PATIENCE: Duration = Duration::from_secs(20);
const MOST_MEGABYTES: u64 = 32;
const OUR_NAME: &str = concat!("drawhall/", env!("CARGO_PKG_VERSION"), " (a lottery ticket checker)");
/// The Chinese sites refuse a first request with 403 and a cookie, and take the next.
const TRIES: u32 = 3;
const BETWEEN_TRIES: Duration = Duration::from_millis(300);

/// What the address gives, if that `holds_draws`.
pub(crate) fn results(address: &str, holds_draws: impl FnOnce(&[u8]) -> bool) -> Result<Vec<u8>, Message> {
    let bytes = within(address, PATIENCE, MOST_MEGABYTES)?;
    if !holds_draws(&bytes) {
        refuse!("fetch-no-results", site = site_of(address), text = what_it_says(&bytes));
    }
    Ok(bytes)
}

/// Up to `size` bytes. `progress` is told the size of each piece.
pub(super) fn large(address: &str, size: u64, progress: &dyn Fn(u64)) -> Result<Vec<u8>, Message> {
    const PIECE: u64 = 1 << 16;
    /// Enough for a model at 20 kB a second.
    const WHOLE_BODY: Duration = Duration::from_secs(1200);
    let get = || {
        let (uri, mut bytes): (Uri, _) = (address.parse().map_err(ureq::http::Error::from)?, Vec::new());
        let request = agent_for(&uri).get(&uri).config().http_status_as_error(true);
        let request = request.timeout_connect(Some(PATIENCE)).timeout_recv_response(Some(PATIENCE));
        let response = request.timeout_recv_body(Some(WHOLE_BODY)).build().call()?;
        let mut body = response.into_body().into_reader().take(size);
        while let length @ 1.. = body.by_ref().take(PIECE).read_to_end(&mut bytes)? {
            progress(length as u64);
        }
        Ok::<_, Error>(bytes)
    };
    get().map_err(|error| {
        message!("fetch-unreachable", site = site_of(address), error = excerpt(&error.to_string()))
    })
}

/// The sentence in a site's error, or else how that begins.
fn what_it_says(bytes: &[u8]) -> String {
    let json: serde_json::Value = serde_json::from_slice(bytes).unwrap_or_default();
    let sentence = ["message", "errorMessage"].iter().find_map(|key| json[key].as_str());
    excerpt(sentence.unwrap_or(String::from_utf8_lossy(&bytes[..bytes.len().min(500)]).trim()))
}

/// The site's name, by which messages call its file.
pub(crate) fn site_of(address: &str) -> String {
    address
        .parse::<Uri>()
        .ok()
        .and_then(|uri| uri.host().map(String::from))
        .unwrap_or_else(|| excerpt(address))
}

/// It trusts the system's certificates, since schools and offices put their own there.
fn agent_for(uri: &Uri) -> Agent {
    // It fails only if that has been done before.
    #[allow(deprecated, reason = "it lacks only post-quantum secrecy, which public results don't need")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let of_system = || Proxy::new(&Matcher::from_system().intercept(uri)?.uri().to_string()).ok();
    // A proxy can't reach this computer.
    let is_local = uri.host().is_some_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&host));
    let config = Agent::config_builder()
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .proxy(Proxy::try_from_env().or_else(of_system).filter(|_| !is_local))
        // A secure address mustn't lead on to an open one.
        .https_only(uri.scheme_str() == Some("https"))
        .http_status_as_error(false)
        .max_redirects(5)
        .user_agent(OUR_NAME);
    config.build().into()
}

/// Gives the status, having read up to `most` bytes of what the reply unpacks to.
fn fetch(address: &str, patience: Duration, most: u64, bytes: &mut Vec<u8>) -> Result<u16, Error> {
    let uri: Uri = address.parse().map_err(ureq::http::Error::from)?;
    let (agent, started) = (agent_for(&uri), Instant::now());
    // The Chinese sites answer only what seems to come from their own pages.
    let port = uri.port().map(|port| format!(":{port}")).unwrap_or_default();
    let referer = format!("{}://{}{port}/", uri.scheme_str().unwrap_or_default(), site_of(address));
    let ask = || {
        let request = agent.get(&uri).header(header::REFERER, &referer);
        request.config().timeout_global(Some(patience.saturating_sub(started.elapsed()))).build().call()
    };
    let mut response = ask()?;
    for _ in 1..TRIES {
        if response.status() == 403 {
            std::thread::sleep(BETWEEN_TRIES);
            // The refusal says more than a failure to ask again.
            response = ask().unwrap_or(response);
        }
    }
    if response.status().is_success() {
        response.body_mut().as_reader().take(most).read_to_end(bytes)?;
    }
    Ok(response.status().as_u16())
}

fn within(address: &str, patience: Duration, megabytes: u64) -> Result<Vec<u8>, Message> {
    let (site, mut bytes) = (site_of(address), Vec::new());
    let status = fetch(address, patience, (megabytes << 20) + 1, &mut bytes);
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).to_lowercase();
    let start = start.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let cause = match status {
        Ok(status @ (401 | 403 | 405 | 429 | 451)) => message!("fetch-refused", site, status),
        Ok(status @ (..200 | 300..)) => message!("fetch-failed", site, status),
        Ok(_) if bytes.len() as u64 > megabytes << 20 => message!("fetch-too-large", site, most = megabytes),
        Ok(_) if start.starts_with('<') => message!("fetch-web-page", site),
        Ok(_) if start.is_empty() => message!("fetch-empty", site),
        Ok(_) => return Ok(bytes),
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
