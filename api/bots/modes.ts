import type { Mode } from '../games/modes.ts';
import { arsenalBot } from './arsenal.ts';
import { battleshipBot } from './battleship.ts';
import type { Bot } from './bot.ts';
import { ludoBot } from './ludo.ts';
import { territoryBot } from './territory/bot.ts';
import { zeeslagBot } from './zeeslag.ts';

export type { Bot };

export const bots: Readonly<Record<Mode, Bot>> = {
  BATTLESHIP: battleshipBot,
  ZEESLAG: zeeslagBot,
  ARSENAL: arsenalBot,
  LUDO: ludoBot,
  TERRITORY: territoryBot,
};
