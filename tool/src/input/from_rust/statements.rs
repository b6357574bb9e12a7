//! Where statements end, which variables they change, and where they jump.

use crate::base::syntax::item;
use crate::base::syntax::token::{Token, TokenKind, TokenRun, Tokens};

/// Words before `!(…)` that leave the variables in the brackets as they are.
const CHANGE_NOTHING: [&str; 14] = [
    "if",
    "while",
    "input",
    "input_interactive",
    "read_value",
    "vec",
    "format",
    "print",
    "println",
    "eprintln",
    "writeln",
    "dbg",
    "assert",
    "assert_eq",
];

/// Cuts a block's contents into statements.
pub fn split(mut tokens: Tokens) -> impl Iterator<Item = Tokens> {
    std::iter::from_fn(move || {
        let start = item::attributes_end(tokens);
        let rest = Some(&tokens[start..]).filter(|rest| !rest.is_empty())?;
        let length = construct_end(rest)
            .or_else(|| item::first(rest).map(|item| item.tokens.len()))
            .or_else(|| Some(rest.index_of(";")? + 1));
        tokens.split_off(..start + length.unwrap_or(rest.len()))
    })
}

/// The label that begins `tokens`, if one does, and the tokens after it.
pub fn label(tokens: Tokens) -> (Option<&'static str>, Tokens) {
    match tokens {
        [label, colon, rest @ ..] if label.kind == TokenKind::Lifetime && colon.is(":") => {
            (Some(label.text), rest)
        }
        _ => (None, tokens),
    }
}

/// The number of tokens in the block, loop, `match` or `if` that begins `whole`.
pub fn construct_end(whole: Tokens) -> Option<usize> {
    let mut at = whole.len() - label(whole).1.len();
    loop {
        let keyword = whole.get(at)?.text;
        at += match keyword {
            "{" => 1,
            "if" | "match" | "for" | "while" | "loop" | "unsafe" => body_at(&whole[at..])? + 1,
            _ => return None,
        };
        if keyword != "if" || !whole.has(at, "else") {
            return Some(at);
        }
        at += 1;
    }
}

/// Where the body is of the construct whose keyword begins `tokens`.
pub fn body_at(tokens: &[Token]) -> Option<usize> {
    let (mut owed, mut in_pattern) = (0_usize, false);
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "let" => in_pattern = true,
            "for" => (in_pattern, owed) = (true, owed + 1),
            "=" | "in" => in_pattern = false,
            "else" if tokens.has(at + 1, "if") => {}
            "if" | "else" | "match" | "while" | "loop" | "unsafe" => owed += 1,
            "{" if !in_pattern && !awaits_operand(&tokens[at - 1]) => {
                owed -= 1;
                if owed == 0 {
                    return Some(at);
                }
            }
            ";" => break,
            _ => {}
        }
    }
    None
}

fn awaits_operand(token: &Token) -> bool {
    matches!(token.text, "if" | "match" | "while" | "in")
        || token.kind == TokenKind::Punct && !matches!(token.text, ".." | "?")
}

/// Calls `found` with each name that `tokens` may assign to or lend out, once for each time.
pub fn changes(tokens: &[Token], found: &mut impl FnMut(&'static str)) {
    for (at, token) in tokens.iter().enumerate() {
        let next = |skip: usize| tokens.get(at + skip).map_or("", |token| token.text);
        let assigned = match next(1) {
            "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "^=" | "&=" | "|=" => true,
            "<" | ">" => next(2) == next(1) && next(3) == "=",
            _ => false,
        };
        let lent = tokens.follows(at, "mut") && tokens.follows(at - 1, "&");
        // Such as `chmin!(n, 3)`.
        let in_macro = token.is_group()
            && tokens.follows(at, "!")
            && (tokens[..at - 1].last())
                .is_some_and(|name| name.is_ident() && !CHANGE_NOTHING.contains(&name.text));
        if assigned && !token.is("[") || lent || in_macro {
            names(&tokens[at..=at], found);
        }
        changes(token.inner, found);
    }
}

/// Calls `found` with every identifier.
pub fn names(tokens: &[Token], found: &mut impl FnMut(&'static str)) {
    for token in tokens {
        if token.is_ident() {
            found(token.name());
        }
        names(token.inner, found);
    }
}

/// A `break`, a `continue`, a `return` or an `exit`.
#[derive(Clone, Copy)]
pub struct Jump {
    pub token: Token,
    label: Option<&'static str>,
}

impl Jump {
    /// Whether it goes no further than the loop around it, which has this label.
    fn stays_in(&self, label: Option<&str>) -> bool {
        matches!(self.token.text, "break" | "continue")
            && (self.label.is_none() || self.label == label)
    }

    pub fn is_next_round(&self, label: Option<&str>) -> bool {
        self.token.is("continue") && self.stays_in(label)
    }
}

/// The jumps that leave `tokens`.
pub fn jumps(tokens: Tokens) -> Vec<Jump> {
    let mut found = Vec::new();
    // The body of the last loop that began, and its label.
    let mut body = (None, None);
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "exit" if !tokens.has(at + 1, "(") => {}
            "break" | "continue" | "return" | "exit" => {
                let label = tokens
                    .get(at + 1)
                    .filter(|next| next.kind == TokenKind::Lifetime);
                found.push(Jump {
                    token: *token,
                    label: label.map(|label| label.text),
                });
            }
            "for" | "while" | "loop" => {
                let name = label(&tokens[at.saturating_sub(2)..]).0;
                body = (body_at(&tokens[at..]).map(|body| at + body), name);
            }
            "{" if tokens.follows(at, "|") || tokens.follows(at, "||") => {}
            _ if token.is_group() => {
                let leaves = |jump: &Jump| body.0 != Some(at) || !jump.stays_in(body.1);
                found.extend(jumps(token.inner).into_iter().filter(leaves));
            }
            _ => {}
        }
    }
    found
}

/// The parameters and the body of the closure that `tokens` are.
pub fn closure(tokens: Tokens) -> Option<(Tokens, Tokens)> {
    let tokens = &tokens[usize::from(tokens.has(0, "move"))..];
    match tokens.first()?.text {
        "||" => Some((&[], &tokens[1..])),
        "|" => {
            let end = 1 + tokens[1..].index_of("|")?;
            Some((&tokens[1..end], &tokens[end + 1..]))
        }
        _ => None,
    }
}
