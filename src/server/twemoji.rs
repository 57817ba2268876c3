//! The pictures of the ready-made lists. They are Twemoji's, by Twitter and other contributors, under CC BY
//! 4.0.

use twemoji_assets::svg::SvgTwemojiAsset;
use twemoji_assets::svg::codes::*;

use crate::app::drawing_path;

/// Each is named, since the crate's own search would bring all its thousands into the program.
const DRAWINGS: &[SvgTwemojiAsset] = &[
    U_1F431, U_1F436, U_1F42D, U_1F430, U_1F98A, U_1F43B, U_1F43C, U_1F42F, U_1F981, U_1F42E, U_1F437,
    U_1F438, U_1F435, U_1F414, U_1F427, U_1F986, U_1F989, U_1F434, U_1F41D, U_1F40C, U_1F422, U_1F40D,
    U_1F419, U_1F41F, U_1F433, U_1F418, U_1F411, U_1F42B, U_1F34E, U_1F350, U_1F34A, U_1F34B, U_1F34C,
    U_1F349, U_1F347, U_1F353, U_1F352, U_1F351, U_1F34D, U_1F345, U_1F955, U_1F954, U_1F344, U_1F35E,
    U_1F9C0, U_1F95A, U_1F355, U_1F35A, U_1F366, U_1F370, U_1F36A, U_1F95B, U_1F354, U_1F36C, U_1F697,
    U_1F68C, U_1F6B2, U_1F682, U_26F5, U_1F680, U_1F69C, U_1F3E0, U_1F333, U_1F337, U_1F319, U_2B50, U_1F308,
    U_2614, U_26C4, U_26BD, U_1F388, U_1F511, U_1F514, U_1F3A9, U_1F453, U_1F4D5, U_1F381, U_23F0, U_26FA,
    U_1F941,
];

/// Each one's path under `ui`, and its SVG. `.ci/site` copies the same files.
pub(super) fn files() -> impl Iterator<Item = (String, &'static [u8])> {
    DRAWINGS.iter().map(|own| (drawing_path(own.emoji), own.data.0.as_bytes()))
}
