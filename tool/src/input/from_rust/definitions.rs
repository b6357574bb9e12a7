//! What a solution's file defines, and which of its code reads input.

use std::collections::{HashMap, HashSet};

use super::{MAX_DEPTH, Result, refuse};
use crate::base::syntax::item::{self, Item, ItemKind};
use crate::base::syntax::token::{Token, TokenKind, TokenRun, Tokens};

/// Functions that take input without `input!`.
const BY_HAND: [&str; 4] = ["read_line", "read_until", "next_token", "next_token_unwrap"];

/// A function, a method or a `macro_rules!`.
pub struct Function {
    pub item: Item,
    /// The header of the `impl` or the trait that holds a method.
    pub owner: Option<Tokens>,
    reads: bool,
}

/// Definitions by bare name, from any depth. A name with two meanings has none that can be used.
#[derive(Default)]
pub struct Definitions {
    functions: HashMap<&'static str, Vec<Function>>,
    constants: HashMap<&'static str, Vec<Item>>,
    types: HashMap<&'static str, Vec<Item>>,
    /// The names that a `let` declares, with what it sets them to.
    locals: HashMap<&'static str, Tokens>,
    /// The names in each `from SOURCE,`.
    sources: HashSet<&'static str>,
    has_stdin: bool,
}

impl Definitions {
    pub fn of(file: &Token) -> Result<Self> {
        let mut definitions = Self::default();
        definitions.collect(file.inner, None);
        // Each pass finds the callers of what the last one found.
        for _ in 0..MAX_DEPTH {
            let mut found = Vec::new();
            for (&name, functions) in &definitions.functions {
                for (index, function) in functions.iter().enumerate() {
                    if !function.reads && definitions.reads(function.item.contents()) {
                        found.push((name, index));
                    }
                }
            }
            if found.is_empty() {
                return Ok(definitions);
            }
            for (name, index) in found {
                definitions.functions.entry(name).or_default()[index].reads = true;
            }
        }
        refuse(file, format!("its calls nest more than {MAX_DEPTH} deep"))
    }

    fn collect(&mut self, tokens: Tokens, owner: Option<Tokens>) {
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let starts = at == 0 || matches!(tokens[at - 1].text, ";" | "{" | "[");
            let found = starts.then(|| item::first(&tokens[at..])).flatten();
            if let Some(item) = found.filter(|item| item.kind != ItemKind::MacroCall) {
                self.define(item, owner);
                at += item.tokens.len();
                continue;
            }
            if token.is("let") {
                let name = at + 1 + usize::from(tokens.has(at + 1, "mut"));
                let value = tokens[at..].split(|token| token.is(";")).next();
                self.locals.extend(tokens.ident(name).zip(value));
            }
            if let Some(group) =
                reading_macro(tokens, at).filter(|group| group.inner.has(0, "from"))
            {
                let source = group.inner.iter().take_while(|token| !token.is(","));
                self.sources.extend(source.map(|token| token.text));
            }
            self.has_stdin |= token.is("stdin");
            self.collect(token.inner, None);
            at += 1;
        }
    }

    fn define(&mut self, item: Item, owner: Option<Tokens>) {
        if item
            .attribute("cfg")
            .is_some_and(|cfg| cfg.source() == "cfg(test)")
        {
            return;
        }
        match item.kind {
            ItemKind::Function | ItemKind::MacroRules => {
                let reads = false;
                let function = Function { item, owner, reads };
                self.functions.entry(item.name).or_default().push(function);
            }
            ItemKind::Value if owner.is_none() => {
                self.constants.entry(item.name).or_default().push(item);
            }
            ItemKind::Alias | ItemKind::Struct | ItemKind::Enum if owner.is_none() => {
                self.types.entry(item.name).or_default().push(item);
            }
            _ => {}
        }
        let owner = matches!(item.kind, ItemKind::Impl | ItemKind::Trait).then(|| item.header());
        self.collect(item.contents(), owner);
    }

    pub fn functions(&self, name: &str) -> &[Function] {
        self.functions.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn types(&self, name: &str) -> &[Item] {
        self.types.get(name).map_or(&[], Vec::as_slice)
    }

    /// What a `const` is set to.
    pub fn constant(&self, name: &str) -> Option<Tokens> {
        let [item] = &self.constants.get(name)?[..] else {
            return None;
        };
        let value = item.header().splitn(2, |token| token.is("=")).nth(1);
        value.filter(|_| !item.subject().has(0, "mut"))
    }

    pub fn is_source(&self, name: &str) -> bool {
        self.sources.contains(name)
    }

    /// Whether the `SOURCE` of a `from SOURCE,` can be standard input, rather than a string.
    pub fn may_be_stdin(&self, source: &[Token]) -> bool {
        let is_string = |run: &[Token], at: usize| run[at].string().is_some();

        let is_fixed = |tokens: &[Token]| tokens.anywhere(&is_string) && !tokens.mentions("stdin");
        let names_fixed = |run: &[Token], at: usize| {
            let value = self.locals.get(run[at].text);
            value.is_some_and(|value| is_fixed(value))
        };
        self.has_stdin && !is_fixed(source) && !source.anywhere(&names_fixed)
    }

    /// Whether running `tokens` may read input.
    pub fn reads(&self, tokens: &[Token]) -> bool {
        tokens.anywhere(&|run, at| self.reads_at(run, at))
    }

    /// Whether this very token names a macro or a function that reads input.
    pub fn reads_at(&self, tokens: &[Token], at: usize) -> bool {
        tokens[at].kind == TokenKind::Ident
            && (reading_macro(tokens, at).is_some()
                || BY_HAND.contains(&tokens[at].text)
                || self.meant(tokens, at).any(|function| function.reads))
    }

    /// The functions and macros of the file that a token may name.
    pub fn meant(&self, tokens: &[Token], at: usize) -> impl Iterator<Item = &Function> {
        let name = tokens[at].name();
        let is_macro = tokens.has(at + 1, "!");
        let is_call = tokens.has(at + 1, "(") || tokens.has(at + 1, "::");
        let is_method = tokens.follows(at, ".");
        let is_other = tokens.follows(at, "fn") || tokens.has(at + 1, ":");
        let qualifier = (at > 1 && tokens.follows(at, "::")).then(|| tokens[at - 2].text);
        let functions = self.functions(name).iter();
        functions.filter(move |function| match (function.item.kind, function.owner) {
            (ItemKind::MacroRules, _) => is_macro,
            _ if is_macro || is_other => false,
            (_, None) => !is_method && (is_call || !self.locals.contains_key(name)),
            (_, Some(_)) if is_method => is_call,
            // A single letter is a type parameter, which may stand for any owner.
            (_, Some(owner)) => qualifier.is_some_and(|name| {
                name == "Self" || name.len() == 1 || owner.iter().any(|token| token.is(name))
            }),
        })
    }
}

/// The brackets of the `input!` or `read_value!` whose name is at `at`.
pub fn reading_macro(tokens: &[Token], at: usize) -> Option<&Token> {
    let name = tokens.ident(at)?;
    let known = matches!(
        name.strip_suffix("_interactive").unwrap_or(name),
        "input" | "read_value"
    );
    tokens
        .group(at + 2)
        .filter(|_| known && tokens.has(at + 1, "!"))
}
