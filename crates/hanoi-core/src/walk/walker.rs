//! Walkers that take one move at a time, under any rules.

use super::Walk;
use super::chain::{Chain, Fate};
use crate::puzzle::Stacks;
use crate::random::Random;
use crate::sorting::sorted;
use crate::{Move, Rules, State};

/// How a stretch of a walk ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WalkStatus {
    Arrived,
    /// No goal can be reached any more.
    Lost,
    Walking,
}

/// One walker, used for trial after trial.
pub(super) trait Walker {
    /// The effort of one move.
    const EFFORT: u64;

    /// Goes to the start, and says whether that is a goal.
    fn start(&mut self, random: &mut Random) -> bool;

    /// Makes at most `limit` moves, not minding whether it sets out from a goal, and counts them.
    fn walk(&mut self, random: &mut Random, limit: u64) -> (u64, WalkStatus);
}

/// Walks on states, asking the rules at each move. It knows that it is lost only when it is stuck.
pub(super) struct RuleWalker<'a> {
    walk: &'a Walk,
    /// In ascending order.
    goals: Vec<State>,
    state: State,
}

impl<'a> RuleWalker<'a> {
    pub fn new(walk: &'a Walk) -> Self {
        Self { walk, goals: sorted(walk.goals.iter().copied()), state: State::default() }
    }
}

/// One of the legal moves, each as likely, if there is any. `moves` is room to list them in.
pub(super) fn draw_move(
    rules: &Rules,
    stacks: &Stacks<State>,
    moves: &mut Vec<Move>,
    random: &mut Random,
) -> Option<Move> {
    moves.clear();
    rules.each_move(stacks, |step| moves.push(step));
    (!moves.is_empty()).then(|| moves[random.below(moves.len())])
}

pub(super) fn draw_start(walk: &Walk, random: &mut Random) -> State {
    walk.start.unwrap_or_else(|| walk.rules.draw_state(random))
}

impl Walker for RuleWalker<'_> {
    const EFFORT: u64 = 100;

    fn start(&mut self, random: &mut Random) -> bool {
        self.state = draw_start(self.walk, random);
        self.goals.binary_search(&self.state).is_ok()
    }

    fn walk(&mut self, random: &mut Random, limit: u64) -> (u64, WalkStatus) {
        let rules = &self.walk.rules;
        let mut moves = Vec::new();
        for steps in 0..limit {
            let stacks = self.state.located();
            let Some(step) = draw_move(rules, &stacks, &mut moves, random) else {
                return (steps, WalkStatus::Lost);
            };
            self.state = stacks.after(step);
            if self.goals.binary_search(&self.state).is_ok() {
                return (steps + 1, WalkStatus::Arrived);
            }
        }
        (limit, WalkStatus::Walking)
    }
}

/// A vertex as the range of its exits, so that a move is one look-up. A vertex that ends the walk
/// has no exits, and `first` says how it ends.
#[derive(Clone, Copy)]
struct Exits {
    first: u32,
    count: u32,
}

const GOAL: Exits = Exits { first: 0, count: 0 };
const LOST: Exits = Exits { first: 1, count: 0 };

/// Walks on a written-out graph.
pub(super) struct GraphWalker<'a> {
    chain: &'a Chain<'a>,
    /// For each arc, the vertex that it arrives at.
    arrivals: Vec<Exits>,
    at: Exits,
}

/// The exits by which a walk sets out from a vertex.
fn exits(chain: &Chain, vertex: usize) -> Exits {
    let adjacency = &chain.adjacency;
    let count = adjacency.successors(vertex).len() as u32;
    let is_lost = chain.fates[vertex] == Fate::Lost || count == 0;
    if is_lost { LOST } else { Exits { first: adjacency.first_arc(vertex) as u32, count } }
}

impl<'a> GraphWalker<'a> {
    pub fn new(chain: &'a Chain) -> Self {
        let arrival = |vertex: usize| {
            if chain.fates[vertex] == Fate::Ends { GOAL } else { exits(chain, vertex) }
        };
        let arrivals = chain.adjacency.arcs().map(|(_, vertex)| arrival(vertex as usize)).collect();
        Self { chain, arrivals, at: LOST }
    }
}

impl Walker for GraphWalker<'_> {
    const EFFORT: u64 = 4;

    fn start(&mut self, random: &mut Random) -> bool {
        let Chain { start, fates, .. } = self.chain;
        let vertex = start.unwrap_or_else(|| random.below(fates.len()));
        self.at = exits(self.chain, vertex);
        fates[vertex] == Fate::Ends
    }

    fn walk(&mut self, random: &mut Random, limit: u64) -> (u64, WalkStatus) {
        let (mut at, mut steps, mut local) = (self.at, 0, random.clone());
        while at.count > 0 && steps < limit {
            at = self.arrivals[at.first as usize + local.below(at.count as usize)];
            steps += 1;
        }
        (self.at, *random) = (at, local);
        let ended = if at.first == GOAL.first { WalkStatus::Arrived } else { WalkStatus::Lost };
        (steps, if at.count > 0 { WalkStatus::Walking } else { ended })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Job, Puzzle, WalkOptions};

    /// Both draw the index of a move in the same order, so a seed gives both the same walk.
    #[test]
    fn walking_on_the_rules_is_walking_on_the_graph() {
        let stuck = Puzzle { arcs: Some(vec![(0, 1), (0, 2)]), ..Puzzle::classic(1) };
        let named =
            ["london", "bottleneck", "cyclic"].map(|name| Puzzle::preset(name, None).unwrap());
        for puzzle in named.into_iter().chain([stuck, Puzzle { lift: 2, ..Puzzle::classic(4) }]) {
            let walk = Walk::new(&puzzle, WalkOptions::default()).unwrap();
            let chain = Chain::new(&walk, 0, &mut Job::default()).unwrap();
            for seed in 0..50 {
                assert_eq!(
                    trial(RuleWalker::new(&walk), seed),
                    trial(GraphWalker::new(&chain), seed)
                );
            }
        }
    }

    fn trial(mut walker: impl Walker, seed: u64) -> (u64, WalkStatus) {
        let mut random = Random::new(seed);
        walker.start(&mut random);
        walker.walk(&mut random, 400)
    }
}
