import type { TournamentRow } from '../../db/tournament-store.ts';
import type { BackgroundJobs, Report } from '../concurrency/background-jobs.ts';
import type { Time } from '../concurrency/time.ts';
import { Topics } from '../concurrency/topics.ts';
import { Timers } from '../runtime/clocks/timers.ts';
import { Feed } from '../runtime/feeds/feed.ts';
import { isUnfinished, type TournamentState } from './state.ts';
import type { TournamentStates } from './states.ts';

/** Bots can end a hundred games a second. A larger field has more to send, and is sent less often. */
const pauseMsAfter = ({ entrantCount }: TournamentRow) => Math.min(5000, 200 + 15 * entrantCount);

const removalsIn = ({ entries }: TournamentState) =>
  [...entries.values()].filter(({ status }) => status === 'REMOVED').length;

/** A tournament as it changes. It holds only the latest version, and ends with the last. */
export class TournamentFeed extends Feed<TournamentRow> {
  protected readonly stopListening: () => void;
  #unread: TournamentState | null = null;
  #version = 0;
  #removals = 0;

  /** `checkViewer` rejects if a private tournament no longer exists for them. */
  constructor(
    states: Topics<TournamentState>,
    id: string,
    private readonly checkViewer: () => Promise<void>,
  ) {
    super();
    this.stopListening = states.listen(id, (state) => this.begin(state));
  }

  begin(state: TournamentState): this {
    const { version } = state.row;
    if (version > this.#version) [this.#unread, this.#version] = [state, version];
    this.notify();
    return this;
  }

  protected isReadable(): boolean {
    return this.#unread !== null;
  }

  protected take(): TournamentRow | Promise<TournamentRow> | null {
    const state = this.#unread;
    if (!state) return null;
    const [{ row }, earlier] = [state, this.#removals];
    this.#unread = null;
    if (!isUnfinished(row) && !row.isActive) this.close();
    if (row.isPrivate) this.#removals = removalsIn(state);
    return this.#removals === earlier ? row : this.checkViewer().then(() => row);
  }
}

/** Gives all of a tournament's viewers the same version at the same time, so they share its result. */
export class TournamentFeeds {
  readonly #topics = new Topics<TournamentState>();
  readonly #pauses: Timers;
  /** By tournament, what has come during the pause after an update. */
  readonly #held = new Map<string, TournamentState>();

  constructor(
    states: TournamentStates,
    deps: { time: Time; jobs: BackgroundJobs; pollMs: number; report: Report },
  ) {
    const { time, jobs, pollMs, report } = deps;
    this.#pauses = new Timers(time, (id) => Promise.resolve(id).then(this.#release), report);
    states.onChange((state) => {
      this.#held.set(state.row.id, state);
      if (!this.#pauses.isSet(state.row.id)) this.#release(state.row.id);
    });
    jobs.every(pollMs, () => Promise.all(this.#topics.keys().map((id) => states.read(id))));
  }

  open(id: string, checkViewer: () => Promise<void>): TournamentFeed {
    return new TournamentFeed(this.#topics, id, checkViewer);
  }

  stop(): void {
    this.#pauses.stop();
  }

  readonly #release = (id: string): void => {
    const state = this.#held.get(id);
    this.#held.delete(id);
    if (!state || !this.#topics.hasListeners(id)) return;
    this.#pauses.set(id, pauseMsAfter(state.row));
    this.#topics.publish(id, state);
  };
}
