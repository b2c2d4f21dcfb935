import type { GameView, Update } from '../../../engine/table/view.ts';
import type { Seat, Tagged } from '../../../engine/vocabulary.ts';
import type { GameArena } from '../../../games/game-module.ts';
import type { Runtime } from '../../../runtime/runtime.ts';
import type { ProgramFault } from '../../subprocess.ts';
import { itemAt } from '../entrant.ts';
import { Scorecard } from '../scorecard.ts';
import type { HostedProgram } from './hosted-program.ts';

interface Fact extends Tagged {
  readonly seat?: Seat;
  readonly timedOut?: boolean;
}

/** Follows one game on the server to its end, and keeps its scorecard. */
export class Match {
  readonly scorecard: Scorecard;
  #placingClock: NodeJS.Timeout | undefined;

  /** `programs` are by seat, with none for a house bot. */
  constructor(
    private readonly runtime: Runtime,
    private readonly arena: GameArena['arena'],
    private game: GameView,
    readonly programs: readonly (HostedProgram | undefined)[],
  ) {
    this.scorecard = new Scorecard(arena, programs.length, {
      moved: (seat) => programs[seat - 1]?.moved?.(),
      timedOut: (seat) => programs[seat - 1]?.timedOut?.(),
    });
  }

  async follow(): Promise<void> {
    try {
      await Promise.all([this.#followUpdates(), this.arena.realTime && this.#followFrames()]);
    } finally {
      clearTimeout(this.#placingClock);
    }
    this.programs.forEach((program, index) => {
      program?.gameEnded(this.game.id, this.scorecard.of(index + 1));
    });
  }

  /** The game may be over already, through the very timeout that showed the fault. */
  async forfeit(seat: Seat, fault: ProgramFault): Promise<void> {
    const { id: gameId, players } = this.game;
    const { accountId } = itemAt(players, seat - 1);
    const { arranged, play } = this.runtime;
    this.scorecard.crashed(seat, fault);
    if (players.length === 2) await arranged.resign(gameId, accountId);
    else await play.leave(accountId, { gameId }).catch(() => undefined);
  }

  async #followUpdates(): Promise<void> {
    for await (const update of await this.runtime.queries.watch(this.game.id, null, 0)) {
      this.#count(update);
      this.game = update.game;
      this.#timePlacing();
    }
  }

  #count({ game, events }: Update): void {
    const facts = events.map(({ fact }): Fact => fact);
    this.scorecard.countFacts(facts);
    const late = facts.filter(({ timedOut }) => timedOut).map(({ seat }) => seat);
    if (game.result?.reason === 'TIMED_OUT' && late.length === 0)
      late.push(this.game.playerTurn?.seat);
    for (const seat of late) this.scorecard.timedOut(seat ?? 0);
  }

  /** The rules give five minutes for placing. Here it is a turn, and who is late resigns. */
  #timePlacing(): void {
    const { playerTurn, turnSeconds, state } = this.game;
    // A simultaneous turn of a plug-in has a turn's clock already.
    if (playerTurn === null && turnSeconds !== null && state.type !== 'PluginState') {
      this.#placingClock ??= setTimeout(() => void this.#dismissLate(), turnSeconds * 1000).unref();
    } else {
      clearTimeout(this.#placingClock);
      this.#placingClock = undefined;
    }
  }

  async #dismissLate(): Promise<void> {
    const { id: gameId, players } = this.game;
    const { turns, play } = this.runtime;
    const isLate = await Promise.all(
      players.map(async (each) =>
        (await turns.waitingFor(each.accountId)).some((turn) => turn.startsWith(gameId)),
      ),
    );
    const late = players.filter(({ botLevel }, index) => !botLevel && isLate[index]);
    for (const { seat } of late) this.scorecard.timedOut(seat);
    if (late[0]) await play.leave(late[0].accountId, { gameId }).catch(() => undefined);
  }

  async #followFrames(): Promise<void> {
    for await (const frame of await this.runtime.queries.watchFrames(this.game.id, null)) {
      this.scorecard.countFrame(frame);
    }
  }
}
