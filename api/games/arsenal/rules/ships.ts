import type { Coordinate, Offset } from '../../battleship/rules/coordinate.ts';
import { lineOf, type Shape } from '../../battleship/rules/shapes.ts';
import type { Unlock } from './unlocks.ts';

export type ShipName = 'Small' | 'Medium' | 'Big' | 'L' | 'T';

export type Theme = 'DAY' | 'NIGHT';

export const THEMES: readonly Theme[] = ['DAY', 'NIGHT'];

export type Ordnance = 'MISSILE' | 'ATOMIC';

interface Design {
  readonly name: ShipName;
  readonly shape: Shape;
  readonly required: number;
  readonly price: number;
  readonly unlock: Unlock | null;
  readonly shipBonus: number;
  readonly attackBonus: number;
  /** The cells that each weapon covers, from the target. */
  readonly patterns: Readonly<Record<Ordnance, readonly Offset[]>>;
}

const block = (downs: readonly number[], rights: readonly number[]): Offset[] =>
  downs.flatMap((down) => rights.map((right) => ({ down, right })));

const heavyGuns = {
  shipBonus: 300,
  attackBonus: 100,
  patterns: { MISSILE: block([0], [-1, 0, 1]), ATOMIC: block([-1, 0, 1], [-1, 0, 1]) },
};

const bent = (cells: string) => ({
  shape: cells.split(' ') as Coordinate[],
  required: 0,
  price: 4,
});

const designs: Readonly<Record<ShipName, Design>> = {
  Small: {
    name: 'Small',
    shape: lineOf(1),
    required: 1,
    price: 1,
    unlock: null,
    shipBonus: 10,
    attackBonus: 50,
    patterns: { MISSILE: block([0], [0]), ATOMIC: block([-1, 0], [-1, 0]) },
  },
  Medium: {
    name: 'Medium',
    shape: lineOf(2),
    required: 1,
    price: 2,
    unlock: null,
    shipBonus: 100,
    attackBonus: 200,
    patterns: { MISSILE: block([-1, 0], [0]), ATOMIC: block([-1, 0], [-1, 0, 1]) },
  },
  Big: { name: 'Big', shape: lineOf(3), required: 1, price: 3, unlock: null, ...heavyGuns },
  L: { name: 'L', ...bent('A1 B1 B2 B3'), unlock: 'L_SHIP', ...heavyGuns },
  T: { name: 'T', ...bent('A1 A2 A3 B2'), unlock: 'T_SHIP', ...heavyGuns },
};

export const DESIGNS = Object.values(designs);

export const designsFor = (unlocks: readonly Unlock[]) =>
  DESIGNS.filter(({ unlock }) => unlock === null || unlocks.includes(unlock));

/** A fleet holds no other names: its layout was checked against these. */
export const designOf = ({ name }: { readonly name: string }) => designs[name as ShipName];

export const MOST_EXTRA_SHIPS = 3;

export const MOVES_FOR: Readonly<Record<Ordnance, number>> = { MISSILE: 1, ATOMIC: 2 };

export const DAY_BONUS = 300;
export const MOST_NIGHT_BONUS = 100;
const MOST_FLEET_FACTOR = 3;

/** What each newly hit cell takes from its ship. */
export const damagePerCell = (gun: Design, themeBonus: number, shipsAfloat: number) =>
  (themeBonus + gun.shipBonus) * Math.min(shipsAfloat, MOST_FLEET_FACTOR) + gun.attackBonus;
