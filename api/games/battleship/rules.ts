import { Refusal, withinRange } from '../refusal.ts';
import type { Rules, Seating } from '../rules.ts';
import { ended } from '../table/facts.ts';
import { type Fire, fire } from './firing.ts';
import { classicFleet } from './fleet.ts';
import { type PlaceShips, placeShips } from './placing.ts';
import {
  enemyOf,
  evolve,
  type Fact,
  type Position,
  SEATS,
  type Settings,
  watersOf,
} from './position.ts';
import { type View, view, viewFact } from './view.ts';
import { openWaters } from './waters.ts';

export type Action = PlaceShips | Fire;

const SIZE = 10;
const TURN_SECONDS = 90;
const PLACING_MS = 5 * 60_000;

const seating: Seating = { colors: ['#2f6fde', '#e07b1a'], capacity: 2, quorum: 2 };

export const battleship: Rules<Settings, Position, Action, Fact, View> = {
  title: 'Battleship',

  settings(asked) {
    const turnSeconds = withinRange('turnSeconds', asked.turnSeconds ?? TURN_SECONDS, 1, 86_400);
    return turnSeconds instanceof Refusal ? turnSeconds : { turnSeconds };
  },

  seating: () => seating,

  setUp: ({ turnSeconds }) => ({
    setup: { turnSeconds, size: SIZE, classes: classicFleet },
    phase: 'PLACING',
    turn: null,
    waters: [openWaters(SIZE), openWaters(SIZE)],
  }),

  accepts: (action): action is Action => action.type === 'placeShips' || action.type === 'fire',

  decide: (position, seat, action, { chance }) =>
    action.type === 'fire'
      ? fire(position, seat, action)
      : placeShips(position, seat, action, chance),

  leave: (_, seat) => [ended('RESIGNED', enemyOf(seat))],

  timeOut(position) {
    const winner =
      position.turn === null
        ? SEATS.find((seat) => watersOf(position, seat).ready)
        : enemyOf(position.turn);
    return [ended('TIMED_OUT', winner ?? null)];
  },

  evolve,

  clockAfter({ phase, setup }, fact) {
    if (fact.type === 'GameStarted') return PLACING_MS;
    return phase === 'FIRING' ? setup.turnSeconds * 1000 : null;
  },

  turn: (position) => position.turn,

  awaits: (position, seat) =>
    position.phase === 'PLACING' ? !watersOf(position, seat).ready : position.turn === seat,

  view,
  viewFact,
};
