//! A prize with its count, as people write it: `Mug x20`, `20 × Mug`, `三等奖 20名`.

use std::sync::LazyLock;

use regex::Regex;

use super::entry::Entry;
use super::labels;
use super::part::Test;
use super::roster::Heading;
use crate::Message;
use crate::text::{excerpt, plain, typed_number};

/// So many prizes of one name, which are drawn one after another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tier {
    pub(crate) name: String,
    pub(crate) count: usize,
    /// The name of the part of the list that it is for. It is empty for everybody.
    pub(crate) only: String,
}

const FIGURE: &str = "[0-9０-９]+(?:,[0-9]{3})?";

/// Each gives the text before the count in two parts, the count, and the text after it. A bare number, and a
/// capital X that touches one, are a part of the name, as in `iPhone 15` and `BMW X5`.
static WAYS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    let hanzi = "[一二两三四五六七八九十百]+";
    let (open, close) = ("[ :：,，(（]", "[ :：,，)）]");
    [
        format!("^(.+?)(?:{open}+x|{open}+X |{open}*[×*＊]|(?:([^ -~])[xX])) ?({FIGURE})[)）]?()$"),
        format!("^()()({FIGURE}) ?(?:x |X |× ?)([^0-9].*)$"),
        format!("^(.*?[^第前0-9０-９一二两三四五六七八九十百]){open}*共?()({FIGURE}|{hanzi}) ?[名位人](?:{close}+(.*)|$)"),
        format!("^(.*?[^0-9０-９一二两三四五六七八九十百]){open}*共?()({FIGURE}|{hanzi}) ?[个份台部张瓶袋盒箱套件只把支辆本条双桶][)）]?()$"),
    ]
    .map(|way| Regex::new(&way).expect("it is valid"))
});

static BARE_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^(?:([0-9]{1,3}) +([^0-9].*)|(.*?[^0-9])[ ,，:：(（–-]+([0-9]{1,3})[)）]?)$")
        .expect("it is valid")
});

/// Up to 999, in Chinese numerals.
fn hanzi_number(text: &str) -> Option<u32> {
    let (mut sum, mut digit) = (0, None);
    for numeral in text.replace('两', "二").chars() {
        match "一二三四五六七八九".chars().position(|own| own == numeral) {
            Some(_) if digit.is_some() => return None,
            Some(place) => digit = Some(place as u32 + 1),
            None => sum += digit.take().unwrap_or(1) * if numeral == '十' { 10 } else { 100 },
        }
    }
    // 一百五 is 150 to some, and 105 to others.
    (sum % 100 > 0 || sum == 0 || digit.is_none()).then(|| sum + digit.unwrap_or(0))
}

impl Tier {
    pub(crate) fn of(name: &str, count: usize) -> Self {
        Self { name: name.into(), count, only: String::new() }
    }

    pub(crate) fn read(line: &str) -> Result<Self, Message> {
        let (prize, labels) = labels::split(line);
        if let Some((heading, _)) = labels.iter().find(|(_, value)| value.is_empty()) {
            refuse!("raffle-nobody-has", heading = excerpt(heading), value = "");
        }
        let only = labels::written(labels).trim_start_matches([' ', '|']).into();
        Ok(Self { only, ..Self::with_count(prize)? })
    }

    fn with_count(line: &str) -> Result<Self, Message> {
        let Some(found) = WAYS.iter().find_map(|way| way.captures(line.trim())) else {
            return Ok(Self::of(line, 1));
        };
        let part = |place| found.get(place).map_or("", |own| own.as_str());
        let is_mark = |c: char| " :：,，(（-–".contains(c);
        let before = format!("{}{}", part(1), part(2));
        let name = format!("{} {}", before.trim_end_matches(is_mark), part(4)).trim().to_owned();
        let count = if plain(part(3)).is_ascii() { typed_number(part(3)) } else { hanzi_number(part(3)) };
        let count = count.filter(|&count| count > 0);
        Ok(Self::of(&name, count.ok_or_else(|| message!("raffle-bad-count", text = excerpt(line)))? as usize))
    }

    /// The same with the number at either end of its name as its count. Only the host knows whether
    /// `10 mugs`, `Mug (10)` or `iPhone 15` means that.
    pub(crate) fn if_counted(&self) -> Option<Self> {
        let found = BARE_NUMBER.captures(&self.name)?;
        let part = |places: [usize; 2]| Some(places.into_iter().find_map(|place| found.get(place))?.as_str());
        let count = typed_number(part([1, 4])?).filter(|&count| count > 1 && self.count == 1)?;
        Some(Self { name: part([2, 3])?.into(), count: count as usize, only: self.only.clone() })
    }

    /// A line that reads as one prize of just this name.
    pub(crate) fn line_for_one(name: &str) -> String {
        let name = if labels::split(name).1.is_empty() { name.into() } else { labels::as_value(name) };
        let is_plain = Self::read(&name).is_ok_and(|tier| tier.name == name);
        if is_plain { name } else { format!("{} x1", name.trim_end()) }
    }

    /// Who of a list can win it, if not all of them.
    pub(crate) fn test<'e>(
        &self,
        headings: &[Heading],
        people: impl Iterator<Item = &'e Entry> + Clone,
    ) -> Result<Option<Test>, Message> {
        (!self.only.is_empty()).then(|| Test::new(&self.only, headings, people)).transpose()
    }

    pub(crate) fn total(tiers: &[Self]) -> usize {
        tiers.iter().fold(0, |sum, tier| sum.saturating_add(tier.count))
    }

    /// Each prize by itself.
    pub(crate) fn prizes(tiers: &[Self]) -> Vec<String> {
        tiers.iter().flat_map(|tier| std::iter::repeat_n(tier.name.clone(), tier.count)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_read_however_it_is_written() {
        for (line, name, count) in [
            ("Mug x20", "Mug", 20),
            ("Mug (x 20)", "Mug", 20),
            ("Mug×1,000", "Mug", 1000),
            ("Mug - X 20", "Mug", 20),
            ("20 x Mug", "Mug", 20),
            ("3× £10 voucher", "£10 voucher", 3),
            ("iPhone 15 x2", "iPhone 15", 2),
            ("三等奖 20名", "三等奖", 20),
            ("三等奖２０名", "三等奖", 20),
            ("三等奖（共20名）：保温杯", "三等奖 保温杯", 20),
            ("一等奖 一名", "一等奖", 1),
            ("二等奖：二十五名", "二等奖", 25),
            ("保温杯x20", "保温杯", 20),
            ("耳机 两个", "耳机", 2),
            ("购物卡 5张", "购物卡", 5),
        ] {
            assert_eq!(Tier::read(line), Ok(Tier::of(name, count)), "{line}");
            assert_eq!(Tier::read(&Tier::line_for_one(line)), Ok(Tier::of(line, 1)));
        }
    }

    #[test]
    fn a_bare_number_is_only_offered_as_a_count() {
        for line in ["10 Mug", "Mug, 10", "Mug - 10", "Mug (10)", "Mug 10"] {
            let tier = Tier::read(line).unwrap();
            assert_eq!((tier.count, tier.if_counted()), (1, Some(Tier::of("Mug", 10))), "{line}");
        }
        for line in ["iPhone 15 x2", "BMW X5", "£20 voucher", "Calendar 2027", "1 cake"] {
            assert_eq!(Tier::read(line).unwrap().if_counted(), None, "{line}");
        }
    }

    #[test]
    fn a_number_that_is_part_of_a_name_is_no_count() {
        let names = "iPhone 15|Xbox 360|BMW X5|4x4 ride|Lego 2x4|8 x 10 frame|£20|第3名|前十名|三亚2人游|20";
        for line in names.split('|') {
            assert_eq!(Tier::read(line), Ok(Tier::of(line, 1)));
        }
        for line in ["Mug x0", "Mug x99999999999", "三等奖 一百五名"] {
            assert_eq!(Tier::read(line).unwrap_err().code(), "raffle-bad-count");
        }
    }
}
