//! Results from an address. Each site is a stand-in on loopback, with that site's layout and quirks.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::harness::{Ran, assert_has, folder, run};

/// A status with any more headers, and a body.
type Reply = (&'static str, String);

/// A request's first line and its headers, in small letters.
fn head_of(stream: impl Read) -> String {
    let lines = BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    Vec::from_iter(lines).join("\n").to_lowercase()
}

fn respond(mut stream: impl Read + Write, answer: impl Fn(&str) -> Reply) {
    let (status, body) = answer(&head_of(&mut stream));
    let reply =
        format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    let _ = stream.write_all(reply.as_bytes()).and_then(|()| stream.flush());
}

fn serve(each: impl Fn(TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.incoming().flatten().for_each(each));
    origin
}

/// The game's own path and query, at a stand-in.
fn site(game: &str, answer: impl Fn(&str) -> Reply + Send + 'static) -> String {
    let rules = run(&format!("games {game} --format json")).json();
    let path = rules["results_address"].as_str().unwrap().splitn(4, '/').nth(3).unwrap().to_owned();
    format!("{}/{path}", serve(move |stream| respond(stream, &answer)))
}

fn check(game: &str, bet: &str, address: &str) -> Ran {
    run(&format!("check {game} --bet '{bet}' --results '{address}' --format json"))
}

fn won(game: &str, bet: &str, answer: impl Fn(&str) -> Reply + Send + 'static) -> Value {
    check(game, bet, &site(game, answer)).json()["won"].clone()
}

fn ok(body: &str) -> Reply {
    ("200 OK", body.into())
}

#[test]
fn new_york_gives_field_names_and_timestamps() {
    let new_york = |id: &'static str, rows: &'static str| {
        move |request: &str| match request.split_whitespace().nth(1).unwrap().split_once('?').unwrap() {
            (path, "$order=draw_date%20desc&$limit=5000") if path == format!("/resource/{id}.csv") => {
                ok(rows)
            }
            _ => ("404 Not Found", String::new()),
        }
    };
    let powerball = r#""draw_date","winning_numbers","multiplier","double_play_winning_numbers"
"2026-07-11T00:00:00.000","08 10 14 45 59 05","2","05 07 17 26 28 05"
"2026-07-08T00:00:00.000","12 29 37 43 55 18","4",
"2015-10-03T00:00:00.000","06 26 33 44 46 34","2",
"#;
    let mega = r#""draw_date","winning_numbers","mega_ball","multiplier"
"2026-07-10T00:00:00.000","02 39 44 46 56","23",
"2025-04-04T00:00:00.000","11 28 35 37 69","25","02"
"#;
    for (game, id, rows, bet, amount) in [
        ("powerball", "d6yy-54nr", powerball, "8 10 14 45 60 PB 5 PP DP 2026-07-11", "100007.00"),
        ("powerball-uk", "d6yy-54nr", powerball, "8 10 1 2 3 PB 6 2026-07-11", "8.00"),
        ("megamillions", "5xaw-6ayf", mega, "2 39 44 46 1 MB 1 3x 2026-07-10", "1500.00"),
    ] {
        assert_eq!(won(game, bet, new_york(id, rows)), amount, "{game}");
    }
}

/// It wants its own `Referer`, a cookie that it sets in a redirect, and one that it sets in a refusal.
fn chinese_site(body: &'static str) -> impl Fn(&str) -> Reply {
    move |request| {
        let header = |name| request.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
        let status = if header("referer: ") != format!("http://{}/", header("host: ")) {
            "403 Forbidden"
        } else if !header("cookie: ").contains("first=1") {
            "302 Found\r\nSet-Cookie: first=1; Path=/\r\nLocation: /again"
        } else if !header("cookie: ").contains("second=2") {
            "403 Forbidden\r\nSet-Cookie: second=2; Path=/; HttpOnly"
        } else {
            return ok(body);
        };
        (status, String::new())
    }
}

#[test]
fn the_chinese_sites_get_their_referer_their_cookies_and_a_second_try() {
    let ssq = r#"{"state":0,"message":"查询成功","total":1,"pageNo":1,"result":[{"name":"双色球","code":"2026042",
        "date":"2026-04-16(四)","red":"01,02,03,04,05,06","blue":"08","blue2":"","fyjMoney":"5","prizegrades":[
        {"type":1,"typenum":"7","typemoney":"5000000"},{"type":2,"typenum":"90","typemoney":"123456"}]}]}"#;
    assert_eq!(won("ssq", "1 2 3 4 5 6+7", chinese_site(ssq)), "123456.00");
    let superlotto = r#"{"errorCode":"0","errorMessage":"处理成功","success":true,"value":{"list":[
        {"lotteryDrawNum":"26086","lotteryDrawTime":"2026-08-01","lotteryDrawResult":"01 02 03 04 05 06 08",
        "prizeLevelList":[{"prizeLevel":"一等奖","stakeAmount":"---","stakeCount":"0"},
        {"prizeLevel":"二等奖","stakeAmount":"97,508","stakeCount":"9"},
        {"prizeLevel":"二等奖(追加)","stakeAmount":"78,006","stakeCount":"2"}]}]}}"#;
    assert_eq!(won("superlotto", "1 2 3 4 5+6 7 追加", chinese_site(superlotto)), "175514.00");
}

#[test]
fn the_uk_site_gives_a_row_for_each_round_and_the_raffle_s_codes() {
    let lotto = "DrawDate,Round,Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Ball 6,Bonus Ball,\
        Guaranteed Millionaire Maker,Ball Set,Machine,DrawNumber\r\n\
        10-Jun-2026,1,1,2,3,14,15,16,17,,L1,Lotto 2,3179\r\n\
        10-Jun-2026,2,1,2,23,24,25,26,27,,L2,Lotto 4,3179\r\n";
    let thunderball = "DrawDate,Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Thunderball,\
        Ball Set,Machine,DrawNumber\r\n10-Jun-2026,1,2,3,4,15,6,T1,Excalibur 2,3915\r\n";
    let euromillions = "DrawDate,Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Lucky Star 1,Lucky Star 2,\
        UK Millionaire Maker,DrawNumber\r\n09-Jun-2026,11,12,13,14,15,1,2,\"JQCB00001\",1953\r\n";
    for (game, rows, bet, amount) in [
        ("uk-lotto", lotto, "1 2 3 4 5 6", "11.00"),
        ("thunderball", thunderball, "1 2 3 4 5+6", "250.00"),
        ("euromillions-uk", euromillions, "1 2 3 4 5+6 7 JQCB00001", "1000000.00"),
    ] {
        assert_eq!(won(game, bet, move |_| ok(rows)), amount, "{game}");
    }
}

#[test]
fn an_error_is_a_failed_download_whatever_its_status() {
    for (status, body, cause) in [
        ("403 Forbidden", "", "refused the request (403)"),
        ("200 OK", "<html>", "sent a web page"),
        ("200 OK", r#"{"state":1,"message":"请求过于频繁","result":[]}"#, "but \"请求过于频繁\""),
        (
            "200 OK",
            r#"{"success":false,"errorCode":"E0001","errorMessage":"Try later","value":null}"#,
            "\"Try later\"",
        ),
        ("200 OK", r#"{"error":true,"code":"not_found","message":"No such view"}"#, "\"No such view\""),
        ("200 OK", "Access denied: error 1020 at 2026-04-16 10:11:12", "but \"Access denied"),
        ("200 OK", "issue,date,red,blue\n", "sent no results"),
    ] {
        let address = site("ssq", move |_| (status, body.into()));
        check("ssq", "1 2 3 4 5 6+7", &address).refuses(&[cause, &address, "save the file"]);
    }
}

#[test]
fn gathering_keeps_the_last_good_copy_of_each_game() {
    let rows = |rows: &str| ok(&format!("date,n1,n2,n3,n4\n{rows}"));
    let reply = Arc::new(Mutex::new(("503 Busy", String::new())));
    let (sent, steady) = (Arc::clone(&reply), rows("2026-03-07,5,6,7,8\n"));
    let rules = |origin: String| {
        format!(
            "format = 2\nname = 'Club'\ncurrency = 'GBP'\nresults = '{origin}/results.csv'
            [[version]]\nprice = 1\npools = [{{ name = 'number', highest = 20, pick = 4 }}]
            tiers = [{{ match = '4', prize = 100 }}]"
        )
    };
    let folder = folder()
        .with("club.toml", rules(serve(move |stream| respond(stream, |_| sent.lock().unwrap().clone()))))
        .with("steady.toml", rules(serve(move |stream| respond(stream, |_| steady.clone()))));
    let gather = |answer: Reply, code, words: &str| {
        *reply.lock().unwrap() = answer;
        let ran = folder.run("gather site/results club.toml steady.toml");
        assert_eq!(ran.code, code, "{}", ran.err);
        assert_has(&(ran.out + &ran.err), &[words, "steady: gathered, up to 2026-03-07"]);
    };
    gather(("503 Busy", String::new()), 1, "(503). There is no earlier copy");
    assert!(!folder.path("site/results/club.json").exists());

    let good = rows("2026-03-14,1,2,3,4\n2026-03-07,5,6,7,8\n");
    gather(good.clone(), 0, "club: gathered, up to 2026-03-14");
    let kept = folder.read("site/results/club.json");
    let json: Value = serde_json::from_str(&kept).unwrap();
    assert_eq!(BASE64_STANDARD.decode(json["base64"].as_str().unwrap()).unwrap(), good.1.as_bytes());
    let stays = format!("The copy of {} stays", json["gathered"].as_str().unwrap());
    for bad in [ok("<html>"), ok("Try later"), rows(""), rows("2026-03-07,5,6,7,8\n")] {
        gather(bad, 1, &stays);
        assert_eq!(folder.read("site/results/club.json"), kept);
    }
    gather(rows("2026-03-21,1,2,3,9\n"), 0, "club: gathered, up to 2026-03-21");
}

/// On Linux the system's certificates are the file that `SSL_CERT_FILE` names.
#[test]
#[cfg(target_os = "linux")]
fn an_office_s_proxy_and_its_certificate_are_trusted() {
    use crate::harness::finish;
    let [ours, other] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["results.test".into()]).unwrap());
    let key = rustls::pki_types::PrivatePkcs8KeyDer::from(ours.signing_key.serialize_der());
    #[allow(deprecated, reason = "it is the provider that the program has")]
    let config = rustls::ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = Arc::new(config.with_single_cert(vec![ours.cert.der().clone()], key.into()).unwrap());
    let proxy = serve(move |mut stream| {
        assert!(head_of(&stream).starts_with("connect results.test:443"));
        stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
        let secure =
            rustls::StreamOwned::new(rustls::ServerConnection::new(Arc::clone(&config)).unwrap(), stream);
        respond(secure, |_| ok("2026042 1 2 3 4 5 9+7"));
    });
    let trusting = |certificate: &rcgen::Certificate| {
        let folder = folder().with("system.pem", certificate.pem());
        let mut command =
            folder.command("check ssq --bet '1 2 3 4 5 6+7' --results https://results.test/ssq");
        finish(command.env_clear().env("HTTPS_PROXY", &proxy).env("SSL_CERT_FILE", "system.pem"), b"")
    };
    trusting(&ours.cert).shows(&["¥3,000.00"]);
    trusting(&other.cert).refuses(&["can't get the file from results.test"]);
}
