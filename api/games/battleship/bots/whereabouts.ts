import { cellsWhere, type Chart, HIT } from '../rules/chart.ts';
import type { Shape } from '../rules/shapes.ts';
import { type Berth, berthsOf, candidatesFor, placeOf, type Suspect } from './candidates.ts';
import { spacingOf } from './spacing.ts';
import { type ByStyle, chancesByStyle, ODDS_OF_STYLES } from './styles.ts';
import { addWay, inAnyStyle, NO_CHANCE, NO_HITS, together, type Ways } from './ways.ts';

/** A straight ship of the enemy's. */
export interface Target extends Omit<Suspect, 'count'> {
  /** In reading order, once it is sunk. */
  readonly cells?: Shape;
}

/** The berths in which a ship has not been hit, and the chance that it lies in each. */
export interface Unhit {
  readonly length: number;
  readonly berths: readonly Berth[];
  readonly chances: readonly number[];
}

/** Where one ship afloat may be. All its chances add up to 1. */
export interface Whereabouts {
  readonly unhit: Unhit;
  /** The berths in which it has been hit. */
  readonly leads: readonly { readonly places: readonly number[]; readonly chance: number }[];
}

interface Wreck {
  readonly places: readonly number[];
  readonly chances: ByStyle;
}

function wreckOf(shape: Shape, cells: Shape, size: number): Wreck {
  const places = cells.map((cell) => placeOf(cell, size));
  const index = berthsOf(shape, size).findIndex(
    (berth) => berth.places[0] === places[0] && berth.places[1] === places[1],
  );
  return { places, chances: chancesByStyle(shape.length, size)[index] ?? NO_CHANCE };
}

const withoutHits = (chances: ByStyle): Ways => new Map([[NO_HITS, chances.slice()]]);

/**
 * Bayes' rule over the styles of fleet, and over every way to share the hits out among the ships
 * afloat. Sunk ships, hits and misses all count as evidence. It lets two ships overlap on an open
 * cell, which keeps the sum short.
 */
export function whereaboutsOf(rows: Chart, fleet: readonly Target[]): Whereabouts[] {
  const [marks, size] = [rows.join(''), rows.length];
  const wrecks = fleet.flatMap(({ shape, cells }) => (cells ? [wreckOf(shape, cells, size)] : []));
  const spacing = spacingOf(
    wrecks.map(({ places }) => places),
    size,
  );
  const allHits = cellsWhere(rows, (mark) => mark === HIT).map((cell) => placeOf(cell, size));
  const setOf = (hits: readonly number[]) =>
    hits.reduce((set, hit) => set | (1 << allHits.indexOf(hit)), NO_HITS);
  const everyHit = setOf(allHits);

  const afloat = fleet
    .filter(({ cells }) => !cells)
    .map(({ shape, allows }) => {
      const { clear, leads } = candidatesFor({ shape, allows, count: 1 }, marks, size);
      const table = chancesByStyle(shape.length, size);
      const ways: Ways = new Map();
      for (const { index, places } of clear) {
        addWay(ways, NO_HITS, table[index] ?? NO_CHANCE, spacing(places));
      }
      for (const { index, places, hits } of leads) {
        addWay(ways, setOf(hits), table[index] ?? NO_CHANCE, spacing(places));
      }
      return { length: shape.length, clear, leads, table, ways };
    });

  const sunk = wrecks
    .map(({ chances }) => withoutHits(chances))
    .reduce(together, withoutHits(ODDS_OF_STYLES));
  const alone = afloat.map(({ ways }) => ways);
  const byStyle = alone.reduce(together, sunk).get(everyHit);
  const total = byStyle?.reduce((sum, chance) => sum + chance) ?? Infinity;

  return afloat.map(({ length, clear, leads, table }, ship) => {
    const others = alone.toSpliced(ship, 1).reduce(together, sunk);
    const chanceOf = ({ index, places }: Berth, rest = NO_CHANCE) =>
      (inAnyStyle(table[index] ?? NO_CHANCE, rest) * spacing(places)) / total;
    const unaided = others.get(everyHit);
    const berths = unaided ? clear : [];
    const chances: number[] = [];
    for (const berth of berths) chances.push(chanceOf(berth, unaided));
    return {
      unhit: { length, berths, chances },
      leads: leads.map((lead) => ({
        places: lead.places,
        chance: chanceOf(lead, others.get(everyHit ^ setOf(lead.hits))),
      })),
    };
  });
}

/** How likely each place is to hold a ship afloat. */
export function oddsOf(ships: readonly Whereabouts[], size: number): Float64Array {
  const odds = new Float64Array(size * size);
  const add = (places: readonly number[], chance = 0) => {
    for (const place of places) odds[place] = (odds[place] ?? 0) + chance;
  };
  for (const { unhit, leads } of ships) {
    for (const [berth, { places }] of unhit.berths.entries()) add(places, unhit.chances[berth]);
    for (const { places, chance } of leads) add(places, chance);
  }
  return odds;
}
