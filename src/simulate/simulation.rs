//! The way into the kernels, with the limits on what they are asked.

use std::ops::RangeInclusive;

use super::bingo::{self, SimulatedBingo};
use super::played::SimulatedLottery;
use super::room::Room;
use super::{Engine, Instructions, lottery};
use crate::bingo::{Deck, Pattern};
use crate::lottery::{Bet, Lottery, Payouts, Wager};
use crate::message::Arg;
use crate::{Fault, Message};

/// Cards or lines, times games. It is hours of work.
pub(crate) const MOST_WORK: u64 = 10_000_000_000_000;
pub(crate) const MOST_CARDS: u64 = 1_000_000;

/// Plays many games of bingo or draws of a lottery. The seed alone decides the result, though
/// another release may give other figures for it.
///
/// ```
/// use drawhall::bingo::{Pattern, Variant};
/// use drawhall::lottery::{Lottery, Payouts};
/// use drawhall::simulate::Simulation;
///
/// let simulation = Simulation::new(b"spring fair").threads(2);
///
/// let line = Pattern::built_in(Variant::Bingo75, "line").unwrap();
/// let room = simulation.bingo(&line, 200, 10_000)?;
/// assert!((room.calls.value - 14.18).abs() < 0.2);
///
/// let ssq = Lottery::built_in("ssq").unwrap();
/// let ten_years = simulation.quick_picks(&ssq, 5, 1560, &Payouts::default())?;
/// assert_eq!(ten_years.cost.to_string(), "15600.00");
/// # Ok::<(), drawhall::Fault>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Simulation<'a>(Engine<'a>);

impl<'a> Simulation<'a> {
    /// A simulation on one thread.
    pub fn new(seed: &'a [u8]) -> Self {
        Self(Engine { seed, threads: 1, instructions: Instructions::best(), progress: &|_| {} })
    }

    /// Uses this many threads, which changes no result.
    pub fn threads(self, threads: usize) -> Self {
        Self(Engine { threads, ..self.0 })
    }

    /// Tells `progress`, from any thread, each time that so many more games or lines are done.
    pub fn progress(self, progress: &'a (dyn Fn(u64) + Sync)) -> Self {
        Self(Engine { progress, ..self.0 })
    }

    pub(crate) fn instructions(self, instructions: Instructions) -> Self {
        Self(Engine { instructions, ..self.0 })
    }

    /// Plays `games` games for a pattern, among so many random `cards`.
    pub fn bingo(&self, pattern: &Pattern, cards: u32, games: u64) -> Result<SimulatedBingo, Fault> {
        Ok(self.in_room(&Room::new(pattern, cards), games)?)
    }

    /// Plays `games` games for a pattern, among a deck's cards with these serials.
    pub fn bingo_with_deck(
        &self,
        pattern: &Pattern,
        deck: Deck,
        serials: RangeInclusive<u32>,
        games: u64,
    ) -> Result<SimulatedBingo, Fault> {
        if deck.variant() != pattern.variant() {
            refuse!("wrong-game");
        }
        let first = 1.max(*serials.start());
        let cards = serials.end().saturating_sub(first - 1);
        Ok(self.in_room(&Room::new(pattern, cards).with_deck(deck, first), games)?)
    }

    /// Plays so many quick-picked `lines` in each of `draws` draws, under the newest rules.
    /// `payouts` prices the floating tiers, and says whether special ones count.
    pub fn quick_picks(
        &self,
        lottery: &Lottery,
        lines: u64,
        draws: u64,
        payouts: &Payouts,
    ) -> Result<SimulatedLottery, Fault> {
        Ok(self.of_wager(&Wager::new(lottery, None, payouts.clone())?, lines, draws)?)
    }

    /// Plays the same bet in each of `draws` draws, under the newest rules.
    pub fn bet(
        &self,
        lottery: &Lottery,
        bet: &Bet,
        draws: u64,
        payouts: &Payouts,
    ) -> Result<SimulatedLottery, Fault> {
        if !bet.fits(lottery.current_rules()) {
            refuse!("wrong-game");
        }
        Ok(self.of_wager(&Wager::new(lottery, Some(bet.clone()), payouts.clone())?, 1, draws)?)
    }

    pub(crate) fn in_room(&self, room: &Room<'_>, games: u64) -> Result<SimulatedBingo, Message> {
        check_work(room.cards.into(), games)?;
        if u64::from(room.cards) > MOST_CARDS {
            refuse!("simulate-too-many-cards", most = Arg::count(MOST_CARDS));
        }
        if room.deck.is_some_and(|(_, first)| first.saturating_add(room.cards - 1) > Deck::LAST_SERIAL) {
            refuse!("simulate-past-last-serial", most = Deck::LAST_SERIAL);
        }
        Ok(bingo::simulate(room, games, &self.0))
    }

    /// The wager is made `times` in each draw.
    pub(crate) fn of_wager(
        &self,
        wager: &Wager<'_>,
        times: u64,
        draws: u64,
    ) -> Result<SimulatedLottery, Message> {
        check_work(wager.bet.as_ref().map_or(1, Bet::lines) * u128::from(times), draws)?;
        let (rules, plays) = (wager.lottery.current_rules(), draws * times);
        let reached = match &wager.bet {
            Some(bet) => lottery::one_bet(rules, bet, plays, &self.0),
            None => lottery::quick_picks(rules, wager.options, plays, &self.0),
        };
        Ok(SimulatedLottery::new(wager, draws, plays, &reached))
    }
}

fn check_work(in_each_game: u128, games: u64) -> Result<(), Message> {
    match in_each_game.saturating_mul(games.into()) {
        0 => refuse!("simulate-nothing"),
        work if work > MOST_WORK.into() => refuse!("simulate-too-much", most = Arg::count(MOST_WORK)),
        _ => Ok(()),
    }
}
