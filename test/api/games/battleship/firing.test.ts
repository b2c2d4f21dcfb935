import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pick } from '../../../../api/engine/chance.ts';
import { cellsOf, legalTargets } from '../../../../api/games/battleship/rules/view.ts';
import { anySeed, diceOf, drawn, FLEET, FLEET_CELLS, WATER } from '../../../rig/fleets.ts';
import { Table } from '../../../rig/table.ts';

/** Seat 1 fires at each target, and seat 2 misses in between. Gives the last shot's facts. */
function salvo(table, targets) {
  return targets
    .map((target, index) => {
      if (index > 0) table.fire(2, WATER[index]);
      return table.fire(1, target);
    })
    .at(-1);
}

/** The corner of seat 2's waters where FLEET lies. */
const corner = (table, viewer) =>
  table
    .view(viewer)
    .state.boards[1].rows.slice(0, 5)
    .map((row) => row.slice(0, 6));

describe('after a miss, a hit and a sinking', () => {
  const table = Table.firing();
  salvo(table, ['A6', 'B2', 'E1', 'E2']);

  it.each([
    ['the shooter', 1],
    ['a spectator', null],
  ])('%s sees the shots and the sunk ship', (_, viewer) => {
    expect(corner(table, viewer)).toEqual(
      drawn(`
      . . . . . o
      . X . . . .
      . . . . . .
      . . . . . .
      # # . . . .`),
    );
    expect(table.view(viewer).state.boards[1]).toMatchObject({
      shipsAfloat: 4,
      ships: [{ name: 'Destroyer', cells: ['E1', 'E2'], sunk: true }],
    });
  });

  it('the owner sees them on the fleet', () => {
    expect(corner(table, 2)).toEqual(
      drawn(`
      S S S S S o
      S X S S . .
      S S S . . .
      S S S . . .
      # # . . . .`),
    );
  });

  it('only the owner knows which ship was hit', () => {
    const hits = (viewer) =>
      cellsOf(table.view(viewer).state.boards[1], 'HIT').map((c) => `${c.coordinate} ${c.ship}`);
    expect(hits(1)).toEqual(['B2 null', 'E1 Destroyer', 'E2 Destroyer']);
    expect(hits(2)).toEqual(['B2 Battleship', 'E1 Destroyer', 'E2 Destroyer']);
  });
});

it.each([
  [['J10'], 'MISS', { coordinate: 'J10', state: 'MISS', ship: null }],
  [['E1'], 'HIT', { coordinate: 'E1', state: 'HIT', ship: null }],
  [['E1', 'E2'], 'SUNK', { coordinate: 'E2', state: 'HIT', ship: 'Destroyer' }],
])('reports %j as %s, and passes the turn', (targets, outcome, cell) => {
  const table = Table.firing();
  expect(salvo(table, targets)).toMatchObject([{ outcome, cells: [cell] }]);
  expect(table.turn).toBe(2);
});

it.each(['J10', 'A1'])('refuses a second shot at %s, and keeps the turn', (cell) => {
  const table = Table.firing();
  expect(salvo(table, [cell, cell])).toMatchObject({
    code: 'ALREADY_FIRED',
    message: `You have already fired at ${cell}; pick another cell.`,
  });
  expect(table.turn).toBe(1);
});

it('lets both players fire at the same coordinate', () => {
  const table = Table.firing();
  table.fire(1, 'A1');
  expect(table.fire(2, 'A1')).toMatchObject([{ outcome: 'HIT' }]);
});

it('offers the cells not yet fired at, and only to the player whose turn it is', () => {
  const table = Table.firing();
  table.fire(1, 'A1');
  table.fire(2, 'J10');
  const [mine, theirs, watching] = [1, 2, null].map((seat) => legalTargets(table.view(seat).state));
  expect([mine.length, mine[0], mine.at(-1), theirs, watching]).toEqual([99, 'A2', 'J10', [], []]);
});

it('is won by sinking the last ship, and then shows both layouts to everyone', () => {
  const table = Table.firing();
  expect(salvo(table, FLEET_CELLS).map(({ type }) => type)).toEqual(['ShotFired', 'GameEnded']);
  const { status, result, playerTurn, deadline, state } = table.view(null);
  expect({ status, playerTurn, deadline }).toEqual({
    status: 'ENDED',
    playerTurn: null,
    deadline: null,
  });
  expect(result).toMatchObject({ winner: { seat: 1 }, reason: 'PLAYED_OUT' });
  expect(state.boards[0].ships).toMatchObject(FLEET);
  expect(table.fire(2, 'J10')).toMatchObject({ code: 'WRONG_PHASE' });
});

it('is lost by leaving', () => {
  const table = Table.firing();
  table.leave(2);
  expect(table.view(2)).toMatchObject({
    status: 'ENDED',
    result: { winner: { seat: 1 }, reason: 'RESIGNED' },
  });
});

describe('when the clock runs out', () => {
  const outcome = (table) => {
    table.timeOut();
    const { status, result } = table.view(null);
    return [status, result.reason, result.winner?.seat ?? null];
  };

  it('the player who was to fire loses', () => {
    expect(outcome(Table.firing({ seat: 2 }))).toEqual(['ABORTED', 'TIMED_OUT', 1]);
  });

  it('a player who has only a draft loses to one who is ready', () => {
    const table = new Table();
    table.place(1, { ships: FLEET, ready: false });
    table.place(2, { ships: FLEET });
    expect(outcome(table)).toEqual(['ABORTED', 'TIMED_OUT', 2]);
  });

  it('nobody wins if neither placed', () => {
    expect(outcome(new Table())).toEqual(['ABORTED', 'TIMED_OUT', null]);
  });
});

it('refuses a move of another mode', () => {
  expect(Table.firing().act(1, { type: 'rollDice' })).toMatchObject({ code: 'WRONG_MODE' });
});

it('ends every game of random legal shots, with one fleet sunk and the other afloat', () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      const [table, dice] = [new Table(seed), diceOf(seed)];
      for (const seat of [1, 2]) table.place(seat, { random: true });
      for (let shots = 0; shots < 199 && table.turn; shots++) {
        table.fire(table.turn, pick(dice, legalTargets(table.view(table.turn).state)));
      }
      const { myBoard, enemyBoard } = table.view(table.view(null).result.winner.seat).state;
      expect(enemyBoard.rows.join('').replace(/[.o]/g, '')).toBe('#'.repeat(17));
      expect(myBoard.shipsAfloat).toBeGreaterThan(0);
    }),
    { numRuns: 50 },
  );
});
