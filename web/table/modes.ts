import { arsenal } from '../arsenal/mode.tsx';
import { battleship } from '../battleship/mode.tsx';
import { ludo } from '../ludo/mode.tsx';
import { territory } from '../territory/mode.tsx';
import { zeeslag } from '../zeeslag/mode.tsx';
import type { Game } from './game.ts';
import type { Mode } from './mode.ts';

export const modes: Readonly<Record<Game['mode'], Mode>> = {
  BATTLESHIP: battleship,
  ZEESLAG: zeeslag,
  ARSENAL: arsenal,
  LUDO: ludo,
  TERRITORY: territory,
};

export const MODE_NAMES = Object.keys(modes) as Game['mode'][];

export const MODE_OPTIONS = MODE_NAMES.map((value) => ({ value, label: modes[value].title }));

export const pathOf = (mode: Game['mode']) => `/${mode.toLowerCase()}`;
