//! A set of rows, with nothing in a slot but the row.

use crate::Result;
use crate::job::filled;
use crate::puzzle::Encoding;

/// Open addressing with linear probing. The default row marks a free slot.
pub(super) struct Seen<E> {
    slots: Vec<E>,
    room: usize,
}

impl<E: Encoding> Seen<E> {
    /// A set that takes no memory and has no room.
    pub fn none() -> Self {
        Self { slots: Vec::new(), room: 0 }
    }

    pub fn with_slots(slots: usize, room: usize) -> Result<Self> {
        Ok(Self { slots: filled(E::default(), slots)?, room })
    }

    /// A set of some rows, with room for as many again.
    pub fn of(rows: &[E]) -> Result<Self> {
        let mut seen = Self::with_slots(4 * rows.len(), 2 * rows.len())?;
        rows.iter().for_each(|&row| _ = seen.insert(row));
        Ok(seen)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    /// How many more rows may be inserted.
    pub fn room(&self) -> usize {
        self.room
    }

    /// The slot that holds `row`, or the free one where it belongs.
    #[inline]
    fn slot(&self, row: &E) -> usize {
        let mut at = (((row.scatter() >> 32) * self.slots.len() as u64) >> 32) as usize;
        // Counted, so as to make one branch that is seldom taken and not two that cannot be foreseen.
        while u8::from(self.slots[at] == *row) + u8::from(self.slots[at] == E::default()) == 0 {
            at = if at + 1 == self.slots.len() { 0 } else { at + 1 };
        }
        at
    }

    #[inline]
    pub fn contains(&self, row: &E) -> bool {
        self.slots[self.slot(row)] == *row
    }

    /// Adds a row, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, row: E) -> bool {
        let at = self.slot(&row);
        let is_new = self.slots[at] != row;
        self.slots[at] = row;
        self.room -= usize::from(is_new);
        is_new
    }
}
