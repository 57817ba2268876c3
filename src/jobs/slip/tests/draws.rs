//! Which draws a slip is for.

use super::{POWERBALL, SUPER_LOTTO, read};
use crate::Source;
use crate::jobs::reading::{self, Line};
use crate::lottery::Lottery;

/// The first draw of the first ticket, of a slip that raises no question.
fn draw_of(game: &str, text: &str) -> String {
    let (lottery, mut draws) = (Lottery::built_in(game).unwrap(), Vec::new());
    let take = |_: &_, _, line| {
        if let Line::Ticket(ticket, _) = line {
            let issue = ticket.wanted.issues.map(|span| span.0.to_string());
            draws.extend(issue.or(ticket.wanted.dates.map(|span| span.0.to_string())));
        }
        true
    };
    reading::tickets(&lottery, Source::typed("", text).recognised(Vec::new()), None, &[], take).unwrap();
    assert_eq!(read(game, text).1, [""; 0], "{text}");
    draws.first().cloned().unwrap_or_default()
}

#[test]
fn a_chinese_slip_may_put_the_year_first_and_count_its_draws() {
    for (draws, total) in [("第26016期 2026年02月07日开奖", 2), ("第26016期 3期 2026年02月07日起", 6)]
    {
        let slip = format!("{draws}\n单式票 1倍 合计{total}元\n① 03 11 19 26 34 + 02 09\n26/02/06 17:02:11");
        assert_eq!(read("superlotto", &slip), (vec!["03 11 19 26 34+02 09".into()], vec![]), "{slip}");
    }
}

#[test]
fn a_range_of_issues_is_whole_beside_the_date_and_the_sale_of_its_first() {
    let slip = "双色球\nA.03 09 11 15 22 33-06 x1\n开奖期:2026146-2026148 26-12-20合计:6元\n\
        销售期:2026146-49 26-12-20 12:31:09";
    let mut draws = Vec::new();
    let take = |_: &_, _, line| {
        if let Line::Ticket(ticket, _) = line {
            let issues = ticket.wanted.issues.map(|(first, last)| (first.number(), last.number()));
            draws.push((issues, ticket.wanted.dates));
        }
        true
    };
    let source = Source::typed("", slip).recognised(Vec::new());
    reading::tickets(&Lottery::built_in("ssq").unwrap(), source, None, &[], take).unwrap();
    assert_eq!((draws, read("ssq", slip).1), (vec![(Some((2026146, 2026148)), None)], vec![]));
}

#[test]
fn an_advert_s_range_of_issues_is_not_the_slip_s() {
    let slip = "双色球\nA.01 02 03 14 15 16-07\n开奖期:2026050\n合计:2元\n\
        本省派奖活动火热进行中 第2026050期-第2026052期";
    assert_eq!(draw_of("ssq", slip), "2026050");
    let (source, mut ranges) = (Source::typed("", slip), 0);
    let reading = source.reading.clone();
    let take = |_: &_, _, line| {
        ranges += usize::from(matches!(line, Line::Ticket(ticket, _) if !ticket.wanted.is_one_draw()));
        true
    };
    reading::tickets(&Lottery::built_in("ssq").unwrap(), source, None, &[], take).unwrap();
    assert!(ranges == 0 || !reading.open_questions().is_empty());
}

#[test]
fn a_slip_for_saturdays_plays_no_wednesday() {
    let slip =
        "LOTTO\nSat 07 Feb 26 to Sat 28 Feb 26\nA 06 12 27 33 48 51\n1 play x £2.00 for 4 draws = £8.00";
    let (lottery, mut days) = (Lottery::built_in("uk-lotto").unwrap(), Vec::new());
    let take = |_: &_, _, line| {
        if let Line::Ticket(ticket, _) = line {
            days.extend(ticket.wanted.dates.map(|(first, last)| (first.day(), last.day())));
        }
        true
    };
    reading::tickets(&lottery, Source::typed("", slip).recognised(Vec::new()), None, &[], take).unwrap();
    assert_eq!(days, [(7, 7), (14, 14), (21, 21), (28, 28)]);
    assert_eq!(read("uk-lotto", slip).1, [""; 0]);
}

#[test]
fn the_news_on_a_slip_does_not_hide_its_draw() {
    let news = "大乐透第26015期开奖后奖池8.5亿元，派奖活动正在进行中";
    for slip in [format!("{SUPER_LOTTO}\n{news}"), format!("{news}\n{SUPER_LOTTO}")] {
        assert_eq!(draw_of("superlotto", &slip), "26016");
    }
    assert_eq!(read("superlotto", &format!("{SUPER_LOTTO}\n第26015期")).1, ["ask-photo-no-draw"]);
}

#[test]
fn a_draw_keeps_its_year_beside_a_serial_or_takes_it_from_the_sale() {
    let with = |draw| POWERBALL.replace("FOR 1 DRAW - Sat Feb 07 26", draw);
    for draw in ["SAT FEB07 26 0773-013893378-128109", "02/07 1 Draw", "SAT FEB07"] {
        assert_eq!(draw_of("powerball", &with(draw)), "2026-02-07", "{draw}");
    }
    assert_eq!(draw_of("powerball", &with("Sat Jan 02").replace("02/05/2026", "12/31/2026")), "2027-01-02");
    assert_eq!(read("powerball", &with("SAT FEB08")).1, ["ask-photo-draw"]);
}

#[test]
fn a_spanish_slip_names_its_draw() {
    let slip = "EUROMILLONES\n1. 01 08 30 42 50 * 04 09\n028 07 ABR 26\n2,50 EUR";
    assert_eq!(draw_of("euromillions", slip), "2026-04-07");
    assert_eq!(draw_of("euromillions", &slip.replace("ABR", "AGO")), "2026-08-07");
    assert_eq!(draw_of("euromillions", &format!("{slip}\nLong ago 12 won here")), "2026-04-07");
}

#[test]
fn a_run_of_draws_starts_at_its_first_whatever_the_labels() {
    for [first, last] in [["From", "Thru"], ["First draw:", "Last draw:"], ["Begins", "Ends"]] {
        let draws = format!("10 Draws $20.00\n{first} Sat May 02, 2026\n{last} Sat May 23, 2026");
        assert_eq!(
            draw_of("powerball", &format!("POWERBALL\nA. 41 49 50 57 67 (15)\n{draws}")),
            "2026-05-02"
        );
    }
}

#[test]
fn a_run_is_never_counted_on_from_its_last_draw() {
    let valid = "Valid from Sat May 02, 2026\nuntil";
    for last in ["Thru", "Thru draw", "To", "Ends:", "Ends on", "Last draw", "Last drawing", valid] {
        let slip = format!("POWERBALL\nA. 41 49 50 57 67 (15)\n10 Draws $20.00\n{last} Sat May 23, 2026");
        assert_eq!(read("powerball", &slip).1, ["ask-photo-no-draw"], "{last}");
    }
}

#[test]
fn a_pasted_slip_s_run_starts_at_its_first_draw_too() {
    let slip =
        "POWERBALL\nA. 41 49 50 57 67 PB 15\n10 Draws $20.00\nFrom Sat May 02, 2026\nThru Sat May 23, 2026";
    let mut days = Vec::new();
    let take = |_: &_, _, line| {
        if let Line::Ticket(ticket, _) = line {
            days.extend(ticket.wanted.dates.map(|(first, last)| (first.day(), last.day())));
        }
        true
    };
    reading::tickets(&Lottery::built_in("powerball").unwrap(), Source::typed("", slip), None, &[], take)
        .unwrap();
    assert_eq!(days, [(2, 23)]);
}
