import type { GameStore } from '../../../db/store.ts';
import { Topics } from '../../concurrency/topics.ts';
import { type Game, playerOf, rulesOf } from '../../engine/table/game.ts';
import { viewGame } from '../../engine/table/view.ts';
import type { Referee } from '../commit/executor.ts';
import type { Rounds } from '../real-time/rounds.ts';
import { TurnFeed, type TurnNews, type Wait } from './turn-feed.ts';

/** Tells each account whenever any of its games waits for it. */
export class Turns {
  constructor(
    private readonly store: GameStore,
    private readonly referee: Referee,
    private readonly rounds: Rounds,
    private readonly news = new Topics<TurnNews>(),
  ) {
    referee.onCommit(({ game }) => {
      this.announce(game);
    });
  }

  announce(game: Game): void {
    for (const { accountId } of game.players) {
      if (!this.news.isHeard(accountId)) continue;
      this.news.publish(accountId, { game, wait: this.#waitFor(game, accountId) });
    }
  }

  isFollowed({ players }: Game): boolean {
    return players.some(({ accountId, hasLeft }) => !hasLeft && this.news.isHeard(accountId));
  }

  async isWaitingFor(accountId: string, gameId: string): Promise<boolean> {
    const game = await this.referee.peek(gameId);
    return game !== null && this.#waitFor(game, accountId) !== null;
  }

  /** Names each turn that waits for the account in a turn-based game, for as long as it lasts. */
  async waitingFor(accountId: string): Promise<string[]> {
    const games = await this.referee.peekAll(await this.store.idsOfRunningGames(accountId));
    return games
      .filter((game) => !rulesOf(game).realTime && this.#waitFor(game, accountId))
      .map(({ charter, clock }) => `${charter.id} ${clock?.since ?? 0}`);
  }

  async watch(accountId: string): Promise<TurnFeed> {
    const feed = new TurnFeed(this.news, accountId, (game) =>
      this.referee.guard(game, () => viewGame(game, accountId)),
    );
    try {
      const ids = await this.store.idsOfRunningGames(accountId);
      const games = await this.referee.peekAll(ids);
      for (const id of ids) this.rounds.heed(id);
      return feed.begin(
        games.map((game) => ({
          game,
          wait: this.referee.guard(game, () => this.#waitFor(game, accountId)),
        })),
      );
    } catch (error) {
      feed.close();
      throw error;
    }
  }

  /**
   * A turn lasts as long as its clock. One that is renewed after an outage makes a new turn, since
   * the answer to the old one may have been refused. In real time, a turn is a life.
   */
  #waitFor(game: Game, accountId: string): Wait | null {
    const { charter, status, position, clock } = game;
    const player = playerOf(game, accountId);
    if (!player || player.hasLeft || status !== 'STARTED' || !clock) return null;
    const rules = rulesOf(game);
    const expects = rules.expects(position, player.seat);
    const mark = rules.realTime
      ? this.rounds.bornAt(charter.id, player.seat)
      : `${clock.since} ${clock.deadline}`;
    return expects && mark !== null ? { expects, mark: `${mark}` } : null;
  }
}
