//! Playing written moves under the rules.

use crate::puzzle::encoding::with_narrowest_encoding;
use crate::puzzle::{Encoding, Stacks};
use crate::{Move, Refusal, Rules, State, peg_name};

/// The first move that is not legal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fault {
    /// Its place in the list, from 0.
    pub index: usize,
    /// Its line in the text, from 1.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub line: Option<u32>,
    /// What is wrong with it, in English.
    pub reason: String,
    /// The same as data.
    pub mistake: Mistake,
}

/// What is wrong with a written move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it and its fields mean")]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Mistake {
    #[error("{refusal}")]
    Refused { refusal: Refusal },
    #[error("there is no peg {name}")]
    NoPeg { name: String },
    #[error("there is no disc {name}")]
    NoDisc { name: String },
    #[error("a number is too large to be a disc or a peg")]
    NoSuchNumber,
    #[error("disc {disc} is not on top of peg {}; the move would carry disc {carried}", peg_name(*peg))]
    NotOnTop { disc: usize, peg: usize, carried: usize },
    #[error("disc {disc} is on peg {}, not on top of peg {}", peg_name(*peg), peg_name(*from))]
    Elsewhere { disc: usize, peg: usize, from: usize },
    #[error("the top of peg {} is disc {carried}, which is not of the colour or size named", peg_name(*peg))]
    OtherKind { peg: usize, carried: usize },
    #[error("disc {disc} does not lie on disc {below}")]
    NotLyingOn { disc: usize, below: usize },
    #[error("disc {disc} does not land on disc {below}")]
    NotLandingOn { disc: usize, below: usize },
    #[error("several discs that could move fit the description")]
    WhichDisc,
    #[error("this state does not have each disc once")]
    BrokenState,
    #[error("no single move leads to this state from the one before")]
    NoSingleMove,
}

/// A list of legal moves, in four bytes each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(Vec<[u8; 4]>);

impl Moves {
    /// How many there are.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let (puzzle, options) = (Puzzle::classic(2), TextOptions::default());
    /// let moves = check_text(&puzzle, "A → B\nA → C", &options, &mut Job::default())?.moves;
    /// assert_eq!(moves.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let (puzzle, options) = (Puzzle::classic(2), TextOptions::default());
    /// let moves = check_text(&puzzle, "A → B\nA → C", &options, &mut Job::default())?.moves;
    /// assert!(!moves.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The moves in order.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let (puzzle, options) = (Puzzle::classic(2), TextOptions::default());
    /// let moves = check_text(&puzzle, "A → B\nA → C", &options, &mut Job::default())?.moves;
    /// assert!(moves.iter().all(|step| step.from == 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Move> {
        self.0.iter().map(|step| {
            let [disc, from, to, count] = step.map(usize::from);
            Move { disc, from, to, count }
        })
    }

    /// The moves as a vector.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// # let (puzzle, options) = (Puzzle::classic(2), TextOptions::default());
    /// let moves = check_text(&puzzle, "A → B\nA → C", &options, &mut Job::default())?.moves;
    /// assert_eq!(moves.to_vec()[1].disc, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_vec(&self) -> Vec<Move> {
        self.iter().collect()
    }

    /// The disc, the two pegs and the count of each move.
    #[cfg(feature = "internals")]
    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }
}

/// Some discs, with disc 1 as the lowest bit.
pub type Discs = u64;

pub fn only(disc: usize) -> Discs {
    1 << (disc - 1)
}

/// A peg as a move names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegReference {
    Peg(usize),
    /// The peg that holds one of these discs, as planners have it.
    Under(Discs),
}

/// A move as it was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    /// The discs that fit what is said of the lowest one carried.
    pub discs: Option<Discs>,
    pub from: Option<PegReference>,
    pub to: PegReference,
    pub count: Option<usize>,
}

/// A written move and its line, which is 0 if it has none.
pub type Entry = (u32, Result<Written, Mistake>);

/// The legal moves up to any fault, and the state that they lead to.
#[derive(Clone)]
pub struct Replay {
    pub moves: Moves,
    pub state: State,
    pub fault: Option<Fault>,
}

/// Plays about `length` entries, up to the first that is not legal.
pub fn replay(
    rules: &Rules,
    start: &State,
    entries: &mut dyn Iterator<Item = Entry>,
    length: usize,
) -> Replay {
    with_narrowest_encoding!(rules, replay_in(rules, start, entries, length))
}

fn replay_in<E: Encoding>(
    rules: &Rules,
    start: &State,
    entries: &mut dyn Iterator<Item = Entry>,
    length: usize,
) -> Replay {
    let (mut row, mut moves, mut fault) = (E::pack(start), Vec::with_capacity(length), None);
    for (index, (line, written)) in entries.enumerate() {
        match written.and_then(|written| play(rules, &mut row, &written)) {
            Ok(Move { disc, from, to, count }) => {
                moves.push([disc, from, to, count].map(|part| part as u8));
            }
            Err(mistake) => {
                let line = (line > 0).then_some(line);
                fault = Some(Fault { index, line, reason: mistake.to_string(), mistake });
                break;
            }
        }
    }
    Replay { moves: Moves(moves), state: start.rearranged(&row), fault }
}

// Engines optimise wasm only between calls, so the work on a move must be a call of its own.
#[inline(never)]
fn play<E: Encoding>(rules: &Rules, row: &mut E, written: &Written) -> Result<Move, Mistake> {
    let board = Board { rules, stacks: Stacks::new(*row, rules.pegs()) };
    let legal = board.judge(written)?;
    *row = board.stacks.after(legal);
    Ok(legal)
}

struct Board<'a, E> {
    rules: &'a Rules,
    stacks: Stacks<E>,
}

impl<E: Encoding> Board<'_, E> {
    fn is_among(&self, discs: Discs, peg: usize, depth: usize) -> bool {
        depth < self.stacks.height(peg) && discs & only(self.stacks.disc(peg, depth)) != 0
    }

    /// The peg of the highest of some discs, and how many lie on it.
    fn find(&self, discs: Discs) -> (usize, usize) {
        let pegs = self.rules.pegs();
        let mut places = (0..self.rules.discs() * pegs).map(|place| (place % pegs, place / pegs));
        places.find(|&(peg, depth)| self.is_among(discs, peg, depth)).unwrap_or_default()
    }

    fn peg(&self, place: PegReference) -> usize {
        match place {
            PegReference::Peg(peg) => peg,
            PegReference::Under(discs) => self.find(discs).0,
        }
    }

    /// The peg that a move leaves which names only its disc.
    fn source(&self, discs: Discs, to: usize) -> Result<usize, Mistake> {
        let could_move = |&peg: &usize| {
            self.is_among(discs, peg, 0) && self.rules.check_in(&self.stacks, peg, to, 1).is_ok()
        };
        let mut pegs = (0..self.rules.pegs()).filter(could_move);
        match (pegs.next(), pegs.next()) {
            (Some(_), Some(_)) => Err(Mistake::WhichDisc),
            (peg, _) => Ok(peg.unwrap_or_else(|| self.find(discs).0)),
        }
    }

    fn judge(&self, written: &Written) -> Result<Move, Mistake> {
        let (to, discs) = (self.peg(written.to), written.discs.unwrap_or(Discs::MAX));
        let from =
            written.from.map_or_else(|| self.source(discs, to), |place| Ok(self.peg(place)))?;
        // Where several discs may be carried, naming the lowest says how many.
        let named_count =
            || (1..=self.rules.lift()).find(|count| self.is_among(discs, from, count - 1));
        let count = written.count.or_else(named_count).unwrap_or(1);
        if (1..=self.stacks.height(from).min(self.rules.lift())).contains(&count)
            && !self.is_among(discs, from, count - 1)
        {
            return Err(self.misnaming(discs, from, self.stacks.disc(from, count - 1)));
        }
        let legal = self
            .rules
            .check_in(&self.stacks, from, to, count)
            .map_err(|refusal| Mistake::Refused { refusal })?;
        let missed = |place, peg, depth| match place {
            Some(PegReference::Under(discs)) if !self.is_among(discs, peg, depth) => {
                Some(discs.trailing_zeros() as usize + 1)
            }
            _ => None,
        };
        match (missed(written.from, from, count), missed(Some(written.to), to, 0)) {
            (Some(below), _) => Err(Mistake::NotLyingOn { disc: legal.disc, below }),
            (_, Some(below)) => Err(Mistake::NotLandingOn { disc: legal.disc, below }),
            (None, None) => Ok(legal),
        }
    }

    fn misnaming(&self, discs: Discs, from: usize, carried: usize) -> Mistake {
        let (disc, (peg, _)) = (discs.trailing_zeros() as usize + 1, self.find(discs));
        match () {
            () if discs.count_ones() != 1 => Mistake::OtherKind { peg: from, carried },
            () if peg == from => Mistake::NotOnTop { disc, peg, carried },
            () => Mistake::Elsewhere { disc, peg, from },
        }
    }
}

/// The peg with a number, where pegs count from `first_peg`.
pub fn numbered_peg(
    rules: &Rules,
    number: usize,
    first_peg: usize,
) -> Result<PegReference, Mistake> {
    let peg = number.checked_sub(first_peg).filter(|&peg| peg < rules.pegs());
    peg.map(PegReference::Peg).ok_or_else(|| Mistake::NoPeg { name: number.to_string() })
}
