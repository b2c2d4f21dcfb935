import { arsenal } from './arsenal/index.tsx';
import { battleship } from './battleship/index.tsx';
import { ludo } from './ludo/index.tsx';
import { territory } from './territory/index.tsx';
import { zeeslag } from './zeeslag/index.tsx';

export { plugins } from './plugin/index.tsx';
export { credits, starters } from './texts.ts';

/** In the order of the home page, where the first is the default. */
export const games = [battleship, zeeslag, arsenal, ludo, territory];
