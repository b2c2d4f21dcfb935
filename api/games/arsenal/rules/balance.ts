import type { ShipName } from './ships.ts';

export interface Outfit {
  readonly hitPoints: number;
  readonly ammo: number;
}

/** The figures that are tuned by simulation. A game keeps those that it was opened with. */
export interface Balance {
  readonly coins: number;
  readonly moves: number;
  readonly ships: Readonly<Record<ShipName, Outfit>>;
}

const ON_TEN_BY_TEN: Balance = {
  coins: 4,
  moves: 20,
  ships: {
    Small: { hitPoints: 1000, ammo: 14 },
    Medium: { hitPoints: 2400, ammo: 9 },
    Big: { hitPoints: 3600, ammo: 5 },
    L: { hitPoints: 5600, ammo: 7 },
    T: { hitPoints: 5600, ammo: 7 },
  },
};

/** Moves and ammo grow with the area of the map, so that as much of it can be searched. */
export function balanceFor(size: number, { coins, moves, ships } = ON_TEN_BY_TEN): Balance {
  const grown = (count: number) => Math.round((count * size * size) / 100);
  const outfits = Object.entries(ships).map(([name, { hitPoints, ammo }]) => [
    name,
    { hitPoints, ammo: grown(ammo) },
  ]);
  return { coins, moves: grown(moves), ships: Object.fromEntries(outfits) as Balance['ships'] };
}
