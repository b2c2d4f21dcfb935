import { expect, it } from 'vitest';
import { simulate, USUAL_SEEDS } from './simulate.ts';

const { WARDROOM_SIMULATION_SEED: onlySeed, WARDROOM_SIMULATION_SEEDS: count = USUAL_SEEDS } =
  process.env;

const seeds = onlySeed ? [onlySeed] : Array.from({ length: Number(count) }, (_, at) => at + 1);

it.each(seeds)('keeps the seven promises with seed %s', async (seed) => {
  const { games } = await simulate(seed);
  expect(games.length).toBeGreaterThan(0);
});
