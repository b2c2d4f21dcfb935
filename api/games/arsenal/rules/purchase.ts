import type { Chance } from '../../../engine/chance.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { classCalled, requiredShips, type ShipClass } from '../../battleship/rules/fleet.ts';
import { illegal, noSuchShip } from '../../battleship/rules/layout.ts';
import * as base from '../../battleship/rules/placing.ts';
import { type Fact, firstSeat, type Position, standingOf } from './position.ts';
import { designOf, DESIGNS, MOST_EXTRA_SHIPS } from './ships.ts';
import { refuseLocked } from './unlocks.ts';

export interface PlaceShips extends base.PlaceShips {
  /** The names of the ships that a random layout adds to the required ones. */
  readonly buy?: readonly string[] | null;
}

/** In level 2 a player places the ships of level 1, and buys none. */
export function classesFor(position: Position, seat: Seat): readonly ShipClass[] {
  const { classes } = position.setup;
  if (position.level === 1) return classes;
  const { roster } = standingOf(position, seat);
  return classes
    .map(({ name, shape }) => ({
      name,
      shape,
      required: roster.filter((each) => each === name).length,
      price: null,
    }))
    .filter(({ required }) => required > 0);
}

export const costOf = (ships: readonly { readonly name: string }[]) =>
  ships.reduce((sum, ship) => sum + designOf(ship).price, 0);

/** Every choice of extra ships within the limits, from buying none. */
export function purchases(classes: readonly ShipClass[], coins: number): ShipClass[][] {
  const all: ShipClass[][] = [[]];
  for (const shipClass of classes.filter(({ price }) => price !== null)) {
    // The list grows as it is read, which is how a class comes to be bought twice.
    for (const bought of all) {
      const more = [...bought, shipClass];
      if (more.length <= MOST_EXTRA_SHIPS && costOf(more) <= coins) all.push(more);
    }
  }
  return all;
}

function refuseOverBudget({ setup }: Position, extras: number, cost: number): Refusal | null {
  const { coins } = setup.balance;
  if (extras > MOST_EXTRA_SHIPS) {
    const limit = `A fleet has at most ${MOST_EXTRA_SHIPS} extra ships`;
    return illegal(`${limit}, not ${extras}; take some away.`);
  }
  if (cost <= coins) return null;
  return illegal(
    `The extra ships cost ${cost} coins, and you have ${coins}; buy fewer or smaller.`,
  );
}

function refuseLockedShips({ setup }: Position, names: readonly string[]): Refusal | null {
  for (const name of names) {
    const unlock = classCalled(DESIGNS, name)?.unlock ?? null;
    const refusal = refuseLocked(unlock, setup.unlocks, 'leave it out');
    if (refusal) return refusal;
  }
  return null;
}

function extrasFor(position: Position, { ships, buy }: PlaceShips): ShipClass[] | Refusal {
  if (!buy?.length) return [];
  if (ships) return new Refusal('BAD_INPUT', '`ships` is the whole fleet; leave `buy` out.');
  if (position.level > 1) return illegal('Level 2 has the ships of level 1; leave `buy` out.');
  const extras: ShipClass[] = [];
  for (const name of buy) {
    const shipClass = classCalled(position.setup.classes, name);
    if (!shipClass) return noSuchShip(name, position.setup.classes);
    extras.push(shipClass);
  }
  return refuseOverBudget(position, extras.length, costOf(extras)) ?? extras;
}

export function placeShips(
  position: Position,
  seat: Seat,
  action: PlaceShips,
  chance: Chance,
): Fact[] | Refusal {
  const extras =
    base.refuseOnceReady(position, seat) ??
    refuseLockedShips(position, action.ships?.map(({ name }) => name) ?? action.buy ?? []) ??
    extrasFor(position, action);
  if (extras instanceof Refusal) return extras;
  const classes = classesFor(position, seat);
  const firstToFire = () => position.resumesWith ?? firstSeat(position);
  const placed = base.placeShips(position, seat, action, chance, { classes, extras, firstToFire });
  if (placed instanceof Refusal) return placed;
  const { fleet } = placed;
  const free = requiredShips(classes);
  return (
    refuseOverBudget(position, fleet.length - free.length, costOf(fleet) - costOf(free)) ?? [placed]
  );
}
