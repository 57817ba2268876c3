//! Works out how a text file is encoded.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Message;

pub(crate) fn by_name(name: &str) -> Result<&'static Encoding, Message> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| message!("unknown-encoding"))
}

/// UTF-16 without a byte order mark: the digits and spaces leave a zero in every other byte.
pub(super) fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset: usize| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd, many) = (zeros(0), zeros(1), head.len() / 8);
    if odd > many && odd > 4 * even {
        Some(UTF_16LE)
    } else {
        (even > many && even > 4 * odd).then_some(UTF_16BE)
    }
}

/// The encoding of whole lines of text and whether it is a guess, or `None` while they are plain ASCII.
pub(super) fn detect(bytes: &[u8]) -> Option<(&'static Encoding, bool)> {
    match std::str::from_utf8(bytes) {
        _ if bytes.is_ascii() => None,
        Ok(text) => Some(utf8_or_gbk(text)),
        // Refused at the first line that isn't UTF-8, which beats garbling those that are.
        Err(_) if is_mixed(bytes) => Some((UTF_8, false)),
        Err(_) => Some((if looks_chinese(bytes) { GB18030 } else { WINDOWS_1252 }, true)),
    }
}

/// One line that another program has piped in, which on Windows is in the console's code page.
#[cfg(feature = "cli")]
pub(crate) fn piped_line(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    let is_utf8 = std::str::from_utf8(bytes).is_ok();
    let encoding = detect(bytes).filter(|_| !is_utf8).map_or(UTF_8, |(encoding, _)| encoding);
    encoding.decode_without_bom_handling(bytes).0
}

/// A few Chinese characters in GBK can happen to be two-byte UTF-8 as well: 谢伟 is also лΰ.
fn utf8_or_gbk(text: &str) -> (&'static Encoding, bool) {
    let is_common_hanzi = |c: char| matches!(*c.encode_utf8(&mut [0; 4]).as_bytes(), [_, 0xa1..=0xff]);
    let could_be_gbk = text.chars().all(|c| c.is_ascii() || is_common_hanzi(c));
    let words =
        || text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()).filter(|word| !word.is_ascii());
    if !could_be_gbk
        || words().any(|word| is_western(word) && word.contains(|c: char| c.is_ascii_lowercase()))
    {
        return (UTF_8, false);
    }
    let is_plausible =
        |word: &str| is_western(word) && (word.chars().count() == 1 || word.contains(|c: char| c.is_ascii()));
    let is_in_one_alphabet = |word: &str| {
        let block = |c: char| u32::from(c) >> 7;
        word.chars().count() > 3
            && word
                .chars()
                .all(|c| c.is_alphabetic() && block(c) == word.chars().map(block).max().unwrap_or(0))
    };
    let is_utf8 = words().all(|word| is_plausible(word) || is_in_one_alphabet(word));
    (if is_utf8 { UTF_8 } else { GB18030 }, true)
}

/// Latin letters, and the signs that stand beside them.
fn is_western(word: &str) -> bool {
    word.chars().all(|c| c <= '\u{17f}')
}

/// Whether some line has several three-byte UTF-8 characters, which no other encoding gives by chance.
fn is_mixed(bytes: &[u8]) -> bool {
    let mut utf8_lines = bytes.split(|&byte| byte == b'\n').filter_map(|line| std::str::from_utf8(line).ok());
    utf8_lines.any(|line| line.chars().filter(|c| c.len_utf8() == 3).count() >= 3)
}

/// Chinese comes in runs of two bytes or more; an accent stands alone or inside a Latin word.
fn looks_chinese(bytes: &[u8]) -> bool {
    let runs: Vec<&[u8]> = bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).collect();
    let is_latin = |index: usize| {
        let before = index.checked_sub(1).and_then(|before| runs[before].last());
        let after = runs.get(index + 1).and_then(|run| run.first());
        runs[index].len() == 1 || [before, after].iter().all(|byte| byte.is_some_and(u8::is_ascii_lowercase))
    };
    let foreign: Vec<usize> = (0..runs.len()).filter(|&index| !runs[index].is_ascii()).collect();
    let latin = foreign.iter().filter(|&&index| is_latin(index)).count();
    latin * 2 <= foreign.len() && GB18030.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_files_are_told_apart() {
        for (text, encoding) in [
            ("张三：01 02 03 04 05 06+07", GB18030),
            ("李:1", GB18030),
            ("Renée: 1 2 3", WINDOWS_1252),
            ("Grüße: 1", WINDOWS_1252),
            ("José,2,50 €", WINDOWS_1252),
            ("张三 Renée", UTF_8),
            ("谢伟,1 2 3", GB18030),
            ("叶平: 1\n毛伟: 2", GB18030),
            ("Renée: 1", UTF_8),
            ("Иван: 1", UTF_8),
        ] {
            assert_eq!(detect(&encoding.encode(text).0), Some((encoding, encoding != UTF_8)), "{text}");
        }
        assert_eq!(detect(b"1 2 3"), None);
    }
}
