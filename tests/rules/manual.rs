//! The programs that release 2's manual shows. They change only by the changelog's upgrade steps.

type Outcome = Result<(), Box<dyn std::error::Error>>;

#[test]
fn verifying_a_receipt() -> Outcome {
    use drawhall::{Source, verify_receipt};

    let receipt = std::fs::read("tests/fixtures/receipt-v1.json")?;
    let audit = verify_receipt(Source::from_bytes("game-1.json", receipt), None)?;
    assert!(audit.holds());
    audit.proven.iter().for_each(|finding| println!("{finding}"));
    Ok(())
}

#[test]
fn checking_tickets() -> Outcome {
    use drawhall::lottery::Lottery;
    use drawhall::{Fault, Source, TicketCheck};

    let ssq = Lottery::built_in("ssq").unwrap();
    let results = Source::from_bytes("results.csv", "issue,red,blue\n2025001,01 02 03 04 05 06,07");
    let tickets = Source::from_bytes("pool.txt", "Ann: 1 2 3 4 5 33+7\nBo: 8 9 10 11 12 13+1");

    let mut winners = Vec::new();
    let summary = TicketCheck::new(&ssq).results(results).each_bet(tickets, |bet| {
        if bet.plays().any(|play| !play.wins().is_empty()) {
            winners.extend(bet.owner().map(String::from));
        }
        Ok::<(), Fault>(())
    })?;

    assert_eq!(winners, ["Ann"]);
    assert_eq!(summary.total.won.to_string(), "3000.00");
    Ok(())
}

#[test]
fn wording_an_error() {
    use drawhall::lottery::{Bet, Lottery};
    use drawhall::{Language, Message};

    let ssq = Lottery::built_in("ssq").unwrap();
    let message = Message::from(Bet::parse(ssq.current_rules(), "1 2 3 4 5 34+7").unwrap_err());
    assert_eq!(message.code(), "bet-range");
    assert_eq!(Language::Chinese.say(&message), "红球 34 超出范围，应为 1-33");
}

#[test]
fn storing_a_bet() -> Outcome {
    use drawhall::lottery::{BetForm, Lottery};

    let ssq = Lottery::built_in("ssq").unwrap();
    let rules = ssq.current_rules();
    let form = BetForm::new().pool_with_bankers([1, 2], [3, 4, 5, 6, 7]).pool([8]).stake(3);
    let bet = form.check(rules)?;

    assert_eq!(bet.notation(rules), "01 02#03 04 05 06 07+08 x3");
    assert_eq!(bet.numbers(0), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(bet.form(), form);
    Ok(())
}

#[test]
fn judging_a_bet() -> Outcome {
    use drawhall::lottery::{Bet, Draw, Lottery, Payouts, Prize};

    let ssq = Lottery::built_in("ssq").unwrap();
    let rules = ssq.current_rules();
    let bet = Bet::parse(rules, "01 02 03 04 05 33+07")?;
    let draw = Draw::parse(rules, "01 02 03 04 05 06+07")?;

    let wins = rules.wins(&bet, &draw, &Payouts::default());
    assert_eq!(wins[0].tier().id(), "3");
    assert_eq!(wins[0].prize(), Prize::Known("3000".parse()?));
    Ok(())
}

#[test]
fn dealing_a_deck() -> Outcome {
    let deck: drawhall::bingo::Deck = "f7qm 3xwf".parse()?;
    assert_eq!(deck.to_string(), "F7QM-3XWF");
    println!("{}", deck.card(1).unwrap());
    Ok(())
}

#[test]
fn judging_a_card() {
    use drawhall::Chance;
    use drawhall::bingo::{Calls, Deck, Pattern, Variant};

    let deck = Deck::random(Variant::Bingo75, &mut Chance::new("deck", b"village hall"));
    let card = deck.card(17).unwrap();
    let line = Pattern::built_in(Variant::Bingo75, "line").unwrap();
    let calls = Calls::shuffled(Variant::Bingo75, &mut Chance::new("balls", b"game 1"));

    let win = line.win(&card, &calls).unwrap();
    println!("{} on call {}", win.shape().label(), win.call());
    assert_eq!(calls.balls()[usize::from(win.call()) - 1], win.ball());
}

#[test]
fn simulating() -> Outcome {
    use drawhall::bingo::{Pattern, Variant};
    use drawhall::lottery::{Lottery, Payouts};
    use drawhall::simulate::Simulation;

    let simulation = Simulation::new(b"spring fair").threads(2);

    let line = Pattern::built_in(Variant::Bingo75, "line").unwrap();
    let room = simulation.bingo(&line, 200, 10_000)?;
    assert!((room.calls.value - 14.18).abs() < 0.2);

    let ssq = Lottery::built_in("ssq").unwrap();
    let ten_years = simulation.quick_picks(&ssq, 5, 1560, &Payouts::default())?;
    assert_eq!(ten_years.cost.to_string(), "15600.00");
    Ok(())
}
