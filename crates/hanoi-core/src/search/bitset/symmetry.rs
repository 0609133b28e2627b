//! A renaming of the pegs that keeps the arcs and the start keeps every distance from the start. So of
//! the blocks that such renamings make of each other, only the one with the lowest number is searched.

use super::numbering::Numbering;
use super::renaming::Renaming;
use super::set::{Block, Word};

pub struct Symmetry<'a> {
    numbering: &'a Numbering,
    /// The identity comes first.
    renamings: Vec<Renaming>,
}

impl<'a> Symmetry<'a> {
    pub fn new(numbering: &'a Numbering, namings: Vec<Vec<u8>>) -> Self {
        Self {
            numbering,
            renamings: namings.into_iter().map(|names| Renaming::new(numbering, names)).collect(),
        }
    }

    fn images(&self, block: u64) -> Vec<u64> {
        self.renamings.iter().map(|renaming| renaming.block(self.numbering, block)).collect()
    }

    /// Renames words of a block in every way that takes it to the block that is searched.
    pub fn fold(&self, block: u64, words: &[Word]) -> Block {
        let images = self.images(block);
        let number = images.iter().copied().min().unwrap_or(block);
        let mut folded = if number == block { words.to_vec() } else { Vec::new() };
        for (renaming, _) in
            self.renamings.iter().zip(images).skip(1).filter(|&(_, image)| image == number)
        {
            folded.extend(words.iter().map(|&word| renaming.word(word)));
        }
        Block { number, words: folded.into() }
    }

    /// The renamings that lead to each of the blocks that a searched one stands for.
    pub fn unfold(&self, block: u64) -> impl Iterator<Item = &Renaming> {
        let images = self.images(block);
        let is_first = move |&(index, _): &(usize, _)| !images[..index].contains(&images[index]);
        self.renamings.iter().enumerate().filter(is_first).map(|(_, renaming)| renaming)
    }
}
