//! The kinds of line on a slip. Each function takes a line that is already `plain`.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::Money;
use crate::import::amount;
use crate::import::cell::{digit_runs, is_rule};
use crate::import::dates::is_date;
use crate::lottery::notation::tokens::{self, Token};
use crate::lottery::{Bet, Lottery, Rules};
use crate::text::{folded, has_digit};

/// A regular expression that is compiled when first used.
macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("the pattern is fixed"));
        &*COMPILED
    }};
}

/// What a line is, taken alone.
pub(super) enum Kind<'t> {
    /// Blank, a comment or an unused line, across which a labelled bet may run.
    Nothing,
    SmallPrint,
    SlipStart,
    /// It announces an earlier draw, whose numbers are on the next line.
    DrawFollows,
    /// No bet, though worth a mention.
    Remark,
    Heading(Heading<'t>),
    Owner(&'t str),
    Bet(Option<&'t str>, &'t str),
    /// It would change some bet's price or draws, but stands where it isn't clear which bet's.
    StrayOption,
    StrayDate,
    Words,
}

/// Above the first bet, words that change nothing are a title.
pub(super) fn kind<'t>(rules: &Rules, line: &'t str, is_above_bets: bool) -> Kind<'t> {
    let small_numbers = digit_runs(line).filter(|run| run.len() <= 2).count();
    let could_hold_bet = small_numbers >= rules.pools()[0].pick().into();
    if line.starts_with('#') || is_unused(line) {
        return if could_hold_bet { Kind::Remark } else { Kind::Nothing };
    }
    let (owner, bet) = owner_and_bet(rules, line);
    // Most lines are nothing but a bet and perhaps a name, and are spared the slow searches below.
    let is_just_a_name = |name: &str| !has_digit(name) && !names_results(name) && !names_option(rules, name);
    let has_only_balls = digit_runs(line).count() == small_numbers && bet.matches(':').count() < 2;
    if could_hold_bet
        && has_only_balls
        && tokens::scan(rules, bet).is_ok()
        && owner.is_none_or(is_just_a_name)
    {
        return Kind::Bet(owner, bet);
    }
    if is_earlier_draw(line) {
        return match could_hold_bet {
            false if line.ends_with([':', '码']) => Kind::DrawFollows,
            // With an issue in front it is a slip's footer. Anything else might be somebody's name.
            true if !line.contains('期') => Kind::Remark,
            _ => Kind::SmallPrint,
        };
    }
    if let Some(heading) = heading(line) {
        return Kind::Heading(heading);
    }
    if is_machine_stamp(line) || (!could_hold_bet && declines_option(rules, line)) {
        Kind::SmallPrint
    } else if owner.is_some_and(|name| names_option(rules, name))
        || (!could_hold_bet && !starts_first_pool(rules, bet) && names_option(rules, line))
    {
        Kind::StrayOption
    } else if could_hold_bet || starts_first_pool(rules, bet) {
        Kind::Bet(owner, bet)
    } else if is_small_print(line) {
        if line.contains("福利彩票") { Kind::SlipStart } else { Kind::SmallPrint }
    } else if is_date(line) {
        Kind::StrayDate
    } else if let Some(name) = owner.filter(|_| bet.is_empty() && line.ends_with(':')) {
        Kind::Owner(name)
    } else {
        let is_wordy = line.contains(char::is_alphabetic)
            && small_numbers <= 2
            && digit_runs(line).all(|run| run.len() <= 4);
        match (has_digit(bet), is_above_bets) {
            (false, true) => Kind::Remark,
            (false, false) => Kind::Words,
            (true, true) if is_wordy && owner.is_none() && tokens::scan(rules, line).is_err() => Kind::Remark,
            (true, _) => Kind::Bet(owner, bet),
        }
    }
}

pub(super) fn starts_first_pool(rules: &Rules, text: &str) -> bool {
    let is_its_label =
        |token: &Token<'_>| matches!(token, Token::Label(label) if label.group.unwrap_or(0) == 0);
    text.starts_with(char::is_alphabetic)
        && tokens::scan(rules, text).is_ok_and(|tokens| tokens.first().is_some_and(is_its_label))
}

/// Whether words speak of a multiplier, the add-on, or several draws.
pub(super) fn names_option(rules: &Rules, text: &str) -> bool {
    let names_add_on = rules.add_on.iter().any(|add_on| {
        folded(text).contains(&folded(&add_on.name))
            || text.split(|c: char| !c.is_alphabetic()).any(|word| word == add_on.mark)
    });
    names_add_on
        || regex!(r"(?i)倍|追号|连续|期数|多期|(^|[^a-z])x ?\d|\dx\b|\b(stake|multiplier|\d+ draws)\b")
            .is_match(text)
}

/// `倍数:1` or `POWER PLAY - NO`, which change nothing and so needn't be tied to a bet.
fn declines_option(rules: &Rules, line: &str) -> bool {
    let declines_add_on = rules.add_on.iter().any(|add_on| folded(line) == folded(&add_on.name) + "no");
    declines_add_on
        || (names_option(rules, line) && line.contains(['倍', '期']) && digit_runs(line).eq(["1"]))
}

/// A serial number or the time of printing.
fn is_machine_stamp(line: &str) -> bool {
    let is_serial = regex!(r"^[0-9A-F]{4}(-[0-9A-F]{4}){2,}[0-9A-Z/-]*$").is_match(line)
        && line.contains(char::is_alphabetic);
    is_serial
        || regex!(
            r"(?i)^(\D{0,6}时间|printed)?[: ]*\d{2,4}[-/.]\d\d?[-/.]\d{2,4} \d\d?:\d\d(:\d\d)?( [ap]m)?$"
        )
        .is_match(line)
}

/// The first number, if it is set off from the rest like a row's number and the rest is a bet without it.
pub(super) fn possible_row_number<'t>(rules: &Rules, bet: &'t str) -> Option<&'t str> {
    let (first, rest) = bet.split_at(bet.find(|c: char| !c.is_ascii_digit()).filter(|&length| length > 0)?);
    let mark = rest.chars().next().filter(|mark| matches!(mark, '\t' | ',' | ';' | '、'))?;
    let rest = rest[mark.len_utf8()..].trim_start();
    let is_set_off =
        !rest.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches(' ').starts_with(mark);
    (is_set_off && Bet::parse(rules, rest).is_ok()).then_some(first)
}

/// Whether a word, such as a sheet's name, says that the numbers with it were drawn.
pub(super) fn names_results(text: &str) -> bool {
    regex!(concat!(
        r"(?i)开奖(号|结果|公告|数据|记录|\s*:|$)|中奖号|上期",
        r"|\b(winning|results?|drawn|(last|previous) draw|tirages?|r[ée]sultats?)\b|^draws$"
    ))
    .is_match(text)
}

pub(super) fn is_earlier_draw(line: &str) -> bool {
    // It takes a word to say so, and most lines have none.
    line.contains(char::is_alphabetic) && names_results(line)
}

/// What the printer adds to every slip.
fn is_small_print(line: &str) -> bool {
    regex!(concat!(
        r"^(中国福利彩票|中国福彩|福利彩票|福彩|双色球|玩法|[单复]式|胆拖|机选|自选|站号|站点|机号|流水号|序号|序列号|票号|",
        r"验票码|密码|条码|销售时间|销售日期|购买时间|出票时间|打印时间|地址|电话|感谢|兑奖|请|公益|扶老|客服)"
    ))
    .is_match(line)
}

/// The line without the letter or number in front of it: `A.`, `1.`, `1)`, `(1)`, `①`.
pub(super) fn without_index(line: &str) -> &str {
    if let Some(rest) = line.strip_prefix(|c| matches!(c, '①'..='⑳' | '•')) {
        return rest.trim_start_matches(['.', ' ', '\t']);
    }
    let bare = line.strip_prefix('(').unwrap_or(line);
    let is_letter = bare.starts_with(|c: char| c.is_ascii_alphabetic());
    let length = if is_letter { 1 } else { bare.bytes().take_while(u8::is_ascii_digit).count() };
    let Some(mark) = bare[length..].chars().next().filter(|_| (1..=4).contains(&length)) else { return line };
    let rest = &bare[length + mark.len_utf8()..];
    // These two also separate numbers, and then they come again.
    let is_index = matches!(mark, ')' | '>')
        || (matches!(mark, '.' | '、') && (is_letter || rest.matches(mark).count() < 2));
    let is_index = is_index
        || (is_letter
            && mark == ' '
            && bare.starts_with(|c| matches!(c, 'A'..='J'))
            && rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_first_ball = mark == '、' && bare.starts_with('0');
    if is_index && !is_first_ball { rest.trim_start() } else { line }
}

/// Splits `Ann: 01 02 …` into its owner and its bet, and drops an index before either.
pub(super) fn owner_and_bet<'t>(rules: &Rules, line: &'t str) -> (Option<&'t str>, &'t str) {
    let unindexed = without_index(line);
    // "A. Smith: …" starts with an initial, not an index.
    let is_initial = line.starts_with(char::is_alphabetic) && unindexed.starts_with(char::is_alphabetic);
    let split = |line: &'t str| {
        let (name, rest) = line
            .split_once(':')
            .filter(|(name, _)| digit_runs(name).count() < 2)
            .or(line.split_once([',', ';', '\t']))?;
        let is_bet = tokens::scan(rules, name)
            .is_ok_and(|tokens| matches!(tokens.first(), Some(Token::Label(_) | Token::StakeLabel)));
        let is_name = name.contains(char::is_alphabetic) && digit_runs(name).count() < 2 && !is_bet;
        is_name.then(|| (Some(name.trim()), without_index(rest.trim_start_matches([' ', '\t', ',']))))
    };
    match split(unindexed) {
        Some(_) if is_initial => split(line),
        found => found,
    }
    .unwrap_or((None, unindexed))
}

/// An unused line of a slip: `B.-- -- -- -- -- ---- (-)`.
fn is_unused(line: &str) -> bool {
    is_rule(&without_index(line).replace(['(', ')', '.', '*', ',', ';', '\t'], ""))
}

/// What a line says about the bets around it.
#[derive(Debug, Default)]
pub(super) struct Heading<'t> {
    pub(super) issues: Option<&'t str>,
    pub(super) dates: Option<&'t str>,
    pub(super) total: Option<Result<Money, &'t str>>,
    /// It is worded as only a slip's printer words it, so it belongs to that slip.
    pub(super) is_printed: bool,
    /// Whatever stands beside those.
    pub(super) rest: String,
}

pub(super) fn heading(line: &str) -> Option<Heading<'_>> {
    let label = regex!(concat!(
        r"(?i)(?<date>(?:开奖)?日期|开奖时间|\b(?:draw )?dates?\b)",
        r"|(?<issue>(?:开奖)?期号|期次|开奖期|销售期|\bissues?\b|^draws?\b)",
        r"|(?<total>合计|总计|共计|总金额|金额|\b(?:sub)?total\b(?: cost)?)|(?<bare>第?\d{5,7}期)"
    ));
    let mut heading = Heading {
        is_printed: line.contains("开奖期") || line.contains("销售期"),
        ..Heading::default()
    };
    let found: Vec<_> = label.captures_iter(line).collect();
    let starts: Vec<usize> = found
        .iter()
        .filter_map(|captures| captures.get(0))
        .map(|whole| whole.start())
        .chain([line.len()])
        .collect();
    heading.rest = line[..starts[0]].to_owned();
    for (captures, &end) in found.iter().zip(&starts[1..]) {
        let label = captures.get(0)?;
        let value = line[label.end()..end].trim_matches([':', ' ', '\t', ',', ';', '#']);
        let is_sales_date =
            ["销售", "购买", "出票", "兑奖", "截止"].iter().any(|word| heading.rest.ends_with(word));
        if captures.name("bare").is_some() {
            // In "2026017期-2026026期" the second half belongs to the first.
            heading.issues = Some(heading.issues.map_or(label.as_str(), |_| &line[starts[0]..label.end()]));
            heading.rest += value;
        } else if value.is_empty() || is_sales_date {
            heading.rest += label.as_str();
        } else if captures.name("total").is_some() {
            heading.total = Some(total(value).ok_or(value));
        } else if captures.name("date").is_some() || is_date(value) {
            heading.dates = Some(value);
        } else {
            let range = regex!(
                r"^第?(?:\d{4}-\d{3}\b|\d+)期?(?:\s*(?:(?:\.\.|~|至|到|to)\s*第?\d+|-\s*第?\d{4,})期?)?"
            )
            .find(value);
            let (issues, after) = value.split_at(range.map_or(value.len(), |range| range.end()));
            // A slip prints the draw's date after its issue, often with a two-digit year.
            let is_date = regex!(r"^\s+\(?\d{2,4}[-/.年]\d\d?[-/.月]\d\d?\D*$").is_match(after);
            let is_sales_count = label.as_str() == "销售期" && regex!(r"^-\d{1,3}$").is_match(after);
            let is_cut_short =
                after.starts_with(['-', '.', ',']) && !is_sales_count && digit_runs(after).count() <= 3;
            heading.issues = Some(if is_cut_short { value } else { issues });
            heading.rest += if is_date || is_sales_count || is_cut_short { "" } else { after };
        }
    }
    (heading.issues.is_some() || heading.dates.is_some() || heading.total.is_some()).then_some(heading)
}

/// The money in `18元`, `$10.00` or `9注 18元`.
fn total(value: &str) -> Option<Money> {
    amount::read(value)
        .or_else(|| amount::read(regex!(r"[\d.,]+\s*元|[$€£¥￥]\s*[\d.,]*\d").find(value)?.as_str()))
}

/// Whether a line is a bet, with or without an owner.
pub(super) fn is_bet(lottery: &Lottery, line: &str) -> bool {
    let (rules, line) = (lottery.current_rules(), crate::text::plain(line));
    !is_earlier_draw(&line) && Bet::parse(rules, owner_and_bet(rules, &line).1).is_ok()
}
