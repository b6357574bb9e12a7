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

impl Catalog<'_> {
    pub fn header(&mut self, id: NodeId) -> Header {
        let (generics, implemented, subject) = split(&self.nodes[id].item);
        let mut header = Header {
            is_inherent: implemented.is_none(),
            ..Header::default()
        };
        if let Some(implemented) = implemented {
            header.traits = self.types_named(id, &item::path(implemented).0);
        }
        for tokens in implemented.into_iter().chain([subject]) {
            self.add_needs(id, tokens, &parameters(generics), 0, &mut header.needs);
        }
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
        needs: &mut Vec<Vec<NodeId>>,
    ) {
        // A projection or a macro can stand for a type that has nothing to do with what it mentions.
        if tokens.iter().any(|token| token.is("as") || token.is("!")) || depth > MAX_ALIASES {
            return;
        }
        let mut index = 0;
        while index < tokens.len() {
            let (path, length) = item::path(&tokens[index..]);
            if length == 0 && !tokens.has(index, "{") {
                self.add_needs(at, tokens[index].inner, generic, depth, needs);
            }
            index += length.max(1);
            if path.first().is_none_or(|first| generic.contains(first)) || tokens.has(index, "=") {
                continue;
            }
            let targets = self.types_named(at, &path);
            match targets[..] {
                [alias] if self.kind(alias) == ItemKind::Alias => {
                    let definition = &self.nodes[alias].item.subject()[1..];
                    let (generics, value) = definition.split_at(item::generics_end(definition));
                    self.add_needs(alias, value, &parameters(generics), depth + 1, needs);
                }
                _ if targets.is_empty()
                    || targets.iter().any(|&id| self.kind(id) == ItemKind::Alias) => {}
                _ => needs.push(targets),
            }
        }
    }
}
