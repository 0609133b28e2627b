//! A renaming of the pegs that keeps the arcs and the start keeps every distance from the start. So of
//! the blocks that such renamings make of each other, only the one with the lowest number is searched.

use super::numbering::Numbering;
use super::renaming::Renaming;
use super::set::Word;

pub struct Symmetry {
    /// A group, with the identity first.
    renamings: Vec<Renaming>,
}

impl Symmetry {
    pub fn new(numbering: &Numbering, namings: Vec<Vec<u8>>) -> Self {
        Self {
            renamings: namings.into_iter().map(|names| Renaming::new(numbering, names)).collect(),
        }
    }

    fn images(&self, block: u64) -> impl Iterator<Item = u64> {
        self.renamings.iter().map(move |renaming| renaming.block(block))
    }

    /// Adds to the words of a block, from `first` on, their images under every renaming that takes it
    /// to the block that is searched. Gives that block, and where its words begin.
    pub fn fold(&self, block: u64, words: &mut Vec<Word>, first: usize) -> (u64, usize) {
        let (searched, end) = (self.images(block).min().unwrap_or(block), words.len());
        for (renaming, image) in self.renamings.iter().zip(self.images(block)).skip(1) {
            if image == searched {
                (first..end).for_each(|at| words.push(renaming.word(words[at])));
            }
        }
        (searched, if searched == block { first } else { end })
    }

    /// How many blocks a searched one stands for.
    pub fn weight(&self, block: u64) -> u64 {
        (self.renamings.len() / self.images(block).filter(|&image| image == block).count()) as u64
    }

    /// The renamings that lead to each of those.
    pub fn unfold(&self, block: u64) -> impl Iterator<Item = &Renaming> {
        let images: Vec<_> = self.images(block).collect();
        let is_first = move |&(index, _): &(usize, _)| !images[..index].contains(&images[index]);
        self.renamings.iter().enumerate().filter(is_first).map(|(_, renaming)| renaming)
    }
}
