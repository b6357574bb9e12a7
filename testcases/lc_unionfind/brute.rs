//! Gives each vertex its component's label, and relabels a whole component for each edge.

use proconio::input;

fn main() {
    input! { n: usize, queries: [(u8, usize, usize)] }
    let mut labels: Vec<usize> = (0..n).collect();
    for (kind, u, v) in queries {
        let (old, new) = (labels[u], labels[v]);
        if kind == 0 {
            for label in labels.iter_mut().filter(|label| **label == old) {
                *label = new;
            }
        } else {
            println!("{}", u8::from(old == new));
        }
    }
}
