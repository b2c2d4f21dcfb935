import type { Rules } from '../../../engine/rules.ts';
import { duel, PLACING_MS } from '../../battleship/rules/duel.ts';
import { PLACING_FIELDS } from '../../battleship/rules/placing.ts';
import { evolve } from './evolve.ts';
import { type Fire, fire } from './firing.ts';
import { type Fact, type Position, setUp } from './position.ts';
import { type PlaceShips, placeShips } from './purchase.ts';
import { isStandard, rematchSettings, settings, type Settings } from './settings.ts';
import {
  askForLevelTwo,
  cancelLevelTwo,
  type CancelReset,
  type ResetGame,
  type SetFlag,
  setFlag,
} from './signals.ts';
import { timeOut } from './turns.ts';
import { view, type View, viewFact } from './view.ts';

export type Action = PlaceShips | Fire | SetFlag | ResetGame | CancelReset;

const SECOND_CHANCE_MS = 5000;

/** What a player does out of turn. It leaves the clock running. */
const SIGNALS: readonly Action['type'][] = ['setFlag', 'resetGame', 'cancelReset'];
export const SIGNAL_FACTS: readonly string[] = ['FlagSet', 'LevelTwoAsked', 'LevelTwoCancelled'];

/** Battleship with bought ships that have hit points, guns and ammo, and with limited moves. */
export const arsenalRules: Rules<Settings, Position, Action, Fact, View> = {
  ...duel,
  title: 'Arsenal',

  settings,
  rematchSettings,
  isSandbox: ({ sandbox }) => sandbox,
  isStandard,
  setUp,

  actions: {
    placeShips: [...PLACING_FIELDS, 'buy'],
    fire: ['target', 'ship', 'weapon', 'theme'],
    setFlag: ['ship', 'color'],
    resetGame: [],
    cancelReset: [],
  },

  isSideAction: (action) => SIGNALS.includes(action.type) || duel.isSideAction(action),

  decide(position, seat, action, context) {
    switch (action.type) {
      case 'placeShips':
        return placeShips(position, seat, action, context.chance);
      case 'fire':
        return fire(position, seat, action, context.chance);
      case 'setFlag':
        return setFlag(position, seat, action);
      case 'resetGame':
        return askForLevelTwo(position, seat, context);
      case 'cancelReset':
        return cancelLevelTwo(position, seat);
    }
  },

  timeOut,
  evolve,

  clockAfter(position, fact) {
    if (SIGNAL_FACTS.includes(fact.type)) return null;
    if (fact.type === 'LevelStarted') return PLACING_MS;
    return position.secondChance === null ? duel.clockAfter(position, fact) : SECOND_CHANCE_MS;
  },

  view,
  viewFact,
};
