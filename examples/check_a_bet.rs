//! Uses the library alone: `cargo run --example check_a_bet --no-default-features`.

use drawhall::Chance;
use drawhall::lottery::{Bet, Draw, Lottery, Odds, Payouts};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ssq = Lottery::built_in("ssq").ok_or("no such game")?;
    let rules = ssq.current_rules();
    let bet = Bet::parse(rules, "06 15#01 02 22 23 30+02 09")?;
    let draw = Draw::random(rules, &mut Chance::new("lottery", b"drawhall"));

    println!("{} lines for {} {}, against {draw}", bet.lines(), bet.cost(rules), ssq.currency());
    for win in rules.wins(&bet, &draw, &Payouts::default()) {
        println!("tier {}: {} lines, each {:?}", win.tier().id(), win.lines(), win.prize());
    }
    let any_prize = Odds::of_bet(rules, &bet, false).ok_or("too many ways to count")?.any_prize();
    println!("It wins something in {} of {} draws.", any_prize.ways(), any_prize.outcomes());
    Ok(())
}
