//! The worst cases that a largest input can take, and which of them a format tells apart.

use std::collections::BTreeSet;
use std::fmt;

use super::graph;
use super::grid::Terrain;
use crate::input::model::limits::rule::{Array, Integers, Length, Rule, RuleNode, Structure};
use crate::input::model::limits::{Limits, SizeRole};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    #[default]
    Random,
    Largest,
    Smallest,
    Ascending,
    Descending,
    Chain,
    Star,
    Balanced,
    Dense,
    /// The most rounds that a `total` allows, where the others have the largest rounds.
    Many,
    /// The earlier factor of a `product` at its largest, where the others have equal factors.
    Tall,
    /// The later factor at its largest.
    Wide,
    /// A grid that is one long corridor, or a search tree that is one zigzag.
    Winding,
    /// A grid with no walls, and each mark once.
    Open,
}

impl Variant {
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Largest => "largest",
            Self::Smallest => "smallest",
            Self::Ascending => "ascending",
            Self::Descending => "descending",
            Self::Chain => "chain",
            Self::Star => "star",
            Self::Balanced => "balanced",
            Self::Dense => "dense",
            Self::Many => "many",
            Self::Tall => "tall",
            Self::Wide => "wide",
            Self::Winding => "winding",
            Self::Open => "open",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

const ENDS: [Variant; 2] = [Variant::Largest, Variant::Smallest];
const ORDERS: [Variant; 2] = [Variant::Ascending, Variant::Descending];

/// The variants that differ under these limits. The first is always [`Variant::Random`].
pub fn variants(limits: &Limits) -> Vec<Variant> {
    let mut survey = Survey {
        limits,
        found: BTreeSet::from([Variant::Random]),
    };
    survey.nodes(limits.nodes(), false);
    if limits.outlooks().iter().any(|it| !it.factors.is_empty()) {
        survey.found.extend([Variant::Tall, Variant::Wide]);
    }
    survey.found.into_iter().collect()
}

struct Survey<'a> {
    limits: &'a Limits,
    found: BTreeSet<Variant>,
}

impl Survey<'_> {
    fn nodes(&mut self, nodes: &[RuleNode], is_repeated: bool) {
        for node in nodes {
            match node {
                RuleNode::Variable { rule, .. } => self.rule(rule, is_repeated),
                RuleNode::Repeat { body, .. } => self.nodes(body, true),
                RuleNode::Choice { arms, .. } => {
                    arms.iter().for_each(|arm| self.nodes(&arm.1, is_repeated))
                }
            }
        }
    }

    fn rule(&mut self, rule: &Rule, is_repeated: bool) {
        match rule {
            Rule::Integer(set) | Rule::Char(set) if set.is_shared() => {
                self.found.extend([Variant::Many])
            }
            Rule::Integer(set) | Rule::Char(set) => match self.limits.outlooks()[set.id].role {
                _ if is_fixed(set) => {}
                SizeRole::Bound | SizeRole::Length => {}
                SizeRole::Small if !is_repeated => {}
                _ => self.values(is_repeated),
            },
            Rule::Float(_) => self.values(is_repeated),
            Rule::Word(_) => self.found.extend(ENDS),
            Rule::Tuple(fields) => fields
                .iter()
                .for_each(|field| self.rule(field, is_repeated)),
            Rule::Text(array) | Rule::Array(array) => self.array(array),
        }
    }

    /// A lone value is at its largest in every variant but the smallest.
    fn values(&mut self, is_repeated: bool) {
        self.found.insert(Variant::Smallest);
        if is_repeated {
            self.found.extend(ENDS.into_iter().chain(ORDERS));
        }
    }

    fn array(&mut self, array: &Array) {
        if matches!(&array.length, Length::Free(length) if length.is_shared()) {
            self.found.insert(Variant::Many);
        }
        if let Some(terrain) = Terrain::of(array) {
            self.found.insert(Variant::Winding);
            self.found
                .extend(terrain.has_marks().then_some(Variant::Open));
        }
        match &array.structure {
            Structure::Sequence(promised) if promised.permutation => {
                self.found
                    .extend(ORDERS.into_iter().filter(|_| !promised.sorted));
            }
            Structure::Sequence(promised) if promised.sorted && array.scalar().is_some() => {
                self.found.extend(ENDS)
            }
            Structure::Graph(promised) => {
                let last = if promised.tree {
                    Variant::Balanced
                } else {
                    Variant::Dense
                };
                self.found.extend([Variant::Chain, Variant::Star, last]);
                array.element.fields()[2..]
                    .iter()
                    .for_each(|field| self.rule(field, true));
            }
            Structure::Balanced(_) => self.found.extend([Variant::Chain, Variant::Star]),
            Structure::Columns(columns) => {
                columns.iter().for_each(|column| self.array(&column.array));
                for (at, field) in array.element.fields().iter().enumerate() {
                    if !columns.iter().any(|column| column.places.contains(&at)) {
                        self.rule(field, true);
                    }
                }
            }
            Structure::Parents => {
                self.found
                    .extend([Variant::Chain, Variant::Star, Variant::Balanced])
            }
            Structure::SearchTree(_) => {
                self.found.extend([
                    Variant::Ascending,
                    Variant::Chain,
                    Variant::Balanced,
                    Variant::Winding,
                ]);
            }
            Structure::Matrix {
                round_trip: true, ..
            } => {
                self.found.insert(Variant::Dense);
                self.rule(&array.element, true);
            }
            Structure::BinaryTree { .. } | Structure::Traversal { .. } => {
                self.found.extend([Variant::Chain, Variant::Balanced]);
            }
            _ => {
                if graph::looks_like_edges(array) {
                    self.found
                        .extend([Variant::Chain, Variant::Star, Variant::Dense]);
                } else if graph::looks_like_queries(array) {
                    self.found.insert(Variant::Star);
                }
                self.rule(&array.element, true);
            }
        }
    }
}

fn is_fixed(set: &Integers) -> bool {
    matches!(&set.spans[..], [(low, high)] if low == high)
}
