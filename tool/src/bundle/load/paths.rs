//! Rewrites the paths whose meaning would change when a crate becomes a module.

use anyhow::Result;

use super::{At, Loader, Within, take_attribute};
use crate::base::syntax::token::{Token, TokenRun, Tokens};
use crate::base::syntax::{is_keyword, item, uses};
use crate::bundle::crates::CrateId;

/// Words after which `::` starts a path, though they look like its first segment.
const KEYWORDS: [&str; 17] = [
    "use", "as", "in", "for", "impl", "dyn", "mut", "const", "return", "match", "if", "else",
    "while", "let", "where", "break", "pub",
];

const STANDARD: [&str; 3] = ["std", "core", "alloc"];

impl Loader<'_> {
    /// The path of a crate's module.
    fn module_path(&self, krate: CrateId) -> String {
        format!("crate::{}", self.setting.modules[krate])
    }

    fn dependency(&self, name: &str) -> Option<CrateId> {
        self.own().dependencies.get(name).copied()
    }

    /// The path of a crate in the bundle: its module, or its own name if the judge has it.
    fn crate_path(&self, krate: CrateId) -> String {
        match &self.setting.crates.list[krate] {
            judges if judges.provided => format!("::{}", judges.name),
            _ => self.module_path(krate),
        }
    }

    /// That path, unless it is just `::name`.
    fn other_path(&self, krate: CrateId, name: &str) -> Option<String> {
        Some(self.crate_path(krate)).filter(|it| it.strip_prefix("::") != Some(name))
    }

    /// What `::name` is in the bundle, if it names a crate that is called otherwise there.
    fn global_path(&self, name: &str) -> Option<String> {
        let aliases = self.prelude.aliases.iter().filter(|_| !self.is_2015());
        let alias = aliases.rev().find(|it| it.0 == name).map(|it| it.1);
        if let Some(krate) = self.dependency(name).or(alias) {
            return self.other_path(krate, name);
        }
        let is_std = name == "alloc" || self.prelude.standard.contains(&name);
        (is_std && !self.is_solution()).then(|| "::std".to_owned())
    }

    /// Whether paths in `use` and after a leading `::` start at the crate's root.
    fn is_2015(&self) -> bool {
        self.setting.crates.package(self.krate).edition == "2015" && !self.is_solution()
    }

    pub(super) fn path_start(&self, At { rest, done, place }: At) -> Option<usize> {
        let (token, end) = (rest[0], done.len());
        let is_first =
            !done.follows(end, "::") && !done.follows(end, "$") && !done.follows(end, ".");
        let code = match token.text {
            "::" if starts_path(done, &token) => {
                let name = rest.ident(1)?;
                let code = match self.global_path(name) {
                    Some(path) => path,
                    None if self.is_2015()
                        && !STANDARD.contains(&name)
                        && self.dependency(name).is_none() =>
                    {
                        format!("{}::{name}", self.module_path(self.krate))
                    }
                    None => return None,
                };
                done.extend(token.replacement(&code));
                return Some(2);
            }
            _ if self.is_solution() => return None,
            "crate" if done.follows(end, "$") => self.module_path(self.krate),
            // In an exported macro, a bare `crate` is whichever crate calls it.
            "crate"
                if place.in_exported_macro
                    && self.setting.solution_names.contains(rest.ident(2)?) =>
            {
                return None;
            }
            "crate" if rest.has(1, "::") || done.follows(end, "use") => {
                self.module_path(self.krate)
            }
            "gen" if !done.follows(end, "$") => "r#gen".to_owned(),
            "try" | "async" | "await" if self.is_2015() && is_first => format!("r#{}", token.text),
            name if place.local_inner_macros
                && is_first
                && is_call(rest)
                && !KEYWORDS.contains(&name) =>
            {
                format!("${}::{name}", self.module_path(self.krate))
            }
            _ => return None,
        };
        done.extend(token.replacement(&code));
        Some(1)
    }

    /// Keeps `pub(crate)` within the crate's module, or it would change what globs and method
    /// calls find in the solution.
    pub(super) fn visibility(&self, At { rest, done, place }: At) -> Option<usize> {
        let scope = rest.group(1)?.inner;
        if self.is_solution()
            || place.in_exported_macro
            || scope.len() != 1
            || !scope.has(0, "crate")
        {
            return None;
        }
        let code = match place.depth {
            1 if !place.in_macro && place.within == Within::Code => "pub(super)".to_owned(),
            _ => format!("pub(in {})", self.module_path(self.krate)),
        };
        done.extend(rest[0].replacement(&code));
        Some(2)
    }

    /// Turns `extern crate` into a `use`, or into nothing.
    pub(super) fn extern_crate(&mut self, At { rest, done, place }: At) -> Option<usize> {
        let declaration =
            item::first(rest).filter(|item| item.kind == item::ItemKind::ExternCrate)?;
        let (name, length) = (declaration.name, declaration.tokens.len());
        let alias = rest.ident(length - 2)?;
        let mut keyword = rest[0];
        // The solution stays the root, where a declaration of a judge's crate keeps its meaning.
        let stays = |&id: &CrateId| {
            let krate = &self.setting.crates.list[id];
            self.is_solution() && krate.provided && krate.name == name
        };
        let path = match self.dependency(name).filter(|id| !stays(id)) {
            Some(krate) => {
                if let Some(attribute) = take_attribute(done, "macro_use", &mut keyword) {
                    self.prelude
                        .macro_use
                        .push((krate, attribute.get(1).map(|list| list.inner)));
                }
                self.prelude.aliases.push((alias, krate));
                self.crate_path(krate)
            }
            None if self.is_solution() => {
                done.extend(declaration.tokens);
                return Some(length);
            }
            None if name == "self" => {
                self.prelude.aliases.push((alias, self.krate));
                self.module_path(self.krate)
            }
            None => {
                take_attribute(done, "macro_use", &mut keyword);
                // Only the root's declarations reach other modules, and these two are there anyway.
                let is_new = place.depth == 0 && !["std", "core"].contains(&alias);
                self.prelude.standard.extend(is_new.then_some(alias));
                "::std".to_owned()
            }
        };
        done.extend(keyword.replacement(&format!("use {path} as {alias};")));
        Some(length)
    }

    pub(super) fn use_statement(&mut self, At { rest, done, place }: At) -> Result<Option<usize>> {
        let Some(end) = rest.index_of(";").filter(|_| !rest.has(1, "<")) else {
            return Ok(None);
        };
        let (mut tree, first) = (rest[1..end].to_vec(), rest.ident(1).unwrap_or("self"));
        let is_relative = ["self", "super", "crate"].contains(&first) || STANDARD.contains(&first);
        if let Some(rooted) = self.rooted(&tree) {
            done.push(rest[0]);
            done.extend(rooted);
            return Ok(Some(end));
        } else if self.is_2015() && !is_relative && self.dependency(first).is_none() {
            tree.splice(..1, rest[1].replacement(&format!("crate::{first}")));
        }
        done.push(rest[0]);
        let mut tree: Tokens = tree.leak();
        while !tree.is_empty() {
            tree = &tree[self.step(tree, done, place)?..];
        }
        Ok(Some(end))
    }

    /// A `use` tree that imports a crate itself, with a full path for each import. The crate's
    /// name cannot also be the start of a path there, as it would stand for itself.
    fn rooted(&self, tree: &[Token]) -> Option<Vec<Token>> {
        let path_of = |name: &str| self.other_path(self.dependency(name)?, name);
        let leaves = uses::leaves(tree);
        let is_crate = |leaf: &uses::Leaf| matches!(leaf.path[..], [name] | ["::", name] if !leaf.is_glob() && path_of(name).is_some());
        if !leaves.iter().any(is_crate) || tree.mentions("$") {
            return None;
        }
        let word =
            |name: &str| match is_keyword(name) && !["self", "super", "crate"].contains(&name) {
                true => format!("r#{name}"),
                false => name.to_owned(),
            };
        let import = |leaf: &uses::Leaf| {
            let path = leaf.path.strip_prefix(&["::"]).unwrap_or(&leaf.path);
            let (&first, rest) = path.split_first()?;
            let start = match first {
                "crate" if !self.is_solution() => self.module_path(self.krate),
                _ => path_of(first).unwrap_or(word(first)),
            };
            let rest: String = rest.iter().map(|it| format!("::{}", word(it))).collect();
            Some(match leaf.is_glob() {
                true => format!("{start}{rest}::*"),
                false if !rest.is_empty() && path.last() == Some(&leaf.name) => start + &rest,
                false => format!("{start}{rest} as {}", word(leaf.name)),
            })
        };
        // Each import keeps a place of its own in the source, by which rustc's lints name it.
        let mut list = Vec::new();
        for leaf in &leaves {
            let place = Token {
                origin: leaf.origin,
                lead: if list.is_empty() { "" } else { " " },
                ..tree[0]
            };
            list.extend(place.replacement(&(import(leaf)? + ",")));
        }
        list.pop();
        if leaves.len() > 1 {
            list = vec![tree[0].replacement("{}")[0].with_inner(list)];
        }
        list[0].lead = " ";
        Some(list)
    }
}

/// Whether this `::` begins a path.
fn starts_path(done: &[Token], colons: &Token) -> bool {
    match done.last() {
        Some(last) if last.is_ident() => KEYWORDS.contains(&last.text),
        Some(last) if last.is(">") => !colons.lead.is_empty(),
        _ => true,
    }
}

fn is_call(tokens: &[Token]) -> bool {
    tokens.ident(0).is_some() && tokens.has(1, "!") && tokens.group(2).is_some()
}
