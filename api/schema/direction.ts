import type { Direction } from '../engine/direction.ts';
import { describedEnum } from './builder.ts';

export const DirectionEnum = describedEnum<Direction>(
  'Direction',
  'A way across a board or an arena.',
  {
    UP: 'Toward the top.',
    DOWN: 'Toward the bottom.',
    LEFT: 'Toward the left.',
    RIGHT: 'Toward the right.',
  },
);
