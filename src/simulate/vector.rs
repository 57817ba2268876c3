//! Vectors of 64 bytes, on whatever instructions the processor has. All the unsafe code is here.
//!
//! The x86 types are private, and `run` uses one only after detecting its instructions.

use super::generator::LANES;

pub(super) type Bytes = [u8; LANES];

pub(super) trait Vector: Copy {
    fn load(bytes: &Bytes) -> Self;
    fn store(self) -> Bytes;
    fn splat(byte: u8) -> Self;
    /// `table[index]` in each lane, or 0 where the index has its top bit set.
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
    Avx2,
    Avx512,
}

impl Instructions {
    /// Those that this processor has, the best last.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        [Self::Portable, Self::Avx2, Self::Avx512].into_iter().filter(|each| each.is_available())
    }

    pub(crate) fn best() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    fn is_available(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self != Self::Portable {
            let has_avx2 = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            let has_avx512 = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
            return has_avx2 && (self == Self::Avx2 || has_avx512);
        }
        self == Self::Portable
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

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Bytes, Kernel, Vector};

    #[target_feature(enable = "avx2,bmi2,popcnt")]
    pub(super) fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    #[target_feature(enable = "avx2,bmi2,popcnt,avx512bw,avx512vl")]
    pub(super) fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx512>()
    }

    #[derive(Clone, Copy)]
    struct Avx2([__m256i; 2]);

    macro_rules! in_halves {
        ($operation:ident, $a:expr, $b:expr) => {
            Avx2(unsafe { [$operation($a.0[0], $b.0[0]), $operation($a.0[1], $b.0[1])] })
        };
    }

    // SAFETY: this type is used only under `run_avx2`, and any bytes make a valid vector.
    implement!(Avx2 {
        fn load(bytes: &Bytes) -> Self = Self(unsafe { transmute::<Bytes, [__m256i; 2]>(*bytes) });
        fn store(self) -> Bytes = unsafe { transmute::<[__m256i; 2], Bytes>(self.0) };
        fn splat(byte: u8) -> Self = Self([unsafe { _mm256_set1_epi8(byte as i8) }; 2]);
        fn look_up(table: &[u8; 16], indexes: Self) -> Self = {
            let table = unsafe { transmute::<[u8; 16], __m128i>(*table) };
            let table = Self([unsafe { _mm256_broadcastsi128_si256(table) }; 2]);
            in_halves!(_mm256_shuffle_epi8, table, indexes)
        };
        fn max(self, other: Self) -> Self = in_halves!(_mm256_max_epu8, self, other);
        fn min(self, other: Self) -> Self = in_halves!(_mm256_min_epu8, self, other);
        fn add(self, other: Self) -> Self = in_halves!(_mm256_add_epi8, self, other);
        fn step_past(self, other: Self) -> Self =
            self.add(Self::splat(1)).add(in_halves!(_mm256_cmpgt_epi8, other, self));
        fn count_equal(self, other: Self) -> u32 = {
            let [low, high] = in_halves!(_mm256_cmpeq_epi8, self, other).0;
            unsafe { _mm256_movemask_epi8(low).count_ones() + _mm256_movemask_epi8(high).count_ones() }
        };
    });

    #[derive(Clone, Copy)]
    struct Avx512(__m512i);

    // SAFETY: this type is used only under `run_avx512`, and any bytes make a valid vector.
    implement!(Avx512 {
        fn load(bytes: &Bytes) -> Self = Self(unsafe { transmute::<Bytes, __m512i>(*bytes) });
        fn store(self) -> Bytes = unsafe { transmute::<__m512i, Bytes>(self.0) };
        fn splat(byte: u8) -> Self = Self(unsafe { _mm512_set1_epi8(byte as i8) });
        fn look_up(table: &[u8; 16], indexes: Self) -> Self = unsafe {
            let table = _mm512_broadcast_i32x4(transmute::<[u8; 16], __m128i>(*table));
            Self(_mm512_shuffle_epi8(table, indexes.0))
        };
        fn max(self, other: Self) -> Self = Self(unsafe { _mm512_max_epu8(self.0, other.0) });
        fn min(self, other: Self) -> Self = Self(unsafe { _mm512_min_epu8(self.0, other.0) });
        fn add(self, other: Self) -> Self = Self(unsafe { _mm512_add_epi8(self.0, other.0) });
        fn step_past(self, other: Self) -> Self = unsafe {
            let is_past = _mm512_cmpge_epu8_mask(self.0, other.0);
            Self(_mm512_mask_add_epi8(self.0, is_past, self.0, Self::splat(1).0))
        };
        fn count_equal(self, other: Self) -> u32 =
            unsafe { _mm512_cmpeq_epi8_mask(self.0, other.0).count_ones() };
    });
}
