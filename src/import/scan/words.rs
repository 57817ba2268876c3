//! The words of the rule files: games, options, drawings and multipliers.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::cursor::Cursor;
use super::mention::Mention;
use super::when;
use crate::import::roles::{Role, phrases, words_for};
use crate::lottery::Lottery;
use crate::lottery::notation::tokens::{self, Token};
use crate::text::{folded, whole_number};

/// Each name's game, which is empty for one that isn't built in.
pub(super) static GAMES: LazyLock<FxHashMap<String, &str>> = LazyLock::new(|| {
    let built_in = Lottery::built_in_names().filter(|names| names[0] != "instant");
    let built_in = built_in.flat_map(|names| names.iter().map(|name| (folded(name), names[0])));
    words_for(&Role::OtherGame).map(|name| (name.to_owned(), "")).chain(built_in).collect()
});

/// What starts here, which is the start of a word or a number.
pub(super) fn read(cursor: &mut Cursor<'_>, lottery: &Lottery) -> Option<Mention> {
    (cursor.attempt(|own| game(own, lottery)))
        .or_else(|| cursor.attempt(|own| option(own, lottery)))
        .or_else(|| cursor.attempt(|own| drawing(own, lottery)))
        .or_else(|| cursor.attempt(|own| times(own, lottery)))
        .or_else(|| cursor.attempt(in_numerals))
        .or_else(|| when::weekday(cursor).map(Mention::Weekday))
}

fn game(cursor: &mut Cursor<'_>, lottery: &Lottery) -> Option<Mention> {
    let is_own_name =
        |name: &str| name.len() == folded(lottery.name()).len() && name == folded(lottery.name());
    let (id, length) = phrases(cursor.rest()).into_iter().rev().find_map(|(name, length)| {
        Some((
            GAMES
                .get(&name)
                .copied()
                .or(is_own_name(&name).then_some(lottery.id()))
                .map(|id| (id, is_own_name(&name)))?,
            length,
        ))
    })?;
    cursor.at += length;
    // A rule file of the user's own may be a built-in game under another name.
    let has_same_balls = || {
        Lottery::built_in_ids().all(|known| known != lottery.id())
            && Lottery::built_in(id.0)
                .is_some_and(|game| game.current_rules().drums.are(lottery.current_rules().drums))
    };
    Some(Mention::Game {
        is_own: id.1 || (!id.0.is_empty() && (lottery.id().starts_with(id.0) || has_same_balls())),
    })
}

fn option(cursor: &mut Cursor<'_>, lottery: &Lottery) -> Option<Mention> {
    let (token, length) = tokens::next(lottery.current_rules(), cursor.rest())?;
    let words = cursor.rest()[..length].trim_end().to_lowercase();
    cursor.at += length;
    match token {
        Token::Declined => Some(Mention::Declined),
        Token::Option(slot) => {
            // A Chinese slip names an option only if it has it.
            let is_sure = words.starts_with("with ")
                || words.ends_with("yes")
                || words.ends_with(" y")
                || !words.is_ascii();
            Some(Mention::Option { slot, is_sure })
        }
        _ => None,
    }
}

/// A number below a hundred, in Chinese.
pub(super) fn number(cursor: &mut Cursor<'_>) -> Option<u32> {
    let digit =
        |c: char| "零一二三四五六七八九".chars().position(|own| own == c).or((c == '两').then_some(2));
    let run =
        Some(cursor.run(|c| c == '十' || digit(c).is_some())).filter(|run| (3..=9).contains(&run.len()))?;
    Some(run.chars().fold(0, |sum, c| digit(c).map_or(sum.max(1) * 10, |own| sum + own as u32)))
}

/// `四月十六日` or `五期`.
fn in_numerals(cursor: &mut Cursor<'_>) -> Option<Mention> {
    let (is_ordinal, first) = (cursor.before().ends_with(['第', '上', '下']), number(cursor)?);
    if cursor.eat(&["期"]).is_some() {
        return (!is_ordinal).then_some(Mention::Draws(first));
    }
    let day = cursor.eat(&["月"]).and_then(|()| when::in_year(first, number(cursor)?, false))?;
    cursor.eat(&["日", "号"]);
    Some(Mention::Date(when::When { day, weekday: None, has_time: false }))
}

fn drawing(cursor: &mut Cursor<'_>, lottery: &Lottery) -> Option<Mention> {
    let (index, rest) = lottery.rules_with_drawings().split_drawing(cursor.rest())?;
    cursor.at = cursor.text.len() - rest.len();
    Some(Mention::Drawing(index))
}

fn times(cursor: &mut Cursor<'_>, lottery: &Lottery) -> Option<Mention> {
    let mut next = || {
        let (token, length) = tokens::next(lottery.current_rules(), cursor.rest())?;
        cursor.at += length;
        if !matches!(token, Token::Fold) && cursor.is_before_number(" :") {
            cursor.skip(" :");
        }
        Some(token)
    };
    let (digits, is_stake) = match (next()?, next()?) {
        (Token::StakeLabel, Token::Digits(digits)) | (Token::Digits(digits), Token::Fold) => (digits, true),
        (Token::Times | Token::MultiplierLabel, Token::Digits(digits))
        | (Token::Digits(digits), Token::Times) => (digits, false),
        _ => return None,
    };
    whole_number(digits).filter(|&count| count < 100).map(|count| Mention::Times { count, is_stake })
}
