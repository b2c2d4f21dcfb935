import { isTableFact } from '../../engine/table/facts.ts';
import { type Game, isOver, rulesOf } from '../../engine/table/game.ts';
import { Alarms } from '../clocks/timers.ts';
import type { Play } from '../play.ts';
import { noSuchGame } from '../commit/executor.ts';
import { AFTERGLOW_MS, type Rounds } from './rounds.ts';
import { Broadcast } from './remote/broadcast.ts';
import { channelsOf, type Errand, type Errands, type Interest, type Letter } from './remote/remote-calls.ts';
import type { Following } from '../cluster/replication.ts';
import type { Node } from '../nodes/node.ts';

interface Parts {
  readonly following: Following;
  readonly errands: Errands;
  readonly rounds: Rounds;
  readonly play: Play;
}

interface Hosted {
  readonly broadcast: Broadcast;
  readonly unfollow: () => void;
}

/** A round runs on the node that opened it. This holds its lock, and serves the other nodes. */
export class Hosting {
  readonly #hosted = new Map<string, Hosted>();
  readonly #removals: Alarms;

  constructor(
    private readonly node: Node,
    private readonly parts: Parts,
  ) {
    const { referee, coordination, time, chores } = node;
    const remove = (id: string) => Promise.resolve(id).then(this.#remove);
    this.#removals = new Alarms(time, remove, chores.report);
    // The lock comes before the commit, so that no sweep finds a live round without one.
    referee.onOpening((game) => {
      if (rulesOf(game).realTime) referee.charge(game.charter.id, () => this.#add(game.charter.id));
    });
    referee.onCommit(({ game, events }) => {
      const { id } = game.charter;
      if (!this.#hosted.has(id)) return;
      if (events.some(({ fact }) => isTableFact(fact))) this.tellLives(game);
      if (!isOver(game)) return;
      coordination.presence.release(id);
      this.#removals.set(id, AFTERGLOW_MS);
    });
  }

  isFollowed(id: string): boolean {
    return this.#hosted.get(id)?.broadcast.isFollowed ?? false;
  }

  tellLives(game: Game): void {
    this.#hosted.get(game.charter.id)?.broadcast.tellLives(game);
  }

  /** No other node can take a round over, so its players are told at once. */
  async stop(): Promise<void> {
    this.#removals.stop();
    await Promise.all([...this.#hosted.keys()].map((id) => this.node.referee.abort(id)));
  }

  async #add(id: string): Promise<() => void> {
    const { bus, chores, coordination, referee } = this.node;
    const { errands, following, rounds } = this.parts;
    await coordination.presence.hold(id);
    const broadcast = new Broadcast(this.node, rounds, id);
    this.#hosted.set(id, { broadcast, unfollow: following.follow(id) });
    const channels = channelsOf(id);
    await Promise.all([
      bus.listen(channels.letters, (letter: Letter) => {
        errands.answer(id, letter, () => this.#do(id, letter.errand));
      }),
      bus.listen(channels.interest, (interest: Interest) => {
        const game = referee.hint(id);
        if (game) void chores.do(id, () => broadcast.heed(game, interest));
      }),
    ]);
    return () => {
      this.#remove(id);
    };
  }

  readonly #remove = (id: string) => {
    const { bus, coordination } = this.node;
    coordination.presence.release(id);
    bus.leave(channelsOf(id).letters);
    bus.leave(channelsOf(id).interest);
    this.#hosted.get(id)?.unfollow();
    this.#hosted.delete(id);
  };

  async #do(id: string, errand: Errand): Promise<unknown> {
    const { rounds, play } = this.parts;
    const { referee } = this.node;
    // Another node can know of a round before this one has the answer to its commit.
    const game = referee.hint(id) ?? (await referee.peek(id));
    if (!game) throw noSuchGame(id);
    switch (errand.type) {
      case 'act':
        return rounds.act(errand.accountId, id, errand.action);
      case 'leave':
        return play.leave(errand.accountId, errand.call);
      case 'keyframe':
        return rounds.keyframe(game);
    }
  }
}
