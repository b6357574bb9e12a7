//! Makes an array or a string that keeps its promises.

use std::collections::HashSet;

use super::maker::{Made, Maker, conflict, letter, spell};
use super::style::Style;
use super::{Size, Variant, graph};
use crate::input::model::limits::rule::{
    Array, Graph, Integers, Rule, Sequence, Structure, TreeOrder,
};
use crate::input::model::limits::{Domain, arrange, cells, number, sort_key};
use crate::input::model::value::Value;

impl<'a> Maker<'a> {
    pub fn text(&mut self, array: &'a Array) -> Made<String> {
        if array.except.is_empty() {
            return self.letters(array);
        }
        self.redraw(100, |maker| {
            let text = maker.letters(array)?;
            Ok((!array.except.contains(&text)).then_some(text))
        })?
        .map_or_else(|| conflict("has no string left by `except`".into()), Ok)
    }

    /// Draws until `draw` gives something, uniformly after the first time.
    pub fn redraw<T>(
        &mut self,
        tries: usize,
        mut draw: impl FnMut(&mut Self) -> Made<Option<T>>,
    ) -> Made<Option<T>> {
        let (was_searching, made, sums) = (self.is_searching, self.made, self.sums.clone());
        for _ in 0..tries {
            let mark = self.scope.mark();
            let drawn = draw(self)?;
            self.scope.forget(mark);
            if drawn.is_some() {
                self.is_searching = was_searching;
                return Ok(drawn);
            }
            (self.is_searching, self.made) = (true, made);
            self.sums.clone_from(&sums);
        }
        self.made += tries;
        Ok(None)
    }

    fn fit_cells(&mut self, array: &Array, values: &mut [Value]) {
        cells::fit(array, values, &self.scope, &mut |count| {
            self.random.index(count)
        });
    }

    fn letters(&mut self, array: &'a Array) -> Made<String> {
        let length = self.length(&array.length)?;
        self.turn_to(array);
        if let Some(each) = array.element.integers().filter(|_| self.has_two_letters) {
            self.styles[each.id] = Style::Coin;
        }
        let letters = match (&array.structure, array.element.integers()) {
            (Structure::Sequence(promised), Some(each)) => self.numbers(each, length, *promised)?,
            (Structure::Balanced(pairs), Some(each)) => self.brackets(each, length, pairs)?,
            _ => self.elements(array, length)?.iter().map(number).collect(),
        };
        let mut text = [Value::Text(letters.into_iter().map(letter).collect())];
        self.fit_cells(array, &mut text);
        let [Value::Text(text)] = text else {
            unreachable!("fitting changes only letters");
        };
        Ok(text)
    }

    pub fn array(&mut self, array: &'a Array) -> Made<Vec<Value>> {
        let length = self.length(&array.length)?;
        self.fitted(array, length)
    }

    pub fn fitted(&mut self, array: &'a Array, length: usize) -> Made<Vec<Value>> {
        let mut values = self.elements(array, length)?;
        self.landscape(array, &mut values);
        self.fit_cells(array, &mut values);
        Ok(values)
    }

    fn elements(&mut self, array: &'a Array, length: usize) -> Made<Vec<Value>> {
        self.turn_to(array);
        let each = array.scalar().and_then(Rule::integers);
        let uniform = each.filter(|each| {
            !each.is_shared() && !each.is_prime && !each.names().contains(&array.index.as_str())
        });
        let numbers = match (&array.structure, each, uniform) {
            (Structure::Sequence(promised), _, Some(each)) => {
                self.numbers(each, length, *promised)?
            }
            (Structure::Sum(sums), Some(each), _) => self.summing(each, length, sums)?,
            (Structure::Balanced(pairs), Some(each), _) => self.brackets(each, length, pairs)?,
            (Structure::Columns(columns), ..) => return self.columns(array, length, columns),
            (Structure::SearchTree(order), Some(each), _) => {
                let increasing = Sequence {
                    distinct: true,
                    sorted: true,
                    ..Sequence::default()
                };
                let keys = self.numbers(each, length, increasing)?;
                self.retraverse(keys, TreeOrder::In, *order)
            }
            (Structure::Parents, Some(each), _) => self.parents(each, length)?,
            (
                Structure::Traversal {
                    order,
                    earlier,
                    earlier_order,
                },
                ..,
            ) => self.traversal(*order, earlier, *earlier_order),
            (Structure::Graph(promised), ..) => return self.graph(array, length, *promised),
            (Structure::BinaryTree { any_root }, ..) => {
                return self.binary_tree(array, length, *any_root);
            }
            (
                Structure::Matrix {
                    symmetric,
                    round_trip,
                    diagonal,
                },
                ..,
            ) => {
                return self.matrix(array, length, *symmetric, *round_trip, diagonal.as_ref());
            }
            (Structure::Sequence(promised), ..) => return self.sequence(array, length, *promised),
            _ => return conflict("has elements that cannot keep its promise".into()),
        };
        Ok(numbers
            .into_iter()
            .map(|number| spell(&array.element, number))
            .collect())
    }

    /// Numbers or characters that all have the same range.
    fn numbers(&mut self, each: &Integers, length: usize, promised: Sequence) -> Made<Vec<i128>> {
        if length == 0 {
            return Ok(Vec::new());
        }
        self.made += length;
        let domain = self.domain(each)?;
        let style = if self.is_searching {
            Style::Uniform
        } else {
            self.styles[each.id]
        };
        let planned = self.planned_array(each.id, &domain, length, promised.distinct);
        let mut numbers = if let Some(numbers) = planned {
            numbers
        } else if promised.distinct {
            if domain.count() < length as i128 {
                return conflict(format!(
                    "needs {length} distinct values, but {} holds {}{}",
                    each.text,
                    domain.count(),
                    self.scope.when(each.names())
                ));
            }
            style.pick_distinct(&domain, length, &mut self.random)
        } else {
            (0..length)
                .map(|at| style.pick(&domain, (at, length), &mut self.random))
                .collect()
        };
        if promised.sorted {
            numbers.sort_unstable();
        }
        if promised.descending {
            numbers.reverse();
        }
        Ok(numbers)
    }

    fn sequence(
        &mut self,
        array: &'a Array,
        length: usize,
        promised: Sequence,
    ) -> Made<Vec<Value>> {
        if promised == Sequence::default() && self.attempt == 0 && graph::looks_like_edges(array) {
            let as_graph = match self.size {
                _ if self.plan.as_ref().is_some_and(|plan| plan.form.is_some()) => true,
                Size::Upto(_) => self.random.one_in(2),
                Size::Max(variant) => {
                    matches!(variant, Variant::Chain | Variant::Star | Variant::Dense)
                }
            };
            if as_graph {
                return self.graph(
                    array,
                    length,
                    Graph {
                        directed: true,
                        ..Graph::default()
                    },
                );
            }
        }
        let mut seen = HashSet::new();
        let mut spares = match promised.distinct {
            true => self.crowded_tuples(array, length).unwrap_or_default(),
            false => Vec::new(),
        };
        let mut values = self.each(length, &array.index, |maker, at| {
            let (was_searching, made) = (maker.is_searching, maker.made);
            // If one value is left, missing it this often has a chance below e^-20.
            for _ in 0..20 * (at + 5) {
                maker.made = made;
                let mark = maker.scope.mark();
                let spare = maker.is_searching.then(|| spares.pop()).flatten();
                let value = spare.map_or_else(|| maker.rule(&array.element), Ok)?;
                maker.scope.forget(mark);
                if !promised.distinct || seen.insert(sort_key(&value)) {
                    maker.is_searching = was_searching;
                    return Ok(value);
                }
                maker.is_searching = true;
            }
            maker.made += 20 * at;
            conflict(format!(
                "needs {length} distinct values, but its limit seems to hold {at}"
            ))
        })?;
        let is_star = self.size == Size::Max(Variant::Star) && self.attempt == 0;
        if is_star && !promised.distinct && graph::looks_like_queries(array) {
            self.share_a_vertex(&mut values);
        }
        arrange(promised, &mut values, sort_key);
        Ok(values)
    }

    /// All tuples that an element can be, shuffled, if their numbers are independent and a long
    /// array takes a good share of them. Blind draws take long to find the last free ones.
    fn crowded_tuples(&mut self, array: &Array, length: usize) -> Option<Vec<Value>> {
        const LONG: usize = 200;
        let fields = Some(array.element.fields()).filter(|it| it.len() > 1 && length >= LONG)?;
        let is_local = |name: &&str| {
            let mut sets = fields.iter().filter_map(Rule::integers);
            *name == array.index || sets.any(|set| set.name.as_deref() == Some(*name))
        };
        let mut tuples = vec![Vec::new()];
        for field in fields {
            let Rule::Integer(set) = field else {
                return None;
            };
            let is_plain = !set.is_shared() && !set.is_prime && set.products.is_empty();
            if !is_plain || set.names().iter().any(is_local) {
                return None;
            }
            let domain = set.domain(&self.scope);
            if domain.count().saturating_mul(tuples.len() as i128) > 2 * length as i128 {
                return None;
            }
            let mut longer = Vec::new();
            for last in (0..domain.count()).map(|rank| [Value::Integer(domain.nth(rank))]) {
                longer.extend(tuples.iter().map(|tuple| [&tuple[..], &last].concat()));
            }
            tuples = longer;
        }
        self.random.shuffle(&mut tuples);
        Some(tuples.into_iter().map(Value::List).collect())
    }

    /// Gives all queries one vertex in common, at either end. That makes a naive union-find deep,
    /// whichever way it links.
    fn share_a_vertex(&mut self, queries: &mut [Value]) {
        let mut hub = None;
        for query in queries {
            if let Value::List(fields) = query {
                let end = &mut fields[1 + self.random.index(2)];
                *end = hub.get_or_insert_with(|| end.clone()).clone();
            }
        }
    }

    /// Draws the numbers freely, then moves them until the sum is one of `sums`.
    fn summing(&mut self, each: &Integers, length: usize, sums: &Integers) -> Made<Vec<i128>> {
        let mut numbers = self.numbers(each, length, Sequence::default())?;
        let range = each.domain(&self.scope);
        let (low, high) = (range.nth(0), range.nth(i128::MAX));
        let [least, most] = [low, high].map(|end| end.saturating_mul(length as i128));
        let reachable: Domain = sums.domain(&self.scope).within(least, most);
        if reachable.first().is_none() {
            let when = self.scope.when(sums.names());
            return conflict(format!(
                "cannot add up to {} with {length} values of {}{when}",
                sums.text, each.text
            ));
        }
        let sum = numbers
            .iter()
            .fold(0, |sum: i128, &number| sum.saturating_add(number));
        let target = match self.size {
            Size::Upto(_) if reachable.contains(sum) => sum,
            Size::Max(variant) if variant != Variant::Smallest => reachable.nth(i128::MAX),
            _ => self.pick(self.styles[sums.id], &reachable),
        };
        let mut gap = target.saturating_sub(sum);
        let mut order: Vec<_> = (0..length).collect();
        self.random.shuffle(&mut order);
        let spreads = matches!(self.size, Size::Max(_)) || !self.random.one_in(3);
        for is_even in [spreads, false] {
            for (done, &at) in order.iter().enumerate() {
                let part = if is_even {
                    gap / (length - done) as i128
                } else {
                    gap
                };
                let moved = numbers[at].saturating_add(part).clamp(low, high);
                gap -= moved - std::mem::replace(&mut numbers[at], moved);
            }
        }
        Ok(numbers)
    }
}
