//! What sentences say about a draw beside its balls: its multiplier and its prizes.

use std::ops::Range;

use crate::import::prize_headings;
use crate::import::results::remarks::drawing;
use crate::import::scan::{Found, Mention, Scanned};
use crate::lottery::Lottery;
use crate::text::whole_number;

fn sentence_around<'s>(scanned: &'s Scanned<'_>, found: &Found) -> &'s str {
    let (text, ends) = (scanned.text, regex!(r"[。;\n!?]|\. "));
    let start = ends.find_iter(&text[..found.span.start]).last().map_or(0, |end| end.end());
    &text[start..ends.find_at(text, found.span.end).map_or(text.len(), |end| end.start())]
}

/// Whether a sentence gives its figure as it is, for this draw, with nothing added or taken off.
fn is_stated(sentence: &str) -> bool {
    let hedges = regex!(
        r"\b(?:up to|not|if|can|could|would|may be|about|around|roughly|nearly|almost|over
        |than|average|estimated
        |usually|tax(?:es)?|(?:last|next) (?:week|month|year|time|draw)|previous)\b
        |约|近|左右|以上|超过|最高|平均|预计|[上下]期|去年|税后|派奖|加奖"
    );
    !hedges.is_match(&sentence.to_lowercase())
}

/// The add-on's multiplier, if the text gives just one.
pub(super) fn multiplier(lottery: &Lottery, scanned: &Scanned<'_>, span: Range<usize>) -> Option<u32> {
    let after_name = |found: &Found| {
        is_stated(sentence_around(scanned, found)).then_some(())?;
        let pattern = regex!(
            r"^(?:[ :=(-]|multiplier|number|option|was|is|of|at)*x? ?(\d\d?)(?:x\b| *(?:[^ 0-9a-z]|$))"
        );
        let named = pattern
            .captures(&scanned.text[found.span.end..].to_ascii_lowercase())
            .and_then(|captures| whole_number(&captures[1]));
        match found.mention {
            Mention::Option { .. } if drawing(lottery, found).is_none() => named,
            Mention::Times { count, is_stake: false } => Some(count),
            _ => None,
        }
    };
    let mut all = scanned.within(span).filter_map(after_name);
    all.next().filter(|&first| all.all(|other| other == first))
}

/// Each amount that is said to be paid for each line, with the tier that was last named before it.
pub(super) fn amounts<'s>(
    lottery: &Lottery,
    scanned: &'s Scanned<'_>,
    span: Range<usize>,
) -> Vec<(String, &'s str)> {
    let of_amount = |found: &Found| {
        is_stated(sentence_around(scanned, found)).then_some(())?;
        let sentence = scanned.text[..found.span.start]
            .rsplit(['。', ';', '\n'])
            .next()?
            .rsplit(". ")
            .next()?
            .to_ascii_lowercase();
        let is_each =
            regex!(r"(?:单注|每注)(?:奖金|金额)?(?:额)?[为是:约 ]*$|\beach (?:wins?|won|gets?|receives?) $")
                .is_match(&sentence)
                || regex!(r"^(?: each\b| per (?:winner|line|ticket)\b|/注)")
                    .is_match(&scanned.rest[found.span.end..]);
        let tiers = regex!(
            r"[一二三四五六七八九]等奖|福运奖|\b(?:first|second|third) prize|\bmatch(?:ing
            |ed)? \d(?: ?\+ ?\d)?|\b\d ?\+ ?\d\b"
        );
        let tier = tiers.find_iter(&sentence).last().filter(|_| is_each)?;
        // With an option's name before it or just after it, the amount isn't the plain prize.
        let clause = scanned.text[found.span.end..].split([',', ';', '。', '\n']).next().unwrap_or_default();
        (!sentence[tier.end()..].contains("追加")
            && !sentence[..tier.start()].ends_with("追加")
            && !clause.contains("追加"))
        .then_some(())?;
        let heading =
            prize_headings::read(lottery, &format!("{} prize", tier.as_str().replace("matching", "match")))?;
        Some((heading.tier?, scanned.words(found)))
    };
    let is_amount = |found: &&Found| matches!(found.mention, Mention::Amount);
    let tabled = tabled_amounts(lottery, &scanned.text[span.clone()]);
    scanned.within(span).filter(is_amount).filter_map(of_amount).chain(tabled).collect()
}

/// The rows of a notice's table, which gives each tier's winners and then its prize for each line.
fn tabled_amounts<'s>(lottery: &Lottery, text: &'s str) -> Vec<(String, &'s str)> {
    let header = regex!(
        r"奖[级等][ \t]+(?:中奖)?注数(?:\(注\))?[ \t]+(?:单注|每注)(?:奖金|中奖金额|金额)(?:\(元\))?[ \t]*\n"
    );
    let row = regex!(
        r"(?m)^[ \t]*([一二三四五六七八九]等奖)(?:[ \t]+基本)?[ \t]+[0-9,]+注?[ \t]+([0-9,]+元?)[ \t]*$"
    );
    let rows = header.find(text).into_iter().flat_map(|header| row.captures_iter(&text[header.end()..]));
    rows.filter_map(|found| {
        Some((prize_headings::read(lottery, &format!("{} prize", &found[1]))?.tier?, found.get(2)?.as_str()))
    })
    .collect()
}
