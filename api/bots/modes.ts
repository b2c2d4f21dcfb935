import type { Mode } from '../games/modes.ts';
import { battleshipBot } from './battleship.ts';
import type { Bot } from './bot.ts';

export const bots: Readonly<Record<Mode, Bot>> = {
  BATTLESHIP: battleshipBot,
};
