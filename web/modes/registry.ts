import { arsenal } from '../games/arsenal/index.tsx';
import { battleship } from '../games/battleship/index.tsx';
import { ludo } from '../games/ludo/index.tsx';
import { territory } from '../games/territory/index.tsx';
import { zeeslag } from '../games/zeeslag/index.tsx';
import type { Game } from '../play/game.ts';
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
