//! Turns a loaded crate into nodes, looking inside the macro calls that define items.

use super::{Catalog, CatalogNode, Import, MacroScope, Module, Namespace, NodeId, ROOT};
use crate::base::syntax::item::{self, Item, ItemKind};
use crate::base::syntax::token::{Token, TokenRun, Tokens};
use crate::base::syntax::{cfg, expand, uses};
use crate::bundle::budget::Work;
use crate::bundle::crates::{CrateId, SOLUTION};
use crate::bundle::load::is_never;

/// Past these, a macro call is kept whole instead of being looked into.
const MAX_EXPANSION_DEPTH: usize = 128;
const MAX_EXPANDED_TOKENS: usize = 2_000_000;

/// Attributes with which an item acts on the program by itself.
const SELF_ACTING: [&str; 6] = [
    "no_mangle",
    "export_name",
    "global_allocator",
    "used",
    "link_section",
    "unsafe",
];

impl Catalog<'_> {
    /// Adds a crate, and returns the macros in scope at its end.
    pub(super) fn add_crate(&mut self, krate: CrateId, body: Token) -> MacroScope {
        let root = self.nodes.len();
        self.nodes.push(CatalogNode {
            item: Item::bare(ItemKind::Module, vec![body].leak()),
            krate,
            parent: (krate != SOLUTION).then_some(ROOT),
            module: root,
            scope: None,
            children: Vec::new(),
            imports: 0..0,
            expansion_of: None,
            arm: None,
            is_hidden: false,
            is_off: false,
            is_conditional: false,
        });
        self.modules.insert(root, Module::default());
        self.roots.insert(krate, root);
        if self.setting.crates.is_proc_macro(krate) {
            self.add_proc_macros(root, body.inner);
            return None;
        }
        let scope = self.add_items(root, body.inner, None);
        // A crate loads in the middle of resolving a path to it, whose state must survive.
        let interrupted = std::mem::take(&mut self.cache);
        while let Some(call) = self.pending_calls.pop() {
            let node = &self.nodes[call];
            let path = node.item.callee();
            let found = self.resolve(node.module, node.scope, &path, Namespace::Macro);
            let mut targets = found.iter().filter_map(|found| found.target);
            let definition = targets.find(|&id| self.kind(id) == ItemKind::MacroRules);
            let end = definition.and_then(|definition| self.expand(call, definition));
            // In a block, a macro of std's only asserts something.
            if end.is_none() && (definition.is_some() || !self.is_in_block(call)) {
                self.add_opaque(call);
            }
            self.cache = Default::default();
        }
        self.cache = interrupted;
        scope
    }

    /// Only the names matter: reaching one of them is refused.
    fn add_proc_macros(&mut self, root: NodeId, tokens: Tokens) {
        for item in item::split(tokens) {
            let derived = item
                .attribute("proc_macro_derive")
                .and_then(|list| list.get(1)?.inner.ident(0));
            let is_macro = item
                .attribute("proc_macro")
                .or(item.attribute("proc_macro_attribute"))
                .is_some();
            if let Some(name) = derived.or(is_macro.then_some(item.name)) {
                let id = self.add_node(root, Item { name, ..item }, None);
                self.define(root, name, id);
            }
        }
    }

    fn add_node(&mut self, parent: NodeId, item: Item, scope: MacroScope) -> NodeId {
        let is_container = matches!(
            item.kind,
            ItemKind::Module
                | ItemKind::Trait
                | ItemKind::Impl
                | ItemKind::MacroRules
                | ItemKind::Block
        );
        let own = if is_container {
            item.header()
        } else {
            item.tokens
        };
        let is_open = |run: &[Token], at: usize| {
            let is_settled = |list: &Token| cfg::evaluate(list.inner, &|_, _| None).is_some();
            (run.has(at, "cfg") || run.has(at, "cfg_attr"))
                && run.group(at + 1).is_some_and(|list| !is_settled(list))
        };
        let (id, above) = (self.nodes.len(), &self.nodes[parent]);
        let body = item.contents();
        let has_open_inner = body[..item::inner_attributes_end(body)].anywhere(&is_open);
        self.nodes.push(CatalogNode {
            item,
            krate: above.krate,
            parent: Some(parent),
            module: if above.item.kind == ItemKind::Module {
                parent
            } else {
                above.module
            },
            scope,
            children: Vec::new(),
            imports: 0..0,
            expansion_of: None,
            arm: None,
            is_hidden: above.is_hidden || above.item.kind == ItemKind::MacroCall,
            is_off: item.attributes().any(is_never),
            is_conditional: above.is_conditional || has_open_inner || own.anywhere(&is_open),
        });
        self.nodes[parent].children.push(id);
        id
    }

    fn define(&mut self, module: NodeId, name: &'static str, id: NodeId) {
        self.modules
            .entry(module)
            .or_default()
            .definitions
            .entry(name)
            .or_default()
            .push(id);
    }

    fn add_items(&mut self, parent: NodeId, tokens: Tokens, mut scope: MacroScope) -> MacroScope {
        let items = match self.is_in_block(parent) {
            true => item::statements(tokens),
            false => item::split(tokens),
        };
        let is_library = self.nodes[parent].krate != SOLUTION;
        for item in items {
            let item = if is_library {
                item::as_block(item)
            } else {
                item
            };
            let id = self.add_node(parent, item, scope);
            if !self.nodes[id].is_off {
                scope = self.add_contents(id);
            }
        }
        scope
    }

    /// Registers an item and what is in it, and returns the macros in scope after it.
    fn add_contents(&mut self, id: NodeId) -> MacroScope {
        let CatalogNode {
            item,
            module,
            scope,
            krate,
            ..
        } = self.nodes[id];
        let body = item.contents();
        let is_member = self.kind(self.owner(id)) != ItemKind::Module;
        if !is_member && !["", "_"].contains(&item.name) && item.kind != ItemKind::MacroRules {
            self.define(module, item.name, id);
        }
        let acts = SELF_ACTING
            .iter()
            .any(|name| item.attribute(name).is_some());
        let is_nameless = item.kind == ItemKind::Value && item.name == "_";
        if krate != SOLUTION && (acts || is_nameless && item.tokens.mentions("impl")) {
            self.unnamed.push(id);
        }
        match item.kind {
            ItemKind::Module => {
                self.modules.insert(id, Module::default());
                let end = self.add_items(id, body, scope);
                let has_inner = body[..item::inner_attributes_end(body)].mentions("macro_use");
                if has_inner || item.attribute("macro_use").is_some() {
                    return end;
                }
            }
            ItemKind::Trait | ItemKind::Impl | ItemKind::Block => {
                _ = self.add_items(id, body, scope)
            }
            ItemKind::Use => {
                let start = self.imports.len();
                for leaf in uses::leaves(item.subject()) {
                    let imports = &mut self.modules.entry(module).or_default().imports;
                    imports
                        .entry(leaf.name)
                        .or_default()
                        .push(self.imports.len());
                    self.imports.push(Import { leaf, node: id });
                }
                self.nodes[id].imports = start..self.imports.len();
            }
            ItemKind::MacroRules => {
                for arm in item.arms() {
                    self.add_node(id, Item::bare(ItemKind::Arm, arm), scope);
                }
                if item.attribute("macro_export").is_some() {
                    self.define(self.roots[&krate], item.name, id);
                }
                return Some(id);
            }
            ItemKind::MacroCall if krate != SOLUTION => {
                let path = item.callee();
                let local = self
                    .macros_in(scope)
                    .find(|&other| path == [self.nodes[other].item.name]);
                match local.and_then(|definition| self.expand(id, definition)) {
                    Some(end) => return end,
                    None => self.pending_calls.push(id),
                }
            }
            ItemKind::Other if krate != SOLUTION && item.keyword > 0 => {
                self.add_opaque(id);
            }
            _ => {}
        }
        scope
    }

    /// Adds the items that a call expands to, and returns the macros in scope after them.
    fn expand(&mut self, call: NodeId, definition: NodeId) -> Option<MacroScope> {
        let depth = self.lineage(call).count();
        // With two definitions under open `cfg`s, the expansion of one says nothing of the other.
        let is_certain = !self.nodes[definition].is_conditional;
        let is_too_much =
            self.expanded_tokens > MAX_EXPANDED_TOKENS || self.setting.budget.is_spent();
        if depth > MAX_EXPANSION_DEPTH || is_too_much || !is_certain {
            return None;
        }
        let arguments = self.nodes[call].item.body()?.inner;
        let (arm, tokens) = expand::by_rule(&self.nodes[definition].item, arguments)?;
        let tokens: Tokens = tokens.leak();
        self.nodes[call].arm = self.nodes[definition].children.get(arm).copied();
        let count = size(tokens);
        self.expanded_tokens += count;
        self.spend(call, Work::Token, count);
        self.nodes[call].expansion_of = Some(definition);
        Some(self.add_items(call, tokens, self.nodes[call].scope))
    }

    /// A call that could not be expanded, such as `thread_local!`, or an `extern` block: it is
    /// taken to define what it declares, and kept in any case if it may do more than that.
    fn add_opaque(&mut self, id: NodeId) {
        let CatalogNode { item, module, .. } = self.nodes[id];
        if self.kind(self.owner(id)) != ItemKind::Module {
            return;
        }
        let body = item.contents();
        let declares = |at: usize| {
            ["static", "mut", "ref", "fn", "struct", "enum"]
                .iter()
                .any(|word| body.follows(at, word))
        };
        let names: Vec<_> = (0..body.len())
            .filter(|&at| declares(at))
            .filter_map(|at| body.ident(at))
            .collect();
        if names.is_empty() || body.mentions("impl") {
            self.unnamed.push(id);
        }
        names
            .into_iter()
            .for_each(|name| self.define(module, name, id));
    }
}

fn size(tokens: &[Token]) -> usize {
    tokens.iter().map(|token| 1 + size(token.inner)).sum()
}
