//! Rung 1: try every column of the next row, and test it against each queen above.

fn promising(placed: &[usize], column: usize) -> bool {
    let row = placed.len();
    let mut above = placed.iter().enumerate();
    above.all(|(r, &c)| c != column && c.abs_diff(column) != row - r)
}

pub fn count(n: usize, placed: &mut Vec<usize>, node: &mut impl FnMut()) -> u64 {
    if placed.len() == n {
        return 1;
    }
    let mut found = 0;
    for column in 0..n {
        node();
        if promising(placed, column) {
            placed.push(column);
            found += count(n, placed, node);
            placed.pop();
        }
    }
    found
}
