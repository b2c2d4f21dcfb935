import { lineOf } from '../rules/shapes.ts';
import { berthsOf } from './candidates.ts';

/** A number for each style, in the order of `STYLES`. */
export type ByStyle = readonly number[];

/** Where a straight ship lies, as the number of cells between it and each edge. */
interface Margins {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  /** To the nearer of the two edges that it runs along. */
  readonly side: number;
  /** To the nearer of the two edges that it points at. */
  readonly end: number;
  readonly isAcross: boolean;
  readonly length: number;
}

function marginsOf(places: readonly number[], size: number): Margins {
  const [first, last] = [Math.min(...places), Math.max(...places)];
  const [top, bottom] = [Math.floor(first / size), size - 1 - Math.floor(last / size)];
  const [left, right] = [first % size, size - 1 - (last % size)];
  const isAcross = last - first < size;
  const side = isAcross ? Math.min(top, bottom) : Math.min(left, right);
  const end = isAcross ? Math.min(left, right) : Math.min(top, bottom);
  return { top, bottom, left, right, side, end, isAcross, length: places.length };
}

const depth = ({ side, end }: Margins) => Math.min(side, end);

/** A way in which people lay a fleet. */
interface Style {
  /** How likely it is before the first shot, beside a fleet that is laid anywhere. */
  readonly odds: number;
  readonly fits: (ship: Margins, size: number) => boolean;
}

/** The odds are low, since higher ones see styles in random fleets and waste shots on them. */
const STYLES: readonly Style[] = Object.values({
  anywhere: { odds: 1, fits: () => true },
  alongTheRim: { odds: 0.02, fits: ({ side }) => side === 0 },
  touchingTheEdge: { odds: 0.02, fits: (ship) => depth(ship) === 0 },
  inTheOuterRings: { odds: 0.015, fits: ({ side }) => side <= 1 },
  inTheCorners: { odds: 0.01, fits: ({ side, end }) => side + end <= 1 },
  offTheEdge: { odds: 0.01, fits: (ship) => depth(ship) >= 1 },
  inTheCenter: { odds: 0.005, fits: (ship) => depth(ship) >= 2 },
  topHalf: { odds: 0.005, fits: ({ bottom }, size) => bottom >= size / 2 },
  bottomHalf: { odds: 0.005, fits: ({ top }, size) => top >= size / 2 },
  leftHalf: { odds: 0.005, fits: ({ right }, size) => right >= size / 2 },
  rightHalf: { odds: 0.005, fits: ({ left }, size) => left >= size / 2 },
  across: { odds: 0.01, fits: ({ isAcross }) => isAcross },
  down: { odds: 0.01, fits: ({ isAcross }) => !isAcross },
  // Without these, the long ships could lure the search away from the shortest.
  alongTheRimAsBait: {
    odds: 0.0002,
    fits: (ship) => (ship.length > 2 ? ship.side === 0 : depth(ship) >= 2),
  },
  offTheEdgeAsBait: {
    odds: 0.015,
    fits: (ship) => (ship.length > 2 ? depth(ship) >= 1 : ship.side === 0),
  },
  inTheCenterAsBait: {
    odds: 0.003,
    fits: (ship) => (ship.length > 2 ? depth(ship) >= 2 : depth(ship) <= 1),
  },
} satisfies Record<string, Style>);

/**
 * What is assumed of a ship in every style, by its length. `stray` is the chance that it ignores
 * the style. `bySide` multiplies the chance of a berth along the rim or the ring inside it, and
 * `corner` that of one in a corner. Few berths cross those cells, so a search would otherwise leave
 * them to the last, and a short ship could count on that.
 */
function habitsOf(length: number) {
  if (length === 2) return { stray: 0.4, bySide: [1.3, 1.1], corner: 1.4 };
  if (length === 3) return { stray: 0.08, bySide: [1.15], corner: 1.15 };
  return { stray: 0.05, bySide: [1.05], corner: 1 };
}

function tabulate(length: number, size: number): ByStyle[] {
  const { stray, bySide, corner } = habitsOf(length);
  const weightOf = ({ side, end }: Margins) =>
    (bySide[side] ?? 1) * (side + end === 0 ? corner : 1);
  const weigh = (ships: Margins[]) => ships.reduce((sum, ship) => sum + weightOf(ship), 0);
  const all = berthsOf(lineOf(length), size).map(({ places }) => marginsOf(places, size));
  const astray = stray / weigh(all);
  const styles = STYLES.map(({ fits }) => ({
    fits,
    inStyle: (1 - stray) / weigh(all.filter((ship) => fits(ship, size))),
  }));
  return all.map((ship) =>
    Array.from(
      styles,
      ({ fits, inStyle }) => weightOf(ship) * (astray + (fits(ship, size) ? inStyle : 0)),
    ),
  );
}

const tables = new Map<string, ByStyle[]>();

/** For each berth of a straight ship, by its index, the chance that each style lays it there. */
export function chancesByStyle(length: number, size: number): readonly ByStyle[] {
  const key = `${length} on ${size}`;
  const table = tables.get(key) ?? tabulate(length, size);
  tables.set(key, table);
  return table;
}

export const ODDS_OF_STYLES: ByStyle = Array.from(STYLES, ({ odds }) => odds);
