//! Reads an input's text as `input!` would: by tokens, whatever the lines.

use anyhow::{Error, Result, anyhow};

use super::{chosen, last_round};
use crate::input::model::format::{Count, Expression, Format, FormatItem, ValueKind};
use crate::input::model::limits::Scope;
use crate::input::model::value::{Input, Value};

/// The most rows and rounds that may hold no token. The text's size bounds all others.
const MAX_EMPTY: usize = 1_000_000;

/// The values in `text`. An error gives the line, and names the variable.
pub fn parse(format: &Format, text: &str) -> Result<Input> {
    let mut parser = Parser {
        text,
        rest: text.trim_start_matches('\u{feff}').trim_start(),
        token: &text[..0],
        variable: "",
        indices: Vec::new(),
        scope: Scope::default(),
        empty: 0,
    };
    let input = parser.items(&format.items)?;
    if parser.rest.is_empty() {
        return Ok(input);
    }
    let count = parser.rest.split_whitespace().count();
    let first = quoted(parser.next()?);
    Err(parser.error(match count {
        1 => format!("{first} is left over after `{}`", parser.variable),
        _ => format!(
            "{count} tokens are left over after `{}`, from {first} on",
            parser.variable
        ),
    }))
}

struct Parser<'a> {
    text: &'a str,
    /// Starts at a token, or is empty.
    rest: &'a str,
    /// The last token taken.
    token: &'a str,
    variable: &'a str,
    /// Where in the variable's arrays the parser is.
    indices: Vec<usize>,
    /// The single values that lengths and choices may name.
    scope: Scope<'a>,
    empty: usize,
}

impl<'a> Parser<'a> {
    fn items(&mut self, items: &'a [FormatItem]) -> Result<Vec<Value>> {
        let outer = self.scope.mark();
        let values = self.more_items(items);
        self.scope.forget(outer);
        values
    }

    /// Leaves the items' variables in scope.
    fn more_items(&mut self, items: &'a [FormatItem]) -> Result<Vec<Value>> {
        let mut values = Vec::with_capacity(items.len());
        for item in items {
            values.push(self.item(item)?);
        }
        Ok(values)
    }

    fn item(&mut self, item: &'a FormatItem) -> Result<Value> {
        match item {
            FormatItem::Variable(variable) => {
                self.variable = &variable.name;
                let value = self.value(&variable.kind)?;
                if !matches!(value, Value::List(_)) {
                    self.scope.push(&variable.name, value.clone());
                }
                Ok(value)
            }
            FormatItem::Repeat { count, body } => self.rounds(count, body).map(Value::List),
            FormatItem::Choice { on, arms } => {
                let arm = self
                    .scope
                    .value(on)
                    .and_then(|subject| chosen(arms, subject));
                let arm = arm.ok_or_else(|| {
                    let known: Vec<_> = arms.iter().flat_map(|arm| arm.values.clone()).collect();
                    self.error(format!("`{on}` is none of {}", known.join(", ")))
                })?;
                self.items(&arm.body).map(Value::List)
            }
        }
    }

    fn rounds(&mut self, count: &Count, body: &'a [FormatItem]) -> Result<Vec<Value>> {
        let times = match count {
            Count::Times(times) => self.scope.evaluate(times).ok_or_else(|| {
                let last = self.variable;
                self.error(format!("the loop after `{last}` has no valid count"))
            })?,
            _ => i128::MAX,
        };
        let mut rounds = Vec::new();
        for _ in 0..times {
            let before = self.rest.len();
            let round = match count {
                Count::ToEnd if self.rest.is_empty() => None,
                Count::Until(closing) if self.closes(closing)? => None,
                Count::ToZero => self.round_unless_last(body)?,
                _ => Some(self.items(body)?),
            };
            let Some(round) = round else { break };
            rounds.push(Value::List(round));
            if self.rest.len() == before && !matches!(count, Count::Times(_)) {
                // Every later round would be the same, without end.
                self.empty = MAX_EMPTY;
            }
            self.count_if_empty(before)?;
        }
        Ok(rounds)
    }

    /// Takes a loop's closing line, if that comes next.
    fn closes(&mut self, closing: &[String]) -> Result<bool> {
        if self.rest.is_empty() {
            let closing = quoted(&closing.join(" "));
            return Err(self.error(format!("the input ends before the closing {closing}")));
        }
        let next = self.rest.split_whitespace().take(closing.len());
        let closes = next.eq(closing);
        if closes {
            closing.iter().try_for_each(|_| self.next().map(drop))?;
        }
        Ok(closes)
    }

    fn round_unless_last(&mut self, body: &'a [FormatItem]) -> Result<Option<Vec<Value>>> {
        let outer = self.scope.mark();
        let (head, tail) = body.split_at(last_round(body).count());
        let mut round = self.more_items(head)?;
        let is_zero = |value: &Value| !matches!(value, Value::Integer(number) if *number != 0);
        // Where `0 0` ends the loop, `0 5` is a round like any other.
        let last = round.first().is_some_and(is_zero)
            && (self.rest.is_empty() || round.iter().all(is_zero));
        if !last {
            round.extend(self.more_items(tail)?);
        }
        self.scope.forget(outer);
        Ok((!last).then_some(round))
    }

    fn value(&mut self, kind: &ValueKind) -> Result<Value> {
        Ok(match kind {
            ValueKind::Integer(range) => match self.next()?.parse() {
                Ok(number) if range.contains(&number) => Value::Integer(number),
                Ok(_) => {
                    let (least, most) = (range.start(), range.end());
                    return Err(self.not(&format!("in its type's range, {least}..={most}")));
                }
                Err(_) => return Err(self.not("an integer")),
            },
            ValueKind::Float => {
                Value::Float(self.next()?.parse().map_err(|_| self.not("a number"))?)
            }
            ValueKind::Char => match self.next()?.parse::<char>() {
                Ok(letter) => Value::Text(letter.into()),
                Err(_) => return Err(self.not("one character")),
            },
            ValueKind::Text => Value::Text(self.next()?.to_owned()),
            ValueKind::Tuple(fields) => {
                let mut values = Vec::with_capacity(fields.len());
                for field in fields {
                    values.push(self.value(field)?);
                }
                Value::List(values)
            }
            ValueKind::Array { length, element } => {
                Value::List(self.array(length.as_ref(), element)?)
            }
        })
    }

    fn array(&mut self, length: Option<&Expression>, element: &ValueKind) -> Result<Vec<Value>> {
        let length: usize = match length {
            None => self.next()?.parse().map_err(|_| self.not("a length"))?,
            Some(length) => (self.scope.evaluate(length))
                .and_then(|length| length.try_into().ok())
                .ok_or_else(|| {
                    let place = self.place();
                    self.error(format!("the length of {place} is negative or too large"))
                })?,
        };
        let mut values = Vec::with_capacity(length.min(self.rest.len() / 2));
        for index in 0..length {
            let before = self.rest.len();
            self.indices.push(index);
            values.push(self.value(element)?);
            self.indices.pop();
            self.count_if_empty(before)?;
        }
        Ok(values)
    }

    fn count_if_empty(&mut self, before: usize) -> Result<()> {
        self.empty += usize::from(self.rest.len() == before);
        if self.empty > MAX_EMPTY {
            let name = self.variable;
            return Err(self.error(format!("`{name}` has over {MAX_EMPTY} empty rows")));
        }
        Ok(())
    }

    fn next(&mut self) -> Result<&'a str> {
        if self.rest.is_empty() {
            return Err(self.error(format!("the input ends before {}", self.place())));
        }
        let end = self.rest.find(char::is_whitespace);
        let (token, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        (self.token, self.rest) = (token, rest.trim_start());
        Ok(token)
    }

    /// Such as `grid[2][0]`.
    fn place(&self) -> String {
        let indices: String = self.indices.iter().map(|at| format!("[{at}]")).collect();
        format!("`{}{indices}`", self.variable)
    }

    fn not(&self, wanted: &str) -> Error {
        let (place, token) = (self.place(), quoted(self.token));
        self.error(format!("{place} is {token}, which is not {wanted}"))
    }

    fn error(&self, message: String) -> Error {
        let offset = self.token.as_ptr().addr() - self.text.as_ptr().addr();
        let line = 1 + memchr::memchr_iter(b'\n', &self.text.as_bytes()[..offset]).count();
        anyhow!("line {line}: {message}")
    }
}

/// The start of a token, safe to show.
fn quoted(token: &str) -> String {
    let start: String = token.chars().take(40).collect();
    let more = if start.len() < token.len() { "…" } else { "" };
    format!("`{}{more}`", start.escape_debug())
}
