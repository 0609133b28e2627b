//! One notation for a whole list: which column is which, and how pegs and discs are named.

use super::items::{Items, NUMBERED};
use super::names::{Alphabet, discs_named, peg_named};
use super::transcript::{Cells, Column, DISC, FROM, Item, STEP, Shape, TO};
use super::value::{Role, Value};
use super::{Context, DiscNames, Reading};
use crate::notation::replay::{Mistake, PegReference, Replay, Written, replay};
use crate::{Job, MAX_DISCS, Result};

/// Where an item has its step, its disc and its two pegs.
type Order = [usize; 4];
const USUAL_ORDER: Order = [STEP, DISC, FROM, TO];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Notation {
    /// The columns of most items. Only such items are put into `order`.
    columns: [Column; 4],
    order: Order,
    /// Whether a bare number where the disc would be says something else.
    has_no_bare_discs: bool,
    /// Whether the moves are to be sorted by their steps.
    is_shuffled: bool,
    pub first_peg: usize,
    pub alphabet: Alphabet,
    pub discs: DiscNames,
}

/// Finding the notations to try.
impl Notation {
    /// The notation that the look of a list suggests.
    pub fn usual(items: &Items) -> Self {
        let shape = items.usual_shape();
        let [zeros, lasts] = first_peg_votes(items);
        let is_disc_first = shape.columns[..FROM] == [Column::Bare; 2]
            && !shape.is_numeric
            && !items.counts_moves(STEP, 1)
            && (items.is_constant(DISC) || items.counts_moves(DISC, 1));
        let notation = Self {
            columns: shape.columns,
            order: if is_disc_first { [DISC, STEP, FROM, TO] } else { USUAL_ORDER },
            has_no_bare_discs: shape.columns[STEP] != Column::Bare && are_no_discs(items, &shape),
            is_shuffled: false,
            first_peg: items
                .context
                .first_peg
                .map_or(usize::from(lasts >= zeros), |first| first as usize),
            alphabet: Alphabet::of(&items.pegs(), items.context.task.rules.pegs()),
            discs: DiscNames::FromOne,
        };
        // The smallest disc moves more often than any other.
        let times = |disc| {
            let is_named = |(shape, item): &&(&Shape, &Item)| {
                notation.arrange(shape, item)[DISC] == Some(Value::Number(disc))
            };
            items.sample.iter().filter(is_named).count()
        };
        Self {
            discs: if times(0) > times(1) { DiscNames::FromZero } else { DiscNames::FromOne },
            ..notation
        }
    }

    /// Whether neither the caller nor the numbers in the list say how the pegs count.
    pub fn is_first_peg_open(items: &Items) -> bool {
        let [zeros, lasts] = first_peg_votes(items);
        items.context.first_peg.is_none()
            && zeros == lasts
            && items.pegs().iter().any(|peg| peg.is_number())
    }

    pub fn with_other_first_peg(self) -> Self {
        Self { first_peg: usize::from(self.first_peg == 0), ..self }
    }

    pub fn has_columns_of(&self, other: &Self) -> bool {
        self.order == other.order
    }

    /// The other notations that the list's shape allows.
    pub fn others(&self, items: &Items) -> Vec<Self> {
        let context = items.context;
        let may_recount =
            context.first_peg.is_none() && items.sample.iter().any(|(shape, _)| shape.is_numeric);
        let has_sizes = context.task.sizes.iter().zip(1..).any(|(&size, disc)| size != disc);
        let mut others = Vec::new();
        for order in self.orders(items) {
            let has_no_bare_discs = self.has_no_bare_discs && order == self.order;
            let ordered = Self { order, has_no_bare_discs, ..*self };
            let has_discs = items.sample.iter().any(|(shape, _)| shape.has(order[DISC]));
            let numberings =
                DiscNames::NUMBERINGS.into_iter().chain(has_sizes.then_some(DiscNames::Sizes));
            let is_shuffled = ordered.is_out_of_order(items);
            for discs in numberings.filter(|&discs| has_discs || discs == self.discs) {
                let named = Self { discs, ..ordered };
                for counted in
                    [named].into_iter().chain(may_recount.then(|| named.with_other_first_peg()))
                {
                    others.push(counted);
                    others.extend(is_shuffled.then_some(Self { is_shuffled, ..counted }));
                }
            }
        }
        others.retain(|other| other != self);
        others
    }

    /// The orders in which the bare columns make moves. A column is passed over only if it plainly
    /// says nothing about them.
    fn orders(&self, items: &Items) -> Vec<Order> {
        let columns = self.columns;
        let has_four = !columns.contains(&Column::Absent);
        let says_nothing = USUAL_ORDER.map(|column| {
            column == STEP
                || columns[column] != Column::Bare
                || items.counts_moves(column, 2)
                || ((has_four || (column != DISC && items.len() > 2)) && items.is_constant(column))
        });
        let is_allowed = |order: &Order| {
            let has = |role: usize| columns[order[role]] != Column::Absent;
            let may_take = |role: usize| {
                order[role] == role
                    || ![columns[role], columns[order[role]]].contains(&Column::Labelled)
            };
            USUAL_ORDER.iter().all(|role| order.contains(role) && may_take(*role))
                && says_nothing[order[STEP]]
                && has(TO)
                && (has(FROM) || has(DISC))
        };
        // Each order is four digits in base 4.
        (0..256_usize)
            .map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3))
            .filter(is_allowed)
            .collect()
    }

    /// Whether the steps are each number from 0 or 1 on, once, but not in order.
    fn is_out_of_order(&self, items: &Items) -> bool {
        let all = items.iter().take(usize::from(u8::MAX));
        let steps: Vec<_> = all.map(|(shape, item)| self.arrange(shape, item)[STEP]).collect();
        let first = u8::from(!steps.contains(&Some(Value::Number(0))));
        let sorted: Vec<_> =
            (first..=u8::MAX).take(steps.len()).map(|step| Some(Value::Number(step))).collect();
        steps.len() == items.len()
            && steps != sorted
            && sorted.iter().all(|step| steps.contains(step))
    }
}

/// How often the first items name peg 0, and the peg that only counting from 1 has.
fn first_peg_votes(items: &Items) -> [usize; 2] {
    let pegs = items.pegs();
    [0, items.context.task.rules.pegs() as u8]
        .map(|number| pegs.iter().filter(|&&peg| peg == Value::Number(number)).count())
}

/// Whether the bare numbers before the pegs number the moves, or the groups of them, or say nothing.
fn are_no_discs(items: &Items, shape: &Shape) -> bool {
    let numbers = items.bare_values(DISC);
    let is_plainly_numbered =
        shape.wording.has_numbered_label || numbers.first() == Some(&Value::Number(0));
    let least =
        if is_plainly_numbered { 1 } else { NUMBERED.min(items.context.task.rules.discs() + 1) };
    let is_fixture = !shape.is_numeric
        && numbers.len() > 2
        && items.is_constant(DISC)
        && !matches!(numbers[0], Value::Number(0 | 1));
    items.counts_moves(DISC, least) || 2 * numbers.len() < items.sample.len() || is_fixture
}

/// Reading a list in one notation.
impl Notation {
    #[inline]
    fn arrange(&self, shape: &Shape, item: &Item) -> Cells {
        let cell = |role: usize| item.cells[self.order[role]];
        let mut cells = if shape.columns == self.columns {
            [cell(STEP), cell(DISC), cell(FROM), cell(TO)]
        } else {
            item.cells
        };
        if self.has_no_bare_discs && shape.columns[DISC] == Column::Bare && cells[FROM].is_some() {
            cells[STEP] = cells[DISC].take();
        }
        cells
    }

    pub fn play(&self, items: &Items, job: &mut Job) -> Result<Replay> {
        let (context, task) = (items.context, items.context.task);
        let at_step = |step: u8| {
            items
                .iter()
                .find(|(shape, item)| self.arrange(shape, item)[STEP] == Some(Value::Number(step)))
        };
        let ordered = if self.is_shuffled {
            Box::new((0..=u8::MAX).filter_map(at_step))
        } else {
            items.iter()
        };
        let mut entries =
            ordered.map(|(shape, item)| (item.line, self.written(shape, item, context)));
        let replay = replay(&task.rules, &task.start, &mut entries, items.len());
        job.spend(500 + 80 * replay.moves.len() as u64)?;
        Ok(replay)
    }

    #[inline(never)]
    fn written(
        &self,
        shape: &Shape,
        item: &Item,
        context: &Context,
    ) -> std::result::Result<Written, Mistake> {
        let cells = self.arrange(shape, item);
        let from = cells[FROM].map(|value| peg_named(value, self, context)).transpose()?;
        let to = peg_named(cells[TO].ok_or(Mistake::NoSuchNumber)?, self, context)?;
        let disc = cells[DISC].filter(|&value| value != Value::Colored);
        let named =
            disc.map(|value| discs_named(value, self.discs, context.task.sizes)).transpose()?;
        let colored = shape.color.map(|color| context.lexicon.discs_of(color));
        let discs = named.into_iter().chain(colored).reduce(|named, colored| named & colored);
        Ok(Written { discs, from, to, count: shape.count.map(usize::from) })
    }

    /// How many of the first items could be a move in no puzzle of this size.
    pub fn absurd_items(&self, items: &Items) -> usize {
        let is_absurd =
            |(shape, item): &&(&Shape, &Item)| match self.written(shape, item, items.context) {
                Ok(written) => {
                    matches!(written.to, PegReference::Peg(_)) && written.from == Some(written.to)
                }
                Err(Mistake::NoPeg { .. }) => shape.is_numeric,
                Err(_) => true,
            };
        items.sample.iter().filter(is_absurd).count()
    }

    /// Whether a letter is one of those for pegs.
    pub fn knows(&self, peg: Value) -> bool {
        matches!(peg, Value::Letter(letter) if self.alphabet.has(letter))
    }

    /// The notation as it is reported.
    #[inline(never)]
    pub fn describe(&self, items: &Items) -> Reading {
        let (shape, task) = (items.usual_shape(), items.context.task);
        let (mut reading, mut most_discs) = (Reading::default(), 0);
        for (shape, item) in items.iter() {
            reading.add_line(item.line);
            if let Some(Value::Number(disc)) = self.arrange(shape, item)[DISC] {
                most_discs = most_discs
                    .max(usize::from(disc) + usize::from(self.discs == DiscNames::FromZero));
            }
        }
        let is_step =
            self.has_no_bare_discs && shape.columns[DISC] == Column::Bare && shape.has(FROM);
        let roles =
            [Role::Step, if is_step { Role::Step } else { Role::Disc }, Role::From, Role::To];
        let role_of = |column: usize| {
            self.order.iter().position(|&source| source == column).map(|role| roles[role])
        };
        let has_letters = items.pegs().into_iter().any(|peg| self.knows(peg));
        let has_more_discs = self.discs != DiscNames::Sizes
            && (task.rules.discs() + 1..=MAX_DISCS).contains(&most_discs);
        Reading {
            columns: USUAL_ORDER
                .into_iter()
                .filter(|&column| shape.has(column))
                .filter_map(role_of)
                .collect(),
            first_peg: shape.is_numeric.then_some(self.first_peg as u32),
            peg_letters: has_letters.then(|| self.alphabet.in_order(task)),
            disc_names: (most_discs > 0).then_some(self.discs),
            more_discs: has_more_discs.then_some(most_discs),
            ..reading
        }
    }
}
