//! Keeps the impls that can apply, and the members of traits and impls that can be meant.

use super::Walk;
use crate::base::syntax::item::ItemKind;
use crate::bundle::budget::Work;
use crate::bundle::catalog::{Header, NodeId};

/// A trait or an impl that may have more to keep.
pub struct Open {
    id: NodeId,
    /// An impl's, once its crate is kept.
    header: Option<Header>,
    /// Once it applies, the members that are not kept yet, each with its declarations in the trait.
    members: Option<Vec<(NodeId, Vec<NodeId>)>>,
}

impl Walk<'_, '_> {
    pub(super) fn keep_members(&mut self) {
        let mut all = std::mem::take(&mut self.open);
        let mut index = 0;
        // Reading a header can load another crate, whose nodes join the list.
        while index < all.len() || self.list_new(&mut all) {
            let open = &mut all[index];
            self.catalog.spend(open.id, Work::Lookup, 1);
            if open.members.is_none() && self.applies(open) {
                open.members = Some(self.declared_members(open));
            }
            if let Some(members) = &mut open.members {
                self.catalog.spend(open.id, Work::Lookup, members.len());
                let header = open.header.as_ref();
                members.retain(|(member, declarations)| {
                    let is_needed = self.is_needed(open.id, header, *member, declarations);
                    let kept = declarations.iter().chain([member]).filter(|_| is_needed);
                    kept.for_each(|&id| self.keep(id));
                    !is_needed
                });
            }
            index += 1;
        }
        all.retain(|open| open.members.as_ref().is_none_or(|it| !it.is_empty()));
        self.open = all;
    }

    /// Lists the traits and impls that are new to the catalog, and says whether there are any.
    fn list_new(&mut self, all: &mut Vec<Open>) -> bool {
        let (before, nodes) = (all.len(), &self.catalog.nodes);
        let is_open = |&id: &NodeId| {
            matches!(nodes[id].item.kind, ItemKind::Impl | ItemKind::Trait) && !nodes[id].is_off
        };
        all.extend((self.listed..nodes.len()).filter(is_open).map(|id| Open {
            id,
            header: None,
            members: None,
        }));
        self.listed = nodes.len();
        all.len() > before
    }

    /// Whether the members are worth a look. An impl of a trait is then kept.
    fn applies(&mut self, open: &mut Open) -> bool {
        let (id, is_kept) = (open.id, self.is_kept(open.id));
        if self.catalog.kind(id) == ItemKind::Trait {
            return is_kept;
        }
        let is_barred = (self.scope.impls.as_ref()).is_some_and(|impls| !impls.contains(&id));
        let is_ready = |walk: &Self| {
            open.header.is_some() || walk.is_kept(walk.catalog.roots[&walk.catalog.nodes[id].krate])
        };
        if !is_kept && (is_barred || !is_ready(self)) {
            return false;
        }
        let header = open.header.get_or_insert_with(|| self.catalog.header(id));
        let is_met = |choices: &Vec<NodeId>| choices.iter().any(|&need| self.is_kept(need));
        let applies = is_kept || header.needs.iter().all(is_met);
        if applies && !header.is_inherent {
            self.keep(id);
        }
        applies
    }

    fn declared_members(&self, open: &Open) -> Vec<(NodeId, Vec<NodeId>)> {
        let traits = open.header.iter().flat_map(|header| &header.traits);
        let declared: Vec<_> = traits.flat_map(|&id| self.catalog.members(id)).collect();
        let name = |id: NodeId| self.catalog.nodes[id].item.name;
        let declare = |member: NodeId| {
            let same = declared
                .iter()
                .filter(|&&other| name(other) == name(member));
            (member, same.copied().collect())
        };
        self.catalog
            .members(open.id)
            .into_iter()
            .map(declare)
            .collect()
    }

    fn is_needed(
        &self,
        owner: NodeId,
        header: Option<&Header>,
        member: NodeId,
        declarations: &[NodeId],
    ) -> bool {
        let node = &self.catalog.nodes[member];
        let name = node.item.name;
        let is_meant = match header {
            None if self.pinned.contains(name) => true,
            None if node.item.kind == ItemKind::Alias => self.names.all.contains(name),
            None => self.named_traits.contains(&owner) && self.may_be_meant(member, &self.names),
            // A call that could not be expanded may define any method.
            Some(header) if header.is_inherent => {
                name.is_empty() || self.may_be_meant(member, &self.names)
            }
            Some(_) => declarations.is_empty() || declarations.iter().any(|&it| self.is_kept(it)),
        };
        is_meant && !node.is_off || self.is_kept(member)
    }
}
