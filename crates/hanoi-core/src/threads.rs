//! Work that is shared among the cores where the feature `parallel` is on.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// What `work` makes of each run of `size` items, in order.
pub(crate) fn map_chunks<T: Send, R: Send>(
    items: &mut [T],
    size: usize,
    work: impl Fn(&mut [T]) -> R + Sync + Send,
) -> Vec<R> {
    #[cfg(feature = "parallel")]
    if items.len() > size {
        return items.par_chunks_mut(size).map(work).collect();
    }
    items.chunks_mut(size).map(work).collect()
}

pub(crate) fn sort_by_key<T: Send>(items: &mut [T], key: impl Fn(&T) -> u64 + Sync) {
    #[cfg(feature = "parallel")]
    items.par_sort_unstable_by_key(key);
    #[cfg(not(feature = "parallel"))]
    items.sort_unstable_by_key(key);
}
