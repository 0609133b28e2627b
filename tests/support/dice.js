/** Seeded draws (mulberry32), so that a failing case can be run again. */
export function dice(seed) {
  const unit = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    bits = (bits + Math.imul(bits ^ (bits >>> 7), 61 | bits)) ^ bits;
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (bound) => Math.floor(unit() * bound);
  const pick = (items) => items[below(items.length)];
  const state = (discs, pegs = 3) => Array.from({ length: discs }, () => below(pegs)).join("");
  return { unit, below, pick, state };
}
