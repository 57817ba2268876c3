//! The one table of headings and labels, in English, Chinese and French.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::prize_headings::PrizeHeading;
use crate::text::{folded_chars, is_hanzi};

/// What a column holds, or what a label says of the figure after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Issue,
    Date,
    Year,
    Month,
    Day,
    /// The two ends of a range of issues or dates.
    FirstDraw,
    LastDraw,
    /// How many draws.
    Draws,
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
    Stake,
    Multiplier,
    /// One of the game's options, by its slot.
    Option(u8),
    /// The names of a bet's options.
    Options,
    /// Raffle codes.
    Codes,
    Game,
    /// Which of a draw's drawings a row is.
    Drawing,
    /// The balls or a prize of a later drawing, by its number.
    Later(usize, Box<Role>),
    /// The pool before a draw, and after it.
    OpeningPool,
    ClosingPool,
    Cost,
    /// The prize for each line of some tier.
    Prize(PrizeHeading),
    /// Filled when the special prize applied, and empty when it didn't.
    SpecialFlag,
    Promotion,
    Name,
    Surname,
    /// Entries in a raffle, or the lines of a bet.
    Count,
    Shares,
    Amount,
    Payout,
    /// What each member paid in one week.
    Week,
    Joined,
    Left,
    Total,
    /// A sum that follows from the draws, such as a balance.
    Outcome,
    Paid,
    Note,
    /// It tells two people of one name apart, and changes nothing else.
    Detail,
    /// When something was bought or written.
    Stamp,
    /// A row's number, or a call's place in the order.
    Index,
    Item,
    Clue,
    Call,
    Letter,
    Serial,
    /// These are only labels.
    Filler,
    /// What a list of people is for.
    Title,
    /// A draw that depends on the day of writing.
    Relative,
    DrawLabel,
    LineLabel,
    Next,
    Thanks,
    OtherGame,
    /// The user has said that it is nothing.
    Skip,
    Other,
}

impl Role {
    /// What it competes for: only one set of columns can hold a pool's balls, or the dates.
    pub(super) fn claim(&self) -> Option<Self> {
        match self {
            Self::Other | Self::Skip | Self::Detail | Self::Week | Self::Note => None,
            Self::Balls | Self::DrawnBalls | Self::BetBalls => Some(Self::pool(0)),
            Self::Year | Self::Month | Self::Day => Some(Self::Date),
            Self::Later(index, own) => Some(Self::Later(*index, own.claim()?.into())),
            own => Some(own.clone()),
        }
    }

    pub(super) const fn pool(group: usize) -> Self {
        Self::Pool { group, bankers: false }
    }

    pub(super) fn is_balls(&self) -> bool {
        match self {
            Self::Later(_, own) => own.is_balls(),
            _ => matches!(self, Self::Pool { .. } | Self::Balls | Self::DrawnBalls | Self::BetBalls),
        }
    }
}

/// Each role's words, folded. The first is its name, and one with `*` may also end a longer heading.
const WORDS: &[(Role, &str)] = &[
    (
        Role::Issue,
        "issue issues issueno issuenumber issuenum draw drawno drawnumber drawnum drawid code period \
        expect qihao lotterydrawnum 期号 期 期数 期次 开奖期号 开奖期 开奖期数 销售期 投注期号 tirage numerodetirage",
    ),
    (
        Role::Date,
        "date drawing dates drawday drawndate drawdate drawingdate drawdates opentime opendate \
        lotterydrawtime 日期 开奖日期 开奖时间 datedetirage datedutirage datetirage",
    ),
    (Role::Year, "year yyyy y drawyear 年 annee jahr"),
    (Role::Month, "month mm mmm m drawmonth 月 mois monat"),
    (Role::Day, "day dd d 日 jour tag"),
    (
        Role::FirstDraw,
        "from start starting startdate startissue fromissue firstissue firstdraw 起始期号 开始期号 起始期 开始日期",
    ),
    (Role::LastDraw, "to end enddate endissue toissue lastissue lastdraw 结束期号 截止期号 结束期 结束日期"),
    (Role::Draws, "draws draw drawings tirages 多期 期数 追号"),
    (Role::Balls, "balls n num 球 第球 号"),
    (
        Role::DrawnBalls,
        "winningnumbers winningnumber winning result results drawresult drawnnumbers drawn opencode \
        lotterydrawresult *开奖号码 *开奖号 *中奖号码 *开奖结果 numerosgagnants \
        *上期开奖 *上期开奖号 *上期开奖号码 *上期开奖结果",
    ),
    (
        Role::BetBalls,
        "bet bets pick picks selection combination 投注 投注号码 投注内容 选号 自选号码 购买号码 \
        推荐 预测 grille",
    ),
    (Role::Stake, "stake times copies quantity qty multiple stakemultiplier 倍数 倍 倍投 投注倍数"),
    (Role::Multiplier, "multiplier mult prizemultiplier multiplicateur"),
    (Role::Options, "options option addon addons extras 玩法 投注方式"),
    (Role::Game, "game lottery session 彩种 游戏 局 场次"),
    (Role::Drawing, "round roundno roundnumber 轮次"),
    (
        Role::OpeningPool,
        "poolbefore poolbalance poolbeforedraw poolbeforethedraw openingpool 开奖前奖池 期初奖池",
    ),
    (
        Role::ClosingPool,
        "poolafter poolbalanceafterdraw poolafterdraw closingpool 开奖后奖池 期末奖池 奖池滚存 滚存奖金",
    ),
    (Role::Cost, "cost price amount 金额 金额元 投注金额 费用"),
    (Role::SpecialFlag, "special fyjmoney specialperiod raised"),
    (Role::Promotion, "addmoney mj lotterypromotionflag"),
    (
        Role::Name,
        "*name *names first forename owner player players member members person people who employee \
        employees staff participant participants entrant entrants attendee attendees pupil pupils \
        student students \
        buyer guest guests payer paidby parent *姓名 名字 名称 *名单 购买人 投注人 参与人 付款人 缴费人 成员 人员 会员 \
        员工 昵称 nom prenom joueur",
    ),
    (Role::Surname, "surname lastname last familyname"),
    (
        Role::Count,
        "*entries entry *tickets ticketsbought count quantity qty chances howmany lines plays \
        *张数 份数 数量 *票数 *次数 注数 注 张 份",
    ),
    (Role::Shares, "*shares share units 份数 份额 股数 股份 份 股"),
    (
        Role::Amount,
        "*amount paid payment paidin amountpaid *contribution contributed contributions stake mise \
        *金额 付款 缴费 交款 缴款 已付 已交 已缴 实付 实缴 出资 出资额",
    ),
    (Role::Payout, "payout payouts paidout 支取 已支取 领取 提现"),
    (Role::Week, "week weeks wk w draw 第期 周 第周"),
    (Role::Joined, "joined joindate datejoined joinedon since start startdate from 加入 加入日期 加入时间"),
    (Role::Left, "left leavedate dateleft lefton 退出 退出日期 退出时间"),
    (
        Role::Total,
        "total totals subtotal grandtotal sum totalpaid totalcost totalprice totalamount totaldue \
        kitty pot \
        collected 合计 总计 共计 小计 总金额 总额 一共 共 共人",
    ),
    (
        Role::Outcome,
        "balance spent won winnings winner net prize prizes jackpot expenses checked claimed 余额 结余 \
        支出 花费 购票 购彩 中奖 \
        奖金 核对",
    ),
    (
        Role::Paid,
        "*paid payment bought confirmed received active playing attending rsvp paye \
        已付 已交 已缴 已转 已付款 付款 缴费 到账",
    ),
    (
        Role::Note,
        "*note *notes remark remarks *comment *comments memo method 备注 说明 方式 付款方式 支付方式",
    ),
    (
        Role::Detail,
        "detail *id *phone *mobile *tel *telephone *email *address *department dept team desk room seat \
        table floor flat class form grade group age zip postcode account ref reference code \
        quickpick qp hiredate \
        phonenumber mobilenumber staffnumber staffno employeenumber employeeno studentnumber ticketnumber \
        *电话 *手机 *手机号 *邮箱 *地址 *工号 *学号 *部门 班级 桌号 工位 微信 微信号 票号 机选",
    ),
    (
        Role::Stamp,
        "timestamp time when purchase purchased purchasedate bought sold printed entered submitted order \
        ordered sent paidon datepaid paymentdate 时间 提交时间 销售时间 销售期 销售日期 购买 购买日期 购票 出票 打印 \
        付款日期 缴费日期 交款日期 缴款日期",
    ),
    (
        Role::Index,
        "order no nr n num number index row entry seq sequence count turn call calls callnumber callno \
        序号 编号 顺序 次序",
    ),
    (
        Role::Item,
        "*word *words wordlist item items term terms vocabulary vocab answer answers square squares list \
        call calls called 词 词语 单词 词汇 生词 答案 内容",
    ),
    (Role::Clue, "clue clues question questions definition definitions prompt hint 提示 题目 问题 释义"),
    (Role::Call, "ball balls ballnumber ballcalled called numbercalled drawn 球 球号 号码 boule"),
    (Role::Letter, "letter column"),
    (Role::Serial, "serial card cardnumber cardno number no id"),
    (Role::DrawLabel, "draw draws drawing drawn tirage 开奖"),
    (
        Role::LineLabel,
        "line board panel play row ticket grille numbers mynumbers ournumbers yournumbers \
        yourluckynumbers mylines yourlines 第注 号码 我的号码 投注号码 单式 复式 胆拖 机选 自选",
    ),
    (
        Role::Next,
        "next claim claimed expires expiry valid deadline born birthday founded 兑奖 截止 下期 下一期 有效",
    ),
    (
        Role::Thanks,
        "thanks thankyou thx cheers please goodluck goodluckeveryone goodluckall thankyousomuch 谢谢 多谢 好的",
    ),
    (
        Role::OtherGame,
        "superlottoplus eurojackpot eurodreams setforlife hotpicks luckyforlife luckyball megabucks \
        floridalotto cash4life cashball lottoamerica lottomax lotto649 lottotexas ozlotto \
        irishlotto vikinglotto \
        fantasy5 cash5 keno megasena laprimitiva elgordo superenalotto marksix 七乐彩 七星彩 快乐8 排列三 排列五 六合彩",
    ),
    (
        Role::Relative,
        "lastweek lastnight lastdraw previousdraw yesterday nextweek nextdraw tomorrow \
        上期 上一期 上周 昨天 下期 明天",
    ),
    (
        Role::Filler,
        "luckydip quickpick for on of the and with is are was were my our your here cash 本期 微信 支付宝 现金",
    ),
    (
        Role::Title,
        "raffle tombola entries entrants list roster pool syndicate lottery lotto bingo 宾果 名单 抽奖 合买 彩票 接龙",
    ),
    (Role::Skip, "skip"),
];

/// Each word's roles, and whether it may end a longer heading in that role.
static ROLES: LazyLock<FxHashMap<&str, Vec<(&Role, bool)>>> = LazyLock::new(|| {
    let mut roles = FxHashMap::<_, Vec<_>>::default();
    for (role, words) in WORDS {
        for word in words.split_whitespace() {
            roles.entry(word.trim_start_matches('*')).or_default().push((role, word.starts_with('*')));
        }
    }
    roles
});

pub(super) fn words_for(role: &Role) -> impl Iterator<Item = &'static str> {
    let words = WORDS.iter().find(|(own, _)| own == role).map_or("", |(_, words)| words);
    words.split_whitespace().map(|word| word.trim_start_matches('*'))
}

/// The first of the `wanted` roles that a folded word has. With `as_ending`, it ends a longer heading.
pub(super) fn role_of_word(word: &str, wanted: &[Role], as_ending: bool) -> Option<Role> {
    let known = ROLES.get(word)?;
    wanted
        .iter()
        .find(|role| known.iter().any(|(own, may_end)| own == role && (*may_end || !as_ending)))
        .cloned()
}

pub(super) fn is_role(words: &str, role: &Role) -> bool {
    words.len() <= 40
        && role_of_word(&String::from_iter(folded_chars(words)), std::slice::from_ref(role), false).is_some()
}

/// The ways to take a few words or Chinese characters from the start of a text, the shortest first: each
/// folded, with its length.
pub(super) fn phrases(text: &str) -> Vec<(String, usize)> {
    let (mut phrases, mut phrase) = (Vec::new(), String::new());
    for (at, c) in
        text.char_indices().take(32).take_while(|&(_, c)| c.is_alphanumeric() || " -_.".contains(c))
    {
        let end = at + c.len_utf8();
        phrase.extend(folded_chars(&text[at..end]));
        let goes_on = text[end..].starts_with(|next: char| {
            next.is_alphabetic() == c.is_alphabetic() && next.is_alphanumeric() && !is_hanzi(next)
        });
        if is_hanzi(c) || (c.is_alphanumeric() && !goes_on) {
            phrases.push((phrase.clone(), end));
        }
        if phrases.len() == 6 {
            break;
        }
    }
    phrases
}

/// Each label among some words that has one of the `wanted` roles, with where it starts and ends.
pub(super) fn labels_in(text: &str, wanted: &[Role]) -> Vec<(Role, usize, usize)> {
    let mut labels = Vec::<(Role, usize, usize)>::new();
    for (at, c) in text.char_indices() {
        let is_start = is_hanzi(c)
            || (c.is_alphabetic()
                && !text[..at].ends_with(|own: char| own.is_alphabetic() && !is_hanzi(own)));
        if is_start && labels.last().is_none_or(|last| last.2 <= at) {
            let longest = phrases(&text[at..]).into_iter().rev();
            // One letter or character says too little among others.
            let mut known = longest.filter(|(phrase, _)| phrase.chars().count() > 1);
            labels.extend(
                known.find_map(|(phrase, length)| {
                    Some((role_of_word(&phrase, wanted, false)?, at, at + length))
                }),
            );
        }
    }
    labels
}

/// The words, with a space for each label that has one of these roles.
pub(super) fn without_labels(text: &str, wanted: &[Role]) -> String {
    let mut rest = text.to_owned();
    labels_in(text, wanted).into_iter().rev().for_each(|(_, start, end)| rest.replace_range(start..end, " "));
    rest
}

pub(super) fn roles_in(text: &str, wanted: &[Role]) -> Vec<Role> {
    labels_in(text, wanted).into_iter().map(|label| label.0).collect()
}

/// Whether the last words before a figure label it so.
pub(super) fn ends_with_role(before: &str, role: &Role) -> bool {
    let before = before.trim_end_matches([' ', ':', '#', '.', '=', '\t']);
    let tail = &before[before.ceil_char_boundary(before.len().saturating_sub(24))..];
    before.ends_with(char::is_alphabetic)
        && labels_in(tail, std::slice::from_ref(role)).last().is_some_and(|label| label.2 == tail.len())
}
