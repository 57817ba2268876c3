//! The colours that books of raffle tickets come in.

/// The tint of a ticket, by the words for its colour.
const TINTS: [(&[&str], &str); 11] = [
    (&["pink", "rose", "salmon", "粉"], "#ffb3dc"),
    (&["orange", "peach", "橙"], "#ffab40"),
    (&["yellow", "gold", "lemon", "黄", "金"], "#ffe846"),
    (&["green", "lime", "mint", "绿"], "#7fdc88"),
    (&["blue", "navy", "teal", "turquoise", "aqua", "蓝", "青"], "#7dbaff"),
    (&["purple", "lilac", "violet", "mauve", "紫"], "#c6a1f8"),
    (&["brown", "buff", "棕"], "#d2ab82"),
    (&["grey", "gray", "silver", "灰", "银"], "#c8c8c8"),
    (&["red", "红"], "#ff7d73"),
    (&["cream"], "#fff3c4"),
    (&["white", "black", "白", "黑"], "#ffffff"),
];

/// `None` for a label that names no colour.
pub(crate) fn tint_of(label: &str) -> Option<&'static str> {
    let label = label.to_lowercase();
    let has = |colour: &&str| match colour.is_ascii() {
        true => label.split([' ', '-', '/']).any(|word| word == *colour),
        false => label.contains(colour),
    };
    TINTS.iter().find(|(colours, _)| colours.iter().any(has)).map(|&(_, tint)| tint)
}
