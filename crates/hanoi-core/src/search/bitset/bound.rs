//! A lower bound on the moves from a state to a tower.
//!
//! On a shortest way to a tower, the largest misplaced disc moves once. Before that, the smaller
//! discs must leave its peg and the goal. After it they must gather on the goal, which is half of
//! moving a tower and so takes at least half its moves. For five pegs that leans on Hinz and Petr.

use super::breadth_first::BitsetSearch;
use super::numbering::{Address, Numbering};
use super::renaming::Renaming;
use super::set::Word;
use crate::job::filled;
use crate::puzzle::StandardRules;
use crate::search::Direction;
use crate::solve::frame_stewart::{Lengths, proven_up_to};
use crate::{Job, Result};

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
    /// For each peg, the renaming that makes it and the goal the last two.
    renamings: Vec<Renaming>,
}

impl<'a> Bound<'a> {
    pub fn new(
        rules: StandardRules,
        numbering: &'a Numbering,
        goal: u8,
        job: &mut Job,
    ) -> Result<Self> {
        let pegs = numbering.pegs;
        let table_discs =
            MAX_TABLE.min(job.memory() / 8).max(pegs).ilog(pegs).min(numbering.discs - 1);
        let clearing = clearing_table(rules, table_discs, job)?;
        let renamings = (0..pegs as u8)
            .map(|peg| Renaming::new(numbering, last_two(peg, goal, pegs as u8)))
            .collect();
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
            let smaller = self.renamings[peg].number(self.numbering, number, disc);
            self.to_clear(smaller, disc) + 1 + self.gathering[disc as usize + 1]
        })
    }

    /// Drops the states of a block whose bound is over `allowance`.
    pub fn sift(&self, block: u64, words: &mut [Word], allowance: u32) {
        let numbering = self.numbering;
        match self.misplaced(block, numbering.block_discs()) {
            Some((disc, peg)) => {
                self.sift_alike(block, disc, &self.renamings[peg], words, allowance);
            }
            None => retain(words, |offset, bit| {
                self.of(numbering.join(Address { block, offset, bit })) <= allowance
            }),
        }
    }

    /// The same where `disc` of the block's own is the largest misplaced one throughout, so that most
    /// of the work is shared.
    fn sift_alike(
        &self,
        block: u64,
        disc: u32,
        renaming: &Renaming,
        words: &mut [Word],
        allowance: u32,
    ) {
        let numbering = self.numbering;
        let smaller = disc + numbering.offset_discs + numbering.bit_discs;
        let Some(to_clear) = allowance.checked_sub(1 + self.gathering[smaller as usize + 1]) else {
            return retain(words, |_, _| false);
        };
        let first = numbering.join(Address {
            block: renaming.number(numbering, block, disc),
            offset: 0,
            bit: 0,
        });
        let (width, group, left_over) =
            (numbering.bits(), self.clearing.len() as u64, self.left_over(smaller));
        let (lowest_group, higher_groups) = (first % group, self.in_groups(first / group));
        let from_the_smallest = |within: u64| higher_groups + self.in_groups(lowest_group + within);
        let from_the_largest = |within: u64| {
            let upper = (first + within) / left_over;
            self.in_groups(upper) + self.in_groups(first + within - upper * left_over)
        };
        retain(words, |offset, bit| {
            let within = u64::from(renaming.offset(offset)) * width + u64::from(renaming.bit(bit));
            from_the_smallest(within) <= to_clear && from_the_largest(within) <= to_clear
        });
    }
}

/// Names for the pegs in which `peg` and `goal` are the last two.
fn last_two(peg: u8, goal: u8, pegs: u8) -> Vec<u8> {
    let mut names = vec![0; pegs.into()];
    let others = (0..pegs).filter(|&other| other != peg && other != goal);
    for (name, peg) in (0..).zip(others.chain([peg, goal])) {
        names[usize::from(peg)] = name.min(pegs - 1);
    }
    names
}

fn retain(words: &mut [Word], keep: impl Fn(u16, u32) -> bool) {
    for word in words {
        word.bits = word.each_bit().map(|bit| u64::from(keep(word.offset, bit)) << bit).sum();
    }
}

/// One search from all the states that have the last two pegs clear.
fn clearing_table(rules: StandardRules, discs: u32, job: &mut Job) -> Result<Vec<u8>> {
    let numbering = Numbering::new(*rules, discs as usize, Direction::Forward);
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
    let mut search = BitsetSearch::new(&numbering, &cleared, None);
    search.forget();
    while search.advance(None, job.memory(), job)? {
        for block in &search.last().blocks {
            block.each_number(&numbering, |number| table[number as usize] = search.depth() as u8);
        }
    }
    Ok(table)
}
