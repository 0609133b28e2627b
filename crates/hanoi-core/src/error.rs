//! The one error type.

use crate::{ListSummary, Refusal, Unreadable, peg_name};

/// The kind of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Code {
    /// The rules are malformed or contradict each other.
    InvalidPuzzle,
    /// A state cannot be read, or the rules do not admit it.
    InvalidState,
    /// Some other argument is out of place.
    InvalidArgument,
    /// A list of moves cannot be read, or can be read in two ways.
    UnreadableMoves,
    /// The job is past a limit or does not fit its memory budget.
    TooLarge,
    /// The job needs more effort than [`Job::with_patience`](crate::Job::with_patience) allowed.
    OutOfPatience,
}

impl Code {
    /// An error of this kind about `field`.
    pub(crate) fn at(self, field: &str, reason: Reason) -> Error {
        Error { code: self, field: field.to_owned(), reason: Box::new(reason), lists: Vec::new() }
    }
}

/// What went wrong, and where. It is displayed in English, with the way to mend it.
///
/// ```
/// use hanoi_core::{Code, Puzzle, Reason};
///
/// let error = Puzzle { capacities: Some(vec![1, 1, 0]), ..Puzzle::classic(3) }.rules().unwrap_err();
/// assert_eq!((error.code, error.field.as_str()), (Code::InvalidPuzzle, "capacities"));
/// assert_eq!(*error.reason, Reason::NoRoom { room: 2, discs: 3 });
/// assert!(error.to_string().starts_with("capacities: the pegs hold 2 of the 3 discs"));
/// ```
#[derive(Clone, PartialEq, thiserror::Error)]
#[error("{field}: {reason}")]
pub struct Error {
    /// The kind of failure.
    pub code: Code,
    /// The field or argument at fault.
    pub field: String,
    /// The cause.
    pub reason: Box<Reason>,
    /// The lists that were found in a text of moves that could not be read.
    pub lists: Vec<ListSummary>,
}

/// With the message, since this is the form that `unwrap` and `main` print.
impl std::fmt::Debug for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{self} ({:?})", self.code)
    }
}

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// The cause of an [`Error`], with the values that a message in any language needs.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields mean")]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "reason", content = "values", rename_all = "camelCase")
)]
pub enum Reason {
    // Any argument.
    #[error("use {least} to {most}")]
    OutOfRange { least: usize, most: usize },
    #[error("use {least} or more")]
    TooFew { least: usize },
    #[error("use at most {most}")]
    TooMany { most: usize },
    #[error("no such name; use {names}")]
    NoSuchName { names: String },
    #[error("expected {expected}, but got {got}")]
    Unexpected { expected: String, got: String },
    #[error("no such key in {owner}; use {names}")]
    NoSuchKey { owner: String, names: String },

    // The rules.
    #[error("disc {disc} is smaller than disc {}; list the smallest first", disc - 1)]
    SizesFall { disc: usize },
    #[error("{given} given for {pegs} pegs; give one for each peg")]
    HeightsForOtherPegs { given: usize, pegs: usize },
    #[error("the pegs hold {room} of the {discs} discs; raise a peg or remove a disc")]
    NoRoom { room: usize, discs: usize },
    #[error("these rules admit no state; relax one of them")]
    NoStates,
    #[error("[{from}, {to}] names no peg; the pegs are 0 to {last}")]
    ArcToNoPeg { from: usize, to: usize, last: usize },
    #[error("[{peg}, {peg}] leads from a peg to itself; remove it")]
    ArcToItself { peg: usize },
    #[error("there are just two candidates only under the classical rules")]
    NotClassical,
    #[error(
        "some move cannot be undone, so the graph is no electrical network; allow every arc both ways, and no irregular states"
    )]
    NotReversible,
    #[error(
        "gasket suits only three pegs, and nested only discs of different sizes, both with at most 2,000,000 places; use \"stress\""
    )]
    UnsuitedLayout,
    #[error("no way leads to the goal, so there are no shortest ways to draw")]
    NoWay,

    // States and moves.
    #[error("there is no such peg; use A to {} or 0 to {last}", peg_name(*last))]
    NoSuchPeg { last: usize },
    #[error("{given} pegs are named for {discs} discs; name one for each disc, or one for all")]
    PegsForOtherDiscs { given: usize, discs: usize },
    #[error("{given} stacks for {pegs} pegs; give one for each peg")]
    StacksForOtherPegs { given: usize, pegs: usize },
    #[error("there is no disc {disc}; use 1 to {discs}")]
    NoSuchDisc { disc: usize, discs: usize },
    #[error("disc {disc} appears twice; place it once")]
    DiscTwice { disc: usize },
    #[error("disc {disc} is missing; put it on a peg")]
    DiscMissing { disc: usize },
    #[error("\"{text}\" is not a peg; write a state like AACB or 3.1|2|")]
    NotAPeg { text: String },
    #[error("\"{text}\" is not a disc's number; write the stacks like 3.1|2|")]
    NotADisc { text: String },
    #[error("{refusal}; change the state or the rules")]
    NotAdmitted { refusal: Refusal },
    #[error("the default, every disc on peg {}, does not fit; give a state", peg_name(*peg))]
    DefaultDoesNotFit { peg: usize },
    #[error("no peg can hold all the discs; give a state")]
    NoTowerFits,
    #[error("only a random walk can start at \"random\"; give a state")]
    RandomStart,
    #[error("this needs one state, and not a set of them")]
    AnyGoal,
    #[error("the set of goals is empty; give at least one state")]
    NoGoals,
    #[error("at move {number}, {refusal}")]
    IllegalMove { number: usize, refusal: Refusal },
    #[error("there are only {moves} moves, and k counts from 0")]
    NoSuchMove { moves: u128 },
    #[error("there are only {ways} shortest ways, and k counts from 0")]
    NoSuchWay { ways: String },
    #[error("the text has {lists} lists, which count from 0")]
    NoSuchList { lists: usize },

    // Limits.
    #[error("this needs more than the memory budget of {}; use fewer discs, or raise `memory`", in_megabytes(*bytes))]
    OverBudget { bytes: f64 },
    #[error("this text needs more than the memory budget; raise `memory`")]
    TextOverBudget,
    #[error("this device ran out of memory; use fewer discs")]
    OutOfMemory,
    #[error("this would take too long; use fewer discs")]
    TooMuchWork,
    #[error("this needs more effort than was allowed")]
    OutOfPatience,
    #[error("this takes at most {most} states; use fewer discs")]
    TooManyStates { most: usize },
    #[error("give at most {megabytes} MB of text")]
    TooMuchText { megabytes: usize },
    #[error("this many moves on this many states would take too long; use fewer of either")]
    TooManySteps,
    #[error(
        "the walk is sure to end, but its variance is beyond the largest double; use fewer discs"
    )]
    VarianceOverflows,
    #[error("there are too many states to draw one fairly; give a state")]
    CannotDrawFairly,
    #[error("there are too many states to tell whether every walk ends; set maxSteps")]
    MayNeverEnd,
    #[error(
        "each walk is expected to take about {moves:.2e} moves, and all together may take {most:e}; set or lower maxSteps, or use fewer trials or discs"
    )]
    WalksTooLong { moves: f64, most: f64 },
    #[error(
        "each walk is likely to take more than {moves:.2e} moves, and all together may take {most:e}; set or lower maxSteps, or use fewer trials or discs"
    )]
    WalksLongerThan { moves: f64, most: f64 },

    #[error(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Unreadable(Unreadable),
}

fn in_megabytes(bytes: f64) -> String {
    if bytes < 1e6 { format!("{bytes} bytes") } else { format!("{} MB", (bytes / 1e6).floor()) }
}
