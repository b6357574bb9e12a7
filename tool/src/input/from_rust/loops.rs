//! Loops that read: how often they run.

use super::arithmetic::binary;
use super::statements::{self, Jump};
use super::{Meaning, Reader, Result, refuse};
use crate::base::syntax::token::{Token, TokenRun, Tokens};
use crate::input::model::format::{Arm, Count, Expression, FormatItem, Operator, ValueKind};

/// Methods that take every item of an iterator.
const CONSUMERS: [&str; 8] = [
    "collect",
    "collect_vec",
    "for_each",
    "join",
    "max",
    "min",
    "sum",
    "unzip",
];

const UNCOUNTED: &str = "there is no telling how often this loop runs";

impl Reader<'_> {
    /// A `for`, a `while` or a `loop`.
    pub(super) fn repeat(&mut self, tokens: Tokens, label: Option<&str>) -> Result<()> {
        let keyword = &tokens[0];
        let (mut header, body) = (&tokens[1..tokens.len() - 1], tokens[tokens.len() - 1].inner);
        let mut pattern = &[][..];
        if let Some(at) = header.index_of("in") {
            (pattern, header) = (&header[..at], &header[at + 1..]);
        }
        let is_endless = match header {
            [] => true,
            [only] => only.is("true"),
            [start, dots] => dots.is("..") && !start.is_group(),
            _ => false,
        };
        let count = if is_endless {
            None
        } else if header.has(0, "!") && self.asks_for_end(&header[1..]) {
            Some(Count::ToEnd)
        } else if keyword.is("for") {
            Some(Count::Times(self.range(keyword, header)?))
        } else {
            let times = self.countdown(header, body, label);
            Some(Count::Times(
                times.map_or_else(|| refuse(keyword, UNCOUNTED), Ok)?,
            ))
        };
        self.forget(body);
        let outer = self.scope.len();
        self.bind(pattern, Meaning::Unknown);
        let (count, items) = self.round(keyword, |reader| {
            let (count, rest) = match count {
                Some(count @ Count::Times(_)) => (count, body),
                count => reader.ending(keyword, body, count, label)?,
            };
            // A count from the input is the judge's word, even if the solution stops short of it.
            let is_given =
                matches!(&count, Count::Times(times) if !matches!(times, Expression::Number(_)));
            let mut jumps = statements::jumps(rest).into_iter();
            if let Some(Jump { token, .. }) =
                jumps.find(|jump| !is_given && !jump.is_next_round(label))
            {
                return refuse(
                    &token,
                    format!("this `{}` may end a loop that reads", token.text),
                );
            }
            let head = reader.items.len();
            reader.statements(rest)?;
            if matches!(count, Count::ToZero | Count::Until(_)) {
                reader.skip_in_last_round(head);
            }
            Ok(count)
        })?;
        self.scope.truncate(outer);
        self.ended = count == Count::ToEnd;
        self.items.push(FormatItem::Repeat { count, body: items });
        Ok(())
    }

    /// `(0..n).map(|_| …).collect()` and its like, with the closure's brackets at `at`.
    pub(super) fn each(
        &mut self,
        tokens: Tokens,
        at: usize,
        closure: (Tokens, Tokens),
    ) -> Result<()> {
        let method = &tokens[at - 1];
        let is_consumed = method.is("for_each")
            || tokens
                .ident(at + 2)
                .is_some_and(|name| CONSUMERS.contains(&name));
        let range = match &tokens[..at - 1] {
            [range, _] => Some(range),
            [.., before, range, _] if matches!(before.text, "," | "=" | ":") => Some(range),
            _ => None,
        };
        let Some(range) = range.filter(|range| is_consumed && range.is("(")) else {
            return refuse(method, UNCOUNTED);
        };
        let count = Count::Times(self.range(method, range.inner)?);
        let outer = self.scope.len();
        self.bind(closure.0, Meaning::Unknown);
        let ((), body) = self.round(method, |reader| reader.closure(closure.1))?;
        self.scope.truncate(outer);
        self.items.push(FormatItem::Repeat { count, body });
        Ok(())
    }

    fn round<T>(
        &mut self,
        at: &Token,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, Vec<FormatItem>)> {
        self.may_read(at)?;
        let round = self.apart(work)?;
        if self.ended {
            return refuse(at, "one round of this loop reads to the end of the input");
        } else if round.1.is_empty() {
            return refuse(at, "this loop reads no variable");
        }
        Ok(round)
    }

    /// The length of `a..b`, `a..=b` or `(a..b).rev()`.
    fn range(&mut self, at: &Token, tokens: Tokens) -> Result<Expression> {
        let tokens = match tokens {
            [group, rest @ ..] if group.is("(") && ["", ".rev()"].contains(&&*rest.source()) => {
                group.inner
            }
            _ => tokens,
        };
        let Some(dots) = tokens
            .iter()
            .position(|token| matches!(token.text, ".." | "..="))
        else {
            return refuse(at, UNCOUNTED);
        };
        match (
            self.number(&tokens[..dots]),
            self.operand(&tokens[dots + 1..], "count")?,
        ) {
            (Some(start), Meaning::Number(end)) => Ok(span(start, end, tokens[dots].is("..="))),
            _ => refuse(at, UNCOUNTED),
        }
    }

    /// The rounds of `while t > 0 { t -= 1; … }` or `while i < n { …; i += 1 }`.
    fn countdown(
        &self,
        condition: Tokens,
        body: Tokens,
        label: Option<&str>,
    ) -> Option<Expression> {
        let at = condition
            .iter()
            .position(|token| matches!(token.text, "<" | ">" | "!="))?;
        let inclusive = condition.has(at + 1, "=");
        let (left, right) = (
            &condition[..at],
            &condition[at + 1 + usize::from(inclusive)..],
        );
        let mut changed = Vec::new();
        statements::changes(body, &mut |name| {
            if condition.mentions(name) {
                changed.push(name);
            }
        });
        let [counter] = changed[..] else { return None };
        let mut steps = statements::split(body).take_while(|statement| {
            let jumps = statements::jumps(statement);
            !jumps.iter().any(|jump| jump.is_next_round(label))
        });
        let step = steps.find(|step| step.has(0, counter) && step.has(2, "1"))?;
        let rises = match step[1].text {
            _ if step.len() > 3 && !step.has(3, ";") => return None,
            "+=" => true,
            "-=" => false,
            _ => return None,
        };
        let is_counter = |side: Tokens| side.len() == 1 && side.has(0, counter);
        let left_is_low = match condition[at].text {
            "!=" => is_counter(left) == rises,
            sign => sign == "<",
        };
        let (low, high) = if left_is_low {
            (left, right)
        } else {
            (right, left)
        };
        let (moving, fixed) = if rises { (low, high) } else { (high, low) };
        if !is_counter(moving) || fixed.mentions(counter) {
            return None;
        }
        Some(span(self.number(low)?, self.number(high)?, inclusive))
    }

    /// `is_stdin_empty()`, or `source.is_empty()`.
    fn asks_for_end(&self, tokens: &[Token]) -> bool {
        match tokens {
            [source, _, method, _] if method.is("is_empty") => {
                self.definitions.is_source(source.text)
            }
            _ => {
                ["is_stdin_empty()", "proconio::is_stdin_empty()"].contains(&tokens.source().trim())
            }
        }
    }

    /// Follows a loop with no count up to the `if … { break }` that ends it, and gives the rest.
    fn ending(
        &mut self,
        keyword: &Token,
        body: Tokens,
        known: Option<Count>,
        label: Option<&str>,
    ) -> Result<(Count, Tokens)> {
        let mut start = 0;
        let stop = statements::split(body).find_map(|statement| {
            start += statement.len();
            let [word, condition @ .., then] = statement else {
                return None;
            };
            let last = statements::split(then.inner).last()?;
            let stops = word.is("if")
                && statements::body_at(statement) == Some(statement.len() - 1)
                && !self.definitions.reads(statement)
                && matches!(last[0].text, "break" | "return")
                && !statements::jumps(then.inner)
                    .iter()
                    .any(|jump| jump.is_next_round(label));
            stops.then_some((statement.len(), condition))
        });
        let Some((length, condition)) = stop else {
            return known.map_or_else(|| refuse(keyword, UNCOUNTED), |count| Ok((count, body)));
        };
        self.statements(&body[..start - length])?;
        let count = if self.items.is_empty() && self.asks_for_end(condition) {
            Count::ToEnd
        } else if self.jumps.is_empty()
            && let Some(count) = self.ending_at_zero(condition)
        {
            count
        } else {
            let reason = "this ends the loop, but not at a first value of 0 or the input's end";
            return refuse(&body[start - length], reason);
        };
        Ok((count, &body[start..]))
    }

    /// The count, if `condition` is `n == 0` or `w == 0 && h == 0` on what the round has read so far.
    fn ending_at_zero(&self, condition: &[Token]) -> Option<Count> {
        let read = self.items.iter().map(|item| match item {
            FormatItem::Variable(variable) if reads_zeros(&variable.kind) => Some(variable),
            _ => None,
        });
        let read: Vec<_> = read.collect::<Option<_>>()?;
        let mut is_tested = vec![false; read.len()];
        for test in condition.split(|token| matches!(token.text, "&&" | "||")) {
            let name = match test {
                [name, equals, zero] if equals.is("==") && zero.is("0") => self.number(&[*name])?,
                _ => return None,
            };
            let Expression::Variable(name) = name else {
                return None;
            };
            is_tested[read.iter().position(|variable| variable.name == name)?] = true;
        }
        let needs_all = !is_tested.contains(&false) && condition.index_of("||").is_none();
        match is_tested[..] {
            // `0 5` is then a round like any other.
            [_, _, ..] if needs_all => Some(Count::Until(vec!["0".into(); read.len()])),
            [true, ..] => Some(Count::ToZero),
            _ => None,
        }
    }

    /// Puts the items from `head` on in a choice, as [`Count::ToZero`] asks.
    fn skip_in_last_round(&mut self, head: usize) {
        let body = self.items.split_off(head);
        if let Some(FormatItem::Variable(first)) = self.items.first().filter(|_| !body.is_empty()) {
            let (on, values) = (first.name.clone(), Vec::new());
            let arms = vec![Arm { values, body }];
            self.items.push(FormatItem::Choice { on, arms });
        }
    }
}

fn span(start: Expression, end: Expression, inclusive: bool) -> Expression {
    let length = binary(end, Operator::Subtract, start);
    binary(length, Operator::Add, Expression::Number(inclusive.into()))
}

/// Whether a round of zeros can hold this.
fn reads_zeros(kind: &ValueKind) -> bool {
    match kind {
        ValueKind::Integer(range) => range.contains(&0),
        ValueKind::Tuple(fields) => fields.iter().all(reads_zeros),
        ValueKind::Array {
            length: Some(length),
            ..
        } => length.evaluate(&|_| Some(0)) == Some(0),
        _ => true,
    }
}
