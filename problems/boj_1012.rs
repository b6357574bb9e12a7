//! Organic cabbages. Each case lists the cabbages of a field of up to 50 × 50. Print how many
//! patches they form, where cabbages that share a side are in one patch.
//!
//! Idea: flood fill with a stack of its own, which no patch is too large for. Pull up each cabbage
//! as it is reached, and count the floods that have to be started.
//!
//! Cost: O(width · height) for each field.

use proconio::input;

fn pull_patch(field: &mut [Vec<bool>], start: (usize, usize)) {
    let mut stack = vec![start];
    while let Some((x, y)) = stack.pop() {
        if std::mem::take(&mut field[x][y]) {
            stack.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
}

fn main() {
    input! { t: usize }
    for _ in 0..t {
        input! { width: usize, height: usize, k: usize, cabbages: [(usize, usize); k] }
        // A bare border around the field spares every test of bounds.
        let mut field = vec![vec![false; height + 2]; width + 2];
        for &(x, y) in &cabbages {
            field[x + 1][y + 1] = true;
        }
        let mut worms = 0;
        for (x, y) in cabbages {
            if field[x + 1][y + 1] {
                pull_patch(&mut field, (x + 1, y + 1));
                worms += 1;
            }
        }
        println!("{worms}");
    }
}
