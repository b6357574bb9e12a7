//! Rung 5: all eight symmetries. Each maps the central rows and columns, the cross, onto itself.
//! So fill the cross first, and complete only one filling of each class that are alike.
//!
//! This is the scalar twin of `queens::count`: the same search, one board at a time.

use crate::forward::{complete, empty_rows};

/// A row and a column.
type Square = (usize, usize);

pub fn count(n: usize, queens: &mut Vec<Square>, node: &mut impl FnMut()) -> u64 {
    let Some(line) = empty_line_of_cross(n, queens) else {
        return weight(n, queens).map_or(0, |weight| weight * completions(n, queens, node));
    };
    let mut found = 0;
    for (row, column) in line {
        let attacks =
            |&(r, c): &Square| r == row || c == column || r.abs_diff(row) == c.abs_diff(column);
        if !queens.iter().any(attacks) {
            node();
            queens.push((row, column));
            found += count(n, queens, node);
            queens.pop();
        }
    }
    found
}

fn empty_line_of_cross(n: usize, queens: &[Square]) -> Option<Vec<Square>> {
    // A queen on the very centre looks the same under every symmetry, so the cross widens.
    let centred = n % 2 == 1 && queens.contains(&(n / 2, n / 2));
    let reach = if centred { 2 } else { 1 };
    let cross = || (0..n).filter(move |line| (2 * line + 1).abs_diff(n) <= reach);
    if let Some(row) = cross().find(|&row| queens.iter().all(|queen| queen.0 != row)) {
        return Some((0..n).map(|column| (row, column)).collect());
    }
    let column = cross().find(|&column| queens.iter().all(|queen| queen.1 != column))?;
    Some((0..n).map(|row| (row, column)).collect())
}

/// The size of the queens' class, if they stand for it. The member with the most central rows does.
fn weight(n: usize, queens: &[Square]) -> Option<u64> {
    let (mut image, mut class) = (queens.to_vec(), Vec::new());
    // Transposing and flipping by turns passes through all eight images, and ends where it began.
    for step in 0..8 {
        for (row, column) in &mut image {
            match step % 2 {
                0 => std::mem::swap(row, column),
                _ => *row = n - 1 - *row,
            }
        }
        image.sort_unstable();
        let off_centre = image
            .iter()
            .map(|(row, _)| (2 * row + 1).abs_diff(n).pow(2));
        class.push((off_centre.sum::<usize>(), image.clone()));
    }
    class.sort_unstable();
    class.dedup();
    (class[0].1 == image).then_some(class.len() as u64)
}

fn completions(n: usize, queens: &[Square], node: &mut impl FnMut()) -> u64 {
    let mut rows = empty_rows(n);
    for &(number, column) in queens {
        rows.retain(|row| row.number != number);
        for row in &mut rows {
            *row = row.after(number, 1 << column);
        }
    }
    complete(&rows, node)
}
