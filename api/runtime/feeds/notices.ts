import type { Commit } from '../../../db/store.ts';
import { Topics } from '../../concurrency/topics.ts';
import { accountsAt } from '../../engine/table/absences.ts';
import { isLobbyFact, isTableFact } from '../../engine/table/facts.ts';
import { type Game, isInvited, isOver } from '../../engine/table/game.ts';
import { type GameView, viewGame } from '../../engine/table/view.ts';
import type { Core } from '../core.ts';
import { nullIfFault } from '../errors.ts';
import { NoticeFeed } from './notice-feed.ts';

/** A notice whose message is lost comes within this many polls. */
const POLLS_A_SEARCH = 3;

/** The newest so many are listed. */
export const MOST_INVITATIONS = 50;

const channelOf = (accountId: string) => `notices:${accountId}`;

const accountsIn = (game: Game) => [
  ...accountsAt(game),
  ...game.config.keptSeats.map(({ accountId }) => accountId),
];

const isNews = ({ before, events }: Commit) =>
  !before || events.some(({ fact }) => isTableFact(fact) || isLobbyFact(fact));

/** Tells each account when it is invited, and when its games start and end. */
export class Notices {
  readonly #games: Topics<Game>;
  /** By game, how it stood at the last search. */
  #stages = new Map<string, string>();
  /** Unfinished games that feeds have been shown since. A search would not find one that has ended. */
  readonly #shown = new Set<string>();

  constructor(private readonly core: Core) {
    const { cluster, executor, jobs } = core;
    this.#games = new Topics((accountId) => {
      void cluster.bus.listen(channelOf(accountId), (id: string) => void this.#fetch(id));
      return () => {
        cluster.bus.leave(channelOf(accountId));
      };
    });
    executor.onCommit((commit, isOwn) => {
      if (!isNews(commit)) return;
      const { before, game } = commit;
      for (const accountId of new Set([
        ...accountsIn(game),
        ...(before ? accountsAt(before) : []),
      ])) {
        this.#show(accountId, game);
        if (isOwn) void cluster.bus.publish(channelOf(accountId), game.config.id);
      }
    });
    jobs.every(POLLS_A_SEARCH * cluster.pollMs, () => this.#search());
  }

  async watch(accountId: string): Promise<NoticeFeed> {
    const { presence, store, time } = this.core;
    presence.noteSubscription(accountId);
    const feed = new NoticeFeed(this.#games, accountId, time.now(), (game) =>
      this.#view(game, accountId),
    );
    try {
      const found = await store.unfinishedGamesOf([accountId]);
      const games = await this.#read(found.map(({ id }) => id));
      for (const game of games) this.#noteShown(game);
      return feed.begin(games);
    } catch (error) {
      feed.close();
      throw error;
    }
  }

  /** The newest first. */
  async invitationsOf(accountId: string, viewerId: string): Promise<GameView[]> {
    const games = await this.#read(
      await this.core.store.idsOfInvitations(accountId, MOST_INVITATIONS),
    );
    return games.flatMap(
      (game) => (isInvited(game, accountId) && this.#view(game, viewerId)) || [],
    );
  }

  #view(game: Game, viewerId: string): GameView | null {
    return this.core.executor.skipOnFault(game, () => viewGame(game, viewerId));
  }

  async #read(ids: readonly string[]): Promise<Game[]> {
    const read = (id: string) => this.core.executor.peek(id).catch(nullIfFault);
    return (await Promise.all(ids.map(read))).filter((game) => game !== null);
  }

  #show(accountId: string, game: Game): void {
    if (this.#games.hasListeners(accountId)) this.#noteShown(game);
    this.#games.publish(accountId, game);
  }

  #noteShown(game: Game): void {
    if (this.core.cluster.pollMs < Infinity && !isOver(game)) this.#shown.add(game.config.id);
  }

  #fetch(id: string): Promise<void> {
    return this.core.jobs.run(id, async () => {
      const [game] = await this.#read([id]);
      if (game) for (const accountId of accountsIn(game)) this.#show(accountId, game);
    });
  }

  /** One that fails leaves all that it has not shown to the next. */
  async #search(): Promise<void> {
    for (const id of this.#shown) this.#stages.set(id, 'unknown');
    this.#shown.clear();
    const accountIds = this.#games.keys();
    const found = accountIds.length > 0 ? await this.core.store.unfinishedGamesOf(accountIds) : [];
    const [before, now] = [this.#stages, new Map(found.map(({ id, stage }) => [id, stage]))];
    const ids = [...new Set([...before.keys(), ...now.keys()])];
    for (const game of await this.#read(ids.filter((id) => before.get(id) !== now.get(id)))) {
      for (const accountId of accountsIn(game)) this.#games.publish(accountId, game);
    }
    this.#stages = now;
  }
}
