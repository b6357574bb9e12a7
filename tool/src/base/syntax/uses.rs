//! `use` trees: the imports that one holds, and the tree with some of them removed.

use super::item;
use super::token::{Origin, Token, TokenRun};

/// One import of a `use` tree.
#[derive(Clone, Debug)]
pub struct Leaf {
    pub path: Vec<&'static str>,
    /// The name that it binds: `*` for a glob, `_` for none.
    pub name: &'static str,
    /// Its last token.
    pub origin: Origin,
}

impl Leaf {
    pub fn is_glob(&self) -> bool {
        self.name == "*"
    }
}

pub fn leaves(tree: &[Token]) -> Vec<Leaf> {
    let mut leaves = Vec::new();
    retain(tree, &mut |leaf| {
        leaves.push(leaf);
        true
    });
    leaves
}

/// The tree with only the leaves that `keep` accepts, which sees them in the order of [`leaves`].
/// Empty when none is left.
pub fn retain(tree: &[Token], keep: &mut impl FnMut(Leaf) -> bool) -> Vec<Token> {
    retain_below(&[], tree, keep)
}

fn retain_below(
    prefix: &[&'static str],
    tree: &[Token],
    keep: &mut impl FnMut(Leaf) -> bool,
) -> Vec<Token> {
    let Some((last, before)) = tree.split_last() else {
        return Vec::new();
    };
    let mut path = [prefix, &item::path(tree).0].concat();
    if !last.is("{") {
        if path.len() > 1 && path.last() == Some(&"self") {
            path.pop();
        }
        let name = if last.is("self") {
            path.last().copied().unwrap_or("")
        } else {
            last.name()
        };
        let kept = keep(Leaf {
            path,
            name,
            origin: last.origin,
        });
        return if kept { tree.to_vec() } else { Vec::new() };
    }
    let mut inner: Vec<Token> = Vec::new();
    for branch in last.inner.split_inclusive(|token| token.is(",")) {
        let (branch, comma) =
            branch.split_at(branch.len() - usize::from(branch.follows(branch.len(), ",")));
        let kept = retain_below(&path, branch, keep);
        if !kept.is_empty() {
            inner.extend(kept.iter().chain(comma));
        }
    }
    if inner.is_empty() {
        return inner;
    }
    inner[0].lead = last.inner[0].lead;
    if !last.inner.follows(last.inner.len(), ",") {
        inner.pop_if(|token| token.is(","));
    }
    [before, &[last.with_inner(inner)]].concat()
}

#[cfg(test)]
mod tests {
    use super::super::token::tokens;
    use super::*;

    #[test]
    fn leaves_have_whole_paths_and_names() {
        let found = leaves(tokens("a::{self, b::*, c as d, e::{f}}"));
        let found: Vec<_> = found
            .iter()
            .map(|leaf| (leaf.path.join("::"), leaf.name))
            .collect();
        let expected = [("a", "a"), ("a::b", "*"), ("a::c", "d"), ("a::e::f", "f")];
        assert_eq!(found, expected.map(|(path, name)| (path.to_owned(), name)));
    }

    #[test]
    fn removing_leaves_leaves_a_tidy_tree() {
        let tree = tokens("a::{b, c, d::{e, f}}");
        assert_eq!(
            retain(tree, &mut |leaf| leaf.name == "c").source(),
            "a::{c}"
        );
        assert_eq!(
            retain(tree, &mut |leaf| leaf.name != "b").source(),
            "a::{c, d::{e, f}}"
        );
        assert!(retain(tree, &mut |_| false).is_empty());
    }
}
