import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packageFile } from '../../../api/package-file.ts';
import { CheckFailure, checkGame } from '../../../api/plugins/check/index.ts';
import { defineGame, z } from '../../../api/plugins/game.ts';
import { gameFile, NIM, nimWith, withKeys } from '../../rig/game-files.ts';

function failureOf(game, options) {
  try {
    checkGame(game, { games: 8, ...options });
  } catch (error) {
    if (error instanceof CheckFailure) return error;
    throw error;
  }
  throw new Error('The check passed.');
}

const problemsIn = (changes, options) => failureOf(gameFile(nimWith(changes)), options).problems;

const lineOf = ({ kind, place, message }) => `${kind} ${basename(place)} ${message}`;

/** On line 15. */
const inPlay = (code) => ({ 'state.last = seat;': `state.last = seat; ${code}` });

const atTop = (code) => ({ '\n\n': `\n${code}\n` });

const HIDDEN = 'view: ({ heap }) => ({ heap }),';

describe('a sound game passes', () => {
  it.each(['connect-four', 'liars-dice'])('as %s does', (name) => {
    const summary = checkGame(packageFile(`docs/examples/games/${name}.ts`), { games: 8 });
    expect(summary).toMatchObject({ games: 8, unplayed: [] });
    expect(summary.moves).toBeGreaterThan(8 * 7);
  });

  it('and is told of a move that never came up', () => {
    const text = nimWith({ 'moves: {': 'moves: { cheat: { legal: () => [], play() {} },' });
    expect(checkGame(gameFile(text), { games: 2 }).unplayed).toEqual(['cheat']);
  });

  it('if it builds a date, or keeps a cache that changes no result', () => {
    const changes = {
      ...atTop('const cache = new Map();'),
      ...inPlay(
        'cache.set(count, new Date(2030, 0).getFullYear()); state.year = cache.get(count);',
      ),
    };
    expect(checkGame(gameFile(nimWith(changes)), { games: 2 }).games).toBe(2);
  });
});

describe('it reports, with the line,', () => {
  it.each([
    ['no end', { 'state.heap -= count': 'state.heap += 1' }, /^ENDLESS_GAME nim.ts:19 .* 50 moves/],
    [
      'a play that returns its state',
      { 'state.heap -= count': 'return { heap: state.heap - count }' },
      /^ENDLESS_GAME nim.ts:8 .* not return a new one/,
    ],
    ['no legal move', { 'n <= state.heap': 'n < state.heap' }, /^NO_LEGAL_MOVE nim.ts:8 Seat \d/],
    [
      'a legal move that play refuses',
      { 'n <= state.heap': 'true' },
      /^LEGAL_MOVE_REFUSED nim.ts:12 {"count":\d}.* Only \d are left/,
    ],
    [
      'a legal input that does not fit',
      { '[1, 2, 3]': '[1, 4]' },
      /^LEGAL_MOVE_REFUSED .* input.count/,
    ],
    [
      'an exception',
      inPlay('if (state.heap < 5) state.no.way;'),
      /^EXCEPTION nim.ts:15 .*TypeError/,
    ],
    ['a thrown string', inPlay('throw "no";'), /^EXCEPTION nim.ts:12 moves.take.play threw no$/],
    [
      'a Set in the state',
      inPlay('state.seen = new Set();'),
      /^NOT_JSON nim.ts:12 .*state.seen is a Set/,
    ],
    [
      'NaN in the first state',
      { 'last: 0': 'last: NaN' },
      /^NOT_JSON nim.ts:7 .*state.last is NaN/,
    ],
    [
      'too large a state',
      inPlay("state.log = 'x'.repeat(70_000);"),
      /^TOO_LARGE nim.ts:12 .*65,536/,
    ],
    ['a winner who does not play', { 'winner: state.last': 'winner: 0' }, /^BAD_RETURN nim.ts:19/],
    ['nobody to act', withKeys('toAct: () => [],'), /^BAD_RETURN nim.ts:20 toAct/],
    [
      'a legal that changes the state',
      { '[1, 2, 3].filter': '[1, 2, (state.last = 3)].filter' },
      /^STATE_CHANGED nim.ts:11 moves.take.legal changes/,
    ],
    [
      'a view that changes the state',
      withKeys('view(state) { delete state.last; return state; },'),
      /^STATE_CHANGED nim.ts:20 view changes/,
    ],
    [
      'a view that fails for a spectator',
      withKeys('view: (_, seat) => ({ seat: seat.toFixed() }),'),
      /^EXCEPTION nim.ts:20 view threw/,
    ],
    [
      'a text that fails at the end',
      withKeys("text: ({ heap }) => (heap ? '|' : undefined),"),
      /^BAD_RETURN nim.ts:20 text returned nothing/,
    ],
    [
      'a board without rows',
      withKeys('board: () => [{}],'),
      /^BAD_RETURN nim.ts:20 board returned/,
    ],
    [
      'a cell whose move does not exist',
      withKeys("board: () => [[{ move: { move: 'grab' } }]],"),
      /^BAD_RETURN nim.ts:20 .*"grab", which does not exist; give take/,
    ],
    [
      'a cell whose input does not fit',
      withKeys("board: () => [[{ move: { move: 'take', input: { n: 1 } } }]],"),
      /^BAD_RETURN nim.ts:20 .*{"n":1} does not fit take/,
    ],
    [
      'a guess that does not fit its view',
      withKeys(`${HIDDEN} guess: () => ({ heap: 21, last: 1 }),`),
      /^BAD_GUESS nim.ts:20 .* sees another view.heap/,
    ],
    [
      'a guess in which a legal move is not',
      withKeys('view: () => ({}), guess: () => ({ heap: 1, last: 1 }),'),
      /^BAD_GUESS nim.ts:20 .* cannot play take {"count":2}/,
    ],
    [
      'a guess that cannot be played on',
      {
        'last: 0': 'last: 0, log: []',
        ...inPlay('state.log.push(count);'),
        ...withKeys(`${HIDDEN} guess: (view) => view,`),
      },
      /^EXCEPTION nim.ts:15 .* a state that guess made/,
    ],
    [
      'a bot that plays no legal move',
      withKeys("bots: { hard: () => ({ move: 'take', input: { count: 4 } }) },"),
      /^BAD_RETURN nim.ts:20 bots.hard returned/,
    ],
    [
      'a bot with chance of its own',
      withKeys('bots: { easy: ({ legalMoves }) => legalMoves[Math.floor(Math.random())] },'),
      /^OUTSIDE_CHANCE nim.ts:20 bots.easy calls Math.random/,
    ],
  ])('%s', (_, changes, expected) => {
    expect(problemsIn(changes, { maxMoves: 50 }).map(lineOf)).toEqual([
      expect.stringMatching(expected),
    ]);
  });

  it.each([
    'Math.random()',
    'Date.now()',
    'new Date()',
    'performance.now()',
    'crypto.randomUUID()',
    'randomInt(6)',
    'process.hrtime.bigint()',
  ])('%s, even if it changes nothing', (call) => {
    const before = [Math.random, Date, Date.now, performance.now, crypto.randomUUID];
    const changes = { ...atTop("import { randomInt } from 'node:crypto';"), ...inPlay(`${call};`) };
    expect(problemsIn(changes).map(lineOf)).toEqual([
      expect.stringMatching(/^OUTSIDE_CHANCE nim.ts:15 moves.take.play calls/),
    ]);
    expect([Math.random, Date, Date.now, performance.now, crypto.randomUUID]).toEqual(before);
  });

  it.each([
    ['chance drawn while loading', 'const luck = Math.random();', { 'last: 0': 'last: 0, luck' }],
    ['a Math.random kept aside', 'const { random } = Math;', inPlay('state.luck = random();')],
    ['a counter', 'let turns = 0;', inPlay('state.turns = ++turns;')],
    ['the last move', 'let last;', inPlay('state.before = last ?? 0; last = count;')],
    [
      'a secret that setup keeps',
      'let secret;',
      {
        'setup: () => ({': 'setup: ({ random }) => (secret = random.int(1e6), {',
        ...inPlay('state.shown = secret;'),
      },
    ],
  ])('what does not come from the state: %s', (_, code, changes) => {
    const kinds = problemsIn({ ...atTop(code), ...changes }).map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(['NOT_REPEATABLE']));
  });

  it('an endless loop within one call', () => {
    const { random } = Math;
    const [problem] = problemsIn(inPlay('while (state.heap < 9);'), { callSeconds: 0.5 });
    expect(lineOf(problem)).toMatch(/^ENDLESS_CALL nim.ts:12 moves.take.play did not return/);
    expect(problem.moves.reduce((sum, { input }) => sum + input.count, 0)).toBeGreaterThan(12);
    expect(Math.random).toBe(random);
  });
});

describe('a problem', () => {
  it('has the moves that lead to it, and a seed that plays them again', () => {
    const file = gameFile(nimWith(inPlay('if (state.heap === 4) throw new Error("Four");')));
    const { problems, message } = failureOf(file, { seed: 30 });
    const [{ seed, moves }] = problems;
    expect(moves.reduce((heap, { input }) => heap - input.count, 21)).toBe(4);
    expect(failureOf(file, { seed, games: 1 }).problems).toEqual(problems);
    expect(message).toContain(`2. seat 2: take {"count":${moves[1].input.count}}`);
    expect(message).toContain(`{ seed: ${seed}, games: 1 }`);
  });

  it('is reported once, beside the others', () => {
    const changes = {
      'players: 2': 'players: { min: 1, max: 2 }',
      'last: 0': 'last: 0, alone: seats.length === 1',
      'setup: ()': 'setup: ({ seats })',
      ...inPlay('if (state.alone) state.no.way; else state.at = new Map();'),
    };
    expect(problemsIn(changes).map(({ kind }) => kind)).toEqual(['EXCEPTION', 'NOT_JSON']);
  });

  it('is shown as text in a terminal', () => {
    const { message } = failureOf(gameFile(nimWith(inPlay('throw new Error("\\x1b[2J");'))));
    expect(message).toContain('\ufffd[2J');
  });
});

describe('a definition without its file', () => {
  const race = (more) =>
    defineGame({
      name: 'race',
      title: 'Race',
      players: { min: 1, max: 6 },
      setup: () => ({ isOver: false }),
      moves: { stop: { legal: () => [{}], play: (state) => void (state.isOver = true) } },
      result: ({ isOver }) => (isOver ? { draw: true } : null),
      ...more,
    });

  it('is played at every size of table, with gaps, and with other settings', () => {
    const tables = [];
    const settings = z
      .object({
        laps: z.int().min(1).max(9).default(3),
        track: z.enum(['oval', 'eight']).default('oval'),
        isWet: z.boolean().default(false),
      })
      .refine(({ laps, isWet }) => laps < 9 || !isWet);
    checkGame(race({ settings, setup: (table) => (tables.push(table), { isOver: false }) }));
    const seen = (pick) => [...new Set(tables.map(pick))].sort();
    expect(seen(({ seats }) => seats.length)).toEqual([1, 2, 3, 4, 5, 6]);
    const withGaps = tables.filter(({ seats }) => seats.at(-1) > seats.length);
    expect(new Set(withGaps.map(({ seats }) => seats.length)).size).toBe(5);
    expect(seen((table) => table.settings.laps)).toEqual([1, 2, 3, 4, 9]);
    expect(seen((table) => table.settings.track)).toEqual(['eight', 'oval']);
    expect(tables.filter((table) => !settings.safeParse(table.settings).success)).toEqual([]);
  });

  it('has a place for an exception', () => {
    const [{ place }] = failureOf(race({ text: (view) => view.no.way })).problems;
    expect(place).toMatch(/check.test.ts:\d+$/);
  });

  it('must have the right shape, as must the options', () => {
    expect(() => checkGame(race({ players: 0 }))).toThrow(/^`players` must be/);
    expect(() => checkGame(race({ name: 'ludo' }))).toThrow(/^`name` gives the mode LUDO/);
    expect(() => checkGame(gameFile(NIM), { games: 0 })).toThrow(/^options.games: /);
  });
});
