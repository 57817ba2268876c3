//! A check of each game over many draws, against a slow twin that lists every line. The twin has
//! its own tables of prizes, and knows nothing of rule files.

use drawhall::bingo::{Calls, Variant};
use drawhall::{Chance, Date, Source, TicketCheck};

use crate::{chance, combinations, lottery};

/// Numbers by pool; a bonus ball is a pool of one.
type Balls = Vec<Vec<u8>>;

struct Drawn {
    date: Date,
    drawings: [Balls; 2],
    multiplier: u64,
    is_raised: bool,
}

/// Every floating prize, in whole units.
const FLOATING: u64 = 1_000_003;

fn hits(line: &Balls, balls: &Balls) -> (usize, usize) {
    let count = |own: &[u8], drawn: &[u8]| own.iter().filter(|ball| drawn.contains(ball)).count();
    (count(&line[0], &balls[0]), count(line.last().unwrap(), &balls[1]))
}

fn of_nine(hits: (usize, usize), prizes: [u64; 9]) -> u64 {
    let order = [(5, 1), (5, 0), (4, 1), (4, 0), (3, 1), (3, 0), (2, 1), (1, 1), (0, 1)];
    order.iter().position(|&each| each == hits).map_or(0, |tier| prizes[tier])
}

/// What one line costs in pence, cents or fen, wins in whole units, and wins in free lines; or nothing,
/// if the draw's rules don't allow it.
fn slowly(game: &str, line: &Balls, option: &str, draw: &Drawn) -> Option<(u64, u64, u64)> {
    let ([first, second], is_from) =
        (draw.drawings.each_ref().map(|balls| hits(line, balls)), |date: &str| {
            draw.date >= date.parse().unwrap()
        });
    Some(match game {
        "superlotto" => {
            let [old, base, raised] = match first {
                (5, 1 | 2) => [FLOATING + if option.is_empty() { 0 } else { FLOATING * 8 / 10 }; 3],
                (5, 0) => [10_000, 5000, 6666],
                (4, 2) => [3000, 5000, 6666],
                (4, 1) => [300, 300, 380],
                (3, 2) => [200, 150, 200],
                (4, 0) => [100, 150, 200],
                (3, 1) | (2, 2) => [15, 15, 18],
                (3, 0) | (2, 1) | (0 | 1, 2) => [5, 5, 7],
                _ => [0; 3],
            };
            let won = if !is_from("2026-02-02") {
                old
            } else if draw.is_raised {
                raised
            } else {
                base
            };
            (if option.is_empty() { 200 } else { 300 }, won, 0)
        }
        "powerball" if option.contains("DP") && !is_from("2021-08-23") => return None,
        "powerball" => {
            let (times, second_prize) =
                if option.contains("PP") { (draw.multiplier, 2_000_000) } else { (1, 1_000_000) };
            let [a, b, c, d] = [50_000, 100, 7, 4].map(|prize| prize * times);
            let again = of_nine(second, [10_000_000, 500_000, 50_000, 500, 500, 20, 20, 10, 7]);
            let won = of_nine(first, [FLOATING, second_prize, a, b, b, c, c, d, d])
                + if option.contains("DP") { again } else { 0 };
            (200 + 100 * option.split_whitespace().count() as u64, won, 0)
        }
        "megamillions" if (option == "3x") != is_from("2025-04-08") => return None,
        "megamillions" => {
            let (cost, times, last) =
                if option == "3x" { (500, 3, [7, 5]) } else { (300, draw.multiplier, [4, 2]) };
            let fixed = of_nine(first, [0, 1_000_000, 10_000, 500, 200, 10, 10, last[0], last[1]]);
            (cost, if first == (5, 1) { FLOATING } else { fixed * times }, 0)
        }
        "uk-lotto" => {
            let round = |hits: (usize, usize), prizes: [u64; 7]| {
                if hits == (5, 1) { 1_000_000 } else { prizes[hits.0] }
            };
            match is_from("2026-06-10") {
                true => (
                    200,
                    [first, second].map(|hits| round(hits, [0, 0, 1, 10, 50, 1000, FLOATING])).iter().sum(),
                    0,
                ),
                false => (200, round(first, [0, 0, 0, 30, 140, 1750, FLOATING]), u64::from(first.0 == 2)),
            }
        }
        "thunderball" => (100, of_nine(first, [500_000, 5000, 250, 100, 20, 10, 10, 5, 3]), 0),
        _ => (250, if first.0 >= 2 || first == (1, 2) { FLOATING } else { 0 }, 0),
    })
}

/// Balls from the low end of each drum, so that high tiers are won too.
fn random_balls(chance: &mut Chance, picks: [usize; 2], has_bonus: bool) -> Balls {
    let mut first = shuffled(chance, 12);
    let second = if has_bonus { first.split_off(11) } else { shuffled(chance, 4)[..picks[1]].to_vec() };
    vec![first[..picks[0]].to_vec(), second]
}

fn shuffled(chance: &mut Chance, count: u8) -> Vec<u8> {
    Calls::shuffled(Variant::Bingo90, chance).balls().iter().copied().filter(|&ball| ball <= count).collect()
}

fn written(balls: &[Vec<u8>]) -> String {
    Vec::from_iter(balls.iter().map(|pool| Vec::from_iter(pool.iter().map(u8::to_string)).join(" ")))
        .join("+")
}

/// `change` is a draw day on which the rules changed; the draws are a week apart on either side of it.
fn agrees_with_the_twin(game: &str, picks: [usize; 2], change: &str, options: &[&str]) {
    let (rules, chance, has_bonus) = (lottery(game), &mut chance(game), game == "uk-lotto");
    let change: Date = change.parse().unwrap();
    let draws = Vec::from_iter((-40..40).map(|week| Drawn {
        date: change.plus_days(7 * week + if game == "powerball" { 2 } else { 0 }).unwrap(),
        drawings: [(); 2].map(|()| random_balls(chance, picks, has_bonus)),
        multiplier: 1 + u64::from(shuffled(chance, 4)[0]),
        is_raised: shuffled(chance, 2)[0] == 1,
    }));
    let later = if has_bonus { "Round 2 numbers" } else { "Double Play numbers" };
    let rows = draws.iter().map(|Drawn { date, drawings: [first, second], multiplier, is_raised }| {
        format!(
            "{date},{},{},{multiplier},{}\n",
            written(first),
            written(second),
            799_999_999 + u32::from(*is_raised)
        )
    });
    let later = if ["powerball", "uk-lotto"].contains(&game) { later } else { "unused" };
    let results = format!("date,numbers,{later},multiplier,pool before\n{}", String::from_iter(rows));

    let (mut tickets, mut expected) = (String::new(), (0, 0, 0, 0));
    for (index, option) in options.iter().cycle().take(24).enumerate() {
        let (bankers, extra, stake) = (index % 3, index % 4, 1 + index as u64 % 2);
        let bankers = if extra == 0 { 0 } else { bankers };
        let mut own = random_balls(chance, [picks[0] + extra, picks[1] + usize::from(extra == 3)], has_bonus);
        own.truncate(if has_bonus { 1 } else { 2 });
        let text = written(&own)
            .replacen(' ', "_", bankers.saturating_sub(1))
            .replacen(' ', "#", bankers.min(1))
            .replace('_', " ");
        tickets += &format!("{text} {option} stake {stake}\n");
        let firsts = combinations(&own[0], picks[0])
            .into_iter()
            .filter(|line| own[0][..bankers].iter().all(|ball| line.contains(ball)));
        for first in firsts {
            for second in own.get(1).map_or(vec![first.clone()], |pool| combinations(pool, picks[1])) {
                let line = vec![first.clone(), second];
                for (cost, won, free) in draws.iter().filter_map(|draw| slowly(game, &line, option, draw)) {
                    expected = (
                        expected.0 + stake,
                        expected.1 + cost * stake,
                        expected.2 + won * 100 * stake,
                        expected.3 + free * stake,
                    );
                }
            }
        }
    }
    let floating = rules.current_rules().tiers().iter().filter(|tier| tier.fixed_prize().is_none());
    let check = floating.fold(TicketCheck::new(&rules), |check, tier| {
        check.prize(tier.id(), FLOATING.to_string().parse().unwrap())
    });
    let total = check
        .results(Source::from_bytes("results", results))
        .all_draws()
        .accept_proposals()
        .totals(Source::from_bytes("tickets", tickets))
        .unwrap()
        .total;
    assert_eq!(
        (total.lines as u64, total.cost.cents() as u64, total.won.cents() as u64, total.item_lines as u64),
        expected
    );
    assert_eq!((total.unpriced_lines, total.possible_lines, total.unchecked_lines), (0, 0, 0));
    assert!(expected.2 > FLOATING * 100 || game == "thunderball");
}

#[test]
fn super_lotto() {
    agrees_with_the_twin("superlotto", [5, 2], "2026-02-02", &["", "追加", "追加", "", "追加"]);
}

#[test]
fn powerball() {
    agrees_with_the_twin("powerball", [5, 1], "2021-08-23", &["", "PP", "DP", "PP DP", "DP"]);
}

#[test]
fn mega_millions() {
    agrees_with_the_twin(
        "megamillions",
        [5, 1],
        "2025-04-08",
        &["3x", "Megaplier", "Megaplier", "3x", "Megaplier"],
    );
}

#[test]
fn uk_lotto() {
    agrees_with_the_twin("uk-lotto", [6, 1], "2026-06-10", &[""]);
}

#[test]
fn thunderball() {
    agrees_with_the_twin("thunderball", [5, 1], "2026-06-10", &[""]);
}

#[test]
fn euromillions_in_the_uk() {
    agrees_with_the_twin("euromillions-uk", [5, 2], "2025-04-08", &[""]);
}
