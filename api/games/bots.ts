import type { Mode } from './index.ts';
import { arsenalBot } from './arsenal/bots/bot.ts';
import { battleshipBot } from './battleship/bots/bot.ts';
import type { Bot } from '../engine/bot.ts';
import { ludoBot } from './ludo/bots/bot.ts';
import { territoryBot } from './territory/bots/bot.ts';
import { zeeslagBot } from './zeeslag/bots/bot.ts';

export type { Bot };

export const bots: Readonly<Record<Mode, Bot>> = {
  BATTLESHIP: battleshipBot,
  ZEESLAG: zeeslagBot,
  ARSENAL: arsenalBot,
  LUDO: ludoBot,
  TERRITORY: territoryBot,
};
