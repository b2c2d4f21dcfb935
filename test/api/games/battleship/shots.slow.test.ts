import { describe, expect, it } from 'vitest';
import { blankChart, marked, MISS } from '../../../../api/games/battleship/rules/chart.ts';
import { classicFleet } from '../../../../api/games/battleship/rules/fleet.ts';
import { berths } from '../../../../api/games/battleship/rules/shapes.ts';
import { REGIONS, styleOf } from '../../../rig/fleet-styles.ts';
import { ALL_CELLS, diceOf } from '../../../rig/fleets.ts';
import { houseBot } from '../../../rig/matches.ts';
import { countTo } from '../../../rig/operations.ts';
import {
  hardFleet,
  informedDensity,
  meanShots,
  plainDensity,
  uniformFleet,
} from '../../../rig/shooting.ts';

// Seeded, so each is the same every time. `npm run shots` measures these closely.

const hard = houseBot('BATTLESHIP', 'HARD');

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The mean shots to find the last ship, over its berths in a region, so that no luck of the fleet enters. */
function shotsToFind(ship, region, player, dice) {
  const view = { phase: 'FIRING', size: 10, shipClasses: [ship], myTurn: true };
  const all = berths(ship.shape, 10).filter(REGIONS[region]);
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
  it.each([
    ['Submarine', 'anywhere'],
    ['Destroyer', 'along the rim'],
  ])('finds a lone %s %s sooner than plain density', (name, region) => {
    const ship = classicFleet.find((each) => each.name === name);
    const [ours, theirs] = [hard, plainDensity].map((player) =>
      mean(countTo(10).map((seed) => shotsToFind(ship, region, player, diceOf(seed)))),
    );
    expect(ours).toBeLessThan(theirs - 1);
  });

  it('sinks a uniform fleet within 44.5 shots', () => {
    expect(meanShots(2000, hard, uniformFleet)).toBeLessThan(44.5);
  }, 600_000);

  it.each([
    { region: 'touching the edge', spacing: 'apart' },
    { spacing: 'touching' },
    { region: "off HARD's first 24 cells" },
  ])('sinks a fleet laid as %j within 47', (style) => {
    expect(meanShots(150, hard, styleOf(style))).toBeLessThan(47);
  });

  it('is not lured far from a Destroyer in a corner by ships in the center', () => {
    const lay = styleOf({ region: 'in the center', destroyer: 'in a corner' });
    expect(meanShots(150, hard, lay)).toBeLessThan(49);
  });
});

describe("HARD's fleet", () => {
  it('takes plain density longer to sink than a uniform one', () => {
    const [hidden, uniform] = [hardFleet, uniformFleet].map((lay) =>
      meanShots(400, plainDensity, lay),
    );
    expect(hidden).toBeGreaterThan(uniform + 0.8);
  });

  it('is sunk hardly sooner than a uniform one by a player who has studied it', () => {
    const informed = informedDensity(countTo(5000).map((seed) => hardFleet(`studied ${seed}`)));
    expect(meanShots(600, informed, hardFleet)).toBeGreaterThan(43.7);
  });

  it('has no cell that is a safe bet, for a ship or for water', () => {
    const taken = countTo(1000).flatMap((seed) => hardFleet(seed).flatMap(({ cells }) => cells));
    const shares = ALL_CELLS.map((cell) => taken.filter((each) => each === cell).length / 1000);
    expect(Math.min(...shares)).toBeGreaterThan(0.1);
    expect(Math.max(...shares)).toBeLessThan(0.26);
  });
});
