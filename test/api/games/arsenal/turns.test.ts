import { describe, expect, it } from 'vitest';
import { ARSENAL_FLEET, arsenalTable, ships } from '../../../rig/variants.ts';

const [SMALL, MEDIUM, BIG] = [1, 2, 3];

const outcome = ({ game: { status, result } }) =>
  result && `${status} ${result.reason} ${result.winner}`;
const movesLeft = (table) => table.state(null).boards.map(({ arsenal }) => arsenal.movesLeft);

describe('being spent', () => {
  it('is judged only when both have had as many turns', () => {
    const table = arsenalTable({ wins: 1, moves: 2 });
    table.fire(1, 'E2', { ship: SMALL, weapon: 'ATOMIC' });
    expect([outcome(table), movesLeft(table)]).toEqual([null, [0, 2]]);
    table.fire(2, 'E1');
    expect(outcome(table)).toBe('ENDED OUT_OF_MOVES 2');
  });

  it('is not judged before the last second chance is over', () => {
    const table = arsenalTable({ moves: 1 });
    table.fire(1, 'E1', { ship: SMALL });
    table.fire(2, 'J5', { ship: BIG });
    expect(outcome(table)).toBeNull();
    table.fire(2, 'E1');
    expect(outcome(table)).toBe('ENDED OUT_OF_MOVES 2');
  });

  it('by having no ammo afloat loses, and a turn with nothing to fire passes', () => {
    const table = arsenalTable({ ammo: { Medium: 0, Big: 0 }, hitPoints: { Small: 500 } });
    expect(table.fire(1, 'A1').slice(1)).toMatchObject([
      { type: 'TurnPassed', seat: 2, timedOut: false },
      { type: 'GameEnded' },
    ]);
    expect(outcome(table)).toBe('ENDED OUT_OF_AMMO 1');
  });

  it('on both sides goes to the larger share of the starting points, not the most points', () => {
    const table = arsenalTable({
      moves: 1,
      fleets: [ARSENAL_FLEET, [...ARSENAL_FLEET, ...ships('Big H1 H2 H3')]],
    });
    table.fire(1, 'E4', { ship: BIG });
    table.fire(2, 'E1', { ship: SMALL });
    expect(table.state(null).boards.map(({ arsenal }) => arsenal.points)).toEqual([7020, 11_100]);
    expect(outcome(table)).toBe('ENDED OUT_OF_MOVES 1');
  });

  it('on both sides with equal shares is a draw', () => {
    const table = arsenalTable({ moves: 1 });
    for (const seat of [1, 2]) table.fire(seat, 'E1', { ship: MEDIUM });
    expect(outcome(table)).toBe('ENDED OUT_OF_MOVES null');
  });
});

describe('a turn whose clock runs out', () => {
  it('costs a move and passes, and the third in a row loses', () => {
    const table = arsenalTable();
    for (const target of ['E1', 'C1']) {
      table.timeOut();
      table.fire(2, target, { ship: SMALL });
    }
    expect([outcome(table), movesLeft(table)]).toEqual([null, [18, 18]]);
    table.timeOut();
    expect(outcome(table)).toBe('ABORTED TIMED_OUT 2');
  });

  it('counts afresh after a shot, and a lapsed second chance is not one', () => {
    const table = arsenalTable();
    for (let turn = 0; turn < 4; turn++) table.timeOut();
    for (const seat of [1, 2]) {
      table.fire(seat, 'J1');
      table.timeOut();
    }
    for (let turn = 0; turn < 4; turn++) table.timeOut();
    expect([outcome(table), movesLeft(table)]).toEqual([null, [15, 15]]);
  });

  it('can be the move that was the last', () => {
    const table = arsenalTable({ moves: 1 });
    table.fire(1, 'E1');
    table.timeOut();
    expect(outcome(table)).toBe('ENDED OUT_OF_MOVES 1');
  });
});
