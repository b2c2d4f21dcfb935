import { describe, expect, it } from 'vitest';
import { hindrancesIn, movesIn } from '../../../../api/games/ludo/rules/view.ts';
import { LudoTable } from '../../../rig/ludo.ts';

const types = (facts) => facts.map(({ type }) => type);
const DONE = { B2: 39, B3: 39, B4: 39 };

it('goes blue, red, green, yellow, past the empty seats, from the first that is taken', () => {
  const table = new LudoTable({}, { seats: [4, 2, 3] });
  const order = ['R1', 'G1', 'Y1', 'R1'].map((piece) => table.play(1, piece)[0].seat);
  expect(order).toEqual([2, 3, 4, 2]);
});

it.each([1, 5, 6])('brings a piece from the base to step 1 on a %i', (roll) => {
  const table = new LudoTable();
  table.play(roll, 'B3');
  expect([table.steps, table.turn]).toEqual([{ B3: 1 }, 2]);
});

it('moves a piece forward by the roll, over its own and other pieces', () => {
  const table = new LudoTable({ B1: 1, B2: 2, R1: 12 });
  table.play(4, 'B1');
  expect(table.steps).toEqual({ B1: 5, B2: 2, R1: 12 });
});

it.each([' b2 ', 'B-2', { x: 9, y: 5 }])('reads %j as B2', (piece) => {
  expect(new LudoTable({ B2: 2 }).play(3, piece)).toMatchObject([{ move: { piece: 'B2' } }]);
});

describe('a piece that is landed on', () => {
  it('goes back to its base', () => {
    const table = new LudoTable({ B1: 1, R1: 13 });
    expect(table.play(3, 'B1')).toMatchObject([{ move: { toStep: 4, captures: 'R1' } }]);
    expect(table.steps).toEqual({ B1: 4 });
  });

  it('also by a piece that enters', () => {
    const table = new LudoTable({ R1: 10 });
    table.play(2, 'B1');
    expect(table.steps).toEqual({ B1: 1 });
  });

  it('also on its own first square: the ring has no safe ones', () => {
    const table = new LudoTable({ B1: 26, R1: 1 });
    table.play(2, 'B1');
    expect(table.steps).toEqual({ B1: 28 });
  });

  it('but not in a home lane, which only its own color walks', () => {
    const table = new LudoTable({ B1: 34, R1: 37, R2: 10 });
    table.play(3, 'B1');
    expect(table.steps).toEqual({ B1: 37, R1: 37, R2: 10 });
  });
});

it.each([
  [{ B1: 3, B2: 5 }, 'B1', 'B1 would land on B2, of its own color; move B2, B3 or B4.'],
  [{ B1: 1 }, 'B2', 'B2 would land on B1, of its own color; move B1.'],
  [{ B1: 35, B2: 37 }, 'B1', 'B1 would land on B2, of its own color; move B2, B3 or B4.'],
  [{ B1: 39, B2: 1 }, 'B1', 'B1 is finished; move B2.'],
  [{ B1: 1 }, 'R1', "R1 is red's; move B1."],
  [{ B1: 1 }, 'G1', 'G1 is not in this game; move B1.'],
  [{ B1: 1 }, { x: 6, y: 6 }, 'No piece is on (6,6); move B1.'],
])('with %j and a two, refuses %j and keeps the roll', (steps, piece, message) => {
  const table = new LudoTable(steps);
  expect(table.play(2, piece)).toMatchObject({ code: 'ILLEGAL_MOVE', message });
  expect([table.steps, table.turn, table.state(1).dice]).toEqual([steps, 1, 2]);
});

it('is one roll, then one move, by the player whose turn it is', () => {
  const table = new LudoTable();
  expect(table.move('B1')).toMatchObject({ code: 'WRONG_PHASE' });
  expect(table.roll(3, 2)).toMatchObject({ code: 'NOT_YOUR_TURN' });
  table.roll(3);
  expect(table.roll(6)).toMatchObject({
    code: 'WRONG_PHASE',
    message: expect.stringContaining('rolled a 3'),
  });
  expect(table.move('R1', 2)).toMatchObject({ code: 'NOT_YOUR_TURN' });
});

it('offers the moves to the one who rolled, and says why the other pieces stay', () => {
  const table = new LudoTable({ B1: 1, B2: 3, B3: 39 });
  table.roll(2);
  expect(movesIn(table.state(1))).toMatchObject([{ piece: 'B2', fromStep: 3, toStep: 5 }]);
  expect(hindrancesIn(table.state(1)).map(({ reason }) => reason)).toEqual([
    'B1 would land on B2, of its own color.',
    'B3 is finished.',
    'B4 would land on B1, of its own color.',
  ]);
  expect([2, null].flatMap((viewer) => movesIn(table.state(viewer)))).toEqual([]);
});

it.each([2, 6])('finishes a piece at step 37 on a %i, beside those that are finished', (roll) => {
  const table = new LudoTable({ B1: 37, B2: 39 });
  expect(table.play(roll, 'B1')).toMatchObject([{ move: { toStep: 39 } }]);
});

it('is won by the first to finish all four', () => {
  const table = new LudoTable({ B1: 38, ...DONE }, { seats: [1, 2, 3] });
  expect(types(table.play(4, 'B1'))).toEqual(['PieceMoved', 'GameEnded']);
  expect(table.view(null)).toMatchObject({
    status: 'ENDED',
    playerTurn: null,
    result: { winner: { seat: 1 }, reason: 'PLAYED_OUT' },
  });
});

describe('with sixToEnter', () => {
  it('a piece leaves the base only on a six, and a turn with no move passes by itself', () => {
    const table = new LudoTable({}, { sixToEnter: true });
    expect(table.roll(5)).toEqual([
      {
        type: 'DiceRolled',
        seat: 1,
        value: 5,
        noMoveBecause: 'A piece needs a six to leave the base.',
      },
      { type: 'TurnPassed', seat: 1, timedOut: false },
    ]);
    table.play(6, 'R1');
    expect([table.steps, table.turn]).toEqual([{ R1: 1 }, 1]);
  });
});

describe('with exactFinish', () => {
  it('a move past step 39 is illegal', () => {
    const table = new LudoTable({ B1: 37, ...DONE }, { exactFinish: true });
    expect(table.roll(3)[0].noMoveBecause).toBe('B1 needs exactly 2 to finish.');
    table.play(1, 'R1');
    expect(types(table.play(2, 'B1'))).toContain('GameEnded');
  });
});

describe('with sixRollsAgain', () => {
  it('a six earns another turn, and the third in a row is lost', () => {
    const table = new LudoTable({ B1: 1 }, { sixRollsAgain: true });
    table.play(6, 'B1');
    table.play(6, 'B1');
    expect(types(table.roll(6))).toEqual(['DiceRolled', 'TurnPassed']);
    expect([table.steps, table.turn]).toEqual([{ B1: 13 }, 2]);
  });

  it("the next player's sixes count from none", () => {
    const table = new LudoTable({ B1: 1 }, { sixRollsAgain: true });
    table.play(6, 'B1');
    table.roll(6);
    table.timeOut();
    table.play(6, 'R1');
    table.play(6, 'R1');
    expect([table.steps, table.turn]).toEqual([{ B1: 7, R1: 7 }, 2]);
  });

  it('a six that allowed no move earns one too, and counts toward the three', () => {
    const table = new LudoTable({ B1: 37, ...DONE }, { sixRollsAgain: true, exactFinish: true });
    const turns = [6, 6, 6].map((roll) => table.roll(roll) && table.turn);
    expect(turns).toEqual([1, 1, 2]);
  });
});

describe('a player who lets three turns in a row run out', () => {
  /** Seat 1 misses its turn, and the others play theirs. */
  function missRound(table) {
    const facts = types(table.timeOut());
    for (const piece of ['R1', 'G1']) if (table.turn !== null) table.play(1, piece);
    return facts;
  }

  it('is out, and the others play on', () => {
    const table = new LudoTable({ B1: 5 }, { seats: [1, 2, 3] });
    expect([1, 2, 3].map(() => missRound(table).join())).toEqual([
      'TurnPassed',
      'TurnPassed',
      'TurnPassed,PlayerLeft',
    ]);
    expect([table.steps, table.turn, table.view(1).me.hasLeft]).toEqual([
      { R1: 3, G1: 3 },
      2,
      true,
    ]);
  });

  it('counts from none after a whole turn, but not after only a roll', () => {
    const table = new LudoTable({}, { seats: [1, 2, 3] });
    missRound(table);
    missRound(table);
    for (const piece of ['B1', 'R1', 'G1']) table.play(1, piece);
    missRound(table);
    expect(missRound(table)).toEqual(['TurnPassed']);
    table.roll(1);
    expect(missRound(table)).toEqual(['TurnPassed', 'PlayerLeft']);
  });

  it.each([2, 3, 4])('hands no win to the last of %i who have all walked away', (count) => {
    const table = new LudoTable({}, { seats: [1, 2, 3, 4].slice(0, count) });
    for (let clocks = 1; clocks < 3 * count; clocks++) table.timeOut();
    expect(table.view(null).result).toMatchObject({ winner: null, reason: 'TIMED_OUT' });
  });

  it('loses to an opponent who has missed one turn', () => {
    const table = new LudoTable();
    table.timeOut();
    table.play(1, 'R1');
    for (let clocks = 0; clocks < 3; clocks++) table.timeOut();
    expect(table.view(null).result).toMatchObject({ winner: { seat: 2 }, reason: 'TIMED_OUT' });
  });

  it('ends the game, with no winner, if only house bots are left', () => {
    const table = new LudoTable({}, { seats: [1, 2, 3], house: [2, 3] });
    for (let round = 0; round < 3; round++) missRound(table);
    expect(table.view(null).result).toMatchObject({ winner: null, reason: 'TIMED_OUT' });
  });
});

describe('a player who leaves', () => {
  it('takes their pieces off, and the others play on', () => {
    const table = new LudoTable({ B1: 5, R1: 7 }, { seats: [1, 2, 3] });
    table.roll(2);
    expect(types(table.leave(1))).toEqual(['PlayerLeft', 'TurnPassed']);
    const { pieces, dice } = table.state(null);
    expect([pieces.length, dice, table.turn]).toEqual([8, null, 2]);
    table.play(1, 'R1');
    table.play(1, 'G1');
    expect(table.turn).toBe(2);
  });

  it("out of turn changes neither another's roll nor their clock", () => {
    const table = new LudoTable({}, { seats: [1, 2, 3] });
    table.roll(2);
    table.now = 5000;
    table.leave(2);
    expect(table.view(1)).toMatchObject({ deadline: 30_000, state: { dice: 2 } });
  });

  it('can only watch from then on', () => {
    const table = new LudoTable({}, { seats: [1, 2, 3] });
    table.leave(2);
    expect([table.leave(2).code, table.roll(1, 2).code]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
    expect(table.view(2).me.hasLeft).toBe(true);
  });

  it('last but one makes the last one the winner', () => {
    const table = new LudoTable({}, { seats: [1, 2, 3] });
    table.leave(1);
    table.leave(3);
    expect(table.view(null).result).toMatchObject({ winner: { seat: 2 }, reason: 'RESIGNED' });
  });
});
