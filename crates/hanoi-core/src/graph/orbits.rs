//! The classes of states that differ only in the names of pegs or discs that the rules treat alike.

use super::Vertices;
use crate::job::filled;
use crate::puzzle::KnownRules;
use crate::sorting::sorted;
use crate::{Job, Result, Rules, State};

const UNPLACED: u32 = u32::MAX;

pub(crate) struct Orbits {
    /// The orbit of each vertex. They are numbered in the order of their first vertices.
    pub of: Vec<u32>,
    /// The first vertex of each.
    pub representatives: Vec<u32>,
}

impl Orbits {
    /// The orbits of a whole graph, under symmetries that take some states to each other.
    pub fn new(rules: &Rules, vertices: &Vertices, kept: &[State], job: &mut Job) -> Result<Self> {
        let generators = rules.known().map(|known| generators(known, kept)).unwrap_or_default();
        let maps: Vec<_> =
            generators.iter().map(|one| VertexMap::new(one, rules, vertices)).collect();
        let effort = maps.len() as u64 * if vertices.list().is_some() { 500 } else { 10 };
        let (mut of, mut representatives) = (filled(UNPLACED, vertices.order())?, Vec::new());
        let mut open = Vec::new();
        for first in 0..of.len() {
            if of[first] != UNPLACED {
                continue;
            }
            of[first] = representatives.len() as u32;
            representatives.push(first as u32);
            open.push(first);
            while let Some(vertex) = open.pop() {
                job.spend(effort)?;
                for image in maps.iter().map(|map| map.image(vertex)) {
                    if of[image] == UNPLACED {
                        of[image] = of[first];
                        open.push(image);
                    }
                }
            }
        }
        Ok(Self { of, representatives })
    }

    /// About the most states in an orbit: each swap of pegs brings one more peg to be permuted.
    pub fn largest(rules: &Rules, kept: &[State]) -> f64 {
        let swaps = rules.known().map_or(0, |known| generators(known, kept).len());
        (1..=swaps + 1).map(|pegs| pegs as f64).product()
    }
}

/// A new name for each peg, and for each disc from 1 on.
struct Symmetry {
    pegs: Vec<u8>,
    discs: Vec<u8>,
}

impl Symmetry {
    fn image(&self, state: &State) -> State {
        let piles = sorted(self.pegs.iter().zip(state.piles()));
        let renamed = piles.iter().flat_map(|(_, pile)| {
            pile.iter().map(|&disc| self.discs[usize::from(disc) - 1]).chain([0])
        });
        State::from_cells(&renamed.collect::<Vec<_>>(), self.pegs.len())
    }
}

/// Symmetries whose products are most or all of those that there are.
fn generators(rules: KnownRules, kept: &[State]) -> Vec<Symmetry> {
    let (pegs, discs): (Vec<u8>, Vec<u8>) =
        ((0..rules.pegs() as u8).collect(), (1..=rules.discs() as u8).collect());
    let swapped = |names: &[u8], one, other| {
        let mut names = names.to_vec();
        names.swap(one, other);
        names
    };
    let (kept, capacities) = (sorted(kept.iter().copied()), rules.capacities());
    let holds = |symmetry: &Symmetry| {
        let name = |peg: usize| usize::from(symmetry.pegs[peg]);
        rules.arcs().pairs().iter().all(|&(from, to)| rules.arcs().allow(name(from), name(to)))
            && (0..rules.pegs()).all(|peg| capacities[peg] == capacities[name(peg)])
            && kept.iter().all(|state| kept.binary_search(&symmetry.image(state)).is_ok())
    };
    let of_pegs = |pegs| Symmetry { pegs, discs: discs.clone() };
    let with_next_twin =
        |peg| (peg + 1..rules.pegs()).map(|other| of_pegs(swapped(&pegs, peg, other))).find(holds);
    let mut generators: Vec<_> = (0..rules.pegs()).filter_map(with_next_twin).collect();
    if generators.is_empty() {
        let turns_and_mirrors = rules.arcs().symmetries(|_| false).into_iter().skip(1);
        generators.extend(turns_and_mirrors.map(of_pegs).filter(holds));
    }
    let alike = (1..rules.discs()).filter(|&disc| rules.is_like_next(disc));
    let of_discs = |disc| Symmetry { pegs: pegs.clone(), discs: swapped(&discs, disc - 1, disc) };
    generators.extend(alike.map(of_discs).filter(holds));
    generators
}

/// A symmetry, as it acts on vertices.
enum VertexMap<'a> {
    Listed(&'a Symmetry, &'a Vertices),
    /// A vertex is a number in base `pegs`. Its lower digits and its higher ones have a table each.
    Numbered {
        low: Vec<u32>,
        high: Vec<u32>,
    },
}

impl<'a> VertexMap<'a> {
    fn new(symmetry: &'a Symmetry, rules: &Rules, vertices: &'a Vertices) -> Self {
        if vertices.list().is_some() {
            return Self::Listed(symmetry, vertices);
        }
        let with_digit = |table: Vec<u32>, _| {
            let longer = |number| {
                symmetry
                    .pegs
                    .iter()
                    .map(move |&name| number * rules.pegs() as u32 + u32::from(name))
            };
            table.into_iter().flat_map(longer).collect()
        };
        let table = |digits: usize| (0..digits).fold(vec![0], with_digit);
        Self::Numbered { low: table(rules.discs() / 2), high: table(rules.discs().div_ceil(2)) }
    }

    fn image(&self, vertex: usize) -> usize {
        match self {
            Self::Listed(symmetry, vertices) => vertices
                .vertex(&symmetry.image(&vertices.state(vertex)))
                .expect("a symmetry takes states to states"),
            Self::Numbered { low, high } => {
                high[vertex / low.len()] as usize * low.len() + low[vertex % low.len()] as usize
            }
        }
    }
}
