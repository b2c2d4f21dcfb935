import type { Frame } from '../../engine/real-time.ts';
import type { RecordingPart } from '../../engine/recording.ts';
import { orThrow } from '../../engine/refusal.ts';
import * as decide from '../../engine/table/decide.ts';
import { type Game, isOver, moveContext, playerOf, rulesOf } from '../../engine/table/game.ts';
import type { Update } from '../../engine/table/view.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';
import { chanceFrom } from '../chance.ts';
import type { Replication } from '../cluster/replication.ts';
import type { Core } from '../core.ts';
import { noSuchGame } from '../errors.ts';
import type { Feed } from '../feeds/feed.ts';
import { checkCall, type GameCall } from '../game-call.ts';
import { FrameRelay } from './remote/frame-relay.ts';
import { outOfReach, type RemoteCall, RemoteCalls } from './remote/remote-calls.ts';
import { RemoteRound } from './remote/remote-round.ts';
import { type Replay, Replays } from './replays.ts';
import { RoundOwner } from './round-owner.ts';
import { realTimeOf, type RoundHooks } from './round.ts';

interface Hooks extends RoundHooks {
  readonly leave: (accountId: string, call: GameCall) => Promise<Update>;
}

/** Real-time games. Each runs on the node that opened it, to which the others pass their calls. */
export class Rounds {
  readonly #calls: RemoteCalls;
  readonly #owner: RoundOwner;
  readonly #replays: Replays;
  readonly #remotes = new Map<string, RemoteRound>();

  constructor(
    private readonly core: Core,
    private readonly replication: Replication,
    private readonly hooks: Hooks,
  ) {
    this.#calls = new RemoteCalls(core);
    this.#replays = new Replays(core.store);
    this.#owner = new RoundOwner(core, replication, hooks, (id, message) => {
      this.#calls.answer(id, message, () => this.#serve(id, message.call));
    });
    core.executor.onCommit(({ game }) => {
      if (isOver(game)) this.#closeRemote(game);
    });
    core.jobs.every(core.cluster.pollMs, () => {
      for (const [id, remote] of this.#remotes) this.#review(id, remote);
      return Promise.resolve();
    });
  }

  listen(): Promise<void> {
    return this.#calls.listen();
  }

  /** Runs the commit that opens a table. If that is a round, this node becomes its owner. */
  owning<T>(table: Game, open: () => Promise<T>): Promise<T> {
    return rulesOf(table).realTime ? this.#owner.claim(table.config.id, open) : open();
  }

  /** Undefined unless the round runs here. */
  worldOf(id: string): unknown {
    return this.#owner.round(id)?.world;
  }

  /** Undefined unless the round runs here. */
  unsavedRecording(id: string): RecordingPart[] | undefined {
    return this.#owner.round(id)?.unsavedRecording;
  }

  /** For a round that is over. Null if it has no recording. */
  replay(game: Game): Promise<Replay | null> {
    return this.#replays.of(game);
  }

  /** In uptime. Undefined unless the round runs here. */
  timeLeft(id: string): number | undefined {
    return this.#owner.round(id)?.timeLeft;
  }

  /** The tick in which a player's life began; null while they have none. */
  bornAt(id: string, seat: Seat): number | null {
    return (this.#owner.round(id) ?? this.#remotes.get(id))?.bornAt(seat) ?? null;
  }

  /** Keeps a round ticking, or wakes it. */
  keepAlive(id: string): void {
    const game = this.core.executor.cache.get(id);
    if (game && this.#runsElsewhere(game)) this.#remote(id);
    else this.#owner.round(id)?.keepAlive();
  }

  /** Null unless this is a round that runs on another node, and that node took the call. */
  async callOwner<Call extends RemoteCall>(id: string, call: Call) {
    const game = await this.#known(id);
    return game && this.#runsElsewhere(game) ? this.#calls.send(id, call) : null;
  }

  /** An action that is not stored. Gives the tick in which it takes effect; null if it is ignored. */
  async act(accountId: string, id: string, action: Tagged): Promise<number | null> {
    const { executor, time } = this.core;
    if (!this.#owner.round(id)) {
      const remote = await this.callOwner(id, { type: 'act', accountId, action });
      if (remote) return remote.result;
      // Any refusal that the stored game can give says more than that its node is out of reach.
      await executor.peek(id);
    }
    return executor.withRound(id, (game) => {
      checkCall(game, accountId, { gameId: id });
      const seat = playerOf(game, accountId)?.seat ?? null;
      orThrow(
        decide.play(
          game,
          seat,
          action,
          moveContext(game, time.now(), chanceFrom(game.config.seed)),
        ),
      );
      const round = this.#owner.round(id);
      if (!round) throw outOfReach();
      return Promise.resolve(seat && round.act(seat, action));
    });
  }

  async keyframe(game: Game): Promise<Frame> {
    const { id, settings, seed } = game.config;
    const [realTime, round] = [realTimeOf(game), this.#owner.round(id)];
    if (round) return round.keyframe();
    const asking = this.#calls.send(id, { type: 'keyframe' });
    const remote = await (isOver(game) ? asking.catch(() => null) : asking);
    if (remote) return remote.result;
    if (!isOver(game)) throw outOfReach();
    // Its world is gone, so an empty one stands in.
    return realTime.frame(realTime.begin(settings, [], chanceFrom(seed)), null);
  }

  async watch(game: Game): Promise<Feed<Frame>> {
    const round = this.#owner.round(game.config.id);
    if (round) return round.watch();
    if (this.#runsElsewhere(game)) return this.#remote(game.config.id).watch();
    const [last, relay] = [await this.keyframe(game), new FrameRelay(() => undefined)];
    const feed = relay.watch();
    relay.end(last);
    return feed;
  }

  stop(): Promise<void> {
    return this.#owner.stop();
  }

  /** The cached game will do, if there is one. */
  #known(id: string): Game | Promise<Game | null> {
    return this.core.executor.cache.get(id) ?? this.core.executor.peek(id);
  }

  #runsElsewhere(game: Game): boolean {
    return (
      rulesOf(game).realTime !== undefined && !isOver(game) && !this.#owner.round(game.config.id)
    );
  }

  /** Another node can know of a round before this one has the answer to its commit. */
  async #serve(id: string, call: RemoteCall): Promise<unknown> {
    const game = await this.#known(id);
    if (!game) throw noSuchGame(id);
    if (call.type === 'act') return this.act(call.accountId, id, call.action);
    return call.type === 'leave'
      ? this.hooks.leave(call.accountId, call.call)
      : this.keyframe(game);
  }

  #remote(id: string): RemoteRound {
    const announce = () => {
      const game = this.core.executor.cache.get(id);
      if (game) this.hooks.onLivesChanged(game);
    };
    const remote =
      this.#remotes.get(id) ?? new RemoteRound(this.core, this.replication, id, announce);
    this.#remotes.set(id, remote);
    return remote;
  }

  #review(id: string, remote: RemoteRound): void {
    const game = this.core.executor.cache.get(id);
    if (!game) return;
    if (!isOver(game) && (remote.relay.isWatched || this.hooks.isFollowed(game))) remote.renew();
    else this.#closeRemote(game);
  }

  #closeRemote(game: Game): void {
    const { id } = game.config;
    const remote = this.#remotes.get(id);
    if (!remote) return;
    this.#remotes.delete(id);
    remote.close();
    if (!remote.relay.isWatched) return;
    void this.core.jobs.run(id, async () => {
      remote.relay.end(await this.keyframe(game));
    });
  }
}
