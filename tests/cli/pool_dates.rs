//! A draw has one identity: a run counts the draws that took place, and a date that matters is asked for.

use crate::harness::{Folder, assert_has, fixture, folder, project_file};
use crate::pool::{column, enter, pool_of_two, statement};

const BET: &str = "--bet '1 2 3 4 5 6+7'";
const MISS: &str = "--draw '11 12 13 14 15 16+1'";
const WIN: &str = "--draw '1 2 3 4 5 9+7'";

/// Double Color Ball as it is in a year whose holidays the rules don't list yet.
pub fn with_unknown_holidays() -> Folder {
    let rules = std::fs::read_to_string(project_file("games/ssq.toml")).unwrap();
    let later = rules.lines().find(|line| line.contains("2025-01-27..")).unwrap();
    pool_of_two("CNY").with("own.toml", rules.replace(later, "").replace("id = \"ssq\"", "id = \"own\""))
}

#[test]
fn a_run_by_issue_ends_its_year_where_the_draws_did() {
    let pool = pool_of_two("CNY");
    enter(&pool, &format!("tickets ssq {BET} --issue 2025150 --draws 4"));
    for (issue, draw) in [(2025150, MISS), (2025151, MISS), (2026001, MISS), (2026002, WIN)] {
        enter(&pool, &format!("results ssq {draw} --issue {issue}"));
    }
    assert_eq!(column(&pool, "draws", "issue"), "2025150 2025151 2026001 2026002");
    assert_eq!(column(&pool, "draws", "won"), "0.00 0.00 0.00 3000.00");
}

#[test]
fn where_nothing_says_how_a_year_ended_that_is_asked() {
    for run in ["--issue 2025150 --draws 4", "--issue 2025150..2026002"] {
        let pool = with_unknown_holidays();
        enter(&pool, &format!("tickets own.toml {BET} {run}"));
        enter(&pool, &format!("results own {MISS} --issue 2025150\nresults own {MISS} --issue 2025151"));
        let next = format!("results own {WIN} --issue 2026001");
        pool.run(&format!("pool {next}")).refuses(&["Was 2025151 the last draw of its year", "--yes"]);
        enter(&pool, &format!("{next} --yes\nresults own {MISS} --issue 2026002"));
        assert_eq!(column(&pool, "draws", "issue"), "2025150 2025151 2026001 2026002");
        assert_eq!(statement(&pool)["kitty"], "2992.00");
    }
}

#[test]
fn a_result_that_is_only_missing_is_waited_for() {
    let pool = pool_of_two("CNY");
    enter(&pool, &format!("tickets ssq {BET} --issue 2025150 --draws 3"));
    enter(&pool, &format!("results ssq {MISS} --issue 2025150\nresults ssq {WIN} --issue 2026001"));
    assert_eq!(column(&pool, "draws", "issue"), "2025150 2025151 2026001");
    pool.run("pool no-draw --issue 2026001").refuses(&["it took place"]);
}

#[test]
fn a_run_by_date_passes_over_a_holiday() {
    let results =
        |game| format!("results {game} {MISS} --date 2026-02-12\nresults {game} {WIN} --date 2026-02-24");
    let known = pool_of_two("CNY");
    enter(&known, &format!("tickets ssq {BET} --date 2026-02-12 --draws 2\n{}", results("ssq")));
    let unknown = with_unknown_holidays();
    enter(&unknown, &format!("tickets own.toml {BET} --date 2026-02-12 --draws 2"));
    enter(&unknown, &format!("results own {MISS} --date 2026-02-12"));
    unknown.run(&format!("pool results own {WIN} --date 2026-02-24")).refuses(&["2026-02-15 and 2026-02-22"]);
    enter(&unknown, &format!("results own {WIN} --date 2026-02-24 --yes"));
    for pool in [known, unknown] {
        assert_eq!(column(&pool, "draws", "date"), "2026-02-12 2026-02-24");
        assert_eq!(statement(&pool)["kitty"], "2996.00");
    }
}

#[test]
fn a_cancelled_draw_passes_its_tickets_on() {
    let pool = pool_of_two("USD");
    enter(
        &pool,
        "tickets powerball --bet '1 2 3 4 5+6' --date 2026-07-06 --draws 2\nno-draw --date 2026-07-06",
    );
    assert_eq!(column(&pool, "draws", "date"), "2026-07-08 2026-07-11");
}

#[test]
fn a_date_that_decides_who_is_in_is_asked_for_before_the_split_and_the_message() {
    for (game, bet, draw, issue, date) in [
        ("ssq", BET, WIN, 2026042, "2026-04-16"),
        ("superlotto", "--bet '1 2 3 4 5+6 7'", "--draw '1 2 3 4 9+6 8'", 26040, "2026-04-15"),
    ] {
        let pool = pool_of_two("CNY");
        enter(&pool, &format!("join Cy --date 2026-04-10\ntickets {game} {bet} --issue {issue}"));
        let asked = [&format!("Is {issue} the draw of {date}?"), "shares of Cy", "pool date", "--yes"];
        pool.run("pool message").refuses(&asked);
        pool.run("pool message --yes").shows(&["In this draw (3)"]);
        pool.run(&format!("pool results {game} {draw} --issue {issue}")).refuses(&asked);
        enter(&pool, &format!("results {game} {draw} --issue {issue} --yes"));
        assert_eq!(
            (column(&pool, "draws", "date"), column(&pool, "draws", "members")),
            (date.into(), "3".into())
        );
        pool.run("pool message").shows(&["each: Ann, Bo, Cy"]);
    }
}

#[test]
fn the_date_that_is_given_holds_and_can_be_corrected() {
    let pool = pool_of_two("CNY");
    enter(&pool, &format!("join Cy --date 2026-04-10\ntickets ssq {BET} --issue 2026042"));
    pool.run("pool date 2026-04-08 --issue 2026042").refuses(&["not drawn on 2026-04-08"]);
    pool.run("pool date 2025-04-08 --issue 2026042").refuses(&["can't be dated"]);
    enter(&pool, &format!("date 2026-04-09 --issue 2026042\nresults ssq {WIN} --issue 2026042"));
    assert_eq!(column(&pool, "members", "won"), "1500.00 1500.00 0.00");
    assert_has(&pool.run(&format!("pool results ssq {WIN} --issue 2026042")).err, &["Nothing changed"]);
    pool.run("pool date 2026-04-16 --issue 2026042").refuses(&["already settled"]);
    enter(&pool, "date 2026-04-16 --issue 2026042 --yes");
    assert_eq!(column(&pool, "members", "won"), "1000.00 1000.00 1000.00");
}

#[test]
fn a_date_is_asked_for_once_it_comes_to_matter_and_not_before() {
    let pool = pool_of_two("CNY");
    enter(&pool, &format!("tickets ssq {BET} --issue 2026042\nresults ssq {WIN} --issue 2026042"));
    enter(&pool, "join Cy --date 2026-04-17\nleave Bo --date 2026-09-01\nmessage");
    for change in ["join Di --date 2026-04-10", "leave Ann --date 2026-04-13", "sit-out Bo --date 2026-04-09"]
    {
        pool.run(&format!("pool {change}")).refuses(&["Is 2026042 the draw of 2026-04-16?"]);
    }
}

#[test]
fn tickets_and_a_result_that_name_a_draw_in_different_ways_are_put_together() {
    let [by_issue, by_date] = ["--issue 2026042", "--date 2026-04-16"];
    for (of_tickets, of_result) in [(by_issue, by_date), (by_date, by_issue)] {
        let steps = [format!("tickets ssq {BET} {of_tickets}"), format!("results ssq {WIN} {of_result}")];
        for (first, second) in [(&steps[0], &steps[1]), (&steps[1], &steps[0])] {
            let pool = pool_of_two("CNY");
            enter(&pool, first);
            pool.run(&format!("pool {second}"))
                .refuses(&["may be the same draw", "2026042 the draw of 2026-04-16"]);
            enter(&pool, &format!("{second} --yes"));
            assert_eq!(column(&pool, "draws", "won"), "3000.00");
        }
    }
}

#[test]
fn a_draw_that_is_still_to_come_has_no_result() {
    let rows = "issue,date,red,blue\n2026042,2026-04-16,1 2 3 4 5 9,7\n2098002,2098-01-05,1 2 3 4 5 8,7\n";
    let pool = pool_of_two("CNY").with("results.csv", rows);
    for which in ["--issue 2098001", "--date 2098-01-05", "--issue 2098002 --date 2098-01-05 --yes"] {
        pool.run(&format!("pool results ssq {WIN} {which}")).refuses(&["is still to come"]);
    }
    assert_has(&pool.run("pool results ssq results.csv").err, &["2098002 is still to come"]);
    pool.run("pool history").shows(&["Result of Double Color Ball 2026042"]);
}

#[test]
fn what_an_old_book_left_open_is_asked_about_and_moves_only_with_a_yes() {
    let pool = folder().with("pool.db", fixture("pool-v1-open-ends.db"));
    pool.run("pool message --game ssq --issue 2026042").refuses(&["shares of Di"]);
    pool.run("pool statement").shows(&["Is 2026042 the draw of 2026-04-16?", "the results give ¥175,514.00"]);
    pool.run(&format!("pool results ssq {WIN} --issue 2026002")).refuses(&["Was 2025151 the last draw"]);
    pool.run(&format!("pool results ssq {WIN} --issue 2026002 --yes")).shows(&["2026002: Third prize"]);
    let published = "pool results superlotto --draw '1 2 3 4 5+6 8' --issue 26086 --prize 2=97508";
    pool.run(published).refuses(&["Take the published amount?"]);
    pool.run("pool date 2026-04-16 --game ssq --issue 2026042").refuses(&["already settled", "Di"]);
}

#[test]
fn a_holiday_from_before_those_that_the_rules_list_is_asked_about() {
    let pool = folder();
    enter(&pool, "new --currency CNY\njoin Ann --date 2018-01-01");
    enter(
        &pool,
        &format!("tickets ssq {BET} --date 2018-02-13 --draws 2\nresults ssq {MISS} --date 2018-02-13"),
    );
    pool.run(&format!("pool results ssq {WIN} --date 2018-02-22")).refuses(&["2018-02-15 and 2018-02-20"]);
}

#[test]
fn a_result_on_a_day_without_draws_is_asked_about() {
    let pool = pool_of_two("CNY");
    enter(&pool, &format!("tickets ssq {BET} --date 2026-04-16"));
    pool.run(&format!("pool results ssq {WIN} --date 2026-04-17"))
        .refuses(&["the draw before is on 2026-04-16"]);
}

#[test]
fn a_year_is_cut_short_only_with_a_yes_and_never_before_a_result() {
    let pool = with_unknown_holidays();
    enter(&pool, &format!("tickets own.toml {BET} --issue 2025148 --draws 4"));
    pool.run("pool no-draw --issue 2025150").refuses(&["2025149 was the last draw of its year"]);
    enter(&pool, &format!("results own {MISS} --issue 2025151"));
    pool.run("pool no-draw --issue 2025150 --yes").refuses(&["its year goes on"]);
}

#[test]
fn the_next_draw_is_one_that_is_still_to_come_and_a_payment_is_not() {
    let pool = pool_of_two("CNY");
    enter(&pool, &format!("tickets ssq {BET} --date 2026-04-16\ntickets ssq {BET} --date 2098-01-02"));
    pool.run("pool message --before").shows(&["2098-01-02"]);
    pool.run("pool pay Ann 20 --date 2098-01-02").refuses(&["Is that date right?"]);
}
