//! What each promise means, said slowly and on the tokens of an input.

use std::collections::BTreeSet;

/// Every `step`th token from `start`, as numbers.
pub fn column(tokens: &[&str], start: usize, step: usize) -> Vec<i64> {
    let tokens = tokens.iter().skip(start).step_by(step);
    tokens.map(|token| token.parse().unwrap()).collect()
}

pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

pub fn prime(number: i64) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
}

pub fn balanced(text: &str) -> bool {
    let shorter = text.replace("()", "").replace("[]", "").replace('x', "");
    text.is_empty() || shorter != text && balanced(&shorter)
}

/// Of `n m` and rows of `w u v`.
pub fn simple_and_connected(tokens: &[&str]) -> bool {
    let edges = column(tokens, 3, 3).into_iter().zip(column(tokens, 4, 3));
    let edges = Vec::from_iter(edges.map(|(u, v)| (u.min(v), u.max(v))));
    let mut reached = BTreeSet::from([1]);
    for &(u, v) in edges.iter().cycle().take(edges.len().pow(2)) {
        if reached.contains(&u) || reached.contains(&v) {
            reached.extend([u, v]);
        }
    }
    reached.len().to_string() == tokens[0] && distinct(&edges) && edges.iter().all(|it| it.0 < it.1)
}

pub fn areas(tokens: &[&str]) -> Vec<i64> {
    let sides = column(tokens, 1, 2).into_iter().zip(column(tokens, 2, 2));
    sides.map(|(n, m)| n * m).collect()
}

pub fn maze(tokens: &[&str]) -> bool {
    let cells = tokens[2..].concat();
    cells.matches('S').count() == 1 && cells.matches('G').count() == 1 && cells.contains('#')
}

pub fn most_neighbours(ends: &[&str]) -> usize {
    let degree = |end| ends.iter().filter(|&other| other == end).count();
    ends.iter().map(degree).max().unwrap_or(0)
}

pub fn search_preorder(keys: &[i64]) -> bool {
    let Some((root, rest)) = keys.split_first() else {
        return true;
    };
    let (left, right) = rest.split_at(rest.iter().take_while(|&key| key < root).count());
    right.iter().all(|key| key > root) && search_preorder(left) && search_preorder(right)
}

/// The fewest cells on a walk over `open` ones, from the first to the last or between two marks.
pub fn walk(rows: &[&str], open: &str, marks: Option<[char; 2]>) -> Option<usize> {
    let (cells, width) = (rows.concat(), rows[0].len());
    let [from, to] = match marks {
        Some(marks) => marks.map(|mark| cells.find(mark)),
        None => [Some(0), Some(cells.len() - 1)],
    };
    let mut reached = BTreeSet::from([from?]);
    for length in 1..=cells.len() {
        reached.retain(|&at| open.contains(&cells[at..=at]));
        if reached.contains(&to?) {
            return Some(length);
        }
        let apart =
            |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width);
        reached = (0..cells.len())
            .filter(|&at| reached.iter().any(|&old| apart(at, old) == 1))
            .collect();
    }
    None
}

/// Of `n` and a matrix, with the cities of `trip` behind.
pub fn round_trip(tokens: &[&str], trip: &[usize]) -> bool {
    let n: usize = tokens[0].parse().unwrap();
    let leads = |to: usize| tokens[1 + n * trip[trip.len() - 1] + to] != "0";
    let goes_on =
        |to| !trip.contains(&to) && leads(to) && round_trip(tokens, &[trip, &[to]].concat());
    trip.len() == n && leads(0) || (0..n).any(goes_on)
}

/// Whether `closing` is the last row of its width, and no other.
pub fn closes_once(tokens: &[&str], closing: &[&str]) -> bool {
    tokens.chunks(closing.len()).position(|row| row == closing)
        == Some(tokens.len() / closing.len() - 1)
}
