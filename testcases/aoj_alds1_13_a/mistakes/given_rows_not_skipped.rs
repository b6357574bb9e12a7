//! What does your search do when it comes to a row that has its queen already?

use proconio::input;

fn fill(row: usize, queens: &mut Vec<(usize, usize)>) -> bool {
    if queens.len() == 8 {
        return true;
    }

    for column in 0..8 {
        let attacks =
            |&(r, c): &(usize, usize)| c == column || r.abs_diff(row) == c.abs_diff(column);
        if !queens.iter().any(attacks) {
            queens.push((row, column));
            if fill(row + 1, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}

fn main() {
    input! { mut queens: [(usize, usize)] }
    fill(0, &mut queens);
    for r in 0..8 {
        let square = |c| if queens.contains(&(r, c)) { 'Q' } else { '.' };
        println!("{}", String::from_iter((0..8).map(square)));
    }
}
