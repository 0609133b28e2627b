//! How many states lie at each distance from one.

use super::breadth_first::BitsetSearch;
use super::numbering::Numbering;
use super::set::{StateSet, Word};
use super::symmetry::Symmetry;
use crate::job::too_much_work;
use crate::puzzle::PlainRules;
use crate::search::Direction;
use crate::search::Distance;
use crate::search::reservoir::Reservoir;
use crate::solve::frame_stewart::Lengths;
use crate::{Job, Result, Rules, State};

/// The most states that a complete search is begun on: some minutes' work.
const MAX_STATES: f64 = 2e11;

/// The sizes of the layers up to the one wanted, whose states are offered to `reservoir`.
pub(crate) fn layers(
    rules: PlainRules,
    start: &State,
    wanted: Distance,
    reservoir: &mut Reservoir,
    job: &mut Job,
) -> Result<Vec<u64>> {
    let occupied: Vec<_> = start.piles().map(|pile| !pile.is_empty()).collect();
    let namings = rules.arcs().symmetries(|peg| occupied[peg]);
    if let Some(discs) = covered(rules, wanted) {
        let distinct = (rules.pegs() as f64).powi(discs as i32) / namings.len() as f64;
        job.afford(least_bytes(&rules.for_smallest(discs), distinct) as u64)?;
        if distinct > MAX_STATES {
            return Err(too_much_work());
        }
    }
    let numbering = Numbering::new(rules, rules.discs(), Direction::Forward);
    let symmetry = Symmetry::new(&numbering, namings);
    let mut search =
        BitsetSearch::new(&numbering, &[numbering.number(&start.places())], Some(&symmetry));
    search.forget();
    let (mut sizes, mut found) = (Vec::new(), 0);
    loop {
        let size = size_of_layer(search.last(), &symmetry);
        sizes.push(size);
        found += size;
        job.report_layer(size);
        job.reach(found as f64 / numbering.order() as f64);
        if wanted == Distance::Exactly(search.depth() as u128)
            || !search.advance(None, job.memory(), job)?
        {
            break;
        }
    }
    let last = sizes.len() - 1;
    if reservoir.is_wanted()
        && [Distance::Farthest, Distance::Exactly(last as u128)].contains(&wanted)
    {
        for block in &search.layers()[last].blocks {
            for renaming in symmetry.unfold(block.number) {
                job.spend(5 * block.states)?;
                block.each_number(&numbering, |number| {
                    reservoir.offer(|| state_of(&numbering, number, &renaming.names));
                });
            }
        }
    }
    Ok(sizes)
}

/// How many of the smallest discs the search is sure to take through all their states.
fn covered(rules: PlainRules, wanted: Distance) -> Option<usize> {
    let Distance::Exactly(distance) = wanted else {
        return rules.is_connected().then_some(rules.discs());
    };
    let towers = rules.standard().map(|_| Lengths::new(rules.pegs(), rules.discs()))?;
    (1..=rules.discs()).rfind(|&discs| towers.of(rules.pegs(), discs) <= distance)
}

/// Somewhat less than a search of so many states takes at its widest.
fn least_bytes(rules: &Rules, states: f64) -> f64 {
    let words = states / (rules.pegs() as f64).powi(64_usize.ilog(rules.pegs()) as i32);
    if !rules.is_reversible() {
        return 8.0 * words;
    }
    // The share of the words that are in two layers falls as the layers grow in number.
    let share = match rules.standard() {
        Some(_) => (50.0
            / Lengths::new(rules.pegs(), rules.discs()).of(rules.pegs(), rules.discs()) as f64)
            .min(0.7),
        None => 0.01,
    };
    size_of::<Word>() as f64 * words * share
}

fn size_of_layer(layer: &StateSet, symmetry: &Symmetry) -> u64 {
    layer.blocks.iter().map(|block| block.states * symmetry.weight(block.number)).sum()
}

fn state_of(numbering: &Numbering, number: u64, names: &[u8]) -> State {
    let places: Vec<_> =
        numbering.digits(number, numbering.discs).map(|peg| names[peg as usize]).collect();
    State::sorted(&places, names.len())
}
