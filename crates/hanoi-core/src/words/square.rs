//! Finding a block that is followed at once by its copy, by Main and Lorentz's halving.

use super::MAX_LETTERS;
use crate::Reason;
use crate::{Code, Job, Result};

/// The letters from `start` repeat with this `period`, twice over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Square {
    /// Where the first copy begins.
    pub start: usize,
    /// The length of one copy.
    pub period: usize,
}

impl Square {
    fn end(self) -> usize {
        self.start + 2 * self.period
    }
}

/// The square that ends first, in time O(n log n).
///
/// ```
/// use hanoi_core::{Job, Square, find_square};
///
/// let square = find_square(&[1, 2, 1, 3, 1, 2, 3, 1, 2, 1], &mut Job::default())?;
/// assert_eq!(square, Some(Square { start: 3, period: 3 }));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn find_square(word: &[u32], job: &mut Job) -> Result<Option<Square>> {
    if word.len() > MAX_LETTERS {
        return Err(Code::TooLarge.at("word", Reason::TooMany { most: MAX_LETTERS }));
    }
    let mirror = word.iter().rev().copied().collect();
    SquareSearch { word, mirror, lists: Default::default() }.first(0, word.len(), job)
}

struct SquareSearch<'a> {
    word: &'a [u32],
    mirror: Vec<u32>,
    lists: [Vec<u32>; 4],
}

impl SquareSearch<'_> {
    fn first(&mut self, start: usize, end: usize, job: &mut Job) -> Result<Option<Square>> {
        if end - start < 2 {
            return Ok(None);
        }
        let middle = start.midpoint(end);
        if let Some(square) = self.first(start, middle, job)? {
            return Ok(Some(square));
        }
        job.reach(middle as f64 / self.word.len() as f64);
        job.spend(12 * (end - start) as u64)?;
        let across = self.across(start, middle, end);
        let later = self.first(middle, across.map_or(end, Square::end), job)?;
        Ok(later.or(across))
    }

    /// The square that ends first among those with letters on both sides of `middle`.
    fn across(&mut self, start: usize, middle: usize, end: usize) -> Option<Square> {
        let length = self.word.len();
        let (left, right) = (&self.word[start..middle], &self.word[middle..end]);
        let (left_back, right_back) = (
            &self.mirror[length - middle..length - start],
            &self.mirror[length - end..length - middle],
        );
        let [left_in_itself, right_in_itself, right_in_left, left_in_right] = &mut self.lists;
        matches(left_back, left_back, None, left_in_itself);
        matches(right, right, None, right_in_itself);
        matches(right, left, Some(right_in_itself), right_in_left);
        matches(left_back, right_back, Some(left_in_itself), left_in_right);

        // Around `anchor`, letters a period apart agree for `behind` places back and `ahead` places on.
        let square = |anchor: usize, period: usize, behind: u32, ahead: u32| {
            ((behind + ahead) as usize >= period)
                .then(|| Square { start: anchor - behind as usize, period })
        };
        let centred_left = (1..=left.len()).filter_map(|period| {
            square(
                middle - period,
                period,
                left_in_itself[period],
                right_in_left[left.len() - period],
            )
        });
        let centred_right = (1..=right.len()).filter_map(|period| {
            square(middle, period, left_in_right[right.len() - period], right_in_itself[period])
        });
        centred_left.chain(centred_right).min_by_key(|square| square.end())
    }
}

/// For each place in `text`, and its end, how much of the start of `pattern` is found there (the
/// Z-algorithm). `own` is the same for the pattern in itself, unless that is being worked out.
fn matches(pattern: &[u32], text: &[u32], own: Option<&[u32]>, found: &mut Vec<u32>) {
    found.clear();
    found.resize(text.len() + 1, 0);
    let (mut from, mut to) = (0, 0);
    for at in usize::from(own.is_none())..text.len() {
        let mut length =
            if at < to { (own.unwrap_or(found)[at - from] as usize).min(to - at) } else { 0 };
        if at + length >= to {
            while pattern.get(length).is_some_and(|letter| text.get(at + length) == Some(letter)) {
                length += 1;
            }
            (from, to) = (at, at + length);
        }
        found[at] = length as u32;
    }
}
