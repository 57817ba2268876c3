use std::fmt::Write;
use std::net::Ipv4Addr;
use std::time::Duration;

use http::StatusCode;
use serde_json::{Value, json};

use super::typescript::Declarations;
use super::{Hall, Home, Request, Route, Sender, hall};
use crate::Language;

fn request(body: String) -> Request {
    Request {
        sender: Sender::Host,
        peer: Ipv4Addr::LOCALHOST.into(),
        language: Language::English,
        now: Duration::ZERO,
        place: String::new(),
        query: String::new(),
        retry_key: None,
        body: body.into(),
    }
}

#[test]
fn a_body_may_have_long_texts_but_not_countless_values() {
    let long_text = json!({ "text": "\\\"[{},".repeat(200_000) });
    assert_eq!(request(long_text.to_string()).json::<Value>().unwrap(), long_text);
    for value in [json!({}), json!(""), json!("\\"), json!(0)] {
        let refusal = request(json!(vec![value; 200_000]).to_string()).json::<Value>().unwrap_err();
        assert_eq!(refusal.reply(Language::English).status(), StatusCode::PAYLOAD_TOO_LARGE);
    }
}

/// An interface with the type of each path's reply.
fn replies<S>(name: &str, routes: &[Route<S>], declarations: &mut Declarations) -> String {
    let mut text = format!("\nexport interface {name} {{\n");
    for route in routes {
        let reply = (route.declare)(declarations);
        if reply != "null" {
            writeln!(text, "  \"{}\": {reply};", route.path).unwrap();
        }
    }
    text + "}\n"
}

#[test]
fn the_pages_have_the_types_of_the_replies() {
    let mut declarations = Declarations::default();
    let photo_routes = Home::photo_routes(crate::store::ModelFolder::chosen("models".into()));
    let home_routes = Vec::from_iter(Home::routes().into_iter().chain(photo_routes));
    let by_path = replies("HomeReplies", &home_routes, &mut declarations)
        + &replies("HallReplies", &Hall::routes(), &mut declarations);
    declarations.add::<hall::HostView<'static>>();
    declarations.add::<hall::SeatView<'static>>();
    declarations.add::<super::problem::Refused>();
    let command = "DRAWHALL_TYPES=write cargo test --lib replies";
    let mut text = format!("// Generated from src/app by `{command}`.\n");
    for declaration in declarations.0.values() {
        writeln!(text, "\nexport {}", Vec::from_iter(declaration.lines().map(str::trim_end)).join("\n"))
            .unwrap();
    }
    text += &by_path;
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/common/replies.d.ts");
    if std::env::var("DRAWHALL_TYPES").is_ok_and(|wish| wish == "write") {
        std::fs::write(path, &text).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap();
    assert!(stored.lines().eq(text.lines()), "the pages' types are out of date; run {command}");
}
