import { battleship } from '../battleship/index.ts';
import { seaRemote } from '../battleship/remote-play.ts';
import type { GameModule } from '../game-module.ts';
import { arsenalBot } from './bots/bot.ts';
import { arsenalSignals } from './graphql/signals.ts';
import { arsenalState } from './graphql/state.ts';
import { arsenalNotation } from './notation.ts';
import { arsenalRows } from './rows.ts';
import { arsenalRules, SIGNAL_FACTS } from './rules/rules.ts';

export const arsenal: GameModule = {
  ...battleship,
  mode: 'ARSENAL',
  description: 'Battleship with ships that are bought, and have hit points, guns and limited ammo.',
  rules: arsenalRules,
  bot: arsenalBot,
  rows: arsenalRows,
  notation: arsenalNotation,
  graphql(builder) {
    arsenalSignals(builder);
    return { ...battleship.graphql(builder), settings: arsenalState(builder).ArsenalSettings };
  },
  playground: [],
  arena: { ...battleship.arena, sideEvents: SIGNAL_FACTS },
  remote: seaRemote(arsenalBot),
};
