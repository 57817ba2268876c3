//! What the column headings of tickets and results mean, in English, Chinese and French.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::codes;
use super::prize_headings::{self, NUMERALS, PrizeHeading};
use super::sheet::Row;
use crate::lottery::notation::tokens;
use crate::lottery::{Lottery, Numbering};
use crate::text::{digit_runs, folded, folded_chars, whole_number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Issue,
    Date,
    /// One pool's balls, or the bonus ball's, by the group that `notation` gives it.
    Pool {
        group: usize,
        bankers: bool,
    },
    /// The first pool's balls, or all of them.
    Balls,
    /// The same, under a heading that only a draw or only a bet can have.
    DrawnBalls,
    BetBalls,
    Owner,
    Surname,
    /// The two ends of a range of issues or dates.
    FirstDraw,
    LastDraw,
    Stake,
    Multiplier,
    /// One of the game's options, by its slot.
    Option(u8),
    /// Raffle codes.
    Codes,
    /// Which of a draw's drawings a row is.
    Drawing,
    /// The pool before a draw, and after it.
    OpeningPool,
    ClosingPool,
    Cost,
    /// The prize for each line of some tier.
    Prize(PrizeHeading),
    /// Filled when the special prize applied, and empty when it didn't.
    SpecialFlag,
    Promotion,
    Other,
}

const NAMES: &[(Role, &str)] = &[
    (
        Role::Issue,
        "issue issues issueno issuenumber issuenum draw drawno drawnumber drawnum drawid code period \
         expect qihao lotterydrawnum 期号 期 期数 期次 开奖期号 开奖期 开奖期数 销售期 投注期号 \
         tirage numerodetirage",
    ),
    (
        Role::Date,
        "date drawing dates drawday drawndate drawdate drawingdate drawdates opentime opendate \
            lotterydrawtime 日期 开奖日期 开奖时间 \
                  datedetirage datedutirage datetirage",
    ),
    (
        Role::DrawnBalls,
        "winningnumbers winningnumber winning result results drawresult drawnnumbers opencode \
         lotterydrawresult 开奖号码 开奖号 中奖号码 开奖结果 numerosgagnants",
    ),
    (Role::BetBalls, "bet bets pick picks selection 投注 投注号码 投注内容 选号 自选号码 购买号码 grille"),
    (Role::Balls, "n num 球 第球 号"),
    (
        Role::Owner,
        "name firstname employee participant 员工 owner player member person who fullname membername \
         playername 姓名 名字 名称 购买人 投注人 成员 昵称 nom joueur",
    ),
    (Role::Stake, "stake times copies quantity qty multiple stakemultiplier 倍数 倍 倍投 投注倍数"),
    (Role::Surname, "lastname surname"),
    (
        Role::FirstDraw,
        "from start startdate startissue fromissue firstissue firstdraw 起始期号 开始期号 起始期 开始日期",
    ),
    (Role::LastDraw, "to end enddate endissue toissue lastissue lastdraw 结束期号 截止期号 结束期 结束日期"),
    (Role::Multiplier, "multiplier mult prizemultiplier multiplicateur"),
    (Role::Cost, "cost price amount 金额 金额元 投注金额 费用"),
    (Role::SpecialFlag, "fyjmoney special specialperiod raised"),
    (Role::Promotion, "addmoney mj lotterypromotionflag"),
    (Role::Drawing, "round roundno roundnumber 轮次"),
    (
        Role::OpeningPool,
        "poolbalance poolbefore poolbeforedraw poolbeforethedraw openingpool 开奖前奖池 期初奖池",
    ),
    (
        Role::ClosingPool,
        "poolbalanceafterdraw poolafter poolafterdraw closingpool 开奖后奖池 期末奖池 奖池滚存 滚存奖金",
    ),
];

static ROLES: LazyLock<FxHashMap<&str, &Role>> = LazyLock::new(|| {
    NAMES
        .iter()
        .rev()
        .flat_map(|(role, names)| names.split_whitespace().map(move |name| (name, role)))
        .collect()
});

/// A heading without the number that tells red 1 from red 2, and that number.
pub(super) fn stem(heading: &str) -> (String, Option<u32>) {
    let as_digit = |c: char| {
        let place = NUMERALS.iter().position(|numeral| !c.is_ascii() && numeral.starts_with(c));
        place.map_or(c, |place| char::from(b'1' + place as u8))
    };
    let name = String::from_iter(folded_chars(heading).map(as_digit));
    let number = digit_runs(&name).next().and_then(whole_number);
    (name.replace(|c: char| c.is_ascii_digit(), ""), number)
}

pub(super) fn role(lottery: &Lottery, heading: &str) -> Role {
    let rules = lottery.current_rules();
    if let Some(prize) = prize_headings::read(lottery, heading) {
        return Role::Prize(prize);
    }
    if codes::is_label(lottery, heading) {
        return Role::Codes;
    }
    let heading = heading.split(['(', '[']).next().unwrap_or_default();
    // A form asks for "Your name".
    let heading = regex!(r"^(?:[yY]our |YOUR |[你您]的|是否)").replace(heading, "");
    let (stem, number) = stem(&heading);
    match ROLES.get(&*stem).copied().cloned() {
        Some(Role::Issue) if lottery.numbering == Numbering::None => return Role::Other,
        Some(Role::Drawing) if lottery.rules_with_drawings().drawings.is_empty() => return Role::Other,
        Some(role @ (Role::Balls | Role::DrawnBalls | Role::BetBalls | Role::Promotion)) => return role,
        Some(role) if number.is_none() => return role,
        _ => {}
    }
    let without = stem.strip_suffix("multiplier").unwrap_or(&stem);
    if let Some(option) = rules.known_options().find(|option| option.answers_to(without)) {
        return if without == stem { Role::Option(option.slot) } else { Role::Multiplier };
    }
    match rules.label(&stem) {
        Some(tokens::Label { group: None | Some(0), bankers: false })
            if stem.starts_with("ball") || stem.starts_with("number") || stem == "号码" =>
        {
            Role::Balls
        }
        Some(label) => Role::Pool { group: label.group.unwrap_or(0), bankers: label.bankers },
        None => Role::Other,
    }
}

/// The headings of a table, and whether `below` was a second row of them.
///
/// A heading merged across columns is saved in the first alone, so the empty ones after it take
/// its name where it names balls or has subheadings.
pub(super) fn names(lottery: &Lottery, top: &Row, below: Option<&Row>) -> (Vec<String>, bool) {
    let width = top.width();
    let head_of = |column: usize| (0..=column).rfind(|&start| !top.cell(start).is_empty()).unwrap_or(column);
    let is_spanned = |column: usize| {
        top.cell(column).is_empty()
            || (column + 1 < below.map_or(width, Row::width) && top.cell(column + 1).is_empty())
    };
    let is_subheading = |(column, cell): (usize, &String)| {
        let counts_up =
            whole_number(cell).map(|number| number as usize) == Some(column - head_of(column) + 1);
        cell.is_empty()
            || cell == top.cell(column)
            || (is_spanned(column) && (counts_up || !cell.starts_with(|c: char| c.is_ascii_digit())))
    };
    let has_gaps = (0..below.map_or(0, Row::width))
        .any(|column| top.cell(column).is_empty() && head_of(column) < column);
    let second =
        below.filter(|row| has_gaps && row.width() > 0 && row.cells.iter().enumerate().all(is_subheading));

    let name = |column: usize| {
        let head = top.cell(head_of(column));
        let under = |column: usize| second.map_or("", |row| row.cell(column));
        let pool_before = (head_of(column)..column)
            .map(under)
            .rfind(|sub| !sub.is_empty())
            .filter(|sub| matches!(role(lottery, sub), Role::Pool { .. }));
        match Some(under(column)).filter(|sub| !sub.is_empty()).or(pool_before).unwrap_or_default() {
            "" if matches!(
                role(lottery, head),
                Role::Pool { .. } | Role::Balls | Role::DrawnBalls | Role::BetBalls
            ) =>
            {
                head.to_owned()
            }
            "" => top.cell(column).to_owned(),
            sub if sub == head || matches!(role(lottery, sub), Role::Pool { .. }) => sub.to_owned(),
            sub => head
                .split_once('(')
                .map_or_else(|| format!("{head} {sub}"), |(head, unit)| format!("{head} {sub}({unit}")),
        }
    };
    ((0..width.max(second.map_or(0, Row::width))).map(name).collect(), second.is_some())
}

/// Whether a cell starts a row of totals.
pub(super) fn is_total_label(cell: &str) -> bool {
    let word = folded(cell);
    let word = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '元');
    ["total", "totals", "subtotal", "grandtotal", "sum", "合计", "总计", "共计", "小计", "总金额", "总额"]
        .contains(&word)
}
