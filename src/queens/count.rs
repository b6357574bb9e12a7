//! Counting placements with bitmasks.

/// The largest board that [`count`] accepts, and the largest whose count anyone has computed.
pub const MAX_N: usize = 27;

/// The number of placements of `n` queens, found by search.
///
/// O(n!) time at worst, and O(n) memory.
///
/// # Panics
///
/// If `n` exceeds [`MAX_N`].
///
/// ```
/// assert_eq!(algo::queens::count(8), 92);
/// ```
#[track_caller]
pub fn count(n: usize) -> u64 {
    assert!(n <= MAX_N, "queens::count takes n up to {MAX_N}, not {n}");
    if n == 0 {
        return 1;
    }
    let all = (1 << n) - 1;
    let starting_at = |column: usize| {
        let queen = 1 << column;
        completions(all ^ queen, queen << 1, queen >> 1)
    };
    // A mirror pairs the placements that start left of the middle with those that start right.
    let left: u64 = (0..n / 2).map(starting_at).sum();
    let middle = if n % 2 == 1 { starting_at(n / 2) } else { 0 };
    2 * left + middle
}

/// Counts the ways to fill the `free` columns, given the next row's squares that are attacked
/// along each kind of diagonal.
fn completions(free: u32, rising: u32, falling: u32) -> u64 {
    if free == 0 {
        return 1;
    }
    let mut total = 0;
    let mut safe = free & !(rising | falling);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        total += completions(free ^ queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    total
}
