//! Statements that print a random input in a format's lines.
//!
//! They keep to a variable's own range, where the limits give one, and to nothing else.

use super::variables::{Variables, block, is_single, leading, spelled};
use crate::input::model::format::{Arm, Count, Expression, Format, FormatItem, ValueKind};
use crate::input::model::limits::Entries;
use crate::input::model::limits::rule::names;
use crate::input::model::text::Spacing;

/// The range of a number with no limit of its own.
const SMALL: &str = "1..=10";
const LETTER: &str = "random.choose(&['a', 'b'])";

pub fn code(format: &Format, limits: &Entries) -> String {
    let mut coder = Coder {
        variables: Variables::of(&format.items),
        limits,
    };
    let mut page = Page::default();
    coder.items(&mut page, &format.items, format.layout.spacing());
    page.finish()
}

/// Code so far, and the state of the line that it prints.
#[derive(Default)]
struct Page {
    code: String,
    /// Variables of the current line that are not printed yet.
    waiting: Vec<String>,
}

impl Page {
    fn take_waiting(&mut self) -> String {
        let fields = self.waiting.drain(..).map(|name| format!("{{{name}}}"));
        Vec::from_iter(fields).join(" ")
    }

    fn end_line(&mut self) {
        if !self.waiting.is_empty() {
            let fields = self.take_waiting();
            self.code += &format!("println!(\"{fields}\");\n");
        }
    }

    /// Leaves the rest of the line to the code that follows.
    fn hand_over(&mut self) {
        if !self.waiting.is_empty() {
            let fields = self.take_waiting();
            self.code += &format!("print!(\"{fields} \");\n");
        }
    }

    fn finish(mut self) -> String {
        self.end_line();
        self.code
    }
}

struct Coder<'a> {
    variables: Variables<'a>,
    limits: &'a Entries,
}

impl Coder<'_> {
    fn items(&mut self, page: &mut Page, items: &[FormatItem], spacing: Vec<Spacing>) {
        for (item, spacing) in items.iter().zip(spacing) {
            match item {
                FormatItem::Variable(it) => self.value(page, &it.name, &it.kind, &spacing),
                FormatItem::Repeat { count, body } => {
                    page.end_line();
                    let times = match count {
                        Count::Times(times) => self.variables.number(times, "usize"),
                        _ => format!("random.size({SMALL})"),
                    };
                    let round = self.inside(&[], |it, page| it.items(page, body, spacing.parts()));
                    page.code += &block(&format!("for _ in 0..{times}"), &round);
                    let closing = match count {
                        Count::ToZero => vec!["0"; leading(body).len()].join(" "),
                        Count::Until(closing) => closing.join(" "),
                        _ => continue,
                    };
                    page.code += &format!("line([{closing:?}]);\n");
                }
                FormatItem::Choice { on, arms } => {
                    // Each arm prints the line that it goes on with.
                    let (waiting, mut arms) = (std::mem::take(&mut page.waiting), arms.clone());
                    let bodies = arms.iter().zip(spacing.parts()).map(|(arm, spacing)| {
                        self.inside(&waiting, |it, page| {
                            it.items(page, &arm.body, spacing.parts())
                        })
                    });
                    let mut bodies = Vec::from_iter(bodies);
                    let is_listed = self.variables.types.get(on) == Some(&"&str");
                    if !is_listed && arms.iter().all(|arm| !arm.values.is_empty()) {
                        arms.push(Arm {
                            values: Vec::new(),
                            body: Vec::new(),
                        });
                        bodies.push(self.inside(&waiting, |_, _| ()));
                    }
                    page.code += &self.variables.choice(on, &arms, bodies);
                }
            }
        }
    }

    /// The code of a block, whose variables end with it.
    fn inside(&mut self, waiting: &[String], fill: impl FnOnce(&mut Self, &mut Page)) -> String {
        let outer = self.variables.types.clone();
        let mut page = Page {
            waiting: waiting.to_vec(),
            code: String::new(),
        };
        fill(self, &mut page);
        self.variables.types = outer;
        page.finish()
    }

    fn value(&mut self, page: &mut Page, name: &str, kind: &ValueKind, spacing: &Spacing) {
        if spacing.starts_line() {
            page.end_line();
        }
        match kind {
            ValueKind::Tuple(fields) => {
                for (at, (field, spacing)) in fields.iter().zip(spacing.parts()).enumerate() {
                    self.value(page, &format!("{name}_{at}"), field, &spacing);
                }
            }
            ValueKind::Array { length, element } => {
                let length = match length {
                    Some(length) => self.variables.number(length, "usize"),
                    None => {
                        page.code += &format!("let {name}_length = random.size({SMALL});\n");
                        page.waiting.push(format!("{name}_length"));
                        format!("{name}_length")
                    }
                };
                if is_single(element) && !spacing.is_down() {
                    page.hand_over();
                    let draw = self.draw(name, element).0;
                    page.code += &format!("line((0..{length}).map(|_| {draw}));\n");
                } else {
                    page.end_line();
                    let part = &spacing.parts()[0];
                    let round = self.inside(&[], |it, page| it.value(page, name, element, part));
                    page.code += &block(&format!("for _ in 0..{length}"), &round);
                }
            }
            _ => {
                let (draw, single) = self.draw(name, kind);
                page.code += &format!("let {} = {draw};\n", spelled(name));
                page.waiting.push(spelled(name));
                self.variables.types.insert(name.to_owned(), single);
            }
        }
    }

    /// An expression for one random value, and its type.
    fn draw(&self, name: &str, kind: &ValueKind) -> (String, &'static str) {
        let listed = self
            .variables
            .selectors
            .get(name)
            .filter(|it| !it.is_empty());
        match (kind, listed) {
            _ if self.variables.is_count(name) => (
                format!("random.size({})", self.range(name, "usize")),
                "usize",
            ),
            (ValueKind::Integer(_), _) if listed.is_none() || self.limits.ends(name).is_some() => (
                format!("random.between({})", self.range(name, "i64")),
                "i64",
            ),
            (_, Some(values)) => (format!("random.choose(&{values:?})"), "&str"),
            (ValueKind::Float, _) => ("random.between(0..=1000) as f64 / 100.0".to_owned(), "f64"),
            (ValueKind::Char, _) => (LETTER.to_owned(), "char"),
            _ => {
                let letters = format!("(0..random.size({SMALL})).map(|_| {LETTER})");
                (format!("String::from_iter({letters})"), "String")
            }
        }
    }

    fn range(&self, name: &str, wanted: &str) -> String {
        let is_number =
            |name: &&str| matches!(self.variables.types.get(*name), Some(&"usize" | &"i64"));
        let is_known = |end: &Expression| names(end).iter().all(is_number);
        match self.limits.ends(name) {
            Some((low, high)) if is_known(&low) && is_known(&high) => {
                let [low, high] = [low, high].map(|end| self.variables.number(&end, wanted));
                format!("{low}..={high}")
            }
            _ => SMALL.to_owned(),
        }
    }
}
