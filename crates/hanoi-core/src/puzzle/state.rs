//! An arrangement of the discs on the pegs.

use std::fmt;

use super::encoding::{Encoding, SCATTER, Tops};
use super::{MAX_DISCS, MAX_PEGS, Move, Stacks};

/// Room for the longest row, in whole words.
const CELLS: usize = (MAX_DISCS + MAX_PEGS).next_multiple_of(8);

/// Which discs lie on which peg, and in what order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    cells: [u8; CELLS],
    pegs: u8,
    discs: u8,
}

impl Default for State {
    fn default() -> Self {
        Self { cells: [0; CELLS], pegs: 0, discs: 0 }
    }
}

impl State {
    /// Bare pegs.
    pub(crate) fn empty(pegs: usize) -> Self {
        Self { pegs: pegs as u8, ..Self::default() }
    }

    /// A state from its cells, as [`State::cells`] gives them.
    pub(crate) fn from_cells(cells: &[u8], pegs: usize) -> Self {
        let mut state = Self { discs: (cells.len() - pegs) as u8, ..Self::empty(pegs) };
        state.cells[..cells.len()].copy_from_slice(cells);
        state
    }

    /// A state with this one's discs and pegs, arranged as in `row`.
    pub(crate) fn rearranged(&self, row: &impl Encoding) -> Self {
        let mut state = *self;
        for at in 0..self.cells().len() {
            state.cells[at] = row.cell(at) as u8;
        }
        state
    }

    /// The state with `places[0]` the peg of disc 1, and so on, and every stack in order.
    pub(crate) fn sorted(places: &[u8], pegs: usize) -> Self {
        let mut next = [0; MAX_PEGS + 1];
        for &peg in places {
            next[usize::from(peg) + 1] += 1;
        }
        for peg in 1..pegs {
            next[peg] += next[peg - 1] + 1;
        }
        let mut state = Self { discs: places.len() as u8, ..Self::empty(pegs) };
        for (disc, &peg) in (1..).zip(places) {
            state.cells[next[usize::from(peg)]] = disc;
            next[usize::from(peg)] += 1;
        }
        state
    }

    /// Every disc on one peg, the highest number lowest.
    pub(crate) fn perfect(peg: usize, discs: usize, pegs: usize) -> Self {
        Self::sorted(&[peg as u8; MAX_DISCS][..discs], pegs)
    }

    /// How many pegs there are.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"AAB".into(), "state")?;
    /// assert_eq!(state.pegs(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pegs(&self) -> usize {
        self.pegs.into()
    }

    /// Each peg's discs from the top down, each stack closed by a 0.
    pub(crate) fn cells(&self) -> &[u8] {
        &self.cells[..usize::from(self.discs + self.pegs)]
    }

    /// Each peg's discs, from the top down.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"AAB".into(), "state")?;
    /// assert_eq!(state.piles().next(), Some(&[2, 3][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piles(&self) -> impl Iterator<Item = &[u8]> {
        self.cells().split(|&cell| cell == 0).take(self.pegs())
    }

    /// Each peg's discs, from the bottom up.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"AAB".into(), "state")?;
    /// assert_eq!(state.stacks(), [vec![3, 2], vec![1], vec![]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stacks(&self) -> Vec<Vec<u8>> {
        self.piles().map(|pile| pile.iter().rev().copied().collect()).collect()
    }

    /// The peg of each disc, from disc 1 on.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"AAB".into(), "state")?;
    /// assert_eq!(state.places(), [1, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn places(&self) -> Vec<u8> {
        let mut places = vec![0; self.discs.into()];
        for (peg, pile) in (0..).zip(self.piles()) {
            for &disc in pile {
                places[usize::from(disc) - 1] = peg;
            }
        }
        places
    }

    /// The peg that holds all the discs in order, if one does.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let rules = Puzzle::classic(3).rules()?;
    /// let state = rules.state(&"BBB".into(), "state")?;
    /// assert_eq!(state.perfect_peg(), Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn perfect_peg(&self) -> Option<usize> {
        self.piles().position(|pile| pile.len() == usize::from(self.discs) && pile.is_sorted())
    }

    /// Whether every stack is in the order of its numbers.
    pub(crate) fn is_in_order(&self) -> bool {
        self.piles().all(<[u8]>::is_sorted)
    }

    pub(crate) fn located(&self) -> Stacks<Self> {
        Stacks::new(*self, self.pegs())
    }

    /// Carries the top `count` discs across, with no regard for any rule.
    pub(crate) fn carry(&mut self, from: usize, to: usize, count: usize) -> Move {
        let stacks = self.located();
        let step = Move { disc: stacks.disc(from, count - 1), from, to, count };
        *self = stacks.after(step);
        step
    }

    /// Adds a disc so that it comes to be cell `at`.
    pub(crate) fn insert(&mut self, at: usize, disc: usize) {
        let length = self.cells().len();
        self.cells.copy_within(at..length, at + 1);
        self.cells[at] = disc as u8;
        self.discs += 1;
    }

    pub(crate) fn with_inserted(mut self, at: usize, disc: usize) -> Self {
        self.insert(at, disc);
        self
    }

    /// Takes out cell `at`.
    pub(crate) fn remove(&mut self, at: usize) {
        let length = self.cells().len();
        self.cells.copy_within(at + 1..=length, at);
        self.discs -= 1;
    }
}

impl Encoding for State {
    const CELLS: usize = CELLS;

    fn pack(state: &State) -> Self {
        *state
    }

    #[inline]
    fn cell(&self, at: usize) -> usize {
        self.cells[at].into()
    }

    fn tops(&self, _pegs: usize) -> Tops {
        let mut tops = Tops::default();
        let mut peg = 1;
        for (next, &cell) in (1..).zip(self.cells()) {
            tops[peg] = next;
            peg += usize::from(cell == 0);
        }
        tops
    }

    fn carried(&self, source: usize, count: usize, target: usize) -> Self {
        let mut after = *self;
        let block = &self.cells[source..source + count];
        if source < target {
            after.cells[source..target - count]
                .copy_from_slice(&self.cells[source + count..target]);
            after.cells[target - count..target].copy_from_slice(block);
        } else {
            after.cells[target + count..source + count]
                .copy_from_slice(&self.cells[target..source]);
            after.cells[target..target + count].copy_from_slice(block);
        }
        after
    }

    fn scatter(&self) -> u64 {
        let (words, _) = self.cells.as_chunks();
        words.iter().fold(0, |hash: u64, &word| {
            (hash.rotate_left(29) ^ u64::from_le_bytes(word)).wrapping_mul(SCATTER)
        })
    }
}

/// Writes the stacks from the bottom up, as in `3.1|2|`.
impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (peg, pile) in self.piles().enumerate() {
            out.write_str(if peg == 0 { "" } else { "|" })?;
            for (level, disc) in pile.iter().rev().enumerate() {
                write!(out, "{}{disc}", if level == 0 { "" } else { "." })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
