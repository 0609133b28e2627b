//! Shapes: what is left of states when discs of one size are not told apart.

use std::ops::Range;

use super::{KnownRules, MAX_DISCS, Rules, State};
use crate::sorting::sorted;
use crate::{Job, Result};

impl Rules {
    /// The indices, from 0, of the discs of each size.
    pub(crate) fn size_classes(&self) -> Vec<Range<usize>> {
        let runs = self.smaller[1..=self.discs].chunk_by(|one, next| one == next);
        runs.map(|run| usize::from(run[0])..usize::from(run[0]) + run.len()).collect()
    }

    /// Whether some discs differ only in colour.
    pub(crate) fn has_colours(&self) -> bool {
        self.known().is_some() && self.size_classes().len() < self.discs
    }

    /// The state that stands for all of the same shape: the discs of each size are numbered from the
    /// top of the first peg on.
    pub(crate) fn shape_of(&self, state: &State) -> State {
        // Part of a state lacks the smallest discs, so the count runs down from the last of each size.
        let mut last = [0; MAX_DISCS];
        (1..=self.discs).for_each(|disc| last[usize::from(self.smaller[disc])] = disc as u8);
        let mut cells = state.cells().to_vec();
        for cell in cells.iter_mut().rev().filter(|cell| **cell != 0) {
            let next = &mut last[usize::from(self.smaller[usize::from(*cell)])];
            (*cell, *next) = (*next, *next - 1);
        }
        State::from_cells(&cells, self.pegs)
    }
}

impl KnownRules<'_> {
    /// Every shape, if there are at most `limit` at each stage of putting the discs on.
    pub fn shapes(self, limit: usize, job: &mut Job) -> Result<Option<Vec<State>>> {
        let mut shapes = vec![State::empty(self.pegs)];
        for disc in (1..=self.discs).rev() {
            let mut grown = Vec::new();
            for shape in &shapes {
                job.spend(3_000)?;
                let mut openings = self.openings(shape, disc);
                // Between two of its own size, a disc makes the same shape as above them.
                let is_twin =
                    |cell: u8| cell != 0 && self.smaller[usize::from(cell)] == self.smaller[disc];
                openings.retain(|&at| at == 0 || !is_twin(shape.cells()[at - 1]));
                grown.extend(
                    openings.into_iter().map(|at| self.shape_of(&shape.with_inserted(at, disc))),
                );
            }
            shapes = sorted(grown);
            shapes.dedup();
            if shapes.len() > limit {
                return Ok(None);
            }
        }
        Ok(Some(shapes))
    }
}
