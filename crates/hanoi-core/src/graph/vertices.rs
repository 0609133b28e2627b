//! A number for each state.

use std::ops::ControlFlow;

use crate::job::room_for;
use crate::puzzle::{KnownRules, MAX_DISCS};
use crate::{Job, Move, Result, Rules, State};

/// The vertices of a state graph, or of a part of one.
#[derive(Clone, Debug)]
pub struct Vertices {
    discs: usize,
    pegs: usize,
    /// The cells of every state, in ascending order. Without a list, a vertex is its state read
    /// as a number in base `pegs`.
    list: Option<Vec<u8>>,
    /// The rules by which a state is taken for its shape, if the vertices are shapes.
    folding: Option<Box<Rules>>,
}

impl Vertices {
    /// How many states the rules admit, if that is at most `limit`.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let rules = Puzzle::classic(3).rules()?;
    /// assert_eq!(Vertices::count(&rules, 100, &mut Job::default())?, Some(27));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(rules: &Rules, limit: u64, job: &mut Job) -> Result<Option<usize>> {
        let limit = limit.min(u32::MAX.into());
        let placements = (rules.pegs() as u64).saturating_pow(rules.discs() as u32);
        if rules.known().is_some_and(KnownRules::has_tall_pegs)
            && (rules.keeps_order() || placements > limit)
        {
            return Ok((placements <= limit).then_some(placements as usize));
        }
        let mut count = 0_u64;
        let mut spent = Ok(());
        rules.each_state(&mut |_| {
            count += 1;
            spent = job.spend(30);
            if count > limit || spent.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        spent.map(|()| (count <= limit).then_some(count as usize))
    }

    /// All `order` states that the rules admit.
    pub(crate) fn all(rules: &Rules, order: usize, job: &mut Job) -> Result<Self> {
        if rules.plain().is_some() {
            return Ok(Self::from_list(rules, None));
        }
        job.spend(300 * order as u64)?;
        let width = rules.discs() + rules.pegs();
        let mut cells = room_for(order * width)?;
        rules.each_state(&mut |state| {
            cells.extend_from_slice(state.cells());
            ControlFlow::Continue(())
        });
        Ok(Self::listing(rules, cells.chunks(width).collect()))
    }

    /// Just the states with these cells.
    pub(crate) fn listing(rules: &Rules, mut rows: Vec<&[u8]>) -> Self {
        rows.sort_unstable();
        Self::from_list(rules, Some(rows.concat()))
    }

    /// Vertices from their [`Vertices::list`].
    pub(crate) fn from_list(rules: &Rules, list: Option<Vec<u8>>) -> Self {
        Self { discs: rules.discs(), pegs: rules.pegs(), list, folding: None }
    }

    /// The same vertices, which must be shapes, as standing for all their colourings.
    pub(crate) fn folded(self, rules: &Rules) -> Self {
        Self { folding: rules.has_colours().then(|| Box::new(rules.clone())), ..self }
    }

    /// The states as plain data, to send to another thread, where the rules alone do not give them.
    pub(crate) fn list(&self) -> Option<&[u8]> {
        self.list.as_deref()
    }

    /// How many vertices there are.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let vertices = layout(&Puzzle::classic(3), None, &mut Job::default())?.vertices;
    /// assert_eq!(vertices.order(), 27);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn order(&self) -> usize {
        match &self.list {
            Some(list) => list.len() / (self.discs + self.pegs),
            None => self.pegs.pow(self.discs as u32),
        }
    }

    /// The state of a vertex, which must be below [`Vertices::order`].
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let vertices = layout(&Puzzle::classic(3), None, &mut Job::default())?.vertices;
    /// assert_eq!(vertices.state(26).perfect_peg(), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state(&self, mut vertex: usize) -> State {
        if let Some(list) = &self.list {
            return State::from_cells(self.row(list, vertex), self.pegs);
        }
        let mut places = [0; MAX_DISCS];
        for place in &mut places[..self.discs] {
            *place = (vertex % self.pegs) as u8;
            vertex /= self.pegs;
        }
        State::sorted(&places[..self.discs], self.pegs)
    }

    /// The vertex of a state, or in a folded layout that of its shape, if it has one.
    ///
    /// ```
    /// # use hanoi_core::*;
    /// let vertices = layout(&Puzzle::classic(3), None, &mut Job::default())?.vertices;
    /// assert_eq!(vertices.vertex(&vertices.state(5)), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn vertex(&self, state: &State) -> Option<usize> {
        let Some(list) = &self.list else {
            return Some(
                state.places().iter().rev().fold(0, |sum, &peg| sum * self.pegs + usize::from(peg)),
            );
        };
        let state = self.folding.as_ref().map_or(*state, |rules| rules.shape_of(state));
        let (mut low, mut high) = (0, self.order());
        while low < high {
            let middle = low.midpoint(high);
            match self.row(list, middle).cmp(state.cells()) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }

    /// The vertex that a move leads to. `after` gives its state, and is not always needed.
    #[inline]
    pub(super) fn neighbour(
        &self,
        vertex: usize,
        step: Move,
        after: impl FnOnce() -> State,
    ) -> Option<usize> {
        if self.list.is_some() {
            return self.vertex(&after());
        }
        let weight = self.pegs.pow(step.disc as u32 - 1);
        Some(vertex - step.from * weight + step.to * weight)
    }

    fn row<'a>(&self, list: &'a [u8], vertex: usize) -> &'a [u8] {
        let width = self.discs + self.pegs;
        &list[vertex * width..][..width]
    }
}
