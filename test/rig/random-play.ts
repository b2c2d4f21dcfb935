import fc from 'fast-check';
import { pick } from '../../api/engine/chance.ts';
import { purchases } from '../../api/games/arsenal/rules/purchase.ts';
import { legalTargets } from '../../api/games/battleship/rules/view.ts';
import { movesIn } from '../../api/games/ludo/rules/view.ts';
import { ALL_CELLS } from './fleets.ts';

const pair = fc.constantFrom([1, 2], [2, 1]);

/** For each mode, any terms of `createGame`, with the `seats` that are taken, in their order. */
export const anyTerms = {
  BATTLESHIP: fc.record({ mode: fc.constant('BATTLESHIP'), seats: pair }),
  ZEESLAG: fc.record({
    mode: fc.constant('ZEESLAG'),
    seats: pair,
    zeeslag: fc.record({
      mines: fc.nat(5),
      startingTorpedoes: fc.nat(5),
      torpedoesPerLoss: fc.nat(3),
    }),
  }),
  ARSENAL: fc.record({
    mode: fc.constant('ARSENAL'),
    seats: pair,
    arsenal: fc.oneof(
      fc.record({ size: fc.constant(10), sandbox: fc.constant(false) }),
      fc.record({ size: fc.constantFrom(10, 12, 15), sandbox: fc.constant(true) }),
    ),
  }),
  LUDO: fc
    .record({
      seats: fc.shuffledSubarray([1, 2, 3, 4], { minLength: 2 }),
      spare: fc.nat(2),
      rules: fc.record({
        sixToEnter: fc.boolean(),
        sixRollsAgain: fc.boolean(),
        exactFinish: fc.boolean(),
      }),
    })
    .map(({ seats, spare, rules }) => ({
      mode: 'LUDO',
      seats,
      ludo: { ...rules, seats: Math.min(4, seats.length + spare) },
    })),
};

const oneIn = (count, dice) => dice.below(count) === 0;

function atSea(state, dice) {
  const { phase, myBoard, arsenal, level, shipClasses } = state;
  if (phase === 'PLACING') {
    const bought = arsenal && pick(dice, purchases(shipClasses, arsenal.balance.coins));
    const buy = bought?.map(({ name }) => name);
    return { type: 'placeShips', ships: null, random: true, buy, ready: !oneIn(3, dice) };
  }
  if (myBoard.torpedoes > 0 && oneIn(4, dice)) {
    const direction = pick(dice, ['UP', 'DOWN', 'LEFT', 'RIGHT']);
    return { type: 'fireTorpedo', through: pick(dice, ALL_CELLS), direction };
  }
  const target = pick(dice, legalTargets(state));
  if (!arsenal) return { type: 'fire', target };
  const haveMoves = state.boards.every((board) => board.arsenal.movesLeft > 0);
  if (level === 1 && haveMoves && oneIn(15, dice)) return { type: 'resetGame' };
  const isOffered = state.boards.some((board) => board.arsenal.wantsLevelTwo);
  if (level === 1 && isOffered && oneIn(15, dice)) return { type: 'cancelReset' };
  if (oneIn(12, dice)) {
    const ship = pick(dice, myBoard.ships).number;
    return { type: 'setFlag', ship, color: pick(dice, ['red', '#00ff00', null]) };
  }
  const { ship, weapon } = pick(dice, arsenal.guns);
  return { type: 'fire', target, ship, weapon, theme: pick(dice, ['DAY', 'NIGHT', null]) };
}

/** Any action that the view of a player who is awaited holds to be legal. */
export function randomAction(state, dice, mode) {
  if (state.type === 'BattleshipState') return atSea(state, dice);
  if (state.type === 'PluginState') return { type: mode, ...pick(dice, state.legalMoves()) };
  if (state.dice === null) return { type: 'rollDice' };
  // A draw between the leading piece and any, or games for four would take thousands of moves.
  const moves = movesIn(state).sort((a, b) => b.fromStep - a.fromStep);
  return { type: 'move', piece: pick(dice, [moves[0], pick(dice, moves)]).piece, from: null };
}
