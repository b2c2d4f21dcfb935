import type { Chance } from '../../../engine/chance.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { type Fleet, randomFleet, requiredShips, type ShipClass } from './fleet.ts';
import { type AskedShip, checkLayout } from './layout.ts';
import { enemyOf, type Position, type ShipsPlaced, watersOf } from './position.ts';

export interface PlaceShips {
  readonly type: 'placeShips';
  readonly ships: readonly AskedShip[] | null;
  readonly random: boolean;
  readonly ready: boolean;
}

export const PLACING_FIELDS = ['ships', 'random', 'ready'];

/** What a variant decides about a layout. */
interface PlacingTerms {
  readonly classes: readonly ShipClass[];
  /** What a random layout holds besides the required ships. */
  readonly extras?: readonly ShipClass[];
  readonly firstToFire: () => Seat;
}

export function refuseOnceReady(position: Position, seat: Seat): Refusal | null {
  if (!watersOf(position, seat).ready) return null;
  return new Refusal('WRONG_PHASE', 'You are ready, so your ships can no longer be moved.');
}

export function placeShips(
  position: Position,
  seat: Seat,
  action: PlaceShips,
  chance: Chance,
  terms: PlacingTerms,
): ShipsPlaced | Refusal {
  const fleet = refuseOnceReady(position, seat) ?? fleetFor(position, seat, action, chance, terms);
  if (fleet instanceof Refusal) return fleet;
  const bothReady = action.ready && watersOf(position, enemyOf(seat)).ready;
  const firstToFire = bothReady ? terms.firstToFire() : null;
  return { type: 'ShipsPlaced', seat, fleet, ready: action.ready, firstToFire };
}

function fleetFor(
  position: Position,
  seat: Seat,
  { ships, random }: PlaceShips,
  chance: Chance,
  { classes, extras = [] }: PlacingTerms,
): Fleet | Refusal {
  const { size } = position.setup;
  if (ships) return checkLayout(ships, classes, size);
  if (!random) {
    return new Refusal('BAD_INPUT', 'Give the whole fleet in `ships`, or set `random` to true.');
  }
  const rng = chance(`fleet:${seat}:${watersOf(position, seat).layouts}`);
  return randomFleet([...requiredShips(classes), ...extras], size, rng);
}
