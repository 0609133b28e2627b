//! The pegs that are empty at the start can be renamed without changing any distance, so of the
//! blocks that renaming makes of each other, only the one with the lowest number is searched.

use super::layer::Word;
use super::numbering::Numbering;

/// The most pegs that are renamed among themselves.
const MAX_FREE: usize = 4;

struct Renaming {
    names: Vec<u8>,
    offsets: Vec<u16>,
    bits: Vec<u8>,
}

pub struct Symmetry<'a> {
    numbering: &'a Numbering,
    renamings: Vec<Renaming>,
}

impl<'a> Symmetry<'a> {
    /// The renamings of the `free` pegs; with none, there is only the identity.
    pub fn new(numbering: &'a Numbering, free: &[u8]) -> Self {
        let renaming = |names: Vec<u8>| Renaming {
            offsets: (0..numbering.offsets())
                .map(|at| numbering.renamed(at, numbering.offset_discs, &names) as u16)
                .collect(),
            bits: (0..numbering.bits())
                .map(|at| numbering.renamed(at, numbering.bit_discs, &names) as u8)
                .collect(),
            names,
        };
        Self {
            numbering,
            renamings: namings(numbering.pegs as u8, free).into_iter().map(renaming).collect(),
        }
    }

    /// How many renamings there are of so many free pegs.
    pub fn order(free: usize) -> u64 {
        (1..=free.min(MAX_FREE) as u64).product()
    }

    fn images(&self, block: u64) -> impl Iterator<Item = (u64, &Renaming)> {
        let image = move |renaming: &Renaming| {
            self.numbering.renamed(block, self.numbering.block_discs(), &renaming.names)
        };
        self.renamings.iter().map(move |renaming| (image(renaming), renaming))
    }

    /// Renames words of a block in every way that takes it to the block that is searched.
    pub fn fold(&self, block: u64, words: &[Word]) -> (u64, Vec<Word>) {
        let lowest = self.images(block).map(|(image, _)| image).min().unwrap_or(block);
        let mut folded = Vec::new();
        for (_, renaming) in self.images(block).filter(|&(image, _)| image == lowest) {
            folded.extend(words.iter().map(|word| Word {
                bits: word.each_bit().map(|bit| 1 << renaming.bits[bit as usize]).sum(),
                offset: renaming.offsets[usize::from(word.offset)],
            }));
        }
        (lowest, folded)
    }

    /// The names of the pegs in each of the blocks that a searched one stands for.
    pub fn unfold(&self, block: u64) -> Vec<&[u8]> {
        let mut distinct: Vec<(u64, &[u8])> = Vec::new();
        for (image, renaming) in self.images(block) {
            if distinct.iter().all(|&(known, _)| known != image) {
                distinct.push((image, &renaming.names));
            }
        }
        distinct.into_iter().map(|(_, names)| names).collect()
    }
}

/// Every way of naming the pegs that shuffles only the first few `free` ones.
fn namings(pegs: u8, free: &[u8]) -> Vec<Vec<u8>> {
    let mut namings = vec![(0..pegs).collect::<Vec<_>>()];
    for (count, &last) in free.iter().enumerate().take(MAX_FREE) {
        for (&other, mut names) in free[..count]
            .iter()
            .flat_map(|other| namings.clone().into_iter().map(move |names| (other, names)))
            .collect::<Vec<_>>()
        {
            names.swap(other.into(), last.into());
            namings.push(names);
        }
    }
    namings
}
