//! Puts the reached items back together as tokens.

mod supplies;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::catalog::{Catalog, NodeId, ROOT};
use super::crates::{CrateId, SOLUTION};
use super::reach::Reached;
use crate::base::syntax::item::{self, ItemKind};
use crate::base::syntax::token::{Origin, Token, TokenRun};
use crate::base::syntax::{template, uses};

/// The start of the note by which rustc's deprecation warnings name a node.
pub const MARK: &str = "bonsai-node ";

/// The macros of std that contest libraries replace with their own.
const STANDARD_MACROS: [&str; 12] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "dbg",
    "debug_assert",
    "eprint",
    "eprintln",
    "format",
    "print",
    "println",
    "todo",
    "vec",
];

pub struct Selection {
    /// The solution, as a group.
    pub solution: Token,
    /// Each inlined crate's items as a group, by the name of its module.
    pub crates: Vec<(CrateId, Token)>,
    /// The node that each token belongs to.
    pub owners: FxHashMap<Origin, NodeId>,
}

struct Selector<'a> {
    catalog: &'a Catalog<'a>,
    reached: &'a Reached,
    /// Whether to deprecate each function, so that rustc reports every use of it.
    marks: bool,
    owners: FxHashMap<Origin, NodeId>,
}

pub fn select(catalog: &Catalog, reached: &Reached, marks: bool) -> Selection {
    let mut selector = Selector {
        catalog,
        reached,
        marks,
        owners: FxHashMap::default(),
    };
    let mut roots: Vec<_> = catalog
        .roots
        .iter()
        .map(|(&krate, &root)| (krate, root))
        .collect();
    roots.retain(|(krate, root)| *krate != SOLUTION && reached.nodes.contains(root));
    roots.sort_by_key(|&(krate, _)| catalog.setting.modules[krate]);
    let crates = roots
        .into_iter()
        .map(|(krate, root)| (krate, selector.body(root)))
        .collect();
    Selection {
        solution: selector.body(ROOT),
        crates,
        owners: selector.owners,
    }
}

impl Selector<'_> {
    fn children(&self, id: NodeId) -> Vec<NodeId> {
        let children = self.catalog.nodes[id].children.iter().copied();
        children
            .filter(|child| self.reached.nodes.contains(child))
            .collect()
    }

    /// The group of a module, a trait, an impl or a macro, with only what is reached.
    fn body(&mut self, id: NodeId) -> Token {
        let node = &self.catalog.nodes[id];
        let mut group = *node
            .item
            .body()
            .expect("only items with a body have children");
        let mut items: Vec<Vec<Token>> = Vec::new();
        let mut children = self.children(id);
        children.retain(|&child| !self.catalog.is_exported(child));
        if node.item.kind == ItemKind::MacroRules && children.is_empty() {
            children.extend(node.children.first());
        }
        let supplies = self.supplies(id, &group);
        if node.krate == SOLUTION {
            // An import that goes leaves its comments to whatever comes next.
            let mut comments = None;
            for child in children {
                let mut tokens = self.item(child);
                let lead = self.catalog.nodes[child].item.tokens[0].lead;
                match tokens.first_mut() {
                    Some(first) => first.lead = joined(comments.take(), first.lead),
                    None => comments = Some(joined(comments, lead).trim_end_matches(' ')),
                }
                items.push(tokens);
            }
            group.trail = joined(comments, group.trail);
            let mut inner = items.concat();
            let start = item::inner_attributes_end(&inner);
            inner.splice(start..start, supplies);
            return group.with_inner(inner);
        }
        items.extend(children.into_iter().map(|child| self.item(child)));
        let attributes = items
            .iter()
            .take_while(|tokens| item::inner_attributes_end(tokens) > 0)
            .count();
        items.insert(attributes, supplies);
        if node.module == id {
            items.insert(attributes, self.exported_macros(node.krate, &group));
        }
        items.retain(|tokens| !tokens.is_empty());
        for tokens in &mut items {
            tokens[0].lead = on_own_line(tokens[0].lead);
        }
        Token {
            trail: if items.is_empty() { "" } else { "\n" },
            ..group
        }
        .with_inner(items.concat())
    }

    fn item(&mut self, id: NodeId) -> Vec<Token> {
        let node = &self.catalog.nodes[id];
        let item = node.item;
        if self.marks {
            self.own(item.tokens, id);
        }
        let is_trimmed = match item.kind {
            ItemKind::Module | ItemKind::Trait | ItemKind::Impl | ItemKind::Block => !node.is_off,
            ItemKind::MacroRules => node.krate != SOLUTION,
            _ => false,
        };
        let mut tokens = item.tokens.to_vec();
        if let Some(at) = tokens
            .iter()
            .rposition(Token::is_group)
            .filter(|_| is_trimmed && item.body().is_some())
        {
            tokens[at] = self.body(id);
        } else if item.kind == ItemKind::Use && !node.is_off {
            return self.imports(id);
        } else if self.reached.bodiless.contains(&id) {
            let body = tokens.pop().expect("it has a body");
            tokens.pop_if(|it| it.is(","));
            tokens.extend(body.with_lead("").replacement(";"));
        } else {
            if !self.reached.dropped_imports.is_empty() {
                tokens = self.without_dropped_imports(item.tokens);
            }
            let is_whole = self.reached.whole_arms.contains(&id);
            let is_macro = item.kind == ItemKind::Arm || node.arm.is_some();
            if is_macro && !is_whole && !self.reached.unneeded.is_empty() {
                let is_needed = |it| !self.reached.unneeded.contains(&it);
                tokens = template::retain(tokens.leak(), &mut { is_needed });
            }
            if !is_whole && !self.reached.underived.is_empty() {
                tokens = self.without_underived(&tokens);
            }
            if !node.is_off && tokens.mentions("mod") {
                tokens = self.with_inner_supplies(node.krate, &tokens);
            }
        }
        if self.marks && self.catalog.is_traceable(id) {
            tokens.splice(
                ..0,
                item.tokens[0].replacement(&format!("#[deprecated = \"{MARK}{id}\"]")),
            );
        }
        tokens
    }

    /// Children are selected after their parent, so the innermost node wins.
    fn own(&mut self, tokens: &[Token], id: NodeId) {
        for token in tokens {
            self.owners.insert(token.origin, id);
            self.own(token.inner, id);
        }
    }

    fn imports(&self, id: NodeId) -> Vec<Token> {
        let node = &self.catalog.nodes[id];
        let mut imports = node.imports.clone();
        let mut is_kept = |_| {
            imports
                .next()
                .is_some_and(|import| self.reached.imports.contains(&import))
        };
        let tree = uses::retain(node.item.subject(), &mut is_kept);
        if tree.is_empty() && !node.imports.is_empty() {
            return tree;
        }
        let tokens = node.item.tokens;
        let tree = if tree.is_empty() {
            node.item.subject()
        } else {
            &tree
        };
        let mut tokens = [
            &tokens[..=node.item.keyword],
            tree,
            &tokens[tokens.len() - 1..],
        ]
        .concat();
        // Without `#[macro_export]`, a macro cannot be re-exported further than the bundle.
        let has_macro = node
            .imports
            .clone()
            .any(|import| self.reached.macro_imports.contains(&import));
        let at = node.item.visibility;
        if has_macro && item::visibility_end(&tokens[at..]) == 1 {
            tokens.splice(at..=at, tokens[at].replacement("pub(crate)"));
        }
        tokens
    }

    fn without_underived(&self, tokens: &[Token]) -> Vec<Token> {
        let trim = |(at, token): (usize, &Token)| {
            if !tokens.follows(at, "derive") {
                return token.with_inner(self.without_underived(token.inner));
            }
            let entries = token.inner.split_inclusive(|it| it.is(","));
            let kept = entries.filter(|entry| !self.reached.underived.contains(&entry[0].origin));
            let mut inner: Vec<_> = kept.flatten().copied().collect();
            inner.pop_if(|it| it.is(","));
            inner.iter_mut().take(1).for_each(|first| first.lead = "");
            token.with_inner(inner)
        };
        let mut kept: Vec<_> = tokens.iter().enumerate().map(trim).collect();
        let is_empty = |it: &Token| matches!(it.inner, [name, list] if name.is("derive") && list.inner.is_empty());
        while let Some(at) =
            (1..kept.len()).find(|&at| kept.follows(at, "#") && is_empty(&kept[at]))
        {
            kept.drain(at - 1..=at);
        }
        kept
    }

    fn without_dropped_imports(&self, mut tokens: &'static [Token]) -> Vec<Token> {
        let mut kept = Vec::new();
        while let Some(token) = tokens.first() {
            let Some(statement) = token.is("use").then(|| item::first(tokens)).flatten() else {
                kept.push(token.with_inner(self.without_dropped_imports(token.inner)));
                tokens = &tokens[1..];
                continue;
            };
            let is_kept = |leaf: uses::Leaf| !self.reached.dropped_imports.contains(&leaf.origin);
            let tree = uses::retain(statement.subject(), &mut { is_kept });
            let length = statement.tokens.len();
            kept.push(*token);
            kept.extend(if tree.is_empty() {
                token.replacement(" {}")
            } else {
                tree
            });
            kept.push(tokens[length - 1]);
            tokens = &tokens[length..];
        }
        kept
    }

    /// Whether a macro of this name is already in scope where the libraries begin.
    fn hides_a_macro(&self, name: &str) -> bool {
        STANDARD_MACROS.contains(&name)
            || self.catalog.nodes.iter().any(|node| {
                node.krate == SOLUTION
                    && node.item.kind == ItemKind::MacroRules
                    && node.item.name == name
            })
    }

    /// Whether the crate calls a macro of this name without a path.
    fn is_called_bare(&self, krate: CrateId, name: &str) -> bool {
        let mut nodes = self.reached.nodes.iter().map(|&id| &self.catalog.nodes[id]);
        nodes.any(|node| {
            node.krate == krate
                && node.children.is_empty()
                && node.item.tokens.anywhere(&|run, at| {
                    let has_path = run.follows(at, "::")
                        || self.reached.qualified.contains_key(&run[at].origin);
                    run.has(at, name) && run.has(at + 1, "!") && !has_path
                })
        })
    }

    /// A crate's exported macros, in a module of their own. With `#[macro_export]` they would
    /// land among the solution's names, and at the crate's root they could clash with a function.
    fn exported_macros(&mut self, krate: CrateId, group: &Token) -> Vec<Token> {
        let mut macros: Vec<_> = self.reached.nodes.iter().copied().collect();
        macros.retain(|&id| self.catalog.nodes[id].krate == krate && self.catalog.is_exported(id));
        macros.retain(|&id| !self.catalog.nodes[id].is_hidden);
        macros.sort_unstable();
        let mut inner = Vec::new();
        let mut exports = BTreeMap::new();
        for id in macros {
            let mut tokens = self.item(id);
            let at = tokens
                .iter()
                .position(|token| token.inner.has(0, "macro_export"))
                .expect("it is exported");
            tokens.drain(at - 1..=at);
            tokens[0].lead = on_own_line(tokens[0].lead);
            let name = self.catalog.nodes[id].item.name;
            let mut import = name.to_owned();
            if self.hides_a_macro(name) && !self.is_called_bare(krate, name) {
                // Rustc 1.70 cannot import such a name, so the macro gets another.
                let other = format!("__{}", name.trim_start_matches("r#"));
                let at = tokens
                    .iter()
                    .rposition(Token::is_group)
                    .expect("it has rules")
                    - 1;
                tokens.splice(at..=at, tokens[at].replacement(&other));
                import = format!("{other} as {name}");
            }
            inner.extend(tokens);
            exports.insert(name, import);
        }
        if exports.is_empty() {
            return inner;
        }
        let (names, imports): (Vec<_>, Vec<_>) = exports.into_iter().unzip();
        let (names, imports) = (names.join(", "), imports.join(", "));
        inner.extend(group.replacement(&format!("\npub(crate) use {{{imports}}};")));
        let mut tokens = group.replacement(&format!(
            "\n#[macro_use]\nmod __macros {{\n}}\npub(crate) use __macros::{{{names}}};"
        ));
        tokens[4] = tokens[4].with_inner(inner);
        tokens
    }
}

/// Keeps the indentation of a lead, which the printer measures the item's later lines against.
fn on_own_line(lead: &'static str) -> &'static str {
    lead.rfind('\n').map_or("\n", |newline| &lead[newline..])
}

/// Two leads with the line between them gone.
fn joined(first: Option<&str>, second: &'static str) -> &'static str {
    let Some(first) = first else { return second };
    let second = second.split_once('\n').map_or(second, |(_, rest)| rest);
    format!("{first}{second}").leak()
}
