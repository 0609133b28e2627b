//! A set of states, as the words that are not empty.

use super::numbering::{Address, Numbering};
use crate::puzzle::ones;
use crate::search::limits::Extent;

/// Some states that differ only in their smallest discs.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
pub struct Word {
    pub bits: u64,
    pub offset: u16,
}

impl Word {
    pub fn each_bit(self) -> impl Iterator<Item = u32> {
        ones(self.bits)
    }
}

/// Some states that share their largest discs. In a set they are in the order of their offsets.
#[derive(Default)]
pub struct Block {
    pub number: u64,
    pub words: Box<[Word]>,
    pub states: u64,
}

impl Block {
    pub fn new(number: u64, words: Box<[Word]>) -> Self {
        let states = words.iter().map(|word| u64::from({ word.bits }.count_ones())).sum();
        Self { number, words, states }
    }

    pub fn each_number(&self, numbering: &Numbering, mut visit: impl FnMut(u64)) {
        let first = numbering.join(Address { block: self.number, offset: 0, bit: 0 });
        let width = numbering.bits();
        for word in &self.words {
            word.each_bit()
                .for_each(|bit| visit(first + u64::from(word.offset) * width + u64::from(bit)));
        }
    }

    /// With the allocator's own share.
    pub fn bytes(&self) -> u64 {
        (size_of::<Self>() + 16 + size_of_val(&*self.words)) as u64
    }

    /// The states at an offset.
    pub fn bits_at(&self, offset: u16) -> u64 {
        self.words
            .binary_search_by_key(&offset, |word| word.offset)
            .map_or(0, |at| self.words[at].bits)
    }

    /// The states that another block of the same number has too.
    fn shared_with(&self, other: &Self) -> impl Iterator<Item = Address> {
        let mut theirs = other.words.iter().peekable();
        self.words.iter().flat_map(move |word| {
            while theirs.next_if(|their| their.offset < word.offset).is_some() {}
            let their = theirs.peek().filter(|their| their.offset == word.offset);
            ones(their.map_or(0, |their| their.bits & word.bits)).map(|bit| Address {
                block: self.number,
                offset: word.offset,
                bit,
            })
        })
    }
}

#[derive(Default)]
pub struct StateSet {
    /// In the order of their numbers.
    pub blocks: Vec<Block>,
}

impl StateSet {
    /// The set of some numbers, which come in ascending order.
    pub fn of(numbering: &Numbering, numbers: &[u64]) -> Self {
        let addresses: Vec<_> = numbers.iter().map(|&number| numbering.split(number)).collect();
        let word = |states: &[Address]| Word {
            bits: states.iter().map(|state| 1 << state.bit).sum(),
            offset: states[0].offset,
        };
        let block = |states: &[Address]| {
            Block::new(
                states[0].block,
                states.chunk_by(|one, next| one.offset == next.offset).map(word).collect(),
            )
        };
        Self {
            blocks: addresses.chunk_by(|one, next| one.block == next.block).map(block).collect(),
        }
    }

    pub fn bytes(&self) -> u64 {
        self.blocks.iter().map(Block::bytes).sum()
    }

    /// Counts it as a layer that lengthens the way by so many moves.
    pub fn add_to(&self, explored: &mut Extent, moves: usize) {
        explored.depth += moves;
        explored.states += self.blocks.iter().map(|block| block.states).sum::<u64>();
        explored.bytes += self.bytes();
    }

    pub fn block(&self, number: u64) -> Option<&Block> {
        self.blocks
            .binary_search_by_key(&number, |block| block.number)
            .ok()
            .map(|at| &self.blocks[at])
    }

    pub fn contains(&self, Address { block, offset, bit }: Address) -> bool {
        self.block(block).is_some_and(|block| block.bits_at(offset) >> bit & 1 == 1)
    }

    pub fn shared_with(&self, other: &Self) -> impl Iterator<Item = Address> {
        let pairs =
            self.blocks.iter().filter_map(|block| Some((block, other.block(block.number)?)));
        pairs.flat_map(|(block, theirs)| block.shared_with(theirs))
    }
}
