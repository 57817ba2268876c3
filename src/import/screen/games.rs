//! The names of lotteries, ours and others.

use crate::lottery::Lottery;
use crate::text::folded;

/// Each game's names. A space in one may also be a hyphen, or nothing.
const NAMES: &[&[&str]] = &[
    &["双色球", "雙色球", "double color ball", "double colour ball", "union lotto", "shuang se qiu", "ssq"],
    &["powerball", "power ball", "强力球"],
    &["mega millions", "mega million", "mega ball", "超级百万"],
    &["euro millions", "euro million", "euromillones", "euromilhões", "欧洲百万"],
    &["super lotto plus"],
    &["超级大乐透", "大乐透", "大樂透", "super lotto", "dlt"],
    &["thunder ball"],
    &["uk lotto"],
    &["euro jackpot"],
    &["euro dreams"],
    &["set for life"],
    &["hot picks"],
    &["lucky for life", "lucky ball"],
    &["megabucks"],
    &["florida lotto"],
    &["cash 4 life", "cash ball"],
    &["lotto america"],
    &["lotto max"],
    &["lotto 6/49", "lotto 649", "6 aus 49"],
    &["lotto texas"],
    &["oz lotto"],
    &["irish lotto"],
    &["viking lotto"],
    &["fantasy 5"],
    &["cash 5"],
    &["keno"],
    &["mega sena"],
    &["la primitiva"],
    &["el gordo"],
    &["superenalotto"],
    &["七乐彩"],
    &["七星彩", "7星彩"],
    &["快乐8", "快乐八", "kl8"],
    &["福彩 3d"],
    &["排列三", "排列3"],
    &["排列五", "排列5"],
    &["六合彩", "mark six"],
    &["威力彩"],
];

/// A regular expression for any of them.
pub(super) fn pattern() -> String {
    let one = |name: &&str| {
        let edge = |is_word: bool| if is_word { r"\b" } else { "" };
        let is_letter = |c: char| c.is_ascii_alphanumeric();
        format!(
            "{}{}{}",
            edge(name.starts_with(is_letter)),
            name.replace(' ', "[ -]?"),
            edge(name.ends_with(is_letter))
        )
    };
    NAMES.iter().copied().flatten().map(one).collect::<Vec<_>>().join("|")
}

/// Whether a name that `pattern` found is this lottery's. A rule file of the user's own may be a
/// built-in game under another name, and is then known by its balls.
pub(super) fn is_name_of(lottery: &Lottery, found: &str) -> bool {
    let (found, own) = (folded(found), [lottery.id(), lottery.name()].map(folded));
    let names = NAMES
        .iter()
        .find(|names| names.iter().any(|name| folded(name) == found))
        .copied()
        .unwrap_or_default();
    let is_built_in = || Lottery::built_in_names().any(|known| known[0] == lottery.id());
    let has_same_balls = |name: &&str| {
        let balls = |game: &Lottery| game.current_rules().drums;
        Lottery::built_in(name).is_some_and(|game| balls(&game).are(balls(lottery)))
    };
    names.iter().any(|name| own.iter().any(|own| own.contains(&folded(name))))
        || (!is_built_in() && names.iter().any(has_same_balls))
}

/// Whether China's welfare or sports lottery, whichever the words name, could be this game's operator.
pub(super) fn may_run(operator: &str, lottery: &Lottery) -> bool {
    let (id, is_sports) = (lottery.id(), operator.contains('体'));
    id == if is_sports { "superlotto" } else { "ssq" } || Lottery::built_in_ids().all(|known| known != id)
}
