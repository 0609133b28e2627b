//! Sets of pegs and of discs, as bits.

/// The positions of the bits that are set, from the lowest.
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Some numbers below 64.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SmallSet(u64);

pub(crate) type PegSet = SmallSet;
/// Discs by their indices, in which disc 1 is 0.
pub(crate) type DiscSet = SmallSet;

impl SmallSet {
    pub fn below(end: usize) -> Self {
        (0..end).collect()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }

    pub fn with(self, member: usize) -> Self {
        Self(self.0 | 1 << member)
    }

    pub fn without(self, member: usize) -> Self {
        Self(self.0 & !(1 << member))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The members that are in just one of the two.
    pub fn toggled(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        ones(self.0).map(|member| member as usize)
    }

    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|member| member as usize)
    }

    pub fn filter(self, keep: impl Fn(usize) -> bool) -> Self {
        self.iter().filter(|&member| keep(member)).collect()
    }

    /// The `count` lowest members, and the others.
    pub fn split(self, count: usize) -> (Self, Self) {
        let lowest: Self = self.iter().take(count).collect();
        (lowest, self.toggled(lowest))
    }
}

impl FromIterator<usize> for SmallSet {
    fn from_iter<Members: IntoIterator<Item = usize>>(members: Members) -> Self {
        members.into_iter().fold(Self(0), Self::with)
    }
}
