import { expect, it } from 'vitest';
import { planFor } from '../../../../api/cli/arena/plan.ts';
import { fixturesOf } from '../../../../api/cli/arena/schedule.ts';
import { gameFile } from '../../../rig/game-files.ts';
import { types } from '../../../rig/games.ts';

const FLAGS = { games: 4, seed: 'kelp', pairs: true, turnSeconds: 5, connectSeconds: 15 };

const plan = (mode, players, flags) =>
  planFor(types.get(mode), players, { ...FLAGS, ...flags }, false);

/** Each game as its players by seat, and a letter for its seed. */
async function games(mode, players, flags) {
  const { schedule } = await plan(mode, Array(players).fill('easy'), flags);
  const fixtures = [...fixturesOf(schedule)];
  const seeds = [...new Set(fixtures.map(({ seed }) => seed))];
  return fixtures
    .map(({ seated, seed }) => seated.join('') + 'abcdef'[seeds.indexOf(seed)])
    .join(' ');
}

it.each([
  ['two players', 'BATTLESHIP', 2, {}, '01a 10a 01b 10b'],
  ['two without pairs', 'BATTLESHIP', 2, { pairs: false }, '01a 10b 01c 10d'],
  ['three at one table', 'LUDO', 3, {}, '012a 201a 120a 012b'],
  ['more players than seats', 'BATTLESHIP', 3, { games: 2 }, '01a 10a 02b 20b 12c 21c'],
  ['a round robin', 'LUDO', 3, { games: 2, roundRobin: true }, '01a 10a 02b 20b 12c 21c'],
  ['a gauntlet', 'LUDO', 3, { gauntlet: true }, '01a 10a 01b 10b 02a 20a 02b 20b'],
])('seats and seeds %s', async (_, mode, players, flags, expected) => {
  expect(await games(mode, players, flags)).toBe(expected);
});

it("puts a roster's players after those of the command line", async () => {
  const roster = gameFile('Name,Command\nAnn,./ann\nBob,STDIO:./bob', 'class.csv');
  const { terms } = await plan('BATTLESHIP', ['Hard'], { roster, names: ['Teacher'] });
  expect(terms.entrants.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    'Teacher house',
    'Ann socket',
    'Bob stdio',
  ]);
  await expect(plan('LUDO', [], { roster, out: roster })).rejects.toThrow('--out would overwrite');
});

it.each([
  [['easy', ' '], {}, 'cannot be empty'],
  [['easy', 'stdio:'], {}, 'cannot be empty'],
  [['easy', 'easy'], { names: ['Ann'] }, '--names has 1 for 2 players'],
  [['easy', 'easy'], { roundSeconds: 9 }, 'Ludo has no rounds'],
  [['easy', 'easy'], { database: 'postgres:///games' }, 'a SQLite file'],
  [['easy', 'easy', 'hard'], { sprt: { elo0: 0, elo1: 5 } }, 'give two, not 3'],
])('refuses %j with %j', async (players, flags, sentence) => {
  await expect(plan('LUDO', players, flags)).rejects.toThrow(sentence);
});
