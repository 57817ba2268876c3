//! Words that are known to be harmless, for the places where unknown ones can't be passed over.

/// Whether words greet, thank, wish or sign off, and take nothing back.
pub(crate) fn is_greeting(words: &str) -> bool {
    let is_friendly = regex!(
        r"\b(?:luck[a-z]*|thanks?|thx|cheers|regards|best|love|sincerely|hi|hello|hey|dear|bye|welcome
        |fingers|crossed|see you|enjoy|hope[a-z]*|wish[a-z]*|happy|merry|have a|let.s (?:go|win)|come on
        |this is (?:it|the one)|jackpot|rich|millionaires?|retire|sent from|get outlook|questions|contact
        |call me|responsibly|bonne chance|merci)\b|祝|好运|谢|加油|发财|中大奖|必中|大吉|恭喜|坐等|期待|大家好|再见|期见"
    );
    let takes_back = regex!(
        r"\b(?:but|not|no|never|except|instead|only|also|too|same|extra|[a-z]+n't)\b|但|不|没|除了|改|也"
    );
    let words = words.to_lowercase();
    is_friendly.is_match(&words) && !takes_back.is_match(&words)
}
