//! A program written against release 1's library, which uses every public item of it.
//! It must go on compiling and passing as it is: add to it, and change nothing that is here.

mod bets;
mod cards;
mod games;
mod patterns;
mod prizes;
mod traits;
mod values;

use drawhall::lottery::Lottery;

fn lottery(name: &str) -> Lottery {
    Lottery::built_in(name).unwrap()
}

/// A rule file as a user of release 1 wrote it.
const LOTTO: &str = r#"format = 1
name = "Lotto 6/49"
currency = "GBP"

[[version]]
price = 2
pools = [{ name = "number", highest = 49, pick = 6, bonus = true }]
tiers = [{ match = "6", prize = "floating" }, { match = "5+bonus", prize = 50_000 }]
"#;
