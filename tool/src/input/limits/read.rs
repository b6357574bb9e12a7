//! Fits the `[input]` table to a shape.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Map, Value as Json};

use super::outlook::{self, Planner, Role, minus};
use super::rule::{Array, Floats, Integers, Length, Node, Real, Rule, names};
use super::scope::{Scope, is_labels};
use super::{Missing, promises, syntax};
use crate::input::shape::Expression::{self, Number};
use crate::input::shape::{Count, Item, Kind, Shape, Variable};
use crate::names::nearest;

pub(super) type Table = Map<String, Json>;

const KEYS: [&str; 11] = [
    "each",
    "alphabet",
    "words",
    "length",
    "total",
    "is",
    "sum",
    "diagonal",
    "preorder",
    "inorder",
    "postorder",
];
/// The key for the number of rounds of a loop that has no count.
const ROUNDS: &str = "rounds";
/// A variable that goes no higher is taken for a size, as n is in N-Queens.
const SHORT_RANGE: i128 = 100;

pub(super) struct Reader<'a> {
    entries: &'a [(String, Json)],
    /// The name of every variable in the shape.
    variables: Vec<&'a str>,
    /// The arrays so far that a traversal may name.
    pub labels: Vec<String>,
    pub planner: Planner,
}

impl<'a> Reader<'a> {
    /// Makes sure that each entry has a variable, and each variable an entry.
    pub fn new(shape: &'a Shape, entries: &'a [(String, Json)]) -> Result<Self> {
        let mut reader = Self {
            entries,
            variables: Vec::new(),
            labels: Vec::new(),
            planner: Planner::new(),
        };
        let (mut keys, mut missing) = (Vec::new(), Vec::new());
        reader.survey(&shape.items, &mut keys, &mut missing);
        if let Some((key, _)) = entries
            .iter()
            .find(|entry| !keys.contains(&squeeze(&entry.0)))
        {
            let wanted = missing.iter().map(String::as_str);
            let known = keys.iter().map(String::as_str);
            let hint = match nearest(key, wanted).or_else(|| nearest(key, known)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("the keys are {}", listed(&keys)),
            };
            bail!("`{key}` under [input] is not a variable that the solution reads; {hint}");
        }
        ensure!(missing.is_empty(), Missing { variables: missing });
        Ok(reader)
    }

    fn survey(&mut self, items: &'a [Item], keys: &mut Vec<String>, missing: &mut Vec<String>) {
        for item in items {
            match item {
                Item::Variable(Variable { name, .. }) => {
                    self.variables.push(name);
                    if !keys.contains(name) {
                        keys.push(name.clone());
                        missing.extend(self.entry(name).is_none().then(|| name.clone()));
                    }
                }
                Item::Repeat { count, body } => {
                    if !matches!(count, Count::Times(_)) {
                        keys.push(ROUNDS.into());
                    }
                    match self.joint(body) {
                        Some((key, fields)) => {
                            self.variables
                                .extend(fields.iter().map(|field| field.name.as_str()));
                            keys.push(key);
                        }
                        None => self.survey(body, keys, missing),
                    }
                }
                Item::Choice { arms, .. } => {
                    for arm in arms {
                        self.survey(&arm.body, keys, missing);
                    }
                }
            }
        }
    }

    fn entry(&self, key: &str) -> Option<&'a Json> {
        let found = self.entries.iter().find(|entry| squeeze(&entry.0) == key);
        found.map(|entry| &entry.1)
    }

    /// The key and the variables of a loop whose body has one entry, such as `"u, v"`.
    fn joint(&self, body: &'a [Item]) -> Option<(String, Vec<&'a Variable>)> {
        let fields = body.iter().map(|item| match item {
            Item::Variable(variable) => Some(variable),
            _ => None,
        });
        let fields: Vec<_> = fields.collect::<Option<_>>()?;
        let names: Vec<_> = fields.iter().map(|field| field.name.as_str()).collect();
        let key = names.join(",");
        let entry = self.entry(&key)?;
        // A lone number has no structure of its own, so a promise about it is about all rounds.
        let is_joint = match &fields[..] {
            [only] => {
                matches!(only.kind, Kind::Integer(_) | Kind::Char | Kind::Float)
                    && entry.get("is").is_some()
            }
            _ => true,
        };
        is_joint.then_some((key, fields))
    }

    pub fn nodes(&mut self, items: &'a [Item]) -> Result<Vec<Node>> {
        items.iter().map(|item| self.node(item)).collect()
    }

    fn node(&mut self, item: &'a Item) -> Result<Node> {
        match item {
            Item::Variable(Variable { name, kind, .. }) => {
                let rule = self.variable(name, kind).map_err(about(name))?;
                let name = name.clone();
                Ok(Node::Variable { name, rule })
            }
            Item::Repeat { count, body } => {
                let frame = self.planner.frame.clone();
                let node = self.repeat(count, body);
                self.planner.frame = frame;
                node
            }
            Item::Choice { on, arms } => {
                let mut read = Vec::new();
                for arm in arms {
                    let frame = self.planner.frame.clone();
                    read.push((arm.values.clone(), self.nodes(&arm.body)?));
                    self.planner.frame = frame;
                }
                self.planner.release(on);
                Ok(Node::Choice {
                    on: on.clone(),
                    arms: read,
                })
            }
        }
    }

    fn variable(&mut self, name: &str, kind: &Kind) -> Result<Rule> {
        let limit = self.entry(name).context("it has no limit")?;
        let frame = self.planner.frame.clone();
        let mut rule = self.rule(kind, limit, 0)?;
        self.planner.frame = frame;
        match &mut rule {
            Rule::Integer(integers) => {
                integers.name = Some(name.into());
                self.planner.declare(integers, true);
                if let (Number(0..), Number(..=SHORT_RANGE)) = (integers.low(), integers.high()) {
                    self.planner.cast(vec![name], Role::Small);
                }
            }
            Rule::Array(array) if is_labels(array) => self.labels.push(name.into()),
            _ => {}
        }
        Ok(rule)
    }

    fn repeat(&mut self, count: &Count, body: &'a [Item]) -> Result<Node> {
        let length = match count {
            Count::Times(times) => Length::Given(times.clone()),
            Count::ToEnd | Count::ToZero => Length::Free(self.rounds().map_err(about(ROUNDS))?),
        };
        let index = self.index(0);
        if let Some((name, fields)) = self.joint(body) {
            let mut table = self
                .entry(&name)
                .map_or(Ok(Table::new()), table)
                .map_err(about(&name))?;
            let promised = promises::take(&mut table);
            let array = self.array(length, index, promised, |reader| {
                let fields = fields
                    .iter()
                    .map(|field| (&field.kind, Some(field.name.as_str())));
                reader.tuple(fields.collect(), &inner(table), 1)
            });
            let rule = Rule::Array(array.map_err(about(&name))?);
            return Ok(Node::Variable { name, rule });
        }
        let times = self.count(&length);
        self.planner.enter(&times, &index);
        let mut body = self.nodes(body)?;
        if let (
            Count::ToZero,
            Some(Node::Variable {
                rule: Rule::Integer(first),
                ..
            }),
        ) = (count, body.first_mut())
        {
            first.except.push(Number(0));
        }
        Ok(Node::Repeat {
            count: length,
            index,
            body,
        })
    }

    fn rounds(&mut self) -> Result<Integers> {
        let given = self
            .entry(ROUNDS)
            .filter(|_| !self.variables.contains(&ROUNDS));
        let rounds = self.integers(given.unwrap_or(&"1..=10^18".into()), &(0..=i128::MAX))?;
        if given.is_none() {
            self.planner.outlooks[rounds.id].full_rounds = Some(10);
        }
        Ok(rounds)
    }

    /// What limits call the index at this depth of arrays.
    fn index(&self, depth: usize) -> String {
        let name = ["i", "j"]
            .get(depth)
            .filter(|name| !self.variables.contains(name));
        name.unwrap_or(&"#").to_string()
    }

    /// A length as an expression. A free one gets a name that no limit can spell.
    fn count(&mut self, length: &Length) -> Expression {
        match length {
            Length::Given(length) => length.clone(),
            Length::Free(length) => {
                self.planner.declare(
                    &Integers {
                        name: Some(length.hidden_name()),
                        ..length.clone()
                    },
                    true,
                );
                Expression::Variable(length.hidden_name())
            }
        }
    }

    fn rule(&mut self, kind: &Kind, limit: &Json, depth: usize) -> Result<Rule> {
        let mut table = table(limit)?;
        let rule = match kind {
            Kind::Integer(range) => {
                let each = take(
                    &mut table,
                    "each",
                    "a number needs a range, such as \"1..=100\"",
                )?;
                let integers = self.integers(&each, range)?;
                Rule::Integer(self.with_total(integers, &mut table)?)
            }
            Kind::Float => {
                let each = take(
                    &mut table,
                    "each",
                    "a float needs a range, such as \"0.0..=1.0\"",
                )?;
                Rule::Float(self.floats(&each)?)
            }
            Kind::Char => {
                ensure!(
                    !limit.as_str().is_some_and(|text| text.contains("..")),
                    "a character takes no range; write {{ alphabet = \"a-z\" }}"
                );
                let key = if limit.is_string() {
                    "each"
                } else {
                    "alphabet"
                };
                let letters = take(&mut table, key, "a character needs { alphabet = \"a-z\" }")?;
                Rule::Char(self.alphabet(&letters)?)
            }
            Kind::Text => self.text(&mut table)?,
            Kind::Tuple(kinds) => {
                return self.tuple(
                    kinds.iter().map(|kind| (kind, None)).collect(),
                    &inner(table),
                    depth,
                );
            }
            Kind::Array { length, element } => {
                let length = match length {
                    Some(length) => Length::Given(length.clone()),
                    None => {
                        let help = "the input gives this array's length, so write { each = \"1..=9\", length = \"0..=n\" }";
                        let length =
                            self.integers(&take(&mut table, "length", help)?, &(0..=i128::MAX))?;
                        Length::Free(self.with_total(length, &mut table)?)
                    }
                };
                let promised = promises::take(&mut table);
                let element = |reader: &mut Self| reader.rule(element, &inner(table), depth + 1);
                return self
                    .array(length, self.index(depth), promised, element)
                    .map(Rule::Array);
            }
        };
        if let Some(key) = table.keys().next() {
            bail!("`{key}` does not apply to what `input!` reads here; remove it");
        }
        Ok(rule)
    }

    fn text(&mut self, table: &mut Table) -> Result<Rule> {
        if let Some(words) = table.remove("words") {
            let words = strings(&words).filter(|words| {
                let is_word =
                    |word: &String| !word.is_empty() && !word.contains(char::is_whitespace);
                !words.is_empty() && words.iter().all(is_word)
            });
            let help = "`words` takes strings with no spaces, such as [\"push\", \"pop\"]";
            return words.map(Rule::Word).context(help);
        }
        let help = "a string needs { alphabet = \"a-z\", length = \"1..=8\" }";
        let letters = take(table, "alphabet", help)?;
        let length = self.integers(&take(table, "length", help)?, &(0..=i128::MAX))?;
        ensure!(
            length.low() != Number(0),
            "`input!` cannot read an empty string; start `length` at 1"
        );
        self.planner.require(minus(length.high(), Number(1)));
        let length = Length::Free(self.with_total(Integers { floor: 1, ..length }, table)?);
        let letters = |reader: &mut Self| reader.alphabet(&letters).map(Rule::Char);
        self.array(length, "#".into(), promises::take(table), letters)
            .map(Rule::Text)
    }

    /// Each field comes with the name that the solution has for it, if any.
    fn tuple(
        &mut self,
        fields: Vec<(&Kind, Option<&str>)>,
        limit: &Json,
        depth: usize,
    ) -> Result<Rule> {
        let limits = match limit {
            Json::Array(limits) => limits.iter().collect(),
            limit => vec![limit; fields.len()],
        };
        ensure!(
            limits.len() == fields.len(),
            "it has {} fields but {} limits; give one for each field, or one for all",
            fields.len(),
            limits.len()
        );
        let frame = self.planner.frame.clone();
        let mut rules = Vec::new();
        for ((kind, name), limit) in fields.into_iter().zip(limits) {
            let mut rule = self.rule(kind, limit, depth)?;
            if let Rule::Integer(integers) = &mut rule {
                integers.name = name.map(String::from).or(integers.name.take());
                self.planner.declare(integers, false);
            }
            rules.push(rule);
        }
        self.planner.frame = frame;
        Ok(Rule::Tuple(rules))
    }

    fn array(
        &mut self,
        length: Length,
        index: String,
        promised: Table,
        element: impl FnOnce(&mut Self) -> Result<Rule>,
    ) -> Result<Box<Array>> {
        let outside = self.planner.frame.clone();
        if let Length::Free(length) = &length {
            self.planner.cast(length.names(), Role::Length);
        }
        let count = self.count(&length);
        let around = self.planner.frame.clone();
        self.planner.enter(&count, &index);
        let element = element(self)?;
        self.planner.frame = around;
        let array = promises::fit(self, promised, length, index, element)?;
        for slack in promises::needs(&array, &count) {
            self.planner.require(slack);
        }
        self.planner.frame = outside;
        Ok(Box::new(array))
    }

    /// A set of numbers that a type with this range is to read.
    pub fn integers(&mut self, limit: &Json, range: &RangeInclusive<i128>) -> Result<Integers> {
        let text = spelled(limit)?;
        let ranges = syntax::ranges(&text)?;
        let integers = Integers {
            id: self.planner.next_id(),
            text: text.clone(),
            name: ranges.name,
            spans: ranges.spans,
            step: ranges.step,
            except: ranges.except,
            floor: *range.start(),
            ceiling: *range.end(),
            total: None,
        };
        self.resolve(integers.names())?;
        self.planner.vet(&integers)?;
        for span in &integers.spans {
            if let (Number(low), Number(high)) = span {
                ensure!(
                    low <= high,
                    "`{text}` is empty; put the low end first, and write `..=` to include the high one"
                );
            }
            if let Number(low) = span.0 {
                ensure!(
                    low >= integers.floor,
                    "`{text}` reaches {low}, but its type in `input!` starts at {}; change the type or raise the limit",
                    integers.floor
                );
            }
        }
        ensure!(
            !integers.names().is_empty() || integers.domain(&Scope::default()).count() > 0,
            "`{text}` leaves no value; widen the range"
        );
        self.planner
            .require(minus(outlook::count(&integers), Number(1)));
        self.planner.require(minus(
            integers.high(),
            Number(integers.floor.max(-super::LARGEST)),
        ));
        Ok(integers)
    }

    fn with_total(&mut self, mut integers: Integers, table: &mut Table) -> Result<Integers> {
        if let Some(total) = table.remove("total") {
            let Ok(Number(total @ 0..)) = syntax::expression(&spelled(&total)?) else {
                bail!("`total` is the most that the sum may be: one number, such as \"2*10^5\"");
            };
            ensure!(
                !matches!(integers.low(), Number(..0)),
                "`total` is for sizes, which are not negative; remove it"
            );
            self.planner.share(&integers, total);
            integers.total = Some(total);
        }
        Ok(integers)
    }

    fn floats(&mut self, limit: &Json) -> Result<Floats> {
        let text = spelled(limit)?;
        let (low, high, includes_high) = syntax::reals(&text)?;
        let mut is_constant = true;
        for end in [&low, &high] {
            if let Real::Whole(end) = end {
                self.resolve(names(end))?;
                is_constant &= names(end).is_empty();
            }
        }
        let floats = Floats {
            id: self.planner.next_id(),
            text,
            low,
            high,
            includes_high,
        };
        let scope = Scope::default();
        ensure!(
            !is_constant
                || floats
                    .ends(&scope)
                    .is_some_and(|(low, _)| floats.contains(low, &scope)),
            "`{}` is empty or overflows; write a range such as \"0.0..=1e9\"",
            floats.text
        );
        Ok(floats)
    }

    fn alphabet(&mut self, letters: &Json) -> Result<Integers> {
        let text = letters
            .as_str()
            .context("an alphabet is a string, such as \"a-z\"")?;
        let point = |letter| Number(u32::from(letter).into());
        let spans = syntax::alphabet(text)?.into_iter();
        Ok(Integers {
            id: self.planner.next_id(),
            text: text.into(),
            name: None,
            spans: spans
                .map(|(first, last): (char, char)| (point(first), point(last)))
                .collect(),
            step: 1,
            except: Vec::new(),
            floor: 0,
            ceiling: i128::MAX,
            total: None,
        })
    }

    /// Makes sure that a limit names only earlier numbers.
    fn resolve(&mut self, names: Vec<&str>) -> Result<()> {
        let known: Vec<_> = self
            .planner
            .names()
            .filter(|name| !name.starts_with('#'))
            .collect();
        if let Some(name) = names.iter().find(|name| !known.contains(name)) {
            ensure!(
                !self.variables.contains(name),
                "`{name}` is not a whole number that is read before it; a limit may name only those, so put the bound on the later variable"
            );
            match nearest(name, known.iter().copied()) {
                Some(near) => bail!("there is no variable `{name}`; did you mean `{near}`?"),
                None if known.is_empty() => bail!("there is no variable `{name}`; write a number"),
                None => bail!(
                    "there is no variable `{name}`; it may name {}",
                    listed(&known)
                ),
            }
        }
        self.planner.cast(names, Role::Bound);
        Ok(())
    }
}

fn about(name: &str) -> impl Fn(anyhow::Error) -> anyhow::Error {
    move |error| anyhow!("`{name}` under [input]: {error}")
}

fn squeeze(key: &str) -> String {
    key.replace(' ', "")
}

pub(super) fn listed(names: &[impl AsRef<str>]) -> String {
    let quoted = names.iter().map(|name| format!("`{}`", name.as_ref()));
    quoted.collect::<Vec<_>>().join(", ")
}

/// A limit in its long form: anything but a table is the value of `each`.
fn table(limit: &Json) -> Result<Table> {
    let Json::Object(table) = limit else {
        return Ok(Table::from_iter([("each".into(), limit.clone())]));
    };
    if let Some(key) = table.keys().find(|key| !KEYS.contains(&key.as_str())) {
        match nearest(key, KEYS) {
            Some(near) => bail!("there is no key `{key}`; did you mean `{near}`?"),
            None => bail!("there is no key `{key}`; the keys are {}", listed(&KEYS)),
        }
    }
    Ok(table.clone())
}

/// The limit for the parts of a value, from the keys that the whole has left.
fn inner(table: Table) -> Json {
    match table.get("each") {
        Some(each) if table.len() == 1 => each.clone(),
        _ => Json::Object(table),
    }
}

fn take(table: &mut Table, key: &str, help: &'static str) -> Result<Json> {
    table.remove(key).context(help)
}

fn spelled(limit: &Json) -> Result<String> {
    match limit {
        Json::String(text) => Ok(text.clone()),
        Json::Number(number) => Ok(number.to_string()),
        Json::Array(_) => bail!(
            "a list is for the fields of a tuple; write a range as \"1..=9\", and a set as \"1, 3, 5\""
        ),
        _ => bail!("write a range in quotes, such as \"1..=9\""),
    }
}

/// One string, or a list of them.
pub(super) fn strings(value: &Json) -> Option<Vec<String>> {
    let list = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    list.iter()
        .map(|item| item.as_str().map(String::from))
        .collect()
}
