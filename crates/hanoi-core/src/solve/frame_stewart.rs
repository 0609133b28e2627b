//! Frame and Stewart's strategy: park some small discs using every peg, move the rest without the
//! parking peg, and bring the small ones back.

use super::Task;
use crate::puzzle::{MAX_DISCS, MAX_PEGS, StandardRules};
use crate::route::{Part, Script};
use crate::{Code, Job, Puzzle, Reason, Result, Solution};

/// The most moves that a split is written out for; a bad split can take 2^64 − 1.
const MAX_WRITTEN: u128 = 1 << 21;

/// The strategy's number of moves, for each number of pegs and of discs.
pub(crate) struct Lengths(Vec<[u128; MAX_DISCS + 1]>);

impl Lengths {
    pub fn new(pegs: usize, discs: usize) -> Self {
        // Two pegs can move one disc and no more.
        let two_pegs =
            std::array::from_fn(|discs| if discs < 2 { discs as u128 } else { u128::MAX });
        let mut lengths = Self(vec![two_pegs; pegs + 1]);
        for (pegs, discs) in (3..=pegs).flat_map(|pegs| (2..=discs).map(move |discs| (pegs, discs)))
        {
            lengths.0[pegs][discs] = lengths.cost(pegs, discs, lengths.best_split(pegs, discs));
        }
        lengths
    }

    pub fn of(&self, pegs: usize, discs: usize) -> u128 {
        self.0[pegs][discs]
    }

    fn cost(&self, pegs: usize, discs: usize, parked: usize) -> u128 {
        (2 * self.of(pegs, parked)).saturating_add(self.of(pegs - 1, discs - parked))
    }

    fn best_split(&self, pegs: usize, discs: usize) -> usize {
        (0..discs).rev().min_by_key(|&parked| self.cost(pegs, discs, parked)).unwrap_or(0)
    }
}

/// The most discs for which the strategy is known to be shortest on so many pegs: on four by
/// Bousch's theorem, on five by Hinz and Petr's search, and otherwise where each disc has a peg to
/// wait on, so that none moves more than the twice that it must.
pub(crate) fn proven_up_to(pegs: usize) -> usize {
    match pegs {
        3 | 4 => MAX_DISCS,
        5 => 20,
        _ => pegs - 1,
    }
}

/// What [`frame_stewart`] finds.
#[derive(Clone, Debug)]
pub struct FrameStewart {
    /// The number of moves for each number of parked discs, from 0.
    pub costs: Vec<u128>,
    /// How many discs the solution parks.
    pub split: usize,
    /// The solution, from the first peg to the last. It parks on the second.
    pub solution: Solution,
}

/// The strategy for a tower, parking `split` discs or else the best number.
///
/// ```
/// use hanoi_core::{Job, frame_stewart};
///
/// let strategy = frame_stewart(30, 4, None, &mut Job::default())?;
/// assert_eq!(strategy.solution.route().length(), 1025);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn frame_stewart(
    discs: usize,
    pegs: usize,
    split: Option<usize>,
    job: &mut Job,
) -> Result<FrameStewart> {
    let puzzle = Puzzle { pegs, ..Puzzle::classic(discs.min(MAX_DISCS + 1)) };
    let start = puzzle.start(&puzzle.rules()?)?;
    if pegs == 3 {
        return Err(Code::InvalidPuzzle.at("pegs", Reason::OutOfRange { least: 4, most: MAX_PEGS }));
    }
    let lengths = Lengths::new(pegs, discs);
    let costs: Vec<_> = (0..discs).map(|parked| lengths.cost(pegs, discs, parked)).collect();
    let split = split.unwrap_or_else(|| lengths.best_split(pegs, discs));
    let &cost = costs.get(split).ok_or_else(|| {
        Code::InvalidArgument.at("split", Reason::OutOfRange { least: 0, most: discs - 1 })
    })?;
    if cost > MAX_WRITTEN {
        return Err(Code::TooLarge.at("split", Reason::SplitTooLong { most: MAX_WRITTEN as usize }));
    }
    job.spend(100 * cost as u64)?;

    let mut gatherer = Gatherer { lengths: &lengths, places: start.places(), moves: Vec::new() };
    let every_peg: Vec<u8> = (0..pegs as u8).collect();
    gatherer.gather_around(0..discs, split, &every_peg, 1, pegs as u8 - 1);
    let proven = cost == lengths.of(pegs, discs) && discs <= proven_up_to(pegs);
    let solution = Solution { start, script: script(&gatherer.moves), proven };
    Ok(FrameStewart { costs, split, solution })
}

/// The strategy's solution, if the task is to move a tower for which that is proved shortest.
pub(super) fn proven_tower(
    rules: StandardRules,
    task: &Task,
    job: &mut Job,
) -> Result<Option<Script>> {
    let is_proven = task.towers() == 2 && task.moving() <= proven_up_to(rules.pegs());
    is_proven.then(|| by_gathering(rules, task, job)).transpose()
}

/// A way between any two states: gather the discs on one peg, and spread them out again. Between
/// two towers this is the strategy itself.
pub(super) fn by_gathering(rules: StandardRules, task: &Task, job: &mut Job) -> Result<Script> {
    let (pegs, discs) = (rules.pegs(), task.moving());
    let (from, to) = (task.from.places(), task.to.places());
    job.spend(if pegs == 4 { (discs as u64).pow(3) * 12 } else { 200_000 })?;
    let lengths = Lengths::new(pegs, discs);
    let every_peg: Vec<u8> = (0..pegs as u8).collect();
    let gathering = |places: &[u8], target| {
        let mut gatherer =
            Gatherer { lengths: &lengths, places: places.to_vec(), moves: Vec::new() };
        gatherer.gather(0..discs, &every_peg, target);
        gatherer.moves
    };
    let through = |target| {
        let spreading = gathering(&to, target).into_iter().rev().map(|(from, to)| (to, from));
        gathering(&from, target).into_iter().chain(spreading).fold(Vec::new(), shortened)
    };
    let targets = [&to, &from].map(|places| places[discs.saturating_sub(1)]);
    Ok(script(&targets.map(through).into_iter().min_by_key(Vec::len).unwrap_or_default()))
}

type Step = (u8, u8);

/// Adds a move, merged with the last if that moved the same disc.
fn shortened(mut moves: Vec<Step>, (from, to): Step) -> Vec<Step> {
    let from = moves.pop_if(|last| last.1 == from).map_or(from, |last| last.0);
    moves.extend((from != to).then_some((from, to)));
    moves
}

fn script(moves: &[Step]) -> Script {
    Script::of_parts(moves.iter().map(|&(from, to)| Part::Carry {
        from: from.into(),
        to: to.into(),
        count: 1,
    }))
}

struct Gatherer<'a> {
    lengths: &'a Lengths,
    places: Vec<u8>,
    moves: Vec<Step>,
}

type DiscRange = std::ops::Range<usize>;

impl Gatherer<'_> {
    /// Brings some discs to `target`. They all lie on `pegs`, which hold no smaller ones.
    fn gather(&mut self, discs: DiscRange, pegs: &[u8], target: u8) {
        let Some(largest) = discs.clone().rfind(|&disc| self.places[disc] != target) else {
            return;
        };
        if largest == discs.start {
            self.moves.push((self.places[largest], target));
            self.places[largest] = target;
            return;
        }
        let discs = discs.start..largest + 1;
        let parked = self.lengths.best_split(pegs.len(), discs.len());
        let (small, large) = self.places[discs.clone()].split_at(parked);
        let awkwardness = |peg: &u8| (large.contains(peg), small.last() != Some(peg));
        let parking = pegs
            .iter()
            .copied()
            .filter(|&peg| peg != target)
            .min_by_key(awkwardness)
            .unwrap_or(target);
        self.gather_around(discs, parked, pegs, parking, target);
    }

    fn gather_around(
        &mut self,
        discs: DiscRange,
        parked: usize,
        pegs: &[u8],
        mut parking: u8,
        target: u8,
    ) {
        let (small, large) = (discs.start..discs.start + parked, discs.start + parked..discs.end);
        let without =
            |taken: u8| pegs.iter().copied().filter(|&peg| peg != taken).collect::<Vec<_>>();
        self.gather(small.clone(), pegs, parking);
        // Large discs that the parked ones bury must wait until the others have freed another peg.
        if self.places[large.clone()].contains(&parking) {
            let free: Vec<usize> =
                large.clone().filter(|&disc| self.places[disc] != parking).collect();
            let mut part = Gatherer {
                places: free.iter().map(|&disc| self.places[disc]).collect(),
                moves: Vec::new(),
                ..*self
            };
            part.gather(0..free.len(), &without(parking), target);
            self.moves.extend(part.moves);
            free.into_iter().for_each(|disc| self.places[disc] = target);
            parking = without(parking).into_iter().find(|&peg| peg != target).unwrap_or(target);
            self.gather(small.clone(), pegs, parking);
        }
        self.gather(large, &without(parking), target);
        self.gather(small, pegs, target);
    }
}
