//! Everything that can happen in a night.

use serde::Deserialize;

use super::calling::Drawn;
use super::media::{Media, Slot};
use super::mending::Mending;
use super::plan_request::{PatternChoice, PlanRequest, StageRequest};
use super::printed::Labelled;
use super::programme::StageEdit;
use super::raffle_additions::{Latecomer, NewPrize};
use super::raffle_draw::{Pull, Scene};
use super::raffle_plan::RaffleChanges;
use super::sales::Figure;
use super::settings::Changes;
use super::show::ShowChanges;
use super::typed::Typed;
use super::{PrintedDeck, Serials, Standing};
use crate::Money;
use crate::bingo::Pack;

/// Each variant's name is its route, and its fields are the request's body.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Action {
    #[serde(rename = "settings")]
    Change(Changes),
    #[serde(rename = "programme")]
    Programme { games: Vec<PlanRequest> },
    #[serde(rename = "games")]
    StartGame(PlanRequest),
    #[serde(rename = "games/room-number")]
    RoomNumber { number: String },
    #[serde(rename = "games/next-stage")]
    NextStage {},
    #[serde(rename = "games/end")]
    EndGame {},
    #[serde(rename = "games/put-back")]
    PutBack {},
    #[serde(rename = "calls")]
    Call { ball: Option<Drawn> },
    #[serde(rename = "calls/reveal")]
    Reveal {},
    #[serde(rename = "calls/repeat")]
    Repeat {},
    #[serde(rename = "calls/undo")]
    Undo {},
    #[serde(rename = "calls/auto")]
    Auto { running: bool },
    #[serde(rename = "winners")]
    Accept {
        #[serde(default)]
        serials: Vec<u32>,
        #[serde(default)]
        names: Vec<String>,
    },
    #[serde(rename = "winners/dismiss")]
    Dismiss { serial: Option<u32>, name: Option<String> },
    #[serde(rename = "players/standing")]
    Standing { ids: Vec<u32>, standing: Standing },
    #[serde(rename = "plan/add")]
    AddPlan { at: Option<usize>, stages: Option<Vec<StageRequest>>, paper: Option<Serials> },
    #[serde(rename = "plan/remove")]
    RemovePlan { id: u32 },
    #[serde(rename = "plan/stage")]
    EditStage(StageEdit),
    #[serde(rename = "plan/serials")]
    SetSerials { id: u32, first: Typed, last: Typed },
    #[serde(rename = "paper/count")]
    CountPaper {
        count: Typed,
        is_final: bool,
        #[serde(default)]
        in_books: bool,
    },
    #[serde(rename = "paper/restore")]
    RestorePaper {},
    #[serde(rename = "paper/forget")]
    ForgetPaper {},
    #[serde(rename = "games/practice")]
    Practise {},
    #[serde(rename = "games/change")]
    ChangeGame { pattern: Option<PatternChoice>, cage: Option<bool> },
    #[serde(rename = "games/previous-stage")]
    PreviousStage {},
    #[serde(rename = "games/afresh")]
    StartAfresh {},
    #[serde(rename = "games/restore")]
    RestoreGames {},
    #[serde(rename = "check")]
    Check { serial: Option<Typed>, book: Option<Typed> },
    #[serde(rename = "check/number")]
    ReadOut { number: Typed, is_read: bool },
    #[serde(rename = "check/close")]
    CloseCheck {},
    #[serde(rename = "winners/mend")]
    Mend(Mending),
    /// The plan's paper of one deck has been downloaded, and the deck's record now stands so.
    #[serde(skip)]
    Print { record: PrintedDeck, ranges: Vec<Labelled> },
    /// A deck's record has cards that the night doesn't know of.
    #[serde(skip)]
    TakeIn(PrintedDeck),
    #[serde(skip)]
    UsePrinted(PrintedDeck),
    #[serde(rename = "sales/remove")]
    RemoveSale { id: u32 },
    #[serde(rename = "raffles/remove")]
    RemoveRaffle { id: u32 },
    #[serde(rename = "raffles/start")]
    StartRaffle { id: Option<u32> },
    #[serde(rename = "raffles/room-number")]
    MixRaffle { number: String },
    #[serde(rename = "raffles/draw")]
    DrawPrizes(Pull),
    #[serde(rename = "raffles/scene")]
    SetScene { scene: Scene },
    #[serde(rename = "raffles/add-prize")]
    AddPrize(NewPrize),
    #[serde(rename = "raffles/add-latecomer")]
    AddLatecomer(Latecomer),
    #[serde(rename = "raffles/pass-over")]
    PassOverPrize { again: Option<usize> },
    #[serde(rename = "raffles/detail")]
    ShowDetail { id: u32, heading: String, shown: bool },
    #[serde(rename = "show")]
    ChangeShow(ShowChanges),
    #[serde(rename = "show/remove")]
    SetMedia {
        slot: Slot,
        #[serde(skip)]
        media: Option<Media>,
    },
    #[serde(rename = "raffles/put-back")]
    PutRaffleBack {},
    #[serde(rename = "raffles/end")]
    EndRaffle {},
    /// These have text that the server reads first.
    #[serde(skip)]
    PlanRaffle(RaffleChanges),
    #[serde(skip)]
    Sell { books: String, price: Option<Money> },
    #[serde(skip)]
    SetAmount { figure: Figure, amount: Option<Money> },
    #[serde(skip)]
    SetCurrency(String),
    /// For the night, or for the planned game with this id.
    #[serde(skip)]
    UseList { id: Option<u32>, pack: Option<Pack>, is_declared: bool },
    /// A player's own actions, which the host's routes never parse.
    #[serde(skip)]
    Join { name: String, cards: u32 },
    #[serde(skip)]
    Claim { player: u32, serial: Option<u32> },
    #[serde(skip)]
    ChangeSeat { player: u32, name: Option<String>, cards: Option<u32> },
}

impl Action {
    /// Under `/api/`.
    pub(crate) const ROUTES: [&str; 29] = [
        "settings",
        "programme",
        "games",
        "games/room-number",
        "games/next-stage",
        "games/end",
        "games/put-back",
        "calls",
        "calls/undo",
        "calls/auto",
        "calls/reveal",
        "calls/repeat",
        "winners",
        "winners/dismiss",
        "players/standing",
        "sales/remove",
        "raffles/remove",
        "raffles/start",
        "raffles/room-number",
        "raffles/draw",
        "raffles/put-back",
        "raffles/end",
        "raffles/scene",
        "raffles/add-prize",
        "raffles/add-latecomer",
        "raffles/pass-over",
        "raffles/detail",
        "show",
        "show/remove",
    ];

    /// Under `/ui/`, for the host's page alone.
    pub(crate) const PAGE_ROUTES: [&str; 16] = [
        "plan/add",
        "plan/remove",
        "plan/stage",
        "plan/serials",
        "paper/count",
        "paper/forget",
        "paper/restore",
        "games/practice",
        "games/change",
        "games/previous-stage",
        "games/afresh",
        "games/restore",
        "check",
        "check/number",
        "check/close",
        "winners/mend",
    ];

    /// Whether it surely leaves the plan, every game's stages and winners, and the winners' names as they
    /// were.
    pub(crate) fn leaves_results(&self) -> bool {
        use Action::{Auto, Call, Check, Claim, CloseCheck, Join, ReadOut, Undo};
        matches!(
            self,
            Call { .. }
                | Undo {}
                | Auto { .. }
                | Check { .. }
                | ReadOut { .. }
                | CloseCheck {}
                | Claim { .. }
                | Join { .. }
        )
    }

    /// Names the deck of cards that are already printed.
    pub(crate) fn declare_deck(code: String) -> Self {
        let mut changes = Changes::default();
        changes.deck = Some(code);
        Self::Change(changes)
    }

    /// Switches phones on if asked, and otherwise changes nothing.
    pub(crate) fn switch_phones_on(is_asked: bool) -> Self {
        let mut changes = Changes::default();
        changes.phones = is_asked.then_some(true);
        Self::Change(changes)
    }
}
