//! What was found in a text: items that may be moves, in runs of one shape, and what stands between.

use std::ops::Range;

use super::scan::Draft;
use super::value::Value;

/// The columns of an item, as its shape alone would have them.
pub const STEP: usize = 0;
pub const DISC: usize = 1;
pub const FROM: usize = 2;
pub const TO: usize = 3;

pub type Cells = [Option<Value>; 4];

/// Something that is written like a move.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub line: u32,
    pub cells: Cells,
}

impl Item {
    fn is_numbered_after(&self, before: &Self) -> bool {
        self.cells[STEP].zip(before.cells[STEP]).is_some_and(|(own, before)| own.follows(before))
    }
}

/// How a column is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Absent,
    /// Only its place says what it is, so a reading may take it for something else.
    Bare,
    /// A word, a sign or a heading says what it is.
    Labelled,
}

/// What joins the two pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Link {
    #[default]
    None,
    Word,
    Arrow,
    Dash,
    /// Each follows a key or stands under a heading.
    Key,
    /// They are the digits of one number.
    Digits,
}

/// The words around the values, as far as they tell one line from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a sign that a line may or may not have")]
pub struct Wording {
    /// The unknown words up to the last value, a bit for each class.
    pub unknown: u64,
    pub has_verb: bool,
    /// Unknown words and a colon lead into it.
    pub has_label: bool,
    /// Several unknown words follow it, or it has a word for the whole task.
    pub has_remark: bool,
    /// It is a heading or a comment, or ends in a colon.
    pub is_heading: bool,
    /// It has "not", "to do", a question mark or the like.
    pub is_doubted: bool,
    /// A colon follows its first number.
    pub has_numbered_label: bool,
}

impl Wording {
    /// Whether it has known words alone.
    pub fn is_plain(&self) -> bool {
        self.strangeness(&Self::default()) == 0
    }

    /// Whether it has at least half of the unknown words in `usual`, which has some.
    pub fn shares_words_of(&self, usual: &Self) -> bool {
        usual.unknown != 0
            && 2 * (self.unknown & usual.unknown).count_ones() >= usual.unknown.count_ones()
    }

    /// How many words it has that `usual` lacks.
    pub fn strangeness(&self, usual: &Self) -> u32 {
        let extra = |own: bool, theirs: bool| 2 * u32::from(own && !theirs);
        (self.unknown & !usual.unknown).count_ones()
            + extra(self.has_label, usual.has_label)
            + extra(self.has_remark, usual.has_remark)
    }
}

/// All that the items of a run have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub columns: [Column; 4],
    /// Whether the pegs are numbers, and not letters or names.
    pub is_numeric: bool,
    pub link: Link,
    pub wording: Wording,
    /// How many discs it says are carried.
    pub count: Option<u8>,
    pub color: Option<u8>,
}

impl Shape {
    pub fn has(&self, column: usize) -> bool {
        self.columns[column] != Column::Absent
    }

    /// Whether two shapes could be those of one writer's list.
    pub fn is_like(&self, other: &Self) -> bool {
        Self { count: None, color: None, ..*self } == Self { count: None, color: None, ..*other }
    }

    /// Whether they have the same values, whatever the words.
    pub fn has_values_of(&self, other: &Self) -> bool {
        self.is_numeric == other.is_numeric
            && [DISC, FROM].iter().all(|&column| self.has(column) == other.has(column))
    }

    /// Whether values could stand like this by chance, as in a picture or a sum.
    pub fn is_weak(&self) -> bool {
        let is_linked = matches!(self.link, Link::Word | Link::Arrow | Link::Key);
        !is_linked && (self.is_numeric || self.columns[FROM] == Column::Absent)
    }
}

/// What stands before a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    #[default]
    Nothing,
    BlankLine,
    Prose,
    /// The numbering begins again.
    Restart,
}

/// What the prose before a run announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Example,
    Answer,
}

/// Items of one shape with nothing between them.
#[derive(Clone, Debug)]
pub struct Run {
    pub shape: Shape,
    pub items: Range<usize>,
    pub spacing: Spacing,
    pub cue: Option<Cue>,
}

/// A part of a move, or too much for one.
#[derive(Clone, Copy, Debug)]
pub struct Scrap {
    pub line: u32,
    /// How many items come before it.
    pub position: usize,
    pub kind: ScrapKind,
    pub wording: Wording,
    /// Its own number in a numbered list.
    pub step: Option<Value>,
    /// How many discs it speaks of.
    pub count: Option<u8>,
    /// Whether its numbers could be discs or pegs.
    pub is_small: bool,
    /// Whether prose parts it from the item before, and from the one after.
    pub is_after_prose: bool,
    pub is_before_prose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScrapKind {
    /// It has an arrow, a "from" or a "to", or is a row of a table of moves.
    Linked,
    /// Letters alone.
    Letters,
    /// Numbers alone.
    Numbers,
    /// One number alone, which may be a count of moves.
    Number(u32),
    /// Some words, with a verb or a value.
    Sentence,
}

/// A "…".
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub line: u32,
    pub position: usize,
    /// Whether it stands for itself, and does not just trail a sentence.
    pub is_alone: bool,
}

/// A state that is written out.
#[derive(Clone, Debug)]
pub struct PrintedState {
    pub line: u32,
    pub last_line: u32,
    /// Where its stacks are in [`Transcript::stacks`].
    pub stacks: Range<usize>,
}

/// Closes each stack of a [`PrintedState`].
pub const STACK_END: u8 = u8::MAX;

#[derive(Default)]
pub struct Transcript {
    pub items: Vec<Item>,
    pub runs: Vec<Run>,
    pub scraps: Vec<Scrap>,
    pub gaps: Vec<Gap>,
    pub states: Vec<PrintedState>,
    /// The discs of the states, as they were written.
    pub stacks: Vec<u8>,
    /// The number of the first peg, if the text states it.
    pub first_peg: Option<u32>,
    /// Whether it has a table's header or a pair of empty brackets.
    pub has_empty_list: bool,
    /// How many lines have prose.
    pub prose_lines: usize,
    last_prose_line: u32,
    spacing: Spacing,
    cue: Option<(Cue, usize)>,
}

/// The lines of prose after which a cue is forgotten.
const CUE_REACH: usize = 2;

impl Transcript {
    #[inline]
    pub fn add_item(&mut self, item: Item, shape: &Shape) {
        let spacing = self.spacing_before(&item, shape);
        let is_spent = spacing < Spacing::Prose && item.line != self.last_prose_line;
        let cue = self.cue.filter(|&(_, at)| !is_spent && self.prose_lines - at < CUE_REACH);
        // All of a line that gives an example is one.
        self.cue = cue.filter(|&(cue, _)| cue == Cue::Example && item.line == self.last_prose_line);
        if matches!(cue, Some((Cue::Answer, _))) {
            self.take_back_steps_from(&item);
        }
        match self.runs.last_mut() {
            Some(run) if spacing == Spacing::Nothing && run.shape == *shape => run.items.end += 1,
            _ => self.runs.push(Run {
                shape: *shape,
                items: self.items.len()..self.items.len() + 1,
                spacing,
                cue: cue.map(|(cue, _)| cue),
            }),
        }
        self.items.push(item);
        self.spacing = Spacing::Nothing;
    }

    /// After "wait, let me redo step 5", the earlier step 5 and all after it no longer count.
    fn take_back_steps_from(&mut self, redone: &Item) {
        let Some(run) = self.runs.last() else { return };
        let earlier = self.items[run.items.clone()].windows(2).rposition(|pair| {
            redone.is_numbered_after(&pair[0]) && pair[1].cells[STEP] == redone.cells[STEP]
        });
        if let Some(before) = earlier {
            self.keep_first(run.items.start + before + 1);
        }
    }

    /// Adds an item of the same shape as the last.
    pub fn repeat_item(&mut self, line: u32, cells: Cells) {
        let item = Item { line, cells };
        match self.runs.last_mut() {
            Some(run)
                if self.spacing == Spacing::Nothing
                    && !matches!(cells[STEP], Some(Value::Number(_))) =>
            {
                run.items.end += 1;
                self.items.push(item);
            }
            Some(&mut Run { shape, .. }) => self.add_item(item, &shape),
            None => {}
        }
    }

    fn spacing_before(&self, item: &Item, shape: &Shape) -> Spacing {
        match self.items[..] {
            [.., before, last]
                if shape.columns[STEP] == Column::Labelled
                    && matches!(item.cells[STEP], Some(Value::Number(0 | 1)))
                    && last.cells[STEP] != Some(Value::Number(2))
                    && last.is_numbered_after(&before) =>
            {
                Spacing::Restart
            }
            // Blank lines between all the items part nothing.
            [.., before, last]
                if self.spacing == Spacing::BlankLine
                    && item.line - last.line == last.line - before.line =>
            {
                Spacing::Nothing
            }
            _ => self.spacing,
        }
    }

    pub fn is_after_prose(&self) -> bool {
        self.spacing >= Spacing::Prose
    }

    pub fn add_blank_line(&mut self) {
        self.spacing = self.spacing.max(Spacing::BlankLine);
    }

    /// Parts the next item from the last, as prose would.
    pub fn add_break(&mut self) {
        self.spacing = Spacing::Prose;
    }

    pub fn add_prose(&mut self, line: u32, cue: Option<Cue>) {
        self.spacing = Spacing::Prose;
        self.prose_lines += usize::from(line != self.last_prose_line);
        self.last_prose_line = line;
        // On one line, as in "check the answer", an answer counts for more.
        let standing = self.cue.filter(|&(_, at)| at == self.prose_lines).map(|(cue, _)| cue);
        self.cue = cue.max(standing).map(|cue| (cue, self.prose_lines)).or(self.cue);
        let position = self.items.len();
        for scrap in self.scraps.iter_mut().rev().take(2) {
            scrap.is_before_prose |= scrap.position == position && scrap.line != line;
        }
    }

    pub fn add_scrap(&mut self, line: u32, kind: ScrapKind, draft: &Draft) {
        let is_after_prose = self.spacing == Spacing::Prose;
        self.add_prose(line, None);
        self.scraps.push(Scrap {
            line,
            position: self.items.len(),
            kind,
            wording: draft.shape.wording,
            step: draft.step(),
            count: draft.shape.count,
            is_small: draft.values().all(|value| !matches!(value, Value::Large(_))),
            is_after_prose,
            is_before_prose: false,
        });
    }

    pub fn add_gap(&mut self, line: u32, is_alone: bool) {
        self.gaps.push(Gap { line, position: self.items.len(), is_alone });
    }

    pub fn add_state(&mut self, line: u32, last_line: u32, stacks: &[u8]) {
        let first = self.stacks.len();
        self.stacks.extend(stacks);
        self.states.push(PrintedState { line, last_line, stacks: first..self.stacks.len() });
    }

    /// Takes back all but the first `count` items, and the scraps among the others.
    pub fn keep_first(&mut self, count: usize) {
        self.items.truncate(count);
        while self.runs.pop_if(|run| run.items.start >= count).is_some() {}
        while self.scraps.pop_if(|scrap| scrap.position > count).is_some() {}
        if let Some(run) = self.runs.last_mut() {
            run.items.end = count;
        }
    }

    pub fn first_of(&self, run: &Run) -> &Item {
        &self.items[run.items.start]
    }

    pub fn last_of(&self, run: &Run) -> &Item {
        &self.items[run.items.end - 1]
    }

    /// Whether the numbering of one run goes on in another.
    pub fn numbering_goes_on(&self, earlier: &Run, later: &Run) -> bool {
        let number = |run: &Run, item: &Item| {
            item.cells[STEP]
                .or(item.cells[DISC].filter(|_| run.shape.columns[DISC] == Column::Bare))
        };
        let numbers =
            number(earlier, self.last_of(earlier)).zip(number(later, self.first_of(later)));
        earlier.shape.has(STEP) == later.shape.has(STEP)
            && numbers.is_some_and(|(last, next)| next.follows(last))
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.items[..])
            + size_of_val(&self.runs[..])
            + size_of_val(&self.scraps[..])
            + size_of_val(&self.gaps[..])
            + size_of_val(&self.states[..])
            + self.stacks.len()) as u64
    }
}
