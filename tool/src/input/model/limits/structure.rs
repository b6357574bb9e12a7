//! Whether an array keeps its promises, given that each element meets its own limit.

use std::collections::HashMap;

use super::check::list;
use super::graphs::{TREE, edges, graph, has_round_trip};
use super::rule::{Array, Rule, Sequence, Structure, TreeOrder};
use super::scope::Scope;
use crate::input::model::value::Value;

/// The error is a sentence without its subject.
pub(super) type Kept = Result<(), String>;

pub(super) fn require(holds: bool, message: impl FnOnce() -> String) -> Kept {
    if holds { Ok(()) } else { Err(message()) }
}

pub fn check(array: &Array, values: &[Value], scope: &Scope) -> Kept {
    let domain = |rule: Option<&Rule>| {
        let integers = rule.and_then(Rule::integers).ok_or("has the wrong form")?;
        Ok::<_, String>(integers.domain(scope))
    };
    let length = values.len();
    match &array.structure {
        Structure::Sequence(promised) => {
            if promised.permutation {
                let count = domain(array.scalar())?.count();
                require(count == length as i128, || {
                    format!("has length {length}, but a permutation of its range has {count}")
                })?;
            }
            sequence(*promised, values)
        }
        Structure::Sum(sums) => {
            let sum = values.iter().map(number).fold(0, i128::saturating_add);
            require(sums.domain(scope).contains(sum), || {
                format!(
                    "adds up to {sum}, not {}{}",
                    sums.text,
                    scope.when(sums.names())
                )
            })
        }
        Structure::Graph(promised) => {
            let (first, count) = array.vertices(scope).ok_or("has a range that overflows")?;
            graph(*promised, count, &edges(values, first))
        }
        Structure::Balanced(pairs) => balanced(pairs, values),
        // The checker takes them one by one, to name the one at fault.
        Structure::Columns(_) => Ok(()),
        Structure::Parents => {
            let vertices = domain(array.scalar())?;
            let parents = values.iter().map(|parent| vertices.rank(number(parent)));
            graph(TREE, vertices.count(), &Vec::from_iter(parents.zip(1..)))
        }
        Structure::BinaryTree { any_root } => {
            let labels = domain(array.element.fields().last())?;
            let ranks = |row| {
                list(row)
                    .iter()
                    .map(|label| labels.rank(number(label)))
                    .collect()
            };
            binary_tree(&values.iter().map(ranks).collect::<Vec<_>>(), *any_root)
        }
        Structure::Traversal {
            order,
            earlier,
            earlier_order,
        } => {
            let numbers = |values: &[Value]| values.iter().map(number).collect::<Vec<_>>();
            let (own, other) = (
                numbers(values),
                numbers(scope.value(earlier).map_or(&[], list)),
            );
            let fits = match order {
                TreeOrder::In => is_one_tree(own, other, *earlier_order),
                _ => is_one_tree(other, own, *order),
            };
            require(fits, || {
                format!("and `{earlier}` are not traversals of one binary tree")
            })
        }
        Structure::SearchTree(order) => {
            let distinct = Sequence {
                distinct: true,
                ..Sequence::default()
            };
            sequence(distinct, values)?;
            let keys = Vec::from_iter(values.iter().map(number));
            let mut inorder = keys.clone();
            inorder.sort_unstable();
            require(is_one_tree(inorder, keys, *order), || {
                "is in that order in no search tree".into()
            })
        }
        Structure::Matrix {
            symmetric,
            round_trip,
            ..
        } => {
            require(values.iter().all(|row| list(row).len() == length), || {
                "is not square".into()
            })?;
            require(!round_trip || has_round_trip(values), || {
                "has no round trip through its entries that are not 0".into()
            })?;
            let mut cells = (0..length).flat_map(|row| (0..row).map(move |column| (row, column)));
            match cells.find(|&(r, c)| *symmetric && list(&values[r])[c] != list(&values[c])[r]) {
                Some((row, column)) => Err(format!("is not symmetric at [{row}][{column}]")),
                None => Ok(()),
            }
        }
    }
}

/// A number, the code point of a character, or that of a round's only variable.
pub fn number(value: &Value) -> i128 {
    match value {
        Value::Integer(number) => *number,
        Value::Text(text) => text.chars().next().map_or(0, u32::from).into(),
        Value::List(values) => values.first().map_or(0, number),
        Value::Float(_) => 0,
    }
}

/// Numbers that compare as the value does.
pub fn sort_key(value: &Value) -> Vec<i128> {
    let end = [i128::MIN];
    match value {
        Value::Integer(number) => vec![*number],
        Value::Float(number) => vec![i128::from(number.abs().to_bits()) * number.signum() as i128],
        Value::Text(text) => text
            .chars()
            .map(|c| u32::from(c).into())
            .chain(end)
            .collect(),
        Value::List(values) => values.iter().flat_map(sort_key).chain(end).collect(),
    }
}

/// Puts elements in the order that is promised, if one is.
pub fn arrange<T, K: Ord>(promised: Sequence, elements: &mut [T], key: impl FnMut(&T) -> K) {
    if promised.sorted {
        elements.sort_by_cached_key(key);
    }
    if promised.descending {
        elements.reverse();
    }
}

fn balanced(pairs: &[(i128, i128)], values: &[Value]) -> Kept {
    let mut awaited = Vec::new();
    for (at, letter) in values.iter().map(number).enumerate() {
        if let Some(pair) = pairs.iter().find(|pair| pair.0 == letter) {
            awaited.push(pair.1);
        } else if pairs.iter().any(|pair| pair.1 == letter) {
            require(awaited.pop() == Some(letter), || {
                format!("is not balanced: [{at}] closes no bracket of its kind")
            })?;
        }
    }
    require(awaited.is_empty(), || {
        "is not balanced: a bracket stays open".into()
    })
}

fn sequence(promised: Sequence, values: &[Value]) -> Kept {
    if promised == Sequence::default() {
        return Ok(());
    }
    let keys: Vec<_> = values.iter().map(sort_key).collect();
    if promised.descending {
        if let Some(at) = keys.windows(2).position(|pair| pair[0] < pair[1]) {
            return Err(format!("is not descending: [{at}] is below [{}]", at + 1));
        }
    } else if promised.sorted
        && let Some(at) = keys.windows(2).position(|pair| pair[0] > pair[1])
    {
        return Err(format!("is not sorted: [{at}] is above [{}]", at + 1));
    }
    let mut seen = HashMap::new();
    for (at, key) in keys.iter().enumerate().filter(|_| promised.distinct) {
        if let Some(earlier) = seen.insert(key, at) {
            return Err(format!("is not distinct: [{earlier}] equals [{at}]"));
        }
    }
    Ok(())
}

/// The nodes are 1 to the number of rows, and 0 is none.
fn binary_tree(rows: &[Vec<i128>], any_root: bool) -> Kept {
    let count = rows.len();
    let mut children = vec![None; count + 1];
    let mut has_parent = vec![false; count + 1];
    for (at, row) in rows.iter().enumerate() {
        require(row.iter().all(|&node| node <= count as i128), || {
            format!("names a node beyond its {count} at [{at}]")
        })?;
        let (id, pair) = row.split_at(row.len() - 2);
        let node = id.first().map_or(at + 1, |&id| id as usize);
        require(node > 0 && children[node].replace(pair).is_none(), || {
            format!("has no new node at [{at}]")
        })?;
        for &child in pair.iter().filter(|&&child| child > 0) {
            require(
                !std::mem::replace(&mut has_parent[child as usize], true),
                || format!("gives a node a second parent at [{at}]"),
            )?;
        }
    }
    let root = (1..=count).find(|&node| !has_parent[node]);
    require(any_root || count == 0 || root == Some(1), || {
        "does not have its first node as the root".into()
    })?;
    let (mut waiting, mut visited) = (Vec::from_iter(root), 0);
    while let Some(node) = waiting.pop() {
        visited += 1;
        let below = children[node].into_iter().flatten();
        waiting.extend(
            below
                .filter(|&&child| child > 0)
                .map(|&child| child as usize),
        );
    }
    require(visited == count, || "is not one binary tree".into())
}

/// A preorder and an inorder fit when a stack can take the first and give the second.
fn is_one_tree(mut inorder: Vec<i128>, mut other: Vec<i128>, order: TreeOrder) -> bool {
    if order == TreeOrder::Post {
        // Reversed, they are the preorder and inorder of the mirror image.
        inorder.reverse();
        other.reverse();
    }
    let mut wanted = inorder.iter().peekable();
    let mut stack = Vec::new();
    for node in &other {
        stack.push(node);
        while wanted.next_if(|next| stack.last() == Some(next)).is_some() {
            stack.pop();
        }
    }
    stack.is_empty() && wanted.next().is_none()
}
