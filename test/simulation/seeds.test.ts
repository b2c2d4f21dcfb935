import { expect } from 'vitest';
import { onBothForms } from './forms.ts';
import { simulate, USUAL_SEEDS } from './simulate.ts';

const { WARDROOM_SIMULATION_SEED: onlySeed, WARDROOM_SIMULATION_SEEDS: count = USUAL_SEEDS } =
  process.env;

const seeds = onlySeed ? [onlySeed] : Array.from({ length: Number(count) }, (_, at) => at + 1);

onBothForms((it) => {
  it.for(seeds)('keeps the seven promises with seed %s', async (seed, { form }) => {
    const { games } = await simulate(form, seed);
    expect(games.length).toBeGreaterThan(0);
  });
});
