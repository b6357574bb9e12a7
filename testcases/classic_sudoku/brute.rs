//! Keeps the digits that each square may have, and tries those of the blank that has the fewest.

use proconio::{input, marker::Usize1};

fn count(h: usize, w: usize, digits: &[u32], blanks: &[usize], grids: &mut u32) {
    let Some(&at) = blanks.iter().min_by_key(|&&at| digits[at].count_ones()) else {
        *grids += 1;
        return;
    };
    let n = h * w;
    let block = |square: usize| (square / n / h, square % n / w);
    let sees =
        |other: usize| other / n == at / n || other % n == at % n || block(other) == block(at);
    let rest: Vec<_> = blanks
        .iter()
        .copied()
        .filter(|&other| other != at)
        .collect();
    for digit in 0..n {
        if digits[at] >> digit & 1 == 1 && *grids < 1000 {
            let mut digits = digits.to_vec();
            rest.iter()
                .filter(|&&other| sees(other))
                .for_each(|&other| digits[other] &= !(1 << digit));
            count(h, w, &digits, &rest, grids);
        }
    }
}

fn main() {
    input! { h: usize, w: usize, k: usize, clues: [(Usize1, Usize1, Usize1); k] }
    let n = h * w;
    let mut digits = vec![(1 << n) - 1; n * n];
    for (row, column, digit) in clues {
        digits[row * n + column] &= 1 << digit;
    }
    let mut grids = 0;
    count(h, w, &digits, &Vec::from_iter(0..n * n), &mut grids);
    println!("{grids}");
}
