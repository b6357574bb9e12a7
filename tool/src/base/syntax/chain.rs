//! Let chains, which only edition 2024 has.

use super::token::{self, Token, TokenRun};

pub fn has_let_chain(source: &str) -> bool {
    source.contains("&&")
        && token::lex(source.to_owned().leak(), 0)
            .is_ok_and(|file| file.inner.anywhere(&is_chained_let))
}

/// Whether the token at `at` is a `let` that `&&` joins to another condition.
pub fn is_chained_let(run: &[Token], at: usize) -> bool {
    if !run.has(at, "let") || !["if", "while", "&&"].iter().any(|it| run.follows(at, it)) {
        return false;
    }
    // Straight after the `=`, `&&` takes a reference.
    let value = run[at..].iter().skip_while(|it| !it.is("=")).skip(2);
    let mut value = value.take_while(|it| !it.is("{") && !it.is("=>"));
    run.follows(at, "&&") || value.any(|it| it.is("&&"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_is_told_from_other_uses_of_let_and_of_and() {
        for chain in [
            "fn f() { if let Some(x) = a && x > 0 {} }",
            "fn f() { while n > 0 && let P { x } = a {} }",
            "fn f() { if let P { x } = a.b() && x {} }",
        ] {
            assert!(has_let_chain(chain), "{chain}");
        }
        for plain in [
            "fn f() { let x = a && b; }",
            "fn f() { if let Some(&&x) = &&a { b } else if c && d {} }",
            "fn f() { if let Some(x) = g(a && b) {} } // && let",
        ] {
            assert!(!has_let_chain(plain), "{plain}");
        }
    }
}
