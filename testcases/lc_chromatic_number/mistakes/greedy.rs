//! Does giving each vertex the first colour that fits always use the fewest colours?

use proconio::input;

fn paint(colours: &mut Vec<usize>, most: usize, joined: &[Vec<bool>]) -> bool {
    let v = colours.len();
    if v == joined.len() {
        return true;
    }
    let new = colours.iter().max().map_or(0, |last| last + 1);
    for colour in 0..most.min(new + 1) {
        if (0..v).all(|w| !joined[v][w] || colours[w] != colour) {
            colours.push(colour);
            return paint(colours, most, joined);
        }
    }
    false
}

fn main() {
    input! { n: usize, edges: [(usize, usize)] }
    let mut joined = vec![vec![false; n]; n];
    for (u, v) in edges {
        (joined[u][v], joined[v][u]) = (true, true);
    }
    let fewest = (1..=n).find(|&most| paint(&mut Vec::new(), most, &joined));
    println!("{}", fewest.unwrap());
}
