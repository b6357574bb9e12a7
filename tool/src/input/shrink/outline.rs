//! An input taken apart: its numbers and its arrays, and which numbers count what.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::input::model::format::Expression;
use crate::input::model::limits::rule::{
    Array, Integers, Length, Rule, RuleNode, Structure, names,
};
use crate::input::model::limits::{Domain, Limits, Scope, list, number};
use crate::input::model::value::{Input, Value};

/// An input that is easy to edit, and need not meet its limits. It has no text: a letter is its
/// code point, a string is a list of those, and one of a few words is its place among them.
#[derive(Clone)]
pub struct Draft(pub Value);

impl Draft {
    pub fn at(&mut self, path: &[usize]) -> &mut Value {
        path.iter().fold(&mut self.0, |value, &at| match value {
            Value::List(values) => &mut values[at],
            _ => unreachable!("a path leads through lists"),
        })
    }

    pub fn set(&mut self, slot: &Slot, number: i128) {
        *self.at(&slot.path) = Value::Integer(number);
    }

    pub fn elements(&mut self, row: &Series) -> &mut Vec<Value> {
        match self.at(&row.path) {
            Value::List(values) => values,
            _ => unreachable!("a series is a list"),
        }
    }
}

/// A whole number, a letter or a word.
pub struct Slot {
    path: Vec<usize>,
    pub value: i128,
    pub domain: Domain,
    /// The value nearest zero, or the first letter of the alphabet as it was written.
    pub plainest: i128,
    pub is_letter: bool,
    /// The id of its limit; a word has none.
    pub limit: Option<usize>,
    /// The innermost series that holds it, and which element there.
    pub home: Option<(usize, usize)>,
    pub label: Option<Label>,
    /// Whether some series' length depends on it.
    pub is_length: bool,
    /// Whether it is a length, or counts the things that some label names.
    pub is_counter: bool,
}

/// Marks a slot that may name one of the things that another slot counts, as a vertex does.
#[derive(Clone, Copy)]
pub struct Label {
    pub counter: usize,
    /// The name of the first thing.
    pub first: i128,
}

impl Slot {
    /// How many values of the domain it lies above the plainest. Letters count round in a circle.
    pub fn offset(&self) -> i128 {
        let offset = self.domain.rank(self.value) - self.domain.rank(self.plainest);
        match self.is_letter {
            true => offset.rem_euclid(self.domain.count().max(1)),
            false => offset,
        }
    }

    /// The value with that offset, or the nearest.
    pub fn at(&self, offset: i128) -> i128 {
        let rank = self.domain.rank(self.plainest) + offset;
        self.domain.nth(match self.is_letter {
            true => rank.rem_euclid(self.domain.count().max(1)),
            false => rank,
        })
    }

    /// Orders values as 0, 1, -1, 2, and so on.
    pub fn oddness(&self) -> (i128, bool) {
        (self.offset().abs(), self.offset() < 0)
    }

    /// Which of the things that `counter` counts it names, from 0.
    pub fn names(&self, counter: usize) -> Option<usize> {
        let label = self.label.filter(|label| label.counter == counter)?;
        self.value.checked_sub(label.first)?.try_into().ok()
    }
}

/// An array, a string or a loop.
pub struct Series<'a> {
    path: Vec<usize>,
    /// The slots of each element.
    pub elements: Vec<Range<usize>>,
    /// None if the length is free.
    pub length: Option<&'a Expression>,
    /// The variables in `length`, and their slots.
    pub counters: Vec<(&'a str, usize)>,
    pub structure: Option<&'a Structure>,
    /// For a graph, which slots of an element are an edge's ends.
    pub ends: [usize; 2],
}

impl Series<'_> {
    pub fn is_counted_by(&self, counter: usize) -> bool {
        self.counters.iter().any(|named| named.1 == counter)
    }

    pub fn is_graph(&self) -> bool {
        matches!(self.structure, Some(Structure::Graph(_)))
    }
}

/// Slots and series are in the order that they are read.
pub struct Outline<'a> {
    pub input: Input,
    pub draft: Draft,
    pub slots: Vec<Slot>,
    pub floats: Vec<(Vec<usize>, f64)>,
    pub series: Vec<Series<'a>>,
    /// The slots that decide what is read next, as a query's type does.
    pub choosers: Vec<usize>,
}

impl<'a> Outline<'a> {
    pub fn new(limits: &'a Limits, input: Input) -> Self {
        let mut walk = Walk::default();
        let draft = Draft(walk.nodes(limits.nodes(), &input));
        let mut slots = walk.slots;
        for &(_, counter) in walk.series.iter().flat_map(|series| &series.counters) {
            let slot = &mut slots[counter];
            (slot.is_length, slot.is_counter, slot.label) = (true, true, None);
        }
        for at in 0..slots.len() {
            if let Some(label) = slots[at].label {
                slots[label.counter].is_counter = true;
            }
        }
        Self {
            input,
            draft,
            slots,
            floats: walk.floats,
            series: walk.series,
            choosers: walk.choosers,
        }
    }

    /// Fewer values come first, then plainer ones from the front.
    pub fn is_simpler_than(&self, other: &Self) -> bool {
        let key = |outline: &Self| {
            let floats = outline.floats.iter();
            let floats = floats.map(|float| (float.1.to_string().len(), float.1.abs().to_bits()));
            (
                outline.slots.len() + outline.floats.len(),
                outline.slots.iter().map(Slot::oddness).collect::<Vec<_>>(),
                floats.collect::<Vec<_>>(),
            )
        };
        key(self) < key(other)
    }

    /// The slots that are no lengths, gathered by `key`.
    pub fn groups<K: Ord>(&self, key: impl Fn(&Slot) -> K) -> Vec<Vec<usize>> {
        let mut groups: BTreeMap<K, Vec<usize>> = BTreeMap::new();
        for (at, slot) in self.slots.iter().enumerate() {
            if !slot.is_length {
                groups.entry(key(slot)).or_default().push(at);
            }
        }
        groups.into_values().collect()
    }

    /// A draft in which each of `slots` has a new value.
    pub fn with(&self, slots: &[usize], value: impl Fn(&Slot) -> i128) -> Draft {
        let mut draft = self.draft.clone();
        for slot in slots.iter().map(|&at| &self.slots[at]) {
            draft.set(slot, value(slot));
        }
        draft
    }
}

/// The value nearest zero.
pub fn plainest(domain: &Domain) -> i128 {
    let rank = domain.rank(0);
    let (above, below) = (domain.nth(rank), domain.nth(rank - 1));
    if below.abs() < above.abs() {
        below
    } else {
        above
    }
}

#[derive(Default)]
struct Walk<'a> {
    scope: Scope<'a>,
    /// The slot behind each name in scope. An index stands for the counter of its array.
    named: Vec<(&'a str, Option<usize>)>,
    path: Vec<usize>,
    home: Option<(usize, usize)>,
    slots: Vec<Slot>,
    floats: Vec<(Vec<usize>, f64)>,
    series: Vec<Series<'a>>,
    choosers: Vec<usize>,
}

impl<'a> Walk<'a> {
    fn slot_of(&self, name: &str) -> Option<usize> {
        self.named.iter().rfind(|named| named.0 == name)?.1
    }

    /// Visits the parts of a list, whose names are forgotten at its end.
    fn parts<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut visit: impl FnMut(&mut Self, usize, T) -> Value,
    ) -> Value {
        let (mark, named) = (self.scope.mark(), self.named.len());
        let parts = parts.into_iter().enumerate().map(|(at, part)| {
            self.path.push(at);
            let value = visit(self, at, part);
            self.path.pop();
            value
        });
        let parts = parts.collect();
        self.scope.forget(mark);
        self.named.truncate(named);
        Value::List(parts)
    }

    fn nodes(&mut self, nodes: &'a [RuleNode], values: &[Value]) -> Value {
        self.parts(
            nodes.iter().zip(values),
            |walk, _, (node, value)| match node {
                RuleNode::Variable { name, rule } => {
                    let part = walk.rule(rule, value);
                    walk.scope.keep(name, rule, value);
                    if let Rule::Char(_) | Rule::Word(_) = rule {
                        walk.named.push((name, Some(walk.slots.len() - 1)));
                    }
                    part
                }
                RuleNode::Repeat { count, index, body } => {
                    walk.series(count, index, None, list(value), |walk, round| {
                        walk.nodes(body, list(round))
                    })
                }
                RuleNode::Choice { on, arms } => {
                    walk.choosers.extend(walk.slot_of(on));
                    walk.nodes(walk.scope.arm(on, arms), list(value))
                }
            },
        )
    }

    fn rule(&mut self, rule: &'a Rule, value: &Value) -> Value {
        match (rule, value) {
            (Rule::Integer(integers), _) => self.integer(integers, number(value), false),
            (Rule::Char(letters), _) => self.integer(letters, number(value), true),
            (Rule::Word(words), Value::Text(text)) => {
                let at = words.iter().position(|word| word == text).unwrap_or(0);
                let slot = self.slot(at as i128, Domain::between(0, words.len() as i128 - 1));
                self.slots.push(slot);
                Value::Integer(at as i128)
            }
            (Rule::Float(_), &Value::Float(float)) => {
                self.floats.push((self.path.clone(), float));
                value.clone()
            }
            (Rule::Text(array), Value::Text(text)) => {
                let letters = text.chars().map(|c| Value::Integer(u32::from(c).into()));
                self.array(array, &letters.collect::<Vec<_>>())
            }
            (Rule::Array(array), _) => self.array(array, list(value)),
            _ => self.parts(rule.fields().iter().zip(list(value)), |walk, _, field| {
                walk.rule(field.0, field.1)
            }),
        }
    }

    fn array(&mut self, array: &'a Array, values: &[Value]) -> Value {
        let (at, start) = (self.series.len(), self.slots.len());
        let structure = Some(&array.structure);
        let draft = self.series(
            &array.length,
            &array.index,
            structure,
            values,
            |walk, value| walk.rule(&array.element, value),
        );
        // In a loop, the ends of an edge may stand anywhere among variables of one slot each.
        for column in array.columns() {
            if let (Structure::Graph(_), &[from, to, ..]) =
                (&column.array.structure, &column.places[..])
                && let before = &array.element.fields()[..from.max(to)]
                && before
                    .iter()
                    .all(|it| matches!(it, Rule::Integer(_) | Rule::Char(_) | Rule::Word(_)))
            {
                self.series[at].structure = Some(&column.array.structure);
                self.series[at].ends = [from, to];
            }
        }
        // A binary tree's nodes may be letters, whose limit names no counter.
        if let Structure::BinaryTree { .. } = array.structure
            && let [(_, counter)] = self.series[at].counters[..]
            && let Some(child) = self.slots[start..].last()
        {
            let first = child.domain.nth(1);
            for slot in &mut self.slots[start..] {
                slot.label = Some(Label { counter, first });
            }
        }
        draft
    }

    fn series(
        &mut self,
        length: &'a Length,
        index: &'a str,
        structure: Option<&'a Structure>,
        values: &[Value],
        visit: impl Fn(&mut Self, &Value) -> Value,
    ) -> Value {
        let length = match length {
            Length::Given(length) => Some(length),
            Length::Free(lengths) => match &lengths.spans[..] {
                [(low, high)] if low == high => Some(low),
                _ => None,
            },
        };
        let variables = length.map(names).unwrap_or_default().into_iter();
        let counters = variables.filter_map(|name| Some((name, self.slot_of(name)?)));
        let counters: Vec<_> = counters.collect();
        let counter = counters.first().map(|named| named.1);
        let (series, home) = (self.series.len(), self.home);
        self.series.push(Series {
            path: self.path.clone(),
            elements: Vec::new(),
            length,
            counters,
            structure,
            ends: [0, 1],
        });
        let (mark, named) = (self.scope.mark(), self.named.len());
        let draft = self.parts(values, |walk, at, value| {
            walk.scope.forget(mark);
            walk.named.truncate(named);
            walk.scope.bind(index, at as i128);
            walk.named.push((index, counter));
            walk.home = Some((series, at));
            let start = walk.slots.len();
            let element = visit(walk, value);
            walk.series[series].elements.push(start..walk.slots.len());
            element
        });
        self.home = home;
        draft
    }

    fn integer(&mut self, integers: &'a Integers, value: i128, is_letter: bool) -> Value {
        let mut slot = self.slot(value, integers.domain(&self.scope));
        (slot.limit, slot.is_letter) = (Some(integers.id), is_letter);
        match integers.spans.first() {
            Some(&(Expression::Number(first), _)) if is_letter => slot.plainest = first,
            _ => slot.label = self.label(integers),
        }
        if let Some(name) = &integers.name {
            self.scope.bind(name, value);
            self.named.push((name, Some(self.slots.len())));
        }
        self.slots.push(slot);
        Value::Integer(value)
    }

    /// A number is a label if its high end names a variable.
    fn label(&self, integers: &Integers) -> Option<Label> {
        let (low, high) = integers.spans.last()?;
        let counter = names(high)
            .into_iter()
            .find_map(|name| self.slot_of(name))?;
        let count = self.slots[counter].value;
        // The high end tells where `0..=n` and `u+1..=n` start, and the low end where `1..n` does.
        let by_high = self.scope.evaluate(high)?.checked_sub(count - 1)?;
        let first = match *low {
            Expression::Number(low) => by_high.max(low.min(1)),
            _ => by_high,
        };
        Some(Label { counter, first })
    }

    fn slot(&self, value: i128, domain: Domain) -> Slot {
        Slot {
            path: self.path.clone(),
            value,
            plainest: plainest(&domain),
            domain,
            is_letter: false,
            limit: None,
            home: self.home,
            label: None,
            is_length: false,
            is_counter: false,
        }
    }
}
