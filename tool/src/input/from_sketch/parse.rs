//! Reads the text of a `format`. A fault comes with its line and a fix.

use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::{Field, Sketch, Stroke};
use crate::base::names::hint;
use crate::input::model::format::{Count, Expression};
use crate::input::model::limits::expression;
use crate::input::model::limits::rule::names;

const MAX_BYTES: usize = 8 << 10;
const MAX_DEPTH: usize = 16;
const KEYWORDS: [&str; 3] = ["repeat", "either", "until"];

impl FromStr for Sketch {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(
            text.len() <= MAX_BYTES,
            "`format` has over {MAX_BYTES} bytes; write `repeat` for lines that are alike"
        );
        let mut lines: Vec<_> = (1..).zip(text.lines()).collect();
        lines.retain(|(_, line)| !line.trim().is_empty());
        ensure!(
            !lines.is_empty(),
            "`format` is empty; write a line for each line of input, such as `n m`, or remove it"
        );
        let mut parser = Parser {
            lines: &lines,
            taken: 0,
            scope: Vec::new(),
            depth: 0,
            has_ended: false,
        };
        parser.block(None).map(Self).map_err(|error| {
            let (number, line) = lines[parser.taken - 1];
            let line = line.trim().replace(char::is_control, " ");
            anyhow!("line {number} of `format`: {error}\n    {line}")
        })
    }
}

struct Parser<'a> {
    /// Those that are not blank, each with its number.
    lines: &'a [(usize, &'a str)],
    taken: usize,
    /// The names so far that a line can see, and whether each is one value.
    scope: Vec<(String, bool)>,
    depth: usize,
    /// Whether a loop has read to the end of the input.
    has_ended: bool,
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}

/// What follows `keyword`, if the text begins with that word.
fn after<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(keyword)?;
    (!rest.starts_with(is_word)).then(|| rest.trim())
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl Parser<'_> {
    /// The lines that are indented further than `outer`.
    fn block(&mut self, outer: Option<usize>) -> Result<Vec<Stroke>> {
        let (mut strokes, mut own) = (Vec::new(), None);
        while let Some(&(_, line)) = self.lines.get(self.taken)
            && Some(indent(line)) > outer
        {
            self.taken += 1;
            ensure!(
                *own.get_or_insert(indent(line)) == indent(line),
                "it does not line up with the lines before; indent only under a `repeat N:` with nothing after the colon"
            );
            ensure!(
                !self.has_ended,
                "nothing can follow `repeat:`, which reads to the end; give that loop a count, as in `repeat n:`"
            );
            strokes.push(self.stroke(line.trim(), indent(line))?);
        }
        Ok(strokes)
    }

    fn stroke(&mut self, text: &str, indent: usize) -> Result<Stroke> {
        if let Some(rest) = after(text, "repeat") {
            return self.repeat(rest, indent);
        }
        let Some(rest) = after(text, "either") else {
            ensure!(
                !text.contains(':') || text.contains("repeat"),
                "a loop begins with `repeat`, as in `repeat m: u v`"
            );
            ensure!(
                !text.contains("..") && !text.contains('…'),
                "write values on one line as `a[n]`, and lines that are alike as `repeat n: a`"
            );
            return self.fields(text).map(Stroke::Line);
        };
        let mut arms: Vec<(String, _)> = Vec::new();
        for arm in rest.split('|').map(str::trim) {
            let (first, rest) = arm.split_once(char::is_whitespace).unwrap_or((arm, ""));
            ensure!(
                !first.is_empty() && arms.iter().all(|arm| arm.0 != first),
                "each choice begins with a token of its own, as in `either 1 l r | 2 x`"
            );
            let outer = self.scope.len();
            arms.push((first.to_owned(), self.fields(rest)?));
            self.scope.truncate(outer);
        }
        Ok(Stroke::Either(arms))
    }

    fn repeat(&mut self, text: &str, indent: usize) -> Result<Stroke> {
        let (head, rest) = text
            .split_once(':')
            .context("`repeat` needs a colon after its count, as in `repeat m: u v`")?;
        ensure!(
            self.depth < MAX_DEPTH,
            "loops nest more than {MAX_DEPTH} deep; write a gen.rs"
        );
        let count = match (head.trim(), after(head, "until")) {
            (_, Some("")) => bail!("`until` needs the closing line, as in `repeat until 0 0: a b`"),
            (_, Some(line)) => Count::Until(line.split_whitespace().map(Into::into).collect()),
            ("", _) if self.depth > 0 => {
                bail!("only an outermost loop can read to the end; give this one a count")
            }
            ("", _) => Count::ToEnd,
            (times, _) => Count::Times(self.length(times)?),
        };
        let outer = self.scope.len();
        self.depth += 1;
        let body = match rest.trim() {
            "" => self.block(Some(indent))?,
            line => vec![self.stroke(line, indent)?],
        };
        ensure!(
            !body.is_empty(),
            "it repeats nothing; put a line after the colon, or indent some below it"
        );
        self.depth -= 1;
        self.scope.truncate(outer);
        self.has_ended = count == Count::ToEnd;
        Ok(Stroke::Repeat(count, body))
    }

    fn fields(&mut self, text: &str) -> Result<Vec<Field>> {
        let (mut fields, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() {
            let (name, tail) = rest.split_at(rest.find(|c| !is_word(c)).unwrap_or(rest.len()));
            ensure!(
                name.starts_with(|c: char| !c.is_numeric()),
                "`{}` is no name; write names and arrays with spaces between them, as in `k a[k]`",
                rest.split_whitespace()
                    .next()
                    .unwrap_or(rest)
                    .escape_debug()
            );
            ensure!(
                !KEYWORDS.contains(&name),
                "`{name}` is a word of the format; `repeat` and `either` must begin a line"
            );
            ensure!(
                self.scope.iter().all(|(known, _)| known != name),
                "`{name}` is there twice; give this one another name"
            );
            let mut length = None;
            rest = tail;
            if let Some(tail) = tail.strip_prefix('[') {
                let (inside, tail) = tail.split_once(']').context("a `[` has no `]`")?;
                ensure!(
                    !tail.starts_with('['),
                    "a matrix has a line for each row; write it as `repeat h: {name}[w]`"
                );
                (length, rest) = (Some(self.length(inside)?), tail);
            }
            rest = rest.trim_start();
            self.scope.push((name.to_owned(), length.is_none()));
            let name = name.to_owned();
            fields.push(Field { name, length });
        }
        Ok(fields)
    }

    fn length(&self, text: &str) -> Result<Expression> {
        let length = expression(text).map_err(|_| {
            let text = text.trim().escape_debug();
            anyhow!("`{text}` is no count; write one such as `n`, `2*n` or `n-1`")
        })?;
        let singles = self.scope.iter().filter(|(_, is_single)| *is_single);
        let known: Vec<&str> = singles.map(|(name, _)| name.as_str()).collect();
        if let Some(name) = names(&length).iter().find(|name| !known.contains(name)) {
            let hint = hint(
                name,
                &known,
                "read it first, outside any finished loop".into(),
            );
            bail!("`{name}` is no single value that comes earlier; {hint}");
        }
        ensure!(
            !matches!(length, Expression::Number(..0)),
            "`{length}` is negative; a count is 0 or more"
        );
        Ok(length)
    }
}
