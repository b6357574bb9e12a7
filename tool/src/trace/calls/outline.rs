//! The functions, closures and structs of a solution, and which of them call each other.
//!
//! This goes by names alone, without types.

use std::cmp::Reverse;

use anyhow::{Result, anyhow, bail};

use super::closures::{self, Closure};
use crate::base::names;
use crate::base::syntax::edit::{end, start};
use crate::base::syntax::item::{self, Item, ItemKind};
use crate::base::syntax::token::{self, Lines, Token, TokenRun, Tokens};

#[derive(Default)]
pub struct Outline {
    functions: Vec<Function>,
    /// Each with the modules and functions around it.
    structs: Vec<(Vec<&'static str>, Item)>,
}

/// A function with a body, or a closure with a name.
pub struct Function {
    pub form: Form,
    /// The modules, functions, types and traits around it, and last its own name.
    pub path: Vec<&'static str>,
    /// Whether it belongs to an `impl` or a trait.
    associated: bool,
    pub line: usize,
}

pub enum Form {
    Item(Item),
    Closure(Closure),
}

impl Outline {
    pub fn of(source: &str) -> Result<Self> {
        let lines = Lines::new(source);
        let file = token::lex(source.to_owned().leak(), 0)
            .map_err(|error| anyhow!("line {}: {}", lines.of(error.offset), error.message))?;
        let mut outline = Self::default();
        outline.collect(file.inner, &[], false, &mut Vec::new(), &lines);
        Ok(outline)
    }

    /// `scope` has the variables that are bound where `tokens` begin.
    fn collect(
        &mut self,
        mut tokens: Tokens,
        around: &[&'static str],
        associated: bool,
        scope: &mut Vec<&'static Token>,
        lines: &Lines,
    ) {
        let outer = scope.len();
        while let Some(first) = tokens.first() {
            if let Some(closure) = first
                .is("let")
                .then(|| Closure::bound_by(tokens, scope))
                .flatten()
            {
                self.functions.push(Function {
                    path: [around, &[closure.name.name()]].concat(),
                    associated: false,
                    line: lines.of(start(closure.name)),
                    form: Form::Closure(closure),
                });
            }
            scope.extend(closures::bound(tokens));
            let Some(item) = item::first(tokens) else {
                self.collect(first.inner, around, false, scope, lines);
                tokens = &tokens[1..];
                continue;
            };
            tokens = &tokens[item.tokens.len()..];
            let Some(body) = item.body() else { continue };
            let name = match item.kind {
                ItemKind::MacroRules => continue,
                ItemKind::Impl => type_name(item.subject()),
                _ => item.name,
            };
            let path = [around, &[name]].concat();
            let mut inner_scope = Vec::new();
            if item.kind == ItemKind::Function && body.is("{") && !name.is_empty() {
                let parameters = item.header()[item.keyword..]
                    .iter()
                    .find(|token| token.is("("));
                inner_scope = parameters.map_or(inner_scope, |list| closures::declared(list.inner));
                self.functions.push(Function {
                    form: Form::Item(item),
                    path: path.clone(),
                    associated,
                    line: lines.of(start(&item.tokens[item.keyword])),
                });
            } else if item.tokens.has(item.keyword, "struct") && body.is("{") {
                self.structs.push((around.to_vec(), item));
            }
            let inside = if name.is_empty() { around } else { &path };
            let associated = matches!(item.kind, ItemKind::Impl | ItemKind::Trait);
            self.collect(body.inner, inside, associated, &mut inner_scope, lines);
        }
        scope.truncate(outer);
    }

    /// The names and types of the fields of the struct `name`, if `function` can read them all.
    pub fn fields(&self, name: &str, function: &Function) -> Option<Vec<(&'static Token, Tokens)>> {
        let visible = (self.structs.iter())
            .filter(|(around, item)| item.name == name && function.path.starts_with(around));
        let (_, item) = visible.max_by_key(|(around, _)| around.len())?;
        let field = |field: Tokens| {
            let colon = field.index_of(":")?;
            Some((field[..colon].last()?, &field[colon + 1..]))
        };
        item::split_list(item.contents())
            .into_iter()
            .map(field)
            .collect()
    }

    /// The sets of functions that call themselves or each other, the longest first.
    pub fn recursions(&self) -> Vec<Vec<&Function>> {
        let all = &self.functions;
        let callees = |from: usize| -> Vec<usize> {
            match &all[from].form {
                Form::Closure(closure) => Vec::from_iter(closure.is_recursive().then_some(from)),
                Form::Item(_) => (0..all.len())
                    .filter(|&to| all[from].calls(&all[to]))
                    .collect(),
            }
        };
        let calls: Vec<Vec<usize>> = (0..all.len()).map(callees).collect();
        let reached_from = |first: &Vec<usize>| {
            let (mut reached, mut pending) = (vec![false; all.len()], first.clone());
            while let Some(next) = pending.pop() {
                if !std::mem::replace(&mut reached[next], true) {
                    pending.extend(&calls[next]);
                }
            }
            reached
        };
        let reaches: Vec<Vec<bool>> = calls.iter().map(reached_from).collect();
        let mut sets: Vec<Vec<&Function>> = Vec::new();
        for (first, reached) in reaches.iter().enumerate() {
            let set = (0..all.len()).filter(|&other| reached[other] && reaches[other][first]);
            if set.clone().next() == Some(first) {
                sets.push(set.map(|index| &all[index]).collect());
            }
        }
        sets.sort_by_key(|set| Reverse(set.iter().map(|it| it.bytes()).sum::<usize>()));
        sets
    }

    /// The functions in a list of names, and then those in a recursion with one of them.
    pub fn choose(&self, names: &str) -> Result<Vec<&Function>> {
        let named = names.split(',').map(|name| self.find(name.trim()));
        let named: Vec<&Function> = named.collect::<Result<_>>()?;
        let is_among =
            |all: &[&Function], one: &Function| all.iter().any(|it| std::ptr::eq(*it, one));
        let mut recursions = self.recursions();
        recursions.retain(|set| named.iter().any(|function| is_among(set, function)));
        let mut chosen = Vec::new();
        for function in named.into_iter().chain(recursions.concat()) {
            if !is_among(&chosen, function) {
                chosen.push(function);
            }
        }
        Ok(chosen)
    }

    /// A function goes before a closure of its name.
    fn matching(&self, name: &str) -> Vec<&Function> {
        let all = self
            .functions
            .iter()
            .filter(|function| function.answers_to(name));
        let (items, closures): (Vec<_>, _) = all.partition(|it| matches!(it.form, Form::Item(_)));
        if items.is_empty() { closures } else { items }
    }

    fn find(&self, name: &str) -> Result<&Function> {
        match &self.matching(name)[..] {
            [function] => return Ok(function),
            [] => {}
            several => {
                let choice = |f: &&Function| {
                    format!("\n    --fn {}    (line {})", self.unique_name(f), f.line)
                };
                let choices: String = several.iter().map(choice).collect();
                bail!("`{name}` names several functions; choose one:{choices}");
            }
        }
        let nearest = names::nearest(name, self.functions.iter().map(Function::name)).map_or_else(
            || ".".to_owned(),
            |near| format!("; did you mean `{near}`?"),
        );
        let recursive = self.recursions().concat();
        let recursive: Vec<String> = recursive.iter().map(|it| self.unique_name(it)).collect();
        let there = match recursive.join(", ") {
            list if list.is_empty() => "None of its functions is recursive".to_owned(),
            list => format!("Its recursive functions: {list}"),
        };
        bail!("it has no function `{name}`{nearest} {there}")
    }

    /// A short name that means this function alone, as `--fn` takes it.
    pub fn unique_name(&self, function: &Function) -> String {
        let path = &function.path;
        (1 + usize::from(function.associated)..=path.len())
            .map(|length| path[path.len() - length..].join("::"))
            .find(|name| matches!(self.matching(name)[..], [only] if std::ptr::eq(only, function)))
            .unwrap_or_else(|| format!("{}:{}", function.name(), function.line))
    }
}

/// The last name outside `<…>`, in a type or in the header of an `impl`.
pub fn type_name(tokens: &[Token]) -> &'static str {
    let words = item::outside_generics(tokens).filter_map(|index| tokens.ident(index));
    let words = words.take_while(|&word| word != "where");
    words.last().unwrap_or_default()
}

impl Function {
    pub fn name(&self) -> &'static str {
        self.path[self.path.len() - 1]
    }

    /// The type, trait, module or function that it lies in.
    pub fn owner(&self) -> &'static str {
        self.path.iter().rev().nth(1).copied().unwrap_or_default()
    }

    fn body(&self) -> Tokens {
        match &self.form {
            Form::Item(item) => item.contents(),
            Form::Closure(closure) => closure.body,
        }
    }

    fn bytes(&self) -> usize {
        self.body()
            .iter()
            .map(|token| end(token) - start(token))
            .sum()
    }

    /// Whether `name` is an ending of the path, with or without `:LINE`.
    fn answers_to(&self, name: &str) -> bool {
        let name = name
            .strip_suffix(&format!(":{}", self.line))
            .unwrap_or(name);
        let segments = name.split("::").map(|part| part.trim_start_matches("r#"));
        self.path.ends_with(&segments.collect::<Vec<_>>())
    }

    fn calls(&self, other: &Function) -> bool {
        if matches!(other.form, Form::Closure(_)) {
            return false;
        }
        self.body().anywhere(&|run, at| {
            let called = run.has(at + 1, "(") || run.has(at + 1, "::") && run.has(at + 2, "<");
            if run.ident(at) != Some(other.name()) || !called || run.follows(at, "fn") {
                false
            } else if run.follows(at, "::") {
                run.follows(at - 1, other.owner())
                    || other.associated && run.follows(at - 1, "Self")
            } else {
                run.follows(at, ".") == other.associated
            }
        })
    }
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
        fn main() {
            fn inner<T>() { inner::<T>() }
            input! { n: usize, mut seen: [bool; n], unused: u8 }
            let odd = |x| x % 2 == 1;
            let mut walk = Fix { f: &|own, (a, b)| { let n = 1; seen[n] = odd(a); (own.f)(own, (b, a)) }, };
        }";

    fn chosen(names: &str) -> Result<Vec<String>> {
        let outline = Outline::of(SOURCE)?;
        let functions = outline.choose(names)?;
        Ok(functions.iter().map(|it| outline.unique_name(it)).collect())
    }

    #[test]
    fn recursion_is_found_through_other_functions_in_nested_ones_and_in_closures() {
        let refusal = chosen("evan").unwrap_err().to_string();
        let expected =
            "did you mean `even`? Its recursive functions: walk, even, odd, inner, A::go";
        assert!(refusal.ends_with(expected), "{refusal}");
    }

    #[test]
    fn a_function_brings_those_in_its_recursion() {
        assert_eq!(chosen("odd").unwrap(), ["odd", "even"]);
        assert_eq!(chosen("len, even,odd").unwrap(), ["len", "even", "odd"]);
        assert_eq!(chosen("odd:10").unwrap(), ["main::odd"]);
    }

    #[test]
    fn every_choice_offered_for_an_ambiguous_name_works() {
        for choice in ["A::go", "go:6"] {
            assert!(
                chosen("go")
                    .unwrap_err()
                    .to_string()
                    .contains(&format!("--fn {choice} "))
            );
            assert_eq!(chosen(choice).unwrap(), [choice]);
        }
    }

    #[test]
    fn a_closure_captures_the_outer_variables_that_it_uses() {
        let outline = Outline::of(SOURCE).unwrap();
        let Form::Closure(walk) = &outline.find("walk").unwrap().form else {
            panic!("`walk` is a closure")
        };
        assert_eq!(
            Vec::from_iter(walk.captures.iter().map(|it| it.text)),
            ["seen"]
        );
    }
}
