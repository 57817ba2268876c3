//! The parts of a line of tickets. Each function takes a line that is already `plain`.

use crate::import::cell::is_rule;
use crate::import::screen::{Screen, is_courtesy};
use crate::lottery::notation::tokens::{self, Token};
use crate::lottery::{Bet, Lottery, Rules};
use crate::text::{digit_runs, folded, has_digit, is_hanzi, plain, whole_number};

pub(super) fn starts_first_pool(rules: &Rules, text: &str) -> bool {
    let is_its_label =
        |token: &Token<'_>| matches!(token, Token::Label(label) if label.group.unwrap_or(0) == 0);
    text.starts_with(char::is_alphabetic)
        && tokens::scan(rules, text).is_ok_and(|tokens| tokens.first().is_some_and(is_its_label))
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

/// The `4.14` that starts a line, if what follows is a bet by itself and 14 is out of its order.
pub(super) fn possible_date<'t>(rules: &Rules, line: &'t str) -> Option<&'t str> {
    let (start, rest) = line.split_once(' ')?;
    let number = |text: &str| whole_number(text).filter(|number: &u32| (1..=31).contains(number));
    let first_ball = start.split_once('.').and_then(|(index, ball)| number(index).and(number(ball)))?;
    let is_out_of_order = digit_runs(rest).next().and_then(number).is_some_and(|next| next <= first_ball);
    (is_out_of_order && Bet::parse(rules, rest).is_ok()).then_some(start)
}

/// A spreadsheet pads lines with separators, and quotes those that hold any.
#[inline]
pub(super) fn without_padding(line: &str) -> &str {
    let is_content = |byte: u8| !matches!(byte, b',' | b';' | b'\t' | b'"' | b' ');
    line.bytes()
        .position(is_content)
        .zip(line.bytes().rposition(is_content))
        .map_or("", |(first, last)| &line[first..=last])
}

fn comes_twice(mark: char, text: &str) -> bool {
    let first_byte = mark.encode_utf8(&mut [0; 4]).as_bytes()[0];
    memchr::memchr_iter(first_byte, text.as_bytes())
        .filter(|&at| text[at..].starts_with(mark))
        .nth(1)
        .is_some()
}

/// The line without the letter or number in front of it: `A.`, `1.`, `1)`, `(1)`, `①`, `#1`.
#[inline]
pub(super) fn without_index(line: &str) -> &str {
    let dashed = || line.strip_prefix("- ").filter(|rest| rest.starts_with(char::is_alphanumeric));
    if let Some(rest) = line.strip_prefix(|c| matches!(c, '①'..='⑳' | '•')).or_else(dashed) {
        return rest.trim_start_matches(['.', ' ', '\t']);
    }
    if let Some(rest) =
        line.strip_prefix('#').map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()))
        && rest.len() + 1 < line.len()
        && !line.starts_with("#0")
        && rest.starts_with([' ', '\t', '.', ':'])
        && rest[1..].trim_start().starts_with(|c: char| c.is_ascii_digit())
    {
        return rest[1..].trim_start();
    }
    let bare = line.strip_prefix('(').unwrap_or(line);
    let is_letter = bare.starts_with(|c: char| c.is_ascii_alphabetic());
    let length = if is_letter { 1 } else { bare.bytes().take_while(u8::is_ascii_digit).count() };
    let Some(mark) = bare[length..].chars().next().filter(|_| (1..=4).contains(&length)) else { return line };
    let rest = &bare[length + mark.len_utf8()..];
    // These two also separate numbers, and then they come again.
    let is_index =
        matches!(mark, ')' | '>') || (matches!(mark, '.' | '、') && (is_letter || !comes_twice(mark, rest)));
    let is_index = is_index
        || (is_letter
            && mark == ' '
            && bare.starts_with(|c| matches!(c, 'A'..='J'))
            && rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_first_ball = mark == '、' && bare.starts_with('0');
    if is_index && !is_first_ball { rest.trim_start() } else { line }
}

/// An unused line of a slip: `B.-- -- -- -- -- ---- (-)`.
pub(super) fn is_unused(line: &str) -> bool {
    is_rule(&without_index(line).replace(['(', ')', '.', '*', ',', ';', '\t'], ""))
}

pub(super) fn small_numbers(text: &str) -> usize {
    digit_runs(text).filter(|run| run.len() <= 2).count()
}

pub(super) fn could_hold_bet(rules: &Rules, text: &str) -> bool {
    small_numbers(text) >= rules.pools()[0].pick().into()
}

/// Whether a word, such as a sheet's name, says that the numbers with it were drawn.
pub(crate) fn names_results(text: &str) -> bool {
    let pattern = regex!(
        r"开奖(?:号|结果|公告|数据|记录| *:|$)|中奖号|上期|^draws$
        |\b(?:winning|results?|drawn|(?:last|previous) draw|tirages?|r[ée]sultats?)\b"
    );
    text.contains(char::is_alphabetic) && pattern.is_match(&text.to_lowercase())
}

/// Whether all the words of a line are those that announce a draw, so that none can be a name.
pub(super) fn announces_draw(rules: &Rules, unrecognised: &str) -> bool {
    let known = regex!(
        r"\b(?:winning|numbers?|results?|drawn?|drawing|last|previous|latest|the|were|are|was
        |is|for|of|on|and|from|s
        |tirages?|r[ée]sultats?|du|main)\b|开奖|中奖|号码?|结果|[上本]?期|第|为|是"
    );
    tokens::scan(rules, &known.replace_all(unrecognised, " ")).is_ok()
}

/// Whether words only count a slip's lines, or say that numbers follow: `Line A`, `第2注`, `Your numbers`.
pub(super) fn labels_bet(words: &str) -> bool {
    regex!(
        r"^(?:(?:line|board|panel|play|row|grille) ?#?(?:[a-j]|\d+)|第.{1,3}注|(?:your|my
    |our)(?: lucky)? (?:numbers|lines|picks)
        |(?:我的|投注)号码|[单复]式|胆拖|机选|自选)$"
    )
    .is_match(&words.to_lowercase())
}

/// What the printer adds to every slip, which needs no mention.
pub(super) fn is_small_print(line: &str) -> bool {
    regex!(r"^(?:中国福利彩票|中国福彩|福利彩票|[福体]彩|玩法|[单复]式|胆拖|机选|自选|站号|站点|机号|流水号|序号|序列号|票号
        |验票码|密码|条码|地址|电话|感谢|兑奖|请|公益|扶老|客服|.{0,4}时间|.{2}日期)").is_match(line)
}

/// Whether a line is a name and the time of their message, as a chat pastes them.
pub(super) fn is_sender(line: &str) -> bool {
    let is_stamped = regex!(r"^[^:]{1,24}? [-/.0-9年月日]+ \d\d?:\d\d(?::\d\d)?$").is_match(line);
    let is_label = regex!(r"print|purchas|bought|sold|sent|order|time|date|draw|开奖|购买|出票|打印");
    is_stamped && !is_label.is_match(&line.to_lowercase())
}

/// Whether a line is the first of a slip that letters its lines.
#[inline]
pub(super) fn is_lettered_first(line: &str, unindexed: &str) -> bool {
    unindexed.len() < line.len() && matches!(line.as_bytes(), [b'A', ..] | [b'(', b'A', ..])
}

/// The ways to split `Ann: 01 02 …` into what may be a name and what may be a bet, the likeliest first.
pub(super) fn splits(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_in_time = |at: usize| {
        line[..at].ends_with(|c: char| c.is_ascii_digit())
            && regex!(r"^:\d\d(?:\]|:| ?[aApP][mM]| -| [^0-9])").is_match(&line[at..])
    };
    let colon = line.match_indices(':').map(|(at, _)| at).find(move |&at| !is_in_time(at));
    let dash = line.find(" - ").filter(|&at| !has_digit(&line[..at])).map(|at| at + 1);
    let places = colon.into_iter().chain(line.find([',', ';', '\t'])).chain(dash);
    places.map(|at| (line[..at].trim(), without_index(line[at + 1..].trim_start_matches([' ', '\t', ',']))))
}

/// Whether a split has left a bet's first ball on the name, as it does in `Ann 02,07,12,…`.
pub(super) fn ends_in_ball(rules: &Rules, entry: &str, name: &str, bet: &str) -> bool {
    let words = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let (number, longer) = (&name[words.len()..], &entry[words.len()..]);
    (1..=2).contains(&number.len())
        && !longer.contains(':')
        && Bet::parse(rules, longer).is_ok()
        && (number.starts_with('0') || Bet::parse(rules, bet).is_err())
}

/// Whether words are the start of a bet, such as `红球`, and so no name.
pub(super) fn starts_bet(rules: &Rules, words: &str) -> bool {
    let is_start = |tokens: Vec<Token<'_>>| {
        tokens.len() > 2 || matches!(tokens.first(), Some(Token::Label(_) | Token::StakeLabel))
    };
    tokens::scan(rules, words).is_ok_and(is_start)
}

/// In a numbered list, a name may stand before its bet with only a space between. It mustn't be
/// possible that the first number is the end of the name, as in `Desk 8 02 07 …`.
pub(super) fn unmarked_owner<'t>(rules: &Rules, entry: &'t str) -> Option<(&'t str, &'t str)> {
    let mut places = entry.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).take(8);
    let is_start = |at: usize| !entry[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
    let (name, bet) = places.find_map(|at| {
        let (name, bet) = entry.split_at(at);
        (is_start(at) && name.contains(char::is_alphabetic) && Bet::parse(rules, bet).is_ok())
            .then_some((name.trim_end_matches([' ', '-', '–', '=']), bet))
    })?;
    let rest = bet.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches([' ', ',', '、']);
    let (first, second) = (digit_runs(bet).next()?, digit_runs(bet).nth(1));
    let is_first_ball = first.starts_with('0') && first.len() == 2 && Some(first) < second;
    let ends_in_chinese = !name.ends_with(|c: char| c.is_ascii());
    let is_sure = Bet::parse(rules, rest).is_err() || (is_first_ball && ends_in_chinese);
    (is_sure && digit_runs(name).count() < 2).then_some((name, bet))
}

/// Such a name needs no colon, since nothing in it could be a part of the numbers.
pub(super) fn is_chinese_name(words: &str) -> bool {
    let name = words.split(' ').next().unwrap_or(words);
    (2..=4).contains(&name.chars().count())
        && words.chars().all(|c| is_hanzi(c) || c == ' ')
        && !regex!("[不别未没例荐杀昨冷热]").is_match(words)
}

/// `王芳 红球:01 …`, where the label is the bet's and no part of the name. One character, as in 小红, could be.
pub(super) fn owner_before_label<'t>(rules: &Rules, entry: &'t str) -> Option<(&'t str, &'t str)> {
    let label = regex!("[红前][球区胆号]|胆码| 胆[ :0-9]").find(entry)?;
    let (name, bet) = (entry[..label.start()].trim_end(), entry[label.start()..].trim_start());
    (is_chinese_name(name) && starts_first_pool(rules, bet)).then_some((name, bet))
}

/// Whether a line is a bet, with or without an owner.
pub(super) fn is_bet(lottery: &Lottery, line: &str) -> bool {
    let (rules, line) = (lottery.current_rules(), plain(line));
    let unindexed = without_index(&line);
    let mut readings = std::iter::once(unindexed).chain(splits(unindexed).map(|(_, bet)| bet));
    readings.any(|bet| Bet::parse(rules, bet).is_ok()) && !names_results(&line)
}

/// Whether the words before a colon label the draws, and so are no name.
pub(super) fn is_heading_label(words: &str) -> bool {
    regex!(r"^(?:(?:draw(?:ing)? )?dates?|issues?|draws?|开奖日期|日期|开奖期号?|销售期|期号|期次)$")
        .is_match(&words.to_ascii_lowercase())
}

/// The line without a comment or a greeting that follows its bet.
pub(super) fn without_greeting<'t>(rules: &Rules, line: &'t str) -> &'t str {
    let comment = regex!(r" # +[^0-9 ]").find(line).map(|found| found.start());
    let starts_greeting = |&end: &usize| {
        let words = line[end..].trim_start_matches([' ', ',', '-']);
        let is_plain = Screen::FOR_BINGO.read(words).found.is_empty()
            && words.split(|c: char| !c.is_alphabetic()).all(|word| rules.meaning(&folded(word)).is_none());
        let is_polite = words.contains(|c: char| c.is_alphabetic() || !c.is_ascii()) && is_courtesy(words);
        (words.len() < line.len() - end || words == "。") && is_polite && is_plain
    };
    // An option or a multiplier in words may stand between the last number and the greeting.
    let greeting = || {
        let last = line.rfind(|c: char| c.is_ascii_digit())? + 1;
        let is_of_bet = |&end: &usize| end == last || tokens::scan(rules, &line[last..end]).is_ok();
        let spaces = line[last..].match_indices([' ', '。']).take(6).map(|(at, _)| last + at);
        std::iter::once(last).chain(spaces).filter(is_of_bet).find(starts_greeting)
    };
    comment.or_else(greeting).map(|end| &line[..end]).filter(|bet| could_hold_bet(rules, bet)).unwrap_or(line)
}
