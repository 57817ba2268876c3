//! The patterns that the screen looks for. An earlier one takes its text out of the later ones' sight.

use std::sync::{LazyLock, OnceLock};

use regex::{Regex, RegexSet};

use super::games;
use crate::import::pattern::{compiled, expanded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Harmless,
    Broken,
    Game,
    Operator,
    Time,
    Date,
    /// With a two-digit year after a month's name, which could also be the first ball.
    DateWithShortYear,
    /// What each line costs, which shows an option or a multiplier if it isn't the plain price.
    LinePrice,
    Amount,
    Currency,
    Issue,
    Run,
    Day,
    DayInFigures,
    /// Figures that are as often something else.
    PerhapsDay,
    Month,
    BareIssue,
    Weekday,
    Relative,
    Option,
    Multiplier,
    Unsettled,
    Paid,
}

/// These stand for themselves in the patterns.
const PIECES: [(&str, &str); 7] = [
    (
        "<MONTH>",
        r"(?:jan(?:uary|vier|v)?|feb(?:ruary)?|f[eé]v(?:rier|r)?|mar(?:ch|s)?|apr(?:il)?|avr(?:il)?|ma[yi]
        |june?|juin|july?|juil(?:let)?|aug(?:ust)?|ao[uû]t|sep(?:t|tember|tembre)?|oct(?:ober|obre)?
        |nov(?:ember|embre)?|d[eé]c(?:ember|embre)?)",
    ),
    (
        "<WEEKDAY>",
        r"(?:\b(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b
        |\b(?:lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)\b|(?:星期|周|礼拜)[一二三四五六日天])",
    ),
    ("<DAY>", r"\d\d?(?:st|nd|rd|th|er)?"),
    (
        "<NTH>",
        r"(?:(?:twenty|thirty)[ -]?)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven
        |twelf|[a-z]+teen|[a-z]+tie)th)",
    ),
    ("<YEAR>", r"(?:19|20)\d\d"),
    ("<MANY>", r"(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|several)"),
    ("<HAN>", "[一二两三四五六七八九十]"),
];

const PATTERNS: &[(Kind, &str)] = &[
    // Addresses, codes, telephone numbers, and small print that only sounds as if it mattered.
    (
        Kind::Harmless,
        r"[a-z0-9._+-]+@[a-z0-9.-]+|(?:https?://|www\.)[!-~]+|\b[0-9a-f]{4}(?:-[0-9a-f]{4}){2,}[!-~]*
        |\(?\b\d{3}\)?[-. ]\d{3,4}[-. ]\d{4}\b|\b\d{3,4}-\d{7,8}\b|\b0\d{3,4} \d{3} ?\d{3,4}\b|\b24/7\b
        |\bvoid (?:if|where)\b|\b(?:to|can|cannot|can.t|not)(?: be)? (?:cancel|refund)[a-z]*|\bno refunds?\b
        |\bnon-?refundable\b|\b(?:see you|until|till) next [a-z]+|下[期周次]见|不[退予]退?[款票换]|[单一]倍
        |\b(?:fingers|luck) (?:crossed )?(?:for )?tomorrow\b|[好财手]运[加翻]倍
        |\b(?:room|desk|unit|floor|grade|table|class|team|year|age|line|row|seat|bed)s? \d+[/.-]\d+\b
        |\b(?:add|try) [a-z ]{2,12} for (?:just|only) .\d+\b
        |\bdouble[ -]?check|\b(?:everyone|everybody|you all|you each) owes?\b|<HAN>期(?:项目|工[地程]|小区)",
    ),
    // Before the patterns that would take a part of these for something else.
    (
        Kind::Relative,
        r"[上下前]一期|[昨前][天晚]|(?:<HAN>+|[正腊冬])月[初廿]?<HAN>+[日号]?|\bbefore last\b
        |\b<NTH> of <MONTH>\b|\b<MONTH> (?:the )?<NTH>\b
        |\b(?:days?|nights?|weeks?|months?|draws?) ago\b|\b(?:draw|week|day|night|one) before\b|[天周]前
        |\b\d\d?\.? (?:de )?(?:enero|febrero|marzo|abril|mayo|ju[nl]io?|agosto|sep?tiembre|octubre|noviembre
        |diciembre|januar|februar|märz|oktober|dezember)\b",
    ),
    (
        Kind::Broken,
        r"#(?:n/a|ref!|value!|div/0!|name\?|num!|null!)
        |=formula without a value|=struck through",
    ),
    (Kind::Game, "<GAME>"),
    (Kind::Operator, "体育?彩票?|福利?彩票?"),
    (
        Kind::Date,
        r"(?:<WEEKDAY>[.,]? *)?(?:
        \b(?:<YEAR>|\d\d) ?年 ?\d\d? ?月 ?\d\d? ?[日号]?|\b<YEAR>[-/.]\d\d?[-/.]\d\d?(?:t\d\d:[0-9:.z]+|\b)
        |\b\d\d?[-/.]\d\d?[-/.](?:<YEAR>|\d\d)\b|\b20\d\d[01]\d[0-3]\d\b
        |\b<MONTH>\.? ?<DAY>(?:, ?|[ /-])<YEAR>\b|\b<DAY>(?: of)?[ /-]?<MONTH>[.,]?[ /-]?<YEAR>\b
        |\b\d\d?-<MONTH>-\d\d\b)",
    ),
    (
        Kind::Time,
        r"\b\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?|\b\d\d?(?:\.\d\d)? ?[ap]\.?m\b|\d\d?[点时](?:\d\d?分?)?",
    ),
    (
        Kind::DateWithShortYear,
        r"(?:<WEEKDAY>[.,]? *)?\b(?:<MONTH>\.? ?<DAY>,? '?\d\d|<DAY> ?<MONTH> ?'?\d\d)\b
        |\b(?:mon|tue|wed|thu|fri|sat|sun)\d\d?<MONTH>\d\d\b",
    ),
    (
        Kind::LinePrice,
        r"[$£€]\d\d?(?:\.\d\d)? (?:tickets|lines|plays|(?:a|per|each) (?:ticket|line|play))\b|每注 ?\d ?[元块]",
    ),
    (
        Kind::Amount,
        r"(?:\b(?:us|hk|ca?|au?)\$|[$€£¥￥]|\b(?:usd|eur|gbp|cny|rmb) ?) ?\d(?:[0-9,.]*\d)?
        (?: ?(?:[mb]illion|[mk]\b|[万亿]))?
        |\d(?:[0-9,.]*\d)? ?(?:[万亿][余多]?元?|[mb]illion\b(?: (?:euro|dollar|pound)s?)?|[美欧港日]?元|块|英镑|港币|[€£]
        |(?:euros?|dollars?|pounds?|bucks|quid|yuan|usd|eur|gbp|cny|rmb)\b)",
    ),
    (
        Kind::Currency,
        r"\b(?:usd|eur|gbp|cny|rmb|aud|cad|chf|hkd)\b|\bin (?:pounds|dollars|euros)\b|[£€]|[美欧港]元|英镑|港币",
    ),
    (
        Kind::Issue,
        r"(?:\b<YEAR> ?年度? ?)?第 ?\d+ ?期|\b\d{4}-\d{3} ?期|\d{3,7} ?期
        |(?:\bissues?|\bdraws?|\bdrawing|\btirage|期号|期次|开奖期|销售期)(?: ?(?:no|number
        |n°)\b\.?)?[ :#]*第?\d+(?:-\d{3}\b)?期?",
    ),
    (
        Kind::Run,
        r"\b(?:<MANY>[ -](?:more |consecutive )?(?:weeks?|draws?|drawings?|months?|semaines|tirages)
        |(?:weeks|draws|drawings) ?[:=] ?\d+|(?:every|each|all|both) (?:draw|drawing|week)s?|every <WEEKDAY>
        |multi[ -]?draws?|advanced? play|continuous(?:ly)?|fortnight|all (?:month|year)
        |subscription|season ticket|standing order)\b
        |追号 ?\d*期?|连[续买投] ?\d*期?|多期|每期|期数 ?:? ?\d*
        |(?:\d+|<HAN>+) ?(?:期|周|个月)|包[月年]|\bend of (?:the )?(?:month|year|<MONTH>)\b",
    ),
    (
        Kind::Day,
        r"(?:<WEEKDAY>[.,]? *(?:the )?)?(?:\b<MONTH>\.? ?<DAY>\b|\b<DAY>(?: of)?[ -]?<MONTH>\b
        |\d\d? ?月 ?\d\d? ?[日号]?)",
    ),
    (Kind::DayInFigures, r"(?:<WEEKDAY>[.,]? *)?\b(?:\d\d?[/.]\d\d?|\d\d-\d\d)\b"),
    (Kind::PerhapsDay, r"\b\d\d?-\d\d?\b|\b[01]\d[0-3]\d ?(?:合买|彩票|开奖|(?:pool|draw|tickets)\b)"),
    (Kind::Month, r"\b<MONTH>,? <YEAR>\b|\b<YEAR> ?年 ?\d\d? ?月|\b<YEAR>-[01]\d\b"),
    (Kind::BareIssue, r"\b(?:20\d\d-?\d{3}|\d{5})\b"),
    (
        Kind::Relative,
        r"\b(?:(?:last|next|previous) (?:week|night|month|year|draw|<WEEKDAY>)|yesterday|tomorrow|midweek)
        |\b(?:day|eve|christmas|easter|halloween|year's) draw|\b(?:on|for) \d\d?-\d\d?\b|[去明]年|[上下]个?月|\d\d?号的
        |[上下](?:周|星期)[一二三四五六日]?|[上下]一?期|[昨前明后][天晚]|\bthe \d\d?(?:st|nd|rd|th)\b|\d\d?[日]",
    ),
    (Kind::Weekday, "<WEEKDAY>"),
    (
        Kind::Option,
        r"(?:\b(?:no|without|with|sans) |[不未无])?
        (?:\b(?:p(?:owe|w)r[ -]?play|[pd]/p|(?:double|dbl)[ -]?(?:play|draw)
        |megaplier|ez ?match
        |just the jackpot)\b
        |[eé]toile ?\+|追加(?:投注)?)(?:[ :=-]*(?:\b(?:yes|no|y|n|oui|non)\b|[是否无有]))?",
    ),
    (
        Kind::Multiplier,
        r"(?:倍数|倍投|\bstake\b|\bmultiplier\b)[ :=]*\d*x?|(?:\d+|<HAN>+|[加翻双多])? ?倍
        |\b(?:[2-9]|two|three|four|five) (?:of each\b|copies\b|tickets\)|tickets each\b)|各买
        |[打买][2-9两三四五][张份]|[已都全]追|追了
        |\b[x*] ?\d+\b|\b\d+ ?x\b|\b(?:twice|doubled?|tripled?|<MANY> times)\b",
    ),
    (
        Kind::Unsettled,
        r"\b(?:unpaid|(?:not|[a-z]+n.t|never|yet to)(?: yet| been| have)? (?:paid|pay|bought
        |buy|playing|played|sold|in)
        |to pay|owes?|owed|owing|iou|overdue|arrears|pending|cancel(?:l?ed)?|void(?:ed)?
        |refund(?:ed)?|unsold|withdrawn
        |withdrew|(?:dropped|opted) out|sitting out|left the|has left|taken back|ignore
        |never ?mind|nvm|scratch (?:that|this|it)|forget (?:that|this|it)
        |exclude[d]?|mistake|duplicate|impayé|annulé)\b
        |\b(?:bounced|resigned|tbc|tbd|forgot|(?:back|pull)ed out|sit(?:s
        |ting)?(?: [a-z]+){0,2} out|will pay)\b
        |离职|请假|退出|失败|撤单|忘[了买记]|不买|没到|没打|下次补
        |\((?:left|out|due|late)\)|[未没待][有]?(?:付|交|缴|支付|转|给|出票|购买|买|售|参加)|欠[款费钱]?|退[款出票]|作废|取消
        |撤[销回]|不参加|不算|无效",
    ),
    (Kind::Paid, r"\bpaid\b|已(?:付|交|缴|支付|转|收)款?"),
];

static SOURCES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let fill = |pattern: &str| {
        PIECES.iter().fold(pattern.to_owned(), |text, (name, piece)| text.replace(name, piece))
    };
    PATTERNS.iter().map(|(_, pattern)| fill(pattern).replace("<GAME>", &games::pattern())).collect()
});

/// The patterns that the text has, in order. One search settles that for them all, and each is
/// compiled by itself only when it is needed.
pub(super) fn found_in(text: &str) -> impl Iterator<Item = (Kind, &'static Regex)> + use<> {
    static ANY: LazyLock<RegexSet> = LazyLock::new(|| {
        RegexSet::new(SOURCES.iter().map(|source| expanded(source))).expect("the patterns are fixed")
    });
    static EACH: [OnceLock<Regex>; PATTERNS.len()] = [const { OnceLock::new() }; PATTERNS.len()];
    let found = ANY.is_match(text).then(|| ANY.matches(text)).into_iter().flatten();
    found.map(|index| (PATTERNS[index].0, EACH[index].get_or_init(|| compiled(&SOURCES[index]))))
}
