import type { Mode } from '../games/index.ts';
import { ArsenalSettings } from '../games/arsenal/graphql/state.ts';
import { BattleshipState } from '../games/battleship/graphql/state.ts';
import { ZeeslagSettings } from '../games/zeeslag/graphql.ts';
import { builder, describedEnum } from './builder.ts';
import type { Fields } from './inputs.ts';
import { LudoSettings, LudoState } from '../games/ludo/graphql/state.ts';
import { TerritorySettings, TerritoryState } from '../games/territory/graphql/state.ts';

export const GameMode = describedEnum<Mode>('GameMode', 'Which game is played.', {
  BATTLESHIP: "Two players each hide five ships, and take turns firing at the other's.",
  ZEESLAG: 'Battleship with mines and torpedoes, in which a hit keeps the turn.',
  ARSENAL: 'Battleship with ships that are bought, and have hit points, guns and limited ammo.',
  LUDO: 'Two to four players race four pieces each around the board, by the roll of a die.',
  TERRITORY: 'In real time, runners claim land by drawing loops, and cut the trails of others.',
});

export const GameState = builder.unionType('GameState', {
  description: "A position, in the terms of the game's mode.",
  types: [BattleshipState, LudoState, TerritoryState],
  resolveType: (state) => state.type,
});

export type StateView = typeof GameState.$inferType;

const onlyWith = (mode: Mode) => `For \`mode: ${mode}\`; with another mode it is refused.`;

export const modeSettingsFields = (t: Fields) => ({
  zeeslag: t.field({ type: ZeeslagSettings, description: onlyWith('ZEESLAG') }),
  arsenal: t.field({ type: ArsenalSettings, description: onlyWith('ARSENAL') }),
  ludo: t.field({ type: LudoSettings, description: onlyWith('LUDO') }),
  territory: t.field({ type: TerritorySettings, description: onlyWith('TERRITORY') }),
});
