import { arsenal } from './arsenal/index.ts';
import { battleship } from './battleship/index.ts';
import type { GameModule } from './game-module.ts';
import { ludo } from './ludo/index.ts';
import { territory } from './territory/index.ts';
import { zeeslag } from './zeeslag/index.ts';

export const builtInGames: readonly GameModule[] = [battleship, zeeslag, arsenal, ludo, territory];
