//! The limits on tables, shares, amounts and rule files, at their edges and just past them.

use crate::check::BET;
use crate::harness::{Ran, folder, run};

fn as_tickets(content: impl AsRef<[u8]>) -> Ran {
    folder().with("file", content).run(&format!("check ssq file --draw '{BET}' --summary --format json"))
}

fn as_shares(content: impl AsRef<[u8]>) -> Ran {
    let arguments = format!("check ssq --bet '{BET}' --draw '{BET}' --shares file --format json");
    folder().with("file", content).run(&arguments)
}

#[test]
fn tickets_stream_past_the_limits_on_other_files() {
    let tickets = format!("{BET:<34}\n").repeat(1_000_001);
    assert!(tickets.len() > 32 << 20);
    assert_eq!(as_tickets(tickets).json()["lines"], 1_000_001);
}

#[test]
fn a_workbook_has_32_mb() {
    as_tickets([&b"PK\x03\x04"[..], &vec![0; 32 << 20]].concat()).refuses(&["32 MB"]);
}

#[test]
fn a_header_is_looked_for_in_50_rows_and_1_000_columns() {
    let sheet = |row: usize, columns: usize| {
        let gap = ",".repeat(columns - 2);
        as_tickets(format!("{}stake,{gap}numbers\n2,{gap}{BET}\n", "\n".repeat(row - 1)))
    };
    assert_eq!(sheet(50, 1000).json()["lines"], 2);
    assert_eq!(sheet(51, 2).json()["unread"][0]["text"], "stake,numbers");
    assert_eq!(sheet(1, 1001).json()["unread"][0]["line"], 1);
}

#[test]
fn a_line_of_results_cards_or_shares_has_1_mb() {
    let folder = folder().with("file", "1".repeat((1 << 20) + 1));
    for arguments in [
        &format!("check ssq --bet '{BET}' --results file"),
        &format!("check ssq --bet '{BET}' --draw '{BET}' --shares file"),
        "raffle --names file",
        "cards --words file -n 1",
        "claim --card-file file --calls 1",
    ] {
        folder.run(arguments).refuses(&["line 1", "1 MB"]);
    }
}

#[test]
fn an_amount_has_13_digits() {
    let with_prize = |digits| {
        run(&format!("check ssq --bet '{BET}' --draw '{BET}' --prize 1={} --format json", "9".repeat(digits)))
    };
    assert_eq!(with_prize(13).json()["won"], "9999999999999.00");
    with_prize(14).refuses(&["--prize"]);
    let rules = format!("tiers = [{{ match = '1', prize = {} }}]", "9".repeat(14));
    as_rules(&[(1, 9)], &rules).refuses(&["13 digits"]);
}

#[test]
fn a_pool_has_10_000_members() {
    let members = |count| String::from_iter((0..count).map(|member| format!("P{member},1\n")));
    assert_eq!(as_shares(members(10_000)).json()["shares"].as_array().unwrap().len(), 10_000);
    as_shares(members(10_001)).refuses(&["line 10001", "10,000"]);
}

/// A rule file whose first version ends with these lines.
fn as_rules(pools: &[(u32, u32)], rest: &str) -> Ran {
    let pool = |(&(pick, highest), name): (&(u32, u32), char)| {
        format!("{{ name = '{name}', pick = {pick}, highest = {highest} }},")
    };
    let pools = String::from_iter(pools.iter().zip('p'..).map(pool));
    let start = "format = 1\nname = 'Big'\ncurrency = 'USD'\n[[version]]\nprice = 1";
    folder().with("big.toml", format!("{start}\npools = [{pools}]\n{rest}")).run("games big.toml")
}

fn tiers(matches: impl IntoIterator<Item = String>) -> String {
    let tier = |hits| format!("{{ match = '{hits}', prize = 1 }},");
    format!("tiers = [{}]\n", String::from_iter(matches.into_iter().map(tier)))
}

#[track_caller]
fn assert_cap(limit: u32, named: &str, run: impl Fn(u32) -> Ran) {
    run(limit).ok();
    let refusal = run(limit + 1);
    Ran { err: refusal.err.replace(',', ""), ..refusal }.refuses(&[named]);
}

#[test]
fn a_rule_file_has_limits_of_its_own() {
    let one_hit = tiers(["1".into()]);
    let versions =
        |count| String::from_iter((1..count).map(|issue| format!("[[version]]\nfrom_issue = {issue}\n")));
    assert_cap(100, "100 versions", |count| as_rules(&[(1, 9)], &(one_hit.clone() + &versions(count))));
    assert_cap(100, "100 tiers", |count| {
        as_rules(&[(10, 20); 2], &tiers((0..count).map(|tier| format!("{}+{}", tier / 11, tier % 11))))
    });
    assert_cap(6, "6 pools", |count| {
        as_rules(&vec![(1, 9); count as usize], &tiers([vec!["1"; count as usize].join("+")]))
    });
    assert_cap(20, "20", |pick| as_rules(&[(pick, 42)], &one_hit));
    // 20 of 43 makes 0.96 × 10¹² lines.
    assert_cap(43, "10^12", |highest| as_rules(&[(20, highest)], &one_hit));
    assert_cap(1000, "1000", |most| as_rules(&[(1, 9)], &format!("{one_hit}max_stake = {most}")));
    assert_cap(1000, "1000", |most| {
        as_rules(&[(1, 9)], &format!("{one_hit}line_multipliers = {{ {most} = 1 }}"))
    });
}
