import type { GameModule } from '../game-module.ts';
import { ludoBot } from './bots/bot.ts';
import { ludoMoves } from './graphql/moves.ts';
import { ludoState } from './graphql/state.ts';
import { playground } from './playground.ts';
import { ludoRows } from './rows.ts';
import { ludoRules } from './rules/rules.ts';
import type { View } from './rules/view.ts';

export const ludo: GameModule = {
  mode: 'LUDO',
  description: 'Two to four players race four pieces each around the board, by the roll of a die.',
  rules: ludoRules,
  bot: ludoBot,
  rows: ludoRows,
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
  arena: { mostPlayers: 4, moveEvents: ['PieceMoved'], settings: (seats) => ({ seats }) },
  remote: {
    state: `... on LudoState {
      dice houseRules { sixToEnter sixRollsAgain exactFinish } pieces { name seat step }
    }`,
    view: (state: View, seat): View => ({
      ...state,
      pieces: state.pieces.map((piece) => ({ ...piece, number: Number(piece.name.slice(1)) })),
      mover: seat,
    }),
    mutation: ({ type, ...input }) => [type, type === 'move' ? 'MoveInput' : 'GameInput', input],
    against: (level) => ({ houseBots: [level], ludo: { seats: 2 } }),
  },
};
