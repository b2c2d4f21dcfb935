import { describe, expect, it } from 'vitest';
import { ARSENAL_FLEET, arsenalTable, placingArsenal, ships } from '../../../rig/variants.ts';

const BIG = 3;

const flag = (table, seat, ship, color) => table.act(seat, { type: 'setFlag', ship, color });
const ask = (table, seat) => table.act(seat, { type: 'resetGame' });
const cancel = (table, seat) => table.act(seat, { type: 'cancelReset' });
const types = (facts) => facts.map(({ type }) => type);

describe('a flag', () => {
  it('shows its ship to everyone, also once it is lowered', () => {
    const table = arsenalTable();
    const seen = ['red', 'blue', null].map((color) => {
      flag(table, 2, BIG, color);
      return table.state(null).boards[1].ships.map((ship) => `${ship.name} ${ship.flag}`);
    });
    expect(seen).toEqual([['Big red'], ['Big blue'], ['Big null']]);
  });

  it('that was never raised shows nothing when it is lowered', () => {
    const table = arsenalTable();
    expect([flag(table, 2, BIG, null), table.state(1).enemyBoard.ships]).toEqual([[], []]);
  });

  it('moves neither the turn nor a clock, not even that of a second chance', () => {
    const table = arsenalTable();
    table.fire(1, 'J1');
    table.now = 4000;
    for (const seat of [1, 2]) flag(table, seat, BIG, 'red');
    expect([table.turn, table.view(1).deadline]).toEqual([1, 5000]);
  });

  it('needs a ship that can no longer be moved', () => {
    const table = placingArsenal();
    table.place(1, { ships: ARSENAL_FLEET, ready: false });
    expect([1, 2].map((seat) => flag(table, seat, 1, 'red').code)).toEqual([
      'WRONG_PHASE',
      'WRONG_PHASE',
    ]);
    table.place(1, { ships: ARSENAL_FLEET });
    expect([0, 4].map((ship) => flag(table, 1, ship, 'red').code)).toEqual([
      'ILLEGAL_MOVE',
      'ILLEGAL_MOVE',
    ]);
    expect(types(flag(table, 1, 1, 'red'))).toEqual(['FlagSet']);
  });
});

describe('level 2', () => {
  const LARGER = [...ARSENAL_FLEET, ...ships('Small J1')];

  /** Seat 1 has sunk a Small of seat 2, whose turn it is. */
  function reached() {
    const table = arsenalTable({ fleets: [ARSENAL_FLEET, LARGER] });
    table.fire(1, 'A1', { ship: BIG });
    for (const seat of [1, 2]) ask(table, seat);
    return table;
  }

  it('waits until both have asked, and asking twice is asking once', () => {
    const table = arsenalTable();
    table.now = 1000;
    expect([types(ask(table, 2)), ask(table, 2)]).toEqual([['LevelTwoAsked'], []]);
    expect(table.view(1)).toMatchObject({
      deadline: 30_000,
      state: { level: 1, enemyBoard: { arsenal: { wantsLevelTwo: true } } },
    });
    expect(types(ask(table, 1))).toEqual(['LevelTwoAsked', 'LevelStarted']);
  });

  it.each([
    ['withdrawn', 2],
    ['declined', 1],
  ])('can be %s, which leaves the clock alone, and then needs both to ask again', (_, seat) => {
    const table = arsenalTable();
    ask(table, 2);
    table.now = 1000;
    expect(cancel(table, seat)).toMatchObject([{ type: 'LevelTwoCancelled', seat }]);
    expect([cancel(table, seat), table.view(1).deadline]).toEqual([[], 30_000]);
    expect(types(ask(table, 1))).toEqual(['LevelTwoAsked']);
    expect(types(ask(table, 2))).toEqual(['LevelTwoAsked', 'LevelStarted']);
  });

  it('cannot be withdrawn once it has begun', () => {
    expect(cancel(reached(), 1).code).toBe('WRONG_PHASE');
  });

  it('is agreed to by a house bot', () => {
    expect(types(ask(arsenalTable({ house: [2] }), 1)).at(-1)).toBe('LevelStarted');
  });

  it('wipes the boards, and gives five minutes to place again', () => {
    const { deadline, state } = reached().view(2);
    expect([deadline, state.level, state.phase]).toEqual([300_000, 2, 'PLACING']);
    expect(state.boards.flatMap(({ rows }) => rows).join('')).toBe('.'.repeat(200));
  });

  it('takes the same ships, no more and no fewer', () => {
    const table = reached();
    expect(table.place(2, { ships: ARSENAL_FLEET }).message).toContain('missing its Small');
    expect(table.place(1, { ships: LARGER }).message).toContain('one Small too many');
    expect(table.place(1, { random: true, buy: ['Small'] }).code).toBe('ILLEGAL_PLACEMENT');
    table.place(2, { random: true });
    expect(table.state(2).myBoard.ships.map(({ name }) => name)).toEqual([
      'Small',
      'Small',
      'Medium',
      'Big',
    ]);
  });

  it('has them whole and fully armed, while points, moves and the turn carry over', () => {
    const table = reached();
    table.place(1, { ships: ARSENAL_FLEET });
    table.place(2, { ships: LARGER });
    const [one, two] = [1, 2].map((seat) => table.state(seat).myBoard);
    expect([one.ships[2].ammo, one.arsenal.movesLeft]).toEqual([7, 19]);
    expect([two.ships[0].hitPoints, two.arsenal.points, table.turn]).toEqual([1000, 8000, 2]);
  });

  it('can so be lost with ships afloat, at 0 points', () => {
    const table = arsenalTable({ wins: 1 });
    table.fire(1, 'E2', { ship: BIG });
    for (const seat of [1, 2]) ask(table, seat);
    for (const seat of [1, 2]) table.place(seat, { ships: ARSENAL_FLEET });
    table.fire(2, 'E1');
    expect(types(table.fire(1, 'E3', { ship: BIG }))).toEqual(['ShotFired', 'GameEnded']);
    expect(table.state(2).myBoard).toMatchObject({ shipsAfloat: 3, arsenal: { points: 0 } });
  });

  it('ends a second chance', () => {
    const table = arsenalTable();
    table.fire(1, 'J1');
    for (const seat of [1, 2]) ask(table, seat);
    for (const seat of [1, 2]) table.place(seat, { ships: ARSENAL_FLEET });
    expect([table.turn, table.view(2).deadline]).toEqual([2, 30_000]);
  });

  it('comes too late once a player has no move left', () => {
    const table = arsenalTable({ moves: 1 });
    ask(table, 1);
    table.fire(1, 'E1');
    expect(ask(table, 2)).toMatchObject({
      code: 'WRONG_PHASE',
      message: expect.stringContaining('no move left'),
    });
  });

  it('comes once, and not before the firing', () => {
    const table = reached();
    for (const seat of [1, 2]) table.place(seat, { random: true });
    expect([table, placingArsenal()].map((each) => ask(each, 1).code)).toEqual([
      'WRONG_PHASE',
      'WRONG_PHASE',
    ]);
  });
});
