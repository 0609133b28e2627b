//! Sorting where speed matters little. Each use of the standard sorts, and each B-tree that is
//! collected and not extended, adds up to 40 kB to the wasm; a heap adds a few hundred bytes.

use std::collections::BinaryHeap;

pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}

/// Items with equal keys keep their order.
pub(crate) fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    let order = sorted(items.iter().flatten().map(key).zip(0..));
    order.into_iter().filter_map(|(_, index): (K, usize)| items[index].take()).collect()
}
