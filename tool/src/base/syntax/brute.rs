//! `fn brute()`: a brute force in the solution's own file, which reads and prints as `main` does.

use super::edit::{apply, end, start};
use super::item::{self, Item, ItemKind};
use super::token::{self, Token, TokenKind, TokenRun};

/// An item with any other attribute may matter though nothing names it.
const PLAIN_ATTRIBUTES: [&str; 3] = ["allow", "expect", "inline"];

/// `source` as a program that starts at `fn brute()`, if it has one. Every line stays where it is.
pub fn as_main(source: &str) -> Option<String> {
    let items = item::split(token::lex(source.to_owned().leak(), 0).ok()?.inner);
    items.iter().find(|item| is_brute(item))?;
    let mut edits = Vec::new();
    for main in items.iter().filter(|item| is_function(item, "main")) {
        let (at, name) = (start(&main.tokens[0]), &main.tokens[main.keyword + 1]);
        edits.push((at..at, "#[allow(dead_code)] ".to_owned()));
        edits.push((start(name)..end(name), "replaced_main".to_owned()));
    }
    Some(apply(source, edits) + "\nfn main() -> impl ::std::process::Termination { brute() }\n")
}

/// A file without its `fn brute()`, and without the functions and constants that only that uses.
///
/// This goes by names alone, so whatever the rest of the file may name stays.
pub fn without(file: Token) -> Token {
    let items = item::split(file.inner);
    let Some(brute) = items.iter().position(is_brute) else {
        return file;
    };
    let mut gone = vec![brute];
    // Another file may use any of them.
    let has_other_files = file.inner.anywhere(&|run, at| {
        (run.has(at, "mod") && run.has(at + 2, ";")) || run.has(at, "include")
    });
    while let Some(helper) = (0..items.len()).find(|at| {
        let is_used = || gone.iter().any(|&user| names(&items[user], &items[*at]));
        !has_other_files && !gone.contains(at) && is_helper(&items[*at]) && is_used()
    }) {
        gone.push(helper);
    }
    while let Some(needed) = gone.iter().position(|&at| {
        (0..items.len()).any(|user| !gone.contains(&user) && names(&items[user], &items[at]))
    }) {
        gone.swap_remove(needed);
    }

    let (mut kept, mut comments) = (Vec::new(), String::new());
    for (at, item) in items.iter().enumerate() {
        let first = item.tokens[0];
        if gone.contains(&at) {
            // A comment above an empty line is not about this item.
            comments += first
                .lead
                .rsplit_once("\n\n")
                .map_or("", |(above, _)| above);
        } else {
            kept.push(first.with_lead(after(&mut comments, first.lead)));
            kept.extend(&item.tokens[1..]);
        }
    }
    let trail = after(&mut comments, file.trail);
    Token { trail, ..file }.with_inner(kept)
}

/// `lead`, with the `comments` that were left over before it.
fn after(comments: &mut String, lead: &'static str) -> &'static str {
    match std::mem::take(comments).trim_end() {
        "" => lead,
        comments => format!("{comments}\n{}", lead.strip_prefix('\n').unwrap_or(lead)).leak(),
    }
}

fn is_function(item: &Item, name: &str) -> bool {
    item.kind == ItemKind::Function && item.name == name
}

/// One that takes arguments or returns an answer is a part of some other program.
fn is_brute(item: &Item) -> bool {
    let is_like_main = |signature: &[Token]| match signature {
        [_, arguments, result @ ..] if arguments.is("(") && arguments.inner.is_empty() => {
            result.is_empty() || result.mentions("Result") || result.mentions("ExitCode")
        }
        _ => false,
    };
    is_function(item, "brute") && item.attribute("cfg").is_none() && is_like_main(item.subject())
}

fn is_helper(item: &Item) -> bool {
    let is_plain = |attribute: &[Token]| PLAIN_ATTRIBUTES.iter().any(|it| attribute.has(0, it));
    matches!(item.kind, ItemKind::Function | ItemKind::Value)
        && !["main", "_", ""].contains(&item.name)
        && item.attributes().all(is_plain)
}

/// Whether `user` has the name of `item`, be it only inside a format string.
fn names(user: &Item, item: &Item) -> bool {
    user.tokens.anywhere(&|run, at| match run[at].kind {
        TokenKind::Literal => item.kind == ItemKind::Value && run[at].text.contains(item.name),
        _ => run[at].name() == item.name,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stripped(source: &'static str) -> String {
        let file = without(token::lex(source, 0).unwrap());
        file.inner.source() + file.trail
    }

    #[test]
    fn what_only_the_brute_force_uses_goes_with_it() {
        let source = r#"// Header.

// Slow.
fn brute() { all(DEPTH, WIDTH); shared() }
fn all() { all(); deeper() }
fn deeper() {}
const DEPTH: u8 = 1;
const WIDTH: usize = 1;
fn shared() { below() }
fn below() {}
fn unused() {}
fn main() { shared(); println!("{WIDTH} brute") }
"#;
        let left = r#"// Header.
const WIDTH: usize = 1;
fn shared() { below() }
fn below() {}
fn unused() {}
fn main() { shared(); println!("{WIDTH} brute") }
"#;
        assert_eq!(stripped(source), left);
    }

    #[test]
    fn what_the_solution_may_need_stays() {
        let called = "fn brute() { all() } fn all() {} fn main() { brute() }";
        assert_eq!(stripped(called), called);
        assert_eq!(
            stripped("mod other; fn all() {} fn brute() { all() }"),
            "mod other; fn all() {}"
        );
    }

    #[test]
    fn only_a_function_like_main_is_a_brute_force() {
        for source in [
            "fn brute(n: u8) {}",
            "fn brute() -> u64 { 0 }",
            "#[cfg(test)] fn brute() {}",
            "mod tests { fn brute() {} }",
            "// fn brute() {}",
        ] {
            assert_eq!((as_main(source), &*stripped(source)), (None, source));
        }
        assert!(as_main("pub fn brute() -> std::io::Result<()> { Ok(()) }").is_some());
    }
}
