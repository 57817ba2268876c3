//! Binomial coefficients, from a table built at compile time.

/// No game has more balls than this in one pool.
const MOST_BALLS: usize = 100;

static PASCAL: [[u128; MOST_BALLS + 1]; MOST_BALLS + 1] = {
    let mut rows = [[0; MOST_BALLS + 1]; MOST_BALLS + 1];
    let mut n = 0;
    while n <= MOST_BALLS {
        rows[n][0] = 1;
        let mut k = 1;
        while k <= n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

/// The ways to choose `k` of `n` things; zero when `k` is more than `n`.
#[inline]
pub(crate) fn choose(n: u8, k: u8) -> u128 {
    PASCAL[usize::from(n)].get(usize::from(k)).copied().unwrap_or(0)
}
