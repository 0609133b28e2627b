//! All the shortest ways of a task, counted and looked up without being listed.

mod gasket;
mod grammar;

use num_bigint::BigUint;

pub(crate) use grammar::Grammar;

use crate::route::Part;
use crate::search::limits::{Forecast, Limits};
use crate::search::{Columns, bitset, hash};
use crate::solve::Task;
use crate::sorting::sorted;
use crate::{Job, Puzzle, Result, Rules, Solution, State};

/// A search that keeps its layers takes at most about so many bytes for a state.
const BYTES_PER_STATE: f64 = 20.0;

/// What [`shortest_ways`] finds.
#[derive(Clone, Debug)]
pub struct ShortestWays {
    /// The moves in each way.
    pub length: u128,
    /// How many ways there are.
    pub count: BigUint,
    pub(crate) start: State,
    pub(crate) grammar: Grammar,
}

impl ShortestWays {
    pub(crate) fn new(start: State, length: u128, grammar: Grammar) -> Self {
        Self { length, count: grammar.count().clone(), start, grammar }
    }

    /// The way of an index below the count, in an order that is always the same.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let ways = shortest_ways(&Puzzle::classic(2).between("AB", "BA"), &mut Job::default())?.unwrap();
    /// assert_eq!(ways.way_at(1_u8).unwrap().route().length(), 3);
    /// assert!(ways.way_at(2_u8).is_none());
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn way_at(&self, index: impl Into<BigUint>) -> Option<Solution> {
        let index = Some(index.into()).filter(|index| *index < self.count)?;
        Some(Solution { start: self.start, script: self.grammar.script(index), proven: true })
    }
}

/// Every shortest way to a puzzle's nearest goals, or `None` if there is no way. Under plain rules on
/// three pegs they are found at any size, and otherwise by a search.
///
/// ```
/// use hanoi_core::{Job, Puzzle, shortest_ways};
///
/// let ways = shortest_ways(&Puzzle { pegs: 4, ..Puzzle::classic(4) }, &mut Job::default())?.unwrap();
/// assert_eq!((ways.length, ways.count), (9, 22_u8.into()));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn shortest_ways(puzzle: &Puzzle, job: &mut Job) -> Result<Option<ShortestWays>> {
    let rules = puzzle.rules()?;
    let (from, goals) = (puzzle.start(&rules)?, puzzle.goals(&rules)?);
    if let Some(gasket) = rules.gasket() {
        return gasket::ways(gasket, from, &goals, job);
    }
    let Some(columns) = columns(&rules, from, &goals, job)? else { return Ok(None) };
    let length = columns.len() as u128 - 1;
    Ok(Some(ShortestWays::new(from, length, grammar_of(&rules, columns, job)?)))
}

/// The states on the shortest ways, unless there is no way.
pub(crate) fn columns(
    rules: &Rules,
    from: State,
    goals: &[State],
    job: &mut Job,
) -> Result<Option<Columns>> {
    if goals.contains(&from) {
        return Ok(Some(vec![vec![from]]));
    }
    let tasks = goals.iter().map(|&to| Task { rules, from, to });
    let widest = tasks.max_by_key(Task::moving).expect("a puzzle has a goal");
    let (order, memory, moving) = (widest.order(), job.memory() as f64, widest.moving());
    let forecast = (BYTES_PER_STATE * order > memory).then(|| Forecast::new(order, memory));
    let limits = Limits { fewer_than: u128::MAX, forecast };
    match rules.plain().filter(|&plain| bitset::suits(plain, moving)) {
        Some(plain) => bitset::columns(plain, (&from, goals), moving, limits, job),
        None => hash::columns(rules, (&from, goals), limits, job),
    }
}

/// A symbol for each state, which stands for any move into the next column and the rest from there.
fn grammar_of(rules: &Rules, columns: Columns, job: &mut Job) -> Result<Grammar> {
    let mut grammar = Grammar::default();
    let mut next: Vec<(State, Part)> = Vec::new();
    for column in columns.into_iter().rev() {
        let mut here = Vec::with_capacity(column.len());
        for state in sorted(column) {
            job.spend(2_000)?;
            let (stacks, mut alternatives) = (state.located(), Vec::new());
            rules.each_move(&stacks, |step| {
                let target = stacks.after(step);
                if let Ok(at) = next.binary_search_by(|(state, _)| state.cmp(&target)) {
                    alternatives.push(vec![step.into(), next[at].1]);
                }
            });
            if next.is_empty() {
                alternatives.push(Vec::new());
            }
            here.push((state, grammar.define(&alternatives)));
        }
        next = here;
    }
    Ok(grammar)
}
