//! Facts that belong to Lucas's puzzle alone.

mod mean_distance;

pub use mean_distance::mean_distance;

use crate::route::Part;
use crate::solve::towers::{Bundle, TowerWriter, Towers, Way};
use crate::{Code, Job, Move, Puzzle, Result, Route, Script, Solution, pegs};

/// The most discs for which Olive's algorithm, which makes every move in turn, is run.
pub const MAX_OLIVE_DISCS: usize = 20;

/// Olive's algorithm, from the first peg to the last: on odd turns disc 1 moves on round the pegs,
/// and on even turns there is only one other move.
pub fn olive(discs: usize, job: &mut Job) -> Result<Solution> {
    if discs > MAX_OLIVE_DISCS {
        return Err(
            Code::TooLarge.at("discs", format!("use at most {MAX_OLIVE_DISCS}, or call solve"))
        );
    }
    let puzzle = Puzzle::classic(discs);
    let rules = puzzle.rules()?;
    let (start, goal) = (puzzle.start(&rules)?, puzzle.goal(&rules)?);
    job.spend(150 << discs)?;
    let stride = if discs % 2 == 1 { 2 } else { 1 };
    let mut state = start;
    let turns = (1_u32..).map_while(|turn| {
        let is_due = |step: &Move| {
            if turn % 2 == 1 {
                step.disc == 1 && step.to == (step.from + stride) % 3
            } else {
                step.disc > 1
            }
        };
        let step = rules.legal_moves(&state).into_iter().find(is_due).filter(|_| state != goal)?;
        Some(state.carry(step.from, step.to, 1))
    });
    Ok(Solution { start, script: Script::of(turns), proven: true })
}

/// The two candidates for the shortest way between two different states: the best on which the
/// largest disc that differs moves once, and the best on which it moves twice.
///
/// ```
/// use hanoi_core::{Job, Puzzle, candidate_routes};
///
/// let candidates = candidate_routes(&Puzzle::classic(3).between("ABB", "BAA"), &mut Job::default())?;
/// assert_eq!(candidates.unwrap().map(|candidate| candidate.route().length()), [7, 5]);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
pub fn candidate_routes(puzzle: &Puzzle, job: &mut Job) -> Result<Option<[Solution; 2]>> {
    let rules = puzzle.rules()?;
    if !rules.is_classical() {
        return Err(Code::InvalidPuzzle
            .at("puzzle", "there are just two candidates only under the classical rules"));
    }
    let start = puzzle.start(&rules)?;
    let (from, to) = (start.places(), puzzle.goal(&rules)?.places());
    let Some(smaller) = pegs::moving(&from, &to).checked_sub(1) else { return Ok(None) };
    job.spend(Towers::effort(3, smaller))?;
    let towers = Towers::new(3, rules.arcs(), &vec![Bundle::SINGLE; smaller]);
    let (source, target) = (usize::from(from[smaller]), usize::from(to[smaller]));
    let third = 3 - source - target;

    let scripts = [&[source, target][..], &[source, third, target]].map(|stops| {
        let mut writer = TowerWriter::new(&towers);
        let mut tower = 3 - stops[0] - stops[1];
        let mut parts = writer.join(&from[..smaller], tower, Way::Gather);
        for hop in stops.windows(2) {
            let free = 3 - hop[0] - hop[1];
            parts.extend(writer.tower(smaller, tower, free));
            parts.push(Part::Carry { from: hop[0], to: hop[1], count: 1 });
            tower = free;
        }
        parts.extend(writer.join(&to[..smaller], tower, Way::Spread));
        writer.finish(parts)
    });
    let [once, twice] = scripts.each_ref().map(|script| Route::new(start, script).length());
    let [first, second] = scripts;
    Ok(Some([(first, once <= twice), (second, twice <= once)].map(|(script, proven)| Solution {
        start,
        script,
        proven,
    })))
}
