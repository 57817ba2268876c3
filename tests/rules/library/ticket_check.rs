//! `TicketCheck`'s options and results.

use drawhall::check::{Status, Summary};
use drawhall::lottery::{DateOrder, Issue};
use drawhall::{Fault, TicketCheck};

use super::*;

/// It wins 3,000 in the first draw, and 10 in the second.
const BET: &str = "1 2 3 4 5 33+7";

/// The summary, which must be the same by the fast way and the slow.
#[track_caller]
fn check(text: &str, options: impl Fn(TicketCheck<'_>) -> TicketCheck<'_>) -> Summary {
    let ssq = lottery("ssq");
    let totals = options(TicketCheck::new(&ssq)).totals(tickets(text)).unwrap();
    let each = options(TicketCheck::new(&ssq)).each_bet(tickets(text), |_| Ok::<(), Fault>(())).unwrap();
    assert_eq!(serde_json::to_value(&totals).unwrap(), serde_json::to_value(each).unwrap());
    totals
}

#[test]
fn the_newest_draw_is_played_unless_others_are_chosen() {
    let newest = check(&[BET; 3].join("\n"), |check| check.results(results()));
    assert_eq!((newest.total.lines, newest.total.cost, newest.total.won), (3, money("6"), money("30")));
    assert_eq!(codes(&newest.notes), ["note-newest"]);
    assert_eq!(check(BET, |check| check.results(results()).issues("2025001")).total.won, money("3000"));
    assert_eq!(check(BET, |check| check.results(results()).dates("2025-01-02")).total.won, money("3000"));
    let all = check(BET, |check| check.results(results()).all_draws());
    assert_eq!((all.total.won, all.total.net()), (money("3010"), money("3006")));
    let issues = Vec::from_iter(all.draws.iter().filter_map(|draw| draw.issue).map(Issue::number));
    assert_eq!(issues, [2025001, 2025002]);
}

#[test]
fn several_files_of_results_make_one_history() {
    let later = || Source::from_bytes("later.txt", "2025003 2025-01-07 1 2 3 4 5 6+8");
    let summary = check(BET, |check| check.results(later()).results(results()).issues("2025002..2025004"));
    assert_eq!((summary.total.won, summary.missing), (money("210"), vec!["2025004".into()]));
}

#[test]
fn a_floating_prize_is_unpriced_until_it_is_given() {
    let unpriced = check(BET, |check| check.draw(BET)).total;
    assert_eq!((unpriced.won, unpriced.unpriced_lines), (Money::ZERO, 1));
    let priced = check(BET, |check| check.draw(BET).prize("1", money("5000000")));
    assert_eq!((priced.total.won, priced.total.unpriced_lines), (money("5000000"), 0));
    assert_eq!((&*priced.tiers[0].0, priced.tiers[0].1.lines), ("1", 1));
    assert!(codes(&priced.notes).contains(&"note-prize-given"));
}

#[test]
fn a_special_prize_is_only_possible_until_the_period_is_given() {
    const THREE_REDS: &str = "1 2 3 20 21 22+8";
    let unknown = check(BET, |check| check.draw(THREE_REDS)).total;
    assert_eq!((unknown.won, unknown.possible), (Money::ZERO, money("5")));
    let special = check(BET, |check| check.draw(THREE_REDS).special_period()).total;
    assert_eq!((special.won, special.possible), (money("5"), Money::ZERO));
}

#[test]
fn winnings_are_summed_by_owner_and_split_by_share() {
    let members = || Source::from_bytes("members.csv", "name,paid\nAnn,10\nBo,20");
    let pool = format!("Ann: {BET}\nBo: 20 21 22 23 24 25+1");
    let summary = check(&pool, |check| check.results(results()).issues("2025001").shares(members()));
    let owners = Vec::from_iter(summary.owners.iter().map(|(name, tally)| (name.as_deref(), tally.won)));
    assert_eq!(owners, [(Some("Ann"), money("3000")), (Some("Bo"), Money::ZERO)]);
    let shares = Vec::from_iter(summary.shares.iter().map(|share| (&*share.name, share.won)));
    assert_eq!(shares, [("Ann", money("1000")), ("Bo", money("2000"))]);
}

#[test]
fn a_skipped_bet_is_counted_and_noted() {
    let summary = check(&format!("{BET}\n1 2 3 4 5 34+7"), |check| check.results(results()).skip_bad());
    assert_eq!((summary.total.lines, summary.skipped), (1, 1));
    assert!(codes(&summary.notes).contains(&"note-skipped"));
}

#[test]
fn columns_and_the_order_of_dates_can_be_given() {
    let blue_first = || Source::from_bytes("results.csv", "2025001,7,1,2,3,4,5,6");
    let summary = check(BET, |check| check.results(blue_first()).columns("issue=1,blue=2,red=3..8"));
    assert_eq!(summary.draws[0].draw.to_string(), "01 02 03 04 05 06+07");

    let unclear = || Source::from_bytes("results.csv", "date,red,blue\n02/09/2025,1 2 3 4 5 6,7");
    let date = |order| check(BET, |check| check.results(unclear()).date_order(order)).draws[0].date;
    assert_eq!(date(DateOrder::DayFirst), Date::new(2025, 9, 2));
    assert_eq!(date(DateOrder::MonthFirst), Date::new(2025, 2, 9));
}

#[test]
fn the_sink_is_given_each_bet_in_order_with_each_of_its_draws() {
    let (ssq, mut seen) = (lottery("ssq"), Vec::new());
    let sheet = format!("name,issue,numbers\nAnn,2025001..2025003,{BET}\nBo,2025002,{BET} x2");
    let summary = TicketCheck::new(&ssq).results(results()).each_bet(tickets(&sheet), |bet| {
        for play in bet.plays() {
            let tiers = Vec::from_iter(play.wins().iter().map(|win| win.tier().id()));
            let (line, owner, name, won) = (bet.line(), bet.owner().unwrap(), play.name(), play.tally().won);
            seen.push((format!("{line} {owner} {} {name} {tiers:?} {won}", bet.notation()), play.status()));
        }
        Ok::<(), Fault>(())
    });
    let expected = [
        (r#"2 Ann 01 02 03 04 05 33+07 2025001 ["3"] 3000.00"#, Status::Checked),
        (r#"2 Ann 01 02 03 04 05 33+07 2025002 ["5"] 10.00"#, Status::Checked),
        (r#"2 Ann 01 02 03 04 05 33+07 2025003 [] 0.00"#, Status::NoResult),
        (r#"3 Bo 01 02 03 04 05 33+07 x2 2025002 ["5"] 20.00"#, Status::Checked),
    ];
    assert_eq!(summary.unwrap().total.won, money("3030"));
    assert_eq!(seen, expected.map(|(text, status)| (text.to_owned(), status)));
}
