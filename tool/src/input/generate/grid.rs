//! Shapes a grid of few values as a map. Cells that are drawn one by one make no long walks.

use super::maker::Maker;
use super::{Size, Variant};
use crate::input::model::limits::rule::{Array, Rule, Sequence, Structure};
use crate::input::model::limits::{Domain, Scope, cells};
use crate::input::model::value::Value;

/// With no `path`, a grid of more values than this is no map, unless it has `.` and `#`.
const FEW: i128 = 4;
const MOST_MARKS: usize = 8;

/// What the values of a grid most likely stand for.
pub struct Terrain {
    floor: i128,
    wall: i128,
    /// The other values, such as a start and a goal.
    marks: Vec<i128>,
}

impl Terrain {
    pub fn of(array: &Array) -> Option<Self> {
        let promises_nothing = |array: &Array| matches!(array.structure, Structure::Sequence(it) if it == Sequence::default());
        let row = array.grid_row()?;
        let each = row.scalar()?.integers()?;
        let is_plain = promises_nothing(array)
            && promises_nothing(row)
            && row.cells.is_free()
            && each.names().is_empty()
            && !each.is_prime;
        let mut values = is_plain.then(|| each.domain(&Scope::default()))?;
        let is_letter = matches!(row.scalar(), Some(Rule::Char(_)));
        let known =
            |letter: char| Some(letter as i128).filter(|&it| is_letter && values.contains(it));
        let (dot, hash) = (known('.'), known('#'));
        let path = array.cells.path.as_ref();
        if path.is_none() && values.count() > FEW && dot.and(hash).is_none() {
            return None;
        }
        let open = path.map(|path| path.through.domain(&Scope::default()));
        let ends = Vec::from_iter(path.into_iter().flat_map(|path| path.marks).flatten());
        ends.iter().for_each(|&mark| values.remove(mark));
        let is_open = |value: &i128| open.as_ref().is_some_and(|open| open.contains(*value));
        let floor = match &open {
            Some(open) => dot.filter(is_open).or(open.first())?,
            None => dot.unwrap_or(values.nth(values.rank(0))),
        };
        values.remove(floor);
        let mut walls = hash.into_iter().chain(lowest(&values)).chain(values.last());
        let wall = walls.find(|it| values.contains(*it) && !is_open(it))?;
        drop(walls);
        values.remove(wall);
        let marks = ends.iter().copied().chain(lowest(&values)).collect();
        Some(Self { floor, wall, marks })
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// Walls every second row, but for a gap at its right and left end in turn.
    fn wind(&self, cells: &mut [i128], width: usize) {
        let mut end = 0;
        for (at, row) in cells.chunks_mut(width).enumerate() {
            let turn = if at / 2 % 2 == 0 { width - 1 } else { 0 };
            if at % 2 == 1 {
                row.fill(self.wall);
                row[turn] = self.floor;
            }
            end = at * width + turn;
        }
        self.mark(cells, end);
    }

    /// Puts the first two marks as far apart as can be.
    fn mark(&self, cells: &mut [i128], end: usize) {
        for (&mark, at) in self.marks.iter().zip([0, end]) {
            cells[at] = mark;
        }
    }
}

fn lowest(values: &Domain) -> impl Iterator<Item = i128> {
    (0..values.count())
        .take(MOST_MARKS)
        .map(|rank| values.nth(rank))
}

impl Maker<'_> {
    /// Redraws some grids as maps, in the size that they have.
    pub fn landscape(&mut self, array: &Array, rows: &mut [Value]) {
        let Some(terrain) = Terrain::of(array).filter(|_| !self.is_searching) else {
            return;
        };
        // Only a promise or a mark says that a small grid is more than its cells.
        let is_map = terrain.has_marks() || array.cells.path.is_some();
        let variant = match self.size {
            Size::Max(variant @ (Variant::Winding | Variant::Open)) if self.attempt < 2 => variant,
            Size::Upto(_) if is_map && self.random.one_in(2) => match self.random.one_in(6) {
                true => Variant::Winding,
                false => Variant::Random,
            },
            _ => return,
        };
        let mut cells = Vec::new();
        cells::gather(rows, &mut cells);
        let count = cells.len();
        if count == 0 {
            return;
        }
        cells.fill(terrain.floor);
        match variant {
            Variant::Winding => terrain.wind(&mut cells, count / rows.len()),
            Variant::Open => terrain.mark(&mut cells, count - 1),
            _ => {
                for &value in [terrain.wall].iter().chain(&terrain.marks) {
                    let most = self.random.choose(&[1, 3, count / 4 + 1, count]);
                    for _ in 0..=self.random.index(most) {
                        cells[self.random.index(count)] = value;
                    }
                }
            }
        }
        cells::scatter(rows, &mut cells.into_iter());
    }
}
