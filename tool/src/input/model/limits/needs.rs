//! What an array's promises ask of earlier variables.

use super::cells::Cells;
use super::outlook::{count, minus, plus, times};
use super::rule::{Array, Length, Rule, Structure, binary, names};
use super::scope::Scope;
use crate::input::model::format::Expression::{self, Number};
use crate::input::model::format::Operator;

/// What must not be negative for an array of this length to keep its promises.
pub fn needs(array: &Array, length: &Expression) -> Vec<Expression> {
    let at_most = |most: Expression| minus(most, length.clone());
    let at_least = |least: Expression| minus(length.clone(), least);
    let exactly = |size: Expression| vec![at_most(size.clone()), at_least(size)];
    let each = array.scalar().and_then(Rule::integers);
    let mut needs = match (&array.structure, each) {
        (Structure::Sequence(sequence), Some(each)) if sequence.permutation => exactly(count(each)),
        (Structure::Sequence(sequence), _) if sequence.distinct => {
            choices(&array.element).map(at_most).into_iter().collect()
        }
        (Structure::SearchTree(_), Some(each)) => vec![at_most(count(each))],
        (Structure::Sum(sum), Some(each)) => vec![
            minus(sum.high(), times(length.clone(), each.low())),
            minus(times(length.clone(), each.high()), sum.low()),
        ],
        (Structure::Parents, Some(each)) => exactly(minus(count(each), Number(1))),
        (Structure::Matrix { .. }, _) => match &array.element {
            Rule::Array(row) => match &row.length {
                Length::Given(width) => exactly(width.clone()),
                Length::Free(_) => Vec::new(),
            },
            _ => Vec::new(),
        },
        (Structure::BinaryTree { .. }, _) => {
            let labels = array.element.fields().last().and_then(choices);
            Vec::from_iter(labels.map(|labels| at_most(minus(labels, Number(1)))))
        }
        (Structure::Graph(graph), _) => {
            let Some(((first, last), [from, to])) = array.vertex_range().zip(array.ends()) else {
                return Vec::new();
            };
            let spanning = minus(last, first);
            let is_ordered = from.name.as_deref().is_some_and(|from| {
                names(&to.low()).contains(&from) || names(&to.high()).contains(&from)
            });
            let ways = if graph.directed && !graph.acyclic && !is_ordered {
                1
            } else {
                2
            };
            let pairs = times(spanning.clone(), plus(spanning.clone(), Number(1)));
            let degree = Number(graph.degree.unwrap_or(0) as i128);
            let ends = times(plus(spanning.clone(), Number(1)), degree);
            let needs = [
                (
                    graph.degree.is_some(),
                    at_most(binary(ends, Operator::Divide, Number(2))),
                ),
                (graph.connected, at_least(spanning.clone())),
                (graph.tree, at_most(spanning)),
                (
                    graph.simple,
                    at_most(binary(pairs.clone(), Operator::Divide, Number(ways))),
                ),
                (graph.acyclic, at_most(times(pairs, length.clone()))),
            ];
            needs
                .into_iter()
                .filter_map(|(applies, need)| applies.then_some(need))
                .collect()
        }
        _ => Vec::new(),
    };
    needs.extend(room(array, length));
    needs.retain(|need| !names(need).contains(&array.index.as_str()));
    needs
}

/// The cells of an array, less those that `count`, `first` and `last` lay claim to.
fn room(array: &Array, length: &Expression) -> Option<Expression> {
    if array.cells.is_free() {
        return None;
    }
    let (mut cells, mut element) = (length.clone(), &array.element);
    while let Rule::Text(row) | Rule::Array(row) = element {
        let width = match &row.length {
            Length::Given(width) => width.clone(),
            Length::Free(widths) => widths.high(),
        };
        (cells, element) = (times(cells, width), &row.element);
    }
    let Cells { counts, ends, .. } = &array.cells;
    let counted = counts.iter().map(|it| it.times.low()).fold(Number(0), plus);
    let ends = ends.iter().flatten().filter(|end| end.names().is_empty());
    let ends = Vec::from_iter(ends.map(|end| end.domain(&Scope::default())));
    let uncounted = ends
        .iter()
        .filter(|end| !counts.iter().any(|it| end.contains(it.value)));
    let beside = times(
        binary(counted.clone(), Operator::Min, Number(1)),
        Number(uncounted.count() as i128),
    );
    let differ = matches!(&ends[..], [first, last] if first.within(last.nth(0), last.nth(i128::MAX)).count() == 0);
    let claimed = binary(
        plus(counted, beside),
        Operator::Max,
        Number(2 * i128::from(differ)),
    );
    Some(minus(cells, claimed))
}

/// How many values a rule allows, where that is simple to say.
fn choices(rule: &Rule) -> Option<Expression> {
    match rule {
        Rule::Integer(integers) | Rule::Char(integers) => Some(count(integers)),
        Rule::Word(words) => Some(Number(words.len() as i128)),
        Rule::Tuple(fields) => fields
            .iter()
            .try_fold(Number(1), |all, field| Some(times(all, choices(field)?))),
        _ => None,
    }
}
