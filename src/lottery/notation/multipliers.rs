//! The multipliers written with a bet.

use super::Spelling;
use super::tokens::Token;
use crate::lottery::{BetError, Options, Rules};
use crate::text::whole_number;

/// Decides which written multiplier is the stake's and which the prize's.
pub(crate) fn sort_multipliers(
    rules: &Rules,
    written: &[(u32, Spelling)],
) -> Result<(u32, Option<u32>), BetError> {
    let lines_have_multipliers = !rules.line_multipliers.is_empty();
    let (mut stake, mut line_multiplier) = (None, None);
    for &(found, spelling) in written {
        let earlier = match (spelling, rules.multiplying_option()) {
            (Spelling::XBefore, _) if lines_have_multipliers => {
                return Err(BetError::UnclearMultiplier { found });
            }
            (Spelling::XAfter, _) if lines_have_multipliers => line_multiplier
                .replace(super::one_of(found, rules.line_multipliers.iter().map(|pair| pair.0))?),
            (Spelling::XAfter, Some(add_on)) => {
                return Err(BetError::DrawMultiplier { found, add_on: add_on.name.clone() });
            }
            _ if !(1..=rules.most_stake).contains(&found) => {
                return Err(BetError::Stake { found, most: rules.most_stake });
            }
            _ => stake.replace(found),
        };
        if earlier.is_some() {
            return Err(BetError::TwoMultipliers);
        }
    }
    Ok((stake.unwrap_or(1), line_multiplier))
}

/// Removes the multipliers, wherever they stand.
pub(super) fn take_multipliers(tokens: &mut Vec<Token<'_>>) -> Vec<(u32, Spelling)> {
    let (mut multipliers, mut kept) = (Vec::new(), Vec::with_capacity(tokens.len()));
    let mut rest = &tokens[..];
    while let Some(&first) = rest.first() {
        let found = multiplier_at(rest)
            .and_then(|(digits, spelling, length)| Some((whole_number(digits)?, spelling, length)));
        if let Some((multiplier, spelling, length)) = found {
            multipliers.push((multiplier, spelling));
            rest = &rest[length..];
        } else {
            kept.push(first);
            rest = &rest[1..];
        }
    }
    *tokens = kept;
    multipliers
}

/// The digits and spelling of a multiplier that starts here, and how many tokens it has.
fn multiplier_at<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, Spelling, usize)> {
    use Token::{Digits, Fold, Mark, MultiplierLabel, StakeLabel, Times};
    let bare = |tokens: &[Token<'a>]| match *tokens {
        [StakeLabel, Mark(':'), Digits(n), Fold, ..] => Some((n, Spelling::Stake, 4)),
        [StakeLabel, Mark(':'), Digits(n), ..] | [Times, Digits(n), Fold, ..] => {
            Some((n, Spelling::Stake, 3))
        }
        [StakeLabel, Digits(n), ..] | [Digits(n), Fold, ..] => Some((n, Spelling::Stake, 2)),
        [MultiplierLabel, Mark(':'), Digits(n)] | [MultiplierLabel, Digits(n), Times] => {
            Some((n, Spelling::XAfter, 3))
        }
        [MultiplierLabel, Mark(':'), Digits(n), Times] => Some((n, Spelling::XAfter, 4)),
        [MultiplierLabel, Mark(':'), Times, Digits(n), ..] => Some((n, Spelling::XAfter, 4)),
        [MultiplierLabel, Times, Digits(n), ..] => Some((n, Spelling::XAfter, 3)),
        [MultiplierLabel, Digits(n)] => Some((n, Spelling::XAfter, 2)),
        // Another number after it would make this a separator, as in `06*07 08`.
        [Times, Digits(_), Digits(_), ..] | [Digits(_), Times, Digits(_), ..] => None,
        [Times, Digits(n), ..] => Some((n, Spelling::XBefore, 2)),
        [Digits(n), Times, ..] => Some((n, Spelling::XAfter, 2)),
        _ => None,
    };
    match *tokens {
        [Mark('(' | '['), Digits(n), Mark(')' | ']')] => Some((n, Spelling::XBefore, 3)),
        [Mark('(' | '['), ref inside @ ..] => {
            let (digits, spelling, length) = bare(inside)?;
            matches!(inside.get(length), Some(Mark(')' | ']'))).then_some((digits, spelling, length + 2))
        }
        _ => bare(tokens),
    }
}

/// Removes the options. One whose name is followed by a multiplier may be that multiplier's label.
pub(super) fn take_options(rules: &Rules, tokens: &mut Vec<Token<'_>>) -> Options {
    use Token::{Digits, Mark, Times};
    let (mut options, mut kept) = (Options::NONE, Vec::with_capacity(tokens.len()));
    for (index, &token) in tokens.iter().enumerate() {
        let Token::Option(slot) = token else {
            kept.push(token);
            continue;
        };
        let after = tokens[index + 1..].strip_prefix(&[Mark(':')]).unwrap_or(&tokens[index + 1..]);
        let is_label = rules.option(slot).is_some_and(|option| option.names_line_multiplier)
            && matches!(after, [Times, Digits(_), ..] | [Digits(_), Times, ..] | [Digits(_)]);
        if is_label { kept.push(Token::MultiplierLabel) } else { options = options.with(slot) }
    }
    *tokens = kept;
    options
}
