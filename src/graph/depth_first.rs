//! Depth-first search, as an iterator of events.

use std::{slice, vec};

use super::Graph;

/// A step of a depth-first search. `parent` is `None` at a root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The search enters `vertex` for the first time, from `parent`.
    Discover {
        vertex: usize,
        parent: Option<usize>,
    },
    /// The search has tried every neighbour of `vertex`, and returns to `parent`.
    Finish {
        vertex: usize,
        parent: Option<usize>,
    },
}

/// The iterator of [`Graph::dfs`].
#[derive(Clone, Debug)]
#[must_use = "the search runs only as its events are read"]
pub struct Dfs<'a, W = ()> {
    graph: &'a Graph<W>,
    roots: vec::IntoIter<usize>,
    discovered: Vec<bool>,
    /// The path from the current root, with each vertex's untried neighbours.
    path: Vec<(usize, slice::Iter<'a, usize>)>,
    #[cfg(feature = "trace")]
    watch: crate::observe::walks::Watch,
}

impl<W> Graph<W> {
    /// Searches depth first from each of `roots` that is still undiscovered when its turn comes.
    ///
    /// The events come in the order of the recursive search, but the path is kept on the heap.
    /// Pass `[start]` for one vertex's reach, or `0..n` for the whole graph. O(n + m) in all.
    ///
    /// # Panics
    ///
    /// On reaching a root outside `0..n`.
    ///
    /// ```
    /// use algo::graph::{Event, Graph};
    ///
    /// let tree = Graph::undirected(4, &[(0, 1), (1, 2), (0, 3)]);
    /// let mut subtree_size = [1; 4];
    /// for event in tree.dfs([0]) {
    ///     if let Event::Finish { vertex, parent: Some(parent) } = event {
    ///         subtree_size[parent] += subtree_size[vertex];
    ///     }
    /// }
    /// assert_eq!(subtree_size, [4, 2, 1, 1]);
    /// ```
    pub fn dfs(&self, roots: impl IntoIterator<Item = usize>) -> Dfs<'_, W> {
        Dfs {
            graph: self,
            roots: Vec::from_iter(roots).into_iter(),
            discovered: vec![false; self.vertex_count()],
            path: Vec::new(),
            #[cfg(feature = "trace")]
            watch: crate::observe::walks::graph("dfs", self),
        }
    }
}

impl<'a, W> Dfs<'a, W> {
    /// The vertices, as they are discovered.
    ///
    /// ```
    /// let graph = algo::graph::Graph::directed(4, &[(0, 1), (1, 2), (0, 3)]);
    /// assert!(graph.dfs([0]).preorder().eq([0, 1, 2, 3]));
    /// ```
    pub fn preorder(self) -> impl Iterator<Item = usize> + 'a {
        self.filter_map(|event| match event {
            Event::Discover { vertex, .. } => Some(vertex),
            Event::Finish { .. } => None,
        })
    }

    /// The vertices, as they are finished. With no cycle, that is a topological order reversed.
    ///
    /// ```
    /// let graph = algo::graph::Graph::directed(4, &[(0, 1), (1, 2), (0, 3)]);
    /// assert!(graph.dfs([0]).postorder().eq([2, 1, 3, 0]));
    /// ```
    pub fn postorder(self) -> impl Iterator<Item = usize> + 'a {
        self.filter_map(|event| match event {
            Event::Discover { .. } => None,
            Event::Finish { vertex, .. } => Some(vertex),
        })
    }

    fn current(&self) -> Option<usize> {
        self.path.last().map(|&(vertex, _)| vertex)
    }
}

impl<W> Iterator for Dfs<'_, W> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let is_new = |vertex: &usize| !self.discovered[*vertex];
        let next = match self.path.last_mut() {
            Some((_, untried)) => untried.copied().find(is_new),
            None => self.roots.find(is_new),
        };
        if let Some(vertex) = next {
            let parent = self.current();
            let untried = self.graph.neighbours(vertex).iter();
            self.discovered[vertex] = true;
            self.path.push((vertex, untried));
            #[cfg(feature = "trace")]
            self.watch.visit(vertex, parent);
            Some(Event::Discover { vertex, parent })
        } else {
            let (vertex, _) = self.path.pop()?;
            let parent = self.current();
            Some(Event::Finish { vertex, parent })
        }
    }
}
