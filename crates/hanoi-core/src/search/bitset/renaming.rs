//! Other names for the pegs, applied to numbers and to whole words.

use super::numbering::Numbering;
use super::set::Word;

pub struct Renaming {
    /// The new name of each peg.
    pub names: Vec<u8>,
    offsets: Vec<u16>,
    bits: Vec<u8>,
    /// How many blocks there are.
    blocks: u64,
}

impl Renaming {
    pub fn new(numbering: &Numbering, names: Vec<u8>) -> Self {
        let blocks = numbering.pegs.pow(numbering.block_discs());
        let mut renaming = Self { names, offsets: Vec::new(), bits: Vec::new(), blocks };
        let renamed = |discs| (0..numbering.pegs.pow(discs)).map(move |number| (number, discs));
        let rename = |(number, discs)| renaming.number(numbering, number, discs);
        let offsets = renamed(numbering.offset_discs).map(|part| rename(part) as u16).collect();
        let bits = renamed(numbering.bit_discs).map(|part| rename(part) as u8).collect();
        (renaming.offsets, renaming.bits) = (offsets, bits);
        renaming
    }

    /// The number of so many discs, renamed.
    pub fn number(&self, numbering: &Numbering, number: u64, discs: u32) -> u64 {
        let weights =
            std::iter::successors(Some(1_u64), |weight| weight.checked_mul(numbering.pegs));
        let digits = numbering.digits(number, discs).zip(weights);
        digits.map(|(peg, weight)| u64::from(self.names[peg as usize]) * weight).sum()
    }

    /// As many discs at a time as an offset has.
    pub fn block(&self, mut block: u64) -> u64 {
        let (base, mut weight, mut renamed) = (self.offsets.len() as u64, 1, 0);
        while weight < self.blocks {
            renamed += u64::from(self.offsets[(block % base) as usize]) * weight;
            (block, weight) = (block / base, weight * base);
        }
        renamed % self.blocks
    }

    #[inline]
    pub fn offset(&self, offset: u16) -> u16 {
        self.offsets[usize::from(offset)]
    }

    #[inline]
    pub fn bit(&self, bit: u32) -> u32 {
        self.bits[bit as usize].into()
    }

    pub fn word(&self, word: Word) -> Word {
        Word {
            bits: word.each_bit().map(|bit| 1 << self.bit(bit)).sum(),
            offset: self.offset(word.offset),
        }
    }
}
