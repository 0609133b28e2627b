//! The values of one item, and the columns that they usually stand for.

use crate::notation::read::transcript::{Cells, Column, DISC, FROM, STEP, Shape, TO};
use crate::notation::read::value::{Role, Value};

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
    /// A disc named by its size, which counts only if no peg is named for it to leave.
    described: Option<Value>,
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

    pub fn describe_disc(&mut self, description: Value) {
        self.described.get_or_insert(description);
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
            (true, false) => self.bare().any(|bare| bare.is_late),
            (false, true) => self.len() > 1,
            (false, false) => self.bare().filter(|bare| bare.is_peg).count() > 1,
        }
    }

    /// Its cells and its shape, if it makes a move. Bare values are taken in the order step, disc,
    /// from, to, counting from the end.
    pub fn finish(&self) -> Option<(Cells, Shape)> {
        let mut cells = self.labelled;
        let mut rest = self.bare;
        let rest = &mut rest[..self.bare_count];
        let has_bare_peg = self.bare().any(|bare| bare.is_peg);
        let fits = |bare: &Bare, other: Option<Value>| {
            bare.is_peg || other.map_or(!has_bare_peg, Value::is_number)
        };
        if cells[TO].is_none() {
            let from = cells[FROM];
            cells[TO] = take_last(rest, |bare| {
                fits(bare, from) && (from.is_none() || bare.is_late || bare.is_peg)
            });
        }
        let to = cells[TO]?;
        if cells[FROM].is_none() {
            let is_alone =
                self.bare().filter(|bare| bare.is_peg).count() == 1 && !self.has(Role::To);
            cells[FROM] = take_last(rest, |bare| fits(bare, Some(to)) && !is_alone);
        }
        let are_pegs_labelled = self.has(Role::From) && self.has(Role::To);
        let left = rest.iter().flatten().count();
        let are_pegs_sure = self.has(Role::To) || has_bare_peg;
        if self.is_overfull
            || (!are_pegs_labelled && rest.iter().flatten().any(|bare| bare.is_peg))
            || (!are_pegs_sure && left > cells[..FROM].iter().filter(|cell| cell.is_none()).count())
        {
            return None;
        }
        // More numbers than a step and a disc are something else, such as the time of day.
        if left <= 2 {
            let is_reversed =
                cells[FROM].is_none() && has_bare_peg && left == 2 && self.ends_in_number();
            for column in if is_reversed { [STEP, DISC] } else { [DISC, STEP] } {
                cells[column] = cells[column].or_else(|| take_last(rest, |bare| !bare.is_peg));
            }
        }
        let mut columns = [Column::Absent; 4];
        for (column, (cell, labelled)) in columns.iter_mut().zip(cells.iter().zip(self.labelled)) {
            *column = match (cell, labelled) {
                (_, Some(_)) => Column::Labelled,
                (Some(_), None) => Column::Bare,
                (None, None) => Column::Absent,
            };
        }
        if let (None, Some(description), Column::Absent | Column::Bare) =
            (cells[FROM], self.described, columns[DISC])
        {
            cells[STEP] = cells[STEP].or(cells[DISC]);
            (cells[DISC], columns[DISC]) = (Some(description), Column::Labelled);
        }
        let shape = Shape { columns, is_numeric: to.is_number(), ..self.shape };
        cells[FROM].or(cells[DISC]).map(|_| (cells, shape))
    }

    fn ends_in_number(&self) -> bool {
        self.bare().next_back().is_some_and(|bare| !bare.is_peg)
    }
}

fn take_last(values: &mut [Option<Bare>], is_wanted: impl Fn(&Bare) -> bool) -> Option<Value> {
    values
        .iter_mut()
        .rev()
        .find_map(|slot| slot.take_if(|bare| is_wanted(bare)))
        .map(|bare| bare.value)
}
