//! One notation for a whole list: which column is which, and how pegs and discs are named.
//!
//! The usual notation wins whenever it is legal throughout. It is left only for one that is, so
//! that a real mistake stays a mistake.

use super::transcript::{Cells, Column, DISC, FROM, Item, Run, STEP, Shape, TO};
use super::value::{Letter, Role, Size, Value};
use super::{Context, DiscNames, Reading, Unreadable};
use crate::notation::replay::{Discs, Mistake, Place, Replay, Written, numbered_peg, only, replay};
use crate::{Job, MAX_DISCS, Result};

/// The items from which a list's habits are judged.
const SAMPLE: usize = 64;
/// So many legal moves in an unusual notation are no accident.
const CONVINCING: usize = 4;

/// Letters that name the pegs from left to right.
const ALPHABETS: [&str; 12] = [
    "ABCDEFGHIJ",
    "XYZ",
    "WXYZ",
    "PQRSTU",
    "IJK",
    "UVW",
    "LMR",
    "LCR",
    "GMD",
    "AБBГД",
    "ABΓΔ",
    "甲乙丙丁",
];
/// Initials of the source, the spare and the target.
const INITIALS: [&str; 10] = ["SAD", "SAT", "SHD", "SHT", "SHZ", "STD", "SID", "SME", "OAD", "QHZ"];

/// The items of some runs.
pub(super) struct Items<'a> {
    context: &'a Context<'a>,
    runs: &'a [usize],
    /// The place in the transcript before which they end.
    end: usize,
    sample: Vec<(&'a Shape, &'a Item)>,
}

impl<'a> Items<'a> {
    pub fn new(context: &'a Context<'a>, runs: &'a [usize]) -> Self {
        let items = Self { context, runs, end: usize::MAX, sample: Vec::new() };
        Self { sample: items.iter().take(SAMPLE).collect(), ..items }
    }

    pub fn before(self, end: usize) -> Self {
        Self { end, ..self }
    }

    fn runs(&self) -> impl Iterator<Item = &'a Run> {
        self.runs.iter().map(|&at| self.context.run(at))
    }

    fn len(&self) -> usize {
        self.runs().map(|run| run.items.len()).sum()
    }

    fn iter(&self) -> Box<dyn Iterator<Item = (&'a Shape, &'a Item)> + '_> {
        Box::new(self.runs().flat_map(|run| {
            let items = &self.context.transcript.items
                [run.items.start.min(self.end)..run.items.end.min(self.end)];
            items.iter().map(|item| (&run.shape, item))
        }))
    }

    fn sample(&self) -> impl Iterator<Item = (&'a Shape, &'a Item)> {
        self.sample.iter().copied()
    }

    fn pegs(&self) -> impl Iterator<Item = Value> {
        self.sample().flat_map(|(_, item)| item.cells[FROM..].iter().flatten().copied())
    }

    fn is_constant(&self, column: usize) -> bool {
        self.bare_values(column).windows(2).all(|pair| pair[0] == pair[1])
    }

    /// The shape of most of the first items.
    fn usual_shape(&self) -> Shape {
        let recurrence = |run: &&Run| {
            self.sample().filter(|(shape, _)| shape.columns == run.shape.columns).count()
        };
        self.runs().take(4).max_by_key(recurrence).map(|run| run.shape).unwrap_or_default()
    }

    /// The first values in a column that has no label.
    fn bare_values(&self, column: usize) -> Vec<Value> {
        let bare = self.sample().filter(|(shape, _)| shape.columns[column] == Column::Bare);
        bare.filter_map(|(_, item)| item.cells[column]).collect()
    }

    /// Whether a column numbers the moves: its values nearly all differ, or in a short list count up.
    fn counts_moves(&self, column: usize, least: usize) -> bool {
        let values = self.bare_values(column);
        let different = (0..values.len()).filter(|&at| !values[..at].contains(&values[at])).count();
        let counts_up = values.windows(2).all(|pair| pair[1].follows(pair[0]));
        values.iter().all(|value| value.is_number())
            && ((counts_up && values.len() >= least)
                || (values.len() >= CONVINCING && 4 * different > 3 * values.len()))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Notation {
    /// The columns of the items whose values are rearranged.
    rearranged: [Column; 4],
    /// Where such an item has its step, its disc and its two pegs.
    order: [usize; 4],
    /// Whether a bare number where the disc would be is the move's own.
    has_step_for_disc: bool,
    /// Whether the moves are to be put in the order of their steps.
    is_shuffled: bool,
    first_peg: usize,
    letters: &'static str,
    discs: DiscNames,
}

/// What a list comes to in the notation that suits it.
pub(super) struct Trial {
    pub notation: Notation,
    pub replay: Replay,
    pub solves: bool,
    /// How many moves it has, and how many of them are legal in any notation at all.
    pub length: usize,
    pub reach: usize,
    pub problem: Option<Unreadable>,
}

pub(super) fn try_notations(items: &Items, job: &mut Job) -> Result<Trial> {
    let context = items.context;
    let length = items.len();
    job.spend(20_000 + 10 * items.runs.len() as u64)?;
    let (usual, is_first_peg_sure) = Notation::usual(items);
    let line = items.iter().next().map_or(1, |(_, item)| item.line);
    let mut best = (usual, usual.play(items, job)?);
    let mut problem = None;
    if !is_first_peg_sure {
        let other = Notation { first_peg: 1 - usual.first_peg, ..usual };
        let replay = other.play(items, job)?;
        if replay.fault.is_none() && best.1.fault.is_none() {
            problem = Some(Unreadable::WhichFirstPeg);
        } else if replay.moves.len() > best.1.moves.len() {
            best = (other, replay);
        }
    }
    let (usual_reach, mut reach) = (best.1.moves.len(), best.1.moves.len());
    let is_nonsense = usual_reach == 0
        || items.sample().any(|(shape, item)| best.0.is_nonsense(shape, item, context));
    let mut is_fitted = false;
    for other in if best.1.fault.is_some() { best.0.others(items) } else { Vec::new() } {
        let replay = other.play(items, job)?;
        let (legal, solves) = (replay.moves.len(), context.task.is_solved_by(&replay));
        reach = reach.max(legal);
        let is_convincing = match () {
            () if solves => {
                legal >= CONVINCING || (is_nonsense && (legal > 1 || other.order == usual.order))
            }
            // A wrong notation fails at once, where a real mistake may come anywhere.
            () => {
                usual_reach < 2
                    && (legal >= usual_reach + CONVINCING
                        || (legal >= 3
                            && usual_reach == 0
                            && is_nonsense
                            && other.discs != DiscNames::LargestIsOne))
            }
        };
        match (is_convincing, replay.fault.is_none(), is_fitted) {
            (true, true, true) if replay.moves != best.1.moves => {
                let differs_in_pegs = other == Notation { first_peg: other.first_peg, ..best.0 };
                problem = Some(if differs_in_pegs {
                    Unreadable::WhichFirstPeg
                } else {
                    Unreadable::WhichColumns { line }
                });
            }
            (true, true, false) => (best, is_fitted) = ((other, replay), true),
            // The verdict is the same, but the blame falls where the mistake is.
            (true, false, false) if legal > best.1.moves.len() => best = (other, replay),
            _ => {}
        }
    }
    let (notation, replay) = best;
    let letters = items
        .pegs()
        .filter_map(|peg| if let Value::Letter(letter) = peg { Some(letter) } else { None });
    let (known, unknown): (Vec<_>, Vec<_>) =
        letters.partition(|letter| notation.letters.contains(letter.sign()));
    if !unknown.is_empty() && unknown.len() >= known.len() {
        problem = Some(Unreadable::WhichLetters { line, quote: String::new() });
    }
    Ok(Trial {
        notation,
        solves: context.task.is_solved_by(&replay),
        replay,
        length,
        reach,
        problem,
    })
}

impl Notation {
    /// The notation that the look of a list suggests, and whether that settles its first peg.
    fn usual(items: &Items) -> (Self, bool) {
        let (context, shape) = (items.context, items.usual_shape());
        let pegs: Vec<_> = items.pegs().collect();
        let times =
            |number: usize| pegs.iter().filter(|&&peg| peg == Value::Number(number as u8)).count();
        let (zeros, lasts) = (times(0), times(context.task.rules.pegs()));
        let is_sure = context.first_peg.is_some()
            || zeros != lasts
            || !pegs.iter().any(|peg| peg.is_number());
        let known = |letters: &&str| {
            pegs.iter()
                .filter(
                    |peg| matches!(peg, Value::Letter(letter) if letters.contains(letter.sign())),
                )
                .count()
        };
        let has_letters = pegs.iter().any(|peg| matches!(peg, Value::Letter(Letter(3..))));
        let other_letters = has_letters
            .then(|| ALPHABETS.into_iter().chain(INITIALS).rev().max_by_key(known))
            .flatten();
        let numbers = items.bare_values(DISC);
        let is_marked = items.sample().all(|(shape, _)| {
            shape.columns[DISC] != Column::Bare || shape.wording.has_numbered_label
        });
        let least = if is_marked || numbers.first() == Some(&Value::Number(0)) {
            1
        } else {
            CONVINCING.min(context.task.rules.discs() + 1)
        };
        let is_disc_first = shape.columns[..FROM] == [Column::Bare; 2]
            && !shape.is_numeric
            && !items.counts_moves(STEP, 1)
            && (items.is_constant(DISC) || items.counts_moves(DISC, 1));
        let notation = Self {
            rearranged: shape.columns,
            order: if is_disc_first { [DISC, STEP, FROM, TO] } else { [STEP, DISC, FROM, TO] },
            has_step_for_disc: shape.columns[STEP] != Column::Bare
                && (items.counts_moves(DISC, least) || 2 * numbers.len() < items.sample().count()),
            is_shuffled: false,
            first_peg: context
                .first_peg
                .map_or(usize::from(lasts >= zeros), |first| first as usize),
            letters: other_letters.unwrap_or(ALPHABETS[0]),
            discs: DiscNames::FromOne,
        };
        (notation, is_sure)
    }

    /// The other notations that the list's shape allows.
    fn others(&self, items: &Items) -> Vec<Self> {
        let (context, columns) = (items.context, self.rearranged);
        let counts = [STEP, DISC, FROM, TO].map(|column| items.counts_moves(column, 2));
        let may_be_step = [STEP, DISC, FROM, TO].map(|column| {
            column == STEP
                || columns[column] != Column::Bare
                || counts[column]
                || (!columns.contains(&Column::Absent) && items.is_constant(column))
        });
        let is_allowed = |order: &[usize; 4]| {
            let has = |role: usize| columns[order[role]] != Column::Absent;
            (0..4).all(|role| {
                order.contains(&role)
                    && (order[role] == role
                        || ![role, order[role]]
                            .iter()
                            .any(|&column| columns[column] == Column::Labelled))
            }) && may_be_step[order[STEP]]
                && has(TO)
                && (has(FROM) || has(DISC))
        };
        let orders = (0..256)
            .map(|digits: usize| [6, 4, 2, 0].map(|shift| digits >> shift & 3))
            .filter(is_allowed);
        let is_numeric = items.sample().any(|(shape, _)| shape.is_numeric);
        let first_pegs = if is_numeric && context.first_peg.is_none() {
            vec![self.first_peg, 1 - self.first_peg]
        } else {
            vec![self.first_peg]
        };
        let mut names = vec![
            DiscNames::FromOne,
            DiscNames::FromZero,
            DiscNames::LargestIsOne,
            DiscNames::LargestIsZero,
        ];
        if context.task.sizes.iter().zip(1..).any(|(&size, disc)| size != disc) {
            names.push(DiscNames::Sizes);
        }
        let steps = |order: &[usize; 4]| {
            items.iter().map(|(_, item)| item.cells[order[STEP]]).collect::<Vec<_>>()
        };
        let mut others = Vec::new();
        for order in orders {
            let is_shuffled = columns[order[STEP]] != Column::Absent
                && items.iter().nth(usize::from(u8::MAX)).is_none()
                && is_out_of_order(&steps(&order));
            let has_step_for_disc = self.has_step_for_disc && order == self.order && !counts[STEP];
            let has_discs =
                items.sample().any(|(shape, _)| shape.columns[order[DISC]] != Column::Absent);
            for &first_peg in &first_pegs {
                for &discs in &names[..if has_discs { names.len() } else { 1 }] {
                    others.push(Self { order, has_step_for_disc, first_peg, discs, ..*self });
                    others.extend(is_shuffled.then_some(Self {
                        order,
                        has_step_for_disc,
                        is_shuffled,
                        first_peg,
                        discs,
                        ..*self
                    }));
                }
            }
        }
        others.retain(|other| other != self);
        others
    }

    #[inline]
    fn arrange(&self, shape: &Shape, item: &Item) -> Cells {
        let cell = |role: usize| item.cells[self.order[role]];
        let mut cells = if shape.columns == self.rearranged {
            [cell(STEP), cell(DISC), cell(FROM), cell(TO)]
        } else {
            item.cells
        };
        if self.has_step_for_disc && shape.columns[DISC] == Column::Bare && cells[FROM].is_some() {
            cells[STEP] = cells[DISC].take();
        }
        cells
    }

    pub fn play(&self, items: &Items, job: &mut Job) -> Result<Replay> {
        let (context, task) = (items.context, items.context.task);
        let entry =
            |(shape, item): (&Shape, &Item)| (item.line, self.written(shape, item, context));
        let replay = if self.is_shuffled {
            let at_step = |step: u8| {
                items.iter().find(|(shape, item)| {
                    self.arrange(shape, item)[STEP] == Some(Value::Number(step))
                })
            };
            replay(
                &task.rules,
                &task.start,
                &mut (0..=u8::MAX).filter_map(at_step).map(entry),
                items.len(),
            )
        } else {
            replay(&task.rules, &task.start, &mut items.iter().map(entry), items.len())
        };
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
        let from = cells[FROM].map(|value| self.place(value, context)).transpose()?;
        let to = self.place(cells[TO].unwrap_or(Value::Large(0)), context)?;
        let colored = shape.color.map(|color| context.colors.discs(color));
        let named = cells[DISC]
            .filter(|&value| value != Value::Colored)
            .map(|value| self.discs(value, context))
            .transpose()?;
        let discs = named.into_iter().chain(colored).reduce(|named, colored| named & colored);
        Ok(Written { discs, from, to, count: shape.count.map(usize::from) })
    }

    /// Whether an item could be a move in no state at all.
    fn is_nonsense(&self, shape: &Shape, item: &Item, context: &Context) -> bool {
        !self.written(shape, item, context).is_ok_and(|written| written.from != Some(written.to))
    }

    fn place(&self, value: Value, context: &Context) -> std::result::Result<Place, Mistake> {
        let (pegs, [source, target]) = (context.task.rules.pegs(), context.task.ends);
        let spare = || (0..pegs).find(|&peg| peg != source && peg != target).unwrap_or(0);
        Ok(Place::Peg(match value {
            Value::Number(number) => {
                return numbered_peg(&context.task.rules, number.into(), self.first_peg);
            }
            Value::Letter(letter)
                if self.letters == ALPHABETS[0] && usize::from(letter.0) < pegs =>
            {
                letter.0.into()
            }
            Value::Letter(letter) => {
                match self.letters.chars().position(|sign| sign == letter.sign()) {
                    Some(role) if INITIALS.contains(&self.letters) => {
                        [source, spare(), target][role]
                    }
                    Some(peg) if peg < pegs => peg,
                    _ => return Err(Mistake::NoPeg { name: letter.sign().into() }),
                }
            }
            Value::PegAt(peg) => peg.into(),
            Value::LastPeg => pegs - 1,
            Value::Source => source,
            Value::Spare => spare(),
            Value::Target => target,
            Value::UnderDisc(disc) => {
                return self.discs(Value::Number(disc), context).map(Place::Under);
            }
            Value::UnderColor(color) => return Ok(Place::Under(context.colors.discs(color))),
            Value::Large(_) | Value::Sized(_) | Value::Colored => {
                return Err(Mistake::NoSuchNumber);
            }
        }))
    }

    fn discs(&self, value: Value, context: &Context) -> std::result::Result<Discs, Mistake> {
        let sizes = context.task.sizes;
        let of_size = |size: u32| {
            (1..)
                .zip(sizes)
                .filter(|&(_, &own)| own == size)
                .fold(0, |discs, (disc, _)| discs | only(disc))
        };
        let discs = match value {
            Value::Number(size) if self.discs == DiscNames::Sizes => of_size(size.into()),
            Value::Number(number) => self.discs.disc(number, sizes.len()).map_or(0, only),
            Value::Sized(Size::Smallest) => of_size(sizes[0]),
            Value::Sized(Size::Medium) => of_size(sizes[sizes.len() / 2]),
            Value::Sized(Size::Largest) => of_size(sizes[sizes.len() - 1]),
            _ => 0,
        };
        match (discs, value) {
            (0, Value::Number(number)) => Err(Mistake::NoDisc { name: number.to_string() }),
            (0, _) => Err(Mistake::NoSuchNumber),
            _ => Ok(discs),
        }
    }

    /// The notation as it is reported.
    #[inline(never)]
    pub fn describe(&self, items: &Items) -> Reading {
        let (shape, rules) = (items.usual_shape(), &items.context.task.rules);
        let mut reading = Reading::default();
        let mut largest = 0;
        for (shape, item) in items.iter() {
            reading.add_line(item.line);
            if let Some(Value::Number(disc)) = self.arrange(shape, item)[DISC] {
                largest =
                    largest.max(usize::from(disc) + usize::from(self.discs == DiscNames::FromZero));
            }
        }
        let role_of =
            |column: usize| match self.order.iter().position(|&source| source == column)? {
                _ if shape.columns[column] == Column::Absent => None,
                DISC if self.has_step_for_disc
                    && shape.columns[DISC] == Column::Bare
                    && shape.columns[FROM] != Column::Absent =>
                {
                    Some(Role::Step)
                }
                role => Some([Role::Step, Role::Disc, Role::From, Role::To][role]),
            };
        let has_letters =
            items.sample().any(|(_, item)| matches!(item.cells[TO], Some(Value::Letter(_))));
        Reading {
            columns: (0..4).filter_map(role_of).collect(),
            first_peg: shape.is_numeric.then_some(self.first_peg as u32),
            peg_letters: has_letters.then(|| {
                (0..rules.pegs()).filter_map(|peg| self.letter_of(peg, items.context)).collect()
            }),
            disc_names: (largest > 0).then_some(self.discs),
            more_discs: (rules.discs() + 1..=MAX_DISCS)
                .contains(&largest)
                .then_some(largest)
                .filter(|_| self.discs != DiscNames::Sizes),
            ..reading
        }
    }

    fn letter_of(&self, peg: usize, context: &Context) -> Option<char> {
        let names = |&sign: &char| {
            Letter::of(sign).is_some_and(|letter| {
                self.place(Value::Letter(letter), context) == Ok(Place::Peg(peg))
            })
        };
        self.letters.chars().find(names)
    }
}

impl DiscNames {
    /// The disc that has this number, among so many.
    pub(super) fn disc(self, number: u8, discs: usize) -> Option<usize> {
        let number = usize::from(number);
        let disc = match self {
            Self::FromOne | Self::Sizes => number,
            Self::FromZero => number + 1,
            Self::LargestIsOne => (discs + 1).checked_sub(number)?,
            Self::LargestIsZero => discs.checked_sub(number)?,
        };
        (1..=discs).contains(&disc).then_some(disc)
    }
}

/// Whether some steps are each number from 0 or 1 on, once, but not in order.
fn is_out_of_order(steps: &[Option<Value>]) -> bool {
    let has = |number: usize| steps.contains(&Some(Value::Number(number as u8)));
    let first = usize::from(!has(0));
    (first..first + steps.len()).all(has)
        && (first..).zip(steps).any(|(number, &step)| step != Some(Value::Number(number as u8)))
}
