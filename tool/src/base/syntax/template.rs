//! The items that are written inside a macro's rules or arguments, and those tokens without some.
//!
//! An expansion's tokens keep their places in the source, so each item that a macro makes can be
//! traced to the text that it was made from: its template.

use super::item::{self, Item};
use super::token::{Origin, Token, TokenRun, Tokens};

/// Tells a template from all others: the places of its first word and of its last token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Template(Origin, Origin);

impl Template {
    /// The same for an item in a macro's text, and for all that are made from it.
    pub fn of(item: &Item) -> Template {
        let last = item.tokens[item.tokens.len() - 1];
        let word = item.tokens[item.keyword..].iter().find(|it| it.is_ident());
        Template(word.unwrap_or(&last).origin, last.origin)
    }
}

/// A macro's rule or call with only the templates that `keep` accepts. It is asked about those
/// that can be left out: in a rule's body, and in braces within a call's arguments.
pub fn retain(tokens: Tokens, keep: &mut impl FnMut(Template) -> bool) -> Vec<Token> {
    let retain_inside = |(at, token): (usize, &Token)| {
        if !token.is_group() || tokens.has(at + 1, "=>") {
            *token
        } else if tokens.follows(at, "=>") || token.is("{") && !tokens.follows(at, "!") {
            token.with_inner(retain_items(token.inner, keep))
        } else {
            token.with_inner(retain(token.inner, keep))
        }
    };
    tokens.iter().enumerate().map(retain_inside).collect()
}

fn retain_items(mut tokens: Tokens, keep: &mut impl FnMut(Template) -> bool) -> Vec<Token> {
    let mut kept = Vec::new();
    while !tokens.is_empty() {
        let start = attributes_end(tokens);
        let length = if let Some(item) = item::first(&tokens[start..]) {
            let length = start + item.tokens.len();
            if keep(Template::of(&item)) {
                kept.extend(retain(&tokens[..length], keep));
            }
            length
        } else if let Some(length) = repetition(tokens).filter(|_| ends_an_item(tokens[1].inner)) {
            let inner = retain_items(tokens[1].inner, keep);
            if !inner.is_empty() {
                kept.extend([tokens[0], tokens[1].with_inner(inner)]);
                kept.extend(&tokens[2..length]);
            }
            length
        } else {
            let last = tokens.iter().position(|it| it.is(";") || it.is("{"));
            // The body of a rule belongs with its matcher.
            let length = match last {
                Some(last) if !tokens.has(last + 1, "=>") => last + 1,
                _ => tokens.len(),
            };
            kept.extend(retain(&tokens[..length], keep));
            length
        };
        tokens = &tokens[length..];
    }
    kept
}

/// The number of tokens in the `$( … )*` that begins `tokens`, if it has no separator.
fn repetition(tokens: &[Token]) -> Option<usize> {
    let is_one = tokens.has(0, "$") && tokens.has(1, "(") && is_repeat(tokens.get(2)?);
    is_one.then_some(3)
}

fn is_repeat(token: &Token) -> bool {
    ["*", "+", "?"].contains(&token.text)
}

fn ends_an_item(tokens: &[Token]) -> bool {
    match tokens {
        [.., last] if last.is(";") || last.is("{") => true,
        [.., _, inner, _] => {
            repetition(&tokens[tokens.len() - 3..]).is_some() && ends_an_item(inner.inner)
        }
        _ => false,
    }
}

/// The number of tokens in the attributes that begin `tokens`, with repeated ones.
fn attributes_end(tokens: &[Token]) -> usize {
    let at = item::attributes_end(tokens);
    let is_attributes = |inner: &[Token]| item::attributes_end(inner) == inner.len();
    match repetition(&tokens[at..]).filter(|_| is_attributes(tokens[at + 1].inner)) {
        Some(length) => at + length + attributes_end(&tokens[at + length..]),
        None => at,
    }
}

#[cfg(test)]
mod tests {
    use super::super::token::tokens;
    use super::*;

    /// The code without the items whose first word stands at an `fn gone` or a `gone!`.
    fn without_gone(code: &str) -> String {
        let is_gone = |it: Template| {
            let rest = &code[it.0.offset as usize..];
            rest.starts_with("fn gone") || rest.starts_with("gone!")
        };
        let kept = retain(tokens(code), &mut |it| !is_gone(it));
        kept.source().replace(' ', "")
    }

    #[test]
    fn an_item_goes_with_its_attributes_and_with_a_repetition_that_it_leaves_empty() {
        let rule = "($($t:ty)*) => { $(impl A for $t { $(#[$m])* #[inline] fn gone() {} fn b() {} })* $(gone!($t);)* }";
        assert_eq!(without_gone(rule), "($($t:ty)*)=>{$(implAfor$t{fnb(){}})*}");
    }

    #[test]
    fn what_a_matcher_may_insist_on_stays() {
        for code in [
            "m! { fn gone() {} }",
            "{ fn gone() {} } => {}",
            "() => { $v fn gone() {} }",
        ] {
            assert_eq!(without_gone(code), code.replace(' ', ""));
        }
        assert_eq!(without_gone("m! { if x { fn gone() {} } }"), "m!{ifx{}}");
    }
}
