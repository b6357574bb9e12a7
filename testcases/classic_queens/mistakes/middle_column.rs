//! Has every node a mirror image whose first queen is in the other half of the row?

use proconio::input;

fn search(queens: &mut Vec<usize>, n: usize, nodes: &mut u32) -> u32 {
    if queens.len() == n {
        return 1;
    }
    let mut ways = 0;
    for column in 0..n {
        *nodes += 1;
        let mut above = queens.iter().rev().zip(1..);
        if above.all(|(&c, rows)| c != column && c.abs_diff(column) != rows) {
            queens.push(column);
            ways += search(queens, n, nodes);
            queens.pop();
        }
    }
    ways
}

fn main() {
    input! { n: usize }
    let mut nodes = 0;
    let ways: u32 = (0..n / 2)
        .map(|c| search(&mut vec![c], n, &mut nodes))
        .sum();
    println!("{} {}", 2 * ways, 1 + n as u32 + 2 * nodes);
}
