import type { Commit } from '../../../db/store.ts';
import { isTableFact } from '../../engine/table/facts.ts';
import { isOver, rulesOf } from '../../engine/table/game.ts';
import { Timers } from '../clocks/timers.ts';
import type { Replication } from '../cluster/replication.ts';
import type { Core } from '../core.ts';
import { Broadcast } from './remote/broadcast.ts';
import { type CallMessage, channelsOf, type Interest } from './remote/remote-calls.ts';
import { Round, type RoundHooks } from './round.ts';

/** How long a finished round's last frame can still be seen. */
const LAST_FRAME_MS = 60_000;

/** The rounds that run on this node. It holds their locks, and serves them to the other nodes. */
export class RoundOwner {
  readonly #running = new Map<string, { round: Round; broadcast: Broadcast }>();
  /** By round, from before its first commit. */
  readonly #unfollows = new Map<string, () => void>();
  readonly #removals: Timers;
  #isStopped = false;

  constructor(
    private readonly core: Core,
    private readonly replication: Replication,
    private readonly hooks: RoundHooks,
    private readonly onCall: (id: string, message: CallMessage) => void,
  ) {
    const remove = (id: string) => Promise.resolve(id).then(this.#remove);
    this.#removals = new Timers(core.time, remove, core.report);
    core.executor.onCommit((commit) => {
      if (rulesOf(commit.game).realTime && !this.#isStopped) this.#apply(commit);
    });
  }

  round(id: string): Round | undefined {
    return this.#running.get(id)?.round;
  }

  /** The lock comes before the commit, so that no other node finds a live round without one. */
  async claim<T>(id: string, open: () => Promise<T>): Promise<T> {
    try {
      await this.#lock(id);
      return await open();
    } catch (error) {
      this.#remove(id);
      throw error;
    }
  }

  /** No other node can take a round over, so its players are told at once. */
  async stop(): Promise<void> {
    this.#removals.stop();
    await Promise.all([...this.#running.values()].map(({ round }) => round.interrupt()));
    this.#isStopped = true;
    for (const { round } of this.#running.values()) round.stop();
  }

  async #lock(id: string): Promise<void> {
    const { cluster, executor } = this.core;
    await cluster.membership.lockRound(id);
    this.#unfollows.set(id, this.replication.follow(id));
    await Promise.all([
      cluster.bus.listen(channelsOf(id).calls, (message: CallMessage) => {
        this.onCall(id, message);
      }),
      cluster.bus.listen(channelsOf(id).interest, (interest: Interest) => {
        const [game, running] = [executor.cache.get(id), this.#running.get(id)];
        if (game) running?.broadcast.serve(game, interest);
      }),
    ]);
  }

  #apply({ before, game, events, recording }: Commit): void {
    const { core, hooks } = this;
    const { id } = game.config;
    if (!before) {
      // Its commit held although the call failed, and the lock was given up.
      if (!this.#unfollows.has(id)) void core.jobs.run(id, () => this.#lock(id));
      const round = new Round(core, game, {
        onTick: hooks.onTick,
        isFollowed: (latest) => hooks.isFollowed(latest) || broadcast.isFollowed,
        onLivesChanged(latest) {
          hooks.onLivesChanged(latest);
          broadcast.sendLives(latest);
        },
      });
      const broadcast: Broadcast = new Broadcast(core, round, id);
      this.#running.set(id, { round, broadcast });
    }
    const running = this.#running.get(id);
    if (!running) return;
    if (before) for (const event of events) running.round.apply(event, game);
    if (events.some(({ fact }) => isTableFact(fact))) running.broadcast.sendLives(game);
    if (!isOver(game)) return;
    running.round.end();
    if (!recording) running.round.saveRecording();
    core.cluster.membership.unlockRound(id);
    this.#removals.set(id, LAST_FRAME_MS);
  }

  readonly #remove = (id: string) => {
    const { bus, membership } = this.core.cluster;
    membership.unlockRound(id);
    bus.leave(channelsOf(id).calls);
    bus.leave(channelsOf(id).interest);
    this.#unfollows.get(id)?.();
    this.#unfollows.delete(id);
    this.#running.delete(id);
  };
}
