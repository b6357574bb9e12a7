//! Trims the inside of macros. As a rule, a call that defines items is kept with all of them. With
//! [`Scope::is_fine`], an item that no kept call needs is left out of the macro's own text.
//!
//! All items from one template stand or fall together, so needing one keeps its twins.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Walk;
use crate::base::syntax::item::{self, ItemKind};
use crate::base::syntax::template::{self, Template};
use crate::base::syntax::token::Tokens;
use crate::bundle::catalog::NodeId;

#[derive(Default)]
pub struct Inside {
    /// The templates that could be left out, in the arms and calls that have been `read`.
    removable: FxHashSet<Template>,
    read: FxHashSet<NodeId>,
    kept: FxHashSet<Template>,
    /// The items of kept calls that nothing needs so far.
    waiting: FxHashMap<Template, Vec<NodeId>>,
    /// What rustc saw used by the kept calls, by name, until their kept items mention it.
    callees: FxHashMap<&'static str, Vec<NodeId>>,
    /// The names that kept code from macros uses after `.` or `::`.
    names: FxHashSet<&'static str>,
}

impl Inside {
    /// The templates to leave out.
    pub fn unneeded(self) -> FxHashSet<Template> {
        self.waiting.into_keys().collect()
    }
}

impl Walk<'_, '_> {
    fn templates_in(&self, id: NodeId) -> Vec<Template> {
        let mut all = Vec::new();
        template::retain(self.catalog.nodes[id].item.tokens, &mut |it| {
            all.push(it);
            true
        });
        all
    }

    /// Learns which of a call's items can be left out, here and in the calls around it.
    fn read_templates(&mut self, mut id: NodeId) {
        loop {
            let node = &self.catalog.nodes[id];
            let (arm, outer) = (node.arm, node.parent.filter(|_| node.is_hidden));
            for source in arm.into_iter().chain(outer.is_none().then_some(id)) {
                if self.inside.read.insert(source) {
                    let templates = self.templates_in(source);
                    self.inside.removable.extend(templates);
                }
            }
            let Some(outer) = outer else { return };
            id = outer;
        }
    }

    fn keep_template(&mut self, template: Template) {
        self.inside.kept.insert(template);
        for twin in self.inside.waiting.remove(&template).unwrap_or_default() {
            self.keep(twin);
        }
    }

    /// Keeps the twins of an item from a macro.
    pub(super) fn keep_twins(&mut self, id: NodeId) {
        self.keep_template(Template::of(&self.catalog.nodes[id].item));
    }

    /// Keeps those items from a macro, within `id`, that cannot be left out.
    pub(super) fn keep_inseparable(&mut self, id: NodeId) {
        self.read_templates(id);
        for child in self.catalog.nodes[id].children.clone() {
            let node = &self.catalog.nodes[child];
            let template = Template::of(&node.item);
            if node.is_off && node.item.kind == ItemKind::MacroCall {
                self.forgo(node.item.contents());
            }
            if self.inside.removable.contains(&template) && !self.inside.kept.contains(&template) {
                self.inside.waiting.entry(template).or_default().push(child);
            } else {
                self.keep(child);
            }
        }
    }

    /// Leaves out the items that are passed to a call which is switched off, as `cfg_if!` does.
    fn forgo(&mut self, mut tokens: Tokens) {
        while !tokens.is_empty() {
            let item = item::first(tokens);
            let template = item.as_ref().map(Template::of);
            if let Some(template) = template.filter(|it| !self.inside.kept.contains(it)) {
                self.inside.waiting.entry(template).or_default();
            }
            tokens = &tokens[item.map_or(1, |item| item.tokens.len())..];
        }
    }

    /// Keeps all of an arm, for a call whose items are not known.
    pub(super) fn keep_whole(&mut self, arm: NodeId) {
        if self.scope.is_fine && self.reached.whole_arms.insert(arm) {
            for template in self.templates_in(arm) {
                self.keep_template(template);
            }
        }
    }

    /// rustc reports a use against the outermost call, whichever of its items has it.
    pub(super) fn keep_if_mentioned(&mut self, callee: NodeId) {
        let name = self.catalog.nodes[callee].item.name;
        match self.inside.names.contains(name) {
            true => self.keep(callee),
            false => self.inside.callees.entry(name).or_default().push(callee),
        }
    }

    /// Notes a name in the code of `node`.
    pub(super) fn mention_inside(&mut self, name: &'static str, node: NodeId) {
        let node = &self.catalog.nodes[node];
        let is_inside = node.is_hidden || node.item.kind == ItemKind::Arm;
        if self.scope.is_fine && is_inside && self.inside.names.insert(name) {
            for callee in self.inside.callees.remove(name).unwrap_or_default() {
                self.keep(callee);
            }
        }
    }
}
