//! Is each field right when it is the only one? What does a field inherit from the one before it?

use proconio::input;

fn pull_patch(field: &[Vec<bool>], seen: &mut [[bool; 52]], start: (usize, usize)) {
    let mut stack = vec![start];
    while let Some((x, y)) = stack.pop() {
        if field[x][y] && !seen[x][y] {
            seen[x][y] = true;
            stack.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
}

fn main() {
    input! { t: usize }
    let mut seen = [[false; 52]; 52];
    for _ in 0..t {
        input! { width: usize, height: usize, k: usize, cabbages: [(usize, usize); k] }
        let mut field = vec![vec![false; height + 2]; width + 2];
        for &(x, y) in &cabbages {
            field[x + 1][y + 1] = true;
        }
        let mut worms = 0;
        for (x, y) in cabbages {
            if !seen[x + 1][y + 1] {
                pull_patch(&field, &mut seen, (x + 1, y + 1));
                worms += 1;
            }
        }
        println!("{worms}");
    }
}
