//! Finds what a path names, and which imports it passes on the way.
//!
//! Where the language would need types to choose, every candidate is returned.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::found::{Found, Link, Namespace, Supply, merged};
use super::{Catalog, Import, ImportId, MacroScope, NodeId, ROOT};
use crate::base::syntax::item::{self, ItemKind};
use crate::bundle::budget::Work;

#[derive(Default)]
pub(super) struct Cache {
    /// An import that is being resolved has no results yet, which ends cycles.
    imports: FxHashMap<(ImportId, Namespace), Vec<Found>>,
    /// How many imports are being resolved. Until they are, a closure may lack their part.
    open: usize,
    closures: FxHashMap<NodeId, Closure>,
    lookups: FxHashMap<(NodeId, &'static str, Namespace), Vec<Found>>,
}

/// All that a module's globs lead to, through further globs, each with the module that imports it.
type Closure = Rc<[(NodeId, Found)]>;

impl Catalog<'_> {
    /// Resolves a path that is written in `module`'s code.
    pub fn resolve(
        &mut self,
        module: NodeId,
        scope: MacroScope,
        path: &[&'static str],
        namespace: Namespace,
    ) -> Vec<Found> {
        self.resolve_path(module, scope, path, namespace, false)
    }

    /// Unlike a path in code, that of a `use` may start with a crate that a glob would hide.
    pub fn resolve_path(
        &mut self,
        module: NodeId,
        scope: MacroScope,
        path: &[&'static str],
        namespace: Namespace,
        is_use: bool,
    ) -> Vec<Found> {
        let (start, rest) = match *path {
            [] | ["::"] => return Vec::new(),
            ["::", ..] => (vec![Found::new(None)], &path[2..]),
            ["crate", ..] => (vec![Found::new(Some(ROOT))], &path[1..]),
            ["self" | "super", ..] => (vec![Found::new(Some(module))], path),
            [name] if namespace == Namespace::Macro => {
                return self.macro_named(module, scope, name);
            }
            [name] if !is_use || namespace == Namespace::Value => {
                return self.lookup(module, name, namespace);
            }
            [name, ..] => {
                let mut start = self.explicit(module, module, name, Namespace::Type);
                let node = &self.nodes[module];
                let is_standard =
                    self.preludes[&node.krate].standard.contains(&name) && node.module != module;
                if is_standard && start.iter().all(|found| found.target.is_none()) {
                    start.push(
                        Found::new(None).after(&[Link::Supply(module, Supply::Standard { name })]),
                    );
                }
                for wants_crate in [is_use, !is_use] {
                    if start.is_empty() && wants_crate {
                        start.extend(self.crate_named(module, name));
                    } else if start.is_empty() {
                        start = self.lookup(module, name, Namespace::Type);
                    }
                }
                if start.is_empty() && is_use {
                    start.push(Found::new(None));
                }
                (start, &path[1..])
            }
        };
        start
            .into_iter()
            .flat_map(|found| self.follow(found, rest, namespace))
            .collect()
    }

    /// Follows the rest of a path from a module. It ends early at a type or a trait.
    pub fn follow(
        &mut self,
        from: Found,
        path: &[&'static str],
        namespace: Namespace,
    ) -> Vec<Found> {
        let module = from.target.filter(|&id| self.kind(id) == ItemKind::Module);
        let (Some(module), Some((&name, rest))) = (module, path.split_first()) else {
            let is_member = !path.is_empty() && from.target.is_some();
            return if is_member && namespace == Namespace::Macro {
                Vec::new()
            } else {
                vec![from]
            };
        };
        let wanted = match rest {
            [] => namespace,
            _ => Namespace::Type,
        };
        let krate = self
            .setting
            .modules
            .iter()
            .position(|&other| other == name)
            .filter(|_| module == ROOT && wanted == Namespace::Type);
        let next = match (name, krate) {
            ("self", _) => vec![Found::new(Some(module))],
            ("super", _) => vec![Found::new(Some(self.nodes[module].module))],
            (_, Some(krate)) => Vec::from_iter(self.root(krate).map(|root| Found::new(Some(root)))),
            _ => {
                let mut next = self.lookup(module, name, wanted);
                if next.is_empty() {
                    // Perhaps a glob from outside the bundle brings it in.
                    next = self
                        .glob_closure(module)
                        .iter()
                        .filter(|(_, found)| found.target.is_none())
                        .map(|(_, found)| found.clone())
                        .collect();
                }
                next
            }
        };
        merged(next)
            .into_iter()
            .flat_map(|found| self.follow(found.after(&from.via), rest, namespace))
            .collect()
    }

    fn crate_named(&mut self, module: NodeId, name: &'static str) -> Option<Found> {
        if ["std", "core"].contains(&name) {
            return Some(Found::new(None));
        }
        let (crates, own) = (self.setting.crates, self.nodes[module].krate);
        let alias = self.preludes[&own]
            .aliases
            .iter()
            .find(|alias| alias.0 == name)
            .map(|alias| alias.1);
        let krate = alias.or(crates.list[own].dependencies.get(name).copied())?;
        let target = if crates.list[krate].provided {
            None
        } else {
            Some(self.root(krate)?)
        };
        Some(Found {
            target,
            via: vec![Link::Supply(module, Supply::Crate { name, krate })],
        })
    }

    fn macro_named(&mut self, module: NodeId, scope: MacroScope, name: &'static str) -> Vec<Found> {
        let mut found = Vec::new();
        for id in self
            .macros_in(scope)
            .filter(|&id| self.nodes[id].item.name == name)
        {
            found.push(Found::new(Some(id)));
            if !self.nodes[id].is_conditional {
                return found;
            }
        }
        found.extend(self.lookup(module, name, Namespace::Macro));
        for (krate, list) in self.preludes[&self.nodes[module].krate].macro_use.clone() {
            if self.setting.crates.list[krate].provided {
                continue;
            }
            let is_listed = list.is_none_or(|list| list.iter().any(|token| token.is(name)));
            if let Some(root) = self.root(krate).filter(|_| is_listed && found.is_empty()) {
                let supply = [Link::Supply(module, Supply::Macro { name, krate })];
                let inside = self.lookup(root, name, Namespace::Macro).into_iter();
                found.extend(
                    inside
                        .filter(|found| found.target.is_some())
                        .map(|found| found.after(&supply)),
                );
            }
        }
        found
    }

    /// What a module defines or imports under `name`, else what its globs bring.
    fn lookup(&mut self, module: NodeId, name: &'static str, namespace: Namespace) -> Vec<Found> {
        let key = (module, name, namespace);
        self.spend(module, Work::Lookup, 1);
        if let Some(found) = self
            .cache
            .lookups
            .get(&key)
            .filter(|_| self.cache.open == 0)
        {
            return found.clone();
        }
        let found = self.search(module, name, namespace);
        if self.cache.open == 0 {
            self.cache.lookups.insert(key, found.clone());
        }
        found
    }

    fn search(&mut self, module: NodeId, name: &'static str, namespace: Namespace) -> Vec<Found> {
        let mut found = self.explicit(module, module, name, namespace);
        // An import from outside may be in another namespace, and then hides nothing.
        let hides = |found: &Found| found.target.is_some() || name.starts_with(char::is_uppercase);
        if found.iter().any(hides) {
            return found;
        }
        for &(importer, ref glob) in self.glob_closure(module).iter() {
            match glob.target {
                Some(id) if self.kind(id) == ItemKind::Module => {
                    let inside = self.explicit(id, importer, name, namespace);
                    found.extend(inside.into_iter().map(|found| found.after(&glob.via)));
                }
                Some(id)
                    if namespace != Namespace::Macro
                        && self.nodes[id]
                            .item
                            .variants()
                            .any(|variant| variant == name) =>
                {
                    found.push(glob.clone());
                }
                _ => {}
            }
        }
        found
    }

    /// What a module defines or imports by name, of that which `viewer` may see.
    fn explicit(
        &mut self,
        module: NodeId,
        viewer: NodeId,
        name: &'static str,
        namespace: Namespace,
    ) -> Vec<Found> {
        self.spend(module, Work::Lookup, 1);
        if self.setting.budget.is_spent() {
            return Vec::new();
        }
        let fits = |&id: &NodeId| self.lives_in(id, namespace) && self.is_visible(id, viewer);
        let definitions = self.defined(module, name).filter(fits);
        let mut found: Vec<_> = definitions.map(|id| Found::new(Some(id))).collect();
        for import in self.imports_named(module, viewer, name) {
            found.extend(self.resolve_import(import, namespace));
        }
        found
    }

    fn imports_named(&self, module: NodeId, viewer: NodeId, name: &str) -> Vec<ImportId> {
        let imports = self.modules[&module]
            .imports
            .get(name)
            .into_iter()
            .flatten()
            .copied();
        imports
            .filter(|&import| self.is_visible(self.imports[import].node, viewer))
            .collect()
    }

    fn lives_in(&self, id: NodeId, namespace: Namespace) -> bool {
        match self.kind(id) {
            _ if self.is_proc_macro(id) => namespace == Namespace::Macro,
            ItemKind::MacroRules => namespace == Namespace::Macro,
            ItemKind::Function | ItemKind::Value => namespace == Namespace::Value,
            ItemKind::Module | ItemKind::Enum | ItemKind::Alias | ItemKind::Trait => {
                namespace == Namespace::Type
            }
            _ => namespace != Namespace::Macro,
        }
    }

    fn is_visible(&self, id: NodeId, viewer: NodeId) -> bool {
        let node = &self.nodes[id];
        let visibility = &node.item.tokens[node.item.visibility..node.item.keyword];
        let is_same_crate = node.krate == self.nodes[viewer].krate;
        match item::visibility_end(visibility) {
            _ if matches!(
                node.item.kind,
                ItemKind::MacroRules | ItemKind::MacroCall | ItemKind::Other
            ) =>
            {
                true
            }
            1 => true,
            2 => is_same_crate,
            _ => is_same_crate && self.lineage(viewer).any(|id| id == node.module),
        }
    }

    pub fn resolve_import(&mut self, import: ImportId, namespace: Namespace) -> Vec<Found> {
        let key = (import, namespace);
        if let Some(found) = self.cache.imports.get(&key) {
            return found.clone();
        }
        self.cache.imports.insert(key, Vec::new());
        self.cache.open += 1;
        let Import { node, leaf } = &self.imports[import];
        let (node, path) = (&self.nodes[*node], leaf.path.clone());
        let found = self.resolve_path(node.module, node.scope, &path, namespace, true);
        let found = merged(
            found
                .into_iter()
                .map(|found| found.after(&[Link::Import(import, namespace)])),
        );
        self.cache.open -= 1;
        self.cache.imports.insert(key, found.clone());
        found
    }

    fn glob_closure(&mut self, module: NodeId) -> Closure {
        if let Some(closure) = self.cache.closures.get(&module) {
            return closure.clone();
        }
        let mut closure = Vec::new();
        let mut seen = FxHashSet::default();
        let mut queue = VecDeque::from([(module, module, Vec::new())]);
        while let Some((module, viewer, via)) = queue.pop_front() {
            for import in self
                .imports_named(module, viewer, "*")
                .into_iter()
                .filter(|&import| seen.insert(import))
            {
                for found in self.resolve_import(import, Namespace::Type) {
                    let found = found.after(&via);
                    if let Some(next) = found.target.filter(|&id| self.kind(id) == ItemKind::Module)
                    {
                        queue.push_back((next, module, found.via.clone()));
                    }
                    closure.push((module, found));
                }
            }
        }
        let closure = Closure::from(closure);
        if self.cache.open == 0 {
            self.cache.closures.insert(module, closure.clone());
        }
        closure
    }

    /// What code in a module can use without naming it, as `viewer` sees it: a trait, or an import
    /// from outside the bundle that may be one.
    pub fn ambient(&mut self, module: NodeId, viewer: NodeId) -> Vec<Found> {
        let mut ambient = Vec::new();
        for (viewer, glob) in [(viewer, Found::new(Some(module)))]
            .into_iter()
            .chain(self.glob_closure(module).to_vec())
        {
            let Some(module) = glob.target else {
                ambient.push(glob);
                continue;
            };
            let Some(inside) = self.modules.get(&module) else {
                continue;
            };
            let mut names: Vec<_> = inside
                .definitions
                .keys()
                .chain(inside.imports.keys())
                .copied()
                .collect();
            names.retain(|name| !name.starts_with(char::is_lowercase) && *name != "*");
            names.sort_unstable();
            names.dedup();
            for name in names {
                let mut found = self.explicit(module, viewer, name, Namespace::Type);
                found.retain(|found| {
                    found
                        .target
                        .is_none_or(|id| self.kind(id) == ItemKind::Trait)
                });
                ambient.extend(found.into_iter().map(|found| found.after(&glob.via)));
            }
        }
        ambient
    }
}
