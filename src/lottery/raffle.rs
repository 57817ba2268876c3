//! A raffle among the codes that are printed on tickets.

use std::ops::Range;

use super::Tier;

#[derive(Clone, Debug)]
pub(crate) struct Raffle {
    pub(crate) name: String,
    /// What a code looks like, with `A` for each letter `9` for each digit, and any hyphens.
    pub(crate) form: String,
    pub(crate) tier: Tier,
}

impl Raffle {
    /// Each code in a text, in capitals and without spaces, and where it stands. One space or hyphen
    /// may part its letters from its digits, if the letters are capitals.
    pub(crate) fn codes_in(&self, text: &str) -> Vec<(Range<usize>, String)> {
        let (bytes, mut found, mut at) = (text.as_bytes(), Vec::new(), 0);
        while at < bytes.len() {
            let starts_word = at == 0 || !bytes[at - 1].is_ascii_alphanumeric();
            match starts_word.then(|| self.code_at(&bytes[at..])).flatten() {
                Some((length, code)) => {
                    found.push((at..at + length, code));
                    at += length;
                }
                None => at += 1,
            }
        }
        found
    }

    fn code_at(&self, bytes: &[u8]) -> Option<(usize, String)> {
        let (mut code, mut at, mut previous) = (String::new(), 0, None);
        for kind in self.form.bytes() {
            if kind == b'-' {
                previous = Some(kind);
                continue;
            }
            let may_part = previous.replace(kind).is_some_and(|previous| previous != kind)
                && !bytes[..at].iter().any(u8::is_ascii_lowercase);
            at += usize::from(may_part && matches!(bytes.get(at), Some(b' ' | b'-')));
            let fits =
                |byte: &&u8| if kind == b'A' { byte.is_ascii_alphabetic() } else { byte.is_ascii_digit() };
            code.push(bytes.get(at).filter(fits)?.to_ascii_uppercase().into());
            at += 1;
        }
        bytes.get(at).is_none_or(|next| !next.is_ascii_alphanumeric()).then_some((at, code))
    }

    /// A code of this form, for messages.
    pub(crate) fn example(&self) -> String {
        let (mut letters, mut digits) = (('A'..='Z').cycle(), ('1'..='9').cycle());
        self.form
            .chars()
            .filter_map(|kind| match kind {
                'A' => letters.next(),
                '9' => digits.next(),
                _ => Some(kind),
            })
            .collect()
    }
}
