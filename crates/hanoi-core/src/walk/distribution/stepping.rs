//! Pushes the whole distribution along, one move at a time.

use crate::graph::{Graph, Orbits, Vertices};
use crate::walk::Walk;
use crate::walk::chain::{Chain, Fate};
use crate::{Code, Error, Job, Reason, Result};

/// The most work, as steps times arcs.
const MAX_STEPPING: f64 = 3e10;
/// Once less than this is still walking, more steps change nothing.
const NEGLIGIBLE: f64 = 1e-15;
/// From this share of the most work on, a walk that must fade in time has to keep half the pace for that.
const TRIAL_SHARE: f64 = 1.0 / 64.0;
/// Past so many states, a walk of a few moves is followed only as far as it can go.
const MAX_NEARBY: usize = 100_000;

fn too_long() -> Error {
    Code::TooLarge.at("moves", Reason::TooManySteps)
}

/// The chance of having ended within each of some numbers of moves, of which the greatest is `most`.
pub(super) fn chances(walk: &Walk, moves: &[f64], most: f64, job: &mut Job) -> Result<Vec<f64>> {
    step(&chain_for(walk, most, job)?, moves, most, job)
}

fn chain_for<'a>(walk: &'a Walk, most: f64, job: &mut Job) -> Result<Chain<'a>> {
    let Walk { rules, start, goals, .. } = walk;
    let order = Vertices::count(rules, 16 * MAX_NEARBY as u64, job)?;
    let limit = order.map_or(MAX_NEARBY, |order| order / 16);
    if let Some(start) = start.filter(|_| most < limit as f64)
        && let Some(nearby) = Graph::within(rules, &start, most.max(1.0) as usize, limit, job)?
    {
        return Ok(Chain::on(walk, nearby));
    }
    // Where every state leads to every other, the slowest walks go on until they have seen most of them.
    if walk.is_known_connected() {
        let steps = most.min(rules.placements() / goals.len() as f64);
        if steps * 3.0 * rules.placements() / Orbits::largest(rules, goals) > MAX_STEPPING {
            return Err(too_long());
        }
    }
    Chain::folded(walk, 24, job)
}

fn step(chain: &Chain, moves: &[f64], most: f64, job: &mut Job) -> Result<Vec<f64>> {
    let adjacency = &chain.adjacency;
    let work = (adjacency.order() + adjacency.arc_count()) as f64;
    let mut here = vec![0.0; adjacency.order()];
    here[chain.starts()].fill(1.0 / chain.starts().len() as f64);
    let mut next = here.clone();
    let collect = |chances: &mut [f64]| {
        chain.goals.iter().map(|&goal| std::mem::take(&mut chances[goal as usize])).sum::<f64>()
    };
    let mut ended = vec![if chain.walk.at_least_one_move { 0.0 } else { collect(&mut here) }];
    let (mut walking, must_fade) = (1.0, most * work > MAX_STEPPING);
    while walking > NEGLIGIBLE && ended.len() as f64 <= most {
        let done = ended.len() as f64 * work / MAX_STEPPING;
        if done > 1.0 || (must_fade && done > TRIAL_SHARE && walking > NEGLIGIBLE.powf(done / 2.0))
        {
            return Err(too_long());
        }
        job.afford(16 * ended.len() as u64)?;
        job.reach((ended.len() as f64 / most).max(walking.log(NEGLIGIBLE)));
        job.spend(2 * work as u64)?;
        next.fill(0.0);
        walking = 0.0;
        for (vertex, &chance) in here.iter().enumerate() {
            if chance > 0.0 && chain.fates[vertex] != Fate::Lost {
                let nexts = adjacency.successors(vertex);
                let share = chance / nexts.len() as f64;
                nexts.iter().for_each(|&target| next[target as usize] += share);
                walking += chance;
            }
        }
        ended.push((ended[ended.len() - 1] + collect(&mut next)).min(1.0));
        std::mem::swap(&mut here, &mut next);
    }
    Ok(moves.iter().map(|&within| ended[(within as usize).min(ended.len() - 1)]).collect())
}
