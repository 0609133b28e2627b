//! The values of one item, and the columns that they usually stand for.

use crate::notation::read::transcript::{Cells, Column, DISC, FROM, Link, STEP, Shape, TO};
use crate::notation::read::value::{Role, Size, Value};

/// More than any move is written with.
const MAX_VALUES: usize = 8;

/// An item, as far as it has been read.
#[derive(Default)]
pub struct Draft {
    /// The labelled values, by column.
    labelled: Cells,
    /// The others, in order.
    bare: [Option<Bare>; MAX_VALUES],
    bare_count: usize,
    is_overfull: bool,
    /// A disc named by its size or its colour.
    described: Option<Value>,
    is_described_exactly: bool,
    pub shape: Shape,
}

#[derive(Clone, Copy)]
struct Bare {
    value: Value,
    is_peg: bool,
    /// Whether a labelled peg came before it.
    is_late: bool,
}

fn column(role: Role) -> Option<usize> {
    match role {
        Role::Step => Some(STEP),
        Role::Disc => Some(DISC),
        Role::From => Some(FROM),
        Role::To => Some(TO),
        Role::Count | Role::Other => None,
    }
}

impl Draft {
    pub fn has(&self, role: Role) -> bool {
        column(role).is_some_and(|column| self.labelled[column].is_some())
    }

    pub fn step(&self) -> Option<Value> {
        self.labelled[STEP]
    }

    /// The values that say something about the move itself.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        let bare = self.bare().map(|bare| bare.value);
        self.labelled[DISC..].iter().flatten().copied().chain(bare)
    }

    pub fn len(&self) -> usize {
        self.labelled[DISC..].iter().flatten().count() + self.bare_count
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn bare(&self) -> impl DoubleEndedIterator<Item = Bare> {
        self.bare[..self.bare_count].iter().flatten().copied()
    }

    /// Takes in a value that a word, a key or a heading has labelled.
    pub fn add(&mut self, role: Role, value: Value) {
        match (role, column(role), value) {
            (Role::Count, _, Value::Number(count)) => self.shape.count = Some(count),
            (Role::Count, _, _) => self.shape.count = Some(u8::MAX),
            (_, None, _) => {}
            (Role::Disc | Role::Step, ..) if value.is_peg() => self.add_peg(value),
            (Role::Disc, ..) if self.labelled[DISC] == Some(value) && self.has(Role::From) => {}
            // A second disc is where the first one lies, or where it lands.
            (Role::Disc, _, Value::Number(disc)) if self.has(role) => {
                self.add_peg(Value::UnderDisc(disc));
            }
            (_, Some(column), _) => {
                let earlier = self.labelled[column].replace(value);
                if let Some(earlier) = earlier.filter(|_| role != Role::Step) {
                    self.add_bare(earlier);
                }
            }
        }
    }

    pub fn add_bare(&mut self, value: Value) {
        self.push(value, value.is_peg());
    }

    /// Takes in a value that is a peg, though nothing says which of the two.
    pub fn add_peg(&mut self, value: Value) {
        self.push(value, true);
    }

    fn push(&mut self, value: Value, is_peg: bool) {
        let is_late = self.has(Role::From) || self.has(Role::To);
        match self.bare.get_mut(self.bare_count) {
            Some(slot) => {
                *slot = Some(Bare { value, is_peg, is_late });
                self.bare_count += 1;
            }
            None => self.spoil(),
        }
    }

    pub fn add_color(&mut self, color: u8) {
        (self.shape.color, self.described) = (Some(color), Some(Value::Colored));
    }

    /// Takes in a disc's size, which is held against the move if it `is_exact`.
    pub fn add_size(&mut self, size: Size, is_exact: bool) {
        self.described.get_or_insert(Value::Sized(size));
        self.is_described_exactly |= is_exact;
    }

    pub fn forget_disc(&mut self) {
        (self.labelled[DISC], self.shape.color, self.described) = (None, None, None);
    }

    /// Marks it as holding more than a move can.
    pub fn spoil(&mut self) {
        self.is_overfull = true;
    }

    /// Keeps, of a label such as "Move 2 of 7", just the first `kept` bare values.
    pub fn trim_label(&mut self, kept: usize) {
        self.bare_count = self.bare_count.min(kept);
        self.labelled[FROM] = self.labelled[FROM].filter(|from| !from.is_number());
    }

    /// Whether both pegs are sure, so that what follows is a remark or the next item.
    pub fn is_closed(&self) -> bool {
        match (self.has(Role::From), self.has(Role::To)) {
            (true, true) => true,
            (true, false) => self.bare().any(|bare| bare.is_late || self.shape.link == Link::Arrow),
            (false, true) => self.len() > 1,
            (false, false) => self.bare().filter(|bare| bare.is_peg).count() > 1,
        }
    }

    /// Its cells and its shape, if it makes a move. Bare values are taken in the order step, disc,
    /// from, to, counting from the end.
    pub fn finish(&self) -> Option<(Cells, Shape)> {
        let (mut cells, mut rest) = (self.labelled, self.bare);
        let rest = &mut rest[..self.bare_count];
        let bare_pegs = self.bare().filter(|bare| bare.is_peg).count();
        self.take_pegs(&mut cells, rest, bare_pegs);
        let to = cells[TO].filter(|_| !self.is_overfull)?;
        self.take_numbers(&mut cells, rest, bare_pegs)?;

        let mut columns = [Column::Absent; 4];
        for column in STEP..=TO {
            if cells[column].is_some() {
                columns[column] =
                    if self.labelled[column].is_some() { Column::Labelled } else { Column::Bare };
            }
        }
        let is_description_needed =
            cells[FROM].is_none() || (self.is_described_exactly && cells[DISC].is_none());
        if self.described.is_some() && is_description_needed && columns[DISC] != Column::Labelled {
            cells[STEP] = cells[STEP].or(cells[DISC]);
            (cells[DISC], columns[DISC]) = (self.described, Column::Labelled);
        }
        let is_numeric = to.is_number() || matches!(to, Value::UnderDisc(_));
        cells[FROM].or(cells[DISC]).map(|_| (cells, Shape { columns, is_numeric, ..self.shape }))
    }

    /// Fills in the pegs that have no label. Beside a letter, a number is no peg.
    #[inline]
    fn take_pegs(&self, cells: &mut Cells, rest: &mut [Option<Bare>], bare_pegs: usize) {
        let goes_with = |bare: &Bare, other: Option<Value>| {
            bare.is_peg || other.map_or(bare_pegs == 0, Value::is_number)
        };
        let from = cells[FROM];
        if cells[TO].is_none() {
            cells[TO] = take_last(rest, |bare| {
                goes_with(bare, from) && (from.is_none() || bare.is_late || bare.is_peg)
            });
        }
        let has_only_target = bare_pegs == 1 && !self.has(Role::To);
        if from.is_none() && !has_only_target {
            cells[FROM] = take_last(rest, |bare| goes_with(bare, cells[TO]));
        }
    }

    /// Fills in the disc and the step, unless there is more left over than a move can have.
    #[inline]
    fn take_numbers(
        &self,
        cells: &mut Cells,
        rest: &mut [Option<Bare>],
        bare_pegs: usize,
    ) -> Option<()> {
        let left = rest.iter().flatten().count();
        let has_third_peg = rest.iter().flatten().any(|bare| bare.is_peg)
            && !(self.has(Role::From) && self.has(Role::To));
        let are_pegs_sure = self.has(Role::To) || bare_pegs > 0;
        let room = cells[..FROM].iter().filter(|cell| cell.is_none()).count();
        if has_third_peg || (left > room && !are_pegs_sure) {
            return None;
        }
        // More numbers than a step and a disc are something else, such as the time of day.
        if left <= 2 {
            // As in move(1, c, 7), which is a disc, its target and the time.
            let ends_in_step = cells[FROM].is_none()
                && bare_pegs > 0
                && left == 2
                && self.bare().next_back().is_some_and(|last| !last.is_peg);
            for column in if ends_in_step { [STEP, DISC] } else { [DISC, STEP] } {
                cells[column] = cells[column].or_else(|| take_last(rest, |bare| !bare.is_peg));
            }
        }
        Some(())
    }
}

fn take_last(values: &mut [Option<Bare>], is_wanted: impl Fn(&Bare) -> bool) -> Option<Value> {
    values
        .iter_mut()
        .rev()
        .find_map(|slot| slot.take_if(|bare| is_wanted(bare)))
        .map(|bare| bare.value)
}
