import { best, matches } from '../../../engine/bot.ts';
import { placeOf, type Suspect } from '../../battleship/bots/candidates.ts';
import { oddsOn } from '../../battleship/bots/odds.ts';
import { EMPTY, HIT, markAt, marked, SHIP } from '../../battleship/rules/chart.ts';
import { cellAt, type Coordinate } from '../../battleship/rules/coordinate.ts';
import { requiredShips } from '../../battleship/rules/fleet.ts';
import { purchases } from '../rules/purchase.ts';
import { designOf, designsFor, type Theme } from '../rules/ships.ts';
import type { BoardView, GunView, ShipView, View } from '../rules/view.ts';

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
  const required = requiredShips(classes);
  const fleets = purchases(classes, balance.coins)
    .filter((bought) => required.length + bought.length === shipCount)
    .map((bought) => [...required, ...bought])
    .filter(
      (fleet) =>
        classes.every(({ name }) => count(fleet, name) >= count(enemy.ships, name)) &&
        enemy.arsenal.startingPoints ===
          fleet.reduce((sum, ship) => sum + balance.ships[designOf(ship).name].hitPoints, 0),
    );
  return classes.map(({ name, shape }) => ({
    shape,
    count:
      fleets.reduce((sum, fleet) => sum + count(fleet, name), 0) / fleets.length -
      count(enemy.ships, name),
  }));
}

/** What a shot is judged on. Worth is counted in ships sunk. */
interface Picture {
  readonly size: number;
  readonly marks: string;
  readonly odds: Float64Array;
  /** The ships afloat that are seen, each with the number of its undamaged cells. */
  readonly seen: readonly { readonly ship: ShipView; readonly whole: number }[];
  /** For each place, the number of the seen ship that lies undamaged there, or 0. */
  readonly inSight: Uint8Array;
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
  const inSight = new Uint8Array(size * size);
  const seen = afloat.map((ship) => {
    const whole = ship.cells.filter((cell) => markAt(enemy.rows, cell) !== HIT);
    for (const cell of whole) inSight[placeOf(cell, size)] = ship.number;
    return { ship, whole: whole.length };
  });
  return {
    size,
    marks: enemy.rows.join(''),
    odds: oddsOn(unexplained, suspectsIn(view, enemy)),
    seen,
    inSight,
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
  let isBlind = true;
  for (const place of places) {
    worth += (picture.odds[place] ?? 0) * hit;
    if (picture.inSight[place]) isBlind = false;
  }
  if (isBlind) return worth;
  for (const { ship, whole } of picture.seen) {
    let hits = 0;
    for (const place of places) if (picture.inSight[place] === ship.number) hits++;
    const share = Math.max(hits / whole, (hits * damage) / ship.hitPoints);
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
  const centers = Array.from({ length: size * size }, (_, center) => center);
  const reaches = new Map<GunView['pattern'], number[][]>();
  let top = -Infinity;
  for (const gun of gunsWorthFiring(view, mine)) {
    const ship = mine.ships.find(({ number }) => number === gun.ship);
    // The ammo of a ship that has been hit may not be there next turn.
    const urgency = ship?.cells.some((cell) => markAt(mine.rows, cell) === HIT) ? 1.2 : 1;
    const nightDamage = (gun.leastNightDamage + gun.mostNightDamage) / 2;
    const reach = reaches.get(gun.pattern) ?? centers.map((at) => newPlaces(gun, at, picture));
    reaches.set(gun.pattern, reach);
    reach.forEach((places, center) => {
      if (places.length === 0) return;
      for (const theme of themes) {
        const isDay = theme === 'DAY';
        const gain = urgency * worthOf(places, isDay ? gun.dayDamage : nightDamage, picture);
        const worth = isDay ? gain - exposure : gain;
        top = Math.max(top, worth);
        // There are thousands of shots, and keeping them all would take longer than judging them.
        if (matches(worth, top)) shots.push({ gun, center, theme, worth });
      }
    });
  }
  return best(shots, ({ worth }) => worth).map(({ gun, center, theme }) => ({
    gun,
    theme,
    target: cellAt(Math.floor(center / size), center % size),
  }));
}
