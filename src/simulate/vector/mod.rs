//! Vectors of 64 bytes, on whatever instructions the processor has.
//!
//! Each processor's types are private, and `run` uses one only where its instructions are known to exist.

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::generator::LANES;

pub(super) type Bytes = [u8; LANES];

pub(super) trait Vector: Copy {
    fn load(bytes: &Bytes) -> Self;
    fn store(self) -> Bytes;
    fn splat(byte: u8) -> Self;
    /// `table[index]` in each lane. An index is below 16, or has its top bit set and gives 0.
    fn look_up(table: &[u8; 16], indexes: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// Adds 1 in the lanes that are at least `other`'s. Both must be below 128.
    fn step_past(self, other: Self) -> Self;
    fn count_equal(self, other: Self) -> u32;
}

/// Work that is compiled once for each kind of vector. Its `run` must be `#[inline(always)]`.
pub(super) trait Kernel {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instructions {
    Portable,
    Neon,
    Avx2,
    Avx512,
}

impl Instructions {
    /// Those that this processor has, the best last.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        [Self::Portable, Self::Neon, Self::Avx2, Self::Avx512].into_iter().filter(|each| each.is_available())
    }

    pub(crate) fn best() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    fn is_available(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if matches!(self, Self::Avx2 | Self::Avx512) {
            let has_avx2 = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            let has_avx512 = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
            return has_avx2 && (self == Self::Avx2 || has_avx512);
        }
        self == Self::Portable
            || self == Self::Neon && cfg!(all(target_arch = "aarch64", target_feature = "neon"))
    }

    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(target_arch = "x86_64")]
        match self {
            // SAFETY: the processor has just been found to have these instructions.
            Self::Avx512 if self.is_available() => return unsafe { x86::run_avx512(kernel) },
            // SAFETY: likewise.
            Self::Avx2 if self.is_available() => return unsafe { x86::run_avx2(kernel) },
            _ => {}
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        if self == Self::Neon {
            return kernel.run::<neon::Neon>();
        }
        kernel.run::<Portable>()
    }
}

/// Plain loops, which the compiler turns into the instructions that every processor of its kind has.
#[derive(Clone, Copy)]
struct Portable(Bytes);

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

/// Implements each method as its one expression, inlined so that it takes on its caller's instructions.
macro_rules! implement {
    ($type:ty { $(fn $name:ident($($arguments:tt)*) -> $output:ty = $body:expr;)* }) => {
        impl Vector for $type {
            $(#[inline(always)] fn $name($($arguments)*) -> $output { $body })*
        }
    };
}

use implement;

implement!(Portable {
    fn load(bytes: &Bytes) -> Self = Self(*bytes);
    fn store(self) -> Bytes = self.0;
    fn splat(byte: u8) -> Self = Self([byte; LANES]);
    fn look_up(table: &[u8; 16], indexes: Self) -> Self =
        Self(indexes.0.map(|index| table[usize::from(index & 15)]))
            .zip(indexes, |found, index| if index < 128 { found } else { 0 });
    fn max(self, other: Self) -> Self = self.zip(other, u8::max);
    fn min(self, other: Self) -> Self = self.zip(other, u8::min);
    fn add(self, other: Self) -> Self = self.zip(other, u8::wrapping_add);
    fn step_past(self, other: Self) -> Self = self.zip(other, |own, other| own + u8::from(own >= other));
    fn count_equal(self, other: Self) -> u32 =
        self.zip(other, |a, b| u8::from(a == b)).0.iter().sum::<u8>().into();
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chance;

    struct EveryOperation([Bytes; 2]);

    impl Kernel for EveryOperation {
        type Output = ([Bytes; 6], u32);

        #[inline(always)]
        fn run<V: Vector>(self) -> Self::Output {
            let masked = |mask: u8| self.0.map(|bytes| V::load(&bytes.map(|byte| byte & mask)));
            let ([a, b], [low, other_low], [indexes, _]) = (masked(0xff), masked(0x7f), masked(0x8f));
            let table = self.0[1].first_chunk().unwrap();
            let results = [
                V::splat(table[0]),
                V::look_up(table, indexes),
                a.max(b),
                a.min(b),
                a.add(b),
                low.step_past(other_low),
            ];
            (results.map(V::store), a.count_equal(b))
        }
    }

    #[test]
    fn every_operation_agrees_with_the_portable_one() {
        let mut chance = Chance::new("test", b"");
        for round in 0..2000 {
            let a: Bytes = std::array::from_fn(|_| chance.word() as u8);
            // From no lane alike to all of them.
            let b = a.map(|byte| if chance.word() % 64 < round % 65 { byte } else { chance.word() as u8 });
            let expected = Instructions::Portable.run(EveryOperation([a, b]));
            for instructions in Instructions::available() {
                assert_eq!(instructions.run(EveryOperation([a, b])), expected, "{instructions:?}");
            }
        }
    }

    #[test]
    fn neon_is_chosen_on_arm_and_only_there() {
        assert_eq!(Instructions::best() == Instructions::Neon, cfg!(target_arch = "aarch64"));
    }
}
