//! Which family some rules belong to, and so which fast paths they may take.
//!
//! A fast path asks for a witness such as [`PlainRules`], which only this file can make. Rules of
//! the general family have none, and are left to methods that do nothing but ask which moves are legal.

use std::ops::Deref;

use super::{MAX_PEGS, Rules};

/// The families of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Family {
    /// Lucas's rules.
    Classical,
    /// Lucas's rules on four pegs or more.
    Standard,
    /// Lucas's rules on any number of pegs, but with some arcs missing.
    Oriented,
    /// Any mix of those with short pegs, equal sizes, slack, lifting and irregular states.
    Variant,
    /// Rules about which no method assumes anything.
    General,
}

impl Rules {
    /// The rules, with their family worked out.
    pub(super) fn classified(self) -> Self {
        // Every field is named, so that a new one does not compile until it has been given a place.
        // Rules in which it is in force are `General`, until the methods for `Variant` allow for it.
        let Self {
            discs,
            pegs,
            ref capacities,
            ref arcs,
            lift,
            irregular,
            too_small: _,
            smaller: _,
            transitive: _,
            family: _,
        } = self;
        let is_plain = !irregular
            && self.has_strict_sizes()
            && lift == 1
            && capacities[..pegs].iter().all(|&capacity| capacity == discs);
        let family = match pegs {
            _ if !is_plain => Family::Variant,
            _ if !arcs.are_complete() => Family::Oriented,
            3 => Family::Classical,
            _ => Family::Standard,
        };
        Self { family, ..self }
    }

    /// Whether no disc may lie on one of a lower number.
    fn has_strict_sizes(&self) -> bool {
        (2..=self.discs).all(|disc| !self.may_lie_on(disc, disc - 1))
    }

    /// The family, by which methods are chosen.
    ///
    /// ```
    /// use hanoi_core::{Family, Puzzle};
    ///
    /// assert_eq!(Puzzle { lift: 2, ..Puzzle::classic(3) }.rules()?.family(), Family::Variant);
    /// assert_eq!(Puzzle { lift: 2, ..Puzzle::classic(1) }.rules()?.family(), Family::Classical);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn family(&self) -> Family {
        self.family
    }

    /// Whether the discs of every stack are known to be always in the order of their numbers.
    ///
    /// ```
    /// # use hanoi_core::Puzzle;
    /// assert!(!Puzzle { slack: 1, ..Puzzle::classic(3) }.rules()?.keeps_order());
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn keeps_order(&self) -> bool {
        self.known().is_some() && !self.irregular && self.has_strict_sizes()
    }

    /// Whether the rules alone show that every move can be undone.
    ///
    /// ```
    /// # use hanoi_core::Puzzle;
    /// assert!(!Puzzle::preset("cyclic", None)?.rules()?.is_reversible());
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn is_reversible(&self) -> bool {
        self.known().is_some() && !self.irregular && self.arcs.are_symmetric()
    }

    pub(crate) fn known(&self) -> Option<KnownRules<'_>> {
        (self.family != Family::General).then_some(KnownRules(self))
    }

    pub(crate) fn plain(&self) -> Option<PlainRules<'_>> {
        use Family::{Classical, Oriented, Standard};
        matches!(self.family, Classical | Standard | Oriented).then_some(PlainRules(self))
    }

    pub(crate) fn gasket(&self) -> Option<GasketRules<'_>> {
        self.plain().filter(|_| self.pegs == 3).map(GasketRules)
    }

    pub(crate) fn short_pegs(&self) -> Option<ShortPegRules<'_>> {
        self.known()?.with_tall_pegs()?.gasket().map(|_| ShortPegRules(self))
    }

    pub(crate) fn standard(&self) -> Option<StandardRules<'_>> {
        self.plain().filter(|_| self.family == Family::Standard).map(StandardRules)
    }

    pub(crate) fn classical(&self) -> Option<ClassicalRules<'_>> {
        self.gasket().filter(|_| self.family == Family::Classical).map(ClassicalRules)
    }

    /// The same rules, but as if nothing were known about them.
    #[cfg(test)]
    pub(crate) fn unclassified(self) -> Self {
        Self { family: Family::General, ..self }
    }
}

macro_rules! witness {
    ($(#[$doc:meta])* $name:ident: $inner:ty => $target:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(crate) struct $name<'a>($inner);

        impl<'a> Deref for $name<'a> {
            type Target = $target;

            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }
    };
}

witness!(
    /// Rules of any family but the general one.
    KnownRules: &'a Rules => Rules
);
witness!(
    /// Lucas's rules but for the number of pegs and the arcs.
    PlainRules: &'a Rules => Rules
);
witness!(
    /// Plain rules on three pegs, whose graph is a part of the gasket.
    GasketRules: PlainRules<'a> => PlainRules<'a>
);
witness!(
    /// Rules on three pegs that are plain but for their heights.
    ShortPegRules: &'a Rules => Rules
);
witness!(
    /// Plain rules with all arcs, on four pegs or more.
    StandardRules: PlainRules<'a> => PlainRules<'a>
);
witness!(
    /// Lucas's rules.
    ClassicalRules: GasketRules<'a> => GasketRules<'a>
);

impl KnownRules<'_> {
    /// Whether any disc may lie on any other, so that only their colours tell them apart.
    pub fn has_discs_alike(self) -> bool {
        self.may_lie_on(self.discs, 1)
    }

    /// Whether a disc and the next can be swapped without any move noticing.
    pub fn is_like_next(self, disc: usize) -> bool {
        let relations = |disc| {
            (1..=self.discs)
                .map(move |other| (self.may_lie_on(disc, other), self.may_lie_on(other, disc)))
        };
        relations(disc).eq(relations(disc + 1))
    }

    /// Whether every peg can hold all the discs.
    pub fn has_tall_pegs(self) -> bool {
        self.capacities().iter().all(|&capacity| capacity == self.discs)
    }

    /// Whether states that no move can build are admitted.
    pub fn is_irregular(self) -> bool {
        self.irregular
    }

    /// The rules restricted to regular states, if moves can never leave those.
    pub fn regular_part(self) -> Option<Rules> {
        self.transitive.then(|| Rules { irregular: false, ..self.0.clone() }.classified())
    }

    /// The rules with pegs of any height, unless they are that already.
    pub fn with_tall_pegs(self) -> Option<Rules> {
        (!self.has_tall_pegs())
            .then(|| Rules { capacities: [self.discs; MAX_PEGS], ..self.0.clone() }.classified())
    }

    /// The rules without slack or lift, unless they are that already.
    pub fn without_slack_and_lift(self) -> Option<Rules> {
        (self.lift > 1 || self.too_small != self.smaller).then(|| {
            Rules { lift: 1, too_small: self.smaller, transitive: true, ..self.0.clone() }
                .classified()
        })
    }

    /// The slack, if that is all that parts the rules from Lucas's.
    pub fn slack_alone(self) -> Option<usize> {
        let slack = self.discs - 1 - usize::from(self.too_small[self.discs]);
        let is_even = (1..=self.discs)
            .all(|disc| usize::from(self.too_small[disc]) == (disc - 1).saturating_sub(slack));
        let is_otherwise_classical = self.pegs == 3
            && self.arcs.are_complete()
            && self.has_tall_pegs()
            && self.lift == 1
            && !self.irregular;
        (is_even && is_otherwise_classical).then_some(slack)
    }
}

impl PlainRules<'_> {
    /// Whether every state leads to every other.
    pub fn is_connected(self) -> bool {
        self.arcs.gap().is_none()
    }

    /// The same rules for the smallest `discs` discs alone.
    pub fn for_smallest(self, discs: usize) -> Rules {
        Rules { discs, capacities: [discs; MAX_PEGS], ..self.0.clone() }
    }
}

#[cfg(test)]
mod tests {
    use crate::graph::Graph;
    use crate::solve::planner;
    use crate::{Job, Puzzle};

    #[test]
    fn general_rules_get_the_answers_that_the_fast_paths_give() {
        for name in ["classic", "cyclic", "row", "reve", "bottleneck", "london"] {
            let rules = Puzzle::preset(name, Some(4)).unwrap().rules().unwrap();
            let general = rules.clone().unclassified();
            for seed in 0..10 {
                let [from, to] = [seed, seed + 100].map(|seed| general.shuffled(seed));
                let [fast, plain] = [&rules, &general].map(|rules| {
                    let solution = planner::solve(rules, from, &[to], &mut Job::default());
                    let route = solution.unwrap().unwrap().route();
                    (route.length(), route.state_at(route.length()))
                });
                assert_eq!(fast, plain, "{name}");
            }
            let [fast, plain] = [&rules, &general].map(|rules| {
                let graph = Graph::new(rules, 0, &mut Job::default()).unwrap();
                (graph.vertices.order(), graph.adjacency.arc_count(), graph.directed)
            });
            assert_eq!(fast, plain, "{name}");
        }
    }
}
