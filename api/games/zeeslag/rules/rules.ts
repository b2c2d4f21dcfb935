import { Refusal } from '../../../engine/refusal.ts';
import type { Rules } from '../../../engine/rules.ts';
import { areUsual, numbersWithin } from '../../../engine/settings.ts';
import { duel } from '../../battleship/rules/duel.ts';
import { type Fire, fire, withVictory } from '../../battleship/rules/firing.ts';
import { straightShips } from '../../battleship/rules/fleet.ts';
import { PLACING_FIELDS } from '../../battleship/rules/placing.ts';
import { both, openPosition } from '../../battleship/rules/position.ts';
import { RANGES, SIZE } from '../../battleship/rules/rules.ts';
import { MINESWEEPER, type PlaceShips, placeShips } from './mines.ts';
import { evolve, type Fact, type Position, type Settings } from './position.ts';
import { type FireTorpedo, fireTorpedo } from './torpedo.ts';
import { view, type View, viewFact } from './view.ts';

export type Action = PlaceShips | Fire | FireTorpedo;

const classes = straightShips({
  'Johan de Witt': 5,
  'De Ruyter': 4,
  'Van Amstel': 3,
  'Van Speijk': 3,
  [MINESWEEPER]: 2,
});

const ranges = {
  ...RANGES,
  mines: { usual: 2, least: 0, most: 5 },
  startingTorpedoes: { usual: 0, least: 0, most: 5 },
  torpedoesPerLoss: { usual: 1, least: 0, most: 3 },
};

/** Battleship with mines and torpedoes, where a hit keeps the turn. */
export const zeeslagRules: Rules<Settings, Position, Action, Fact, View> = {
  ...duel,
  title: 'Zeeslag',

  settings: (asked) => numbersWithin(ranges, asked),
  isStandard: (settings) => areUsual(ranges, settings),

  setUp: (settings) => ({
    ...openPosition({ ...settings, size: SIZE, classes }),
    magazines: both(() => ({ mines: [], mineReports: [], torpedoes: settings.startingTorpedoes })),
  }),

  actions: {
    placeShips: [...PLACING_FIELDS, 'mines'],
    fire: ['target'],
    fireTorpedo: ['through', 'direction'],
  },

  decide(position, seat, action, { chance }) {
    switch (action.type) {
      case 'placeShips':
        return placeShips(position, seat, action, chance);
      case 'fireTorpedo':
        return withVictory(position, fireTorpedo(position, seat, action));
      case 'fire': {
        const shot = fire(position, seat, action);
        if (shot instanceof Refusal) return shot;
        return withVictory(position, shot.hits.length > 0 ? { ...shot, next: seat } : shot);
      }
    }
  },

  evolve,
  view,
  viewFact,
};
