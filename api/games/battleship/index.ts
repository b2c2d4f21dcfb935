import type { GameModule } from '../game-module.ts';
import { battleshipBot } from './bots/bot.ts';
import { battleshipMoves } from './graphql/moves.ts';
import { battleshipState } from './graphql/state.ts';
import { seaMeasures } from './measures.ts';
import { battleshipNotation } from './notation.ts';
import { playground } from './playground.ts';
import { seaRemote } from './remote-play.ts';
import { battleshipRows } from './rows.ts';
import { battleshipRules } from './rules/rules.ts';

export const battleship: GameModule = {
  mode: 'BATTLESHIP',
  description: "Two players each hide five ships, and take turns firing at the other's.",
  rules: battleshipRules,
  bot: battleshipBot,
  rows: battleshipRows,
  notation: battleshipNotation,
  expected: {
    PLACE_SHIPS: 'Call `placeShips`.',
    FIRE: "Call `fire` at one of the state's `legalTargets` or, in Zeeslag, `fireTorpedo`.",
  },
  graphql(builder) {
    battleshipMoves(builder);
    return { state: battleshipState(builder).BattleshipState };
  },
  playground,
  arena: { mostPlayers: 2, moveEvents: ['ShotFired'], measures: seaMeasures },
  remote: seaRemote(battleshipBot),
};
