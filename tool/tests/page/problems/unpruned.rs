//! N-Queens with no pruning: every board with a queen in each row is built, and then tested.

use algo::backtrack::{branch, search, solution, Promising};

fn queens(n: usize, placed: &mut Vec<usize>) {
    if placed.len() == n {
        let apart = |a: usize, b: usize| ![0, b - a].contains(&placed[a].abs_diff(placed[b]));
        if (0..n).all(|b| (0..b).all(|a| apart(a, b))) {
            solution();
        }
        return;
    }
    for column in 0..n {
        if let Promising(_node) = branch(column, true) {
            placed.push(column);
            queens(n, placed);
            placed.pop();
        }
    }
}

fn main() {
    proconio::input! { n: usize }
    search(|| queens(n, &mut Vec::new()));
}
