//! What a column that a reader doesn't use is about, by its heading.

use super::screen::{Mention, Screen};
use crate::text::{folded, is_among};

/// Headings of a column of games' names.
pub(super) const GAMES: &str = "game lottery 彩种 游戏";

/// Headings of a date's year, month and day.
pub(super) const DATE_PARTS: [&str; 3] =
    ["year yyyy y 年 annee jahr", "month mm m 月 mois monat", "day dd d 日 jour tag"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// A telephone number, a department, or whether a bet was checked, which can change nothing.
    Personal,
    /// An option or a multiplier, which must be empty or say no.
    Option,
    /// A number of draws, which must be empty or 1.
    Count,
    /// Whether something was paid for or stands, which must say yes.
    Settled,
    /// Whether something is owed or was called off, which must say no.
    Unsettled,
    /// When something was bought, paid or written.
    Stamp,
    /// The game, which must be this one.
    Game,
    /// How many lines a bet is, which must be so.
    Lines,
    /// A year, a month or a day, which says too little by itself.
    DatePart,
    Other,
}

pub(super) fn topic(screen: Screen<'_>, heading: &str) -> Topic {
    let (screened, words) = (screen.read(heading), heading.to_lowercase().replace('_', " "));
    let is_personal = regex!(
        r"phone|mobile|\b(?:tel|cell|ext|id|dept|age|dob|zip|post ?code|iban|account|serial|ref
        |reference)\b|e-?mail|address
        |\b(?:desk|room|seat|floor|hired?|won|winner|checked|claimed|notified|qp|quick ?pick)\b
        |入职|工位|中奖|机选|核对|department|birth|电话|手机|邮箱|地址|工号|学号|部门|生日|微信|账号|身份证|序号|编号|票号|流水"
    );
    let is_unsettled =
        regex!(r"\b(?:left|leav(?:e|es|ing)|until|out|due|outstanding|balance)\b|^end|退出|离职|截止");
    let is_stamp = regex!(
        r"\b(?:purchase[d]?|bought|sold|printed|entered|added|created|updated|submitted
        |time(?:stamp)?)\b|购买|购票|出票|时间|录入"
    );
    let is_settled = regex!(
        r"\b(?:paid|payment|status|active|playing|confirmed|valid|received|in)\b|pay[ée]|状态|付款|缴费|交款|是否|到账"
    );
    match () {
        () if heading.starts_with('#') => Topic::Personal,
        () if screened.has(|mention| {
            matches!(mention, Mention::Option(..) | Mention::OtherOption | Mention::Multiplier)
        }) =>
        {
            Topic::Option
        }
        () if screened.has(|mention| mention == Mention::Unsettled) || is_unsettled.is_match(&words) => {
            Topic::Unsettled
        }
        () if screened.has(|mention| mention == Mention::Run)
            || regex!(r"^(?:(?:no|num|number)(?:of)?)?(?:weeks|draws|drawings|months)$|^周数$")
                .is_match(&folded(heading)) =>
        {
            Topic::Count
        }
        () if is_among(GAMES, &folded(heading)) => Topic::Game,
        () if is_among("tickets lines plays entries count x 注数 张数 份数 数量", &folded(heading)) => {
            Topic::Lines
        }
        () if DATE_PARTS.iter().any(|words| is_among(words, &folded(heading))) => Topic::DatePart,
        () if is_personal.is_match(&words) => Topic::Personal,
        () if is_stamp.is_match(&words) => Topic::Stamp,
        () if screened.has(|mention| mention == Mention::Paid) || is_settled.is_match(&words) => {
            Topic::Settled
        }
        () => Topic::Other,
    }
}
