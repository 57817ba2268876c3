//! NEON, which every 64-bit Arm computer has. This file is built only where the compiler knows that.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Bytes, Vector, implement};

#[derive(Clone, Copy)]
pub(super) struct Neon([uint8x16_t; 4]);

macro_rules! in_quarters {
    ($operation:ident, $a:expr, $b:expr) => {{
        let (a, b) = ($a.0, $b.0);
        Neon(unsafe {
            [$operation(a[0], b[0]), $operation(a[1], b[1]), $operation(a[2], b[2]), $operation(a[3], b[3])]
        })
    }};
}

// SAFETY: the target has NEON, and any bytes make a valid vector.
// A comparison gives 255 where it holds, so subtracting it adds 1.
implement!(Neon {
    fn load(bytes: &Bytes) -> Self = Self(unsafe { transmute::<Bytes, [uint8x16_t; 4]>(*bytes) });
    fn store(self) -> Bytes = unsafe { transmute::<[uint8x16_t; 4], Bytes>(self.0) };
    fn splat(byte: u8) -> Self = Self([unsafe { vdupq_n_u8(byte) }; 4]);
    fn look_up(table: &[u8; 16], indexes: Self) -> Self =
        in_quarters!(vqtbl1q_u8, Self([unsafe { transmute::<[u8; 16], uint8x16_t>(*table) }; 4]), indexes);
    fn max(self, other: Self) -> Self = in_quarters!(vmaxq_u8, self, other);
    fn min(self, other: Self) -> Self = in_quarters!(vminq_u8, self, other);
    fn add(self, other: Self) -> Self = in_quarters!(vaddq_u8, self, other);
    fn step_past(self, other: Self) -> Self =
        in_quarters!(vsubq_u8, self, in_quarters!(vcgeq_u8, self, other));
    fn count_equal(self, other: Self) -> u32 = {
        let [a, b, c, d] = in_quarters!(vceqq_u8, self, other).0;
        unsafe { vaddvq_u8(vaddq_u8(vaddq_u8(a, b), vaddq_u8(c, d))) }.wrapping_neg().into()
    };
});
