//! Expands a `macro_rules!` call, to learn which items it defines.
//!
//! The result is mostly just read: a bundle keeps the call, which is shorter, and rustc expands it again.

use std::collections::HashMap;

use super::item::{self, Item};
use super::token::{Token, TokenKind, TokenRun, Tokens};

#[derive(Clone)]
enum Binding {
    One(Tokens),
    Many(Vec<Binding>),
}

type Bindings = HashMap<&'static str, Binding>;

/// What `definition` makes of `arguments`, or `None` when no rule is seen to match.
pub fn expand(definition: &Item, arguments: Tokens) -> Option<Vec<Token>> {
    by_rule(definition, arguments).map(|(_, tokens)| tokens)
}

/// The same, with the index of the rule that matched.
pub fn by_rule(definition: &Item, arguments: Tokens) -> Option<(usize, Vec<Token>)> {
    let arguments = docs_as_attributes(arguments).leak();
    definition.arms().enumerate().find_map(|(index, arm)| {
        let mut bindings = Bindings::new();
        let rest = match_run(arm.group(0)?.inner, arguments, &mut bindings)?;
        let body = arm.group(2).filter(|_| rest.is_empty())?;
        let bound = bindings.iter().map(|(&name, value)| (name, value));
        Some((index, transcribe(body.inner, &bound.collect())))
    })
}

/// Whether a matcher may take these arguments, judged by what precedes the first `$` of either.
pub fn may_match(matcher: &[Token], arguments: &[Token]) -> bool {
    for (at, wanted) in matcher.iter().enumerate() {
        match arguments.get(at) {
            _ if wanted.is("$") => return true,
            Some(given) if given.is("$") || given.kind == TokenKind::Doc => return true,
            Some(given) if given.is(wanted.text) => {}
            _ => return false,
        }
    }
    arguments.len() == matcher.len() || arguments.has(matcher.len(), "$")
}

fn docs_as_attributes(tokens: &[Token]) -> Vec<Token> {
    let convert = |token: &Token| match token.kind {
        TokenKind::Doc => token.replacement(r#"#[doc = ""]"#),
        _ => vec![token.with_inner(docs_as_attributes(token.inner))],
    };
    tokens.iter().flat_map(convert).collect()
}

/// `$( body ) separator? kind`, and its number of tokens.
struct Repetition {
    body: Tokens,
    separator: Option<Token>,
    kind: &'static str,
    length: usize,
}

fn repetition(tokens: Tokens) -> Option<Repetition> {
    if !tokens.has(0, "$") || !tokens.has(1, "(") {
        return None;
    }
    let is_kind = |index: &usize| ["*", "+", "?"].iter().any(|kind| tokens.has(*index, kind));
    let last = (2..4).find(is_kind)?;
    let separator = (last == 3).then(|| tokens[2]);
    Some(Repetition {
        body: tokens[1].inner,
        separator,
        kind: tokens[last].text,
        length: last + 1,
    })
}

fn variables(tokens: &[Token]) -> Vec<&'static str> {
    let at = |index: usize| match tokens.ident(index) {
        Some(name) if tokens.follows(index, "$") => vec![name],
        _ => variables(tokens[index].inner),
    };
    (0..tokens.len()).flat_map(at).collect()
}

/// Matches a prefix of `input`, greedily, and returns the rest.
fn match_run(mut pattern: Tokens, mut input: Tokens, bindings: &mut Bindings) -> Option<Tokens> {
    while let Some(first) = pattern.first() {
        if let Some(repetition) = repetition(pattern) {
            input = match_repetition(&repetition, input, bindings)?;
            pattern = &pattern[repetition.length..];
        } else if first.is("$") && pattern.has(2, ":") {
            let (fragment, rest) = input.split_at_checked(fragment(pattern.ident(3)?, input)?)?;
            // An expression stays one operand, wherever it is put.
            let is_compound = pattern.has(3, "expr") && fragment.len() > 1;
            let fragment = match is_compound && item::path(fragment).1 < fragment.len() {
                true => vec![fragment[0].replacement("()")[0].with_inner(fragment.to_vec())].leak(),
                false => fragment,
            };
            bindings.insert(pattern.ident(1)?, Binding::One(fragment));
            (pattern, input) = (&pattern[4..], rest);
        } else {
            let token = input.first().filter(|token| token.is(first.text))?;
            match_run(first.inner, token.inner, bindings).filter(|rest| rest.is_empty())?;
            (pattern, input) = (&pattern[1..], &input[1..]);
        }
    }
    Some(input)
}

fn match_repetition(
    repeat: &Repetition,
    mut input: Tokens,
    bindings: &mut Bindings,
) -> Option<Tokens> {
    let mut rounds: Vec<Bindings> = Vec::new();
    while !input.is_empty() && (repeat.kind != "?" || rounds.is_empty()) {
        let start = match repeat.separator.filter(|_| !rounds.is_empty()) {
            Some(separator) if input.has(0, separator.text) => &input[1..],
            Some(_) => break,
            None => input,
        };
        let mut round = Bindings::new();
        match match_run(repeat.body, start, &mut round) {
            Some(rest) if rest.len() < input.len() => input = rest,
            _ => break,
        }
        rounds.push(round);
    }
    for name in variables(repeat.body) {
        let values = rounds.iter_mut().filter_map(|round| round.remove(name));
        bindings.insert(name, Binding::Many(values.collect()));
    }
    (repeat.kind != "+" || !rounds.is_empty()).then_some(input)
}

/// The number of tokens in the fragment of this `kind` that begins `input`.
fn fragment(kind: &str, input: Tokens) -> Option<usize> {
    if kind == "vis" {
        return Some(item::visibility_end(input));
    }
    let first = input.first()?;
    let until = |ends: &[&str]| {
        let mut at = 0;
        while at < input.len() && !ends.contains(&input[at].text) {
            let is_generics = input.has(at, "<") && (at == 0 || input.follows(at, "::"));
            at += if is_generics {
                item::generics_end(&input[at..])
            } else {
                1
            };
        }
        at
    };
    let length = match kind {
        "tt" if first.is("<") || first.is(">") => {
            let joined =
                |token: &&Token| token.lead.is_empty() && (token.is(first.text) || token.is("="));
            1 + input[1..].iter().take(2).take_while(joined).count()
        }
        "tt" => 1,
        "ident" => usize::from(first.is_ident() && !first.is("_")),
        "lifetime" => usize::from(first.kind == TokenKind::Lifetime),
        "block" => usize::from(first.is("{")),
        "literal" if first.is("-") => 2,
        "literal" => {
            usize::from(first.kind == TokenKind::Literal || first.is("true") || first.is("false"))
        }
        "item" => item::first(input)?.tokens.len(),
        "ty" | "path" => type_end(input)?,
        "meta" if input.has(item::path(input).1, "(") => item::path(input).1 + 1,
        "pat" | "pat_param" => until(&[",", "=>", "=", "if", "in"]),
        _ if ["@", "#", "=", ":"].contains(&first.text) => 0,
        _ => until(&[",", ";", "=>"]),
    };
    (length > 0).then_some(length)
}

fn type_end(input: &[Token]) -> Option<usize> {
    let first = input.first()?;
    let then_type = |at: usize| Some(at + type_end(&input[at..])?);
    match first.text {
        "&" | "&&" if input.get(1)?.kind == TokenKind::Lifetime => return then_type(2),
        "&" | "&&" | "*" | "mut" | "const" | "dyn" | "impl" | "unsafe" | "?" => {
            return then_type(1);
        }
        "for" => return then_type(1 + item::generics_end(&input[1..])),
        "(" | "[" | "!" => return Some(1),
        _ if first.kind == TokenKind::Lifetime => return Some(1),
        _ => {}
    }
    let mut at = item::generics_end(input);
    loop {
        at += item::path(&input[at..]).1;
        at += item::generics_end(&input[at..]);
        if at == 0 || !input.has(at, "::") {
            break;
        }
    }
    if input.has(at, "!") && input.group(at + 1).is_some() {
        at += 2;
    } else if at > 0 && input.has(at, "(") {
        at += 1;
    }
    if input.has(at, "->") || input.has(at, "+") {
        return then_type(at + 1);
    }
    (at > 0).then_some(at)
}

fn transcribe(mut body: Tokens, bindings: &HashMap<&'static str, &Binding>) -> Vec<Token> {
    let mut output = Vec::new();
    while let Some(first) = body.first() {
        let variable = body
            .ident(1)
            .filter(|_| first.is("$"))
            .and_then(|name| bindings.get(name));
        if let Some(repeat) = repetition(body) {
            let list = |name| match bindings.get(name)? {
                Binding::Many(values) => Some((name, values)),
                Binding::One(_) => None,
            };
            let lists: Vec<_> = variables(repeat.body)
                .into_iter()
                .filter_map(list)
                .collect();
            let mut round = bindings.clone();
            let rounds = lists.iter().map(|(_, values)| values.len()).min();
            for index in 0..rounds.unwrap_or(0) {
                round.extend(lists.iter().map(|(name, values)| (*name, &values[index])));
                output.extend(repeat.separator.filter(|_| index > 0));
                output.extend(transcribe(repeat.body, &round));
            }
            body = &body[repeat.length..];
        } else if let Some(Binding::One(tokens)) = variable {
            output.extend(*tokens);
            body = &body[2..];
        } else if first.is("$") && body.has(1, "crate") {
            body = &body[1..];
        } else {
            output.push(first.with_inner(transcribe(first.inner, bindings)));
            body = &body[1..];
        }
    }
    output
}

#[cfg(test)]
mod tests {
    use super::super::token::tokens;
    use super::*;

    fn expanded(rules: &str, arguments: &str) -> Option<String> {
        let definition = item::first(tokens(&format!("macro_rules! m {{ {rules} }}")))?;
        Some(
            expand(&definition, tokens(arguments))?
                .source()
                .replace(' ', ""),
        )
    }

    #[test]
    fn types_need_no_separator() {
        let found = expanded(
            "($($t:ty)*) => { $([$t])* }",
            "u8 Vec<(u8, u8)> &'a mut a::B",
        );
        assert_eq!(found.unwrap(), "[u8][Vec<(u8,u8)>][&'amuta::B]");
    }

    #[test]
    fn repetitions_nest_and_see_outer_variables() {
        let rules = "($x:ident; $($k:ident: $($v:expr),+);*) => { $($(($x $k $v))+),* }";
        assert_eq!(
            expanded(rules, "x; a: 1, 2; b: 3").unwrap(),
            "(xa1)(xa2),(xb3)"
        );
    }

    #[test]
    fn the_first_matching_rule_wins() {
        let rules = "(@a) => { 1 }; ($op:tt) => { 2 }; ($($t:tt)*) => { 3 }";
        assert_eq!(expanded(rules, "@a").unwrap(), "1");
        assert_eq!(expanded(rules, ">>=").unwrap(), "2");
        assert_eq!(expanded(rules, "a b").unwrap(), "3");
        assert_eq!(expanded("() => {}", "a"), None);
    }
}
