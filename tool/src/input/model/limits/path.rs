//! `path`: a way through a grid, by steps between cells that share a side.

use std::collections::VecDeque;

use super::domain::Domain;
use super::rule::Integers;

#[derive(Clone, Debug)]
pub struct Path {
    /// The open cells.
    pub through: Integers,
    /// What stands where it starts and where it ends. With none, that is the first or last cell.
    pub marks: [Option<i128>; 2],
}

impl Path {
    /// The places of the fewest walls that must go for there to be a path, unless an end is missing.
    /// Among ways that are as good, `turn` decides which side is tried first.
    pub(super) fn walls(
        &self,
        cells: &[i128],
        rows: usize,
        open: &Domain,
        turn: &mut dyn FnMut(usize) -> usize,
    ) -> Option<Vec<usize>> {
        let (last, width) = (cells.len().checked_sub(1)?, cells.len() / rows);
        let place = |mark: Option<i128>, corner| match mark {
            Some(mark) => cells.iter().position(|&cell| cell == mark),
            None => Some(corner),
        };
        let (start, end) = (place(self.marks[0], 0)?, place(self.marks[1], last)?);
        let is_wall =
            |at: usize| !open.contains(cells[at]) && !self.marks.contains(&Some(cells[at]));
        let mut before = vec![None; cells.len()];
        before[start] = Some(start);
        // Walls wait at the back, so each cell is first reached through the fewest of them.
        let mut waiting = VecDeque::from([start]);
        while let Some(at) = waiting.pop_front().filter(|_| before[end].is_none()) {
            let mut sides = [
                at.checked_sub(width),
                (at % width > 0).then(|| at - 1),
                (at % width + 1 < width).then_some(at + 1),
                Some(at + width),
            ];
            sides.rotate_left(turn(4));
            for next in sides.into_iter().flatten() {
                if before.get(next) == Some(&None) {
                    before[next] = Some(at);
                    match is_wall(next) {
                        true => waiting.push_back(next),
                        false => waiting.push_front(next),
                    }
                }
            }
        }
        let way = std::iter::successors(Some(end), |&at| before[at].filter(|_| at != start));
        Some(way.filter(|&at| is_wall(at)).collect())
    }
}
