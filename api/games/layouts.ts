import type { Mode } from './index.ts';
import { arsenalLayout } from './arsenal/rows.ts';
import { battleshipLayout } from './battleship/rows.ts';
import type { Layout } from '../engine/row-mapping.ts';
import { ludoLayout } from './ludo/rows.ts';
import { territoryLayout } from './territory/rows.ts';
import { zeeslagLayout } from './zeeslag/rows.ts';

export const layouts: Readonly<Record<Mode, Layout>> = {
  BATTLESHIP: battleshipLayout,
  ZEESLAG: zeeslagLayout,
  ARSENAL: arsenalLayout,
  LUDO: ludoLayout,
  TERRITORY: territoryLayout,
};
