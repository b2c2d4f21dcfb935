import { afterEach, describe, expect, it, vi } from 'vitest';
import { PLANTS } from './planted-bugs.ts';
import { PROMISES } from './promises/all.ts';
import { simulate } from './simulate.ts';

/** What each plant must be caught for, since a plant could also break a run by being ill made. */
const COMPLAINTS = {
  'publishing before the commit': 'before it was stored',
  'answering before the commit': 'before it was stored',
  'taking a failed commit for a good one': /before it was stored|than is stored/,
  'forgetting the house bots at a restart': 'does not go on',
  'storing no request id': /got other events|was refused|let through/,
  'forgetting request ids at a restart': /A retry of .* was refused|let through/,
  'taking other input for a new call': 'let through with other input',
  'resuming one event late': 'got event 2 after event 0',
  'resuming one event early': /got event (\d+) after event \1\./,
  'holding back the last update': /on game .* waits in vain/,
  'leaving out the turns that already wait': 'on turns waits in vain',
  "giving spectators seat 1's view": /from its twin by its (state|replay)/,
  'sending events as they are stored': 'from its twin by its events',
  'naming a ship in a refusal': /The refusal of .* from its twin/,
  'listing private games': 'saw the private game',
  'refusing a stale move after making it': 'was refused, and was carried out',
  'resigning for a player who moves out of turn': 'No call, bot or clock explains',
  'refusing without a code': 'failed without a code',
  'counting the time that the server was down': 'no fresh clock at the restart',
  'putting off the deadline at a reconnect': /a deadline that .* never had|a wrong deadline/,
  'losing the timers of turns': 'ran out, and nothing happened',
  'taking no notice of a freeze': /trouble cost a turn|ran out, and nothing happened/,
  'measuring lengths by the system clock': /was cut short|rang early|ran out, and nothing happened/,
  'taking a broken game for an outage': /renewed with no outage|ran out, and nothing happened/,
  'rolling a loaded die': /Roll \d+ .* is not its seed's/,
  'drawing fleets from outside the seed': 'comes out otherwise',
  'loading another seed': 'not the one that it was committed to',
  'giving a house bot dice of its own': 'comes out otherwise',
};

afterEach(() => vi.restoreAllMocks());

const failureOf = (seed, options) =>
  simulate(seed, options).then(
    () => null,
    (failure) => failure,
  );

/** Most plants fail the first seed. A few need a rare mishap. */
const MOST_SEEDS = 20;

async function firstFailure(options, complaint = '') {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const failure = await failureOf(seed, options);
    if (failure?.message.split('\n')[0].match(complaint)) return { seed, message: failure.message };
  }
  throw new Error('The planted bug was not caught.');
}

describe.each(Object.entries(PROMISES))('the checker of "%s", on its own,', (promise, checker) => {
  it.each(Object.entries(PLANTS[promise]))('catches %s', async (name, plant) => {
    plant.beforehand?.();
    const { seed, message } = await firstFailure(
      { plant, checkers: { [promise]: checker } },
      COMPLAINTS[name],
    );
    const [headline] = message.split('\n');
    expect(headline).toContain(`Seed ${seed} breaks "${promise}"`);
  });
});

it('prints the seed of a failure, which fails in the same way when it is replayed', async () => {
  const plant = PLANTS['Told means stored']['taking a failed commit for a good one'];
  const { message } = await firstFailure({ plant });
  const [, seed] = /WARDROOM_SIMULATION_SEED=(\S+) npm test/.exec(message);
  expect((await failureOf(seed, { plant })).message).toBe(message);
});
