import type { Mode } from '../../api/games/modes.ts';
import { battleshipLayout } from './battleship.ts';
import type { Layout } from './layout.ts';

export const layouts: Readonly<Record<Mode, Layout>> = {
  BATTLESHIP: battleshipLayout,
};
