//! Statements that read a format.

use super::variables::{Variables, block, is_single, leading, spelled};
use crate::input::model::format::{Count, Format, FormatItem, ValueKind, Variable};
use crate::input::model::limits::Entries;
use crate::input::to_rust::call;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    /// With `input!`.
    Proconio,
    /// From the `input` of the library's `check` or `interact`.
    Checker,
}

pub fn code(format: &Format, limits: &Entries, reader: Reader) -> String {
    let variables = Variables::of(&format.items);
    let mut coder = Coder {
        variables,
        limits,
        reader,
    };
    coder.items(&format.items)
}

struct Coder<'a> {
    variables: Variables<'a>,
    limits: &'a Entries,
    reader: Reader,
}

impl Coder<'_> {
    fn items(&mut self, items: &[FormatItem]) -> String {
        let (mut code, mut declared) = (String::new(), Vec::new());
        for item in items {
            let statement = match item {
                FormatItem::Variable(variable) => {
                    declared.push(self.variable(variable));
                    continue;
                }
                FormatItem::Repeat { count, body } => self.repeat(count, body),
                FormatItem::Choice { on, arms } => {
                    let bodies = arms.iter().map(|arm| self.items(&arm.body)).collect();
                    self.variables.choice(on, arms, bodies)
                }
            };
            code += &(self.statements(&std::mem::take(&mut declared)) + &statement);
        }
        code + &self.statements(&declared)
    }

    fn statements(&self, declared: &[String]) -> String {
        match self.reader {
            Reader::Proconio => call(declared),
            Reader::Checker => declared.iter().flat_map(|it| ["let ", it, ";\n"]).collect(),
        }
    }

    fn repeat(&mut self, count: &Count, body: &[FormatItem]) -> String {
        let (closing, read) = match (count, self.reader) {
            (Count::Times(times), _) => {
                let head = format!("for _ in 0..{}", self.variables.number(times, "usize"));
                return block(&head, &self.items(body));
            }
            (Count::ToEnd, Reader::Proconio) => {
                return block("while !proconio::is_stdin_empty()", &self.items(body));
            }
            (Count::ToEnd, Reader::Checker) => {
                return block("while !input.at_end()", &self.items(body));
            }
            (Count::ToZero, _) => (&["0".to_owned()][..], usize::MAX),
            (Count::Until(closing), _) => (&closing[..], closing.len()),
        };
        let names = leading(body);
        let (head, rest) = body.split_at(names.len().min(read));
        let head = self.items(head);
        let tests = names.iter().zip(closing);
        let tests = Vec::from_iter(tests.map(|(name, value)| self.variables.test(name, value)));
        let stop = match tests.join(" && ") {
            none if none.is_empty() => format!("// Stop at `{}`.\n", closing.join(" ")),
            test => block(&format!("if {test}"), "break;"),
        };
        block("loop", &(head + &stop + &self.items(rest)))
    }

    fn variable(&mut self, Variable { name, kind, .. }: &Variable) -> String {
        if is_single(kind) {
            let single = self.single(name, kind);
            self.variables.types.insert(name.clone(), single);
        }
        let declaration = format!("{}: {}", spelled(name), self.type_of(name, kind));
        match self.reader {
            Reader::Proconio => declaration,
            Reader::Checker => format!("{declaration} = {}", self.value(kind)),
        }
    }

    fn single(&self, name: &str, kind: &ValueKind) -> &'static str {
        let decides = self.variables.is_count(name) || self.variables.selectors.contains_key(name);
        let range = match kind {
            ValueKind::Integer(range) => range,
            ValueKind::Float => return "f64",
            ValueKind::Char => return "char",
            _ => return "String",
        };
        let ends = self.limits.ends(name).into_iter().flat_map(<[_; 2]>::from);
        let mut ends = ends.filter_map(|end| end.evaluate(&|_| None));
        let is_huge = ends.any(|end| i64::try_from(end).is_err());
        match (*range.start(), *range.end()) {
            (1, _) if self.reader == Reader::Proconio && !decides => "Usize1",
            (0, i128::MAX) => "u128",
            (i128::MIN, _) => "i128",
            _ if is_huge => "i128",
            (0.., _) => "usize",
            _ if self.variables.closers.contains(&name) => "i64",
            (_, end) if self.variables.is_count(name) && end > i64::MAX.into() => "usize",
            _ => "i64",
        }
    }

    fn type_of(&self, name: &str, kind: &ValueKind) -> String {
        match kind {
            ValueKind::Tuple(fields) => tuple(fields.iter().map(|it| self.type_of(name, it))),
            ValueKind::Array { length, element } => {
                match (self.reader, length, self.type_of(name, element)) {
                    (Reader::Checker, _, element) => format!("Vec<{element}>"),
                    (_, None, element) => format!("[{element}]"),
                    (_, Some(length), element) => {
                        format!("[{element}; {}]", self.variables.number(length, "usize"))
                    }
                }
            }
            _ => self.single(name, kind).to_owned(),
        }
    }

    /// An expression that reads a value in a checker.
    fn value(&self, kind: &ValueKind) -> String {
        let (length, element) = match kind {
            ValueKind::Array { length, element } => (length, element),
            ValueKind::Tuple(fields) => return tuple(fields.iter().map(|it| self.value(it))),
            _ => return "input.read()?".to_owned(),
        };
        let length = match length {
            Some(length) if is_single(element) => {
                return format!(
                    "input.read_many({})?",
                    self.variables.number(length, "usize")
                );
            }
            Some(length) => self.variables.number(length, "usize"),
            None => "input.read::<usize>()?".to_owned(),
        };
        let element = self.value(element);
        let element = match element.strip_suffix('?') {
            Some(checked) => checked.to_owned(),
            None => format!("Ok({element})"),
        };
        format!("(0..{length}).map(|_| {element}).collect::<Checked<Vec<_>>>()?")
    }
}

fn tuple(fields: impl Iterator<Item = String>) -> String {
    match &Vec::from_iter(fields)[..] {
        [only] => format!("({only},)"),
        all => format!("({})", all.join(", ")),
    }
}
