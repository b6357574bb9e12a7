//! Rungs 2 and 3: keep the next row's attacked squares in bitmasks, then use the mirror.

/// Rung 2: an attacked square is never tried.
pub fn count(n: usize, node: &mut impl FnMut()) -> u64 {
    complete((1 << n) - 1, 0, 0, node)
}

/// Rung 3: the first queen keeps to one half of her row.
pub fn count_mirrored(n: usize, node: &mut impl FnMut()) -> u64 {
    mirrored(n, |queen| {
        node();
        complete(((1 << n) - 1) ^ queen, queen >> 1, queen << 1, node)
    })
}

/// Sums `completions` over a row's squares, asking about only one of each mirrored pair.
pub fn mirrored(n: usize, mut completions: impl FnMut(u32) -> u64) -> u64 {
    let weight = |column| if 2 * column + 1 == n { 1 } else { 2 };
    let half = (0..n).take_while(|column| 2 * column < n);
    half.map(|column| weight(column) * completions(1 << column))
        .sum()
}

/// `free` has the empty columns; `left` and `right` have the squares attacked along diagonals.
fn complete(free: u32, left: u32, right: u32, node: &mut impl FnMut()) -> u64 {
    if free == 0 {
        return 1;
    }
    let (mut safe, mut found) = (free & !(left | right), 0);
    while safe != 0 {
        node();
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        found += complete(
            free ^ queen,
            (left | queen) >> 1,
            (right | queen) << 1,
            node,
        );
    }
    found
}
