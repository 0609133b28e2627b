//! Complete searches from one state after another, which look only at the states that are still wanted.

use super::breadth_first::BitsetSearch;
use super::numbering::Numbering;
use crate::job::filled;
use crate::puzzle::{PlainRules, ones};
use crate::search::Direction;
use crate::{Job, Result};

pub(crate) struct BitsetSweep {
    forward: Numbering,
    /// Where moves cannot be undone.
    backward: Option<Numbering>,
    /// A word for every block and offset.
    wanted: Vec<u64>,
}

impl BitsetSweep {
    pub fn new(rules: PlainRules) -> Result<Self> {
        let numbering = |direction| Numbering::new(rules, rules.discs(), direction);
        let forward = numbering(Direction::Forward);
        Ok(Self {
            wanted: filled(u64::MAX, (forward.order() / forward.bits()) as usize)?,
            backward: (!rules.is_reversible()).then(|| numbering(Direction::Backward)),
            forward,
        })
    }

    pub fn is_directed(&self) -> bool {
        self.backward.is_some()
    }

    /// Visits states with their distances, and gives the greatest. `visit` says whether a state is
    /// wanted in later runs.
    pub fn run(
        &mut self,
        source: u64,
        direction: Direction,
        job: &mut Job,
        mut visit: impl FnMut(usize, u32) -> bool,
    ) -> Result<u32> {
        let backward = self.backward.as_ref().filter(|_| direction == Direction::Backward);
        let numbering = backward.unwrap_or(&self.forward);
        let (offsets, bits) = (numbering.offsets() as usize, numbering.bits() as usize);
        let mut search = BitsetSearch::new(numbering, &[source], None);
        search.forget();
        loop {
            let depth = search.depth() as u32;
            for block in &search.last().blocks {
                for word in &block.words {
                    let at = block.number as usize * offsets + usize::from(word.offset);
                    for bit in ones(word.bits & self.wanted[at]) {
                        self.wanted[at] ^=
                            u64::from(!visit(at * bits + bit as usize, depth)) << bit;
                    }
                }
            }
            if !search.advance(None, job.memory(), job)? {
                return Ok(depth);
            }
        }
    }
}
