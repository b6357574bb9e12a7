//! Finds a closure that a `let` names, and the variables that it captures.

use crate::base::syntax::token::{Token, TokenRun, Tokens};

pub struct Closure {
    pub name: &'static Token,
    /// What stands between the bars.
    pub parameters: Tokens,
    /// The type after `->`, if there is one.
    pub result: Tokens,
    /// Never empty.
    pub body: Tokens,
    pub captures: Vec<&'static Token>,
}

impl Closure {
    /// The closure of `let NAME = |..| ..;`, or of `let NAME = Wrapper(|..| ..);`, which is how one
    /// gets to call itself. `scope` has the variables that are bound before it.
    pub fn bound_by(statement: Tokens, scope: &[&'static Token]) -> Option<Self> {
        let at = 1 + usize::from(statement.has(1, "mut"));
        let name = statement.get(at).filter(|name| name.is_ident())?;
        if !statement.has(at + 1, "=") && !statement.has(at + 1, ":") {
            return None;
        }
        let statement = &statement[..statement.index_of(";")?];
        let closure = unwrapped(&statement[statement.index_of("=")? + 1..], false)?;
        let (parameters, rest) = match closure.split_first()? {
            (bars, rest) if bars.is("||") => (&rest[..0], rest),
            (_, rest) => {
                let bar = rest.index_of("|")?;
                (&rest[..bar], &rest[bar + 1..])
            }
        };
        let (result, body) = match rest {
            [] => return None,
            [arrow, result @ .., _] if arrow.is("->") => (result, &rest[rest.len() - 1..]),
            _ => (&rest[..0], rest),
        };
        let mut captures: Vec<&Token> = Vec::new();
        for &variable in scope {
            let is_new = captures.iter().all(|known| known.text != variable.text);
            if is_new && !parameters.mentions(variable.text) && reads(body, variable.text) {
                captures.push(variable);
            }
        }
        Some(Self {
            name,
            parameters,
            result,
            body,
            captures,
        })
    }

    /// Whether it calls its first parameter, as `f(..)`, `(f.0)(..)` or `f.call(..)`.
    pub fn is_recursive(&self) -> bool {
        let Some(own) = self.parameters.ident(0) else {
            return false;
        };
        self.body.anywhere(&|run, at| {
            let by_method = run.has(at + 1, ".") && run.has(at + 2, "call");
            let by_field = run.has(at, "(") && run[at].inner.has(0, own) && run.has(at + 1, "(");
            by_field || run.has(at, own) && (run.has(at + 1, "(") || by_method)
        })
    }
}

/// The closure that `value` is, or that is the first argument or field of its one call.
fn unwrapped(value: Tokens, is_wrapped: bool) -> Option<Tokens> {
    let start = (value.iter()).position(|token| !matches!(token.text, "&" | "mut" | "move"))?;
    let value = &value[start..];
    if value.has(0, "|") || value.has(0, "||") && !is_wrapped {
        return Some(value);
    }
    let (group, path) = value.split_last()?;
    if path.is_empty() || path.iter().any(|token| token.is_group() || token.is(".")) {
        return None;
    }
    let inner = &group.inner[if group.inner.has(1, ":") { 2 } else { 0 }..];
    // The commas between a closure's bars do not end it.
    let mut bars = 0;
    let ends = |token: &Token| {
        bars += usize::from(token.is("|"));
        token.is(",") && bars != 1
    };
    unwrapped(
        &inner[..inner.iter().position(ends).unwrap_or(inner.len())],
        true,
    )
}

/// Whether `body` uses the outer `variable`, and has none of its own by that name.
fn reads(body: Tokens, variable: &str) -> bool {
    let uses = |run: &[Token], at: usize| {
        run.has(at, variable) && !run.follows(at, ".") && !run.has(at + 1, "(")
    };
    let binds = |run: &[Token], at: usize| bound(&run[at..]).iter().any(|it| it.is(variable));
    body.anywhere(&uses) && !body.anywhere(&binds)
}

/// The variables of the `let`, `for` or `input!` that begins `tokens`.
pub fn bound(tokens: &[Token]) -> Vec<&Token> {
    if tokens.has(0, "let") || tokens.has(0, "for") {
        return variables(&tokens[1..]);
    }
    let at = if tokens.has(1, "::") { 2 } else { 0 };
    match tokens.group(at + 2) {
        Some(list) if tokens.has(at, "input") && tokens.has(at + 1, "!") => declared(list.inner),
        _ => Vec::new(),
    }
}

/// The variables of a list such as `a: u8, mut b: u8`.
pub fn declared(list: &[Token]) -> Vec<&Token> {
    let entries = list
        .comma_separated()
        .filter(|entry| entry.index_of(":").is_some());
    entries.flat_map(variables).collect()
}

/// The variables of the pattern that begins `tokens`.
fn variables(tokens: &[Token]) -> Vec<&Token> {
    let pattern = (tokens.iter()).take_while(|token| !matches!(token.text, "=" | ":" | ";" | "in"));
    let mut found = Vec::new();
    for token in pattern {
        let is_variable = token.is_ident() && token.text.starts_with(char::is_lowercase);
        found.extend(
            Some(token).filter(|_| is_variable && !matches!(token.text, "mut" | "ref" | "self")),
        );
        found.extend(variables(token.inner));
    }
    found
}
