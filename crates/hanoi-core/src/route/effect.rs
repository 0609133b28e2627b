//! What a whole routine does to a state, in one step.

use super::script::Part;
use crate::State;
use crate::puzzle::{Encoding, MAX_DISCS, MAX_PEGS};

/// A routine takes some discs off the top of each peg and puts them back in another arrangement.
/// Which discs they are makes no difference, so one effect serves every call.
pub(super) struct Effect {
    /// How many moves the routine makes.
    pub length: u128,
    /// How far each stack ever rises above its height at the start.
    pub rise: [u8; MAX_PEGS],
    taken: [u8; MAX_PEGS],
    /// The arrangement put back, of the taken discs numbered from 1 in the order of their cells.
    result: State,
}

impl Effect {
    /// The effect of `parts`, given those of the routines that they call.
    pub fn of(parts: &[u32], earlier: &[Self], pegs: usize) -> Self {
        let mut change = [0_i32; MAX_PEGS];
        let (mut taken, mut rise) = ([0; MAX_PEGS], [0; MAX_PEGS]);
        let mut length = 0_u128;
        let mut shift = |peg: usize, take: usize, put: usize, peak: usize| {
            rise[peg] = rise[peg].max((change[peg] + peak as i32).max(0) as u8);
            change[peg] -= take as i32;
            taken[peg] = taken[peg].max((-change[peg]).max(0) as u8);
            change[peg] += put as i32;
        };
        for &word in parts {
            match Part::decode(word) {
                Part::Carry { from, to, count } => {
                    shift(from, count, 0, 0);
                    shift(to, 0, count, count);
                    length += 1;
                }
                Part::Call(routine) => {
                    let effect = &earlier[routine];
                    for (peg, pile) in effect.result.piles().enumerate() {
                        shift(peg, effect.taken[peg].into(), pile.len(), effect.rise[peg].into());
                    }
                    length += effect.length;
                }
            }
        }

        let mut effect = Self { length, rise, taken, result: State::empty(pegs) };
        effect.result = effect.before();
        for &word in parts {
            match Part::decode(word) {
                Part::Carry { from, to, count } => _ = effect.result.carry(from, to, count),
                Part::Call(routine) => earlier[routine].apply(&mut effect.result),
            }
        }
        effect
    }

    /// The taken discs alone, under the numbers that they have in `result`.
    pub fn before(&self) -> State {
        let pegs = self.result.pegs();
        let places: Vec<u8> = (0..pegs as u8)
            .flat_map(|peg| std::iter::repeat_n(peg, self.taken[usize::from(peg)].into()))
            .collect();
        State::sorted(&places, pegs)
    }

    /// The discs of `state` that the routine would move.
    pub fn discs<'a>(&'a self, state: &'a State) -> impl Iterator<Item = u8> + 'a {
        state.piles().zip(self.taken).flat_map(|(pile, taken)| &pile[..taken.into()]).copied()
    }

    pub fn apply(&self, state: &mut State) {
        let mut discs = [0; MAX_DISCS + 1];
        let mut next = 1;
        let tops = state.tops(state.pegs()).map(usize::from);
        for (&top, taken) in tops[..state.pegs()].iter().zip(self.taken.map(usize::from)) {
            discs[next..next + taken].copy_from_slice(&state.cells()[top..][..taken]);
            next += taken;
        }

        let mut cells = [0; MAX_DISCS + MAX_PEGS];
        let (mut at, mut peg) = (0, 0);
        for &number in self.result.cells() {
            if number == 0 {
                let rest = &state.cells()[tops[peg] + usize::from(self.taken[peg])..tops[peg + 1]];
                cells[at..at + rest.len()].copy_from_slice(rest);
                at += rest.len();
                peg += 1;
            } else {
                cells[at] = discs[usize::from(number)];
                at += 1;
            }
        }
        *state = State::from_cells(&cells[..at], state.pegs());
    }
}
