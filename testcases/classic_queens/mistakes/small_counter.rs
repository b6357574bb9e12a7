//! How many nodes has the tree of the largest board, and can your program count that far?

use proconio::input;

fn search(queens: &mut Vec<usize>, n: usize, nodes: &mut u16) -> u32 {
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
    let mut nodes = 1;
    let ways = search(&mut Vec::new(), n, &mut nodes);
    println!("{ways} {nodes}");
}
