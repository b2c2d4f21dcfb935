import type { Direction } from '../../engine/direction.ts';
import { modes } from '../../games/index.ts';
import type { Seat, Tagged } from '../../engine/rules.ts';
import type { GameView, Update } from '../../engine/table/view.ts';
import type { Tick } from '../../games/territory/rules/frame.ts';
import type { Hall } from '../../runtime/runtime.ts';
import { type Contestant, emptyTally, type Tally } from './player.ts';

interface Fact extends Tagged {
  readonly seat?: Seat;
  readonly timedOut?: boolean;
  readonly cause?: string;
}

/** The facts of a decision. Placing ships and rolling a die are not counted. */
const MOVES = ['ShotFired', 'PieceMoved'];

/** What can happen in the middle of a turn. */
const ASIDES = ['FlagSet', 'LevelTwoAsked'];

/** Follows one game to its end, and keeps its players' tallies. */
export class Match {
  isOver = false;
  readonly #tallies: readonly Tally[];
  /** The seats that have steered in their present life. */
  readonly #steered = new Set<Seat>();
  #turnBegan = performance.now();
  #placingClock: NodeJS.Timeout | undefined;

  /** `seated` is by seat. */
  constructor(
    private readonly hall: Hall,
    private game: GameView,
    private readonly seated: readonly Contestant[],
  ) {
    this.#tallies = seated.map(emptyTally);
  }

  /** Adds to the contestants' tallies only at the end, so that they hold whole games. */
  async follow(): Promise<void> {
    const isRealTime = modes[this.game.mode].realTime !== undefined;
    try {
      await Promise.all([this.#followUpdates(), isRealTime && this.#followFrames()]);
    } finally {
      this.isOver = true;
      clearTimeout(this.#placingClock);
    }
    this.seated.forEach(({ tally }, index) => {
      const { moves, movingMs } = this.#tallyOf(index + 1);
      tally.wins += Number(this.game.result?.winner?.seat === index + 1);
      tally.moves += moves;
      tally.movingMs += movingMs;
    });
  }

  async #followUpdates(): Promise<void> {
    for await (const update of await this.hall.gallery.watch(this.game.id, null, 0)) {
      this.#count(update);
      this.game = update.game;
      this.#timePlacing();
    }
  }

  #count({ game, events }: Update): void {
    const now = performance.now();
    const facts = events.map(({ fact }): Fact => fact);
    for (const { type, seat = 0, timedOut, cause } of facts) {
      if (MOVES.includes(type)) {
        this.#moved(seat, now - this.#turnBegan);
      }
      if (!ASIDES.includes(type)) this.#turnBegan = now;
      const hasSteered = cause !== undefined && this.#steered.delete(seat);
      if (timedOut === true || (cause === 'WALL' && !hasSteered)) this.#timedOut(seat);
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
    const { turns, play } = this.hall;
    const isLate = await Promise.all(
      players.map((each) => turns.isWaitingFor(each.accountId, gameId)),
    );
    const late = players.filter(({ botLevel }, index) => !botLevel && isLate[index]);
    for (const { seat } of late) this.#timedOut(seat);
    if (late[0]) await play.leave(late[0].accountId, { gameId }).catch(() => undefined);
  }

  /** In real time, a move is a change of heading. */
  async #followFrames(): Promise<void> {
    let headings = new Map<Seat, Direction>();
    for await (const frame of await this.hall.gallery.watchFrames(this.game.id, null)) {
      const { runners } = frame as Tick;
      for (const { seat, direction } of runners) {
        if ((headings.get(seat) ?? direction) === direction) continue;
        this.#moved(seat, 0);
        this.#steered.add(seat);
      }
      headings = new Map(runners.map(({ seat, direction }) => [seat, direction]));
    }
  }

  #moved(seat: Seat, ms: number): void {
    this.#tallyOf(seat).moves++;
    this.#tallyOf(seat).movingMs += ms;
    this.seated[seat - 1]?.moved();
  }

  #timedOut(seat: Seat): void {
    this.seated[seat - 1]?.timedOut();
  }

  /** Someone who has dropped in on a round is no contestant. */
  #tallyOf(seat: Seat): Tally {
    return this.#tallies[seat - 1] ?? emptyTally();
  }
}
