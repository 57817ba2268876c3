//! Parts and latecomers must leave every chance as it should be, and every receipt checkable.

use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::receipt::RaffleReceipt;
use super::*;
use crate::Chance;

const RAFFLES: u32 = 12_000;

fn person(name: &str, count: u32, team: &str) -> Entry {
    Entry { details: vec![team.into()], ..Entry::person(name.into(), count) }
}

fn raffle(people: &[Entry], prizes: &[&str], once_each: bool, seed: u32) -> Raffle {
    let headings = [Heading { name: "Team".into(), is_shown: true, identifies: false, groups: Vec::new() }];
    let tiers = Vec::from_iter(prizes.iter().map(|line| Tier::read(line).unwrap()));
    let tests = Vec::from_iter(tiers.iter().map(|tier| tier.test(&headings, people.iter()).unwrap()));
    let terms = Terms::new(people.to_vec(), &tiers, &mut Chance::new("test", &seed.to_be_bytes()));
    Raffle::new(Terms { once_each, ..terms.reserving(&tiers, &tests) }, &tiers).unwrap()
}

/// Whether the last winner is A, B, C and so on with these chances. A fair draw fails one time in 10,000.
fn has_chances(chances: &[f64], drawn: impl Fn(u32) -> Raffle) -> bool {
    let mut counts = vec![0.0; chances.len()];
    for seed in 0..RAFFLES {
        let name = drawn(seed).drawn().last().unwrap().ticket();
        counts[usize::from(name.as_bytes()[0] - b'A')] += 1.0;
    }
    let expected = chances.iter().map(|chance| chance * f64::from(RAFFLES));
    let chi_square =
        counts.iter().zip(expected).map(|(count, own): (&f64, _)| (count - own).powi(2) / own).sum();
    ChiSquared::new(chances.len() as f64 - 1.0).unwrap().sf(chi_square) > 1e-4
}

fn four() -> [Entry; 4] {
    [person("A", 1, "red"), person("B", 1, "red"), person("C", 1, "blue"), person("D", 1, "blue")]
}

#[test]
fn those_outside_a_part_keep_their_chance_of_the_next_prize() {
    let drawn = |seed| {
        let mut raffle = raffle(&four(), &["Cap | Team: red", "Mug"], true, seed);
        assert_eq!(raffle.draw(0..2), 2);
        assert_eq!(raffle.winners()[0].entry.details, ["red"]);
        raffle
    };
    assert!(has_chances(&[1.0 / 6.0, 1.0 / 6.0, 1.0 / 3.0, 1.0 / 3.0], drawn));
    assert!(!has_chances(&[0.25; 4], drawn));
}

#[test]
fn a_latecomer_has_the_same_chance_as_those_who_are_left() {
    let drawn = |seed| {
        let mut raffle = raffle(&four(), &["Mug x2"], false, seed);
        raffle.draw(0..1);
        raffle.change(Step::AddEntries { entries: vec![person("E", 2, "red")], parts: vec![] }).unwrap();
        raffle.draw(1..2);
        raffle
    };
    assert!(has_chances(&[0.15, 0.15, 0.15, 0.15, 0.4], drawn));
}

#[test]
fn any_run_of_draws_and_changes_gives_a_receipt_that_holds_and_no_ticket_twice() {
    for seed in 0..300_u32 {
        let (chance, once_each) = (&mut Chance::new("steps", &seed.to_be_bytes()), seed % 2 == 0);
        let people =
            [person("A", 3, "red"), person("B", 1, "red"), person("C", 2, "blue"), person("D", 1, "")];
        let mut raffle = raffle(&people, &["Mug", "Cap x2 | Team: red", "Pen"], once_each, seed);
        for step in 0..12 {
            let next = raffle.prizes_drawn();
            let late = vec![person(&format!("L{step}"), 1 + chance.below(2), "red")];
            let _ = match chance.below(7) {
                0 => raffle.change(Step::AddEntries { entries: late, parts: vec![1] }),
                1 => raffle.change(Step::AddPrize { at: next + 1, count: 2, name: "Tea".into(), part: None }),
                2 if step % 3 == 0 => raffle.pass_over(),
                2 if step % 3 == 1 => raffle.change(Step::Forfeit { at: next }),
                kind => {
                    let prize = if kind == 3 { chance.below(next as u32 + 1) as usize } else { next };
                    raffle.draw(prize..prize + 1);
                    Ok(())
                }
            };
        }
        let (lineup, drawn) = (raffle.lineup(), Vec::from_iter(raffle.drawn()));
        let key = |own: &Drawn<'_>| (own.place, if once_each { 0 } else { own.offset });
        assert_eq!(std::collections::HashSet::<_>::from_iter(drawn.iter().map(key)).len(), drawn.len());
        assert!(
            drawn.iter().all(|own| lineup.prizes[own.prize].name != "Cap" || own.entry.details == ["red"])
        );
        let json = serde_json::to_value(RaffleReceipt::of(&raffle, "")).unwrap();
        let audit = |json| {
            serde_json::from_value::<RaffleReceipt>(json).unwrap().audit(Some(raffle.latest_fingerprint()))
        };
        assert!(raffle.is_sound() && audit(json.clone()).unwrap().holds(), "{json}");
        for index in 0..raffle.progress.changes.len() {
            let mut forged = json.clone();
            forged["changes"].as_array_mut().unwrap().remove(index);
            assert!(!audit(forged).unwrap().holds(), "{json}");
        }
    }
}
