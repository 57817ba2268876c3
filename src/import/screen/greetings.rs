//! Words that are known to be harmless, for the places where unknown ones can't be passed over.

const FRIENDLY: &str = r"\b(?:luck[a-z]*|thanks?(?: again)?|thx|cheers|regards|best|love|sincerely
    |hi|hello|hey|dear|bye|welcome|fingers|crossed|see you|enjoy|hope[a-z]*|wish[a-z]*|happy|merry
    |good (?:morning|afternoon|evening)
    |have a|let.s (?:go|win)|come on|this is (?:it|the one)|jackpot|rich|millionaires?|retire
    |sent from|get outlook|questions|contact|call me|responsibly|bonne chance|merci)\b
    |祝|好运|谢|加油|发财|中大奖|必中|大吉|恭喜|坐等|期待|大家好运?|再见|期见|辛苦|(?:新年|节日)快乐
    |[👍🙏🍀🤞😊🙂😀😄🎉💰🧧❤]";

/// These make no line a greeting, since they suit any request.
const POLITE: &str = r"\b(?:please|pls)\b|好的|麻烦|拜托";

/// Words that only fill a greeting out.
const FILLERS: &str = r"\b(?:(?:good|great|nice)(?: weekend)?|kind|warm|many|very|so|much|a|lot|big|the|of|to
    |and|us|we|you|all|everyone|everybody|guys|folks|team|mate|win|be|with|christmas|new year|in advance)\b
    |大家|各位|群主|老板|我们|咱们|大利|中奖|[老小][一-鿿]|[一-鿿][哥姐总]|[多感了啦啊哈呀哦你您]
    |[\x{fe0f}\x{1f3fb}-\x{1f3ff}]";

/// Whether words greet, thank, wish or sign off, and take nothing back.
pub(crate) fn is_greeting(words: &str) -> bool {
    let takes_back = regex!(
        r"\b(?:but|not|no|never|except|instead|only|also|too|same|extra|[a-z]+n't
        |drop|delete|remove|skip|scrap|change|swap|replace|wrong|add|twice)\b
        |算了|[但不没改换也退删撤错]|[两二三四五]注|除了|去掉|[❌🚫]"
    );
    let words = words.to_lowercase();
    regex!(FRIENDLY).is_match(&words) && !takes_back.is_match(&words)
}

/// Whether every word is known to be mere politeness, as it must be on a bet's own line.
pub(crate) fn is_courtesy(words: &str) -> bool {
    let words = without_name(words).to_lowercase();
    let rest = regex!(FRIENDLY).replace_all(&words, " ");
    let rest = regex!(POLITE).replace_all(&rest, " ");
    let has_greeting = rest != words;
    let is_mark = |c: char| c.is_ascii_punctuation() || c.is_whitespace() || "。、…“”‘’".contains(c);
    rest.chars().all(is_mark)
        || (has_greeting && regex!(FILLERS).replace_all(&rest, " ").chars().all(is_mark))
}

/// `Thanks, Bob` without the one name that it ends in.
fn without_name(words: &str) -> &str {
    let named = regex!(r"\b(?:[Tt]hanks|[Tt]hank you|[Cc]heers|[Rr]egards|[Hh]i)(,? [A-Z][a-z]+[ .!]*)$");
    named.captures(words).and_then(|found| found.get(1)).map_or(words, |name| &words[..name.start()])
}
