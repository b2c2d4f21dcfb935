import fc from 'fast-check';
import { expect, it } from 'vitest';
import { orThrow } from '../../../api/engine/refusal.ts';
import { squareOf } from '../../../api/games/ludo/rules/piece.ts';
import { anySeed, diceOf } from '../../rig/fleets.ts';
import { anyTerms, randomAction } from '../../rig/random-play.ts';
import { Table } from '../../rig/table.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const factsOf = (table, type) =>
  table.events.map(({ fact }) => fact).filter((f) => f.type === type);

/** A spectator's chart shows a whole ship cell only of a ship that the rules have shown. */
function hidesShips(table, isShown) {
  if (table.game.result) return;
  for (const { seat, rows, ships } of table.state(null).boards) {
    const shown = table.state(seat).myBoard.ships.filter((ship) => ship.sunk || isShown(ship));
    expect(ships.map(({ cells }) => cells)).toEqual(shown.map(({ cells }) => cells));
    const drawn = rows.join('').replace(/[^S]/g, '').length;
    expect(drawn).toBeLessThanOrEqual(
      sum(shown.filter(({ sunk }) => !sunk).map(({ cells }) => cells.length)),
    );
  }
}

const invariants = {
  ZEESLAG(table, { zeeslag }) {
    hidesShips(table, () => false);
    for (const { seat, ships, torpedoes } of table.state(null).boards) {
      const fired = factsOf(table, 'ShotFired').filter(
        (f) => f.seat === seat && f.weapon === 'TORPEDO',
      );
      const earned = ships.filter(({ sunk }) => sunk).length * zeeslag.torpedoesPerLoss;
      expect(torpedoes).toBe(zeeslag.startingTorpedoes + earned - fired.length);
    }
  },

  ARSENAL(table, { arsenal: { sandbox } }) {
    hidesShips(table, ({ isShown }) => sandbox || isShown);
    for (const seat of [1, 2]) {
      const { level, myBoard } = table.state(seat);
      const { points, startingPoints, movesLeft } = myBoard.arsenal;
      const taken = factsOf(table, 'ShotFired').filter((shot) => shot.seat !== seat);
      const lost = sum(taken.flatMap(({ losses }) => losses.map(({ hitPoints }) => hitPoints)));
      expect(points).toBe(Math.max(0, startingPoints - lost));
      if (level === 1) expect(points).toBe(sum(myBoard.ships.map(({ hitPoints }) => hitPoints)));
      expect(myBoard.ships.every((ship) => ship.sunk === (ship.hitPoints === 0))).toBe(true);
      expect(Math.min(movesLeft, ...myBoard.ships.map(({ ammo }) => ammo))).toBeGreaterThanOrEqual(
        0,
      );
    }
  },

  LUDO(table) {
    const { pieces } = table.state(null);
    const playing = table.game.players.filter(({ hasLeft }) => !hasLeft);
    const names = playing.flatMap(({ seat }) =>
      [1, 2, 3, 4].map((number) => 'BRGY'[seat - 1] + number),
    );
    expect(pieces.map(({ name }) => name).join()).toBe(names.join());
    const squares = pieces.filter(({ step }) => step !== 39).map(squareOf);
    expect(new Set(squares.map(({ x, y }) => x * 100 + y)).size).toBe(squares.length);
  },
};

it.each(Object.keys(invariants))(
  'every game of %s, with random legal moves, lapses and departures, keeps its invariants and ends',
  (mode) => {
    const endings = new Set();
    fc.assert(
      fc.property(anySeed, anyTerms[mode], fc.constantFrom(0, 5), (seed, terms, wins) => {
        const [table, dice] = [new Table(seed, { ...terms, wins }), diceOf(seed)];
        for (let step = 0; step < 20_000 && !table.game.result; step++) {
          const seat = table.awaited;
          if (dice.below(mode === 'ZEESLAG' ? 600 : 25) === 0) orThrow(table.timeOut());
          else if (dice.below(1000) === 0) orThrow(table.leave(seat));
          else orThrow(table.act(seat, randomAction(table.state(seat), dice)));
          invariants[mode](table, terms);
        }
        expect(table.game.clock).toBeNull();
        endings.add(table.game.result.reason);
      }),
      { numRuns: mode === 'ARSENAL' ? 100 : 30 },
    );
    expect(endings).toContain('PLAYED_OUT');
  },
);
