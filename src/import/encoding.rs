//! How a text file is encoded.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::Message;

pub(crate) fn by_name(name: &str) -> Result<&'static Encoding, Message> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| message!("unknown-encoding"))
}

/// The user's country, as its two letters in lower case.
pub(crate) type Region = Option<[u8; 2]>;

pub(crate) fn detect(bytes: &[u8], region: Region) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    detector.guess(region.as_ref().map(|letters| &letters[..]), Utf8Detection::Allow)
}

/// That of a locale such as `en-GB` or `zh_CN.UTF-8`.
#[cfg(feature = "app")]
pub(crate) fn region(locale: &str) -> Region {
    let letters = locale
        .split(['-', '_', '.', ',', ';'])
        .skip(1)
        .find(|part| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic()))?;
    // The detector knows a country by its domain.
    letters.to_ascii_lowercase().replace("gb", "uk").as_bytes().try_into().ok()
}
