//! Largest matchings of a graph, by Edmonds's blossom search.

use alloc::{vec, vec::Vec};

/// What the largest matchings of a graph leave out.
pub struct Leftovers {
    /// How many vertices each of them leaves out.
    pub count: usize,
    /// For each vertex, whether one of them leaves it out.
    pub can_be: Vec<bool>,
}

/// `edges[a][b]` says that `a` and `b` may be partners. The work is cubic in their number.
pub fn leftovers(edges: &[Vec<bool>]) -> Leftovers {
    let mut mates = vec![None; edges.len()];
    let mut found = Leftovers {
        count: 0,
        can_be: vec![false; edges.len()],
    };
    for root in 0..edges.len() {
        if mates[root].is_some() {
            continue;
        }
        // A tree that is stuck stays so, and its root can trade places with just its even vertices.
        let mut tree = Tree::new(root, edges.len());
        if !tree.grow(edges, &mut mates) {
            found.count += 1;
            tree.queue
                .iter()
                .for_each(|&even| found.can_be[even] = true);
        }
    }
    found
}

/// The alternating paths from one unmatched vertex.
struct Tree {
    is_even: Vec<bool>,
    /// The even vertices, in the order in which they were reached.
    queue: Vec<usize>,
    /// The next step towards the root, over an edge that is not in the matching.
    parents: Vec<Option<usize>>,
    /// The base of the blossom that each vertex lies in, or else the vertex itself.
    bases: Vec<usize>,
}

impl Tree {
    fn new(root: usize, size: usize) -> Self {
        let mut tree = Self {
            is_even: vec![false; size],
            queue: Vec::with_capacity(size),
            parents: vec![None; size],
            bases: (0..size).collect(),
        };
        tree.reach(root);
        tree
    }

    /// Grows until it finds another unmatched vertex, and then matches both. False if there is none.
    fn grow(&mut self, edges: &[Vec<bool>], mates: &mut [Option<usize>]) -> bool {
        let mut visited = 0;
        while let Some(&from) = self.queue.get(visited) {
            visited += 1;
            for to in (0..edges.len()).filter(|&to| edges[from][to]) {
                if self.bases[from] == self.bases[to] {
                    continue;
                }
                if self.is_even[to] {
                    self.shrink_blossom(from, to, mates);
                } else if self.parents[to].is_none() {
                    self.parents[to] = Some(from);
                    let Some(mate) = mates[to] else {
                        self.flip_path(to, mates);
                        return true;
                    };
                    self.reach(mate);
                }
            }
        }
        false
    }

    fn reach(&mut self, vertex: usize) {
        if !core::mem::replace(&mut self.is_even[vertex], true) {
            self.queue.push(vertex);
        }
    }

    /// An edge between two even vertices closes an odd cycle, all of which can be reached evenly.
    fn shrink_blossom(&mut self, one: usize, other: usize, mates: &[Option<usize>]) {
        let base = self.common_base(one, other, mates);
        let mut in_cycle = vec![false; mates.len()];
        for (mut vertex, mut across) in [(one, other), (other, one)] {
            while self.bases[vertex] != base
                && let Some(mate) = mates[vertex]
                && let Some(parent) = self.parents[mate]
            {
                in_cycle[self.bases[vertex]] = true;
                in_cycle[self.bases[mate]] = true;
                self.parents[vertex] = Some(across);
                (vertex, across) = (parent, mate);
            }
        }
        for vertex in 0..mates.len() {
            if in_cycle[self.bases[vertex]] {
                self.bases[vertex] = base;
                self.reach(vertex);
            }
        }
    }

    /// Where the two vertices' ways to the root meet.
    fn common_base(&self, one: usize, other: usize, mates: &[Option<usize>]) -> usize {
        let way_up = |vertex: usize| {
            let above = |&base: &usize| Some(self.bases[self.parents[mates[base]?]?]);
            core::iter::successors(Some(self.bases[vertex]), above)
        };
        let mut is_above_one = vec![false; mates.len()];
        way_up(one).for_each(|base| is_above_one[base] = true);
        let root = self.queue[0];
        way_up(other)
            .find(|&base| is_above_one[base])
            .unwrap_or(root)
    }

    fn flip_path(&self, end: usize, mates: &mut [Option<usize>]) {
        let mut next = Some(end);
        while let Some(vertex) = next
            && let Some(parent) = self.parents[vertex]
        {
            next = mates[parent].replace(vertex);
            mates[vertex] = Some(parent);
        }
    }
}
