//! The classical walk, five moves at a time.
//!
//! Every state has exactly one move between each pair of pegs, except that a perfect state has
//! none between its two empty pegs. So a walk is a string of random pairs, in which those few are
//! passed over. A random byte below 243 is five pairs, and a table gives what they do to the
//! smallest discs. Only when a larger disc moves, or a goal is near, are they taken one by one.

use super::Walk;
use super::walker::{WalkStatus, Walker, draw_start};
use crate::State;
use crate::puzzle::ClassicalRules;
use crate::random::Random;

const STRIDE: u64 = 5;
const STRINGS: usize = 243;
/// The discs that the table covers; their 243 placements fit a byte.
const SMALL: usize = 5;

/// An entry has the placement reached in its high byte, and below that these fields.
const MOVES: u16 = 0b111;
const LARGER_DISC: u16 = 1 << 3;
/// The small discs pass through their places in the first goal; the next bits are for the others.
const FIRST_GOAL: u16 = 1 << 4;

/// The pegs of the larger discs: one mask for each peg, with the smallest disc in the lowest bit.
type Large = [u64; 3];

pub(super) struct TableWalker<'a> {
    walk: &'a Walk,
    goals: Vec<(u8, Large)>,
    /// For each placement and idle peg, the entry for one move between the other two.
    singles: Vec<[u16; 3]>,
    strides: Box<[u16; 1 << 16]>,
    start: Option<(u8, Large)>,
    small: u8,
    large: Large,
    /// The bits of an entry that call for care, with the larger discs where they are.
    alerts: u16,
}

fn split(state: &State) -> (u8, Large) {
    let places = state.places();
    let (small, larger) = places.split_at(places.len().min(SMALL));
    let mut large = [0; 3];
    larger.iter().enumerate().for_each(|(disc, &peg)| large[usize::from(peg)] |= 1 << disc);
    (small.iter().rev().fold(0, |number, peg| number * 3 + peg), large)
}

impl<'a> TableWalker<'a> {
    /// An entry has so many bits for goals.
    pub const MAX_GOALS: usize = 4;

    /// The effort of building the tables.
    pub fn effort(walk: &Walk) -> u64 {
        1_500 * 3_u64.pow(walk.rules.discs().min(SMALL) as u32)
    }

    pub fn new(classical: ClassicalRules, walk: &'a Walk) -> Self {
        let goals: Vec<_> = walk.goals.iter().map(split).collect();
        let rules = classical.for_smallest(walk.rules.discs().min(SMALL));
        let vertices = crate::Vertices::from_list(&rules, None);
        let idle = if walk.rules.discs() > SMALL { LARGER_DISC } else { 0 };
        let singles = (0..vertices.order()).map(|placement| {
            let stacks = vertices.state(placement).located();
            let mut entries = [(placement as u16) << 8 | idle; 3];
            rules.each_move(&stacks, |step| {
                let (next, _) = split(&stacks.after(step));
                entries[3 - step.from - step.to] = u16::from(next) << 8 | passed(&goals, next) | 1;
            });
            entries
        });
        let singles: Vec<_> = singles.collect();

        let mut strides: Box<[u16; 1 << 16]> =
            vec![0; 1 << 16].try_into().expect("it has that length");
        for (placement, row) in strides.chunks_mut(256).take(singles.len()).enumerate() {
            row.fill((placement as u16) << 8);
            for strings in (0..STRIDE as u32).map(|length| 3_usize.pow(length)) {
                for string in 0..strings {
                    let entry = row[string];
                    for (pair, single) in singles[usize::from(entry >> 8)].into_iter().enumerate() {
                        row[pair * strings + string] =
                            (single + (entry & MOVES)) | (entry & 0xFF & !MOVES);
                    }
                }
            }
        }
        let start = walk.start.as_ref().map(split);
        Self { walk, goals, singles, strides, start, small: 0, large: [0; 3], alerts: 0 }
    }

    fn refresh_alerts(&mut self) {
        let near = self.goals.iter().enumerate().filter(|(_, goal)| goal.1 == self.large);
        self.alerts = near.fold(LARGER_DISC, |alerts, (index, _)| alerts | FIRST_GOAL << index);
    }

    /// Takes the pairs of one byte singly, within `limit` moves. Says whether a goal was reached.
    fn step_through(&mut self, mut string: usize, steps: &mut u64, limit: u64) -> bool {
        for _ in 0..if string < STRINGS { STRIDE } else { 0 } {
            if *steps == limit {
                break;
            }
            let idle = string % 3;
            string /= 3;
            let mut entry = self.singles[usize::from(self.small)][idle];
            if entry & LARGER_DISC != 0 {
                let (first, second) = ((idle + 1) % 3, (idle + 2) % 3);
                let both = self.large[first] | self.large[second];
                if both == 0 {
                    continue;
                }
                let smallest = both & both.wrapping_neg();
                self.large[first] ^= smallest;
                self.large[second] ^= smallest;
                self.refresh_alerts();
                entry = u16::from(self.small) << 8 | passed(&self.goals, self.small) | 1;
            }
            self.small = (entry >> 8) as u8;
            *steps += u64::from(entry & MOVES);
            if entry & self.alerts != 0 {
                return true;
            }
        }
        false
    }
}

/// The bits of the goals whose small discs have this placement.
fn passed(goals: &[(u8, Large)], small: u8) -> u16 {
    goals
        .iter()
        .enumerate()
        .filter(|(_, goal)| goal.0 == small)
        .map(|(index, _)| FIRST_GOAL << index)
        .sum()
}

impl Walker for TableWalker<'_> {
    const EFFORT: u64 = 1;

    fn start(&mut self, random: &mut Random) -> bool {
        (self.small, self.large) =
            self.start.unwrap_or_else(|| split(&draw_start(self.walk, random)));
        self.refresh_alerts();
        self.goals.contains(&(self.small, self.large))
    }

    fn walk(&mut self, random: &mut Random, limit: u64) -> (u64, WalkStatus) {
        let mut steps = 0;
        while steps < limit {
            // Near the limit every byte calls for care.
            let caution = if limit - steps < 8 * STRIDE { u16::MAX } else { 0 };
            let (mut row, mut alerts) = (u16::from(self.small) << 8, self.alerts | caution);
            for byte in random.bits().to_le_bytes() {
                let entry = self.strides[usize::from(row | u16::from(byte))];
                if entry & alerts == 0 {
                    row = entry & 0xFF00;
                    steps += u64::from(entry & MOVES);
                    continue;
                }
                self.small = (row >> 8) as u8;
                if self.step_through(byte.into(), &mut steps, limit) {
                    return (steps, WalkStatus::Arrived);
                }
                (row, alerts) = (u16::from(self.small) << 8, self.alerts | caution);
            }
            self.small = (row >> 8) as u8;
        }
        (steps, WalkStatus::Walking)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    /// The same random pairs, played one by one under the rules.
    fn plain_walk(walk: &Walk, random: &mut Random) -> u64 {
        let mut state = draw_start(walk, random);
        let bytes = std::iter::repeat_with(|| random.bits().to_le_bytes()).flatten();
        let strings = bytes.map(usize::from).filter(|&string| string < STRINGS);
        let mut steps = 0;
        for idle in strings.flat_map(|string| [1, 3, 9, 27, 81].map(|power| string / power % 3)) {
            let moves = walk.rules.legal_moves(&state);
            if let Some(step) = moves.iter().find(|step| step.from != idle && step.to != idle) {
                state.carry(step.from, step.to, 1);
                steps += 1;
                if walk.goals.contains(&state) {
                    break;
                }
            }
        }
        steps
    }

    #[test]
    fn strides_make_the_moves_of_the_plain_walk() {
        let tasks = [
            (1, "A", "C"),
            (3, "ABC", "any"),
            (5, "A", "A"),
            (6, "random", "any"),
            (7, "CABBACA", "BBACABC"),
        ];
        for (discs, from, to) in tasks {
            let walk = Walk::new(
                &Puzzle::classic(discs).between(from, to),
                crate::WalkOptions { at_least_one_move: true },
            )
            .unwrap();
            let mut walker = TableWalker::new(walk.rules.classical().unwrap(), &walk);
            for seed in 0..20 {
                let mut random = Random::new(seed);
                walker.start(&mut random);
                let expected = plain_walk(&walk, &mut Random::new(seed));
                assert_eq!(walker.walk(&mut random, u64::MAX), (expected, WalkStatus::Arrived));
            }
        }
    }
}
