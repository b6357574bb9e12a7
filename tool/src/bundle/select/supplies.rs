//! Writes the imports that stand in for Cargo's extern prelude and for `#[macro_use]`.

use std::collections::{BTreeMap, BTreeSet};

use super::Selector;
use crate::base::syntax::item::{self, ItemKind};
use crate::base::syntax::token::{Token, TokenRun, Tokens};
use crate::base::syntax::uses;
use crate::bundle::catalog::{NodeId, ROOT, Supply};
use crate::bundle::crates::{CrateId, SOLUTION};

impl Selector<'_> {
    /// What follows `use`, unless the name is there already.
    fn import(&self, supply: &Supply, is_root: bool) -> Option<String> {
        let setting = &self.catalog.setting;
        match *supply {
            Supply::Standard { name } => Some(format!("::std as {name}")),
            Supply::Crate { name, krate } if setting.crates.list[krate].provided => {
                let own = &setting.crates.list[krate].name;
                (own != name).then(|| format!("::{own} as {name}"))
            }
            Supply::Crate { krate, .. } | Supply::Macro { krate, .. }
                if !self.reached.nodes.contains(&self.catalog.roots[&krate]) =>
            {
                None
            }
            Supply::Crate { name, krate } if setting.modules[krate] == name => {
                (!is_root).then(|| format!("crate::{name}"))
            }
            Supply::Crate { name, krate } => {
                Some(format!("crate::{} as {name}", setting.modules[krate]))
            }
            Supply::Macro { name, krate } => {
                Some(format!("crate::{}::{name}", setting.modules[krate]))
            }
        }
    }

    /// The imports for a module whose body is `group`.
    pub(super) fn supplies(&self, module: NodeId, group: &Token) -> Vec<Token> {
        let supplies = self.reached.supplies.get(&module).into_iter().flatten();
        let imports = supplies.filter_map(|it| self.import(it, module == ROOT));
        let mut tokens = statements(group, imports);
        if module == ROOT {
            tokens.extend(group.replacement(&String::from_iter(self.judges_macros())));
        }
        tokens
    }

    /// Each `#[macro_use]` of a crate that the judge has. rustc takes it only at the bundle's root.
    fn judges_macros(&self) -> BTreeSet<String> {
        let roots = self.catalog.roots.iter();
        let users = roots.filter(|(_, root)| self.reached.nodes.contains(root));
        let declarations = users.flat_map(|(&user, _)| &self.catalog.prelude(user).macro_use);
        let declare = |(krate, list): &(CrateId, Option<Tokens>)| {
            let krate = &self.catalog.setting.crates.list[*krate];
            let list = list.map_or(String::new(), |list| format!("({})", list.source()));
            (krate.provided && !krate.is_system)
                .then(|| format!("\n#[macro_use{list}]\nextern crate {} as _;", krate.name))
        };
        declarations.filter_map(declare).collect()
    }

    /// Adds imports to the modules inside a function or a macro, which are not nodes that get
    /// printed. Each gets those of its crate that it names, or all if a macro fills it in.
    pub(super) fn with_inner_supplies(&self, krate: CrateId, tokens: &[Token]) -> Vec<Token> {
        let supply = |(at, token): (usize, &Token)| {
            if !token.is_group() {
                return *token;
            }
            let mut inner = self.with_inner_supplies(krate, token.inner);
            let is_named = |length| at > length && tokens.follows(at - length, "mod");
            if token.is("{") && (is_named(1) || is_named(2) && tokens.has(at - 2, "$")) {
                inner.extend(statements(token, self.inner_imports(krate, token)));
            }
            token.with_inner(inner)
        };
        tokens.iter().enumerate().map(supply).collect()
    }

    fn inner_imports(&self, krate: CrateId, module: &Token) -> impl Iterator<Item = String> {
        let mut imports = BTreeMap::new();
        // A library's macro may make its module in the solution, which then names the crates.
        for owner in [SOLUTION, krate] {
            let lists = self.reached.supplies.iter();
            let lists = lists.filter(|(id, _)| self.catalog.nodes[**id].krate == owner);
            for supply in lists.flat_map(|(_, list)| list) {
                let (Supply::Crate { name, .. }
                | Supply::Macro { name, .. }
                | Supply::Standard { name }) = *supply;
                if module.inner.mentions(name) || module.inner.mentions("$") {
                    let is_macro = matches!(supply, Supply::Macro { .. });
                    imports.insert((name, is_macro), self.import(supply, false));
                }
            }
        }
        for item in item::split(module.inner) {
            match item.kind {
                ItemKind::Use => {
                    let leaves = uses::leaves(item.subject());
                    imports.retain(|(name, _), _| leaves.iter().all(|leaf| leaf.name != *name));
                }
                ItemKind::Function | ItemKind::Value | ItemKind::MacroRules => {}
                _ => _ = imports.remove(&(item.name, false)),
            }
        }
        imports.into_values().flatten()
    }
}

fn statements(group: &Token, imports: impl Iterator<Item = String>) -> Vec<Token> {
    let first = group.inner.first();
    let line = first.and_then(|first| first.lead.rsplit_once('\n'));
    let indent = line.map_or("", |(_, indent)| indent);
    let code: String = imports.map(|it| format!("\n{indent}use {it};")).collect();
    group.replacement(&code)
}
