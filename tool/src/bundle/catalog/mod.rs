//! The solution and its crates as one tree of items, with the solution at the root.
//!
//! A crate is read only when a path leads into it.

mod build;
mod found;
mod impls;
mod resolve;

use std::ops::Range;

use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::found::{Found, Link, Namespace, Supply};
pub use self::impls::Header;
use super::budget::{Budget, Work};
use super::crates::{CrateId, Crates, SOLUTION};
use super::load::{self, Platform, Prelude, Setting};
use super::sources::Sources;
use crate::base::syntax::brute;
use crate::base::syntax::item::{self, Item, ItemKind};
use crate::base::syntax::token::{Token, TokenRun};
use crate::base::syntax::uses::{self, Leaf};

pub type NodeId = usize;
pub type ImportId = usize;

/// The solution's root module.
pub const ROOT: NodeId = 0;

/// The `macro_rules!` defined last before some place. Its own scope leads to the ones before it.
pub type MacroScope = Option<NodeId>;

/// An item, a member of a trait or an impl, or an arm of a macro.
pub struct CatalogNode {
    pub item: Item,
    pub krate: CrateId,
    pub parent: Option<NodeId>,
    /// The module whose names its code sees.
    pub module: NodeId,
    pub scope: MacroScope,
    /// Items, members or arms; for a macro call, the items that it expands to.
    pub children: Vec<NodeId>,
    pub imports: Range<ImportId>,
    /// For a macro call whose items are known, the macro.
    pub expansion_of: Option<NodeId>,
    /// And the arm of it that matched.
    pub arm: Option<NodeId>,
    /// It comes out of a macro call, which is printed in its place.
    pub is_hidden: bool,
    /// A `cfg` switches it off on every judge.
    pub is_off: bool,
    /// It hangs on a `cfg` that is left open, so the local compiler may not see all of it.
    pub is_conditional: bool,
}

pub struct Import {
    pub leaf: Leaf,
    /// The `use` that it is part of.
    pub node: NodeId,
}

#[derive(Default)]
struct Module {
    definitions: FxHashMap<&'static str, Vec<NodeId>>,
    /// By the name that they bind, globs under `*`.
    imports: FxHashMap<&'static str, Vec<ImportId>>,
}

pub struct Catalog<'a> {
    pub setting: Setting<'a>,
    pub sources: Sources,
    pub nodes: Vec<CatalogNode>,
    pub imports: Vec<Import>,
    /// The root module of each crate that has been read.
    pub roots: FxHashMap<CrateId, NodeId>,
    /// The macros that the solution leaves in scope for the code printed after it.
    pub leaked_macros: FxHashSet<&'static str>,
    /// Library items that have an effect though nothing names them.
    pub unnamed: Vec<NodeId>,
    modules: FxHashMap<NodeId, Module>,
    preludes: FxHashMap<CrateId, Prelude>,
    cache: resolve::Cache,
    /// Macro calls whose macro must be found by path.
    pending_calls: Vec<NodeId>,
    expanded_tokens: usize,
    /// The first failure to read a crate, which happens deep inside name resolution.
    failure: Option<anyhow::Error>,
}

impl<'a> Catalog<'a> {
    pub fn new(
        crates: &'a Crates,
        mut sources: Sources,
        cfg: &'a [String],
        platform: &'a Platform,
        budget: &'a Budget,
    ) -> Result<Self> {
        let file = brute::without(sources.read(&crates.list[SOLUTION].root, false)?);
        let solution_names = names_defined(&file);
        let modules = module_names(crates, &solution_names, &file);
        let mut catalog = Catalog {
            setting: Setting {
                crates,
                modules,
                cfg,
                platform,
                budget,
                solution_names,
            },
            sources,
            nodes: Vec::new(),
            imports: Vec::new(),
            roots: FxHashMap::default(),
            leaked_macros: FxHashSet::default(),
            unnamed: Vec::new(),
            modules: FxHashMap::default(),
            preludes: FxHashMap::default(),
            cache: resolve::Cache::default(),
            pending_calls: Vec::new(),
            expanded_tokens: 0,
            failure: None,
        };
        let scope = catalog.load(SOLUTION, file)?;
        catalog.leaked_macros = catalog
            .macros_in(scope)
            .map(|id| catalog.nodes[id].item.name)
            .collect();
        Ok(catalog)
    }

    fn load(&mut self, krate: CrateId, file: Token) -> Result<MacroScope> {
        let (body, prelude) = match self.setting.crates.is_proc_macro(krate) {
            true => (file, Prelude::default()),
            false => load::load(&self.setting, &mut self.sources, krate, file)?,
        };
        self.preludes.insert(krate, prelude);
        Ok(self.add_crate(krate, body))
    }

    /// A crate's root module, read now if need be.
    fn root(&mut self, krate: CrateId) -> Option<NodeId> {
        if !self.roots.contains_key(&krate) && self.failure.is_none() {
            let file = self
                .sources
                .read(&self.setting.crates.list[krate].root, false);
            self.failure = file
                .and_then(|file| self.load(krate, file))
                .err()
                .or(self.failure.take());
        }
        self.roots.get(&krate).copied()
    }

    pub fn prelude(&self, krate: CrateId) -> &Prelude {
        &self.preludes[&krate]
    }

    /// Fails if a crate that was needed could not be read, or the budget is spent.
    pub fn check(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)?;
        self.setting.budget.check()
    }

    /// Counts work on a node against its crate.
    pub fn spend(&self, id: NodeId, work: Work, count: usize) {
        (self.setting.budget).spend(self.nodes[id].krate, work, count);
    }

    pub fn kind(&self, id: NodeId) -> ItemKind {
        self.nodes[id].item.kind
    }

    /// The macros in a scope, the latest first.
    fn macros_in(&self, scope: MacroScope) -> impl Iterator<Item = NodeId> {
        std::iter::successors(scope, |&id| self.nodes[id].scope)
    }

    /// The functions, constants and types of a trait or an impl, those from macro calls included.
    pub fn members(&self, id: NodeId) -> Vec<NodeId> {
        let children = self.nodes[id].children.iter();
        let expand = |&child: &NodeId| match self.kind(child) {
            ItemKind::MacroCall if self.nodes[child].expansion_of.is_some() => self.members(child),
            _ => vec![child],
        };
        children.flat_map(expand).collect()
    }

    /// A node, then each one around it.
    fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent)
    }

    /// Whether a node is part of a crate of procedural macros.
    pub fn is_proc_macro(&self, id: NodeId) -> bool {
        self.setting.crates.is_proc_macro(self.nodes[id].krate)
    }

    /// The trait, impl or module that a node is written in.
    pub fn owner(&self, id: NodeId) -> NodeId {
        self.lineage(id)
            .skip(1)
            .find(|&id| !matches!(self.kind(id), ItemKind::MacroCall | ItemKind::Block))
            .unwrap_or(ROOT)
    }

    /// Whether what a node holds, or expands to, is part of a block.
    fn is_in_block(&self, id: NodeId) -> bool {
        let mut kinds = self.lineage(id).map(|id| self.kind(id));
        kinds.find(|&kind| kind != ItemKind::MacroCall) == Some(ItemKind::Block)
    }

    /// Whether rustc can be asked who uses this: a library's function, method or associated constant.
    pub fn is_traceable(&self, id: NodeId) -> bool {
        let (node, owner) = (&self.nodes[id], &self.nodes[self.owner(id)].item);
        let is_callable = node.item.kind == ItemKind::Function
            || node.item.kind == ItemKind::Value && owner.kind != ItemKind::Module;
        let implements = owner.kind == ItemKind::Impl && impls::split(owner).1.is_some();
        is_callable && !implements && !node.is_hidden && node.krate != SOLUTION
    }

    fn defined(&self, module: NodeId, name: &str) -> impl Iterator<Item = NodeId> {
        let definitions = self.modules[&module].definitions.get(name);
        definitions.into_iter().flatten().copied()
    }

    /// Whether a library has an exported macro of this name.
    pub fn exports(&self, krate: CrateId, name: &str) -> bool {
        self.defined(self.roots[&krate], name)
            .any(|id| self.is_exported(id))
    }

    /// Whether a library's macro is `#[macro_export]`ed, and so belongs to its crate's root.
    pub fn is_exported(&self, id: NodeId) -> bool {
        let node = &self.nodes[id];
        node.item.kind == ItemKind::MacroRules
            && node.krate != SOLUTION
            && node.item.attribute("macro_export").is_some()
    }
}

fn names_defined(file: &Token) -> FxHashSet<&'static str> {
    let names = |item: Item| match item.kind {
        ItemKind::Use => uses::leaves(item.subject())
            .iter()
            .map(|leaf| leaf.name)
            .collect(),
        ItemKind::ExternCrate => item.header().last().map(Token::name).into_iter().collect(),
        _ => vec![item.name],
    };
    item::split(file.inner)
        .into_iter()
        .flat_map(names)
        .collect()
}

/// A module name for each crate: its own, unless the solution or another crate has taken that.
fn module_names(
    crates: &Crates,
    solution_names: &FxHashSet<&'static str>,
    file: &Token,
) -> Vec<&'static str> {
    let direct = &crates.list[SOLUTION].dependencies;
    let mut names: Vec<&'static str> = Vec::new();
    for (id, krate) in crates.list.iter().enumerate() {
        let own = direct
            .iter()
            .find(|&(_, &other)| other == id)
            .map(|(name, _)| name);
        let is_free = |name: &String| {
            let is_mentioned = file
                .inner
                .anywhere(&|run, at| run.has(at, name) && run.has(at + 1, "::"));
            let is_meant_for_another =
                own != Some(name) && (direct.contains_key(name) || is_mentioned);
            !is_meant_for_another && !solution_names.contains(&**name) && !names.contains(&&**name)
        };
        let first = own.unwrap_or(&krate.name);
        let spares = (1..).map(|count| format!("{first}{}", "_".repeat(count)));
        let name = [first.clone()].into_iter().chain(spares).find(is_free);
        names.push(name.expect("the spare names do not end").leak());
    }
    names
}
