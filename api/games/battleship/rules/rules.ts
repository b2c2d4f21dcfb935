import { pick } from '../../../engine/chance.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Rules } from '../../../engine/rules.ts';
import { areUsual, numbersWithin, turnLength } from '../../../engine/settings.ts';
import { duel } from './duel.ts';
import { type Fire, fire, withVictory } from './firing.ts';
import { classicFleet } from './fleet.ts';
import { type PlaceShips, placeShips, PLACING_FIELDS } from './placing.ts';
import { evolve, type Fact, openPosition, type Position, SEATS } from './position.ts';
import { type View, view, viewBoard, viewPlacing, viewShot } from './view.ts';

export type Action = PlaceShips | Fire;

export const SIZE = 10;
export const RANGES = { turnSeconds: turnLength(90) };

export const battleshipRules: Rules<{ turnSeconds: number }, Position, Action, Fact, View> = {
  ...duel,
  title: 'Battleship',

  settings: (asked) => numbersWithin(RANGES, asked),
  isStandard: (settings) => areUsual(RANGES, settings),
  setUp: ({ turnSeconds }) => openPosition({ turnSeconds, size: SIZE, classes: classicFleet }),

  actions: { placeShips: PLACING_FIELDS, fire: ['target'] },

  decide(position, seat, action, { chance }) {
    if (action.type === 'fire') return withVictory(position, fire(position, seat, action));
    const placed = placeShips(position, seat, action, chance, {
      classes: position.setup.classes,
      firstToFire: () => pick(chance('first'), SEATS),
    });
    return placed instanceof Refusal ? placed : [placed];
  },

  evolve,

  view: (position, viewpoint) =>
    view(position, viewpoint, (seat) => viewBoard(position, seat, seat === viewpoint)),
  viewFact: (fact) => (fact.type === 'ShipsPlaced' ? viewPlacing(fact) : viewShot(fact)),
};
