//! What `verify` found.

use std::io::Write;

use serde_json::json;

use super::sheet::{self, write_csv};
use super::{AsText, write_json};
use crate::cli::failure::Outcome;
use crate::cli::output::Format;
use crate::cli::terminal::harmless;
use crate::night::receipt::{Audit, Receipt};
use crate::text::excerpt;

pub(crate) fn write(out: &mut dyn Write, format: Format, receipt: &Receipt, audit: &Audit) -> Outcome {
    let is_valid = audit.failed.is_empty();
    let sections = [
        ("failed", "Wrong", &audit.failed),
        ("proven", "Proven", &audit.proven),
        ("recorded", "Merely recorded", &audit.recorded),
    ];
    match format {
        Format::Json => write_json(
            out,
            &json!({
                "game": receipt.deck.variant().name(), "number": receipt.number, "deck": AsText(receipt.deck), "fingerprint": receipt.fingerprint,
                "valid": is_valid, "failed": audit.failed, "proven": audit.proven, "recorded": audit.recorded,
            }),
        ),
        Format::Csv => {
            let rows = sections.iter().flat_map(|(kind, _, findings)| {
                findings.iter().map(move |finding| [sheet::text(kind), sheet::text(finding)])
            });
            write_csv(out, &["kind", "finding"], rows)
        }
        Format::Text => {
            writeln!(
                out,
                "Game {} of \"{}\", deck {}",
                receipt.number,
                harmless(&excerpt(&receipt.title)),
                receipt.deck
            )?;
            for (_, heading, findings) in sections.iter().filter(|section| !section.2.is_empty()) {
                writeln!(out, "\n{heading}")?;
                findings.iter().try_for_each(|finding| writeln!(out, "- {}", harmless(finding)))?;
            }
            Ok(writeln!(
                out,
                "\n{}",
                if is_valid { "The receipt holds." } else { "THE RECEIPT DOES NOT HOLD." }
            )?)
        }
    }
}
