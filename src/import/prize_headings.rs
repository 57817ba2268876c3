//! The headings of columns of prizes, which name a tier by its rank or by its match.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::lottery::notation::tokens::Token;
use crate::lottery::{Lottery, Rules};
use crate::text::{folded, is_among, plain, whole_number};

const ORDINALS: [&str; 13] = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
];
pub(super) const NUMERALS: [&str; 9] = ["一", "二", "三", "四", "五", "六", "七", "八", "九"];

const AMOUNTS: &str = "prizes prize amount payout money rapport gain dividend 奖金 金额";
const RANKS: &str = "tier rank rang division div level 等奖";
const FILLERS: &str =
    "perwinner pargagnant perline each yuan du st nd rd th 单注 每注 基本 元 usd eur euros euro gbp cny";
const MATCHES: &str = "matched matches match correct plus and only 中";

/// A heading made of nothing but a tier and words for its prize: `prize_1`, `一等奖单注奖金`,
/// `4 + Powerball`. Winners, totals and side games fail that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct PrizeHeading {
    /// The tier, where the heading leaves no doubt.
    pub(super) tier: Option<String>,
    pub(super) is_by_match: bool,
    /// Else its lone number as a rank, where that is usual, as in `Prize 5`.
    as_rank: Option<String>,
    /// And that number as so many balls, as in `5 Amount`.
    as_match: Option<String>,
    /// A bare match could also head a count of winners, so one that says it is an amount comes first.
    pub(super) says_amount: bool,
}

impl PrizeHeading {
    pub(super) fn of_tier(id: &str) -> Self {
        Self { tier: Some(id.into()), says_amount: true, ..Self::default() }
    }

    /// Its tier, in a table whose other headings are, or aren't, by match.
    pub(super) fn tier_among(&self, are_by_match: bool) -> Option<&String> {
        self.tier.as_ref().or(if are_by_match { &self.as_match } else { &self.as_rank }.as_ref())
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Number(u32),
    /// A tier's own name, or an ordinal.
    Tier(String),
    Pool(usize),
    /// An option, by its slot.
    Option(u8),
    Amount,
    Rank,
    Match,
}

/// With an option's name in it, it gives what that option adds to the tier, under that amount's key.
pub(super) fn read(lottery: &Lottery, heading: &str) -> Option<PrizeHeading> {
    let mut parts = parts(lottery, heading)?;
    let options = Vec::from_iter(parts.extract_if(.., |part| matches!(part, Part::Option(_))));
    let heading = of_parts(lottery, &parts)?;
    let [Part::Option(slot), ..] = options[..] else { return Some(heading) };
    let id = heading.tier_among(false)?;
    let tiers = lottery.versions.iter().flat_map(|rules| rules.tiers()).filter(|tier| tier.id() == id);
    let (_, payment) = tiers
        .flat_map(|tier| tier.extra.iter().chain(&tier.instead))
        .find(|(own, payment)| *own == slot && payment.floats)?;
    Some(PrizeHeading { tier: Some(payment.key.clone()), ..heading })
}

fn of_parts(lottery: &Lottery, parts: &[Part]) -> Option<PrizeHeading> {
    let numbers =
        || parts.iter().filter_map(|part| if let Part::Number(number) = part { Some(*number) } else { None });
    let named =
        || parts.iter().filter_map(|part| if let Part::Tier(id) = part { Some(id.clone()) } else { None });
    let (says_amount, rules) = (parts.contains(&Part::Amount), lottery.current_rules());
    let known = |id: String| lottery.tier_ids.contains(&id).then_some(id);
    let has_pool = parts.iter().any(|part| matches!(part, Part::Pool(_)));
    if parts.contains(&Part::Match) || (has_pool && says_amount) {
        let tier =
            tier_of_match(rules, parts).filter(|_| !parts.contains(&Part::Rank) && named().count() == 0);
        return tier.map(|tier| PrizeHeading {
            tier: Some(tier),
            is_by_match: true,
            says_amount,
            ..PrizeHeading::default()
        });
    }
    let mut ranks = numbers().map(|number| number.to_string()).chain(named());
    let rank = ranks.next().filter(|_| ranks.next().is_none() && says_amount && !has_pool)?;
    if parts.contains(&Part::Rank) || numbers().count() == 0 {
        return Some(PrizeHeading { tier: Some(known(rank)?), says_amount, ..PrizeHeading::default() });
    }
    let (as_match, rank) = (tier_of_match(rules, parts), known(rank));
    // Where the number can be only one of the two, it is that.
    let is_usual = parts[0] == Part::Amount || as_match.is_none();
    (as_match.is_some() || rank.is_some()).then(|| PrizeHeading {
        as_rank: rank.filter(|_| is_usual),
        as_match,
        says_amount,
        ..PrizeHeading::default()
    })
}

fn parts(lottery: &Lottery, heading: &str) -> Option<Vec<Part>> {
    let rules = lottery.current_rules();
    let heading = plain(heading)
        .to_lowercase()
        .replace("福运奖", "fuyun")
        .replace("头奖", "一等奖")
        .replace("grand prize", "first prize");
    let mut parts = Vec::new();
    for (index, piece) in heading.split('+').enumerate() {
        parts.extend((index > 0).then_some(Part::Match));
        // Digits on either side of a mark are two numbers.
        let spaced = regex!(r"(\d)[^0-9a-z]+(\d)").replace_all(piece, "${1}and$2");
        let (letters, game) = (folded(&spaced), folded(lottery.name()));
        let letters = if rules.label(&game).is_some() && (index > 0 || !letters.starts_with(&game)) {
            letters
        } else {
            letters.replace(&game, "")
        };
        let mut rest = letters.as_str();
        while !rest.is_empty() {
            let ends = rest.char_indices().map(|(at, c)| at + c.len_utf8()).take(20).collect::<Vec<_>>();
            let (part, end) =
                ends.into_iter().rev().find_map(|end| Some((part(lottery, &rest[..end])?, end)))?;
            let is_ordinal =
                matches!(parts.last(), Some(Part::Number(_))) && is_among("st nd rd th", &rest[..end]);
            parts.extend(part.or(is_ordinal.then_some(Part::Rank)));
            rest = &rest[end..];
        }
    }
    (!parts.is_empty()).then_some(parts)
}

/// The words that mean the same in every game. `None` is for one that adds nothing.
static WORDS: LazyLock<FxHashMap<&str, Option<Part>>> = LazyLock::new(|| {
    let listed = [
        (FILLERS, None),
        (MATCHES, Some(Part::Match)),
        (RANKS, Some(Part::Rank)),
        (AMOUNTS, Some(Part::Amount)),
    ];
    let listed =
        listed.into_iter().flat_map(|(words, part)| words.split(' ').map(move |word| (word, part.clone())));
    let ranks = ORDINALS.into_iter().zip(1..).chain(NUMERALS.into_iter().zip(1..));
    listed.chain(ranks.map(|(word, rank): (_, u8)| (word, Some(Part::Tier(rank.to_string()))))).collect()
});

/// `Some(None)` for a word that adds nothing.
fn part(lottery: &Lottery, word: &str) -> Option<Option<Part>> {
    let own = || lottery.tier_ids.iter().find(|id| folded(id) == word).map(|id| Part::Tier(id.clone()));
    let pool = || {
        let label = lottery.current_rules().label(word).filter(|label| !label.bankers && word.len() > 1)?;
        Some(Some(Part::Pool(label.group.unwrap_or(0))))
    };
    whole_number(word)
        .map(Part::Number)
        .or_else(own)
        .map(Some)
        .or_else(|| WORDS.get(word).cloned())
        .or_else(pool)
        .or_else(|| match lottery.current_rules().meaning(word)? {
            Token::Option(slot) => Some(Some(Part::Option(slot))),
            _ => None,
        })
}

/// Numbers go to the pools in turn, unless a label follows; a label by itself is one hit.
fn tier_of_match(rules: &Rules, parts: &[Part]) -> Option<String> {
    let (mut hits, mut next, mut rest) = (vec![0; rules.pools().len() + 1], 0, parts);
    parts.iter().find(|part| matches!(part, Part::Number(_)))?;
    while let [first, later @ ..] = rest {
        let (pool, count, length) = match (first, later.first()) {
            (&Part::Number(count), Some(&Part::Pool(pool))) if pool == next || next > 0 => (pool, count, 2),
            (&Part::Number(count), _) => (next, count, 1),
            (&Part::Pool(pool), _) if pool >= next && next > 0 => (pool, 1, 1),
            (Part::Pool(_), _) => return None,
            _ => {
                rest = later;
                continue;
            }
        };
        *hits.get_mut(pool)? = u8::try_from(count).ok()?;
        (next, rest) = (pool + 1, &rest[length..]);
    }
    let bonus = hits.pop()? > 0;
    let wins = |tier: &&crate::lottery::Tier| {
        tier.matches.iter().any(|each| each.hits == hits && each.bonus == bonus)
    };
    rules.tiers().iter().find(wins).map(|tier| tier.id().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tier(game: &str, heading: &str) -> Option<String> {
        read(&Lottery::built_in(game).unwrap(), heading)?.tier_among(false).cloned()
    }

    #[test]
    fn only_a_prize_for_each_line_is_a_prize() {
        for heading in [
            "一等奖奖金(元)",
            "一等奖 单注奖金",
            "1等奖金额",
            "First prize",
            "prize_1",
            "Tier 1 payout",
            "1st Prize Amount",
        ] {
            assert_eq!(tier("ssq", heading).as_deref(), Some("1"), "{heading}");
        }
        for heading in [
            "一等奖",
            "一等奖注数",
            "一等奖省份",
            "一等奖总奖金",
            "奖池奖金(元)",
            "First prize winners",
            "Jackpot",
            "一等奖奖金(万元)",
            "Prize 1 ($ millions)",
            "zj1",
        ] {
            assert_eq!(tier("ssq", heading), None, "{heading}");
        }
        assert_eq!(tier("euromillions", "rapport_du_rang13_Euro_Millions").as_deref(), Some("13"));
        assert_eq!(tier("euromillions", "rapport_du_rang1_Etoile+"), None);
    }

    #[test]
    fn a_match_names_its_tier() {
        for (game, heading, expected) in [
            ("euromillions", "5+2", Some("1")),
            ("euromillions", "2+0 Prize", Some("13")),
            ("euromillions", "Match 4 + 1 Star", Some("5")),
            ("euromillions", "2 numbers + 2 lucky stars (€)", Some("8")),
            ("euromillions", "Match 2", Some("13")),
            ("euromillions", "prize_2_1", Some("12")),
            ("euromillions", "5 Amount", None),
            ("euromillions", "5+2 Winners", None),
            ("euromillions", "1+1", None),
            ("powerball", "4 + Powerball", Some("3")),
            ("powerball", "match_5_pb_prize", Some("1")),
            ("powerball", "0 + Powerball Count", None),
            ("powerball", "4 + Powerball Power Play Amount", None),
            ("powerball", "Powerball 1", None),
            ("ssq", "6+0奖金", Some("2")),
        ] {
            assert_eq!(tier(game, heading).as_deref(), expected, "{heading}");
        }
    }
}
