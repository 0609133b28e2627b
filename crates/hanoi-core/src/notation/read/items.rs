//! The items of a list, and the habits that its first few show.

use super::Context;
use super::transcript::{Column, FROM, Item, Run, Shape};
use super::value::Value;

/// The items from which a list's habits are judged.
const SAMPLE: usize = 64;
/// So many values that nearly all differ are a numbering.
pub const NUMBERED: usize = 4;

/// The items of some runs.
pub(super) struct Items<'a> {
    pub context: &'a Context<'a>,
    runs: &'a [usize],
    /// The place in the transcript before which they end.
    end: usize,
    pub sample: Vec<(&'a Shape, &'a Item)>,
}

impl<'a> Items<'a> {
    pub fn new(context: &'a Context<'a>, runs: &'a [usize]) -> Self {
        let items = Self { context, runs, end: usize::MAX, sample: Vec::new() };
        Self { sample: items.iter().take(SAMPLE).collect(), ..items }
    }

    pub fn before(self, end: usize) -> Self {
        Self { end, ..self }
    }

    pub fn runs(&self) -> impl ExactSizeIterator<Item = &'a Run> {
        self.runs.iter().map(|&at| self.context.run(at))
    }

    pub fn len(&self) -> usize {
        self.runs().map(|run| run.items.len()).sum()
    }

    pub fn iter(&self) -> Box<dyn Iterator<Item = (&'a Shape, &'a Item)> + '_> {
        Box::new(self.runs().flat_map(|run| {
            let places = run.items.start.min(self.end)..run.items.end.min(self.end);
            self.context.transcript.items[places].iter().map(|item| (&run.shape, item))
        }))
    }

    /// The shape of most of the first items.
    pub fn usual_shape(&self) -> Shape {
        let recurrence = |run: &&Run| {
            self.sample.iter().filter(|(shape, _)| shape.columns == run.shape.columns).count()
        };
        self.runs().take(4).max_by_key(recurrence).map(|run| run.shape).unwrap_or_default()
    }

    /// The pegs that the first items name.
    pub fn pegs(&self) -> Vec<Value> {
        self.sample.iter().flat_map(|(_, item)| &item.cells[FROM..]).flatten().copied().collect()
    }

    /// The first values in a column that has no label.
    pub fn bare_values(&self, column: usize) -> Vec<Value> {
        let bare = self.sample.iter().filter(|(shape, _)| shape.columns[column] == Column::Bare);
        bare.filter_map(|(_, item)| item.cells[column]).collect()
    }

    pub fn is_constant(&self, column: usize) -> bool {
        self.bare_values(column).windows(2).all(|pair| pair[0] == pair[1])
    }

    /// Whether a column numbers the moves: its values nearly all differ, or at least `least` count up.
    pub fn counts_moves(&self, column: usize, least: usize) -> bool {
        let values = self.bare_values(column);
        let different = (0..values.len()).filter(|&at| !values[..at].contains(&values[at])).count();
        let counts_up =
            values.len() >= least && values.windows(2).all(|pair| pair[1].follows(pair[0]));
        let nearly_all_differ = values.len() >= NUMBERED && 4 * different > 3 * values.len();
        values.iter().all(|value| value.is_number()) && (counts_up || nearly_all_differ)
    }
}
