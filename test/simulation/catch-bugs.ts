import { afterEach, describe, expect, vi } from 'vitest';
import { PROMISES } from './promises/all.ts';
import { simulate } from './simulate.ts';

/** What each bug must be caught for, since a bug could also break a run by being ill made. */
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
  'storing a result apart from its pairing': 'counted a game twice',
  'storing no results': /tournament \d+ lost game/,
  "opening a pairing's game twice": 'No pairing asked for',
  'counting an aborted game': 'which has no result',
  'missing the end of a game': 'does not count a game',
  "leaving a dead node's tournaments": 'has stalled',
  'taking a lost race for a won one': /before it was stored|than is stored/,
  "leaving a dead node's house bots": 'does not go on',
  'relying on the bus for the lobby': 'on lobby waits in vain',
  'relying on the bus for turns': 'on turns waits in vain',
  "leaving a dead node's clocks": 'ran out, and nothing happened',
  "leaving a dead node's rounds": 'outlived its node',
};

export const failureOf = (form, seed, options) =>
  simulate(form, seed, options).then(
    () => null,
    (failure) => failure,
  );

/** Most bugs fail the first seed. A few need a rare fault. */
const MOST_SEEDS = 20;

export async function firstFailure(form, options, complaint = '') {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const failure = await failureOf(form, seed, options);
    if (failure?.message.split('\n')[0].match(complaint)) return { seed, message: failure.message };
  }
  throw new Error('The planted bug was not caught.');
}

/** Declares one test for each bug. */
export function catchEach(it, bugsByPromise) {
  afterEach(() => vi.restoreAllMocks());

  describe.each(Object.entries(bugsByPromise))('the checker of "%s", alone,', (promise, bugs) => {
    it.for(Object.entries(bugs))(
      'catches %s',
      { timeout: 400_000 },
      async ([name, bug], { form }) => {
        bug.beforehand?.();
        const checkers = { [promise]: PROMISES[promise] };
        const { seed, message } = await firstFailure(form, { bug, checkers }, COMPLAINTS[name]);
        const [headline] = message.split('\n');
        expect(headline).toContain(`Seed ${seed} breaks "${promise}"`);
      },
    );
  });
}
