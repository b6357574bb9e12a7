//! An `if` or a `match` that reads: which values lead where.

use super::statements::{self, body_at, construct_end};
use super::{Meaning, Reader, Result, refuse};
use crate::base::syntax::item;
use crate::base::syntax::token::{Token, TokenRun, Tokens};
use crate::input::model::format::{Arm, Expression, FormatItem, Operator};

/// The most values in a pattern such as `1..=3`.
const MAX_RANGE: i128 = 100;

const UNDECIDED: &str = "what this reads depends on more than one variable's exact value";

/// The variable that a branch looks at.
#[derive(PartialEq)]
struct Subject {
    name: String,
    /// How much more the input spells than the program sees; none for text.
    offset: Option<i128>,
}

impl Subject {
    fn of(meaning: Meaning) -> Option<Self> {
        let (name, offset) = match meaning {
            Meaning::Text(name) => (name, None),
            Meaning::Number(Expression::Variable(name)) => (name, Some(0)),
            Meaning::Number(Expression::Binary(left, Operator::Subtract, right)) => {
                match (*left, *right) {
                    (Expression::Variable(name), Expression::Number(less)) => (name, Some(less)),
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(Self { name, offset })
    }
}

impl Reader<'_> {
    /// Follows `if … { …; continue }` with the `rest` of its block as its `else`, if it is that.
    pub(super) fn choice_with_rest(&mut self, tokens: Tokens, rest: Tokens) -> Result<bool> {
        let last = statements::split(tokens[tokens.len() - 1].inner).last();
        let fits = tokens.has(0, "if")
            && body_at(tokens) == Some(tokens.len() - 1)
            && last.is_some_and(|last| matches!(last[0].text, "continue" | "return"))
            && self.definitions.reads(rest)
            && self.condition(&tokens[1..tokens.len() - 1]).is_some();
        if fits {
            self.nested(&tokens[0], |reader| reader.branch(tokens, Some(rest)))?;
            self.jumps.extend(statements::jumps(tokens));
            self.jumps.extend(statements::jumps(rest));
        }
        Ok(fits)
    }

    /// An `if`, with its own `else` unless another is given.
    pub(super) fn branch(&mut self, tokens: Tokens, otherwise: Option<Tokens>) -> Result<()> {
        let at = body_at(tokens).unwrap_or(1);
        let Some((subject, values, equal)) = self.condition(&tokens[1..at]) else {
            return refuse(&tokens[0], UNDECIDED);
        };
        let otherwise = otherwise.unwrap_or(tokens.get(at + 2..).unwrap_or_default());
        let (then, otherwise) = (self.arm(&tokens[at..=at])?, self.arm(otherwise)?);
        let (listed, others) = if equal {
            (then, otherwise)
        } else {
            (otherwise, then)
        };
        let mut arms = Vec::from_iter(listed.map(|body| Arm { values, body }));
        if let Some(mut body) = others {
            match &mut body[..] {
                [FormatItem::Choice { on, arms: more }] if *on == subject.name => arms.append(more),
                _ => arms.push(Arm {
                    values: Vec::new(),
                    body,
                }),
            }
        }
        self.choose(subject, arms);
        Ok(())
    }

    /// The subject and values of `t == 1 || t == 2`, with true; or of `t != 1`, with false.
    fn condition(&self, tokens: Tokens) -> Option<(Subject, Vec<String>, bool)> {
        let mut found: Option<(Subject, Vec<String>, bool)> = None;
        for test in tokens.split(|token| token.is("||")) {
            let at = test
                .iter()
                .position(|token| matches!(token.text, "==" | "!="))?;
            let (left, right) = (&test[..at], &test[at + 1..]);
            let (subject, value) =
                [(left, right), (right, left)]
                    .iter()
                    .find_map(|(name, value)| {
                        let subject = Subject::of(self.meaning(name))?;
                        let value = self.spelling(&subject, value)?;
                        Some((subject, value))
                    })?;
            match &mut found {
                None => found = Some((subject, vec![value], test[at].is("=="))),
                Some((same, values, true)) if *same == subject && test[at].is("==") => {
                    values.push(value)
                }
                _ => return None,
            }
        }
        found
    }

    /// A `match`.
    pub(super) fn arms(&mut self, tokens: Tokens) -> Result<()> {
        let meaning = self.operand(&tokens[1..tokens.len() - 1], "kind")?;
        let mut rest = tokens[tokens.len() - 1].inner;
        if !matches!(meaning, Meaning::Unknown) && !self.definitions.reads(rest) {
            self.forget(rest);
            return Ok(());
        }
        let Some(subject) = Subject::of(meaning.clone()) else {
            return refuse(&tokens[0], UNDECIDED);
        };
        let mut arms = Vec::new();
        while let Some(arrow) = rest.index_of("=>") {
            let (pattern, after) = (&rest[..arrow], &rest[arrow + 1..]);
            let Some(values) = self.pattern(&subject, pattern) else {
                return refuse(&rest[0], "this pattern is not a list of exact values");
            };
            let end = arm_end(after);
            let outer = self.scope.len();
            if values.is_empty() {
                self.bind(pattern, meaning.clone());
            }
            arms.extend(self.arm(&after[..end])?.map(|body| Arm { values, body }));
            self.scope.truncate(outer);
            rest = &after[end + usize::from(after.has(end, ","))..];
        }
        self.choose(subject, arms);
        Ok(())
    }

    /// The values that a pattern matches; none at all if it matches any.
    fn pattern(&self, subject: &Subject, tokens: Tokens) -> Option<Vec<String>> {
        if matches!(tokens, [name] if name.is_ident() && !name.text.starts_with(char::is_uppercase))
        {
            return Some(Vec::new());
        }
        let mut values = Vec::new();
        for part in tokens.split(|token| token.is("|")) {
            match part.index_of("..=") {
                None => values.push(self.spelling(subject, part)?),
                Some(dots) => {
                    let bound = |tokens| self.constant(tokens)?.checked_add(subject.offset?);
                    let (low, high) = (bound(&part[..dots])?, bound(&part[dots + 1..])?);
                    if !(0..MAX_RANGE).contains(&high.checked_sub(low)?) {
                        return None;
                    }
                    values.extend((low..=high).map(|value| value.to_string()));
                }
            }
        }
        Some(values)
    }

    /// How the input spells the value that the program writes as `tokens`.
    fn spelling(&self, subject: &Subject, tokens: &[Token]) -> Option<String> {
        match (subject.offset, tokens) {
            (Some(offset), _) => Some(self.constant(tokens)?.checked_add(offset)?.to_string()),
            (None, [literal]) => literal.string().or_else(|| {
                let letter = literal.text.strip_prefix('\'')?.strip_suffix('\'')?;
                let letter = rustc_lexer::unescape::unescape_char(letter).ok()?;
                Some(letter.into())
            }),
            _ => None,
        }
    }

    /// What an arm reads, unless all it does is panic.
    fn arm(&mut self, tokens: Tokens) -> Result<Option<Vec<FormatItem>>> {
        let tokens = match tokens {
            [block] if block.is("{") => block.inner,
            _ => tokens,
        };
        if tokens.has(1, "!") && matches!(item::path(tokens).0[..], ["unreachable" | "panic"]) {
            return Ok(None);
        }
        Ok(Some(self.apart(|reader| reader.block(tokens))?.1))
    }

    /// Adds a choice in which each value has the first arm that takes it.
    fn choose(&mut self, subject: Subject, mut arms: Vec<Arm>) {
        let mut taken = std::collections::HashSet::new();
        let mut open = true;
        arms.retain_mut(|arm| {
            let takes_any = arm.values.is_empty();
            arm.values.retain(|value| taken.insert(value.clone()));
            let reached = open && (takes_any || !arm.values.is_empty());
            open &= !takes_any;
            reached
        });
        let on = subject.name;
        self.items.push(FormatItem::Choice { on, arms });
    }
}

/// The number of tokens in the arm's body that begins `tokens`.
fn arm_end(tokens: Tokens) -> usize {
    construct_end(tokens).unwrap_or_else(|| {
        let Some(arrow) = tokens.index_of("=>") else {
            return tokens.len();
        };
        let comma = tokens[..arrow].iter().rposition(|token| token.is(","));
        comma.unwrap_or(arrow)
    })
}
