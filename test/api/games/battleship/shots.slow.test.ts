import { describe, expect, it } from 'vitest';
import { blankChart, marked, MISS } from '../../../../api/games/battleship/rules/chart.ts';
import { classicFleet } from '../../../../api/games/battleship/rules/fleet.ts';
import { berths } from '../../../../api/games/battleship/rules/shapes.ts';
import { ALL_CELLS, diceOf } from '../../../rig/fleets.ts';
import { houseBot } from '../../../rig/matches.ts';
import { countTo } from '../../../rig/operations.ts';
import { hardFleet, plainDensity, shotsToSink, uniformFleet } from '../../../rig/shooting.ts';

// Seeded, so each is the same every time. `npm run shots` measures these closely.

const hard = houseBot('BATTLESHIP', 'HARD');

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const meanShots = (games, player, lay) =>
  mean(countTo(games).map((seed) => shotsToSink(lay(seed), player, seed)));

/** The mean shots to find the last ship, over all its berths, so that no luck of the fleet enters. */
function shotsToFind(ship, player, dice) {
  const view = { phase: 'FIRING', size: 10, shipClasses: [ship], myTurn: true };
  const all = berths(ship.shape, 10);
  let rows = blankChart(10);
  let shots = 0;
  for (let left = all; left.length > 0;) {
    shots += left.length / all.length;
    const { target } = player({ ...view, enemyBoard: { rows, ships: [] } }, dice);
    rows = marked(rows, [target], MISS);
    left = left.filter((berth) => !berth.includes(target));
  }
  return shots;
}

describe("HARD's aim", () => {
  it.each(classicFleet.slice(-2))('finds a lone $name sooner than plain density', (ship) => {
    const [ours, theirs] = [hard, plainDensity].map((player) =>
      mean(countTo(10).map((seed) => shotsToFind(ship, player, diceOf(seed)))),
    );
    expect(ours).toBeLessThan(theirs - 1);
  });

  it('sinks a uniform fleet sooner than plain density', () => {
    const [ours, theirs] = [hard, plainDensity].map((player) =>
      meanShots(300, player, uniformFleet),
    );
    expect(ours).toBeLessThan(theirs - 0.5);
  });
});

describe("HARD's fleet", () => {
  it('takes plain density longer to sink than a uniform one', () => {
    const [hidden, uniform] = [hardFleet, uniformFleet].map((lay) =>
      meanShots(400, plainDensity, lay),
    );
    expect(hidden).toBeGreaterThan(uniform + 0.8);
  });

  it('has no cell that is a safe bet, for a ship or for water', () => {
    const taken = countTo(1000).flatMap((seed) => hardFleet(seed).flatMap(({ cells }) => cells));
    const shares = ALL_CELLS.map((cell) => taken.filter((each) => each === cell).length / 1000);
    expect(Math.min(...shares)).toBeGreaterThan(0.1);
    expect(Math.max(...shares)).toBeLessThan(0.26);
  });
});
