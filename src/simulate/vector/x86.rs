//! AVX2 and AVX-512.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Bytes, Kernel, Vector, implement};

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
