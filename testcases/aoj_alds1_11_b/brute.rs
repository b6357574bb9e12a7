//! Recurses over an adjacency matrix, with one shared clock.

use proconio::{input, marker::Usize1};

fn visit(edge: &[Vec<bool>], from: usize, clock: &mut u32, times: &mut [(u32, u32)]) {
    *clock += 1;
    times[from].0 = *clock;
    for to in 0..edge.len() {
        if edge[from][to] && times[to].0 == 0 {
            visit(edge, to, clock, times);
        }
    }
    *clock += 1;
    times[from].1 = *clock;
}

fn main() {
    input! { n: usize, lists: [(Usize1, [Usize1]); n] }
    let mut edge = vec![vec![false; n]; n];
    for (from, targets) in lists {
        for to in targets {
            edge[from][to] = true;
        }
    }
    let (mut clock, mut times) = (0, vec![(0, 0); n]);
    for vertex in 0..n {
        if times[vertex].0 == 0 {
            visit(&edge, vertex, &mut clock, &mut times);
        }
        println!("{} {} {}", vertex + 1, times[vertex].0, times[vertex].1);
    }
}
