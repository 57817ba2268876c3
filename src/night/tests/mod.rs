//! Nights played through `Night::after`, as the hall plays them.

mod floor;
mod games;
mod mending;
mod paper;
mod phones;
mod printed;
mod receipts;
mod settings;
mod shop_paper;
mod stages;
mod stock;

use serde_json::{Value, json};

use super::action::Action;
use super::{Game, Night, Refusal, Serials, Winner};
use crate::bingo::Deck;
use crate::{Chance, Message};

const DECK: &str = "F7QM-3XWF";
/// The top row of that deck's card 1.
const TOP_ROW: [u8; 5] = [9, 28, 36, 56, 69];

/// The action that a route's request stands for.
fn action(route: &str, body: Value) -> Action {
    serde_json::from_value(json!({ route: body })).unwrap()
}

struct Host {
    night: Night,
    chance: Chance,
}

impl Host {
    fn new() -> Self {
        Self { night: Night::new(pack()), chance: Chance::new("test", b"night") }
    }

    fn with_cage() -> Self {
        let mut host = Self::new();
        host.ask("settings", json!({ "cage": true }));
        host
    }

    #[track_caller]
    fn act(&mut self, action: Action) {
        self.night = self.night.after(action, &mut self.chance).unwrap();
    }

    #[track_caller]
    fn ask(&mut self, route: &str, body: Value) {
        self.act(action(route, body));
    }

    #[track_caller]
    fn press(&mut self, route: &str) {
        self.ask(route, json!({}));
    }

    #[track_caller]
    fn call(&mut self, balls: &[u8]) {
        for &ball in balls {
            self.act(Action::Call { ball: Some(super::calling::Drawn::Number(ball.into())) });
        }
    }

    /// Draws until a card wins the stage, and accepts all that do.
    fn draw_to_a_win(&mut self) -> Vec<Winner> {
        loop {
            let wins = self.game().wins(&self.game().serials());
            if !wins.is_empty() {
                self.act(Action::Accept {
                    serials: wins.iter().map(|win| win.serial).collect(),
                    names: Vec::new(),
                });
                return wins;
            }
            self.press("calls");
        }
    }

    #[track_caller]
    fn refuses(&mut self, action: Action, kind: fn(Message) -> Refusal, code: &str) {
        let before = self.night.clone();
        let refusal = self.night.after(action, &mut self.chance).expect_err(code);
        let message = refusal.clone().into_message();
        assert_eq!(message.code(), code);
        assert_eq!(refusal, kind(message));
        assert_eq!(self.night, before);
    }

    #[track_caller]
    fn not_now(&mut self, route: &str, body: Value, code: &str) {
        self.refuses(action(route, body), Refusal::NotNow, code);
    }

    #[track_caller]
    fn invalid(&mut self, route: &str, body: Value, code: &str) {
        self.refuses(action(route, body), Refusal::Invalid, code);
    }

    /// The latest game, whether or not it has ended.
    fn game(&self) -> &Game {
        self.night.games.last().unwrap()
    }

    /// The names of each planned game's patterns.
    fn planned(&self) -> Vec<Vec<&str>> {
        let plans = self.night.programme.iter();
        plans.map(|plan| plan.stages.iter().map(|stage| stage.pattern.name()).collect()).collect()
    }

    fn planned_serials(&self) -> Vec<Serials> {
        self.night.programme.iter().filter_map(|plan| plan.paper.first_run()).collect()
    }
}

fn pack() -> crate::bingo::Pack {
    crate::bingo::Pack::new(DECK.parse::<Deck>().unwrap(), None).unwrap()
}
