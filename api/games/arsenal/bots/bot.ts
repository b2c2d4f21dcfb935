import { best, type Bot } from '../../../engine/bot.ts';
import { pick, type Rng } from '../../../engine/chance.ts';
import type { BotLevel } from '../../../engine/table/facts.ts';
import { followUps } from '../../battleship/bots/hunt.ts';
import { cellsWhere, EMPTY, markAt, SHIP } from '../../battleship/rules/chart.ts';
import { cellsAround, type Coordinate } from '../../battleship/rules/coordinate.ts';
import { randomFleet, requiredShips, type ShipClass } from '../../battleship/rules/fleet.ts';
import { legalTargets } from '../../battleship/rules/view.ts';
import type { Fire } from '../rules/firing.ts';
import { costOf, purchases } from '../rules/purchase.ts';
import type { Action } from '../rules/rules.ts';
import { type Theme, THEMES } from '../rules/ships.ts';
import type { BoardView, GunView, View } from '../rules/view.ts';
import { bestShots, gunsWorthFiring } from './gunnery.ts';

type Tactic = (view: View, mine: BoardView, enemy: BoardView, rng: Rng) => Fire;

const FLAGS: Record<BotLevel, string> = { EASY: '#ffffff', MEDIUM: '#f4c15d', HARD: '#111111' };

function shot({ ship, weapon }: GunView, target: Coordinate, theme: Theme): Fire {
  return { type: 'fire', ship, weapon, target, theme };
}

/** Fires its widest gun at a ship that it sees, beside a hit, or else anywhere. Hunts by night. */
const byThumb: Tactic = (view, mine, { rows }, rng) => {
  const gun = pick(
    rng,
    best(gunsWorthFiring(view, mine), ({ pattern }) => pattern.length),
  );
  const seen = cellsWhere(rows, (mark) => mark === SHIP);
  const leads = seen.length > 0 ? seen : followUps(rows);
  if (leads.length > 0) return shot(gun, pick(rng, leads), 'DAY');
  const isFresh = (target: Coordinate) =>
    cellsAround(target, gun.pattern, view.size).every((cell) => markAt(rows, cell) === EMPTY);
  return shot(
    gun,
    pick(
      rng,
      best(legalTargets(view), (cell) => Number(isFresh(cell))),
    ),
    'NIGHT',
  );
};

const tactics: Record<BotLevel, Tactic> = {
  EASY: (view, _, __, rng) =>
    shot(pick(rng, view.arsenal.guns), pick(rng, legalTargets(view)), pick(rng, THEMES)),
  MEDIUM: byThumb,
  HARD(view, mine, enemy, rng) {
    const { gun, target, theme } = pick(rng, bestShots(view, mine, enemy, THEMES));
    return shot(gun, target, theme);
  },
};

type Purchase = readonly ShipClass[];

const dearest = (choices: readonly Purchase[]) => best(choices, costOf);

/** Many small ships are harder to find than few large ones, but HARD still varies its fleet. */
const shoppers: Record<BotLevel, (rng: Rng, choices: readonly Purchase[]) => Purchase> = {
  EASY: pick,
  MEDIUM: (rng, choices) => pick(rng, dearest(choices)),
  HARD(rng, choices) {
    const two = [pick(rng, dearest(choices)), pick(rng, dearest(choices))];
    return pick(
      rng,
      best(two, (bought) => bought.length),
    );
  },
};

function layOut({ shipClasses, size, arsenal }: View, level: BotLevel, rng: Rng): Action {
  const bought = shoppers[level](rng, purchases(shipClasses, arsenal.balance.coins));
  const ships = randomFleet([...requiredShips(shipClasses), ...bought], size, rng);
  return { type: 'placeShips', ships, random: false, ready: true };
}

export const arsenalBot: Bot<View> = {
  act(view, level, rng): Action {
    const { phase, myBoard, enemyBoard } = view;
    if (phase !== 'FIRING' || !myBoard || !enemyBoard) return layOut(view, level, rng);
    // A flag gives nothing away on a ship that everyone sees. One is enough.
    const found = myBoard.ships.find(({ isShown, sunk }) => isShown && !sunk);
    if (found && myBoard.ships.every(({ flag }) => flag === null)) {
      return { type: 'setFlag', ship: found.number, color: FLAGS[level] };
    }
    return tactics[level](view, myBoard, enemyBoard, rng);
  },
};
