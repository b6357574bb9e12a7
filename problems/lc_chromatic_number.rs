//! Chromatic Number. Print the fewest colours that tell neighbours apart in a graph of at most 20
//! vertices.
//!
//! Idea: colour next the vertex whose neighbours show the most colours, since it has the fewest
//! choices; a tie goes to the one with most neighbours. Unused colours are all alike, so try just
//! one of them. A node is promising only while it uses fewer colours than the best so far.
//!
//! Cost: at most one leaf for each partition of the vertices, of which the bound leaves very few.

use algo::backtrack::{branch, search, show, solution, Promising};
use proconio::input;

/// Colours the vertices `left`. `classes` has the vertices of each colour, as a bit set.
fn paint(adjacent: &[u32], left: u32, classes: &mut Vec<u32>, best: &mut usize) {
    show(|| format!("colours in use: {}", classes.len()));
    let urgency = |&v: &usize| {
        let seen = classes.iter().filter(|&class| class & adjacent[v] != 0);
        (seen.count(), (adjacent[v] & left).count_ones())
    };
    let uncoloured = (0..adjacent.len()).filter(|v| left >> v & 1 == 1);
    let Some(vertex) = uncoloured.max_by_key(urgency) else {
        solution();
        *best = classes.len();
        return;
    };
    let (bit, used) = (1 << vertex, classes.len());
    for colour in 0..used {
        let promising = classes[colour] & adjacent[vertex] == 0 && used < *best;
        if let Promising(_node) = branch(format_args!("{vertex}: colour {colour}"), promising) {
            classes[colour] ^= bit;
            paint(adjacent, left ^ bit, classes, best);
            classes[colour] ^= bit;
        }
    }
    if let Promising(_node) = branch(format_args!("{vertex}: new colour"), used + 1 < *best) {
        classes.push(bit);
        paint(adjacent, left ^ bit, classes, best);
        classes.pop();
    }
}

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let mut adjacent = vec![0; n];
    for (a, b) in edges {
        adjacent[a] |= 1 << b;
        adjacent[b] |= 1 << a;
    }
    let colours = search(|| {
        let mut best = n + 1;
        paint(&adjacent, (1 << n) - 1, &mut Vec::new(), &mut best);
        best
    });
    println!("{colours}");
}
