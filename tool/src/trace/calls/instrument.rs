//! Rewrites functions and closures so that they report their calls.
//!
//! The rewritten text has every line where the original has it.

use anyhow::{Result, bail};

use super::outline::{Form, Function, Outline, type_name};
use crate::base::syntax::edit::{Edits, apply, end, start};
use crate::base::syntax::item;
use crate::base::syntax::token::{Token, TokenKind, TokenRun, Tokens};

/// Structs within structs are taken apart to this depth.
const FIELD_DEPTH: usize = 2;

/// How much of a call's state is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Fields and captured variables too, and what the call leaves of them.
    State,
    /// The arguments, as the call finds them. This borrows less, so more code compiles with it.
    Arguments,
}

/// `source`, with `functions` reporting to the crate `library`.
pub fn instrument(
    source: &str,
    outline: &Outline,
    functions: &[&Function],
    reach: Reach,
    library: &str,
) -> Result<String> {
    let mut edits = Edits::new();
    for (index, &function) in functions.iter().enumerate() {
        Rewrite {
            outline,
            function,
            reach,
        }
        .edit(index, &mut edits)?;
    }
    edits.sort_by_key(|(range, _)| range.start);
    Ok(format!(
        "{}\n#[allow(warnings)] mod __bonsai {{\n{}\nuse ::{library}::observe;\n\
         mod repeats {{\n{}}}\nmod states {{\n{}}}\nmod text {{\n{}}}\n}}\n",
        apply(source, edits),
        include_str!("runtime/calls.rs"),
        include_str!("runtime/repeats.rs"),
        include_str!("runtime/states.rs"),
        include_str!("runtime/text.rs"),
    ))
}

struct Rewrite<'a> {
    outline: &'a Outline,
    function: &'a Function,
    reach: Reach,
}

/// The lists that `traced_call!` takes.
#[derive(Default)]
struct Lists {
    arguments: Vec<String>,
    found: Vec<String>,
    left: Vec<String>,
    lent: Vec<String>,
    /// Statements that take apart the parameters that were patterns.
    patterns: String,
}

impl Rewrite<'_> {
    fn edit(&self, index: usize, edits: &mut Edits) -> Result<()> {
        let (mut lists, result, open, close, must_borrow);
        match &self.function.form {
            Form::Item(item) => {
                for qualifier in &item.tokens[..item.keyword] {
                    match qualifier.text {
                        "async" => bail!("--fn cannot follow the `async fn` {}", item.name),
                        "const" => edits.push((start(qualifier)..end(qualifier), String::new())),
                        _ => {}
                    }
                }
                let signature = &item.header()[item.keyword + 2..];
                let signature = &signature[item::generics_end(signature)..];
                let (Some((parameters, after)), Some(body)) =
                    (signature.split_first(), item.body())
                else {
                    bail!(
                        "line {}: the function has no parameter list",
                        self.function.line
                    );
                };
                let returned = match after.split_first() {
                    Some((arrow, rest)) if arrow.is("->") => {
                        &rest[..rest.index_of("where").unwrap_or(rest.len())]
                    }
                    _ => &[],
                };
                lists = self.parameters(parameters.inner, returned, edits);
                result = (returned, "()");
                let attributes = &body.inner[..item::inner_attributes_end(body.inner)];
                (open, close) = (
                    attributes.last().map_or(start(body) + 1, end),
                    end(body) - 1,
                );
                // `#[fastout]` flushes its buffer after the body.
                must_borrow = (item.attributes()).any(|path| path.mentions("fastout"));
            }
            Form::Closure(closure) => {
                lists = self.parameters(closure.parameters, closure.result, edits);
                for variable in closure
                    .captures
                    .iter()
                    .filter(|_| self.reach == Reach::State)
                {
                    let part = format!("other {:?} {}", variable.name(), variable.text);
                    lists.found.push(part.clone());
                    lists.left.push(part);
                }
                result = (closure.result, "_");
                (open, close) = (start(&closure.body[0]), closure.body.last().map_or(0, end));
                must_borrow = true;
            }
        }
        let result = match result {
            ([], otherwise) => otherwise.to_owned(),
            (written, _) => one_line(&without_impl(written)),
        };
        let capture = if must_borrow || !lists.left.is_empty() {
            ""
        } else {
            "move"
        };
        let [arguments, found, left] =
            [lists.arguments, lists.found, lists.left].map(|it| it.join(", "));
        let (lent, patterns) = (lists.lent.join(" "), lists.patterns);
        let call = format!(
            " {{ crate::__bonsai::traced_call!({index}, [{arguments}], [{found}], [{left}], \
             [{lent}], {result}, [{capture}], {{ {patterns}"
        );
        edits.extend([(open..open, call), (close..close, "}) } ".to_owned())]);
        Ok(())
    }

    fn parameters(&self, list: Tokens, result: &[Token], edits: &mut Edits) -> Lists {
        // What such a result was lent cannot be read while it lives.
        let may_borrow = result.anywhere(&|run, at| {
            run[at].kind == TokenKind::Lifetime || matches!(run[at].text, "&" | "impl")
        });
        let mut lists = Lists::default();
        for (index, parameter) in item::split_list(list).into_iter().enumerate() {
            let parameter = &parameter[item::attributes_end(parameter)..];
            let (pattern, kind) = match parameter.index_of(":") {
                Some(colon) => (&parameter[..colon], &parameter[colon + 1..]),
                None if parameter.mentions("self") => (parameter, parameter),
                None => (parameter, &[][..]),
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
                    lists.patterns += &format!("let {} = {variable}; ", one_line(pattern));
                    (one_line(pattern), variable)
                }
            };
            let is_reference = kind.has(0, "&");
            let is_unique = is_reference && kind.iter().take(3).any(|token| token.is("mut"));
            let passed = if is_reference && !is_unique {
                "shared"
            } else {
                "other"
            };
            lists
                .arguments
                .push(format!("{passed} {name:?} {variable}"));

            let parts = self.parts(passed, &name, &variable, kind, FIELD_DEPTH);
            let outlasts = if is_unique {
                !may_borrow
            } else {
                is_reference && !pattern.has(0, "mut")
            };
            if outlasts && self.reach == Reach::State {
                lists.left.extend(parts.clone());
                lists
                    .lent
                    .extend((is_unique && name != "self").then_some(variable));
            }
            lists.found.extend(parts);
        }
        lists
    }

    /// The fields of `place` if its type is one of the solution's structs, or else itself.
    fn parts(
        &self,
        passed: &str,
        name: &str,
        place: &str,
        kind: &[Token],
        depth: usize,
    ) -> Vec<String> {
        let owner = match type_name(kind) {
            "self" | "Self" if depth == FIELD_DEPTH => self.function.owner(),
            other => other,
        };
        let fields = self.outline.fields(owner, self.function);
        let Some(fields) = fields.filter(|_| depth > 0 && self.reach == Reach::State) else {
            let star = if kind.has(0, "&") { "*" } else { "" };
            return vec![format!("{passed} {name:?} {star}{place}")];
        };
        let of_field = |(field, kind): (&Token, Tokens)| {
            let (name, place) = (
                format!("{name}.{}", field.name()),
                format!("{place}.{}", field.text),
            );
            self.parts(passed, &name, &place, kind, depth - 1)
        };
        fields.into_iter().flat_map(of_field).collect()
    }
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

    /// The copy, without the code that is appended to it.
    fn copy(source: &str, names: &str) -> Result<String> {
        let outline = Outline::of(source)?;
        let copy = instrument(
            source,
            &outline,
            &outline.choose(names)?,
            Reach::State,
            "algo",
        )?;
        Ok(copy[..copy.find("\n#[allow(warnings)] mod").unwrap()].to_owned())
    }

    #[test]
    fn lines_stay_where_they_are() {
        let source = "fn f(\n(a, // why\nb): (u8, u8),\n) -> Vec<\nu8> {\nbody\n}\nafter";
        let copy = copy(source, "f").unwrap();
        let lines: Vec<&str> = copy.lines().collect();
        assert_eq!((lines[5], lines[7]), ("body", "after"));
    }

    #[test]
    fn half_written_source_causes_no_panic() {
        let source = "struct A { b : u8 , c : A }
            impl < T > A < T > where T : Copy { fn go ( & mut self , ( a , b ) : P ) -> u8 { self . go ( ) } }
            fn main ( ) { input ! { n : u8 } let mut walk = Fix { f : & | own , x : u8 | -> u8 { n } , } ; }";
        for cut in 0..source.len() {
            for word in source[cut..].split_inclusive(' ').take(1) {
                let broken = [&source[..cut], &source[cut + word.len()..]].concat();
                if let Ok(copy) = copy(&broken, "go,walk") {
                    assert_eq!(copy.lines().count(), broken.lines().count());
                }
            }
        }
    }
}
