import { battleship } from '../battleship/index.ts';
import { seaRemote } from '../battleship/remote-play.ts';
import type { GameModule } from '../game-module.ts';
import { zeeslagBot } from './bots/bot.ts';
import { zeeslagTypes } from './graphql.ts';
import { zeeslagNotation } from './notation.ts';
import { zeeslagRows } from './rows.ts';
import { zeeslagRules } from './rules/rules.ts';

export const zeeslag: GameModule = {
  ...battleship,
  mode: 'ZEESLAG',
  description: 'Battleship with mines and torpedoes, in which a hit keeps the turn.',
  rules: zeeslagRules,
  bot: zeeslagBot,
  rows: zeeslagRows,
  notation: zeeslagNotation,
  graphql: (builder) => ({
    ...battleship.graphql(builder),
    settings: zeeslagTypes(builder).ZeeslagSettings,
  }),
  playground: [],
  remote: seaRemote(zeeslagBot),
};
