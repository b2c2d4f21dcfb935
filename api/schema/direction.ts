import type { Direction } from '../engine/direction.ts';
import { describedEnum, perSchema } from './builder.ts';

export const directionTypes = perSchema((builder) => {
  const DirectionEnum = describedEnum<Direction>(
    builder,
    'Direction',
    'A way across a board or an arena.',
    {
      UP: 'Toward the top.',
      DOWN: 'Toward the bottom.',
      LEFT: 'Toward the left.',
      RIGHT: 'Toward the right.',
    },
  );

  return { DirectionEnum };
});
