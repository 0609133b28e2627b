//! All shortest ways on three pegs. The largest disc that must move never comes back to a peg, since
//! its moves in between could be left out. So it goes directly or by the third peg, and before each of
//! its moves the smaller discs make a tower on the peg that is left.

use std::collections::BTreeMap;

use super::{Grammar, ShortestWays};
use crate::puzzle::GasketRules;
use crate::route::Part;
use crate::{Arcs, Job, Result, State};

/// Some ways of one length.
#[derive(Clone)]
struct Ways {
    length: u128,
    parts: Vec<Part>,
}

struct Builder<'a> {
    arcs: &'a Arcs,
    grammar: Grammar,
    /// For two placements of the smallest discs.
    known: BTreeMap<[Vec<u8>; 2], Option<Ways>>,
}

pub(super) fn ways(
    rules: GasketRules,
    from: State,
    goals: &[State],
    job: &mut Job,
) -> Result<Option<ShortestWays>> {
    let mut builder =
        Builder { arcs: rules.arcs(), grammar: Grammar::default(), known: BTreeMap::new() };
    let mut candidates = Vec::new();
    for goal in goals {
        job.spend(20_000 * rules.discs() as u64)?;
        job.afford(500 * builder.known.len() as u64)?;
        candidates.extend(builder.between(&from.places(), &goal.places()));
    }
    let shortest = builder.shortest_of(candidates);
    Ok(shortest.map(|Ways { length, .. }| ShortestWays::new(from, length, builder.grammar)))
}

impl Builder<'_> {
    fn between(&mut self, from: &[u8], to: &[u8]) -> Option<Ways> {
        let Some(top) = (0..from.len()).rfind(|&disc| from[disc] != to[disc]) else {
            return Some(Ways { length: 0, parts: Vec::new() });
        };
        let key = [from, to].map(|places| places[..=top].to_vec());
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let (source, target) = (from[top], to[top]);
        let itineraries = [&[source, target][..], &[source, 3 - source - target, target]];
        let candidates =
            itineraries.into_iter().filter_map(|stops| self.along(stops, &from[..top], &to[..top]));
        let candidates = candidates.collect();
        let shortest = self.shortest_of(candidates);
        self.known.insert(key, shortest.clone());
        shortest
    }

    /// The shortest ways on which a disc stops on these pegs, while the smaller ones go between two placements.
    fn along(&mut self, stops: &[u8], first: &[u8], last: &[u8]) -> Option<Ways> {
        let (mut legs, mut smaller) = (Vec::new(), first.to_vec());
        for hop in stops.windows(2) {
            let (from, to) = (hop[0].into(), hop[1].into());
            let tower = vec![3 - hop[0] - hop[1]; first.len()];
            self.arcs.allow(from, to).then_some(())?;
            legs.push(self.between(&smaller, &tower)?);
            legs.push(Ways { length: 1, parts: vec![Part::Carry { from, to, count: 1 }] });
            smaller = tower;
        }
        legs.push(self.between(&smaller, last)?);
        let length = legs.iter().map(|leg| leg.length).sum();
        Some(Ways { length, parts: legs.into_iter().flat_map(|leg| leg.parts).collect() })
    }

    /// A new symbol for the shortest of some candidates.
    fn shortest_of(&mut self, candidates: Vec<Ways>) -> Option<Ways> {
        let length = candidates.iter().map(|ways| ways.length).min()?;
        let shortest = candidates.into_iter().filter(|ways| ways.length == length);
        let symbol = self.grammar.define(&shortest.map(|ways| ways.parts).collect::<Vec<_>>());
        Some(Ways { length, parts: vec![symbol] })
    }
}
