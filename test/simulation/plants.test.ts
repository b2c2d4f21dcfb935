import { afterEach, describe, expect, it, vi } from 'vitest';
import { PLANTS } from './plants.ts';
import { PROMISES } from './promises/all.ts';
import { simulate } from './simulate.ts';

const MOST_SEEDS = 8;

afterEach(() => vi.restoreAllMocks());

async function firstFailure(options) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const failure = await simulate(seed, options).then(
      () => null,
      (error) => error,
    );
    if (failure) return { seed, failure };
  }
  return {};
}

describe.each(Object.entries(PROMISES))('the checker of "%s", on its own,', (promise, checker) => {
  it.each(Object.entries(PLANTS[promise]))('catches %s', async (_, { complaint, ...plant }) => {
    plant.rules?.();
    const { seed, failure } = await firstFailure({ plant, checkers: { [promise]: checker } });
    console.log('PLANT', _, '|', failure?.message.split('\n')[0], '|', failure?.message.split('\n').at(-1).slice(0, 9));
    expect(failure?.message).toContain(`Seed ${seed} breaks "${promise}"`);
    expect(failure.message).toContain(`WARDROOM_SIMULATION_SEED=${seed} `);
  });
});
