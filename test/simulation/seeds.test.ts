import { expect, it } from 'vitest';
import { simulate } from './simulate.ts';

const { WARDROOM_SIMULATION_SEED: onlySeed, WARDROOM_SIMULATION_SEEDS: count = 12 } = process.env;

const seeds = onlySeed ? [onlySeed] : Array.from({ length: Number(count) }, (_, at) => at + 1);

it.each(seeds)('keeps the seven promises with seed %s', async (seed) => {
  const { games } = await simulate(seed);
  expect(games.length).toBeGreaterThan(0);
});
