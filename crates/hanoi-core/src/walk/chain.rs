//! A walk on a written-out graph, with what may become of it from each state.

use super::Walk;
use super::exact::MAX_EXACT_ORDER;
use crate::graph::{Adjacency, FoldedGraph, Graph, UNREACHED};
use crate::{Job, Result, State};

/// What a walk does on coming to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Ends,
    GoesOn,
    /// No goal can be reached from here.
    Lost,
}

pub(super) struct Chain<'a> {
    pub walk: &'a Walk,
    pub adjacency: Adjacency,
    /// Whether some move cannot be undone.
    pub directed: bool,
    pub start: Option<usize>,
    pub goals: Vec<u32>,
    pub fates: Vec<Fate>,
}

impl<'a> Chain<'a> {
    /// Writes the graph out, if it fits the budget beside `spare` more bytes for each state.
    pub fn new(walk: &'a Walk, spare: usize, job: &mut Job) -> Result<Self> {
        Ok(Self::on(walk, Graph::new(&walk.rules, spare, job)?))
    }

    /// The walk on a graph, or on a part of one that holds the start.
    pub fn on(walk: &'a Walk, Graph { vertices, adjacency, directed }: Graph) -> Self {
        Self::numbered(walk, adjacency, directed, |state| vertices.vertex(state))
    }

    /// A chain whose walk lasts as long, with one state for all that are alike to the goals. It tells
    /// nothing of which goal is reached.
    pub fn folded(walk: &'a Walk, spare: usize, job: &mut Job) -> Result<Self> {
        match walk.rules.plain().filter(|_| walk.start.is_some() && !Self::is_small(walk)) {
            Some(plain) => {
                let FoldedGraph { vertices, orbits, adjacency } =
                    FoldedGraph::new(plain, &walk.goals, spare, job)?;
                let orbit = |state: &State| Some(orbits.of[vertices.vertex(state)?] as usize);
                Ok(Self::numbered(walk, adjacency, !plain.is_reversible(), orbit))
            }
            None => Self::new(walk, spare, job),
        }
    }

    fn is_small(walk: &Walk) -> bool {
        walk.rules.placements() <= MAX_EXACT_ORDER as f64
    }

    /// Whether it has a vertex for every state, and few enough for exact fractions.
    pub fn suits_fractions(&self) -> bool {
        self.fates.len() <= MAX_EXACT_ORDER
            && (self.walk.rules.plain().is_none() || Self::is_small(self.walk))
    }

    fn numbered(
        walk: &'a Walk,
        adjacency: Adjacency,
        directed: bool,
        vertex: impl Fn(&State) -> Option<usize>,
    ) -> Self {
        let goals: Vec<u32> =
            walk.goals.iter().filter_map(&vertex).map(|goal| goal as u32).collect();
        let mut fates = vec![Fate::GoesOn; adjacency.order()];
        if !walk.is_known_connected() {
            let distances = adjacency.reversed().distances(&goals);
            let lost =
                fates.iter_mut().zip(distances).filter(|&(_, distance)| distance == UNREACHED);
            lost.for_each(|(fate, _)| *fate = Fate::Lost);
        }
        goals.iter().for_each(|&goal| fates[goal as usize] = Fate::Ends);
        Self {
            start: walk.start.as_ref().and_then(vertex),
            walk,
            adjacency,
            directed,
            goals,
            fates,
        }
    }

    /// The states that the walk may start from, each as likely as the next.
    pub fn starts(&self) -> std::ops::Range<usize> {
        self.start.map_or(0..self.fates.len(), |start| start..start + 1)
    }

    /// Whether a walk that starts here makes a move, if there is one.
    pub fn sets_out_from(&self, start: usize) -> bool {
        self.fates[start] != Fate::Ends || self.walk.at_least_one_move
    }

    /// Whether the walk may never end.
    pub fn may_be_endless(&self) -> bool {
        let adjacency = &self.adjacency;
        let mut setting_out = self.starts().filter(|&start| self.sets_out_from(start));
        if setting_out.any(|start| adjacency.successors(start).is_empty()) {
            return true;
        }
        let Some(start) = self.start.filter(|_| self.fates.contains(&Fate::Lost)) else {
            return self.fates.contains(&Fate::Lost);
        };
        let goes_on = |vertex: usize| {
            if vertex == start {
                self.sets_out_from(start)
            } else {
                self.fates[vertex] == Fate::GoesOn
            }
        };
        let reached = adjacency.explore(&[start as u32], goes_on).reached;
        reached.iter().any(|&vertex| self.fates[vertex as usize] == Fate::Lost)
    }
}
