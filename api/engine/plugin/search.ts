// Monte Carlo tree search over information sets. A node stands for a sequence of moves and holds no
// state: each playout starts from the view, or from a new guess at it, and rolls dice of its own.
import { best } from '../bot.ts';
import { pick, type Rng } from '../chance.ts';
import type { LegalMove } from '../notation.ts';
import type { Seat } from '../vocabulary.ts';
import type { BotTurn, PluginGame } from './game.ts';
import { jsonCopy } from './json.ts';
import { randomFrom } from './random.ts';
import { legalMovesIn, type Outcome, outcomeOf, playLegalOn, seatsToAct } from './step.ts';

interface Node {
  /** Who made the move that leads here, and whose reward it sums. */
  readonly seat: Seat;
  readonly children: Map<string, Node>;
  visits: number;
  reward: number;
  /** How often its move was legal when the parent was visited. */
  chances: number;
}

const EXPLORATION = 0.9;

/** A playout that is this long counts as a draw. */
const LONGEST_PLAYOUT = 300;

const newNode = (seat: Seat): Node => ({
  seat,
  children: new Map(),
  visits: 0,
  reward: 0,
  chances: 0,
});

const keyOf = (seat: Seat, { move, input }: LegalMove) =>
  `${seat} ${move} ${JSON.stringify(input)}`;

function rewardFor(seat: Seat, outcome: Outcome | null): number {
  if (outcome?.winner) return Number(outcome.winner === seat);
  const scores = outcome?.scores;
  return !scores || scores[seat] === Math.max(...Object.values(scores)) ? 0.5 : 0;
}

/** A lone player wins with any score, so theirs is weighed against the scores of earlier playouts. */
function rewardAlone(): typeof rewardFor {
  let [least, most] = [Infinity, -Infinity];
  return (seat, outcome) => {
    const score = outcome?.scores?.[seat];
    if (score === undefined) return rewardFor(seat, outcome);
    [least, most] = [Math.min(least, score), Math.max(most, score)];
    return most > least ? (score - least) / (most - least) : 0.5;
  };
}

/** A move that was never tried, or else the one with the highest upper confidence bound. */
function select(parent: Node, seat: Seat, moves: readonly LegalMove[], rng: Rng) {
  const options = moves.map((move) => {
    const key = keyOf(seat, move);
    const node = parent.children.get(key);
    if (node) node.chances++;
    return { move, key, node };
  });
  const bound = ({ node }: { node?: Node }) =>
    node
      ? node.reward / node.visits + EXPLORATION * Math.sqrt(Math.log(node.chances) / node.visits)
      : Number.MAX_SAFE_INTEGER;
  const { move, key, node = { ...newNode(seat), chances: 1 } } = pick(rng, best(options, bound));
  parent.children.set(key, node);
  return { move, node };
}

export function search(
  game: PluginGame,
  turn: BotTurn & { readonly seats: readonly Seat[] },
  playouts: number,
  rng: Rng,
): LegalMove {
  const { view, seats, legalMoves } = turn;
  const [root, random] = [newNode(0), randomFrom(rng)];

  const rewardOf = seats.length === 1 ? rewardAlone() : rewardFor;

  function playOut(): void {
    let state = jsonCopy(game.guess ? game.guess(view, turn.seat, random) : view, 'guess');
    let [seat, moves] = [turn.seat, legalMoves];
    let outcome: Outcome | null = null;
    const path = [root];
    for (let depth = 0; depth < LONGEST_PLAYOUT && moves.length > 0; depth++) {
      const last = path[depth];
      // The tree grows by one node a playout. Past it, the moves are random.
      const chosen = last && (last === root || last.visits > 0) && select(last, seat, moves, rng);
      if (chosen) path.push(chosen.node);
      state = playLegalOn(game, state, chosen ? chosen.move : pick(rng, moves), { seat, random });
      if ((outcome = outcomeOf(game, state, seats))) break;
      seat = seatsToAct(game, state, seats, seat)[0] ?? seat;
      moves = legalMovesIn(game, state, seat);
    }
    for (const node of path) {
      node.visits++;
      node.reward += rewardOf(node.seat, outcome);
    }
  }

  for (let count = 0; count < playouts && legalMoves.length > 1; count++) playOut();
  const merit = (move: LegalMove) => {
    const node = root.children.get(keyOf(turn.seat, move));
    // The mean reward, which is at most 1, only breaks ties.
    return node ? node.visits + node.reward / node.visits / 2 : 0;
  };
  return pick(rng, best(legalMoves, merit));
}
