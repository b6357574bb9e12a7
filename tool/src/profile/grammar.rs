//! Where statements, conditions and closures end, in token trees.

use crate::base::syntax::item;
use crate::base::syntax::token::{Token, TokenKind, TokenRun};

/// An operand follows each of these, or a block.
const LEADING_WORDS: [&str; 12] = [
    "if", "while", "match", "in", "else", "loop", "unsafe", "move", "async", "return", "break",
    "mut",
];

/// Whether a value or a path ends before `at`, so that `|` there is an operator and `{` no block.
pub fn follows_operand(run: &[Token], at: usize) -> bool {
    run[..at].last().is_some_and(|before| match before.kind {
        TokenKind::Ident => !LEADING_WORDS.contains(&before.text),
        TokenKind::Literal | TokenKind::Group => true,
        _ => before.is("?") || before.is(">"),
    })
}

/// The first `text` from `at` on.
pub fn find(run: &[Token], at: usize, text: &str) -> Option<usize> {
    Some(at + run.get(at..)?.index_of(text)?)
}

/// Where the value of the `let` at `at` starts; or where the statement ends, if it has none.
pub fn after_pattern(run: &[Token], at: usize) -> usize {
    let rest = &run[at..];
    let end = item::outside_generics(rest).find(|&it| rest.has(it, "=") || rest.has(it, ";"));
    end.map_or(run.len(), |end| at + end + 1)
}

/// The body of the `if`, `while`, `for`, `loop` or `match` at `keyword`.
pub fn body(run: &[Token], keyword: usize) -> Option<usize> {
    let mut at = keyword + 1;
    match run[keyword].text {
        "loop" | "unsafe" => return run.has(at, "{").then_some(at),
        "for" if run.has(at, "<") => return None,
        "for" => at = find(run, at, "in")? + 1,
        _ => {}
    }
    loop {
        at = match run.get(at)?.text {
            ";" | "=>" => return None,
            "{" if follows_operand(run, at) || run.follows(at, "..") => return Some(at),
            "let" => after_pattern(run, at),
            "if" | "match" => body(run, at)? + 1,
            _ => at + 1,
        };
    }
}

/// The end of the expression at `at`, if it is one that needs no `;` to be a statement.
pub fn block_like_end(run: &[Token], at: usize) -> Option<usize> {
    let first = run.get(at)?;
    let end = match first.text {
        "{" => at + 1,
        "if" | "while" | "for" | "loop" | "match" | "unsafe" => body(run, at)? + 1,
        _ if first.kind == TokenKind::Lifetime => return block_like_end(run, at + 2),
        _ => {
            let bang = at + item::path(&run[at..]).1;
            (bang > at && run.has(bang, "!") && run.has(bang + 1, "{")).then_some(bang + 2)?
        }
    };
    if run.has(end, "else") {
        return block_like_end(run, end + 1);
    }
    (!run.has(end, ".") && !run.has(end, "?")).then_some(end)
}

/// The number of tokens in the statement that begins `run`.
pub fn statement_end(run: &[Token]) -> usize {
    let end = block_like_end(run, item::attributes_end(run));
    end.or(run.index_of(";")).unwrap_or(run.len())
}

/// Where the parameters end, if a closure's start at `at`.
pub fn after_parameters(run: &[Token], at: usize) -> Option<usize> {
    match run[at].text {
        _ if follows_operand(run, at) => None,
        "||" => Some(at + 1),
        "|" => Some(find(run, at + 1, "|")? + 1),
        _ => None,
    }
}

/// The end of the expression at `at`, in a list.
pub fn expression_end(run: &[Token], mut at: usize) -> usize {
    while at < run.len() && !run.has(at, ",") && !run.has(at, ";") {
        at = match after_parameters(run, at) {
            Some(after) => after,
            None if run.has(at, "::") => at + 1 + item::generics_end(&run[at + 1..]),
            None => at + 1,
        };
    }
    at
}

/// Whether the head of a `for` is a range, whose steps cost nothing worth a line of their own.
pub fn is_over_range(head: &[Token]) -> bool {
    let is_range = |run: &[Token]| run.iter().any(|it| it.is("..") || it.is("..="));
    let values = &head[head.index_of("in").map_or(0, |at| at + 1)..];
    let is_cheap = |it: &Token| matches!(it.text, "." | "(" | "rev" | "step_by");
    let is_cheap_call = |run: &[Token], at: usize| {
        let is_call = run.ident(at).is_some() && run.has(at + 1, "(");
        !is_call || matches!(run[at].text, "len" | "min" | "max" | "rev" | "step_by")
    };
    head.has(0, "for")
        && !values.anywhere(&|run, at| !is_cheap_call(run, at))
        && (is_range(values)
            || values.has(0, "(") && is_range(values[0].inner) && values.iter().all(is_cheap))
}
