//! Reads an `impl`'s header, to tell when it can apply.

use super::{Catalog, Namespace, NodeId};
use crate::base::syntax::item::{self, Item, ItemKind};
use crate::base::syntax::token::{Token, TokenRun, Tokens};

/// The deepest chain of type aliases that is followed.
const MAX_ALIASES: usize = 16;

#[derive(Clone, Default)]
pub struct Header {
    pub is_inherent: bool,
    /// The trait, if it is part of the bundle. Open `cfg`s can leave several candidates.
    pub traits: Vec<NodeId>,
    /// The impl cannot apply unless the program has one node from each of these lists. Its bounds
    /// do not count, since a primitive type can meet a bound that nothing else mentions.
    pub needs: Vec<Vec<NodeId>>,
    /// The trait's name, without its path.
    pub name: &'static str,
    /// What rustc would spell out in naming any type that the impl applies to, or an argument of
    /// its trait: names of types, and the signs of references, tuples and slices.
    pub words: Vec<&'static str>,
}

/// An impl's generic parameters, its trait and its type.
pub fn split(item: &Item) -> (Tokens, Option<Tokens>, Tokens) {
    let (generics, rest) = item.subject().split_at(item::generics_end(item.subject()));
    let find = |test: &dyn Fn(usize) -> bool| item::outside_generics(rest).find(|&at| test(at));
    let end = find(&|at| rest.has(at, "where")).unwrap_or(rest.len());
    let is_binder = |at: usize| {
        rest.has(at + 1, "<")
            && rest
                .get(at + 2)
                .is_some_and(|token| token.text.starts_with('\''))
    };
    match find(&|at| at < end && rest.has(at, "for") && !is_binder(at)) {
        Some(at) => (generics, Some(&rest[..at]), &rest[at + 1..end]),
        None => (generics, None, &rest[..end]),
    }
}

fn parameters(generics: &[Token]) -> Vec<&'static str> {
    let list = generics
        .get(1..generics.len().saturating_sub(1))
        .unwrap_or(&[]);
    let name = |parameter: &[Token]| parameter.ident(usize::from(parameter.has(0, "const")));
    item::split_list(list)
        .into_iter()
        .filter_map(name)
        .collect()
}

/// Whether a name from outside the bundle is that of a type, not a keyword or a constant.
fn is_type(name: &str) -> bool {
    const PRIMITIVES: &str =
        "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";
    let is_camel = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    is_camel && name != "Self" || PRIMITIVES.split(' ').any(|it| it == name)
}

impl Catalog<'_> {
    pub fn header(&mut self, id: NodeId) -> Header {
        let (generics, implemented, subject) = split(&self.nodes[id].item);
        let mut header = Header {
            is_inherent: implemented.is_none(),
            ..Header::default()
        };
        if let Some(implemented) = implemented {
            let (path, _) = item::path(implemented);
            header.traits = self.types_named(id, &path);
            header.name = match header.traits.first() {
                Some(&id) => self.nodes[id].item.name,
                None => path.last().copied().unwrap_or(""),
            };
        }
        for tokens in implemented.into_iter().chain([subject]) {
            self.add_needs(id, tokens, &parameters(generics), 0, &mut header);
        }
        if header.is_inherent {
            // Its own functions may bring the type's arguments into the program.
            header.needs.truncate(1);
        }
        header.words.retain(|word| *word != header.name);
        header
    }

    /// What a path in a node may name; nothing, if it may lead out of the bundle.
    fn types_named(&mut self, at: NodeId, path: &[&'static str]) -> Vec<NodeId> {
        let found = self.resolve(self.nodes[at].module, None, path, Namespace::Type);
        let targets: Option<_> = found.iter().map(|found| found.target).collect();
        targets.unwrap_or_default()
    }

    fn add_needs(
        &mut self,
        at: NodeId,
        tokens: Tokens,
        generic: &[&str],
        depth: usize,
        header: &mut Header,
    ) {
        // A projection or a macro can stand for a type that has nothing to do with what it mentions.
        if tokens.iter().any(|token| token.is("as") || token.is("!")) || depth > MAX_ALIASES {
            header.words.extend(tokens.index_of("!").map(|_| "!"));
            return;
        }
        let mut index = 0;
        while index < tokens.len() {
            let (path, length) = item::path(&tokens[index..]);
            if length == 0 && !tokens.has(index, "{") {
                let token = &tokens[index];
                header.words.extend(match token.text {
                    "&" | "*" | "[" => Some(token.text),
                    "(" if token.inner.is_empty() => Some("()"),
                    "(" => token.inner.index_of(",").map(|_| "("),
                    _ => None,
                });
                self.add_needs(at, token.inner, generic, depth, header);
            }
            index += length.max(1);
            header
                .words
                .extend(path.first().filter(|word| **word == "mut"));
            if path.first().is_none_or(|first| generic.contains(first)) || tokens.has(index, "=") {
                continue;
            }
            let targets = self.types_named(at, &path);
            match targets[..] {
                [alias] if self.kind(alias) == ItemKind::Alias => {
                    let definition = &self.nodes[alias].item.subject()[1..];
                    let (generics, value) = definition.split_at(item::generics_end(definition));
                    self.add_needs(alias, value, &parameters(generics), depth + 1, header);
                }
                [] => header
                    .words
                    .extend(path.last().filter(|name| is_type(name))),
                _ if targets.iter().any(|&id| self.kind(id) == ItemKind::Alias) => {}
                _ => {
                    if let [only] = targets[..] {
                        header.words.push(self.nodes[only].item.name);
                    }
                    header.needs.push(targets);
                }
            }
        }
    }
}
