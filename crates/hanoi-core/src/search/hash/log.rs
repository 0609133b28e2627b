//! A list of rows that grows without ever being copied.

use std::ops::Range;

use crate::Result;
use crate::job::room_for;

const PAGE: usize = 1 << 10;

/// Rows in the order in which they were found. Old pages can be let go.
pub(super) struct Log<E> {
    pages: Vec<Vec<E>>,
    length: usize,
    forgotten_pages: usize,
}

impl<E: Copy> Log<E> {
    pub fn new() -> Self {
        Self { pages: Vec::new(), length: 0, forgotten_pages: 0 }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn bytes(&self) -> usize {
        (self.pages.len() - self.forgotten_pages) * PAGE * size_of::<E>()
    }

    pub fn extend(&mut self, mut rows: &[E]) -> Result<()> {
        while !rows.is_empty() {
            if self.length == self.pages.len() * PAGE {
                self.pages.push(room_for(PAGE)?);
            }
            let (now, later) = rows.split_at(rows.len().min(PAGE - self.length % PAGE));
            self.pages[self.length / PAGE].extend_from_slice(now);
            self.length += now.len();
            rows = later;
        }
        Ok(())
    }

    /// As many of the first rows of `range` as lie on one page.
    pub fn run(&self, range: &Range<usize>) -> &[E] {
        let page = &self.pages[range.start / PAGE][range.start % PAGE..];
        &page[..page.len().min(range.len())]
    }

    pub fn rows(&self, mut range: Range<usize>) -> impl Iterator<Item = E> {
        let runs = std::iter::from_fn(move || {
            let run = (!range.is_empty()).then(|| self.run(&range))?;
            range.start += run.len();
            Some(run)
        });
        runs.flatten().copied()
    }

    pub fn forget_before(&mut self, index: usize) {
        while self.forgotten_pages < index / PAGE {
            self.pages[self.forgotten_pages] = Vec::new();
            self.forgotten_pages += 1;
        }
    }
}
