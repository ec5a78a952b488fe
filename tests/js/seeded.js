/** Random cases that are the same on every run. */

/** Calls `check` with a `below(n)` for each seed, and names the seed that fails. */
export function forSeeds(count, check) {
  for (let seed = 1; seed <= count; seed++) {
    let state = Math.imul(seed, 0x9e3779b1);
    const below = (limit) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * limit);
    };
    try {
      check(below);
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    }
  }
}
