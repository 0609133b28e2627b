//! A set of states, as the words that are not empty.

use super::numbering::Numbering;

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

/// The positions of the bits that are set.
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The states that share their largest discs, in the order of their offsets.
pub struct Block {
    pub number: u64,
    pub words: Box<[Word]>,
}

impl Block {
    pub fn states(&self) -> u64 {
        self.words.iter().map(|word| u64::from({ word.bits }.count_ones())).sum()
    }

    pub fn numbers(&self, numbering: &Numbering, mut visit: impl FnMut(u64)) {
        let (first, width) = (numbering.join(self.number, 0, 0), numbering.bits());
        for word in &self.words {
            word.each_bit()
                .for_each(|bit| visit(first + u64::from(word.offset) * width + u64::from(bit)));
        }
    }

    pub fn bytes(&self) -> u64 {
        (size_of::<Self>() + 16 + size_of_val(&*self.words)) as u64
    }
}

/// Blocks in the order of their numbers.
#[derive(Default)]
pub struct Layer(pub Vec<Block>);

impl Layer {
    /// The set of some numbers, which come in ascending order.
    pub fn of(numbering: &Numbering, numbers: &[u64]) -> Self {
        let parts: Vec<_> = numbers.iter().map(|&number| numbering.split(number)).collect();
        let word = |parts: &[(u64, u16, u32)]| Word {
            bits: parts.iter().map(|part| 1 << part.2).sum(),
            offset: parts[0].1,
        };
        let block = |parts: &[(u64, u16, u32)]| Block {
            number: parts[0].0,
            words: parts.chunk_by(|first, second| first.1 == second.1).map(word).collect(),
        };
        Self(parts.chunk_by(|first, second| first.0 == second.0).map(block).collect())
    }

    pub fn bytes(&self) -> u64 {
        self.0.iter().map(Block::bytes).sum()
    }

    pub fn words_of(&self, block: u64) -> &[Word] {
        self.0
            .binary_search_by_key(&block, |block| block.number)
            .map_or(&[], |at| &self.0[at].words)
    }

    pub fn contains(&self, numbering: &Numbering, number: u64) -> bool {
        let (block, offset, bit) = numbering.split(number);
        let words = self.words_of(block);
        words
            .binary_search_by_key(&offset, |word| word.offset)
            .is_ok_and(|at| words[at].bits >> bit & 1 == 1)
    }

    /// A state that is in both sets, if any is.
    pub fn meeting(&self, other: &Self, numbering: &Numbering) -> Option<u64> {
        self.0.iter().find_map(|block| {
            let mut theirs = other.words_of(block.number).iter().peekable();
            theirs.peek()?;
            block.words.iter().find_map(|word| {
                while theirs.next_if(|their| their.offset < word.offset).is_some() {}
                let shared =
                    theirs.peek().filter(|their| their.offset == word.offset)?.bits & word.bits;
                Some(numbering.join(block.number, word.offset, ones(shared).next()?))
            })
        })
    }
}
