//! The impls that a bundle could do without, and which of them have been asked for.

use rustc_hash::{FxHashMap, FxHashSet};

use super::demand::Demand;
use crate::base::syntax::item::{self, ItemKind};
use crate::base::syntax::token::{Origin, Token, TokenRun};
use crate::bundle::budget::{Budget, Work};
use crate::bundle::catalog::{Catalog, NodeId};
use crate::bundle::crates::SOLUTION;
use crate::bundle::reach::Reached;

/// Their absence changes a program and is no error, or one that does not name them.
const ALWAYS_KEPT: [&str; 4] = ["Drop", "Copy", "Send", "Sync"];
const DERIVED: [&str; 6] = ["Debug", "PartialEq", "Eq", "PartialOrd", "Ord", "Hash"];
/// Traits of std, each with one that its impls need or come with.
const COMPANIONS: [(&str, &str); 8] = [
    ("Ord", "Eq"),
    ("Ord", "PartialOrd"),
    ("PartialOrd", "PartialEq"),
    ("Eq", "PartialEq"),
    ("Iterator", "FusedIterator"),
    ("Into", "From"),
    ("TryInto", "TryFrom"),
    ("ToString", "Display"),
];

/// How much of a demand an impl must meet. The looser ones are for errors that name too little.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Exact,
    TraitOnly,
    TypeOnly,
    /// The impls for any type. An operator's error does not name the bound that they would meet.
    Blanket,
}

impl Fit {
    pub const ALL: [Fit; 4] = [Fit::Exact, Fit::TraitOnly, Fit::TypeOnly, Fit::Blanket];
}

/// An impl of a trait, written out or derived.
struct Offer {
    node: NodeId,
    /// Its place in a `#[derive]` on that node.
    derive: Option<Origin>,
    name: &'static str,
    members: Vec<&'static str>,
    words: Vec<&'static str>,
}

pub struct Offers<'a> {
    open: Vec<Offer>,
    impls: FxHashSet<NodeId>,
    /// For each trait, the words in its bounds, and in those of its impls for any type.
    bounds: FxHashMap<&'static str, Vec<&'static str>>,
    /// Each derived trait that is accepted, with its type.
    derived: Vec<(NodeId, Origin)>,
    /// Each method of a trait that has a body, with the impls that rely on that body.
    defaults: Vec<(NodeId, Vec<NodeId>)>,
    budget: &'a Budget,
}

impl<'a> Offers<'a> {
    pub fn new(catalog: &mut Catalog<'a>, reached: &Reached) -> Self {
        let mut offers = Offers {
            open: Vec::new(),
            impls: FxHashSet::default(),
            bounds: FxHashMap::default(),
            derived: Vec::new(),
            defaults: defaults(catalog, reached),
            budget: catalog.setting.budget,
        };
        for (name, companion) in COMPANIONS {
            offers.bounds.entry(name).or_default().push(companion);
        }
        let mut nodes = Vec::from_iter(reached.nodes.iter().copied());
        nodes.retain(|&id| catalog.nodes[id].krate != SOLUTION && !catalog.nodes[id].is_off);
        nodes.sort_unstable();
        for id in nodes {
            let item = catalog.nodes[id].item;
            match item.kind {
                ItemKind::Impl => offers.add_impl(catalog, id),
                ItemKind::Trait => offers.add_bounds(item.name, item.subject()),
                ItemKind::Struct | ItemKind::Enum => {
                    let lists = item.attributes().filter(|it| it.has(0, "derive"));
                    for entry in lists
                        .flat_map(|it| it.group(1))
                        .flat_map(|it| it.inner.comma_separated())
                    {
                        offers
                            .open
                            .extend(DERIVED.contains(&entry[0].text).then(|| Offer {
                                node: id,
                                derive: Some(entry[0].origin),
                                name: entry[0].text,
                                members: Vec::new(),
                                words: vec![item.name],
                            }));
                    }
                }
                _ => {}
            }
        }
        offers
    }

    fn add_impl(&mut self, catalog: &mut Catalog, id: NodeId) {
        let header = catalog.header(id);
        if header.is_inherent || header.name.is_empty() || ALWAYS_KEPT.contains(&header.name) {
            self.impls.insert(id);
            return;
        }
        let subject = catalog.nodes[id].item.subject();
        if header.words.is_empty() && item::generics_end(subject) > 0 && subject.mentions("where") {
            self.add_bounds(header.name, subject);
        }
        let owners = header.traits.iter().chain([&id]);
        let members = owners.flat_map(|&owner| catalog.members(owner));
        self.open.push(Offer {
            node: id,
            derive: None,
            name: header.name,
            members: members.map(|id| catalog.nodes[id].item.name).collect(),
            words: header.words,
        });
    }

    fn add_bounds(&mut self, name: &'static str, tokens: &[Token]) {
        for token in tokens {
            let word = (token.is_ident() || token.is("[")).then_some(token.name());
            self.bounds.entry(name).or_default().extend(word);
            self.add_bounds(name, token.inner);
        }
    }

    /// Accepts the impls that meet a demand or the bounds of its traits. Says whether any is new.
    pub fn accept(&mut self, demand: &Demand, fit: Fit) -> bool {
        self.budget.spend(SOLUTION, Work::Lookup, self.open.len());
        let mut implied = FxHashSet::default();
        let mut queue: Vec<&str> = demand.names.iter().map(String::as_str).collect();
        while let Some(name) = queue.pop() {
            if implied.insert(name) {
                queue.extend(self.bounds.get(name).into_iter().flatten());
            }
        }
        let is_named = |offer: &Offer| match fit {
            Fit::Exact => {
                implied.contains(offer.name)
                    || offer.members.iter().any(|it| demand.names.contains(*it))
            }
            Fit::TraitOnly => demand.names.contains(offer.name),
            Fit::TypeOnly => !offer.words.is_empty(),
            Fit::Blanket => offer.words.is_empty(),
        };
        let is_spelled = |word: &&str| demand.words.contains(*word) || implied.contains(word);
        self.take(|offer| {
            is_named(offer) && (fit == Fit::TraitOnly || offer.words.iter().all(is_spelled))
        })
    }

    /// Accepts the impls without members, and the derived ones. Says whether any is new.
    pub fn accept_markers(&mut self) -> bool {
        self.take(|offer| offer.members.is_empty())
    }

    fn take(&mut self, is_wanted: impl Fn(&Offer) -> bool) -> bool {
        let before = self.open.len();
        for offer in self.open.extract_if(.., |offer| is_wanted(offer)) {
            match offer.derive {
                Some(origin) => self.derived.push((offer.node, origin)),
                None => _ = self.impls.insert(offer.node),
            }
        }
        self.open.len() < before
    }

    pub fn impls(&self) -> FxHashSet<NodeId> {
        self.impls.clone()
    }

    /// The methods of traits that every accepted impl overrides.
    pub fn overridden(&self) -> FxHashSet<NodeId> {
        let is_unused = |users: &[NodeId]| {
            users
                .iter()
                .all(|&id| self.open.iter().any(|it| it.node == id))
        };
        let unused = self.defaults.iter().filter(|(_, users)| is_unused(users));
        unused.map(|&(method, _)| method).collect()
    }

    /// Keeps the body of every trait's method, for an impl that is not a node of the catalog.
    pub fn accept_defaults(&mut self) -> bool {
        !std::mem::take(&mut self.defaults).is_empty()
    }

    /// The derived traits that no kept type needs. One macro may derive them for several.
    pub fn underived(&self, reached: &Reached) -> FxHashSet<Origin> {
        let mut open: FxHashSet<_> = self.open.iter().filter_map(|offer| offer.derive).collect();
        for (_, origin) in self
            .derived
            .iter()
            .filter(|it| reached.nodes.contains(&it.0))
        {
            open.remove(origin);
        }
        open
    }
}

fn defaults(catalog: &mut Catalog, reached: &Reached) -> Vec<(NodeId, Vec<NodeId>)> {
    let mut users: FxHashMap<NodeId, Vec<NodeId>> = FxHashMap::default();
    let mut overridden = FxHashSet::default();
    for &id in &reached.nodes {
        if catalog.kind(id) != ItemKind::Impl || catalog.nodes[id].is_off {
            continue;
        }
        let traits = catalog.header(id).traits;
        let (own, name) = (catalog.members(id), |id: NodeId| {
            catalog.nodes[id].item.name
        });
        for method in traits.into_iter().flat_map(|it| catalog.members(it)) {
            match own.iter().any(|&it| name(it) == name(method)) {
                true => _ = overridden.insert(method),
                false => users.entry(method).or_default().push(id),
            }
        }
    }
    let can_lose_its_body = |&id: &NodeId| {
        let item = &catalog.nodes[id].item;
        // A declaration has no patterns among its parameters.
        let is_plain = |it: &[Token]| {
            it.has(1, ":") && it[0].is_ident() || it.mentions("self") && !it.has(0, "mut")
        };
        let header = &item.header()[item.keyword..];
        let list = item::outside_generics(header).find(|&at| header.has(at, "("));
        catalog.is_traceable(id)
            && item.kind == ItemKind::Function
            && item.tokens.follows(item.tokens.len(), "{")
            && list.is_some_and(|at| item::split_list(header[at].inner).into_iter().all(is_plain))
    };
    let methods = overridden.into_iter().filter(can_lose_its_body);
    methods
        .map(|id| (id, users.remove(&id).unwrap_or_default()))
        .collect()
}
