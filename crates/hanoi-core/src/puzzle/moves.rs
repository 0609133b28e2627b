//! Which moves are legal, and which states are admitted. This defines the rules. A fast path that
//! works them out in its own way needs a witness from `family.rs`, and is tested against this.

use super::{Encoding, KnownRules, Rules, Stacks, State, peg_name};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Move {
    /// The lowest disc carried.
    pub disc: usize,
    /// The peg that it leaves.
    pub from: usize,
    /// The peg that it reaches.
    pub to: usize,
    /// How many discs are carried.
    pub count: usize,
}

impl Move {
    /// The move that takes this one back.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let back = Move { disc: 1, from: 0, to: 2, count: 1 }.reversed();
    /// assert_eq!((back.from, back.to), (2, 0));
    /// ```
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it and its fields mean")]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Refusal {
    #[error("there is no peg {peg}")]
    NoPeg { peg: usize },
    #[error("the move begins and ends on peg {}", peg_name(*peg))]
    SamePeg { peg: usize },
    #[error("no disc may go from peg {} to peg {}", peg_name(*from), peg_name(*to))]
    NoArc { from: usize, to: usize },
    #[error("a move carries at least 1 disc and at most {lift}")]
    Lift { lift: usize },
    #[error("peg {} is empty", peg_name(*peg))]
    Empty { peg: usize },
    #[error("peg {} has only {height} to carry", peg_name(*peg))]
    TooFew { peg: usize, height: usize },
    #[error("peg {} has room for only {capacity}", peg_name(*peg))]
    Full { peg: usize, capacity: usize },
    #[error("disc {disc} may not lie above the smaller disc {below}")]
    TooBig { disc: usize, below: usize },
}

impl Rules {
    /// The move of the top `count` discs from one peg to another, or why there is none.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"AAB".into(), "state")?;
    /// assert_eq!(rules.check(&state, 0, 1, 1), Err(Refusal::TooBig { disc: 2, below: 1 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(
        &self,
        state: &State,
        from: usize,
        to: usize,
        count: usize,
    ) -> Result<Move, Refusal> {
        self.check_in(&state.located(), from, to, count)
    }

    /// [`Rules::check`] for any encoding of the state.
    #[inline]
    pub(crate) fn check_in<E: Encoding>(
        &self,
        stacks: &Stacks<E>,
        from: usize,
        to: usize,
        count: usize,
    ) -> Result<Move, Refusal> {
        if from.max(to) >= self.pegs {
            return Err(Refusal::NoPeg { peg: from.max(to) });
        }
        if from == to {
            return Err(Refusal::SamePeg { peg: from });
        }
        if !(1..=self.lift).contains(&count) {
            return Err(Refusal::Lift { lift: self.lift });
        }
        if !self.arcs.allow(from, to) {
            return Err(Refusal::NoArc { from, to });
        }
        self.carry(stacks, from, to, count).and_then(|step| self.land(stacks, step))
    }

    /// Makes a move, or says why it is illegal.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::classic(3).rules()?;
    /// let mut state = rules.state(&"A".into(), "state")?;
    /// assert_eq!(rules.play(&mut state, 0, 2, 1)?.disc, 1);
    /// assert_eq!(rules.label(&state), "AAC");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(
        &self,
        state: &mut State,
        from: usize,
        to: usize,
        count: usize,
    ) -> Result<Move, Refusal> {
        self.check(state, from, to, count)?;
        Ok(state.carry(from, to, count))
    }

    /// The legal moves, in the order of the arcs.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"AAB".into(), "state")?;
    /// assert_eq!(rules.legal_moves(&state).len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self, state: &State) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(&state.located(), |step| moves.push(step));
        moves
    }

    /// Visits the legal moves, in the order of the arcs.
    #[inline]
    pub(crate) fn each_move<E: Encoding>(&self, stacks: &Stacks<E>, mut visit: impl FnMut(Move)) {
        for &(from, to) in self.arcs.pairs() {
            for count in (0..self.lift).map(|above| above + 1) {
                let Ok(step) = self.carry(stacks, from, to, count) else { break };
                if self.land(stacks, step).is_ok() {
                    visit(step);
                }
            }
        }
    }

    /// The rules about heights.
    #[inline]
    fn carry<E: Encoding>(
        &self,
        stacks: &Stacks<E>,
        from: usize,
        to: usize,
        count: usize,
    ) -> Result<Move, Refusal> {
        match stacks.height(from) {
            0 => Err(Refusal::Empty { peg: from }),
            height if height < count => Err(Refusal::TooFew { peg: from, height }),
            _ if stacks.height(to) + count > self.capacities[to] => {
                Err(Refusal::Full { peg: to, capacity: self.capacities[to] })
            }
            _ => Ok(Move { disc: stacks.disc(from, count - 1), from, to, count }),
        }
    }

    /// The rule about sizes.
    #[inline]
    fn land<E: Encoding>(&self, stacks: &Stacks<E>, step: Move) -> Result<Move, Refusal> {
        let (disc, below) = if self.transitive || self.irregular {
            (step.disc, stacks.disc(step.to, 0))
        } else {
            extremes(stacks, step)
        };
        if self.may_lie_on(disc, below) { Ok(step) } else { Err(Refusal::TooBig { disc, below }) }
    }

    /// Why the rules do not admit a state, if they do not.
    pub(crate) fn objection(&self, state: &State) -> Option<Refusal> {
        state.piles().enumerate().find_map(|(peg, pile)| {
            let capacity = self.capacities[peg];
            if pile.len() > capacity {
                return Some(Refusal::Full { peg, capacity });
            }
            let mut disc = 0;
            pile.iter().map(|&below| usize::from(below)).find_map(|below| {
                let clash = !self.irregular && !self.may_lie_on(disc, below);
                let objection = clash.then_some(Refusal::TooBig { disc, below });
                disc = disc.max(below);
                objection
            })
        })
    }
}

impl KnownRules<'_> {
    /// Visits the reverse of each legal move that leads to this state.
    #[inline]
    pub fn each_move_back<E: Encoding>(self, stacks: &Stacks<E>, mut visit: impl FnMut(Move)) {
        for &(to, from) in self.arcs.pairs() {
            for count in (0..self.lift).map(|above| above + 1) {
                let Ok(step) = self.carry(stacks, from, to, count) else { break };
                // An irregular state may come from anywhere, but its last landing was legal.
                let possible = if self.irregular {
                    self.may_lie_on(step.disc, stacks.disc(from, count))
                } else {
                    self.land(stacks, step).is_ok()
                };
                if possible {
                    visit(step);
                }
            }
        }
    }
}

/// The largest disc that a move carries, and the smallest on the peg that it goes to.
#[inline(never)]
fn extremes<E: Encoding>(stacks: &Stacks<E>, step: Move) -> (usize, usize) {
    let discs = |peg, count| (0..count).map(move |depth| stacks.disc(peg, depth));
    let largest = discs(step.from, step.count).max();
    let smallest = discs(step.to, stacks.height(step.to)).min();
    (largest.unwrap_or(0), smallest.unwrap_or(0))
}
