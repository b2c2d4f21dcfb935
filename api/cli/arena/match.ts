import type { GameView, Update } from '../../engine/table/view.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';
import type { GameArena } from '../../games/game-module.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { type ArenaPlayer, emptyStats, type Stats } from './player.ts';

interface Fact extends Tagged {
  readonly seat?: Seat;
  readonly timedOut?: boolean;
}

/** Follows one game to its end, and keeps its players' stats. */
export class Match {
  isOver = false;
  readonly #stats: readonly Stats[];
  /** The seats that have steered in their present life. */
  readonly #steered = new Set<Seat>();
  #turnBegan = performance.now();
  #placingClock: NodeJS.Timeout | undefined;

  /** `seated` is by seat. */
  constructor(
    private readonly runtime: Runtime,
    private readonly arena: GameArena['arena'],
    private game: GameView,
    private readonly seated: readonly ArenaPlayer[],
  ) {
    this.#stats = seated.map(emptyStats);
  }

  /** Adds to the players' stats only at the end, so that they hold whole games. */
  async follow(): Promise<void> {
    const { realTime } = this.arena;
    try {
      await Promise.all([this.#followUpdates(), realTime && this.#followFrames(realTime)]);
    } finally {
      this.isOver = true;
      clearTimeout(this.#placingClock);
    }
    this.seated.forEach(({ stats }, index) => {
      const { moves, movingMs } = this.#statsOf(index + 1);
      stats.wins += Number(this.game.result?.winner?.seat === index + 1);
      stats.moves += moves;
      stats.movingMs += movingMs;
    });
  }

  async #followUpdates(): Promise<void> {
    for await (const update of await this.runtime.queries.watch(this.game.id, null, 0)) {
      this.#count(update);
      this.game = update.game;
      this.#timePlacing();
    }
  }

  #count({ game, events }: Update): void {
    const now = performance.now();
    const facts = events.map(({ fact }): Fact => fact);
    const { moveEvents, sideEvents, realTime } = this.arena;
    for (const fact of facts) {
      const { type, seat = 0, timedOut } = fact;
      if (moveEvents.includes(type)) this.#moved(seat, now - this.#turnBegan);
      if (!sideEvents?.includes(type)) this.#turnBegan = now;
      const end = realTime?.lifeEnded(fact);
      const wasIdle = end && !this.#steered.delete(seat) && end.couldBeIdle;
      if (timedOut === true || wasIdle) this.#timedOut(seat);
    }
    const isLostOnTime = game.result?.reason === 'TIMED_OUT' && !facts.some((f) => f.timedOut);
    if (isLostOnTime) this.#timedOut(this.game.playerTurn?.seat ?? 0);
  }

  /** The rules give five minutes for placing. Here it is a turn, and who is late resigns. */
  #timePlacing(): void {
    const { playerTurn, turnSeconds } = this.game;
    if (playerTurn === null && turnSeconds !== null) {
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
    for (const { seat } of late) this.#timedOut(seat);
    if (late[0]) await play.leave(late[0].accountId, { gameId }).catch(() => undefined);
  }

  async #followFrames(realTime: NonNullable<GameArena['arena']['realTime']>): Promise<void> {
    let before = new Map<Seat, string>();
    for await (const frame of await this.runtime.queries.watchFrames(this.game.id, null)) {
      const headings = realTime.headings(frame);
      for (const [seat, heading] of headings) {
        if ((before.get(seat) ?? heading) === heading) continue;
        this.#moved(seat, 0);
        this.#steered.add(seat);
      }
      before = headings;
    }
  }

  #moved(seat: Seat, ms: number): void {
    this.#statsOf(seat).moves++;
    this.#statsOf(seat).movingMs += ms;
    this.seated[seat - 1]?.moved();
  }

  #timedOut(seat: Seat): void {
    this.seated[seat - 1]?.timedOut();
  }

  /** Someone who has dropped in on a round is not counted. */
  #statsOf(seat: Seat): Stats {
    return this.#stats[seat - 1] ?? emptyStats();
  }
}
