import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAMES_TO_ESTABLISH, standingsAfter } from '../../db/ratings.ts';
import '../rig/seeded.ts';

/** The ratings of one mode. */
function league(stored = []) {
  const rows = new Map(stored.map((row) => [row.accountId, row]));
  const finish = (finishes) => {
    for (const row of standingsAfter(finishes, (id) => rows.get(id))) rows.set(row.accountId, row);
  };
  const win = (winner, losers, times = 1) => {
    const seats = [winner, losers].flat();
    for (let game = 0; game < times; game++) {
      finish(seats.map((accountId, at) => ({ accountId, score: at ? 0 : 1, isWinner: at === 0 })));
    }
  };
  return { rows, finish, win, ratingOf: (id) => rows.get(id)?.rating ?? 1000 };
}

/** Ways to hand `main` wins. `id` is new each time. */
const FARMS = {
  'throwaways that each resign once': ({ win }, id) => win('main', id),
  'one throwaway that resigns again and again': ({ win }) => win('main', 'mule'),
  'tables of three throwaways': ({ win }, id) => win('main', [`${id}a`, `${id}b`, `${id}c`]),
  'a ring that feeds each of its members first': ({ win }, id) => {
    const ring = [`${id}a`, `${id}b`, `${id}c`];
    ring.forEach((member, at) => win(member, ring[(at + 1) % 3], 12));
    for (const member of ring) win('main', member, 3);
  },
  'throwaways that are established by losing to the house': ({ win }, id) => {
    win('house-easy', id, GAMES_TO_ESTABLISH + 2);
    win('main', id, 5);
  },
  'throwaways that inflate a house bot': ({ win }, id) => win('house-easy', id, 5),
};

describe.each(Object.entries(FARMS))('%s', (_, farm) => {
  it('lift a newcomer by at most 90, however many there are', () => {
    const games = league();
    for (let round = 0; round < 1000; round++) farm(games, `fresh ${round}`);
    expect(games.ratingOf('main')).toBeLessThanOrEqual(1090);
  });

  it('leave a rating within 200 of where the same play leaves it without them', () => {
    const opponent = fc.constantFrom('house-easy', 'house-hard', 'rival', 'novice');
    const step = fc.record({ opponent, hasWon: fc.boolean(), farmed: fc.nat(8) });
    const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const [honest, farming] = [league(), league()];
      for (const each of [honest, farming]) each.win('rival', 'house-medium', 12);
      steps.forEach(({ opponent, hasWon, farmed }, at) => {
        for (const { win } of [honest, farming]) {
          if (hasWon) win('main', opponent);
          else win(opponent, 'main');
        }
        for (let round = 0; round < farmed; round++) farm(farming, `fresh ${at} ${round}`);
        expect(Math.abs(farming.ratingOf('main') - honest.ratingOf('main'))).toBeLessThan(200);
      });
    });
    fc.assert(property, { numRuns: 12 });
  });
});

it('moves the ratings of fresh accounts that only play each other, and keeps them provisional', () => {
  const { win, ratingOf, rows } = league();
  const seen = ['a', 'a', 'a', 'b'].map((winner) => {
    win(winner, winner === 'a' ? 'b' : 'a');
    return [ratingOf('a'), ratingOf('b')];
  });
  expect(seen.map(([a]) => a)).toEqual([1023, 1039, 1052, 1017]);
  expect(seen.map(([, b]) => b)).toEqual([978, 961, 948, 983]);
  expect(rows.get('a')).toMatchObject({ games: 4, wins: 3, qualifyingGames: 0 });
});

it('counts in full a game against a house bot, or against someone who has beaten five', () => {
  const { win, ratingOf, rows } = league();
  win('ann', 'house-easy');
  // Weng and Lin's update for two newcomers gives mu 25 + 2.635 and sigma 8.066.
  expect(ratingOf('ann')).toBe(1138);
  win('ann', 'house-easy', 3);
  win('bob', 'ann');
  expect(rows.get('bob')).toMatchObject({ mu: 25, qualifyingGames: 0 });
  win('ann', 'house-easy');
  win('cy', 'ann');
  expect(rows.get('cy')).toMatchObject({ bonus: 0, qualifyingGames: 1 });
  expect(ratingOf('cy')).toBeGreaterThan(1138);
});

it('lets one proven accomplice lift a rating only so far above its own', () => {
  const { win, ratingOf } = league();
  win('accomplice', 'house-easy', 5);
  const before = ratingOf('accomplice');
  win('main', 'accomplice', 1000);
  expect(ratingOf('main') - before).toBeGreaterThan(400);
  expect(ratingOf('main') - before).toBeLessThan(600);
});

it('never lowers the rating of a winner', () => {
  const fraction = (min, max) => fc.double({ min, max, noNaN: true });
  const standing = fc.record({
    mu: fraction(0, 70),
    sigma: fraction(0.5, 8.4),
    bonus: fraction(-90, 90),
    houseWins: fc.nat(8),
  });
  const seat = fc.record({
    accountId: fc.constantFrom('a', 'b', 'c', 'd', 'house-easy', 'house-hard'),
    score: fc.integer({ min: -1, max: 2 }),
    standing,
  });
  const property = fc.property(fc.array(seat, { minLength: 2, maxLength: 4 }), (seats) => {
    const { finish, ratingOf } = league(
      seats.map(({ accountId, standing: { mu, sigma, bonus, houseWins } }) => ({
        ...{ accountId, mu, sigma, bonus, houseWins, games: 9, wins: 8, qualifyingGames: 9 },
        rating: Math.round(1000 + 40 * (mu - 3 * sigma) + bonus),
      })),
    );
    const before = ratingOf(seats[0].accountId);
    finish(seats.map((each, at) => ({ ...each, isWinner: at === 0 })));
    expect(ratingOf(seats[0].accountId)).toBeGreaterThanOrEqual(before);
  });
  fc.assert(property, { numRuns: 2000 });
});

it('leaves two equals equal after a draw, and moves unequals together', () => {
  const { finish, win, rows } = league();
  const draw = (...ids) =>
    finish(ids.map((accountId) => ({ accountId, score: 0, isWinner: false })));
  draw('house-easy', 'house-hard');
  const [easy, hard] = [rows.get('house-easy'), rows.get('house-hard')];
  expect([easy.mu, easy.wins, easy.rating]).toEqual([25, 0, hard.rating]);
  win('house-hard', 'house-easy', 5);
  const lead = () => rows.get('house-hard').mu - rows.get('house-easy').mu;
  const before = lead();
  draw('house-easy', 'house-hard');
  expect(lead()).toBeLessThan(before);
});
