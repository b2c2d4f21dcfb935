import { StoreFailure } from '../../db/errors.ts';
import type { TournamentStore } from '../../db/tournament-store.ts';
import type { BackgroundJobs, Report } from '../concurrency/background-jobs.ts';
import type { Limits } from '../limits/limits.ts';
import { Timers } from '../runtime/clocks/timers.ts';
import { newGameId } from '../runtime/lobby/codes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Attendance, GRACE_MS } from './attendance.ts';
import type { Draft } from './draft.ts';
import { canStart, start } from './entries.ts';
import type { TournamentGames } from './games.ts';
import { countGames } from './results.ts';
import { advance, pairLadder } from './schedule.ts';
import type { PairingState } from './state.ts';
import type { TournamentStates } from './states.ts';

/** How often a running tournament looks at who has come, and for what other nodes left undone. */
const TICK_MS = 1000;

/** Timers take no longer time than this. */
const LONGEST_WAIT_MS = 24 * 60 * 60_000;

/** On a ladder, others stop waiting for a game that takes longer than this. */
const WORTH_WAITING_MS = 15_000;

/** What one node remembers of a tournament that has started. */
interface Progress {
  readonly attendance: Attendance;
  tickedAt: number;
}

interface Dependencies {
  readonly store: TournamentStore;
  readonly states: TournamentStates;
  readonly games: TournamentGames;
  readonly runtime: Runtime;
  readonly jobs: BackgroundJobs;
  readonly limits: Limits;
  readonly pollMs: number;
  readonly report: Report;
}

/**
 * Moves tournaments on. Every node does so for every tournament, and the first commit settles each
 * step, so none has an owner whose loss could stall it.
 */
export class Runner {
  readonly #timers: Timers;
  readonly #resumeTimer: Timers;
  readonly #progress = new Map<string, Progress>();
  /** By tournament, a step that has not begun. All who ask meanwhile share it. */
  readonly #nextSteps = new Map<string, Promise<void>>();
  readonly #steps = new Map<string, Promise<unknown>>();

  constructor(private readonly deps: Dependencies) {
    const { runtime, jobs, pollMs, report } = deps;
    this.#timers = new Timers(runtime.time, (id) => this.step(id), report);
    this.#resumeTimer = new Timers(runtime.time, () => this.resume(), report);
    runtime.arranged.onEnded((id) => void this.step(id));
    // A timer counts uptime, so after a machine has slept, a start would come late.
    runtime.time.onInterruption(() => {
      this.#timers.fireAll();
    });
    jobs.every(pollMs, () => this.resume());
  }

  /** Takes up the tournaments that were opened or started before this node was, or on another. */
  async resume(): Promise<void> {
    for (const { id, status } of await this.deps.store.active()) {
      const isInHand = status === 'OPEN' ? this.#timers.isSet(id) : this.#progress.has(id);
      if (!isInHand && !this.#steps.has(id)) this.#timers.set(id, 0);
    }
  }

  /** For a commit that failed, and may have held all the same. It keeps trying through an outage. */
  resumeSoon(): void {
    this.#resumeTimer.set('', 0);
  }

  stop(): void {
    this.#timers.stop();
    this.#resumeTimer.stop();
  }

  /** Does whatever is due. It never rejects: what fails is reported, and done by a later tick. */
  step(id: string): Promise<void> {
    const waiting = this.#nextSteps.get(id);
    if (waiting) return waiting;
    const earlier = this.#steps.get(id);
    const step = this.deps.jobs.run(id, async () => {
      await earlier;
      this.#nextSteps.delete(id);
      try {
        await this.#step(id);
      } catch (error) {
        // Whoever was awaited may have been kept out by the same outage, so the waits begin again.
        if (error instanceof StoreFailure) this.#progress.delete(id);
        this.#timers.set(id, TICK_MS);
        throw error;
      } finally {
        if (!this.#nextSteps.has(id)) this.#steps.delete(id);
      }
    });
    this.#nextSteps.set(id, step);
    this.#steps.set(id, step);
    return step;
  }

  async #step(id: string): Promise<void> {
    const { states, games, runtime } = this.deps;
    const { time } = runtime;
    const progress = this.#progress.get(id) ?? {
      attendance: new Attendance(runtime),
      tickedAt: -Infinity,
    };
    const isTick = time.uptime() - progress.tickedAt >= TICK_MS;
    if (isTick) progress.tickedAt = time.uptime();

    let hasMore = false as boolean;
    const state = await states.change(id, async (draft) => {
      const before = draft.state;
      countGames(draft, await games.endedIn(before), games.turnMsOf(before.row) + GRACE_MS);
      await this.#startOrFinish(draft);
      const isRunning = draft.state.row.status === 'RUNNING';
      hasMore = isRunning && (await this.#advance(draft, progress.attendance, isTick));
    });
    const { isActive, status, startsAt } = state.row;
    progress.attendance.noteStored(state);
    if (isActive && status !== 'OPEN') this.#progress.set(id, progress);
    else this.#progress.delete(id);

    const checking = () => (isTick && status === 'RUNNING' ? games.checkSetUps(state) : undefined);
    await games.tend(state).finally(checking);

    const untilStart = Math.min(LONGEST_WAIT_MS, (startsAt ?? 0) - time.now());
    const untilTick = progress.tickedAt + TICK_MS - time.uptime();
    if (!isActive) this.#timers.clear(id);
    else this.#timers.set(id, status === 'OPEN' ? untilStart : hasMore ? 0 : untilTick);
  }

  async #startOrFinish(draft: Draft): Promise<void> {
    const { store, runtime } = this.deps;
    const { state } = draft;
    const { status, mode, startsAt, endsAt } = state.row;
    const hasCome = (time: number | null) => time !== null && time <= runtime.time.now();
    if (status === 'OPEN' && hasCome(startsAt)) {
      if (canStart(state)) start(draft, await store.ratingsOf(mode, [...state.entries.keys()]));
      else draft.setStatus('CANCELLED');
    }
    if (draft.state.row.status === 'RUNNING' && hasCome(endsAt)) draft.setStatus('FINISHED');
  }

  /** Gives whether more may be due at once. */
  async #advance(draft: Draft, attendance: Attendance, isTick: boolean): Promise<boolean> {
    const { runtime, games, limits } = this.deps;
    const { time, presence, types } = runtime;
    const { row } = draft.state;
    const present = await attendance.take(draft);
    if (row.format === 'LADDER' && isTick) {
      const isWorthWaitingFor = (each: PairingState) => attendance.ageOf(each) < WORTH_WAITING_MS;
      pairLadder(draft, present, isWorthWaitingFor, limits.tournamentGames);
    }
    if (draft.state.row.status !== 'RUNNING') return false;

    const waitMs = games.turnMsOf(row) + GRACE_MS;
    const isOverdue = (pairing: PairingState, id: string | null) =>
      id !== null && !present.has(id) && attendance.ageOf(pairing, id) >= waitMs;
    const hasOverdue = (each: PairingState) =>
      each.gameId === null && (isOverdue(each, each.first) || isOverdue(each, each.second));
    // Time in which the server was failing counts against nobody.
    const mayForfeit =
      draft.state.duePairings.some(hasOverdue) && (await presence.isReliable(waitMs));
    return advance(draft, {
      now: time.now(),
      present,
      hasWaited: (pairing, id) => isOverdue(pairing, id) && mayForfeit,
      // A round costs the server the same whether or not anyone moves.
      mostAtOnce: types.realTimeModes.includes(row.mode) ? limits.rounds : Infinity,
      newGameId: () => newGameId(time.now()),
    });
  }
}
