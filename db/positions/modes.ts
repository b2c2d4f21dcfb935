import type { Mode } from '../../api/games/modes.ts';
import { arsenalLayout } from './arsenal.ts';
import { battleshipLayout } from './battleship.ts';
import type { Layout } from './layout.ts';
import { ludoLayout } from './ludo.ts';
import { territoryLayout } from './territory.ts';
import { zeeslagLayout } from './zeeslag.ts';

export const layouts: Readonly<Record<Mode, Layout>> = {
  BATTLESHIP: battleshipLayout,
  ZEESLAG: zeeslagLayout,
  ARSENAL: arsenalLayout,
  LUDO: ludoLayout,
  TERRITORY: territoryLayout,
};
