//! Words that are harmless in a name or a title, but not in a remark beside one row.

/// Whether a remark holds something back about its row: it denies something, or says that the row
/// is old, wrong, late, new or only an example.
pub(crate) fn is_reservation(remark: &str) -> bool {
    let harmless = regex!(
        r"\b(?:no\.? ?\d+|no (?:problem|worries|win|luck|prize)|new (?:york|jersey|mexico|phone|number)
        |(?:a|did|does|do)n?.?t? (?:not )?win)\b|[没未]中奖?|不错|不客气"
    );
    let reserves = regex!(
        r"\b(?:not|never|[a-z]+n.t|left|leaving|quit|retired|out|gone|away|absent|inactive|paused
        |suspended|on hold|stopped|due|outstanding|late|later|short|new|joined|joins|half|skip[a-z]*
        |wrong|errors?|mis(?:call|read|heard|type)[a-z]*|typo|oops|repeat(?:ed)?|undo(?:ne)?|removed?
        |deleted?|replaced|previous|old|former|example|sample|test|dummy|draft|maybe)\b
        |[不没未错误]|已退|退群|赊|晚点|暂停|新加入|上一局|[示举]例|^例|旧|测试"
    );
    reserves.is_match(&harmless.replace_all(&remark.to_lowercase(), " "))
}
