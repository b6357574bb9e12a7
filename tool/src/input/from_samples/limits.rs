//! Limits to fill in, guessed from the samples.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use toml_edit::{InlineTable, Key, Value as Toml};

use super::GUESS_MARK;
use crate::input::model::format::{Count, Expression, Format, FormatItem, ValueKind, Variable};
use crate::input::model::limits::{is_tree, list, number};
use crate::input::model::text::chosen;
use crate::input::model::value::{Input, Value};

/// So many different letters or digits are taken to mean all of them.
const MANY_LETTERS: usize = 5;

/// Lines for `problem.toml` that give a limit to each variable in `missing`, and that every sample
/// meets. They begin with `[input]` unless some variable has its limit already.
pub fn block(format: &Format, missing: &[String], samples: &[Input]) -> String {
    let mut survey = Survey::default();
    survey.declare(&format.items);
    for sample in samples {
        survey.look(&format.items, sample, Rc::default());
    }
    let mut wanted = survey.variables.clone();
    // The first token of an `either` needs no limit.
    wanted.retain(|it| !format.is_stated || !survey.choices.contains_key(it.name.as_str()));
    let mut text = match wanted.iter().all(|it| missing.contains(&it.name)) {
        true => "[input]\n".to_owned(),
        false => String::new(),
    };
    text += &format!("{GUESS_MARK}: put in the statement's limits, and delete this line.\n");
    let mut open: BTreeSet<_> = missing.iter().map(String::as_str).collect();
    for Variable { name, kind, line } in wanted {
        if let Some((names, limit)) = survey.edges(name).filter(|_| format.is_stated)
            && names.iter().all(|name| open.contains(name))
        {
            open.retain(|name| !names.contains(name));
            text += &format!("{} = {limit}\n", Key::new(names.join(", ")));
        }
        if !open.remove(name.as_str()) {
            continue;
        }
        let seen = survey.seen.remove(name.as_str()).unwrap_or_default();
        let limit = match survey.choices.get(name.as_str()) {
            Some(values) => one_of(kind, values, &seen),
            None => limit(kind, &seen, &[], false),
        };
        text += &format!("{} = {limit}", Key::new(name));
        if seen.is_empty() {
            text += &format!(" # line {line}, in no sample");
        } else if name.trim_end_matches(char::is_numeric).ends_with('_') {
            text += &format!(" # line {line}");
        }
        text.push('\n');
    }
    text
}

/// The integers that were read before a value.
type Earlier<'a> = Rc<Vec<(&'a str, i128)>>;
type Seen<'a> = (&'a Value, Earlier<'a>);

#[derive(Default)]
struct Survey<'a> {
    variables: Vec<&'a Variable>,
    /// The values that a choice lists for a variable.
    choices: HashMap<&'a str, BTreeSet<String>>,
    seen: HashMap<&'a str, Vec<Seen<'a>>>,
    /// The counted loops, by the name that begins each: its count, its body and its values.
    loops: HashMap<&'a str, (&'a Expression, &'a [FormatItem], Vec<Seen<'a>>)>,
}

impl<'a> Survey<'a> {
    /// The names of the loop that begins with `first`, and one limit for them, if it lists edges.
    fn edges(&self, first: &str) -> Option<(Vec<&'a str>, Toml)> {
        let (count, body, seen) = self.loops.get(first)?;
        let fields = body.iter().map(|item| match item {
            FormatItem::Variable(Variable {
                name,
                kind: kind @ ValueKind::Integer(_),
                ..
            }) => {
                let uses = self.variables.iter().filter(|it| it.name == *name);
                (uses.count() == 1).then(|| (name.as_str(), kind.clone()))
            }
            _ => None,
        });
        let (names, kinds): (Vec<_>, Vec<_>) = fields.collect::<Option<_>>()?;
        Vertices::of_edges(&kinds, &parts(seen, 0..usize::MAX))?;
        Some((
            names,
            array(Some(count), &ValueKind::Tuple(kinds), seen, &[]),
        ))
    }

    fn declare(&mut self, items: &'a [FormatItem]) {
        for item in items {
            match item {
                FormatItem::Variable(variable) => self.variables.push(variable),
                FormatItem::Repeat { body, .. } => self.declare(body),
                FormatItem::Choice { on, arms } => {
                    for arm in arms {
                        for value in &arm.values {
                            self.choices.entry(on).or_default().insert(value.clone());
                        }
                        self.declare(&arm.body);
                    }
                }
            }
        }
    }

    fn look(&mut self, items: &'a [FormatItem], values: &'a [Value], mut earlier: Earlier<'a>) {
        for (item, value) in items.iter().zip(values) {
            match item {
                FormatItem::Variable(Variable { name, .. }) => {
                    let seen = self.seen.entry(name).or_default();
                    seen.push((value, earlier.clone()));
                    if let Value::Integer(number) = value {
                        Rc::make_mut(&mut earlier).push((name, *number));
                    }
                }
                FormatItem::Repeat { count, body } => {
                    if let (Count::Times(count), [FormatItem::Variable(first), ..]) =
                        (count, &body[..])
                    {
                        let own =
                            self.loops
                                .entry(&first.name)
                                .or_insert((count, body, Vec::new()));
                        own.2.push((value, earlier.clone()));
                    }
                    for round in list(value) {
                        self.look(body, list(round), earlier.clone());
                    }
                }
                FormatItem::Choice { on, arms } => {
                    let subject = self.seen.get(on.as_str()).and_then(|seen| seen.last());
                    if let Some(arm) = subject.and_then(|(subject, _)| chosen(arms, subject)) {
                        self.look(&arm.body, list(value), earlier.clone());
                    }
                }
            }
        }
    }
}

/// The limit of a query's type.
fn one_of(kind: &ValueKind, listed: &BTreeSet<String>, seen: &[Seen]) -> Toml {
    let mut values = listed.clone();
    values.extend(seen.iter().filter_map(|(value, _)| match value {
        Value::Integer(number) => Some(number.to_string()),
        Value::Text(text) => Some(text.clone()),
        _ => None,
    }));
    match kind {
        ValueKind::Text => table([("words", Toml::from_iter(values))]),
        ValueKind::Char => table([(
            "alphabet",
            letters(values.iter().flat_map(|value| value.chars()).collect()),
        )]),
        _ => {
            let numbers: BTreeSet<i128> = values.iter().flat_map(|value| value.parse()).collect();
            let (low, high) = ends(numbers.iter().copied()).unwrap_or((1, 1));
            let has_gaps = values.len() as i128 <= high.saturating_sub(low);
            match !has_gaps || values.len() > 9 {
                true => format!("{low}..={high}").into(),
                false => Vec::from_iter(values).join(", ").into(),
            }
        }
    }
}

/// `heights` are the variables that give the lengths of the arrays around the values.
fn limit(kind: &ValueKind, seen: &[Seen], heights: &[&str], in_array: bool) -> Toml {
    match kind {
        ValueKind::Integer(range) => {
            let is_vertex = *range.start() == 1;
            if let Some(vertices) = Vertices::of(seen, is_vertex).filter(|_| in_array || is_vertex)
            {
                return vertices.range();
            }
            let (low, high) = ends(seen.iter().map(|(value, _)| number(value))).unwrap_or((1, 10));
            format!("{}..={high}", low.min(1)).into()
        }
        ValueKind::Float => {
            let floats = seen.iter().filter_map(|(value, _)| match value {
                Value::Float(number) => Some(*number).filter(|number| number.is_finite()),
                _ => None,
            });
            let widen = |(low, high): (f64, f64), number| (low.min(number), high.max(number));
            let (low, high) = floats.fold((0.0, 1.0), widen);
            format!("{:.1}..={:.1}", low.floor(), high.ceil()).into()
        }
        ValueKind::Char => table([("alphabet", alphabet(seen))]),
        ValueKind::Text => table([
            ("alphabet", alphabet(seen)),
            ("length", length(seen, heights)),
        ]),
        ValueKind::Tuple(fields) => {
            let edge = Vertices::of_edges(fields, seen).filter(|_| in_array);
            let limits = fields.iter().enumerate().map(|(at, field)| match &edge {
                Some(vertices) if at < 2 => vertices.range(),
                _ => limit(field, &parts(seen, at..at + 1), heights, in_array),
            });
            let limits: Vec<_> = limits.collect();
            match limits.first().and_then(Toml::as_str) {
                Some(first) if limits.iter().all(|limit| limit.as_str() == Some(first)) => {
                    first.into()
                }
                _ => Toml::from_iter(limits),
            }
        }
        ValueKind::Array { length, element } => array(length.as_ref(), element, seen, heights),
    }
}

fn array(given: Option<&Expression>, element: &ValueKind, seen: &[Seen], heights: &[&str]) -> Toml {
    let mut inner = heights.to_vec();
    if let Some(Expression::Variable(name)) = given {
        inner.push(name);
    }
    let elements = parts(seen, 0..usize::MAX);
    let each = limit(element, &elements, &inner, true);
    if given.is_none() {
        let lengths = seen.iter().map(|(value, _)| list(value).len() as i128);
        let (low, high) = ends(lengths).unwrap_or((1, 10));
        let length = format!("{}..={high}", low.min(1));
        return table([("each", each), ("length", length.into())]);
    }
    let holds = |vertices: Vertices, test: fn(&[Value], i128, i128) -> bool| {
        seen.iter().any(|(value, _)| list(value).len() > 2)
            && seen.iter().all(|(value, earlier)| {
                find(earlier, vertices.count)
                    .is_some_and(|count| test(list(value), vertices.first, count))
            })
    };
    let structure = match element {
        ValueKind::Integer(range) => Vertices::of(&elements, *range.start() == 1)
            .filter(|&vertices| holds(vertices, is_permutation))
            .map(|_| "permutation"),
        ValueKind::Tuple(fields) => Vertices::of_edges(fields, &elements)
            .filter(|&vertices| holds(vertices, is_tree))
            .map(|_| "tree"),
        _ => None,
    };
    match structure {
        Some(word) => table([("each", each), ("is", word.into())]),
        None if each
            .as_inline_table()
            .is_some_and(|table| table.contains_key("each")) =>
        {
            table([("each", each)])
        }
        None => each,
    }
}

/// `1..=n` or `0..n`.
#[derive(Clone, Copy)]
struct Vertices<'a> {
    first: i128,
    count: &'a str,
}

impl<'a> Vertices<'a> {
    /// The first such range that holds the values. Unless they are `known` to be vertices, one of
    /// them must be its last.
    fn of(seen: &[Seen<'a>], known: bool) -> Option<Self> {
        let (low, _) = ends(seen.iter().map(|(value, _)| number(value)))?;
        let first = (low >= 0).then_some(low.min(1))?;
        seen[0].1.iter().find_map(|&(count, _)| {
            let room = |(value, earlier): &Seen| {
                find(earlier, count)
                    .unwrap_or(-1)
                    .saturating_sub(number(value) - first)
                    .saturating_sub(1)
            };
            let least = seen.iter().map(room).min()?;
            (least == 0 || known && least > 0).then_some(Self { first, count })
        })
    }

    fn of_edges(fields: &[ValueKind], edges: &[Seen<'a>]) -> Option<Self> {
        let [ValueKind::Integer(from), ValueKind::Integer(to), ..] = fields else {
            return None;
        };
        Self::of(&parts(edges, 0..2), *from.start() == 1).filter(|_| from == to)
    }

    fn range(&self) -> Toml {
        let dots = if self.first == 0 { "0.." } else { "1..=" };
        format!("{dots}{}", self.count).into()
    }
}

fn is_permutation(values: &[Value], _first: i128, count: i128) -> bool {
    let distinct: BTreeSet<_> = values.iter().map(number).collect();
    values.len() as i128 == count && distinct.len() == values.len()
}

fn alphabet(seen: &[Seen]) -> Toml {
    let mut found = BTreeSet::new();
    found.extend(seen.iter().flat_map(|(value, _)| text(value).chars()));
    letters(found)
}

fn letters(mut found: BTreeSet<char>) -> Toml {
    let mut text = String::from(if found.is_empty() { "a-z" } else { "" });
    for (low, high) in [('0', '9'), ('A', 'Z'), ('a', 'z')] {
        if found.range(low..=high).count() >= MANY_LETTERS {
            found.retain(|letter| !(low..=high).contains(letter));
            text.extend([low, '-', high]);
        }
    }
    // Anywhere else it would make a range.
    let dash = found.take(&'-');
    text.extend(found.into_iter().chain(dash));
    text.into()
}

/// A variable that gives each string's length, if there is one; else the lengths seen.
fn length(seen: &[Seen], heights: &[&str]) -> Toml {
    let length = |value| text(value).chars().count() as i128;
    let names = seen
        .first()
        .into_iter()
        .flat_map(|(_, earlier)| earlier.iter());
    let fitting = names.filter(|(name, _)| {
        let mut all = seen.iter();
        all.all(|(value, earlier)| find(earlier, name) == Some(length(value)))
    });
    // In a square sample, the width is the variable that is not the height.
    let width = fitting.max_by_key(|(name, _)| !heights.contains(name));
    match (width, ends(seen.iter().map(|(value, _)| length(value)))) {
        (Some((name, _)), _) => (*name).into(),
        (_, Some((low, high))) if low == high && seen.len() > 2 => low.to_string().into(),
        (_, ends) => format!("1..={}", ends.map_or(10, |(_, high)| high)).into(),
    }
}

/// The elements or the fields at these places, of all the lists.
fn parts<'a>(seen: &[Seen<'a>], places: std::ops::Range<usize>) -> Vec<Seen<'a>> {
    let mut parts = Vec::new();
    for (value, earlier) in seen {
        let values = list(value).iter().take(places.end).skip(places.start);
        parts.extend(values.map(|part| (part, earlier.clone())));
    }
    parts
}

fn table<const N: usize>(entries: [(&str, Toml); N]) -> Toml {
    InlineTable::from_iter(entries).into()
}

fn ends(numbers: impl Iterator<Item = i128> + Clone) -> Option<(i128, i128)> {
    numbers.clone().min().zip(numbers.max())
}

fn find(earlier: &Earlier, name: &str) -> Option<i128> {
    let found = earlier.iter().rfind(|(known, _)| *known == name);
    found.map(|(_, number)| *number)
}

fn text(value: &Value) -> &str {
    match value {
        Value::Text(text) => text,
        _ => "",
    }
}
