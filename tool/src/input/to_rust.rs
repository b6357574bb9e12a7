//! The code that reads a format, as one would write it with proconio.

use std::fmt::Write;

use super::from_sketch::{Field, Sketch, Stroke};
use super::model::format::{Count, Expression, Operator, ValueKind};
use super::model::limits::Entries;
use super::model::limits::rule::names;

const INDENT: &str = "    ";

/// Statements, a line each, with no indentation of their own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// What is read once. With test cases, it ends in a loop that calls `solve()`.
    pub main: String,
    /// What one test case reads.
    pub solve: Option<String>,
}

impl Reading {
    pub fn new(sketch: &Sketch, limits: &Entries) -> Self {
        let coder = Coder {
            limits,
            counts: sketch.counts(),
            names: sketch.names(),
        };
        let is_case = |body: &[Stroke]| {
            let own = Sketch(body.to_vec());
            own.counts().iter().all(|name| own.names().contains(name))
        };
        match &sketch.0[..] {
            [
                first @ Stroke::Line(fields),
                Stroke::Repeat(count @ Count::Times(_), body),
            ] if fields.len() == 1
                && (body.len() > 1 || fields[0].name == "t")
                && is_case(body) =>
            {
                Self {
                    main: coder.strokes(std::slice::from_ref(first)) + &looped(count, "solve();\n"),
                    solve: Some(coder.strokes(body)),
                }
            }
            strokes => Self {
                main: coder.strokes(strokes),
                solve: None,
            },
        }
    }

    /// Those of proconio's markers that the code has.
    pub fn markers(&self) -> Vec<&'static str> {
        let code = self.main.clone() + self.solve.as_deref().unwrap_or_default();
        let mut markers = vec!["Chars", "Usize1"];
        markers.retain(|marker| code.contains(marker));
        markers
    }

    /// The functions, whole.
    pub fn functions(&self) -> String {
        let function = |name, body: &str| format!("fn {name}() {{\n{}}}\n", indented(body));
        let solve = self
            .solve
            .as_ref()
            .map(|body| function("solve", body) + "\n");
        solve.unwrap_or_default() + &function("main", &self.main)
    }
}

pub fn indented(code: &str) -> String {
    code.lines().flat_map(|line| [INDENT, line, "\n"]).collect()
}

fn looped(count: &Count, body: &str) -> String {
    let head = match count {
        Count::Times(times) => format!("for _ in 0..{}", rust(times)),
        Count::ToEnd => "while !proconio::is_stdin_empty()".to_owned(),
        Count::ToZero | Count::Until(_) => "loop".to_owned(),
    };
    format!("{head} {{\n{}}}\n", indented(body))
}

/// One `input!` of these variables, if there are any.
pub fn call(variables: &[String]) -> String {
    match variables {
        [] => String::new(),
        [only] => format!("input! {{ {only} }}\n"),
        _ => format!(
            "input! {{\n{}}}\n",
            indented(&(variables.join(",\n") + ","))
        ),
    }
}

fn rust(count: &Expression) -> String {
    let Expression::Binary(left, operator, right) = count else {
        return count.to_string();
    };
    let side = |side: &Expression, is_tight: bool| match side {
        Expression::Binary(..) if is_tight => format!("({})", rust(side)),
        _ => rust(side),
    };
    let sign = match operator {
        Operator::Power => {
            return format!("usize::pow({}, {} as u32)", rust(left), side(right, true));
        }
        Operator::Min => return format!("usize::min({}, {})", rust(left), rust(right)),
        Operator::Max => return format!("usize::max({}, {})", rust(left), rust(right)),
        Operator::Add => return format!("{} + {}", rust(left), side(right, true)),
        Operator::Subtract => return format!("{} - {}", rust(left), side(right, true)),
        Operator::Multiply => '*',
        Operator::Divide => '/',
        Operator::Remainder => '%',
    };
    let is_loose = matches!(
        **left,
        Expression::Binary(_, Operator::Add | Operator::Subtract, _)
    );
    format!("{} {sign} {}", side(left, is_loose), side(right, true))
}

struct Coder<'a> {
    limits: &'a Entries,
    counts: Vec<&'a str>,
    names: Vec<&'a str>,
}

impl Coder<'_> {
    fn strokes(&self, strokes: &[Stroke]) -> String {
        let (mut code, mut variables) = (String::new(), Vec::new());
        for stroke in strokes {
            let statement = match stroke {
                Stroke::Line(fields) => {
                    variables.extend(self.variables(fields));
                    continue;
                }
                Stroke::Repeat(count, body) => match self.array(count, body) {
                    Some(array) => {
                        variables.push(array);
                        continue;
                    }
                    None => self.repeat(count, body),
                },
                Stroke::Either(arms) => self.either(arms),
            };
            code += &(call(&std::mem::take(&mut variables)) + &statement);
        }
        code + &call(&variables)
    }

    /// A counted loop of one line, as one variable.
    fn array(&self, count: &Count, body: &[Stroke]) -> Option<String> {
        let (Count::Times(times), [Stroke::Line(fields)]) = (count, body) else {
            return None;
        };
        let is_own = |name: &&str| fields.iter().any(|field| field.name == *name);
        let (name, element) = match &fields[..] {
            [only] => (only.name.clone(), self.field(only)),
            [length, row] if row.length == Some(Expression::Variable(length.name.clone())) => {
                (row.name.clone(), format!("[{}]", self.kind(&row.name)))
            }
            _ if fields
                .iter()
                .flat_map(|it| &it.length)
                .flat_map(names)
                .any(|it| is_own(&it)) =>
            {
                return None;
            }
            _ => {
                let joined = match self.is_edge_end(&fields[0].name) {
                    true => "edges".to_owned(),
                    false => fields.iter().map(|field| field.name.as_str()).collect(),
                };
                let kinds: Vec<String> = fields.iter().map(|field| self.field(field)).collect();
                (self.free(joined), format!("({})", kinds.join(", ")))
            }
        };
        Some(format!("{name}: [{element}; {}]", rust(times)))
    }

    /// Two letters may spell a keyword, or a name that is taken.
    fn free(&self, name: String) -> String {
        match self.names.contains(&name.as_str()) || crate::base::syntax::is_keyword(&name) {
            true => name + "s",
            false => name,
        }
    }

    fn repeat(&self, count: &Count, body: &[Stroke]) -> String {
        let (Count::Until(closing), [Stroke::Line(first), rest @ ..]) = (count, body) else {
            return looped(count, &self.strokes(body));
        };
        let singles = first
            .iter()
            .take(closing.len())
            .take_while(|it| it.length.is_none());
        let (head, tail) = first.split_at(singles.count());
        let tests =
            head.iter()
                .zip(closing)
                .map(|(Field { name, .. }, token)| match self.kind(name) {
                    "Chars" => format!("String::from_iter(&{name}) == {token:?}"),
                    "String" => format!("{name} == {token:?}"),
                    "char" => format!("{name}.to_string() == {token:?}"),
                    _ if token.parse::<u32>().is_ok() && self.kind(name) != "f64" => {
                        format!("{name} == {token}")
                    }
                    _ if token.parse::<i32>().is_ok() && self.kind(name).starts_with('i') => {
                        format!("{name} == {token}")
                    }
                    _ => format!("{name} as f64 == {:?}", token.parse::<f64>().unwrap_or(0.0)),
                });
        let test = Vec::from_iter(tests).join(" && ");
        let rest = [&[Stroke::Line(tail.to_vec())], rest].concat();
        let stop = format!("if {test} {{\n{INDENT}break;\n}}\n");
        looped(
            count,
            &(call(&self.variables(head)) + &stop + &self.strokes(&rest)),
        )
    }

    fn either(&self, arms: &[(String, Vec<Field>)]) -> String {
        let name = self.free("kind".to_owned());
        let is_number = arms
            .iter()
            .all(|arm| arm.0.parse().is_ok_and(|it: u8| it.to_string() == arm.0));
        let mut cases = String::new();
        for (first, fields) in arms {
            let pattern = if is_number {
                first.clone()
            } else {
                format!("{first:?}")
            };
            let reading = self.variables(fields).join(", ");
            _ = match fields.is_empty() {
                true => writeln!(cases, "{pattern} => {{}}"),
                false => writeln!(cases, "{pattern} => {{\n{INDENT}input! {{ {reading} }}\n}}"),
            };
        }
        let (kind, subject) = if is_number {
            ("u8", "")
        } else {
            ("String", ".as_str()")
        };
        let cases = indented(&(cases + "_ => unreachable!(),"));
        format!("input! {{ {name}: {kind} }}\nmatch {name}{subject} {{\n{cases}}}\n")
    }

    fn variables(&self, fields: &[Field]) -> Vec<String> {
        let each = fields
            .iter()
            .map(|it| format!("{}: {}", it.name, self.field(it)));
        each.collect()
    }

    fn field(&self, Field { name, length }: &Field) -> String {
        match length {
            Some(length) => format!("[{}; {}]", self.kind(name), rust(length)),
            None => self.kind(name).to_owned(),
        }
    }

    fn is_edge_end(&self, name: &str) -> bool {
        let is_graph = |promise: String| {
            ["tree", "simple", "connected", "dag"]
                .iter()
                .any(|it| promise.contains(it))
        };
        (self.limits.0.iter()).any(|(key, limit)| {
            key.split(',').take(2).any(|own| own.trim() == name)
                && is_graph(limit["is"].to_string())
        })
    }

    /// What counts or indexes is a `usize`. Any other number is an `i64`, so that no sum or difference wraps.
    fn kind(&self, name: &str) -> &'static str {
        let limit = self.limits.0.iter().find(|entry| entry.0 == name);
        match self.limits.kind(name) {
            Some(ValueKind::Text) if limit.is_some_and(|it| it.1.get("words").is_some()) => {
                return "String";
            }
            Some(ValueKind::Text) => return "Chars",
            Some(ValueKind::Char) => return "char",
            Some(ValueKind::Float) => return "f64",
            _ if self.counts.contains(&name) => return "usize",
            None if limit.is_none() => return "String",
            _ => {}
        }
        let (low, high) = (self.end(name, false, 0), self.end(name, true, 0));
        let is_sized = |end: &Expression| names(end).iter().any(|it| self.is_size(it));
        let indexes =
            self.is_size(name) || self.limits.ends(name).is_some_and(|it| is_sized(&it.1));
        match (low, high) {
            (Some(1..), _) if self.is_edge_end(name) && indexes => "Usize1",
            (Some(0..), Some(..=0xffff_ffff)) if indexes => "usize",
            (Some(-0x8000_0000_0000_0000..), Some(..=0x7fff_ffff_ffff_ffff)) => "i64",
            _ => "i128",
        }
    }

    /// Whether it counts elements, letters or a graph's vertices.
    fn is_size(&self, name: &str) -> bool {
        let is_last_vertex = |key: &str| {
            self.is_edge_end(key)
                && self
                    .limits
                    .ends(key)
                    .is_some_and(|it| names(&it.1) == [name])
        };
        let mut limits = self.limits.0.iter();
        self.counts.contains(&name)
            || limits.any(|(key, limit)| limit["length"] == name || is_last_vertex(key))
    }

    /// About the least or the most that a number can be.
    fn end(&self, name: &str, is_high: bool, depth: usize) -> Option<i128> {
        let Some((low, high)) = self.limits.ends(name).filter(|_| depth < 8) else {
            // An index of an element.
            return Some(if is_high { 1 << 24 } else { 0 });
        };
        let at = |other_high| {
            let end = if is_high { &high } else { &low };
            end.evaluate(&|other| self.end(other, other_high, depth + 1))
        };
        let both = [at(false), at(true)].into_iter().flatten();
        if is_high { both.max() } else { both.min() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_and_loops_fit_the_format() {
        for (format, limits, code) in [
            (
                "n m\nrepeat m: u v w",
                "n = '2..=9'; m = '1..=9'; u = '1..=n'; v = '1..=n'; w = '1..=10^9'; 'u, v' = { is = 'simple' }",
                "input! { n: usize, m: usize, edges: [(Usize1, Usize1, i64); m], }",
            ),
            (
                "h w k\nrepeat h: s\nx y",
                "h = '1..=9'; w = '1..=9'; k = '0..=10^30'; s = { alphabet = '.#', length = 'w' }; x = '1..=w'; y = '0.0..=1.0'",
                "input! { h: usize, w: usize, k: i128, s: [Chars; h], x: usize, y: f64, }",
            ),
            (
                "n\nrepeat 2*(n-1): k a[k]\nrepeat n: i f",
                "n = '1..=9'; k = '0..=9'; a = '-9..=9'; i = '1..=5'; f = { alphabet = 'ab' }",
                "input! { n: usize, a: [[i64]; 2 * (n - 1)], ifs: [(i64, char); n], }",
            ),
            (
                "q\nrepeat q: either add x | pop",
                "q = '1..=9'; x = '1..=9'",
                r#"input! { q: usize } for _ in 0..q { input! { kind: String } match kind.as_str() { "add" => { input! { x: i64 } } "pop" => {} _ => unreachable!(), } }"#,
            ),
            (
                "repeat until 0: k s[k]",
                "k = '1..=9'; s = '1..=9'",
                "loop { input! { k: usize } if k == 0 { break; } input! { s: [i64; k] } }",
            ),
        ] {
            let limits = toml_edit::de::from_str(&limits.replace(';', "\n")).unwrap();
            let reading = Reading::new(&format.parse().unwrap(), &limits);
            assert_eq!(
                Vec::from_iter(reading.main.split_whitespace()).join(" "),
                code
            );
        }
    }
}
