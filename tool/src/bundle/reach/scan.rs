//! Reads the code of a kept item for the paths and names that it mentions.

use super::{Names, Reason, Walk};
use crate::base::syntax::item::{self, ItemKind};
use crate::base::syntax::token::{Token, TokenKind, TokenRun, Tokens};
use crate::base::syntax::{expand, uses};
use crate::bundle::budget::Work;
use crate::bundle::catalog::{Found, MacroScope, Namespace, NodeId};
use crate::bundle::crates::SOLUTION;

/// Where some code ends up, which for a macro's arm is the place of the call.
#[derive(Clone)]
struct Site {
    /// The item or the arm that holds the code.
    node: NodeId,
    module: NodeId,
    scope: MacroScope,
    /// Whether rustc has reported on this code.
    is_checked: bool,
    /// Whether it is a macro's arguments, where any word may become a method's name.
    in_arguments: bool,
    /// The modules that imports inside the code bring in, by name or as `*`.
    local_modules: Vec<(&'static str, NodeId)>,
}

impl Walk<'_, '_> {
    pub(super) fn scan_node(&mut self, id: NodeId) {
        let node = &self.catalog.nodes[id];
        let (item, is_expanded, arm) = (node.item, node.expansion_of.is_some(), node.arm);
        let site = Site {
            node: id,
            module: node.module,
            scope: node.scope,
            is_checked: self.usage.is_some() && !node.is_conditional,
            in_arguments: false,
            local_modules: Vec::new(),
        };
        match item.kind {
            ItemKind::Module => self.scan(&item.tokens[..item.visibility], &site),
            // Its arms are read where it is called.
            ItemKind::MacroRules | ItemKind::Block => {}
            ItemKind::Trait | ItemKind::Impl => self.scan_code(item.header(), site),
            _ if self.scope.overridden.contains(&id) => self.scan_code(item.header(), site),
            // The items that it expands to are nodes of their own.
            ItemKind::MacroCall if is_expanded => {
                for found in self.resolve(&item.callee(), Namespace::Macro, &site) {
                    self.keep_found(&found);
                    let coarse = found.target.filter(|_| !self.scope.is_fine);
                    coarse
                        .into_iter()
                        .for_each(|target| _ = self.keep_arms(target, None, &site));
                }
                arm.filter(|_| self.scope.is_fine)
                    .into_iter()
                    .for_each(|arm| self.keep(arm));
            }
            _ => self.scan_code(item.tokens, site),
        }
    }

    fn scan_code(&mut self, tokens: Tokens, mut site: Site) {
        if !self.modules.contains_key(&site.module) {
            let ambient = self.catalog.ambient(site.module, site.module);
            self.modules
                .insert(site.module, (Names::default(), ambient));
        }
        let is_arm = self.catalog.kind(site.node) == ItemKind::Arm;
        if is_arm || tokens.iter().any(|token| token.inner.mentions("impl")) {
            self.pin_members(tokens, is_arm);
        }
        self.scan_imports(tokens, &mut site);
        self.scan(tokens, &site);
    }

    fn pin_members(&mut self, tokens: Tokens, is_inside: bool) {
        for (at, token) in tokens.iter().enumerate() {
            let is_member = is_inside
                && ["fn", "const", "type"]
                    .iter()
                    .any(|it| tokens.follows(at, it));
            self.pinned.extend(tokens.ident(at).filter(|_| is_member));
            self.pin_members(token.inner, true);
        }
    }

    /// Imports inside a function or a macro are printed as they are, so their targets must exist.
    fn scan_imports(&mut self, tokens: Tokens, site: &mut Site) {
        for (at, token) in tokens.iter().enumerate() {
            self.scan_imports(token.inner, site);
            let Some(statement) = token
                .is("use")
                .then(|| item::first(&tokens[at..]))
                .flatten()
            else {
                continue;
            };
            for leaf in uses::leaves(statement.subject()) {
                for namespace in Namespace::ALL {
                    let mut found = self.catalog.resolve_path(
                        site.module,
                        site.scope,
                        &leaf.path,
                        namespace,
                        true,
                    );
                    found.extend(self.resolve_locally(&leaf.path, namespace, site));
                    for found in found {
                        self.import_locally(&leaf, &found, site);
                    }
                }
            }
        }
    }

    fn import_locally(&mut self, leaf: &uses::Leaf, found: &Found, site: &mut Site) {
        if found
            .target
            .is_some_and(|id| self.catalog.is_proc_macro(id))
        {
            self.reached.dropped_imports.insert(leaf.origin);
            return;
        }
        self.keep_found(found);
        let Some(id) = found.target else { return };
        let ambient = match self.catalog.kind(id) {
            ItemKind::Module => {
                site.local_modules.push((leaf.name, id));
                if leaf.is_glob() {
                    self.catalog.ambient(id, site.module)
                } else {
                    Vec::new()
                }
            }
            ItemKind::Trait => vec![found.clone()],
            ItemKind::MacroRules => return self.expand(id, None, site),
            _ => return,
        };
        self.modules
            .entry(site.module)
            .or_default()
            .1
            .extend(ambient);
    }

    fn resolve_locally(
        &mut self,
        path: &[&'static str],
        namespace: Namespace,
        site: &Site,
    ) -> Vec<Found> {
        let mut found = Vec::new();
        for &(name, module) in &site.local_modules {
            let rest = match path {
                _ if name == "*" => path,
                [first, rest @ ..] if *first == name => rest,
                _ => continue,
            };
            found.extend(
                self.catalog
                    .follow(Found::new(Some(module)), rest, namespace),
            );
        }
        found
    }

    fn resolve(&mut self, path: &[&'static str], namespace: Namespace, site: &Site) -> Vec<Found> {
        let mut found = self
            .catalog
            .resolve(site.module, site.scope, path, namespace);
        found.extend(self.resolve_locally(path, namespace, site));
        found
    }

    fn mention(&mut self, name: &'static str, site: &Site) {
        self.mention_inside(name, site.node);
        for names in [
            &mut self.names,
            &mut self.modules.entry(site.module).or_default().0,
        ] {
            names.all.insert(name);
            names.unchecked.extend((!site.is_checked).then_some(name));
        }
    }

    fn scan(&mut self, tokens: Tokens, site: &Site) {
        self.catalog.spend(site.node, Work::Token, tokens.len());
        self.scanned += tokens.len();
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            at += match token.kind {
                TokenKind::Refusal => {
                    self.refuse(token.origin, Reason::Unavailable(site.node, token.text));
                    1
                }
                TokenKind::Literal => {
                    captured_names(token.text)
                        .for_each(|name| self.keep_path(&[name], false, site));
                    1
                }
                TokenKind::Group if token.is("[") && tokens.follows(at, "#") => {
                    self.scan_attribute(token.inner, site);
                    1
                }
                TokenKind::Group => {
                    self.scan(token.inner, site);
                    1
                }
                TokenKind::Ident if token.is("use") => {
                    item::first(&tokens[at..]).map_or(1, |item| item.tokens.len())
                }
                TokenKind::Ident
                    if tokens.follows(at, ".")
                        || tokens.follows(at, "::") && tokens.follows(at - 1, ">") =>
                {
                    self.mention(token.name(), site);
                    1
                }
                TokenKind::Ident
                    if tokens.follows(at, "$") && !token.is("crate")
                        || tokens.follows(at, "fn") =>
                {
                    1
                }
                TokenKind::Ident => self.scan_path(tokens, at, site),
                _ => 1,
            };
        }
    }

    /// Handles the path at `at`, with its arguments if it calls a macro, and returns their length.
    fn scan_path(&mut self, tokens: Tokens, at: usize, site: &Site) -> usize {
        let (path, length) = item::path(&tokens[at..]);
        let end = at + length;
        let is_rooted = tokens.follows(at, "::");
        let members = &path[usize::from(!site.in_arguments && !is_rooted)..];
        members.iter().for_each(|name| self.mention(name, site));
        // An associated type may be bound, as in `Add<Output = T>`.
        if self.scope.impls.is_some() && tokens.has(end, "=") && !tokens.follows(at, "type") {
            self.names.all.extend(path.last());
        }
        if let Some(arguments) = tokens.group(end + 1).filter(|_| tokens.has(end, "!")) {
            let found = if is_rooted {
                Vec::new()
            } else {
                self.resolve(&path, Namespace::Macro, site)
            };
            self.guard_against_capture(&tokens[at], &path, &found, site);
            found
                .iter()
                .for_each(|found| self.call_macro(found, &tokens[at], arguments.inner, site));
            let in_arguments =
                site.in_arguments || found.iter().any(|found| found.target.is_some());
            self.scan(
                arguments.inner,
                &Site {
                    in_arguments,
                    ..site.clone()
                },
            );
            return length + 2;
        }
        let is_label =
            path.len() == 1 && tokens.has(end, ":") && path[0].starts_with(char::is_lowercase);
        let is_word = matches!(
            path[..],
            ["let" | "self" | "Self" | "mut" | "if" | "as" | "_"]
        );
        if !is_label && !is_rooted && !is_word {
            self.keep_path(&path, tokens.has(end, "::"), site);
        }
        length
    }

    fn keep_path(&mut self, path: &[&'static str], may_be_module: bool, site: &Site) {
        for namespace in [Namespace::Type, Namespace::Value] {
            for found in self.resolve(path, namespace, site) {
                let is_meant = found.target.is_none_or(|id| match self.catalog.kind(id) {
                    ItemKind::Module => may_be_module,
                    ItemKind::Function => self.may_call(id, site),
                    ItemKind::Trait => {
                        let is_own_impl = self.catalog.kind(site.node) == ItemKind::Impl
                            && self.catalog.nodes[id].module == site.module;
                        self.named_traits.extend((!is_own_impl).then_some(id));
                        true
                    }
                    _ => true,
                });
                if is_meant {
                    self.keep_found(&found);
                }
            }
        }
    }

    /// Tells a function from a local variable of the same name.
    fn may_call(&self, function: NodeId, site: &Site) -> bool {
        let Some(usage) = self
            .usage
            .filter(|_| site.is_checked && self.catalog.is_traceable(function))
        else {
            return true;
        };
        let node = &self.catalog.nodes[site.node];
        match node.is_hidden || node.item.kind == ItemKind::Arm {
            true => usage.called.contains(&function),
            false => {
                site.node == function
                    || usage
                        .calls
                        .get(&site.node)
                        .is_some_and(|calls| calls.contains(&function))
            }
        }
    }

    fn scan_attribute(&mut self, tokens: Tokens, site: &Site) {
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let (path, length) = item::path(&tokens[at..]);
            for found in self.resolve(&path, Namespace::Macro, site) {
                match found.target {
                    Some(id) if self.catalog.is_proc_macro(id) => {
                        self.refuse(token.origin, Reason::ProcMacro(id))
                    }
                    Some(_) => {}
                    None => self.keep_found(&found),
                }
            }
            if tokens.follows(at, "derive") || tokens.follows(at, "cfg_attr") {
                self.scan_attribute(token.inner, site);
            }
            at += length.max(1);
        }
    }

    fn call_macro(&mut self, found: &Found, name: &Token, arguments: Tokens, site: &Site) {
        match found.target {
            Some(id) if self.catalog.is_proc_macro(id) => {
                return self.refuse(name.origin, Reason::ProcMacro(id));
            }
            Some(id) => self.expand(id, Some(arguments), site),
            None => {}
        }
        self.keep_found(found);
    }

    /// Reads a macro's arms as if they stood at `site`.
    fn expand(&mut self, definition: NodeId, arguments: Option<Tokens>, site: &Site) {
        let is_own = self.catalog.nodes[site.node].parent == Some(definition);
        let mut arms = self.keep_arms(definition, arguments, site);
        arms.retain(|&arm| {
            let is_new = (self.expansions).insert((arm, site.module, site.scope, site.is_checked));
            is_new || !site.local_modules.is_empty() && !is_own
        });
        for arm in arms {
            self.keep_whole(arm);
            let node = &self.catalog.nodes[arm];
            let Some(body) = node.item.tokens.group(2) else {
                continue;
            };
            let is_checked = site.is_checked && !node.is_conditional;
            // Only the first call passes its local imports on, which ends mutual recursion.
            let is_direct = self.catalog.kind(site.node) != ItemKind::Arm;
            let local_modules = if is_direct {
                site.local_modules.clone()
            } else {
                Vec::new()
            };
            self.scan_code(
                body.inner,
                Site {
                    node: arm,
                    is_checked,
                    in_arguments: false,
                    local_modules,
                    ..*site
                },
            );
        }
    }

    fn keep_arms(
        &mut self,
        definition: NodeId,
        arguments: Option<Tokens>,
        site: &Site,
    ) -> Vec<NodeId> {
        let mut arms = self.catalog.nodes[definition].children.clone();
        if let Some(arguments) = arguments.filter(|_| self.scope.is_fine) {
            let matcher = |arm: NodeId| self.catalog.nodes[arm].item.tokens[0].inner;
            arms.retain(|&arm| expand::may_match(matcher(arm), arguments));
        }
        if let Some(usage) = self
            .usage
            .filter(|_| site.is_checked && self.catalog.nodes[definition].krate != SOLUTION)
        {
            // rustc does not report an arm that only fails, but a program that compiles never took it.
            let only_fails = |arm: NodeId| {
                let body = self.catalog.nodes[arm].item.tokens.group(2);
                body.is_some_and(|body| body.inner.has(0, "compile_error") && body.inner.len() <= 4)
            };
            arms.retain(|&arm| !usage.unused_arms.contains(&arm) && !only_fails(arm));
        }
        arms.iter().for_each(|&arm| self.keep(arm));
        arms
    }

    /// The solution comes first in a bundle, so its macros are in scope in the libraries too. So
    /// are a crate's exported macros in all of that crate.
    fn guard_against_capture(&mut self, name: &Token, path: &[&str], found: &[Found], site: &Site) {
        let is_library = |id: NodeId| self.catalog.nodes[id].krate != SOLUTION;
        let holder = self.catalog.nodes[site.node]
            .parent
            .filter(|_| self.catalog.kind(site.node) == ItemKind::Arm);
        let is_shared = holder.is_some_and(|definition| self.catalog.is_exported(definition));
        let krate = self.catalog.nodes[site.module].krate;
        let is_at_risk = matches!(path, [name] if self.catalog.leaked_macros.contains(name)
            || found.is_empty() && self.catalog.exports(krate, name));
        if is_at_risk && is_library(site.module) && !is_shared {
            match found.first() {
                Some(found) if found.via.is_empty() => {}
                Some(_) => _ = self.reached.qualified.insert(name.origin, "self::"),
                None => _ = self.reached.qualified.insert(name.origin, "::std::"),
            }
        }
    }
}

/// The constants that a format string may capture, as in `{LIMIT}` or `{:WIDTH$}`.
fn captured_names(literal: &'static str) -> impl Iterator<Item = &'static str> {
    let fields = literal
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = fields
        .flat_map(|field| field.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    words.filter(|word| word.starts_with(char::is_uppercase))
}
