import { Refusal } from '../../../engine/refusal.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { anyOf } from '../../../engine/words.ts';
import type { Ship } from '../../battleship/rules/fleet.ts';
import { watersOf } from '../../battleship/rules/position.ts';
import { isSunk } from '../../battleship/rules/waters.ts';
import { armedShips, type Position, standingOf } from './position.ts';
import { MOVES_FOR, type Ordnance } from './ships.ts';
import { refuseLocked } from './unlocks.ts';

/** A ship and a weapon that a player can fire with, and what that costs. */
export interface Gun {
  readonly ship: Ship;
  readonly weapon: Ordnance;
  readonly cost: { readonly moves: number; readonly ammo: number };
}

export const hasSecondChance = ({ turn, secondChance }: Position, seat: Seat) =>
  turn === seat && secondChance !== null;

/** The weapons that are unlocked, and that the player's next shot can be. */
export function weaponsOf(position: Position, seat: Seat): Ordnance[] {
  const hasAtomic = position.setup.unlocks.includes('ATOMIC') && !hasSecondChance(position, seat);
  const canPay = standingOf(position, seat).movesLeft >= MOVES_FOR.ATOMIC;
  return hasAtomic && canPay ? ['MISSILE', 'ATOMIC'] : ['MISSILE'];
}

/** By ship, the missile first. */
export function gunsOf(position: Position, seat: Seat): Gun[] {
  if (hasSecondChance(position, seat)) {
    return watersOf(position, seat)
      .fleet.filter(({ number }) => number === position.secondChance)
      .map((ship) => ({ ship, weapon: 'MISSILE', cost: { moves: 0, ammo: 0 } }));
  }
  const weapons = weaponsOf(position, seat);
  return armedShips(position, seat).flatMap((ship) =>
    weapons.map((weapon) => ({ ship, weapon, cost: { moves: MOVES_FOR[weapon], ammo: 1 } })),
  );
}

/** With no number, the first ship that can fire. */
export function chooseGun(
  position: Position,
  seat: Seat,
  number: number | null,
  weapon: Ordnance,
): Gun | Refusal {
  const guns = gunsOf(position, seat);
  const gun = guns.find(
    (each) => each.weapon === weapon && (number ?? each.ship.number) === each.ship.number,
  );
  if (gun) return gun;

  const unlock = weapon === 'ATOMIC' ? weapon : null;
  const locked = refuseLocked(unlock, position.setup.unlocks, 'fire a missile');
  if (locked) return locked;
  const illegal = (sentence: string) => new Refusal('ILLEGAL_MOVE', sentence);
  const able = anyOf(new Set(guns.map(({ ship }) => String(ship.number))));
  if (hasSecondChance(position, seat)) {
    return illegal(`A second chance is a missile from the same ship; fire one from ship ${able}.`);
  }
  if (!weaponsOf(position, seat).includes(weapon)) {
    return illegal('An atomic shot costs two moves, and you have one; fire a missile.');
  }
  const { fleet, chart } = watersOf(position, seat);
  const ship = fleet.find((each) => each.number === number);
  if (!ship) return illegal(`You have no ship ${number ?? ''}; fire from ship ${able}.`);
  const fault = isSunk(chart, ship) ? 'is sunk' : 'has no ammo';
  return illegal(`Ship ${ship.number}, your ${ship.name}, ${fault}; fire from ship ${able}.`);
}
