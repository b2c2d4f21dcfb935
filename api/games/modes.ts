import { battleship } from './battleship/rules.ts';
import type { Rules } from './rules.ts';

export type Mode = 'BATTLESHIP';

export const modes: Readonly<Record<Mode, Rules>> = {
  BATTLESHIP: battleship,
};
