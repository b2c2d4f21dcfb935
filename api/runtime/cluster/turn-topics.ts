import type { Commit } from '../../../db/store.ts';
import { isTableFact } from '../../engine/table/facts.ts';
import type { Game } from '../../engine/table/game.ts';
import type { TurnNews } from '../feeds/turn-feed.ts';
import { Attended } from '../nodes/attended.ts';
import { POLL_MS } from './background-jobs.ts';
import type { Following } from './replication.ts';
import type { Node } from '../nodes/node.ts';

const channelOf = (accountId: string) => `seats:${accountId}`;

/** The accounts that a commit gives a seat in a running game. */
function newlySeated({ game, events }: Commit): string[] {
  const facts = events.map(({ fact }) => fact).filter(isTableFact);
  if (facts.length === 0 || game.status !== 'STARTED') return [];
  const isNew = (seat: number) =>
    facts.some(
      (fact) => fact.type === 'GameStarted' || (fact.type === 'PlayerJoined' && fact.seat === seat),
    );
  return game.players.flatMap((each) => (!each.botLevel && isNew(each.seat) ? each.accountId : []));
}

/** Follows the running games of each account that listens for its turns here. */
export class Seats extends Attended<TurnNews> {
  readonly #followed = new Map<string, () => void>();

  /** `onFound` is given each game as it stands when it is first followed. */
  constructor(
    private readonly node: Node,
    private readonly following: Following,
    private readonly onFound: (game: Game) => void,
  ) {
    const { bus, chores, referee } = node;
    super((accountId) => {
      void bus
        .listen(channelOf(accountId), (id: string) => void this.#follow(id))
        .then(() => chores.do('', () => this.#search([accountId])));
      return () => {
        bus.leave(channelOf(accountId));
      };
    });
    referee.onCommit((commit, isOwn) => {
      const { id } = commit.game.charter;
      for (const accountId of isOwn ? newlySeated(commit) : []) {
        void bus.publish(channelOf(accountId), id);
        if (this.isHeard(accountId)) void this.#follow(id);
      }
    });
    chores.every(POLL_MS, () => this.#poll());
  }

  async #search(accountIds: readonly string[]): Promise<Set<string>> {
    const { coordination } = this.node;
    const ids = accountIds.length > 0 ? await coordination.runningGamesOf(accountIds) : [];
    await Promise.all(ids.map((id) => this.#follow(id)));
    return new Set(ids);
  }

  async #poll(): Promise<void> {
    const earlier = [...this.#followed.keys()];
    const running = await this.#search(this.heard());
    await Promise.all(earlier.filter((id) => !running.has(id)).map((id) => this.#drop(id)));
  }

  async #follow(id: string): Promise<void> {
    if (this.#followed.has(id)) return;
    const { chores, referee } = this.node;
    this.#followed.set(id, this.following.follow(id));
    await chores.do(id, async () => {
      await referee.peek(id).catch((failure: unknown) => {
        // So that the next poll finds it anew.
        this.#release(id);
        throw failure;
      });
      const game = referee.hint(id);
      if (game) this.onFound(game);
    });
  }

  /** A last look, so that no feed keeps a turn in a game that has ended. */
  #drop(id: string): Promise<void> {
    const { chores, referee } = this.node;
    return chores.do(id, async () => {
      await referee.peek(id);
      this.#release(id);
    });
  }

  #release(id: string): void {
    this.#followed.get(id)?.();
    this.#followed.delete(id);
  }
}
