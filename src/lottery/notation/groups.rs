//! Decides which written numbers belong to which pool.

use super::tokens::{Label, Token};
use super::{Group, example, spaced, unreadable};
use crate::lottery::{BetError, Rules};

/// What stands before a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gap {
    /// Spaces or commas, which only separate numbers.
    List,
    /// Nothing: the number is the next pair of digits in a glued run.
    Glue,
    /// A mark such as `+` or `|`. It ends a pool, unless it is used too often for that.
    Mark(char),
    /// `#` or `$`, which ends the bankers.
    EndOfBankers,
    Label(Label),
}

type Item = (Gap, u32);

/// Groups the numbers; `sizes` has each group's count on a single line.
pub(super) fn group(rules: &Rules, sizes: &[usize], tokens: &[Token<'_>]) -> Result<Vec<Group>, BetError> {
    let items = items(rules, tokens)?;
    let unclear = || {
        two_readings(sizes, &items)
            .unwrap_or_else(|| BetError::Grouping { found: items.len(), example: example(rules) })
    };
    let uses = |gap: Gap| items.iter().filter(|item| item.0 == gap).count();
    if uses(Gap::Mark('.')) == 1 {
        // More likely a decimal point than a separator.
        return Err(unreadable(rules, "."));
    }
    let ends_pool = |gap: Gap| matches!(gap, Gap::Mark(mark) if mark != '.' && uses(gap) < sizes.len());
    let is_bare = sizes.len() > 1
        && !items.iter().any(|&(gap, _)| ends_pool(gap) || matches!(gap, Gap::Label(_) | Gap::EndOfBankers));
    if is_bare && items.len() != sizes.iter().sum::<usize>() {
        return Err(unclear());
    }

    let mut groups = vec![Group::default(); sizes.len()];
    let (mut current, mut in_bankers) = (0, false);
    // One kind of gap within a run of numbers, or `01-06 09` might be meant as a range.
    let mut separator = None;
    for (index, &(gap, number)) in items.iter().enumerate() {
        let is_full = is_bare && groups[current].others.len() == sizes[current];
        let mut run_goes_on = false;
        match gap {
            Gap::Label(label) => (current, in_bankers) = (label.group.unwrap_or(current), label.bankers),
            Gap::EndOfBankers if in_bankers => in_bankers = false,
            Gap::EndOfBankers if groups[current].bankers.is_some() => return Err(unclear()),
            Gap::EndOfBankers => groups[current].bankers = Some(std::mem::take(&mut groups[current].others)),
            _ if is_full || ends_pool(gap) => (current, in_bankers) = (current + 1, false),
            _ if index == 0 => {}
            _ if *separator.get_or_insert(gap) == gap => run_goes_on = true,
            _ => return Err(unclear()),
        }
        let group = groups.get_mut(current).ok_or_else(unclear)?;
        let numbers = if in_bankers { group.bankers.get_or_insert_default() } else { &mut group.others };
        if !run_goes_on {
            separator = None;
            // A second run for the same pool is more likely a second bet than more of this one.
            if !numbers.is_empty() {
                return Err(unclear());
            }
        }
        numbers.push(number);
    }
    Ok(groups)
}

/// Each number, with the gap before it.
fn items(rules: &Rules, tokens: &[Token<'_>]) -> Result<Vec<Item>, BetError> {
    /// Six pools of a hundred balls; the bound keeps a hostile line quick to refuse.
    const MOST_NUMBERS: usize = 600;
    let mut items: Vec<Item> = Vec::with_capacity(tokens.len());
    let mut gap = Gap::List;
    for token in tokens {
        gap = match (*token, gap) {
            (Token::Digits(digits), _) => {
                if (digits.len() > 2 && digits.len() % 2 == 1)
                    || items.len() + digits.len() / 2 > MOST_NUMBERS
                {
                    return Err(unreadable(rules, digits));
                }
                for pair in digits.as_bytes().chunks(2) {
                    items.push((
                        gap,
                        pair.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')),
                    ));
                    gap = Gap::Glue;
                }
                Gap::List
            }
            (Token::Label(label), Gap::Label(earlier)) => {
                Gap::Label(Label { group: label.group.or(earlier.group), ..label })
            }
            (Token::Label(label), _) => Gap::Label(label),
            (Token::Mark(',' | ';' | '、'), _) | (Token::Mark(':' | '=' | '#'), Gap::Label(_)) => gap,
            (Token::Mark('#' | '$'), Gap::List) => Gap::EndOfBankers,
            (Token::Mark(mark @ ('+' | '-' | '|' | ':' | '\\' | '/' | '.')), Gap::List)
                if !items.is_empty() =>
            {
                Gap::Mark(mark)
            }
            (Token::Mark(mark), _) => return Err(unreadable(rules, &mark.to_string())),
            (Token::Times, _) => return Err(unreadable(rules, "x or *")),
            _ => return Err(unreadable(rules, "a multiplier without its number")),
        };
    }
    match gap {
        // A full stop may end a sentence; any other last mark promises numbers that are missing.
        Gap::List | Gap::Mark('.') => Ok(items),
        _ => Err(BetError::Grouping { found: items.len(), example: example(rules) }),
    }
}

/// The two bets that too many numbers, with no clear end to the first pool, might stand for.
fn two_readings(sizes: &[usize], items: &[Item]) -> Option<BetError> {
    let &[first_size, second_size] = sizes else { return None };
    if items.len() <= first_size + second_size || items.len() > 50 {
        return None;
    }
    let show = |from: usize, to: usize| spaced(items[from..to].iter().map(|item| item.1));
    let ending_at = |end: usize| format!("{}+{}", show(0, end), show(end, items.len()));
    let marks: Vec<usize> = (0..items.len()).filter(|&index| !matches!(items[index].0, Gap::List)).collect();
    let is_mark = |index: usize| matches!(items[index].0, Gap::Mark(_));
    let (first, second) = match marks[..] {
        [early, late] if is_mark(early) && is_mark(late) && early < first_size && late > first_size => {
            (format!("{}#{}+{}", show(0, early), show(early, late), show(late, items.len())), ending_at(late))
        }
        _ if items[1..].iter().all(|item| item.0 == items[1].0) => {
            (ending_at(items.len() - second_size), ending_at(first_size))
        }
        _ => return None,
    };
    Some(BetError::TwoReadings { first, second })
}
