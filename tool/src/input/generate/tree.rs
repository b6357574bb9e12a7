//! Makes rooted trees: as parents, as rows of children, or as a second traversal.

use super::form::Form;
use super::maker::{Made, Maker, conflict, spell};
use super::recipe::Listing;
use super::{Size, Variant};
use crate::input::model::limits::rule::{Array, Integers, Rule, TreeOrder};
use crate::input::model::limits::{list, number};
use crate::input::model::value::Value;

/// The left and right child of each node. The root is node 0.
type Children = Vec<[Option<usize>; 2]>;

impl Maker<'_> {
    pub fn parents(&mut self, each: &Integers, length: usize) -> Made<Vec<i128>> {
        let vertices = self.domain(each)?;
        let count = length + 1;
        if vertices.count() != count as i128 {
            return conflict(format!(
                "has length {length}, but {} vertices have {} parents",
                vertices.count(),
                vertices.count() - 1
            ));
        }
        self.made += length;
        let (form, is_shuffled) = self.form();
        let labels = self.labels(count, is_shuffled, false);
        let mut parents = vec![0; length];
        for vertex in 1..count {
            let parent = form.parent(vertex, count, &mut self.random);
            parents[labels[vertex] - 1] = vertices.nth(labels[parent] as i128);
        }
        Ok(parents)
    }

    pub fn binary_tree(
        &mut self,
        array: &Array,
        length: usize,
        any_root: bool,
    ) -> Made<Vec<Value>> {
        let fields = array.element.fields();
        let Some(each) = fields.last().and_then(Rule::integers) else {
            return conflict("has no children".into());
        };
        let values = each.domain(&self.scope);
        if length > 0 && values.count() <= length as i128 {
            return conflict(format!(
                "has {length} nodes, but {} lacks a value for each and one for none",
                each.text
            ));
        }
        self.made += length * (fields.len() + 1);
        let (form, is_shuffled) = self.form();
        let children = self.children(length, form);
        let labels = self.labels(length, is_shuffled, any_root);
        let value =
            |node: Option<usize>| values.nth(node.map_or(0, |node| labels[node] as i128 + 1));
        let mut nodes: Vec<_> = (0..length).collect();
        if fields.len() == 2 || self.random.one_in(2) {
            nodes.sort_by_key(|&node| labels[node]);
        } else if is_shuffled {
            self.random.shuffle(&mut nodes);
        }
        let row = |node: usize| {
            let row = [Some(node), children[node][0], children[node][1]];
            let row = fields.iter().zip(&row[3 - fields.len()..]);
            Value::List(
                row.map(|(field, &node)| spell(field, value(node)))
                    .collect(),
            )
        };
        Ok(nodes.into_iter().map(row).collect())
    }

    /// Labels any tree so that one traversal is the earlier array, and gives the other.
    pub fn traversal(
        &mut self,
        order: TreeOrder,
        earlier: &str,
        earlier_order: TreeOrder,
    ) -> Vec<i128> {
        let given: Vec<_> = self
            .scope
            .value(earlier)
            .map_or(&[][..], list)
            .iter()
            .map(number)
            .collect();
        self.made += given.len();
        self.retraverse(given, earlier_order, order)
    }

    /// Labels any tree so that its traversal in `given_order` is `given`, and gives that in `order`.
    pub fn retraverse(
        &mut self,
        given: Vec<i128>,
        given_order: TreeOrder,
        order: TreeOrder,
    ) -> Vec<i128> {
        let form = match self.size {
            Size::Max(Variant::Ascending) if given_order == TreeOrder::In => Form::Chain,
            Size::Max(Variant::Winding) => Form::Ring,
            _ => self.form().0,
        };
        let children = self.children(given.len(), form);
        let mut labels = vec![0; given.len()];
        for (node, label) in walk(&children, given_order).into_iter().zip(given) {
            labels[node] = label;
        }
        walk(&children, order)
            .into_iter()
            .map(|node| labels[node])
            .collect()
    }

    fn labels(&mut self, count: usize, is_shuffled: bool, any_root: bool) -> Vec<usize> {
        let mut labels: Vec<_> = (0..count).collect();
        if is_shuffled {
            self.random
                .shuffle(&mut labels[usize::from(!any_root).min(count)..]);
        }
        labels
    }

    fn children(&mut self, count: usize, form: Form) -> Children {
        let mut children = vec![[None; 2]; count];
        let mut free = vec![(0, 0), (0, 1)];
        let lean = match (&self.plan, self.size) {
            (Some(plan), _) => usize::from(plan.listing == Listing::Mirrored),
            (_, Size::Max(Variant::Chain)) => 0,
            (_, Size::Max(Variant::Ascending)) if form == Form::Chain => 1,
            _ => self.random.index(2),
        };
        for node in 1..count {
            let (parent, side) = match form {
                Form::Chain => (node - 1, lean),
                Form::Ring => (node - 1, self.random.index(2)),
                Form::Caterpillar => ((node - 1) / 2 * 2, (node + lean) % 2),
                Form::Balanced | Form::Star => ((node - 1) / 2, (node - 1) % 2),
                _ => {
                    let slot = free.swap_remove(self.random.index(free.len()));
                    free.extend([(node, 0), (node, 1)]);
                    slot
                }
            };
            children[parent][side] = Some(node);
        }
        children
    }
}

fn walk(children: &Children, order: TreeOrder) -> Vec<usize> {
    let mut visits = Vec::new();
    let mut stack = vec![(children.first().map(|_| 0), false)];
    while let Some((node, is_due)) = stack.pop() {
        match node {
            Some(node) if is_due => visits.push(node),
            Some(node) => {
                let [left, right] = children[node].map(|child| (child, false));
                let own = (Some(node), true);
                stack.extend(match order {
                    TreeOrder::Pre => [right, left, own],
                    TreeOrder::In => [right, own, left],
                    TreeOrder::Post => [own, right, left],
                });
            }
            None => {}
        }
    }
    visits
}
