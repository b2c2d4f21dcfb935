// A turn-based game, from its start to its end.
import * as decide from '../../../engine/table/decide.ts';
import type { BotLevel } from '../../../engine/table/facts.ts';
import { isOver, type Player } from '../../../engine/table/game.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { shownBy } from '../../line-protocol/messages.ts';
import type { LocalGame } from './local-game.ts';
import type { ProgramSeat } from './program-seat.ts';

/** Drafts and flags do not end a turn, and each is an event to keep. */
const MOST_MOVES_IN_TURN = 100;

/** A turn lasts as long as its clock. */
const turnOf = ({ game }: LocalGame) => game.clock?.since ?? game.version;

/** A house bot's draws on a server. A program is offered a fleet from them too, so a pair has two fleets. */
const drawsFor = (table: LocalGame, seat: Seat) => table.chance(`bot:${seat}:${turnOf(table)}`);

function isAwaited({ game }: LocalGame, seat: Seat): boolean {
  return !isOver(game) && game.type.rules.expects(game.position, seat) !== null;
}

function playHouseMove(table: LocalGame, seat: Seat, level: BotLevel): void {
  const { type, position } = table.game;
  const action = type.bot.act(type.rules.view(position, seat), level, drawsFor(table, seat));
  table.insist(seat, (game, context) => decide.play(game, seat, action, context));
}

/** Gives whether it has played its turn, or left. */
async function playProgramTurn(table: LocalGame, player: Player, program: ProgramSeat) {
  const [{ seat }, turn] = [player, turnOf(table)];
  let msLeft = Math.min(program.turnMs, table.game.clock?.ms ?? Infinity);
  for (let moves = 0; turnOf(table) === turn && isAwaited(table, seat); moves++) {
    if (moves === MOST_MOVES_IN_TURN) {
      table.scorecard.timedOut(seat);
      table.scorecard.of(seat).details = [`It made ${moves} moves that did not end its turn.`];
      return false;
    }
    const { type, position, version } = table.game;
    const shown = shownBy(type.notation, type.rules.view(position, seat), drawsFor(table, seat));
    const attempt = await program.move(shown, { at: version, msLeft }, (action) =>
      table.act(seat, (game, context) => decide.play(game, seat, action, context)),
    );
    if (!attempt) {
      table.insist(seat, (game, context) => decide.leave(game, player.accountId, context));
      break;
    }
    if (!attempt.hasMoved) return false;
    msLeft -= attempt.ms;
  }
  return true;
}

/** Where several may act at once, they do in the order of their seats. */
export async function playTurns(table: LocalGame, programs: ReadonlyMap<Seat, ProgramSeat>) {
  /** The turn that each seat has let run out. The others still get theirs before the clock acts. */
  const missed = new Map<Seat, number>();
  while (!isOver(table.game)) {
    const player = table.game.players.find(
      ({ seat }) => isAwaited(table, seat) && missed.get(seat) !== turnOf(table),
    );
    const program = player && programs.get(player.seat);
    if (player?.botLevel) playHouseMove(table, player.seat, player.botLevel);
    else if (!program) table.insist(null, decide.timeOut);
    else if (!(await playProgramTurn(table, player, program)))
      missed.set(player.seat, turnOf(table));
  }
}
