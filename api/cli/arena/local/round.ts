// A real-time round in lock step: each tick waits for the programs, and for no clock.
import type { Frame, RealTime } from '../../../engine/real-time.ts';
import { Refusal } from '../../../engine/refusal.ts';
import * as decide from '../../../engine/table/decide.ts';
import { ended } from '../../../engine/table/facts.ts';
import { isOver, moveContext } from '../../../engine/table/game.ts';
import type { Seat, Tagged } from '../../../engine/vocabulary.ts';
import {
  afterAction,
  afterLeave,
  beginRound,
  playTick,
  type Progress,
} from '../../../runtime/real-time/tick.ts';
import { shownBy } from '../../line-protocol/messages.ts';
import { itemAt } from '../entrant.ts';
import type { LocalGame } from './local-game.ts';
import type { ProgramSeat } from './program-seat.ts';

/** What each program with a life does in the next tick. They think at the same time. */
function askAll(table: LocalGame, frame: Frame, programs: readonly ProgramSeat[]) {
  const { game, now, chance } = table;
  const { rules, notation } = game.type;
  return Promise.all(
    programs.map(async (program) => {
      const { seat, turnMs: msLeft } = program;
      const live = { ...rules.view(game.position, seat), frame, viewpoint: seat };
      const shown = shownBy(notation, live, chance(`offer:${seat}:${frame.number}`));
      const actions: Tagged[] = [];
      const attempt = await program.move(shown, { at: frame.number, msLeft }, (action) => {
        const decision = decide.play(game, seat, action, moveContext(game, now, chance));
        if (decision instanceof Refusal) return decision;
        actions.push(action);
        return null;
      });
      return { seat, action: actions[0], hasFailed: attempt === null };
    }),
  );
}

/** A round would go on with one player, who might be between two lives at its end. */
function forfeit(table: LocalGame, realTime: RealTime, round: Progress, seat: Seat): Progress {
  if (isOver(table.game)) return round;
  const { accountId } = itemAt(table.game.players, seat - 1);
  table.insist(seat, (game, context) => decide.leave(game, accountId, context));
  const [first, second] = table.game.players.filter(({ hasLeft }) => !hasLeft);
  if (!second) table.insist(null, () => [ended('RESIGNED', first?.seat ?? null)]);
  return afterLeave(realTime, round, seat);
}

export async function playRound(
  table: LocalGame,
  realTime: RealTime,
  programs: ReadonlyMap<Seat, ProgramSeat>,
): Promise<void> {
  const { chance, scorecard } = table;
  const { type, config, players, clock } = table.game;
  const [tickMs, deadline] = [realTime.tickMs(config.settings), clock?.deadline ?? 0];
  const parts = { realTime, bot: type.bot, chance };
  table.round = beginRound(parts, config.settings, players);
  for (;;) {
    const { world } = table.round;
    // A frame with no changes still has the runners, and costs next to nothing.
    scorecard.countFrame(realTime.frame(world, world));
    if (table.now + tickMs >= deadline) break;
    const alive = [...programs.values()].filter(({ seat }) => realTime.view(world, seat));
    const answers = alive.length > 0 ? await askAll(table, realTime.frame(world, null), alive) : [];
    for (const { seat, action, hasFailed } of answers) {
      if (hasFailed) table.round = forfeit(table, realTime, table.round, seat);
      else if (action) table.round = afterAction(realTime, table.round, seat, action).progress;
    }
    if (isOver(table.game)) return;
    const { progress, facts } = playTick(parts, players, table.round);
    table.round = progress;
    table.now += tickMs;
    if (facts.length > 0) table.insist(null, () => facts);
  }
  table.now = deadline;
  table.insist(null, decide.timeOut);
}
