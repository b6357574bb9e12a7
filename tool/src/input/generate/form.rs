//! The forms of graphs and trees, on the vertices from 0.

use crate::base::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Random,
    Chain,
    /// A chain, and an edge from its end to its start.
    Ring,
    Star,
    /// A chain of half the vertices, with the others as its legs.
    Caterpillar,
    /// A chain of half the vertices, with the others at its end.
    Broom,
    Balanced,
    /// No edge joins the first vertices to the others, if that leaves room.
    Split,
    /// The edges crowd on as few vertices as they can.
    Dense,
    /// A square grid.
    Lattice,
    /// Pairs of vertices, each joined to both of the next pair, so that paths double at each.
    Ladder,
    /// Half the vertices lead to a hub, each by a shorter way than the last, and the hub leads to
    /// the others. A shortest-path search that keeps stale entries goes through those each time.
    Funnel,
    /// A light chain, and heavy edges to all of it from its start, the farthest first. A search
    /// with a plain queue corrects the whole chain once for each.
    Shortcuts,
    /// Triangles, which lie apart unless the graph must be connected. No graph has more maximal
    /// independent sets.
    Triangles,
}

impl Form {
    /// An earlier vertex for `vertex`, in a tree of `count`.
    pub fn parent(self, vertex: usize, count: usize, random: &mut Random) -> usize {
        let (half, side) = (count.div_ceil(2), count.isqrt());
        match self {
            Self::Chain | Self::Ring | Self::Shortcuts | Self::Triangles => vertex - 1,
            Self::Star => 0,
            Self::Caterpillar | Self::Broom if vertex < half => vertex - 1,
            Self::Caterpillar => random.index(half),
            Self::Broom => half - 1,
            Self::Balanced => (vertex - 1) / 2,
            Self::Lattice if vertex < side => vertex - 1,
            Self::Lattice => vertex - side,
            Self::Ladder => vertex.saturating_sub(2),
            Self::Funnel if vertex < half => 0,
            Self::Funnel if vertex == half => 1.min(vertex - 1),
            Self::Funnel => half,
            Self::Random | Self::Split | Self::Dense => random.index(vertex),
        }
    }

    /// Whether `vertex` starts a new part, where the graph may have several.
    pub fn parts_at(self, vertex: usize) -> bool {
        self == Self::Triangles && vertex.is_multiple_of(3)
    }

    /// Whether it takes about two edges for each vertex, the second from [`Self::crossing`].
    pub fn is_crossed(self) -> bool {
        matches!(
            self,
            Self::Lattice | Self::Ladder | Self::Funnel | Self::Shortcuts
        )
    }

    /// The edge that `vertex` adds to the tree of its parents.
    pub fn crossing(self, vertex: usize, count: usize) -> Option<(usize, usize)> {
        let (half, side) = (count.div_ceil(2), count.isqrt());
        match self {
            Self::Lattice if vertex > side && !vertex.is_multiple_of(side) => {
                Some((vertex - 1, vertex))
            }
            Self::Ladder if vertex > 2 => Some((vertex - 1 - (vertex + 1) % 2 * 2, vertex)),
            Self::Funnel if (2..half).contains(&vertex) => Some((vertex, half)),
            Self::Triangles if vertex % 3 == 2 => Some((vertex - 2, vertex)),
            Self::Shortcuts if vertex > 1 => Some((0, count + 1 - vertex)),
            _ => None,
        }
    }

    /// The weight of an edge, if the form depends on it.
    pub fn weight(self, (from, to): (usize, usize), count: usize) -> Option<i128> {
        let (half, low, high) = (count.div_ceil(2), from.min(to), from.max(to));
        let weight = match self {
            Self::Funnel if low == 0 && high < half => high,
            Self::Funnel if low > 0 && high == half => 2 * (half - low),
            Self::Shortcuts if low + 1 == high => 1,
            Self::Shortcuts if low == 0 => 3 * high,
            Self::Funnel | Self::Shortcuts => return Some(i128::MAX),
            _ => return None,
        };
        Some(weight as i128)
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Chain => "a chain",
            Self::Ring => "a ring or a crooked chain",
            Self::Star => "a star",
            Self::Caterpillar => "a chain with legs",
            Self::Broom => "a chain that ends in a star",
            Self::Balanced => "a balanced tree",
            Self::Split => "in two parts",
            Self::Dense => "dense",
            Self::Lattice => "a square grid",
            Self::Ladder => "a ladder with many paths",
            Self::Funnel => "ever shorter ways to one hub",
            Self::Shortcuts => "a light chain with heavy shortcuts",
            Self::Triangles => "triangles",
        }
    }
}
