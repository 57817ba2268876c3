//! The words that mean something in one game's bets.

use rustc_hash::FxHashMap;

use super::tokens::{Label, Token};
use crate::lottery::Rules;
use crate::text::folded;

/// Endings that a pool's label may have, and whether they mark bankers: 红单, 红胆, `red bankers`.
const ROLES: &[(&str, bool)] = &[
    ("单式", false),
    ("复式", false),
    ("单", false),
    ("复", false),
    ("号码", false),
    ("胆码", true),
    ("胆", true),
    ("拖码", false),
    ("拖", false),
    ("bankers", true),
    ("banker", true),
    ("drags", false),
    ("drag", false),
    ("balls", false),
    ("ball", false),
    ("numbers", false),
    ("number", false),
];

const IN_EVERY_GAME: &[(&str, Token<'_>)] = &[
    ("x", Token::Times),
    ("multiplier", Token::MultiplierLabel),
    ("mult", Token::MultiplierLabel),
    ("qp", Token::QuickPick),
    ("quickpick", Token::QuickPick),
    ("ep", Token::QuickPick),
    ("luckydip", Token::QuickPick),
    ("ld", Token::QuickPick),
    ("机选", Token::QuickPick),
    ("自选", Token::QuickPick),
    ("倍", Token::Fold),
    ("stake", Token::StakeLabel),
    ("倍数", Token::StakeLabel),
    ("倍投", Token::StakeLabel),
];

/// Each word or phrase, folded, and its meaning.
pub(crate) type Vocabulary = FxHashMap<String, Token<'static>>;

/// Of two meanings for one word, the later wins.
fn vocabulary(rules: &Rules) -> Vocabulary {
    let bonus = ["bonus".to_owned()];
    let groups =
        rules.pools.iter().map(|pool| &pool.labels[..]).chain(rules.has_bonus().then_some(&bonus[..]));
    let mut stems: Vec<(String, usize)> = Vec::new();
    for (group, labels) in groups.enumerate() {
        stems.splice(
            ..0,
            labels.iter().flat_map(|label| [(format!("{label}s"), group), (label.clone(), group)]),
        );
    }
    let label = |group, bankers| Token::Label(Label { group, bankers });
    let mut words = Vocabulary::default();
    for &(ending, bankers) in ROLES.iter().rev() {
        words.extend(
            stems.iter().map(|(stem, group)| (format!("{stem}{ending}"), label(Some(*group), bankers))),
        );
        words.insert(ending.into(), label(None, bankers));
    }
    words.extend(stems.into_iter().map(|(stem, group)| (stem, label(Some(group), false))));
    for option in rules.known_options() {
        words.extend(option.words().map(|word| (folded(word), Token::Option(option.slot))));
    }
    words.extend(IN_EVERY_GAME.iter().map(|&(word, token)| (word.into(), token)));
    words
}

impl Rules {
    /// What a folded word means in a bet.
    pub(crate) fn meaning(&self, word: &str) -> Option<Token<'static>> {
        self.vocabulary.get_or_init(|| vocabulary(self)).get(word).copied()
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.vocabulary.get_or_init(|| vocabulary(self)).keys().map(String::as_str)
    }

    /// What a folded word labels, if anything.
    pub(crate) fn label(&self, word: &str) -> Option<Label> {
        if let Token::Label(label) = self.meaning(word)? { Some(label) } else { None }
    }
}
