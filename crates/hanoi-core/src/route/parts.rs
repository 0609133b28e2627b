//! Parts of a route, found without going through all its moves.

use super::{Part, Route, Script};
use crate::State;
use crate::puzzle::DiscSet;

/// The most parts that are looked at for states near one.
const MAX_VISITED: usize = 100_000;

impl Route {
    /// The script of the moves from an index on.
    pub(crate) fn script_from(&self, index: u128) -> Script {
        let mut script = Script::default();
        for parts in &self.routines {
            script.define(parts.iter().map(|&word| Part::decode(word)));
        }
        let rest = self.routines.last().map(|whole| self.parts_after(whole, index));
        script.define(rest.unwrap_or_default());
        script.pruned()
    }

    fn parts_after(&self, parts: &[u32], mut skipped: u128) -> Vec<Part> {
        let mut rest = Vec::new();
        for part in parts.iter().map(|&word| Part::decode(word)) {
            let length = self.length_of(part);
            match part {
                _ if skipped == 0 => rest.push(part),
                Part::Call(routine) if skipped < length => {
                    rest = self.parts_after(&self.routines[routine], skipped);
                }
                _ => {}
            }
            skipped = skipped.saturating_sub(length);
        }
        rest
    }

    fn length_of(&self, part: Part) -> u128 {
        if let Part::Call(routine) = part { self.effects[routine].length } else { 1 }
    }

    /// Visits, with their indices, states among which are those that have all discs but the `free`
    /// ones on the same pegs as `centre` has. It gives up where there are very many.
    pub(crate) fn visit_near(
        &self,
        centre: &State,
        free: DiscSet,
        visit: &mut dyn FnMut(u128, &State),
    ) {
        let (wanted, mut state, mut index) = (centre.places(), self.start, 0);
        let mut ahead: Vec<u32> =
            self.routines.last().into_iter().flatten().rev().copied().collect();
        visit(0, &state);
        for _ in 0..MAX_VISITED {
            let Some(part) = ahead.pop().map(Part::decode) else { return };
            match part {
                Part::Carry { from, to, count } => _ = state.carry(from, to, count),
                Part::Call(routine) => {
                    let effect = &self.effects[routine];
                    let loose = effect
                        .discs(&state)
                        .map(|disc| usize::from(disc) - 1)
                        .fold(free, DiscSet::with);
                    let places = state.places();
                    if (0..places.len()).all(|disc| loose.has(disc) || places[disc] == wanted[disc])
                    {
                        ahead.extend(self.routines[routine].iter().rev());
                        continue;
                    }
                    effect.apply(&mut state);
                }
            }
            index += self.length_of(part);
            visit(index, &state);
        }
    }
}
