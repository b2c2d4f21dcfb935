import type { GameModule } from '../game-module.ts';
import { houseChoice } from '../house-choice.ts';
import { ludoBot } from './bots/bot.ts';
import { ludoMoves } from './graphql/moves.ts';
import { ludoState } from './graphql/state.ts';
import { ludoMeasures } from './measures.ts';
import { ludoNotation } from './notation.ts';
import { playground } from './playground.ts';
import { ludoRows } from './rows.ts';
import { ludoRules } from './rules/rules.ts';

export const ludo: GameModule = {
  mode: 'LUDO',
  description: 'Two to four players race four pieces each around the board, by the roll of a die.',
  rules: ludoRules,
  bot: ludoBot,
  rows: ludoRows,
  notation: ludoNotation,
  expected: {
    ROLL_DICE: 'Call `rollDice`.',
    MOVE: "Call `move` with the piece of one of the state's `legalMoves`.",
  },
  graphql(builder) {
    ludoMoves(builder);
    const { LudoState, LudoSettings } = ludoState(builder);
    return { state: LudoState, settings: LudoSettings };
  },
  playground,
  arena: {
    mostPlayers: 4,
    moveEvents: ['PieceMoved'],
    measures: ludoMeasures,
    settings: (seats) => ({ seats }),
  },
  remote: {
    choose: (turn, level, rng) => houseChoice(ludoBot, turn, level, rng),
    against: (level) => ({ houseBots: [level], ludo: { seats: 2 } }),
  },
};
