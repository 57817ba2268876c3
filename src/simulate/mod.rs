//! Many games, fast. [`Simulation`] is the way in.
//!
//! The work is cut into blocks that each have their own generator and give whole-number
//! sums, so neither the threads nor the processor can change a result.

mod bingo;
mod block;
mod estimate;
mod generator;
mod lottery;
mod plain;
mod played;
mod rack;
mod room;
mod shapes;
mod simulation;
mod solo;
#[allow(unsafe_code, reason = "vector instructions are chosen at run time")]
mod vector;

use std::sync::atomic::{AtomicU64, Ordering};

pub use bingo::SimulatedBingo;
pub use estimate::Estimate;
pub use played::{SimulatedLottery, TierCount};
pub use simulation::Simulation;
pub(crate) use vector::Instructions;
#[cfg(feature = "app")]
pub(crate) use {
    room::Room,
    simulation::{MOST_CARDS, MOST_WORK},
};

use crate::Chance;

/// How a simulation is run, none of which but the seed bears on its result.
#[derive(Clone, Copy)]
struct Engine<'a> {
    seed: &'a [u8],
    threads: usize,
    instructions: Instructions,
    /// Told how many games or lines each block had.
    progress: &'a (dyn Fn(u64) + Sync),
}

impl Engine<'_> {
    /// Plays `total` games in blocks. Each thread sums into its own `empty`, and all are returned.
    fn in_blocks<T: Clone + Send + Sync>(
        &self,
        total: u64,
        block_size: u64,
        empty: &T,
        play: impl Fn(&mut T, &mut Chance, u64) + Sync,
    ) -> Vec<T> {
        let (blocks, next) = (total.div_ceil(block_size), AtomicU64::new(0));
        let work = || {
            let mut sums = empty.clone();
            while let block = next.fetch_add(1, Ordering::Relaxed)
                && block < blocks
            {
                let size = block_size.min(total - block * block_size);
                play(
                    &mut sums,
                    &mut Chance::from_parts("simulate", &[self.seed, &block.to_be_bytes()]),
                    size,
                );
                (self.progress)(size);
            }
            sums
        };
        std::thread::scope(|scope| {
            // A thread that can't start just leaves its blocks to the others.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (1..blocks.min(self.threads as u64)).filter_map(spawn).collect();
            let mut all = vec![work()];
            all.extend(
                helpers
                    .into_iter()
                    .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
            );
            all
        })
    }
}

#[cfg(test)]
fn test_engine(threads: usize, instructions: Instructions) -> Engine<'static> {
    Engine { seed: b"test", threads, instructions, progress: &|_| {} }
}
