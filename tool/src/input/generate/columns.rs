//! Makes the rounds of a loop in which some variables promise something.

use std::collections::HashSet;

use super::maker::{Made, Maker, conflict};
use crate::input::model::limits::rule::{Array, Column, Rule, Structure};
use crate::input::model::limits::{arrange, list, sort_key};
use crate::input::model::value::Value;

impl<'a> Maker<'a> {
    /// The columns that stand apart come first, and each round is then filled in around them.
    pub fn columns(
        &mut self,
        array: &'a Array,
        length: usize,
        columns: &'a [Column],
    ) -> Made<Vec<Value>> {
        let fields = array.element.fields();
        let mut given = vec![Vec::new(); fields.len()];
        let mut others = Vec::new();
        for column in columns {
            if column.is_apart {
                for tuple in self.fitted(&column.array, length)? {
                    for (&place, value) in column.places.iter().zip(list(&tuple)) {
                        given[place].push(value.clone());
                    }
                }
            } else if let Structure::Sequence(promised) = column.array.structure {
                others.push((column, promised, HashSet::new()));
            }
        }
        let mut rounds = self.each(length, &array.index, |maker, at| {
            let round = maker.redraw(20 * (at + 5), |maker| {
                let round = maker.round(fields, &given, at)?;
                let distinct = others.iter_mut().filter(|other| other.1.distinct);
                let keys = Vec::from_iter(
                    distinct.map(|(column, _, seen)| (sort_key(&column.of(&round)), seen)),
                );
                if keys.iter().any(|(key, seen)| seen.contains(key)) {
                    return Ok(None);
                }
                for (key, seen) in keys {
                    seen.insert(key);
                }
                Ok(Some(round))
            })?;
            round.map_or_else(
                || {
                    conflict(format!(
                        "needs {length} distinct rounds, but seems to have {at}"
                    ))
                },
                Ok,
            )
        })?;
        for (column, promised, _) in others {
            let is_ordered =
                |it: &&Column| matches!(it.array.structure, Structure::Sequence(it) if it.sorted);
            if promised.sorted && columns.iter().filter(is_ordered).count() > 1 {
                // Moving whole rounds would undo the other's order.
                let mut part = Vec::from_iter(rounds.iter().map(|round| column.of(round)));
                arrange(promised, &mut part, sort_key);
                for (round, tuple) in rounds.iter_mut().zip(&part) {
                    column.put(tuple, round);
                }
            } else {
                arrange(promised, &mut rounds, |round| sort_key(&column.of(round)));
            }
        }
        Ok(rounds.into_iter().map(Value::List).collect())
    }

    fn round(&mut self, fields: &'a [Rule], given: &[Vec<Value>], at: usize) -> Made<Vec<Value>> {
        self.made += given.iter().filter(|column| column.is_empty()).count();
        let values = fields.iter().zip(given).map(|(field, column)| {
            let Some(value) = column.get(at) else {
                return self.rule(field);
            };
            if let Some(name) = field.integers().and_then(|set| set.name.as_deref()) {
                self.scope.push(name, value.clone());
            }
            Ok(value.clone())
        });
        values.collect()
    }
}
