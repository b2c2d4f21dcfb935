import { Topics } from '../../concurrency/topics.ts';
import { type Game, playerOf, rulesOf } from '../../engine/table/game.ts';
import { viewGame } from '../../engine/table/view.ts';
import type { SeatFollower } from '../cluster/seat-follower.ts';
import type { Core } from '../core.ts';
import { isFault } from '../errors.ts';
import type { Rounds } from '../real-time/rounds.ts';
import { TurnFeed, type TurnState, type Wait } from './turn-feed.ts';

/** Tells each account whenever any of its games waits for it. */
export class Turns {
  readonly #states: Topics<TurnState>;

  constructor(
    private readonly core: Core,
    private readonly rounds: Rounds,
    seats: SeatFollower,
  ) {
    this.#states = new Topics(seats.followAccount);
    core.executor.onCommit(({ game }) => {
      this.announce(game);
    });
  }

  announce(game: Game): void {
    for (const { accountId } of game.players) {
      if (!this.#states.hasListeners(accountId)) continue;
      this.#states.publish(accountId, { game, wait: this.#waitFor(game, accountId) });
    }
  }

  isFollowed({ players }: Game): boolean {
    return players.some(
      ({ accountId, hasLeft }) => !hasLeft && this.#states.hasListeners(accountId),
    );
  }

  /** Names each turn that waits for the account in a turn-based game, for as long as it lasts. */
  async waitingFor(accountId: string): Promise<string[]> {
    return (await this.#runningGames(accountId))
      .filter((game) => !rulesOf(game).realTime && this.#waitFor(game, accountId))
      .map(({ config, clock }) => `${config.id} ${clock?.since ?? 0}`);
  }

  async watch(accountId: string): Promise<TurnFeed> {
    this.core.presence.noteSubscription(accountId);
    const feed = new TurnFeed(this.#states, accountId, (game) =>
      this.core.executor.skipOnFault(game, () => viewGame(game, accountId)),
    );
    try {
      const games = await this.#runningGames(accountId);
      for (const { config } of games) this.rounds.keepAlive(config.id);
      return feed.begin(
        games.map((game) => ({
          game,
          wait: this.core.executor.skipOnFault(game, () => this.#waitFor(game, accountId)),
        })),
      );
    } catch (error) {
      feed.close();
      throw error;
    }
  }

  /** One that cannot be read is reported and left out. */
  async #runningGames(accountId: string): Promise<Game[]> {
    const { store, executor, report } = this.core;
    const read = (id: string) =>
      executor.peek(id).catch((error: unknown) => {
        if (!isFault(error)) throw error;
        report(error, id);
        return null;
      });
    const games = await Promise.all((await store.idsOfRunningGames(accountId)).map(read));
    return games.filter((game) => game !== null);
  }

  /**
   * A turn lasts as long as its clock. One that is renewed after an outage makes a new turn, since
   * the answer to the old one may have been refused. In real time, a turn is a life.
   */
  #waitFor(game: Game, accountId: string): Wait | null {
    const { config, status, position, clock } = game;
    const player = playerOf(game, accountId);
    if (!player || player.hasLeft || status !== 'STARTED' || !clock) return null;
    const rules = rulesOf(game);
    const expects = rules.expects(position, player.seat);
    const mark = rules.realTime
      ? this.rounds.bornAt(config.id, player.seat)
      : `${clock.since} ${clock.deadline}`;
    return expects && mark !== null ? { expects, mark: `${mark}` } : null;
  }
}
