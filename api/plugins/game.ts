// The package's `wardroom-server/game`.
export { z } from 'zod';
export { refuse } from '../engine/plugin/game.ts';
export type { Random } from '../engine/plugin/random.ts';
export { defineGame } from './definition.ts';
export type { Cell, Definition, LegalMove, Result, Seat } from './definition.ts';
