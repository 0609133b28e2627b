//! The diameter and the radius, from the few searches that it takes to bound every eccentricity well
//! enough (Takes and Kosters, 2011). States in one orbit have the same eccentricity.

use super::sweep::Sweep;
use super::{Orbits, UNREACHED};
use crate::search::Direction;
use crate::{Job, Result};

/// The greatest and the least distance from a state to its farthest.
#[derive(Clone, Copy)]
pub(super) struct Extremes {
    pub diameter: u32,
    pub radius: u32,
}

/// What is known of an orbit's eccentricity.
#[derive(Clone, Copy)]
struct Bounds {
    lower: u32,
    upper: u32,
}

/// The least and the greatest distance between a source and the states of an orbit.
#[derive(Clone, Copy)]
struct Spread {
    nearest: u32,
    farthest: u32,
}

/// The memory that this takes for each orbit.
pub(super) const BYTES_PER_ORBIT: u64 = 40;

/// The extremes of a connected graph.
pub(super) fn extremes(sweep: &mut Sweep, orbits: &Orbits, job: &mut Job) -> Result<Extremes> {
    let count = orbits.representatives.len();
    let mut bounds = vec![Bounds { lower: 0, upper: UNREACHED }; count];
    let mut found = Extremes { diameter: 0, radius: UNREACHED };
    let mut open: Vec<usize> = (0..count).collect();
    for round in 0_u32.. {
        // By turns, what may be the most remote orbit, and the most central.
        let source = if round % 2 == 0 {
            open.iter().max_by_key(|&&orbit| (bounds[orbit].upper, bounds[orbit].lower))
        } else {
            open.iter().min_by_key(|&&orbit| (bounds[orbit].lower, bounds[orbit].upper))
        };
        let Some(&source) = source else { break };
        job.reach(1.0 - (open.len() as f64).log(count as f64 + 1.0));

        let is_directed = sweep.is_directed();
        let mut measure = |direction| spreads(sweep, orbits, &open, source, direction, job);
        let (eccentricity, outward) = measure(Direction::Forward)?;
        let inward = if is_directed { &measure(Direction::Backward)?.1 } else { &outward };
        for &orbit in &open {
            let Bounds { lower, upper } = &mut bounds[orbit];
            *lower =
                (*lower).max(inward[orbit].farthest).max(eccentricity - outward[orbit].nearest);
            *upper = (*upper).min(inward[orbit].nearest + eccentricity);
            found =
                Extremes { diameter: found.diameter.max(*lower), radius: found.radius.min(*upper) };
        }
        open.retain(|&orbit| {
            bounds[orbit].upper > found.diameter || bounds[orbit].lower < found.radius
        });
    }
    Ok(found)
}

/// How far one search from an orbit goes, and the spread of each orbit that is `open`.
fn spreads(
    sweep: &mut Sweep,
    orbits: &Orbits,
    open: &[usize],
    source: usize,
    direction: Direction,
    job: &mut Job,
) -> Result<(u32, Vec<Spread>)> {
    const CLOSED: Spread = Spread { nearest: 0, farthest: UNREACHED };
    let mut spreads = vec![CLOSED; orbits.representatives.len()];
    open.iter().for_each(|&orbit| spreads[orbit] = Spread { nearest: UNREACHED, farthest: 0 });
    let depth = sweep.run(orbits.representatives[source], direction, job, |vertex, distance| {
        let Spread { nearest, farthest } = &mut spreads[orbits.of[vertex] as usize];
        (*nearest, *farthest) = ((*nearest).min(distance), (*farthest).max(distance));
        *farthest != CLOSED.farthest
    })?;
    Ok((depth, spreads))
}
