// Seeded choices, so that a failure can be repeated.

/** Returns a function that gives whole numbers below its argument (Park and Miller's generator). */
export function seededRandom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}
