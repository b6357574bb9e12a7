//! Spells each order recursively, looking up every node's line by its letter.

use proconio::input;

fn walk(lines: &[(char, char, char)], node: char, place: usize) -> String {
    let Some(&(_, left, right)) = lines.iter().find(|line| line.0 == node) else {
        return String::new();
    };
    let mut parts = vec![walk(lines, left, place), walk(lines, right, place)];
    parts.insert(place, node.to_string());
    parts.concat()
}

fn main() {
    input! { lines: [(char, char, char)] }
    for place in 0..3 {
        println!("{}", walk(&lines, 'A', place));
    }
}
