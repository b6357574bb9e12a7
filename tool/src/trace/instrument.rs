//! Finds the functions of a solution, and rewrites one so that it reports its calls.
//!
//! The rewritten text has every line where the original has it.

use std::ops::Range;

use anyhow::{Result, anyhow, bail};

use crate::base::names;
use crate::base::syntax::edit::{apply, end, start};
use crate::base::syntax::item::{self, Item, ItemKind};
use crate::base::syntax::token::{self, Lines, Token, TokenKind, TokenRun, Tokens};

/// A function with a body.
struct Function {
    item: Item,
    /// The modules, functions, types and traits around it, and last its own name.
    path: Vec<&'static str>,
    /// Whether it belongs to an `impl` or a trait.
    associated: bool,
    line: usize,
}

/// The functions of `source` that call themselves, directly or through others, as `--fn` names them.
///
/// This goes by names alone, without types. Source that does not parse has none.
pub fn recursive_functions(source: &str) -> Vec<String> {
    parse(source).map_or_else(|_| Vec::new(), |(_, functions)| recursive(&functions))
}

/// `source`, with the function `name` reporting to the crate `library`.
pub fn instrument(source: &str, name: &str, library: &str) -> Result<String> {
    let (tokens, functions) = parse(source)?;
    let function = choose(tokens, &functions, name)?;
    Ok(apply(source, edits(function, library)?))
}

/// Makes replacements that are in the order of the text, and keeps its line breaks.
fn parse(source: &str) -> Result<(Tokens, Vec<Function>)> {
    let lines = Lines::new(source);
    let file = token::lex(source.to_owned().leak(), 0)
        .map_err(|error| anyhow!("line {}: {}", lines.of(error.offset), error.message))?;
    let mut functions = Vec::new();
    collect(file.inner, &[], false, &lines, &mut functions);
    Ok((file.inner, functions))
}

fn collect(
    mut tokens: Tokens,
    around: &[&'static str],
    associated: bool,
    lines: &Lines,
    found: &mut Vec<Function>,
) {
    while let Some(first) = tokens.first() {
        let Some(item) = item::first(tokens) else {
            collect(first.inner, around, false, lines, found);
            tokens = &tokens[1..];
            continue;
        };
        tokens = &tokens[item.tokens.len()..];
        let Some(body) = item.body() else { continue };
        let name = match item.kind {
            ItemKind::MacroRules => continue,
            ItemKind::Impl => implementor(item.subject()),
            _ => item.name,
        };
        let path = [around, &[name]].concat();
        if item.kind == ItemKind::Function && body.is("{") && !name.is_empty() {
            found.push(Function {
                item,
                path: path.clone(),
                associated,
                line: lines.of(start(&item.tokens[item.keyword])),
            });
        }
        let inside = if name.is_empty() { around } else { &path };
        let associated = matches!(item.kind, ItemKind::Impl | ItemKind::Trait);
        collect(body.inner, inside, associated, lines, found);
    }
}

/// The name of the type in the header of an `impl`.
fn implementor(header: Tokens) -> &'static str {
    let words = item::outside_generics(header).filter_map(|index| header.ident(index));
    let words = words.take_while(|&word| word != "where");
    words.last().unwrap_or_default()
}

impl Function {
    fn name(&self) -> &'static str {
        self.item.name
    }

    fn body(&self) -> &'static Token {
        self.item.body().expect("only these are collected")
    }

    /// Whether `name` is an ending of the path, with or without `:LINE`.
    fn answers_to(&self, name: &str) -> bool {
        let name = name
            .strip_suffix(&format!(":{}", self.line))
            .unwrap_or(name);
        let segments = name.split("::").map(|part| part.trim_start_matches("r#"));
        self.path.ends_with(&segments.collect::<Vec<_>>())
    }

    /// A short name that means this function alone.
    fn unique_name(&self, all: &[Function]) -> String {
        let shortest = 1 + usize::from(self.associated);
        (shortest..=self.path.len())
            .map(|length| self.path[self.path.len() - length..].join("::"))
            .find(|name| all.iter().filter(|other| other.answers_to(name)).count() == 1)
            .unwrap_or_else(|| format!("{}:{}", self.name(), self.line))
    }

    fn calls(&self, other: &Function) -> bool {
        let owner = other.path.iter().rev().nth(1).copied().unwrap_or_default();
        self.body().inner.anywhere(&|run, at| {
            let called = run.has(at + 1, "(") || run.has(at + 1, "::") && run.has(at + 2, "<");
            if run.ident(at) != Some(other.name()) || !called || run.follows(at, "fn") {
                false
            } else if run.follows(at, "::") {
                run.follows(at - 1, owner) || other.associated && run.follows(at - 1, "Self")
            } else {
                run.follows(at, ".") == other.associated
            }
        })
    }
}

fn recursive(functions: &[Function]) -> Vec<String> {
    let callees = |caller: &Function| -> Vec<usize> {
        let all = 0..functions.len();
        all.filter(|&to| caller.calls(&functions[to])).collect()
    };
    let calls: Vec<Vec<usize>> = functions.iter().map(callees).collect();
    let returns_to = |&from: &usize| {
        let mut reached = vec![false; functions.len()];
        let mut pending = calls[from].clone();
        while let Some(next) = pending.pop() {
            if !std::mem::replace(&mut reached[next], true) {
                pending.extend(&calls[next]);
            }
        }
        reached[from]
    };
    (0..functions.len())
        .filter(returns_to)
        .map(|index| functions[index].unique_name(functions))
        .collect()
}

fn choose<'a>(tokens: Tokens, functions: &'a [Function], name: &str) -> Result<&'a Function> {
    let matching: Vec<&Function> = functions.iter().filter(|f| f.answers_to(name)).collect();
    match matching[..] {
        [function] => return Ok(function),
        [] => {}
        _ => {
            let choices: Vec<String> = (matching.iter())
                .map(|f| {
                    format!(
                        "\n    --fn {}    (line {})",
                        f.unique_name(functions),
                        f.line
                    )
                })
                .collect();
            bail!(
                "`{name}` names several functions; choose one:{}",
                choices.concat()
            );
        }
    }
    if is_closure(tokens, name) {
        bail!("`{name}` is a closure, and --fn follows only a `fn`; write it as one");
    }
    let nearest = names::nearest(name, functions.iter().map(Function::name)).map_or_else(
        || ".".to_owned(),
        |near| format!("; did you mean `{near}`?"),
    );
    let there = match recursive(functions).join(", ") {
        list if list.is_empty() => "None of its functions is recursive".to_owned(),
        list => format!("Its recursive functions: {list}"),
    };
    bail!("it has no function `{name}`{nearest} {there}")
}

fn is_closure(tokens: Tokens, name: &str) -> bool {
    tokens.anywhere(&|run, at| {
        let bound = run.follows(at, "let") || run.follows(at, "mut") && run.follows(at - 1, "let");
        let mut value = run[at..].iter().skip_while(|token| !token.is("=")).skip(1);
        let opens = |token: &Token| matches!(token.text, "|" | "||" | "move");
        bound && run.has(at, name) && value.next().is_some_and(opens)
    })
}

/// The replacements to make, in the order of the text.
fn edits(function: &Function, library: &str) -> Result<Vec<(Range<usize>, String)>> {
    let Item {
        tokens, keyword, ..
    } = function.item;
    let mut edits = Vec::new();
    for qualifier in &tokens[..keyword] {
        match qualifier.text {
            "async" => bail!("--fn cannot follow the `async fn` {}", function.name()),
            "const" => edits.push((start(qualifier)..end(qualifier), String::new())),
            _ => {}
        }
    }
    let signature = &function.item.header()[keyword + 2..];
    let Some((parameters, after)) = signature[item::generics_end(signature)..].split_first() else {
        bail!("line {}: the function has no parameter list", function.line);
    };

    let (mut arguments, mut patterns) = (Vec::new(), String::new());
    for (index, parameter) in item::split_list(parameters.inner).into_iter().enumerate() {
        let parameter = &parameter[item::attributes_end(parameter)..];
        let colon = parameter.index_of(":");
        let (pattern, kind) = match colon {
            Some(colon) => (&parameter[..colon], &parameter[colon + 1..]),
            None => (parameter, parameter),
        };
        let (name, variable) = match pattern {
            [] => continue,
            [.., last] if last.is("self") => ("self".to_owned(), "self".to_owned()),
            [name] | [Token { text: "mut", .. }, name] if name.is_ident() && !name.is("_") => {
                (name.name().to_owned(), name.text.to_owned())
            }
            [first, ..] => {
                let variable = format!("__argument{index}");
                let last = pattern.last().unwrap_or(first);
                edits.push((start(first)..end(last), format!("mut {variable}")));
                patterns += &format!("let {} = {variable}; ", one_line(pattern));
                (one_line(pattern), variable)
            }
        };
        let shared = kind.has(0, "&") && !kind.iter().take(3).any(|token| token.is("mut"));
        let place = if shared { "shared" } else { "other" };
        arguments.push(format!("{place} {name:?} {variable}"));
    }

    let result = match after.split_first() {
        Some((arrow, rest)) if arrow.is("->") => {
            let length = rest.iter().take_while(|token| !token.is("where")).count();
            one_line(&without_impl(&rest[..length]))
        }
        _ => "()".to_owned(),
    };
    let body = function.body();
    let attributes = &body.inner[..item::inner_attributes_end(body.inner)];
    let open = attributes.last().map_or(start(body) + 1, end);
    let close = end(body) - 1;
    // `#[fastout]` flushes its buffer after the body, which may therefore only borrow it.
    let buffered =
        (function.item.attributes()).any(|path| path.iter().any(|part| part.is("fastout")));
    let capture = if buffered { "" } else { "move" };
    let arguments = arguments.join(", ");
    let call =
        format!(" ::{library}::traced_call!([{arguments}], {result}, [{capture}], {{ {patterns}");
    edits.extend([(open..open, call), (close..close, "}) ".to_owned())]);
    Ok(edits)
}

/// A type with `_` for each `impl Trait`, which a closure may not name.
fn without_impl(mut tokens: &[Token]) -> Vec<Token> {
    let mut kept = Vec::new();
    while let Some(first) = tokens.first() {
        let mut length = 1;
        if first.is("impl") {
            let mut depth = 0;
            let bounds = tokens.iter().take_while(|token| {
                depth += i32::from(token.is("<")) - i32::from(token.is(">"));
                depth > 0 || depth == 0 && !token.is(",") && !token.is(";")
            });
            length = bounds.count();
            kept.extend(first.replacement("_"));
        } else {
            kept.push(first.with_inner(without_impl(first.inner)));
        }
        tokens = &tokens[length..];
    }
    kept
}

/// Source text without its comments and line breaks.
fn one_line(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens.iter().filter(|token| token.kind != TokenKind::Doc) {
        if !text.is_empty() && !token.lead.is_empty() {
            text.push(' ');
        }
        text += token.text;
        if token.is_group() {
            text.extend([&one_line(token.inner), token.closing()]);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "
        fn even(n: u8) -> bool { n == 0 || odd(n - 1) }
        fn odd(n: u8) -> bool { n != 0 && even(n - 1) }
        fn len(v: &[u8]) -> usize { v.len() }
        impl<T> A<T> where T: Copy { fn new() -> Vec<u8> { Vec::new() } fn go(&self) { self.go() } }
        fn go() {}
        fn main() { fn inner<T>() { inner::<T>() } let mut walk = |x| x; }";

    fn refusal(name: &str) -> String {
        instrument(SOURCE, name, "algo").unwrap_err().to_string()
    }

    #[test]
    fn recursion_is_found_through_other_functions_and_in_nested_ones() {
        assert_eq!(
            recursive_functions(SOURCE),
            ["even", "odd", "A::go", "inner"]
        );
    }

    #[test]
    fn every_choice_offered_for_an_ambiguous_name_works() {
        for choice in ["A::go", "go:6"] {
            assert!(refusal("go").contains(&format!("--fn {choice} ")));
            instrument(SOURCE, choice, "algo").unwrap();
        }
    }

    #[test]
    fn closures_and_unknown_names_are_explained() {
        assert!(refusal("walk").contains("is a closure"));
        assert!(
            refusal("evan").contains("did you mean `even`? Its recursive functions: even, odd")
        );
    }

    #[test]
    fn lines_stay_where_they_are() {
        let source = "fn f(\n(a, // why\nb): (u8, u8),\n) -> Vec<\nu8> {\nbody\n}\nafter";
        let copy = instrument(source, "f", "algo").unwrap();
        let lines: Vec<&str> = copy.lines().collect();
        assert_eq!((lines[5], lines[7]), ("body", "after"));
    }

    #[test]
    fn half_written_source_causes_no_panic() {
        for cut in 0..SOURCE.len() {
            for word in SOURCE[cut..].split_inclusive(' ').take(1) {
                let broken = [&SOURCE[..cut], &SOURCE[cut + word.len()..]].concat();
                if let Ok(copy) = instrument(&broken, "odd", "algo") {
                    assert_eq!(copy.lines().count(), broken.lines().count());
                }
            }
        }
    }
}
