import type { Mode } from '../games/modes.ts';
import { BattleshipState } from './battleship/state.ts';
import { builder, describedEnum } from './builder.ts';

export const GameMode = describedEnum<Mode>('GameMode', 'Which game is played.', {
  BATTLESHIP: "Two players each hide five ships, and take turns firing at the other's.",
});

export const GameState = builder.unionType('GameState', {
  description: "A position, in the terms of the game's mode.",
  types: [BattleshipState],
  resolveType: (state) => state.type,
});

export type StateView = typeof GameState.$inferType;
