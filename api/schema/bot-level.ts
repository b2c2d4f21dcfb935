import type { BotLevel } from '../engine/table/facts.ts';
import { describedEnum, perSchema } from './builder.ts';

export const botLevelTypes = perSchema((builder) => {
  const Level = describedEnum<BotLevel>(builder, 'BotLevel', 'How well a house bot plays.', {
    EASY: 'Plays at random.',
    MEDIUM:
      'Plays by rules of thumb: it follows up its hits, looks one move ahead, or makes small loops.',
    HARD: 'Works things out: where ships can lie, what the dice may bring, or who reaches a cell first.',
  });

  return { Level };
});
