import type { Measure } from '../game-module.ts';
import { FINISHED } from './rules/board.ts';
import type { Fact, Position } from './rules/position.ts';

export const ludoMeasures: readonly Measure[] = [
  {
    key: 'progress',
    heading: 'Way home covered',
    isShare: true,
    of({ game }, seat) {
      // Someone who has left has no pieces.
      const own = (game.position as Position).pieces.filter((piece) => piece.seat === seat);
      return own.reduce((sum, { step }) => sum + step, 0) / (FINISHED * own.length || 1);
    },
  },
  {
    key: 'captures',
    heading: 'Captures',
    of: ({ events }, seat) =>
      events.filter((event) => {
        const fact = event.fact as Fact;
        return fact.type === 'PieceMoved' && fact.seat === seat && fact.move.captures !== null;
      }).length,
  },
];
