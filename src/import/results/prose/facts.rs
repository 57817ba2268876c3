//! What sentences say about a draw beside its balls: its name, its multiplier and its prizes.

use std::ops::Range;

use crate::check::Clue;
use crate::import::dates::Dates;
use crate::import::screen::{Found, Mention, Screened, Sense};
use crate::import::{prize_headings, wanted};
use crate::lottery::{Issue, Lottery, Numbering};
use crate::text::{digit_runs, excerpt, whole_number};
use crate::{Date, Message};

pub(super) fn within<'s>(screened: &'s Screened<'_>, span: Range<usize>) -> impl Iterator<Item = &'s Found> {
    screened.found.iter().filter(move |found| span.contains(&found.span.start))
}

pub(super) fn names_draw(found: &Found) -> bool {
    match found.mention {
        Mention::Date(sense) => sense == Sense::Draw,
        Mention::Issue { is_labelled } => is_labelled || found.span.len() >= 7,
        Mention::Clue(clue, sense) => sense == Sense::Draw && clue.names_one_draw(),
        _ => false,
    }
}

pub(super) type Name = (Option<Issue>, Option<Date>, Option<Clue>);

/// The one issue and the one date that a stretch of the text gives. An issue gives a date its
/// year, and a date an issue.
pub(super) fn name(
    lottery: &Lottery,
    dates: &mut Dates<'_>,
    screened: &Screened<'_>,
    span: Range<usize>,
) -> Result<Name, Message> {
    let (mut issue, mut date, mut day, mut number) = (None, None, None, None);
    let mut first_words = None;
    let is_next = |found: &Found| screened.text[..found.span.start].trim_end().ends_with("下期");
    for found in within(screened, span).filter(|found| names_draw(found) && !is_next(found)) {
        let words = screened.words(found);
        let agrees = match found.mention {
            Mention::Issue { .. } if lottery.numbering == Numbering::None => true,
            Mention::Issue { .. } => {
                agrees(&mut issue, wanted::issues(lottery, &wanted::issue_digits(words))?.0)
            }
            Mention::Clue(Clue::IssueInYear(written), _) => agrees(&mut number, written),
            Mention::Clue(Clue::Day { month, day: of_month, may_be_swapped, .. }, _) => {
                agrees(&mut day, Clue::Day { month, day: of_month, weekday: None, may_be_swapped })
            }
            _ => agrees(&mut date, wanted::dates(dates, words)?.0),
        };
        let first = *first_words.get_or_insert(words);
        if !agrees || date.zip(day).is_some_and(|(date, day)| !day.fits_date(date)) {
            refuse!("prose-two-names", first = excerpt(first), second = excerpt(words));
        }
    }
    if let (Some(issue), Some(Clue::Day { month, day, may_be_swapped: false, .. }), true) =
        (issue, day, lottery.numbering.is_yearly())
    {
        date = date.or(Date::new(issue.year() as u16, month, day));
    }
    let issue = issue
        .or(date.zip(number).map(|(date, number)| lottery.numbering.in_year(date.year().into(), number)));
    if let Some((issue, date)) = issue
        .zip(date)
        .filter(|(issue, date)| lottery.numbering.is_yearly() && issue.year() != u32::from(date.year()))
    {
        refuse!("results-issue-and-date", issue, date);
    }
    Ok((issue, date, day.or(number.map(Clue::IssueInYear)).filter(|_| issue.is_none() && date.is_none())))
}

fn agrees<T: PartialEq + Copy>(known: &mut Option<T>, found: T) -> bool {
    *known.get_or_insert(found) == found
}

fn sentence_around<'s>(screened: &'s Screened<'_>, found: &Found) -> &'s str {
    let (text, ends) = (&screened.text, regex!(r"[。;\n!?]|\. "));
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
pub(super) fn multiplier(screened: &Screened<'_>, span: Range<usize>) -> Option<u32> {
    let after_name = |found: &Found| {
        is_stated(sentence_around(screened, found)).then_some(())?;
        let pattern = regex!(
            r"^(?:[ :=(-]|multiplier|number|option|was|is|of|at)*x? ?(\d\d?)(?:x\b| *(?:[^ 0-9a-z]|$))"
        );
        let named = pattern
            .captures(&screened.text[found.span.end..].to_ascii_lowercase())
            .and_then(|captures| whole_number(&captures[1]));
        match found.mention {
            Mention::Option(..) if screened.drawing(found).is_none() => named,
            Mention::Multiplier => digit_runs(screened.words(found)).next().and_then(whole_number).or(named),
            _ => None,
        }
    };
    let mut all = within(screened, span).filter_map(after_name);
    all.next().filter(|&first| all.all(|other| other == first))
}

/// Each amount that is said to be paid for each line, with the tier that was last named before it.
pub(super) fn amounts<'s>(
    lottery: &Lottery,
    screened: &'s Screened<'_>,
    span: Range<usize>,
) -> Vec<(String, &'s str)> {
    let of_amount = |found: &Found| {
        is_stated(sentence_around(screened, found)).then_some(())?;
        let sentence = screened.text[..found.span.start]
            .rsplit(['。', ';', '\n'])
            .next()?
            .rsplit(". ")
            .next()?
            .to_ascii_lowercase();
        let is_each =
            regex!(r"(?:单注|每注)(?:奖金|金额)?(?:额)?[为是:约 ]*$|\beach (?:wins?|won|gets?|receives?) $")
                .is_match(&sentence)
                || regex!(r"^(?: each\b| per (?:winner|line|ticket)\b|/注)")
                    .is_match(&screened.rest[found.span.end..]);
        let tiers = regex!(
            r"[一二三四五六七八九]等奖|福运奖|\b(?:first|second|third) prize|\bmatch(?:ing
            |ed)? \d(?: ?\+ ?\d)?|\b\d ?\+ ?\d\b"
        );
        let tier = tiers.find_iter(&sentence).last().filter(|_| is_each)?;
        // With an option's name before it or just after it, the amount isn't the plain prize.
        let clause = screened.text[found.span.end..].split([',', ';', '。', '\n']).next().unwrap_or_default();
        (!sentence[tier.end()..].contains("追加")
            && !sentence[..tier.start()].ends_with("追加")
            && !clause.contains("追加"))
        .then_some(())?;
        let heading =
            prize_headings::read(lottery, &format!("{} prize", tier.as_str().replace("matching", "match")))?;
        Some((heading.tier?, screened.words(found)))
    };
    let is_amount = |found: &&Found| matches!(found.mention, Mention::Amount | Mention::OtherCurrency);
    let tabled = tabled_amounts(lottery, &screened.text[span.clone()]);
    within(screened, span).filter(is_amount).filter_map(of_amount).chain(tabled).collect()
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
