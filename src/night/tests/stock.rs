//! A night plays all that was printed.

use super::*;
use crate::night::PrintedDeck;

/// A record of so many cards, or books, for each of these games.
fn record(count: u32, games: &[Option<u32>], book_size: Option<u32>) -> PrintedDeck {
    let mut deck = PrintedDeck { book_size, ..PrintedDeck::unprinted(pack()) };
    deck.add(deck.more(count, games, 0).unwrap());
    deck
}

fn hosting(record: &PrintedDeck) -> Host {
    Host { night: Night::for_printed(record), ..Host::new() }
}

impl Host {
    /// Plays the next game, and gives the cards that were in it.
    fn play(&mut self) -> Vec<Serials> {
        self.press("games");
        self.press("calls");
        self.press("games/end");
        self.game().serials()
    }

    fn print_more(&mut self, count: u32) {
        let mut record = self.night.printed_deck(&self.night.pack);
        record.add(self.night.more_cards(&record, count).unwrap());
        self.act(Action::TakeIn(record));
    }
}

#[test]
fn more_cards_go_on_from_the_last_and_play_with_the_first() {
    let mut host = hosting(&record(35, &[Some(1), Some(2)], None));
    host.print_more(5);
    assert_eq!(host.losses("paper/count", json!({ "count": 30, "is_final": true })), "");
    assert_eq!(host.play(), [Serials(1, 35), Serials(71, 75)]);
    host.print_more(2);
    assert_eq!(host.play(), [Serials(36, 70), Serials(76, 82)]);
}

#[test]
fn unsold_cards_stay_out_through_any_change_that_is_changed_back() {
    let mut host = hosting(&record(35, &[Some(1), Some(2)], None));
    host.count(20);
    host.print_more(5);
    let planned = host.night.programme.clone();
    let changes = [
        ("paper/count", json!({ "count": 2, "is_final": false })),
        ("paper/count", json!({ "count": 25, "is_final": true })),
        ("settings", json!({ "counters": true })),
        ("settings", json!({ "counters": false })),
        ("paper/count", json!({ "count": 0, "is_final": false })),
        ("paper/restore", json!({})),
    ];
    for there_and_back in changes.chunks(2) {
        there_and_back.iter().for_each(|(route, body)| host.ask(route, body.clone()));
        assert_eq!(host.night.programme, planned, "{there_and_back:?}");
    }
    assert_eq!(host.play(), [Serials(1, 20), Serials(71, 75)]);
    host.count(40);
    assert_eq!(host.play(), [Serials(36, 70), Serials(76, 80)]);
}

#[test]
fn a_game_that_waits_for_its_first_ball_takes_new_cards_and_one_that_has_begun_does_not() {
    let mut host = hosting(&record(25, &[None], None));
    host.press("games");
    host.print_more(5);
    assert_eq!(host.game().serials(), [Serials(1, 30)]);
    host.press("calls");
    host.print_more(1);
    assert_eq!(host.game().serials(), [Serials(1, 30)]);
    host.press("games/end");
    assert_eq!(host.play(), [Serials(1, 31)]);
}

#[test]
fn an_unplanned_game_plays_the_cards_with_its_number_or_else_every_printed_one() {
    let mut host = Host::new();
    host.count(10);
    host.print();
    host.ask("plan/remove", json!({ "id": host.night.programme[1].id }));
    let played = [(); 4].map(|()| host.play());
    assert_eq!(played, [[Serials(1, 10)], [Serials(11, 20)], [Serials(21, 30)], [Serials(1, 30)]]);
}

#[test]
fn an_added_game_has_no_unprinted_cards_until_they_are_downloaded() {
    let mut host = hosting(&record(10, &[Some(1), Some(2)], None));
    assert_eq!(host.losses("plan/add", json!({})), "");
    host.press("plan/add");
    host.count(8);
    assert_eq!(host.planned_serials(), [Serials(1, 8), Serials(11, 18), Serials(1, 8)]);
    host.print();
    assert_eq!(host.planned_serials()[2], Serials(21, 28));
}

#[test]
fn cards_for_counters_play_in_every_game() {
    let mut host = Host::new();
    host.count(25);
    host.ask("settings", json!({ "counters": true }));
    assert_eq!(host.night.planned_paper(), [(None, Serials(1, 25))]);
    host.print();
    assert_eq!(host.play(), [Serials(1, 25)]);
    host.count(28);
    host.press("plan/add");
    assert_eq!(host.planned_serials()[..2], [Serials(1, 28); 2]);

    let mut host = hosting(&record(10, &[Some(1), Some(2)], None));
    assert_eq!(host.losses("settings", json!({ "counters": true })), "");
    host.ask("settings", json!({ "counters": true }));
    assert_eq!(host.planned_serials(), [Serials(1, 20); 2]);
    host.ask("settings", json!({ "counters": false }));
    assert_eq!(host.planned_serials(), [Serials(1, 10), Serials(11, 20)]);
}

#[test]
fn more_books_go_on_from_the_last_book() {
    let mut host = hosting(&record(10, &[Some(1), Some(2)], Some(4)));
    host.print_more(2);
    assert_eq!(host.night.book_count(), 12);
    host.act(Action::Sell { books: "10-11".into(), price: None });
    assert_eq!(host.play(), [Serials(37, 40), Serials(81, 84)]);
    assert_eq!(
        [40, 81, 88, 89].map(|serial| host.game().book_of(serial)),
        [Some(10), Some(11), Some(12), None]
    );
}

#[test]
fn paper_that_the_host_has_disowned_is_no_news() {
    let mut record = record(10, &[Some(1)], None);
    let mut host = hosting(&record);
    host.press("paper/forget");
    assert!(host.night.news_in(&record).is_empty());
    record.add(record.more(3, &[Some(1)], 0).unwrap());
    assert_eq!(
        Vec::from_iter(host.night.news_in(&record).iter().map(|news| news.serials)),
        [Serials(11, 13)]
    );
}

/// Whatever the host does without a warning, no card that is in somebody's hand is refused in its game.
#[test]
fn every_sold_card_plays_in_its_game_after_any_edits() {
    for seed in 0..300_u32 {
        let dice = &mut Chance::new("edits", &seed.to_be_bytes());
        let games = [&[None][..], &[Some(1), Some(2), Some(3)]][seed as usize % 2];
        let (mut host, mut steps) = (hosting(&record(12, games, None)), Vec::new());
        for _ in 0..14 {
            let (step, number) = (dice.below(9), dice.below(14) + 1);
            steps.push((step, number));
            let some_plan = host.night.programme.get(number as usize % 3).map_or(0, |plan| plan.id);
            let edits = [
                ("paper/count", json!({ "count": number, "is_final": true })),
                ("settings", json!({ "counters": number % 2 == 0 })),
                ("plan/add", json!({})),
                ("plan/remove", json!({ "id": some_plan })),
                ("games/afresh", json!({})),
                ("paper/restore", json!({})),
            ];
            match step {
                6 => drop(host.play()),
                7 => host.print_more(number),
                8 => host.print(),
                _ => {}
            }
            let edit = edits.into_iter().nth(step as usize).map(|(route, body)| action(route, body));
            let next = edit.and_then(|edit| host.night.after(edit, &mut host.chance).ok());
            let next = next.filter(|next| host.night.losses(next).is_empty());
            next.into_iter().for_each(|next| host.night = next);
            let Night { paper, pack, settings, .. } = &host.night;
            for (game, plan) in host.night.numbered_plans() {
                let own = paper
                    .printed
                    .iter()
                    .filter(|own| settings.counters || own.game.is_none_or(|own| own == game));
                let mut sold = own
                    .flat_map(|own| own.serials.range())
                    .filter(|&own| !paper.unsold.has(pack.deck(), own));
                assert_eq!(
                    sold.find(|&serial| !plan.paper.contains(serial)),
                    None,
                    "game {game} of {games:?} after {steps:?}"
                );
            }
        }
    }
}
