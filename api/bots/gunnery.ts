import { purchases } from '../games/battleship/arsenal/purchase.ts';
import { designOf, designsFor, type Theme } from '../games/battleship/arsenal/ships.ts';
import type { BoardView, GunView, ShipView, View } from '../games/battleship/arsenal/view.ts';
import { EMPTY, HIT, markAt, marked, SHIP } from '../games/battleship/chart.ts';
import { cellAt, type Coordinate } from '../games/battleship/coordinate.ts';
import { requiredShips } from '../games/battleship/fleet.ts';
import { best } from './bot.ts';
import { placeOf, type Suspect } from './candidates.ts';
import { oddsOn } from './odds.ts';

export interface Shot {
  readonly gun: GunView;
  readonly target: Coordinate;
  readonly theme: Theme;
}

const ammoOf = ({ ships }: BoardView) =>
  ships.reduce((sum, { sunk, ammo }) => sum + (sunk ? 0 : (ammo ?? 0)), 0);

/**
 * Whoever is spent first loses, so an atomic shot is worth its second move only when the player's
 * ammo or the other's moves will run out before that move is missed.
 */
export function gunsWorthFiring({ arsenal, enemyBoard }: View, mine: BoardView): GunView[] {
  const theirTurns =
    (enemyBoard?.arsenal.movesLeft ?? 0) + (arsenal.firstSeat === mine.seat ? 0 : 1);
  const turnsNeeded = Math.min(ammoOf(mine), theirTurns + 1);
  return arsenal.guns.filter(({ moves }) => moves < 2 || mine.arsenal.movesLeft - 1 >= turnsNeeded);
}

/** The starting points narrow down what was bought. The ships that were seen are taken off. */
function suspectsIn({ arsenal: { balance, unlocks } }: View, enemy: BoardView): Suspect[] {
  const classes = designsFor(unlocks);
  const count = (ships: readonly { name: string }[], name: string) =>
    ships.filter((ship) => ship.name === name).length;
  const shipCount = enemy.shipsAfloat + enemy.ships.filter(({ sunk }) => sunk).length;
  const fleets = purchases(classes, balance.coins)
    .map((bought) => [...requiredShips(classes), ...bought])
    .filter(
      (fleet) =>
        fleet.length === shipCount &&
        classes.every(({ name }) => count(fleet, name) >= count(enemy.ships, name)) &&
        enemy.arsenal.startingPoints ===
          fleet.reduce((sum, ship) => sum + balance.ships[designOf(ship).name].hitPoints, 0),
    );
  return classes.map(({ name, shape }) => ({
    shape,
    count: count(fleets.flat(), name) / fleets.length - count(enemy.ships, name),
  }));
}

/** What a shot is judged on. Worth is counted in ships sunk. */
interface Picture {
  readonly size: number;
  readonly marks: string;
  readonly odds: Float64Array;
  /** The ships afloat that are seen, each with its undamaged cells. */
  readonly seen: readonly { readonly ship: ShipView; readonly whole: readonly number[] }[];
  readonly typicalHitPoints: number;
}

function pictureOf(view: View, enemy: BoardView): Picture {
  const { size, arsenal } = view;
  const afloat = enemy.ships.filter(({ sunk }) => !sunk);
  const unexplained = marked(
    enemy.rows,
    afloat.flatMap(({ cells }) => cells),
    SHIP,
  );
  const wholeCells = ({ cells }: ShipView) =>
    cells.filter((cell) => markAt(enemy.rows, cell) !== HIT).map((cell) => placeOf(cell, size));
  return {
    size,
    marks: enemy.rows.join(''),
    odds: oddsOn(unexplained, suspectsIn(view, enemy)),
    seen: afloat.map((ship) => ({ ship, whole: wholeCells(ship) })),
    typicalHitPoints: arsenal.balance.ships.Big.hitPoints,
  };
}

/** Finding a ship is worth this much, before any damage. */
const WORTH_OF_FINDING = 0.5;
/** Damage that leaves a ship afloat is worth this share of sinking it. */
const WORTH_OF_DAMAGE = 0.6;

function worthOf(places: readonly number[], damage: number, picture: Picture): number {
  const hit =
    WORTH_OF_FINDING + (1 - WORTH_OF_FINDING) * Math.min(1, damage / picture.typicalHitPoints);
  let worth = 0;
  for (const place of places) worth += (picture.odds[place] ?? 0) * hit;
  for (const { ship, whole } of picture.seen) {
    const hits = whole.filter((place) => places.includes(place)).length;
    const share = Math.max(hits / whole.length, (hits * damage) / ship.hitPoints);
    worth += share >= 1 ? 1 : share * WORTH_OF_DAMAGE;
  }
  return worth;
}

function newPlaces({ pattern }: GunView, center: number, { size, marks }: Picture): number[] {
  const places: number[] = [];
  for (const { down, right } of pattern) {
    const column = (center % size) + right;
    const place = center + down * size + right;
    const isNew = marks[place] === EMPTY || marks[place] === SHIP;
    if (isNew && column >= 0 && column < size) places.push(place);
  }
  return places;
}

/** What daylight costs for each cell of one's own that a hit would lay open. */
const EXPOSURE = 0.004;

function exposureOf({ ships, rows }: BoardView): number {
  const hidden = ships.filter(({ isShown, sunk, cells }) => !isShown && !sunk && cells.length > 1);
  return (
    EXPOSURE * hidden.flatMap(({ cells }) => cells).filter((c) => markAt(rows, c) === SHIP).length
  );
}

/** The shots that are expected to sink the most, less what their theme gives away. */
export function bestShots(
  view: View,
  mine: BoardView,
  enemy: BoardView,
  themes: readonly Theme[],
): Shot[] {
  const picture = pictureOf(view, enemy);
  const { size } = picture;
  const exposure = exposureOf(mine);
  const shots: (Omit<Shot, 'target'> & { center: number; worth: number })[] = [];
  for (const gun of gunsWorthFiring(view, mine)) {
    const ship = mine.ships.find(({ number }) => number === gun.ship);
    // The ammo of a ship that has been hit may not be there next turn.
    const urgency = ship?.cells.some((cell) => markAt(mine.rows, cell) === HIT) ? 1.2 : 1;
    const nightDamage = (gun.leastNightDamage + gun.mostNightDamage) / 2;
    for (let center = 0; center < size * size; center++) {
      const places = newPlaces(gun, center, picture);
      for (const theme of places.length > 0 ? themes : []) {
        const isDay = theme === 'DAY';
        const worth = urgency * worthOf(places, isDay ? gun.dayDamage : nightDamage, picture);
        shots.push({ gun, center, theme, worth: isDay ? worth - exposure : worth });
      }
    }
  }
  return best(shots, ({ worth }) => worth).map(({ gun, center, theme }) => ({
    gun,
    theme,
    target: cellAt(Math.floor(center / size), center % size),
  }));
}
