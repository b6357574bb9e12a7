//! Follows statements, expressions and calls in the order that they run.

use super::definitions::reading_macro;
use super::statements::{self, construct_end};
use super::{Binding, Meaning, Reader, Result, refuse};
use crate::base::syntax::item::{self, Item, ItemKind};
use crate::base::syntax::token::{Token, TokenRun, Tokens};

/// Macros that evaluate each of their arguments once.
const PLAIN_MACROS: [&str; 6] = ["print", "println", "write", "writeln", "format", "vec"];

impl Reader<'_> {
    pub(super) fn main(&mut self, file: &Token) -> Result<()> {
        let mut own = self.definitions.functions("input").iter();
        if let Some(own) = own.find(|own| own.item.kind == ItemKind::MacroRules) {
            return refuse(&own.item.tokens[0], "this `input!` is not proconio's");
        }
        let mut mains = self.definitions.functions("main").iter();
        let (Some(main), None) = (mains.next(), mains.next()) else {
            return refuse(file, "it needs exactly one `main`");
        };
        self.function(&main.item, &[])?;
        if self.items.is_empty() {
            let keyword = &main.item.tokens[main.item.keyword];
            return refuse(keyword, "`main` comes to no `input!` in this file");
        }
        Ok(())
    }

    pub(super) fn block(&mut self, tokens: Tokens) -> Result<()> {
        let outer = self.scope.len();
        self.statements(tokens)?;
        self.scope.truncate(outer);
        Ok(())
    }

    /// Leaves what they declare in scope.
    pub(super) fn statements(&mut self, mut rest: Tokens) -> Result<()> {
        for whole in statements::split(rest) {
            rest = &rest[whole.len()..];
            let (attributes, tokens) = whole.split_at(item::attributes_end(whole));
            if item::first(tokens).is_some_and(|item| item.kind != ItemKind::MacroCall) {
                continue;
            }
            let is_conditional = attributes.mentions("cfg");
            if is_conditional && self.definitions.reads(tokens) {
                return refuse(&tokens[0], "this reads only under a `cfg`");
            } else if tokens.has(0, "let") {
                self.local(tokens, is_conditional)?;
            } else if self.choice_with_rest(tokens, rest)? {
                break;
            } else if construct_end(tokens).is_some() {
                self.construct(tokens)?;
            } else {
                self.expression(tokens)?;
            }
        }
        Ok(())
    }

    fn local(&mut self, tokens: Tokens, is_conditional: bool) -> Result<()> {
        let tokens = &tokens[1..tokens.len() - usize::from(tokens.follows(tokens.len(), ";"))];
        let equals = tokens.index_of("=");
        let (left, value) =
            equals.map_or((tokens, &[][..]), |at| (&tokens[..at], &tokens[at + 1..]));
        let pattern = left.split(|token| token.is(":")).next().unwrap_or(left);
        if let Some(group) = lone_read(value).filter(|_| !pattern.is_empty()) {
            self.may_read(group)?;
            return self.read_value(group, pattern);
        }
        let meaning = match is_conditional {
            true => Meaning::Unknown,
            false => self.meaning(value),
        };
        self.expression(value)?;
        self.bind(pattern, meaning);
        Ok(())
    }

    /// What is known of an expression that reads nothing.
    pub(super) fn meaning(&self, tokens: &[Token]) -> Meaning {
        if let Some(number) = self.number(tokens) {
            return Meaning::Number(number);
        }
        let start = tokens
            .iter()
            .take_while(|token| matches!(token.text, "&" | "*"));
        let tokens = &tokens[start.count()..];
        let binding = tokens.ident(0).and_then(|name| self.binding(name));
        match binding.filter(|binding| !binding.mutable) {
            Some(binding) if ["", ".as_str()", "[..]"].contains(&&*tokens[1..].source()) => {
                binding.meaning.clone()
            }
            _ => Meaning::Unknown,
        }
    }

    /// Declares a pattern's variables. Only a lone name can take the `meaning`.
    pub(super) fn bind(&mut self, pattern: &[Token], meaning: Meaning) {
        let mutable = pattern.has(0, "mut");
        let meaning = match &pattern[usize::from(mutable)..] {
            [name] if name.is_ident() => meaning,
            _ => Meaning::Unknown,
        };
        statements::names(pattern, &mut |name| {
            let meaning = meaning.clone();
            self.scope.push(Binding {
                name,
                meaning,
                mutable,
            });
        });
    }

    /// Drops what is known of the variables that `tokens` may change.
    pub(super) fn forget(&mut self, tokens: &[Token]) {
        statements::changes(tokens, &mut |name| {
            let binding = self.scope.iter_mut().rfind(|binding| binding.name == name);
            if let Some(binding) = binding.filter(|binding| binding.mutable) {
                binding.meaning = Meaning::Unknown;
            }
        });
    }

    /// Refuses a read that the program may never come to.
    pub(super) fn may_read(&self, at: &Token) -> Result<()> {
        if let Some(Token { text, .. }) = self.jumps.first().map(|jump| jump.token) {
            let line = self.lines.of(at.origin.offset as usize);
            let reason = format!("this `{text}` may skip what line {line} reads");
            return refuse(&self.jumps[0].token, reason);
        } else if self.ended {
            return refuse(at, "this reads after the input has ended");
        }
        Ok(())
    }

    /// A block, a loop, a `match` or an `if`.
    pub(super) fn construct(&mut self, whole: Tokens) -> Result<()> {
        if self.definitions.reads(whole) {
            let (label, tokens) = statements::label(whole);
            self.nested(&tokens[0], |reader| match tokens[0].text {
                "if" => reader.branch(tokens, None),
                "match" => reader.arms(tokens),
                "for" | "while" | "loop" => reader.repeat(tokens, label),
                _ => reader.block(tokens[tokens.len() - 1].inner),
            })?;
        } else {
            self.forget(whole);
        }
        self.jumps.extend(statements::jumps(whole));
        Ok(())
    }

    pub(super) fn expression(&mut self, tokens: Tokens) -> Result<()> {
        self.forget(tokens);
        // What follows one of these tokens may run any number of times.
        let mut lazy = false;
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            lazy |= matches!(token.text, "&&" | "||" | "|" | "else");
            let construct = construct_end(&tokens[at..]).filter(|_| !tokens.follows(at, "!"));
            let part = &tokens[at..at + construct.unwrap_or(1)];
            let reads = self.definitions.reads_at(tokens, at)
                || self
                    .definitions
                    .reads(construct.map_or(token.inner, |_| part));
            at += match reads {
                false => part.len(),
                true if lazy => return refuse(token, "there is no telling how often this reads"),
                true if construct.is_some() => self.construct(part).map(|()| part.len())?,
                true if token.is_group() => self.arguments(tokens, at).map(|()| 1)?,
                true => self.call(tokens, at)?,
            };
        }
        self.jumps.extend(statements::jumps(tokens));
        Ok(())
    }

    /// Follows the brackets at `at`, which read.
    fn arguments(&mut self, tokens: Tokens, at: usize) -> Result<()> {
        let group = &tokens[at];
        let owner = tokens[..at].last().filter(|_| group.is("("));
        if let Some(name) = tokens[..at]
            .iter()
            .nth_back(1)
            .filter(|_| tokens.follows(at, "!"))
            && name.is_ident()
            && !PLAIN_MACROS.contains(&name.text)
        {
            return refuse(name, format!("this reads inside `{}!`", name.text));
        }
        self.nested(group, |reader| {
            match (
                owner.map(|name| name.text),
                statements::closure(group.inner),
            ) {
                (Some("spawn"), Some((_, body))) => reader.closure(body),
                (Some("spawn"), None) if group.inner.len() == 1 => {
                    reader.enter(group.inner, 0, &[])
                }
                (Some("map" | "for_each"), Some(closure)) => reader.each(tokens, at, closure),
                _ => reader.expression(group.inner),
            }
        })
    }

    /// Follows one run of a closure's body.
    pub(super) fn closure(&mut self, body: Tokens) -> Result<()> {
        let before = self.jumps.len();
        self.block(body)?;
        self.jumps.truncate(before);
        Ok(())
    }

    /// Follows the macro or the function named at `at`, and says how many tokens that takes.
    fn call(&mut self, tokens: Tokens, at: usize) -> Result<usize> {
        let name = &tokens[at];
        self.may_read(name)?;
        if let Some(group) = reading_macro(tokens, at) {
            match name.text.starts_with("input") {
                true => self.input(group)?,
                false => drop(self.read_unnamed(group, "value")?),
            }
            return Ok(3);
        } else if !tokens.has(at + 1, "(") {
            return cannot_follow(name);
        }
        let arguments = tokens[at + 1].inner;
        self.nested(name, |reader| {
            reader.expression(arguments)?;
            reader.enter(tokens, at, arguments)
        })?;
        Ok(2)
    }

    fn enter(&mut self, tokens: Tokens, at: usize, arguments: &[Token]) -> Result<()> {
        let mut meant = self.definitions.meant(tokens, at);
        match (meant.next(), meant.next()) {
            // Only types could tell whose method this is.
            (Some(function), None) if !tokens.follows(at, ".") => {
                self.function(&function.item, arguments)
            }
            _ => cannot_follow(&tokens[at]),
        }
    }

    fn function(&mut self, function: &Item, arguments: &[Token]) -> Result<()> {
        let header = &function.header()[function.keyword..];
        let group = item::outside_generics(header).find(|&at| header.has(at, "("));
        let parameters = item::split_list(group.map_or(&[], |at| header[at].inner));
        let arguments = arguments.comma_separated();
        let mut meanings: Vec<_> = arguments.map(|argument| self.meaning(argument)).collect();
        if meanings.len() != parameters.len() {
            meanings = vec![Meaning::Unknown; parameters.len()];
        }
        let outer = std::mem::take(&mut self.scope);
        for (parameter, meaning) in parameters.into_iter().zip(meanings) {
            let pattern = parameter.split(|token| token.is(":")).next();
            self.bind(pattern.unwrap_or(parameter), meaning);
        }
        self.closure(function.contents())?;
        self.scope = outer;
        Ok(())
    }

    /// What `tokens` stand for. A lone `read_value!` is read now, as the variable `name`.
    pub(super) fn operand(&mut self, tokens: Tokens, name: &str) -> Result<Meaning> {
        let Some(group) = lone_read(tokens) else {
            return Ok(self.meaning(tokens));
        };
        self.may_read(group)?;
        self.read_unnamed(group, name)
    }
}

/// The brackets of the `read_value!` that `tokens` are.
fn lone_read(tokens: &[Token]) -> Option<&Token> {
    let (path, end) = item::path(tokens);
    let is_lone = path.last() == Some(&"read_value") && tokens.len() == end + 2;
    is_lone.then(|| reading_macro(tokens, end - 1)).flatten()
}

fn cannot_follow<T>(name: &Token) -> Result<T> {
    let reason = format!("`{}` reads in a way that cannot be followed", name.text);
    refuse(name, reason)
}
