import { expect, it } from 'vitest';
import { chooseMove, levelsOf } from '../../../../api/engine/plugin/bot.ts';
import { legalMovesIn } from '../../../../api/engine/plugin/step.ts';
import { countTo } from '../../../rig/operations.ts';
import { CONNECT_FOUR, countGame, pluginIn } from '../../../rig/plugin-games.ts';

const gameWith = (changes) => pluginIn(countGame(changes).file).game;

function choice(game, view, { seats = [1, 2], level = 'MEDIUM', seed = 1 } = {}) {
  const legalMoves = legalMovesIn(game, view, 1);
  return chooseMove(game, { view, seat: 1, seats, legalMoves, level, seed }).input;
}

const amongTen = {
  input: 'z.object({ n: z.int() })',
  legal: '() => [...Array(10).keys()].map((n) => ({ n }))',
};

it.each([
  ['wins', [[2], [2], [], [], [], [1, 1, 1], [2]], 5],
  ['blocks', [[1], [2, 2, 2], [], [1], [], [], [1]], 1],
])('HARD %s in Connect Four', (_, columns, column) => {
  const { game } = pluginIn(CONNECT_FOUR);
  expect(choice(game, { columns, winner: 0 }, { level: 'HARD' })).toEqual({ column });
});

it('plays for a high score when it plays alone', () => {
  const game = gameWith({
    ...amongTen,
    play: '(state, { n }) => { state.count++; state.score = 100 + n; }',
    result: '({ count, score }) => (count ? { scores: { 1: score } } : null)',
  });
  const chosen = countTo(5).map((seed) => choice(game, { count: 0 }, { seats: [1], seed }).n);
  expect(chosen).toEqual([9, 9, 9, 9, 9]);
});

it('rolls new dice in each playout, and so goes by the odds', () => {
  const game = gameWith({
    ...amongTen,
    play: '(state, { n }, { random }) => { state.winner = random.int(10) < (n === 4 ? 7 : 3) ? 1 : 2; }',
    result: '({ winner }) => (winner ? { winner } : null)',
  });
  const chosen = countTo(5).map((seed) => choice(game, {}, { level: 'HARD', seed }).n);
  expect(chosen).toEqual([4, 4, 4, 4, 4]);
});

it('does not let a search change a constant that play has put in the state', () => {
  const game = gameWith({
    play: '((EMPTY) => (state) => { if (EMPTY.length) throw new Error("spoilt"); state.pile ? state.pile.push(1) : (state.pile = EMPTY); })([])',
    result: '({ pile }) => (pile?.length ? { draw: true } : null)',
  });
  expect(choice(game, {})).toEqual({});
});

it('gives up a playout that does not end', () => {
  expect(choice(gameWith({ result: '() => null' }), { count: 0 })).toEqual({});
});

it.each([
  [{}, ['EASY', 'MEDIUM', 'HARD']],
  [{ view: '() => ({})' }, ['EASY']],
  [{ view: '() => ({})', guess: '() => ({ count: 0 })' }, ['EASY', 'MEDIUM', 'HARD']],
  [{ view: '() => ({})', bots: '{ hard: ({ legalMoves }) => legalMoves[0] }' }, ['EASY', 'HARD']],
])('offers only the levels that can play fairly with %j', (changes, levels) => {
  expect(levelsOf(gameWith(changes))).toEqual(levels);
});

it("takes the move of an author's bot only if it is legal", () => {
  const bots = `{ easy: () => ({ move: 'add', input: { n: 3 } }), hard: () => ({ move: 'add', input: { n: 10 } }) }`;
  const game = gameWith({ ...amongTen, bots });
  expect(choice(game, {}, { level: 'EASY' })).toEqual({ n: 3 });
  expect(() => choice(game, {}, { level: 'HARD' })).toThrow('it must return one of legalMoves');
});
