import { type Chance, pick } from '../chance.ts';
import { Refusal } from '../refusal.ts';
import type { Seat } from '../rules.ts';
import { randomFleet } from './fleet.ts';
import { type AskedShip, checkLayout } from './layout.ts';
import { enemyOf, type Position, SEATS, type ShipsPlaced, watersOf } from './position.ts';

export interface PlaceShips {
  readonly type: 'placeShips';
  readonly ships: readonly AskedShip[] | null;
  readonly random: boolean;
  readonly ready: boolean;
}

export function placeShips(
  position: Position,
  seat: Seat,
  action: PlaceShips,
  chance: Chance,
): ShipsPlaced[] | Refusal {
  if (watersOf(position, seat).ready) {
    return new Refusal('WRONG_PHASE', 'You are ready, so your ships can no longer be moved.');
  }
  const fleet = fleetFor(position, seat, action, chance);
  if (fleet instanceof Refusal) return fleet;
  const bothReady = action.ready && watersOf(position, enemyOf(seat)).ready;
  const firstToFire = bothReady ? pick(chance('first'), SEATS) : null;
  return [{ type: 'ShipsPlaced', seat, fleet, ready: action.ready, firstToFire }];
}

function fleetFor(position: Position, seat: Seat, { ships, random }: PlaceShips, chance: Chance) {
  const { classes, size } = position.setup;
  if (ships) return checkLayout(ships, classes, size);
  if (!random) {
    return new Refusal('BAD_INPUT', 'Give the whole fleet in `ships`, or set `random` to true.');
  }
  return randomFleet(classes, size, chance(`fleet:${seat}:${watersOf(position, seat).layouts}`));
}
