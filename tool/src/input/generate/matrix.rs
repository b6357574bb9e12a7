//! Makes a square matrix that keeps its promises.

use super::maker::{Made, Maker, conflict};
use super::{Size, Variant};
use crate::input::model::limits::list;
use crate::input::model::limits::rule::{Array, Integers};
use crate::input::model::value::Value;

impl<'a> Maker<'a> {
    pub fn matrix(
        &mut self,
        array: &'a Array,
        length: usize,
        symmetric: bool,
        round_trip: bool,
        diagonal: Option<&'a Integers>,
    ) -> Made<Vec<Value>> {
        let mut rows: Vec<Vec<Value>> = self.each(length, &array.index, |maker, at| {
            let mut row = list(&maker.rule(&array.element)?).to_vec();
            if row.len() != length {
                return conflict(format!("is {length} by {}, and so not square", row.len()));
            }
            if let Some(diagonal) = diagonal {
                let domain = maker.domain(diagonal)?;
                row[at] = Value::Integer(maker.pick(maker.styles[diagonal.id], &domain));
            }
            Ok(row)
        })?;
        if round_trip {
            self.lay_round_trip(array, &mut rows, symmetric);
        }
        for row in (0..length).filter(|_| symmetric) {
            let (above, rest) = rows.split_at_mut(row);
            for (cell, mirror) in rest[0].iter_mut().zip(above) {
                *cell = mirror[row].clone();
            }
        }
        Ok(rows.into_iter().map(Value::List).collect())
    }

    /// Makes sure of one trip in a random order, and clears some share of the other entries:
    /// a wide range alone would hardly ever give a 0. A recipe's pattern has every road instead,
    /// since a search is slowest where none is missing.
    fn lay_round_trip(&mut self, array: &Array, rows: &mut [Vec<Value>], symmetric: bool) {
        let Some(each) = array.grid_row().and_then(|row| row.element.integers()) else {
            return;
        };
        let mut roads = each.domain(&self.scope);
        if !roads.contains(0) {
            return;
        }
        roads.remove(0);
        let has_every_road = self.has_pattern(each.id);
        let cleared_of_four = match self.size {
            Size::Upto(_) => self.random.index(5),
            Size::Max(Variant::Random) => 2,
            Size::Max(_) => 0,
        };
        let count = rows.len();
        let mut places: Vec<_> = (0..count).collect();
        self.random.shuffle(&mut places);
        let leads = |from: usize, to: usize| places[to] == (places[from] + 1) % count;
        for (from, row) in rows.iter_mut().enumerate() {
            for (to, entry) in row.iter_mut().enumerate().filter(|it| it.0 != from) {
                if has_every_road {
                    if *entry == Value::Integer(0) {
                        *entry = Value::Integer(roads.nth(roads.rank(1)));
                    }
                } else if leads(from, to) || symmetric && leads(to, from) {
                    if *entry == Value::Integer(0) {
                        *entry = Value::Integer(self.pick(self.styles[each.id], &roads));
                    }
                } else if self.random.index(4) < cleared_of_four {
                    *entry = Value::Integer(0);
                }
            }
        }
    }
}
