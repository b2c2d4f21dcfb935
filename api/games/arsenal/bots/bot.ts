import type { Fire } from '../rules/firing.ts';
import { costOf, purchases } from '../rules/purchase.ts';
import type { Action } from '../rules/rules.ts';
import type { Theme } from '../rules/ships.ts';
import type { BoardView, GunView, View } from '../rules/view.ts';
import { cellsWhere, EMPTY, markAt, SHIP } from '../../battleship/rules/chart.ts';
import { cellsAround, type Coordinate } from '../../battleship/rules/coordinate.ts';
import { randomFleet, requiredShips, type ShipClass } from '../../battleship/rules/fleet.ts';
import { legalTargets } from '../../battleship/rules/view.ts';
import { type Dice, pick } from '../../../engine/chance.ts';
import type { BotLevel } from '../../../engine/table/facts.ts';
import { best, type Bot } from '../../../engine/bot.ts';
import { bestShots, gunsWorthFiring } from './gunnery.ts';
import { followUps } from '../../battleship/bots/hunt.ts';

type Tactic = (view: View, mine: BoardView, enemy: BoardView, dice: Dice) => Fire;

const THEMES: readonly Theme[] = ['DAY', 'NIGHT'];

const FLAGS: Record<BotLevel, string> = { EASY: '#ffffff', MEDIUM: '#f4c15d', HARD: '#111111' };

function shot({ ship, weapon }: GunView, target: Coordinate, theme: Theme): Fire {
  return { type: 'fire', ship, weapon, target, theme };
}

/** Fires its widest gun at a ship that it sees, beside a hit, or else anywhere. Hunts by night. */
const byThumb: Tactic = (view, mine, { rows }, dice) => {
  const gun = pick(
    dice,
    best(gunsWorthFiring(view, mine), ({ pattern }) => pattern.length),
  );
  const seen = cellsWhere(rows, (mark) => mark === SHIP);
  const leads = seen.length > 0 ? seen : followUps(rows);
  if (leads.length > 0) return shot(gun, pick(dice, leads), 'DAY');
  const isFresh = (target: Coordinate) =>
    cellsAround(target, gun.pattern, view.size).every((cell) => markAt(rows, cell) === EMPTY);
  return shot(
    gun,
    pick(
      dice,
      best(legalTargets(view), (cell) => Number(isFresh(cell))),
    ),
    'NIGHT',
  );
};

const tactics: Record<BotLevel, Tactic> = {
  EASY: (view, _, __, dice) =>
    shot(pick(dice, view.arsenal.guns), pick(dice, legalTargets(view)), pick(dice, THEMES)),
  MEDIUM: byThumb,
  HARD(view, mine, enemy, dice) {
    const { gun, target, theme } = pick(dice, bestShots(view, mine, enemy, THEMES));
    return shot(gun, target, theme);
  },
};

type Purchase = readonly ShipClass[];

const dearest = (choices: readonly Purchase[]) => best(choices, costOf);

/** Many small ships are harder to find than few large ones, but HARD still varies its fleet. */
const shoppers: Record<BotLevel, (dice: Dice, choices: readonly Purchase[]) => Purchase> = {
  EASY: pick,
  MEDIUM: (dice, choices) => pick(dice, dearest(choices)),
  HARD(dice, choices) {
    const two = [pick(dice, dearest(choices)), pick(dice, dearest(choices))];
    return pick(
      dice,
      best(two, (bought) => bought.length),
    );
  },
};

function layOut({ shipClasses, size, arsenal }: View, level: BotLevel, dice: Dice): Action {
  const bought = shoppers[level](dice, purchases(shipClasses, arsenal.balance.coins));
  const ships = randomFleet([...requiredShips(shipClasses), ...bought], size, dice);
  return { type: 'placeShips', ships, random: false, ready: true };
}

export const arsenalBot: Bot<View> = {
  act(view, level, dice): Action {
    const { phase, myBoard, enemyBoard } = view;
    if (phase !== 'FIRING' || !myBoard || !enemyBoard) return layOut(view, level, dice);
    // A flag gives nothing away on a ship that everyone sees. One is enough.
    const found = myBoard.ships.find(({ isShown, sunk }) => isShown && !sunk);
    if (found && myBoard.ships.every(({ flag }) => flag === null)) {
      return { type: 'setFlag', ship: found.number, color: FLAGS[level] };
    }
    return tactics[level](view, myBoard, enemyBoard, dice);
  },
};
