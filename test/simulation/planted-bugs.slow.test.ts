import { expect } from 'vitest';
import { catchEach, failureOf, firstFailure } from './catch-bugs.ts';
import { ALONE } from './forms.ts';
import { PLANTED_BUGS } from './planted-bugs.ts';

catchEach(ALONE, PLANTED_BUGS);

ALONE(
  'prints the seed of a failure, which fails in the same way when it is replayed',
  async ({ form }) => {
    const bug = PLANTED_BUGS['Told means stored']['taking a failed commit for a good one'];
    const { message } = await firstFailure(form, { bug });
    const [, seed] = /WARDROOM_SIMULATION_SEED=(\S+) npm test/.exec(message);
    expect((await failureOf(form, seed, { bug })).message).toBe(message);
  },
);
