//! Who is next to whom, with no thought of discs.

/// The distance of a vertex that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

pub(crate) struct Exploration {
    pub distances: Vec<u32>,
    /// The vertices that have one, nearest first.
    pub reached: Vec<u32>,
}

/// Is told the source and the target of an arc.
type Visit<'a> = &'a mut dyn FnMut(u32, u32);

/// The arcs of a graph, as one list of targets grouped by source.
#[derive(Clone, Debug)]
pub struct Adjacency {
    pub(super) starts: Vec<u32>,
    pub(super) targets: Vec<u32>,
}

impl Adjacency {
    /// A graph with no vertices.
    pub(crate) fn empty() -> Self {
        Self { starts: vec![0], targets: Vec::new() }
    }

    /// Adds a vertex with arcs to `successors`.
    pub(crate) fn push_vertex(&mut self, successors: &[u32]) {
        self.targets.extend_from_slice(successors);
        self.starts.push(self.targets.len() as u32);
    }

    /// A graph from a function that visits its arcs, which is called twice.
    pub(crate) fn from_arcs(order: usize, each_arc: &dyn Fn(Visit)) -> Self {
        let mut starts = vec![0; order + 1];
        each_arc(&mut |source, _| starts[source as usize + 1] += 1);
        (0..order).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        let mut next = starts.clone();
        let mut targets = vec![0; starts[order] as usize];
        each_arc(&mut |source, target| {
            targets[next[source as usize] as usize] = target;
            next[source as usize] += 1;
        });
        Self { starts, targets }
    }

    /// A graph from pairs of vertices, each an arc if `directed` and otherwise an edge.
    #[cfg(feature = "internals")]
    pub fn from_edges(order: usize, edges: &[u32], directed: bool) -> Self {
        Self::from_arcs(order, &|visit| {
            for &[source, target] in edges.as_chunks().0 {
                visit(source, target);
                if !directed {
                    visit(target, source);
                }
            }
        })
    }

    /// How many arcs leave earlier vertices.
    #[inline]
    pub(crate) fn first_arc(&self, vertex: usize) -> usize {
        self.starts[vertex] as usize
    }

    /// How many vertices there are.
    pub fn order(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many arcs there are; an edge is two.
    pub fn arc_count(&self) -> usize {
        self.targets.len()
    }

    /// The vertices that one move leads to.
    #[inline]
    pub fn successors(&self, vertex: usize) -> &[u32] {
        &self.targets[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    pub(crate) fn arcs(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.order()).flat_map(|source| {
            self.successors(source).iter().map(move |&target| (source as u32, target))
        })
    }

    pub(crate) fn has_arc(&self, source: u32, target: u32) -> bool {
        self.successors(source as usize).contains(&target)
    }

    /// The graph with every arc turned round.
    #[must_use]
    pub fn reversed(&self) -> Self {
        Self::from_arcs(self.order(), &|visit| {
            self.arcs().for_each(|(source, target)| visit(target, source));
        })
    }

    /// The graph with the reverse of every one-way arc added.
    pub(crate) fn undirected(&self) -> Self {
        Self::from_arcs(self.order(), &|visit| {
            for (source, target) in self.arcs() {
                visit(source, target);
                if !self.has_arc(target, source) {
                    visit(target, source);
                }
            }
        })
    }

    /// The fewest moves from any of `sources` to each vertex, or [`UNREACHED`].
    pub fn distances(&self, sources: &[u32]) -> Vec<u32> {
        self.explore(sources, |_| true).distances
    }

    /// [`Adjacency::distances`] without going on from vertices that are not `open`.
    pub(crate) fn explore(&self, sources: &[u32], open: impl Fn(usize) -> bool) -> Exploration {
        let mut distances = vec![UNREACHED; self.order()];
        let mut queue = Vec::with_capacity(self.order());
        for &source in sources {
            distances[source as usize] = 0;
            queue.push(source);
        }
        let mut head = 0;
        while let Some(&vertex) = queue.get(head) {
            head += 1;
            if !open(vertex as usize) {
                continue;
            }
            for &next in self.successors(vertex as usize) {
                if distances[next as usize] == UNREACHED {
                    distances[next as usize] = distances[vertex as usize] + 1;
                    queue.push(next);
                }
            }
        }
        Exploration { distances, reached: queue }
    }

    /// The vertices of each component of an undirected graph.
    pub(crate) fn components(&self) -> Vec<Vec<u32>> {
        let mut placed = vec![false; self.order()];
        let mut components = Vec::new();
        for root in 0..self.order() {
            if std::mem::replace(&mut placed[root], true) {
                continue;
            }
            let mut component = vec![root as u32];
            let mut head = 0;
            while let Some(&vertex) = component.get(head) {
                head += 1;
                let successors = self.successors(vertex as usize).iter();
                component.extend(
                    successors
                        .filter(|&&next| !std::mem::replace(&mut placed[next as usize], true)),
                );
            }
            component.sort_unstable();
            components.push(component);
        }
        components
    }

    /// The graph on `members`, which are in ascending order, numbered by their places there.
    pub(crate) fn among(&self, members: &[u32]) -> Self {
        let mut part = Self::empty();
        for &member in members {
            let targets = self.successors(member as usize).iter();
            part.targets.extend(
                targets.filter_map(|target| Some(members.binary_search(target).ok()? as u32)),
            );
            part.starts.push(part.targets.len() as u32);
        }
        part
    }
}
