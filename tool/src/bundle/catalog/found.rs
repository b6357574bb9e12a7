//! What a path was found to name, and the imports that it relies on.

use super::{ImportId, NodeId};
use crate::bundle::crates::CrateId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Namespace {
    Type,
    Value,
    Macro,
}

impl Namespace {
    pub const ALL: [Self; 3] = [Self::Type, Self::Value, Self::Macro];
}

/// An import that a module got from Cargo for free, and that a bundle has to spell out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Supply {
    Crate {
        name: &'static str,
        krate: CrateId,
    },
    Macro {
        name: &'static str,
        krate: CrateId,
    },
    /// Another name for `std`, such as `alloc`.
    Standard {
        name: &'static str,
    },
}

/// A step that a path relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    Import(ImportId, Namespace),
    Supply(NodeId, Supply),
}

#[derive(Clone, Debug)]
pub struct Found {
    /// `None` for something outside the bundle: in std, or in a crate that the judge has.
    pub target: Option<NodeId>,
    pub via: Vec<Link>,
}

impl Found {
    pub fn new(target: Option<NodeId>) -> Found {
        Found {
            target,
            via: Vec::new(),
        }
    }

    pub(super) fn after(mut self, links: &[Link]) -> Found {
        self.via.extend(links);
        self
    }
}

/// One result for each target, so that many ways to it do not multiply.
pub(super) fn merged(all: impl IntoIterator<Item = Found>) -> Vec<Found> {
    let mut merged: Vec<Found> = Vec::new();
    for found in all {
        match merged.iter_mut().find(|other| other.target == found.target) {
            Some(other) => other.via.extend(found.via),
            None => merged.push(found),
        }
    }
    for found in &mut merged {
        found.via.sort_unstable();
        found.via.dedup();
    }
    merged
}
