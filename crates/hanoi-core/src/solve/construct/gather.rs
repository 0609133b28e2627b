//! Gathering scattered discs into a tower, where every stack is in order.

use super::Transfer;
use super::stances::{Fares, Stances, Step};
use super::tables::Tables;
use crate::puzzle::{DiscSet, PegSet};
use crate::search::Direction;
use crate::search::dijkstra::NEVER;
use crate::{Job, Result};

pub struct Gatherer<'a, 'w> {
    pub tables: &'a mut Tables,
    pub job: &'a mut Job<'w>,
    /// Going backward finds the reverse of a way from a tower.
    pub direction: Direction,
    pub guess: Guess,
    /// The peg of every disc.
    pub places: Vec<u8>,
    pub transfers: Vec<Transfer>,
}

/// How scattered discs are thought to differ from a tower. No one guess is best for every state.
#[derive(Clone, Copy)]
pub struct Guess {
    /// So many more of them, or fewer, belong in the large part.
    more_large: isize,
    /// The small ones had better never wait on the target.
    spares_target: bool,
}

impl Guess {
    /// Those worth trying, the plainest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [0, 1, 2, -1, -4].into_iter().flat_map(|more_large| {
            [false, true].map(|spares_target| Self { more_large, spares_target })
        })
    }
}

/// The small discs wait on the `first` peg while the large ones that it does not bury gather on the
/// `meeting` peg, and then on the `second` while all the large ones gather.
struct Parking {
    first: usize,
    meeting: usize,
    second: usize,
}

impl Gatherer<'_, '_> {
    /// Brings some discs to `target`, and says whether it could. They all lie on `pegs`, on top of any others.
    pub fn gather(&mut self, discs: DiscSet, pegs: PegSet, target: usize) -> Result<bool> {
        let Some(largest) = discs.filter(|disc| self.peg_of(disc) != target).last() else {
            return Ok(true);
        };
        let discs = discs.filter(|disc| disc <= largest);
        if self.occupied(discs).len() == 1 {
            self.transfer(discs, pegs, target);
            return Ok(true);
        }
        let height = self.tables.large_part(pegs, discs.len(), self.job)?;
        let height =
            height.saturating_add_signed(self.guess.more_large).max(height.min(2)).min(discs.len());
        let (small, large) = discs.split(discs.len() - height);
        let Some(Parking { first, meeting, second }) = self.parking(small, large, pegs, target)?
        else {
            return self.gather_singly(discs, pegs, target);
        };
        let unburied = large.filter(|disc| self.peg_of(disc) != first);
        Ok(self.gather(small, pegs, first)?
            && self.gather(unburied, pegs.without(first), meeting)?
            && self.gather(small, pegs, second)?
            && self.gather(large, pegs.without(second), target)?
            && self.gather(small, pegs, target)?)
    }

    /// The most promising way to keep the small discs aside, judged as if each part were a tower.
    fn parking(
        &mut self,
        small: DiscSet,
        large: DiscSet,
        pegs: PegSet,
        target: usize,
    ) -> Result<Option<Parking>> {
        let Some(head) = small.last().filter(|_| large.len() > 1) else { return Ok(None) };
        let (roomy, occupied) = (self.roomy(small.toggled(large), pegs), self.occupied(large));
        let small_fares = self.fares(pegs, small.len())?;
        let mut options = Vec::new();
        for peg in self.tables.parkings(pegs).filter(|peg| roomy.has(peg)).iter() {
            let others = roomy.without(peg);
            if others.len() >= 3 && self.tables.arcs.are_strong_on(others) {
                options.push((peg, self.fares(others, large.len())?));
            }
        }
        let mut best = (NEVER, None);
        for ((first, before), (second, after)) in
            options.iter().flat_map(|one| options.iter().map(move |other| (one, other)))
        {
            let (first, second) = (*first, *second);
            if second == target
                || self.guess.spares_target && first == target
                || (first == second) == occupied.has(first)
            {
                continue;
            }
            for meeting in roomy.without(first).without(second).iter() {
                let start = self.peg_of(head);
                let farthest = occupied
                    .without(first)
                    .filter(|peg| roomy.has(peg))
                    .iter()
                    .map(|peg| before.of(peg, meeting))
                    .max();
                let costs = [
                    if roomy.has(start) { small_fares.of(start, first) } else { 0 },
                    farthest.unwrap_or(0),
                    small_fares.of(first, second),
                    after.of(meeting, target),
                    if first == second { 0 } else { after.of(first, target) },
                    small_fares.of(second, target),
                ];
                let cost = costs.into_iter().fold(0, u128::saturating_add);
                if cost < best.0 {
                    best = (cost, Some(Parking { first, meeting, second }));
                }
            }
        }
        Ok(best.1)
    }

    /// Gathers all but the largest few, and then takes the best way through the stances.
    fn gather_singly(&mut self, discs: DiscSet, pegs: PegSet, target: usize) -> Result<bool> {
        let most = if self.tables.arcs.are_complete_on(pegs) {
            1
        } else {
            self.tables.most_singles(discs.len())
        };
        let (small, singles) = discs.split(discs.len() - most);
        let (singles, roomy): (Vec<_>, _) = (singles.iter().collect(), self.roomy(discs, pegs));
        let (count, fares) = (self.tables.pegs(), self.fares(roomy, small.len())?);
        let hops = match self.direction {
            Direction::Forward => self.tables.hops(pegs, roomy),
            Direction::Backward => reversed(&self.tables.hops(roomy, pegs), count),
        };
        let stances = Stances {
            pegs: count,
            pieces: singles.len(),
            small: vec![fares.clone(); count],
            large: vec![Some(hops); count],
        };
        self.job.spend(150 * pegs.len().pow(singles.len() as u32 + 1) as u64)?;

        let start = self.peg_of(small.last().unwrap_or(0));
        let source = |peg| {
            let places = [peg].into_iter().chain(singles.iter().map(|&disc| self.peg_of(disc)));
            (stances.number(places), if roomy.has(start) { fares.of(start, peg) } else { 0 })
        };
        let Some(path) = stances.search(roomy.iter().map(source)).path(stances.all_on(target))
        else {
            return Ok(false);
        };
        if !self.gather(small, pegs, stances.peg_of(path[0], 0))? {
            return Ok(false);
        }
        for Step { mover, from, to, .. } in stances.steps(&path) {
            match mover.checked_sub(1) {
                Some(single) => self.transfer(
                    DiscSet::from_iter([singles[single]]),
                    PegSet::from_iter([from, to]),
                    to,
                ),
                None => self.transfer(small, pegs, to),
            }
        }
        Ok(true)
    }

    fn transfer(&mut self, discs: DiscSet, pegs: PegSet, to: usize) {
        let (from, roomy) = (self.peg_of(discs.last().unwrap_or(0)), self.roomy(discs, pegs));
        // The tables allow for a short peg only if it is empty.
        let pegs = pegs.filter(|peg| roomy.has(peg) || self.load(peg, discs) == 0);
        self.transfers.push(Transfer { discs, pegs, from, to });
        discs.iter().for_each(|disc| self.places[disc] = to as u8);
    }

    fn fares(&mut self, pegs: PegSet, height: usize) -> Result<Fares> {
        let fares = self.tables.fares(pegs, height, self.job)?;
        Ok(if self.direction == Direction::Forward {
            fares
        } else {
            reversed(&fares, self.tables.pegs())
        })
    }

    fn peg_of(&self, disc: usize) -> usize {
        self.places[disc].into()
    }

    fn occupied(&self, discs: DiscSet) -> PegSet {
        discs.iter().map(|disc| self.peg_of(disc)).collect()
    }

    /// How many other discs are on a peg.
    fn load(&self, peg: usize, discs: DiscSet) -> usize {
        (0..self.places.len()).filter(|&disc| !discs.has(disc) && self.peg_of(disc) == peg).count()
    }

    /// Those of some pegs that have room for all of some discs.
    fn roomy(&self, discs: DiscSet, pegs: PegSet) -> PegSet {
        let capacities = &self.tables.capacities;
        pegs.filter(|peg| {
            capacities[peg] >= self.places.len()
                || self.load(peg, discs) + discs.len() <= capacities[peg]
        })
    }
}

fn reversed(fares: &Fares, pegs: usize) -> Fares {
    Fares::new(pegs, |from, to| fares.of(to, from))
}
