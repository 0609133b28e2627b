//! Putting discs on pegs without moves: every state, a random one, or an edited one.

use std::ops::ControlFlow;

use super::{Encoding, Refusal, Rules, State};
use crate::random::Random;

/// How often a random state is begun afresh before any state will do.
const MAX_DRAWS: usize = 1_000;

impl Rules {
    /// The cells at which `disc`, smaller in number than all in `state`, may be put in.
    pub(super) fn openings(&self, state: &State, disc: usize) -> Vec<usize> {
        let mut openings = Vec::new();
        let mut top = 0;
        for (pile, &capacity) in state.piles().zip(&self.capacities) {
            if pile.len() < capacity {
                let bearable =
                    |&&upper: &&u8| self.irregular || self.may_lie_on(upper.into(), disc);
                openings.extend(top..=top + pile.iter().take_while(bearable).count());
            }
            top += pile.len() + 1;
        }
        // That is all that the known rules ask. Any other has its say in `objection`.
        if self.known().is_none() {
            openings.retain(|&at| self.objection(&state.with_inserted(at, disc)).is_none());
        }
        openings
    }

    /// Visits every state that the rules admit, until `visit` breaks off.
    pub(crate) fn each_state(&self, visit: &mut dyn FnMut(&State) -> ControlFlow<()>) {
        let _ = self.complete(&mut State::empty(self.pegs), self.discs, visit);
    }

    fn complete(
        &self,
        state: &mut State,
        disc: usize,
        visit: &mut dyn FnMut(&State) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if disc == 0 {
            return visit(state);
        }
        for at in self.openings(state, disc) {
            state.insert(at, disc);
            self.complete(state, disc - 1, visit)?;
            state.remove(at);
        }
        ControlFlow::Continue(())
    }

    /// A random state. Under Lucas's rule on sizes and with tall pegs, all are equally likely.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::classic(3).rules()?;
    /// assert_eq!(rules.shuffled(7), rules.shuffled(7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shuffled(&self, seed: u64) -> State {
        self.draw_state(&mut Random::new(seed))
    }

    pub(crate) fn draw_state(&self, random: &mut Random) -> State {
        let mut draw = || {
            (1..=self.discs).rev().try_fold(State::empty(self.pegs), |state, disc| {
                let openings =
                    Some(self.openings(&state, disc)).filter(|openings| !openings.is_empty())?;
                Some(state.with_inserted(openings[random.below(openings.len())], disc))
            })
        };
        // Only general rules can leave a disc with nowhere to go.
        let drawn = (0..MAX_DRAWS).find_map(|_| draw());
        drawn.or_else(|| self.first_state()).expect("rules that admit no state are refused")
    }

    pub(super) fn first_state(&self) -> Option<State> {
        let mut first = None;
        self.each_state(&mut |state| {
            first = Some(*state);
            ControlFlow::Break(())
        });
        first
    }

    /// The state with `disc` taken from wherever it lies and put on `peg`, as high as it may lie.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"A".into(), "state")?;
    /// assert_eq!(rules.label(&rules.with_disc_on(&state, 3, 1)?), "BAA");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_disc_on(&self, state: &State, disc: usize, peg: usize) -> Result<State, Refusal> {
        if peg >= self.pegs {
            return Err(Refusal::NoPeg { peg });
        }
        let mut rest = *state;
        let Some(at) = state.cells().iter().position(|&cell| cell > 0 && usize::from(cell) == disc)
        else {
            return Ok(rest);
        };
        rest.remove(at);
        let tops = rest.tops(self.pegs);
        let mut edits = (tops[peg]..tops[peg + 1]).map(|at| rest.with_inserted(at.into(), disc));
        let on_top = rest.with_inserted(tops[peg].into(), disc);
        match self.objection(&on_top) {
            None => Ok(on_top),
            Some(refusal) => edits.find(|edited| self.objection(edited).is_none()).ok_or(refusal),
        }
    }
}
