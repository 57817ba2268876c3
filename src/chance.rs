//! Seeds and unbiased sampling. Cards and receipts depend on every step here, so none
//! may change: `docs/randomness.md` describes them and test vectors pin them.

use chacha20::ChaCha20Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

const VERSION_LABEL: &[u8] = b"drawhall/1";

/// A stream of random choices that follows from its seed, the same on every machine and
/// in every release. The library has no other source of randomness.
#[derive(Debug)]
pub struct Chance(ChaCha20Rng);

impl Chance {
    /// The stream for one `purpose` of a `seed`. Different purposes give unrelated streams.
    pub fn new(purpose: &str, seed: &[u8]) -> Self {
        Self::from_parts(purpose, &[seed])
    }

    pub(crate) fn from_parts(purpose: &str, parts: &[&[u8]]) -> Self {
        Self(ChaCha20Rng::from_seed(digest(purpose, parts)))
    }

    /// A number from 0 to `bound - 1`, each as likely as any other.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        let whole_cycles = (1 << 32) / u64::from(bound) * u64::from(bound);
        loop {
            let word = self.0.next_u32();
            if u64::from(word) < whole_cycles {
                return word % bound;
            }
        }
    }

    /// 64 random bits, to seed a simulation's generator.
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// `count` of the items, in the order drawn.
    pub(crate) fn draw<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for place in 0..count {
            let offset = self.below((items.len() - place) as u32);
            items.swap(place, place + offset as usize);
        }
        items.truncate(count);
        items
    }
}

/// SHA-256 of the version label, the purpose and the parts, each behind its length, so
/// that no two different lists give the same bytes.
pub(crate) fn digest(purpose: &str, parts: &[&[u8]]) -> [u8; 32] {
    let mut hasher = Sha256::new();
    for part in [VERSION_LABEL, purpose.as_bytes()].iter().chain(parts) {
        hasher.update((part.len() as u32).to_be_bytes());
        hasher.update(part);
    }
    hasher.finalize().into()
}
