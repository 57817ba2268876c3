//! `verify_receipt`.

use drawhall::{Audit, Fault, verify_receipt};

use super::*;

const RECEIPT: &str = include_str!("../../fixtures/receipt-v1.json");
const FINGERPRINT: &str = "12c99289d6414fd083557c5f3d304962";

fn verify(text: &str, noted: Option<&str>) -> Result<Audit, Fault> {
    verify_receipt(Source::from_bytes("game-1.json", text), noted)
}

#[test]
fn a_receipt_holds_against_its_fingerprint_however_that_was_noted() {
    let audit = verify(RECEIPT, Some("12C9 9289-d641 4fd0 8355 7c5f 3d30 4962")).unwrap();
    assert!(audit.holds() && codes(&audit.proven).contains(&"audit-noted-holds"));
    assert_eq!((&*audit.title, audit.number, audit.deck), ("Spring Fair", 1, Some(deck())));
    assert_eq!(audit.fingerprint.as_deref(), Some(FINGERPRINT));
}

#[test]
fn the_sample_that_fuzzing_starts_from_holds() {
    let sample = include_str!("../../fixtures/samples/receipt/one-stage.json");
    assert_eq!(verify(sample, None).unwrap().failed, []);
}

#[test]
fn a_changed_receipt_or_another_fingerprint_is_a_finding_and_no_error() {
    let changed = verify(&RECEIPT.replace("\"352\"", "\"353\""), None).unwrap();
    assert_eq!((changed.holds(), codes(&changed.failed)), (false, vec!["audit-call-differs"]));
    assert_eq!(codes(&verify(RECEIPT, Some(&"0".repeat(32))).unwrap().failed), ["audit-noted-differs"]);
}

#[test]
fn what_is_no_receipt_or_no_fingerprint_is_an_error() {
    for (text, noted, code, file) in [
        ("1 2 3", None, "receipt-not-json", Some("game-1.json")),
        (r#"{"format": 1}"#, None, "receipt-incomplete", Some("game-1.json")),
        (r#"{"format": 4}"#, None, "receipt-other-format", Some("game-1.json")),
        (RECEIPT, Some(&FINGERPRINT[1..]), "bad-fingerprint", None),
    ] {
        let fault = verify(text, noted).expect_err(code);
        assert_eq!((fault.cause().code(), fault.file()), (code, file));
    }
}
