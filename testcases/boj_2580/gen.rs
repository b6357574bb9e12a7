//! Shuffles a full grid's digits, rows and columns in ways that keep it valid, and blanks squares.

use algo::generator::{line, Generator};

fn main() {
    let mut random = Generator::from_arguments();
    let (digits, turns) = (random.permutation(9), random.permutation(81));
    let [rows, columns] = [0; 2].map(|_| {
        let (bands, mut lines) = (random.permutation(3), random.permutation(9));
        lines.sort_by_key(|line| bands[line / 3]);
        lines
    });
    let blanks = 6 * random.size(0..=10) + random.below(6);
    for r in rows {
        line(columns.iter().map(|c| {
            let digit = 1 + digits[(3 * r + r / 3 + c) % 9];
            usize::from(turns[9 * r + c] >= blanks) * digit
        }));
    }
}
