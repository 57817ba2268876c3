//! What `verify` found.

use std::io::{self, Write};

use serde_json::json;

use super::sheet::{self, write_csv};
use super::write_json;
use crate::night::Audit;
use crate::report::{Format, Style};
use crate::text::{excerpt, harmless};

pub(crate) fn write(out: &mut dyn Write, style: Style, audit: &Audit) -> io::Result<()> {
    let language = style.language;
    let [failed, proven, recorded] = [&audit.failed, &audit.proven, &audit.recorded]
        .map(|findings| Vec::from_iter(findings.iter().map(|finding| language.say(finding))));
    let sections = [
        ("failed", message!("audit-head-failed"), &failed),
        ("proven", message!("audit-head-proven"), &proven),
        ("recorded", message!("audit-head-recorded"), &recorded),
    ];
    let (number, deck) = (audit.number, audit.deck);
    match style.format {
        Format::Json => write_json(
            out,
            &json!({
                "game": deck.map_or("raffle", |deck| deck.variant().name()),
                "number": number, "deck": deck, "fingerprint": audit.fingerprint,
                "valid": audit.holds(), "failed": failed, "proven": proven, "recorded": recorded,
            }),
        ),
        Format::Csv => {
            let rows = sections.iter().flat_map(|(kind, _, findings)| {
                findings.iter().map(move |finding| [sheet::text(kind), sheet::text(finding)])
            });
            write_csv(out, &["kind", "finding"], rows)
        }
        Format::Text => {
            let title = harmless(&excerpt(&audit.title));
            let heading = deck.map_or(message!("audit-raffle-title", title), |deck| {
                message!("audit-title", number, title, deck)
            });
            writeln!(out, "{}", language.say(&heading))?;
            for (_, heading, findings) in sections.iter().filter(|section| !section.2.is_empty()) {
                writeln!(out, "\n{}", language.say(heading))?;
                findings.iter().try_for_each(|finding| writeln!(out, "- {}", harmless(finding)))?;
            }
            let verdict = match &audit.failed[..] {
                [] => message!("audit-holds"),
                [only] if only.code() == "audit-entrant-missing" => message!("audit-holds-without-entrant"),
                _ => message!("audit-fails"),
            };
            writeln!(out, "\n{}", language.say(&verdict))
        }
    }
}
