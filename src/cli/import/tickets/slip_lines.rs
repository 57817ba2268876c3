//! The kinds of line on a slip. Each function takes a line that is already `plain`.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::Money;
use crate::cli::import::amount;
use crate::cli::import::table::{digit_runs, is_rule};
use crate::lottery::Rules;
use crate::lottery::notation::tokens::{self, Token};
use crate::text::folded;

/// A regular expression that is compiled when first used.
macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("the pattern is fixed"));
        &*COMPILED
    }};
}

/// Whether a word, such as a sheet's name, says that the numbers with it were drawn.
pub(super) fn names_results(text: &str) -> bool {
    regex!(r"(?i)开奖(号|结果|公告|数据|记录)|中奖号|上期|\b(winning|results?|drawn|(last|previous) draw|tirages?|r[ée]sultats?)\b|^draws$").is_match(text)
}

pub(super) fn is_earlier_draw(line: &str) -> bool {
    // It takes a word to say so, and most lines have none.
    line.contains(char::is_alphabetic) && names_results(line)
}

/// What the printer adds to every slip.
pub(super) fn is_small_print(line: &str) -> bool {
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
pub(super) fn is_unused(line: &str) -> bool {
    is_rule(&without_index(line).replace(['(', ')', '.', '*', ',', ';', '\t'], ""))
}

/// What a line says about the bets around it.
#[derive(Debug, Default)]
pub(super) struct Heading<'t> {
    pub(super) issues: Option<&'t str>,
    pub(super) dates: Option<&'t str>,
    pub(super) total: Option<Result<Money, &'t str>>,
    /// Whatever stands beside those.
    pub(super) rest: String,
}

pub(super) fn heading(line: &str) -> Option<Heading<'_>> {
    let label = regex!(concat!(
        r"(?i)(?<date>(?:开奖)?日期|开奖时间|\b(?:draw )?dates?\b)|(?<issue>(?:开奖)?期号|期次|开奖期|销售期|\bissues?\b|^draws?\b)",
        r"|(?<total>合计|总计|共计|总金额|金额|\b(?:sub)?total\b(?: cost)?)|(?<bare>第?\d{5,7}期)"
    ));
    let mut heading = Heading::default();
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
        } else if captures.name("date").is_some() || crate::cli::import::dates::is_date(value) {
            heading.dates = Some(value);
        } else {
            let range =
                regex!(r"^第?\d+(?:-\d{3}\b)?期?(?:\s*(?:\.\.|-|~|至|到|to)\s*第?\d+期?)?").find(value);
            let (issues, after) = value.split_at(range.map_or(value.len(), |range| range.end()));
            // A slip prints the draw's date after its issue, often with a two-digit year.
            let is_date = regex!(r"^\s+\(?\d{2,4}[-/.年]\d\d?[-/.月]\d\d?\D*$").is_match(after);
            heading.issues = Some(issues);
            heading.rest += if is_date { "" } else { after };
        }
    }
    (heading.issues.is_some() || heading.dates.is_some() || heading.total.is_some()).then_some(heading)
}

/// The money in `18元`, `$10.00` or `9注 18元`.
fn total(value: &str) -> Option<Money> {
    amount::read(value)
        .or_else(|| amount::read(regex!(r"[\d.,]+\s*元|[$€£¥￥]\s*[\d.,]*\d").find(value)?.as_str()))
}

pub(super) fn is_total_label(cell: &str) -> bool {
    let word = folded(cell);
    let word = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '元');
    ["total", "totals", "subtotal", "grandtotal", "sum", "合计", "总计", "共计", "小计"].contains(&word)
}
