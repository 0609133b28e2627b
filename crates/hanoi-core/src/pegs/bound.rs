//! A lower bound on the moves from a state to a tower.
//!
//! On a shortest way to a tower, the largest misplaced disc moves once. Before that, the smaller
//! discs must leave its peg and the goal. After it they must gather on the goal, which is half of
//! moving a tower and so takes at least half its moves. For five pegs that leans on Hinz and Petr.

use super::frame_stewart::{Lengths, proven_up_to};
use super::layer::Word;
use super::numbering::Numbering;
use super::sweep::Sweep;
use crate::job::filled;
use crate::{Job, Result, Rules};

/// The most entries in the table of clearing costs.
const MAX_TABLE: u64 = 17_000_000;

pub struct Bound<'a> {
    numbering: &'a Numbering,
    goal: u64,
    /// For each state of `table_discs` discs, the moves to clear the last two pegs. Discs on peg 0
    /// cost nothing, so the start of the table serves for fewer discs.
    clearing: Vec<u8>,
    table_discs: u32,
    /// For each number of discs, a lower bound on gathering all but the largest once it has moved.
    gathering: Vec<u32>,
    /// For each peg, names that make it and the goal the last two, and what they make of each offset and bit.
    renamings: Vec<(Vec<u8>, Vec<u32>, Vec<u32>)>,
}

impl<'a> Bound<'a> {
    pub fn new(rules: &Rules, numbering: &'a Numbering, goal: u8, job: &mut Job) -> Result<Self> {
        let pegs = numbering.pegs;
        let table_discs =
            MAX_TABLE.min(job.memory() / 8).max(pegs).ilog(pegs).min(numbering.discs - 1);
        let clearing = clearing_table(rules, table_discs, job)?;
        let renaming = |peg: u8| {
            let mut names = vec![0; pegs as usize];
            let others = (0..pegs as u8).filter(|&other| other != peg && other != goal);
            (0..)
                .zip(others.chain([peg, goal]))
                .for_each(|(name, peg)| names[usize::from(peg)] = name.min(pegs as u8 - 1));
            let table = |count, discs| {
                (0..count).map(|at| numbering.renamed(at, discs, &names) as u32).collect()
            };
            let tables = (
                table(numbering.offsets(), numbering.offset_discs),
                table(numbering.bits(), numbering.bit_discs),
            );
            (names, tables.0, tables.1)
        };
        let renamings = (0..pegs as u8).map(renaming).collect();
        let mut bound = Self {
            numbering,
            goal: goal.into(),
            clearing,
            table_discs,
            gathering: vec![0],
            renamings,
        };

        let lengths = Lengths::new(rules.pegs(), numbering.discs as usize);
        for discs in 1..=numbering.discs {
            let cited =
                lengths.of(rules.pegs(), proven_up_to(rules.pegs()).min(discs as usize)) as u32 / 2;
            bound.gathering.push(cited.max(bound.to_clear(pegs.pow(discs - 1) - 1, discs - 1)));
        }
        Ok(bound)
    }

    pub fn bytes(&self) -> u64 {
        self.clearing.len() as u64
    }

    /// A lower bound on clearing some discs: the sum over groups that the table covers, from the smallest up.
    fn in_groups(&self, mut number: u64) -> u32 {
        let (size, mut sum) = (self.clearing.len() as u64, 0);
        while number >= size {
            sum += u32::from(self.clearing[(number % size) as usize]);
            number /= size;
        }
        sum + u32::from(self.clearing[number as usize])
    }

    /// The states of the smallest group, when the groups are made from the largest disc down.
    fn left_over(&self, discs: u32) -> u64 {
        self.numbering.pegs.pow(discs % self.table_discs)
    }

    /// The better of the two groupings.
    fn to_clear(&self, number: u64, discs: u32) -> u32 {
        let left_over = self.left_over(discs);
        self.in_groups(number)
            .max(self.in_groups(number / left_over) + self.in_groups(number % left_over))
    }

    /// The largest misplaced disc of a number, from 0, and its peg.
    fn misplaced(&self, number: u64, discs: u32) -> Option<(u32, usize)> {
        let digits = (0..).zip(self.numbering.digits(number, discs));
        digits.filter(|&(_, peg)| peg != self.goal).map(|(disc, peg)| (disc, peg as usize)).last()
    }

    pub fn of(&self, number: u64) -> u32 {
        self.misplaced(number, self.numbering.discs).map_or(0, |(disc, peg)| {
            let smaller = self.numbering.renamed(number, disc, &self.renamings[peg].0);
            self.to_clear(smaller, disc) + 1 + self.gathering[disc as usize + 1]
        })
    }

    /// Drops the states of a block whose bound is over `allowance`.
    pub fn sift(&self, block: u64, words: &mut [Word], allowance: u32) {
        let numbering = self.numbering;
        let Some((disc, peg)) = self.misplaced(block, numbering.block_discs()) else {
            return retain(words, |offset, bit| {
                self.of(numbering.join(block, offset, bit)) <= allowance
            });
        };
        // The same disc is the largest misplaced throughout the block, so most of the work is shared.
        let (names, offsets, bits) = &self.renamings[peg];
        let discs = disc + numbering.offset_discs + numbering.bit_discs;
        let first = numbering.join(numbering.renamed(block, disc, names), 0, 0);
        let Some(allowance) = allowance.checked_sub(1 + self.gathering[discs as usize + 1]) else {
            return retain(words, |_, _| false);
        };
        let (width, size, left_over) =
            (numbering.bits(), self.clearing.len() as u64, self.left_over(discs));
        let (near, far) = (first % size, self.in_groups(first / size));
        retain(words, |offset, bit| {
            let within =
                u64::from(offsets[usize::from(offset)]) * width + u64::from(bits[bit as usize]);
            let upper = || (first + within) / left_over;
            far + self.in_groups(near + within) <= allowance
                && self.in_groups(upper()) + self.in_groups(first + within - upper() * left_over)
                    <= allowance
        });
    }
}

fn retain(words: &mut [Word], keep: impl Fn(u16, u32) -> bool) {
    for word in words {
        word.bits = word.each_bit().map(|bit| u64::from(keep(word.offset, bit)) << bit).sum();
    }
}

/// One search from all the states that have the last two pegs clear.
fn clearing_table(rules: &Rules, discs: u32, job: &mut Job) -> Result<Vec<u8>> {
    let numbering = Numbering::new(rules, discs as usize);
    let mut cleared = vec![0];
    for _ in 0..discs {
        cleared = cleared
            .iter()
            .flat_map(|number| {
                (0..numbering.pegs - 2).map(move |peg| number * numbering.pegs + peg)
            })
            .collect();
    }
    let mut table = filled(0, numbering.pegs.pow(discs) as usize)?;
    let mut sweep = Sweep::new(&numbering, &cleared);
    sweep.remembers = false;
    while sweep.advance(None, job.memory(), job)? {
        for block in &sweep.last().0 {
            block.numbers(&numbering, |number| table[number as usize] = sweep.depth() as u8);
        }
    }
    Ok(table)
}
