//! Sequences of moves of any length, with direct access to each move and state.

mod effect;
mod parts;
mod script;

use std::ops::Range;

use effect::Effect;
pub(crate) use script::Part;
pub use script::Script;

use crate::{Move, State};

/// A start and the moves made from it.
///
/// ```
/// use hanoi_core::{Job, Puzzle, solve};
///
/// let route = solve(&Puzzle::classic(64), &mut Job::default())?.unwrap().route();
/// assert_eq!(route.length(), u128::from(u64::MAX));
/// assert_eq!(route.move_at(route.length() / 2).unwrap().disc, 64);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub struct Route {
    start: State,
    routines: Vec<Box<[u32]>>,
    effects: Vec<Effect>,
}

/// Follows a route, as coarsely as it likes.
pub(crate) trait Follower {
    /// Whether to go move by move through a stretch that begins at `state` and moves `discs`.
    fn enters(&mut self, _state: &State, _discs: impl Iterator<Item = u8>) -> bool {
        true
    }

    /// A move, or a stretch that was not entered, has led to `state`.
    fn arrives(&mut self, step: Option<Move>, state: &State);
}

impl<F: FnMut(Move, &State)> Follower for F {
    fn arrives(&mut self, step: Option<Move>, state: &State) {
        if let Some(step) = step {
            self(step, state);
        }
    }
}

impl Route {
    /// Prepares a script that was made for this start, in time linear in the script's size.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"A".into(), "state")?;
    /// let script = Script::of([Move { disc: 1, from: 0, to: 2, count: 1 }]);
    /// assert_eq!(rules.label(&Route::new(state, &script).state_at(1)), "AAC");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(start: State, script: &Script) -> Self {
        let mut route = Self { start, routines: Vec::new(), effects: Vec::new() };
        for parts in script.routines() {
            route.effects.push(Effect::of(parts, &route.effects, start.pegs()));
            route.routines.push(parts.into());
        }
        route
    }

    /// How many moves there are.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let route = solve(&Puzzle::classic(3), &mut Job::default())?.unwrap().route();
    /// assert_eq!(route.length(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn length(&self) -> u128 {
        self.effects.last().map_or(0, |whole| whole.length)
    }

    /// Whether no stack ever outgrows its peg.
    pub(crate) fn fits(&self, capacities: &[usize]) -> bool {
        let rises = self.effects.last().map(|whole| whole.rise).unwrap_or_default();
        self.start
            .piles()
            .zip(rises)
            .zip(capacities)
            .all(|((pile, rise), &capacity)| pile.len() + usize::from(rise) <= capacity)
    }

    /// The state after `moves` moves, or after all of them if there are fewer.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let route = solve(&Puzzle::classic(3), &mut Job::default())?.unwrap().route();
    /// assert_eq!(route.state_at(3).stacks(), [vec![3], vec![2, 1], vec![]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state_at(&self, moves: u128) -> State {
        self.follow(moves..moves, &mut |_, _: &State| {})
    }

    /// The move with this index, from 0.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let route = solve(&Puzzle::classic(3), &mut Job::default())?.unwrap().route();
    /// assert_eq!((route.move_at(3).unwrap().disc, route.move_at(7)), (3, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_at(&self, index: u128) -> Option<Move> {
        self.moves(index..index.saturating_add(1)).pop()
    }

    /// The moves with these indices.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let route = solve(&Puzzle::classic(3), &mut Job::default())?.unwrap().route();
    /// assert!(route.moves(0..3).iter().map(|step| step.disc).eq([1, 2, 1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self, range: Range<u128>) -> Vec<Move> {
        let mut moves = Vec::new();
        self.follow(range, &mut |step, _: &State| moves.push(step));
        moves
    }

    /// How often each disc is carried, from disc 1 on.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let route = solve(&Puzzle::classic(3), &mut Job::default())?.unwrap().route();
    /// assert_eq!(route.moves_per_disc(), [4, 2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves_per_disc(&self) -> Vec<u128> {
        // For each routine, the tally of its taken discs in the order of their cells.
        let mut tallies: Vec<Vec<u128>> = Vec::new();
        for (parts, effect) in self.routines.iter().zip(&self.effects) {
            tallies.push(self.tally(parts, effect.before(), &tallies));
        }
        self.tally(self.routines.last().map_or(&[], |whole| whole), self.start, &tallies)
    }

    fn tally(&self, parts: &[u32], mut state: State, tallies: &[Vec<u128>]) -> Vec<u128> {
        let mut tally = vec![0; state.cells().len() - state.pegs()];
        for &word in parts {
            match Part::decode(word) {
                Part::Carry { from, to, count } => {
                    let stacks = state.located();
                    (0..count).for_each(|depth| tally[stacks.disc(from, depth) - 1] += 1);
                    state.carry(from, to, count);
                }
                Part::Call(routine) => {
                    let effect = &self.effects[routine];
                    for (disc, moves) in effect.discs(&state).zip(&tallies[routine]) {
                        tally[usize::from(disc) - 1] += moves;
                    }
                    effect.apply(&mut state);
                }
            }
        }
        tally
    }

    /// Takes `follower` along the moves with these indices, and returns the state after them.
    pub(crate) fn follow(&self, range: Range<u128>, follower: &mut impl Follower) -> State {
        let mut state = self.start;
        if let Some(whole) = self.routines.last() {
            self.descend(whole, 0, &range, &mut state, follower);
        }
        state
    }

    fn descend(
        &self,
        parts: &[u32],
        mut index: u128,
        range: &Range<u128>,
        state: &mut State,
        follower: &mut impl Follower,
    ) {
        for &word in parts {
            if index >= range.end {
                return;
            }
            match Part::decode(word) {
                Part::Carry { from, to, count } => {
                    let step = state.carry(from, to, count);
                    if index >= range.start {
                        follower.arrives(Some(step), state);
                    }
                    index += 1;
                }
                Part::Call(routine) => {
                    let effect = &self.effects[routine];
                    let end = index + effect.length;
                    let inside = range.start <= index && end <= range.end;
                    if end <= range.start {
                        effect.apply(state);
                    } else if inside && !follower.enters(state, effect.discs(state)) {
                        effect.apply(state);
                        follower.arrives(None, state);
                    } else {
                        self.descend(&self.routines[routine], index, range, state, follower);
                    }
                    index = end;
                }
            }
        }
    }
}
