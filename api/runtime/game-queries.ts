import type { Account, HighScore, Listing, Rating } from '../../db/store.ts';
import { Topics } from '../concurrency/topics.ts';
import type { Mode } from '../engine/game-type.ts';
import type { Frame } from '../engine/real-time.ts';
import { orThrow, Refusal, withinRange } from '../engine/refusal.ts';
import type { TrackRecord } from '../engine/rules.ts';
import { type Change, existsFor, type Game, isOpen } from '../engine/table/game.ts';
import { type EventView, type GameView, viewEvent, viewGame } from '../engine/table/view.ts';
import type { Tagged } from '../engine/vocabulary.ts';
import type { Replication } from './cluster/replication.ts';
import type { Core } from './core.ts';
import { noSuchGame } from './errors.ts';
import type { Feed } from './feeds/feed.ts';
import { GameFeed } from './feeds/game-feed.ts';
import { LobbyFeed } from './feeds/lobby-feed.ts';
import { lobbyTopics } from './feeds/lobby-topics.ts';
import { updateFor } from './feeds/updates.ts';
import { History, type ReadLimiter, UNLIMITED } from './history.ts';
import { readJoinCode } from './lobby/codes.ts';
import type { Rounds } from './real-time/rounds.ts';
import { trackRecord } from './track-record.ts';

/** What the state of a real-time game has besides its view. */
export interface WithKeyframe {
  keyframe(): Promise<Frame>;
}

/** All the ways to read games. Whatever leaves here has passed through a view. */
export class GameQueries {
  readonly #history: History;
  readonly #changes: Topics<Change>;
  readonly #tables: Topics<Game>;

  constructor(
    private readonly core: Core,
    replication: Replication,
    private readonly rounds: Rounds,
  ) {
    this.#history = new History(core.store);
    this.#changes = new Topics(replication.follow);
    this.#tables = lobbyTopics(core);
    core.executor.onCommit((commit) => {
      this.#changes.publish(commit.game.config.id, commit);
    });
  }

  async game(id: string, viewerId: string | null): Promise<GameView | null> {
    const game = await this.core.executor.peek(id);
    return game && existsFor(game, viewerId) ? this.#shown(game, viewerId) : null;
  }

  async idByCode(typed: string): Promise<string | null> {
    const code = readJoinCode(typed);
    return code instanceof Refusal ? null : this.core.store.idByCode(code);
  }

  /** A code is an invitation, so it shows a private table too, for as long as that can be joined. */
  async gameByCode(typed: string, viewerId: string | null): Promise<GameView | null> {
    const id = await this.idByCode(typed);
    const game = id === null ? null : await this.core.executor.peek(id);
    return game && (isOpen(game) || existsFor(game, viewerId)) ? this.#shown(game, viewerId) : null;
  }

  trackRecord(account: Account, mode: Mode): Promise<TrackRecord> {
    return trackRecord(this.core.store, account, mode);
  }

  highScores(limit: number): Promise<HighScore[]> {
    return this.core.store.highScores(limit);
  }

  leaderboard(mode: Mode, limit: number): Promise<Rating[]> {
    return this.core.store.leaderboard(mode, limit);
  }

  ratingsOf(accountId: string): Promise<Rating[]> {
    return this.core.store.ratingsOf(accountId);
  }

  async games(listing: Listing, viewerId: string | null): Promise<GameView[]> {
    return (await this.core.store.list(listing)).flatMap(
      (game) => this.#listed(game, viewerId) ?? [],
    );
  }

  async rematchOf({ id }: GameView, viewerId: string | null): Promise<GameView | null> {
    const next = await this.core.store.idOfRematch(id);
    return next === null ? null : this.game(next, viewerId);
  }

  /** It stops at the version of `seen`, so that the fields of one answer agree. */
  async events(seen: GameView, afterVersion: number, limit: number): Promise<EventView[]> {
    if (afterVersion < 0) throw new Refusal('BAD_INPUT', 'afterVersion must be 0 or more.');
    const count = Math.min(limit, seen.version - afterVersion);
    if (count <= 0) return [];
    const game = await this.#gameBehind(seen);
    const events = await this.core.store.events(seen.id, afterVersion, count);
    return events.map((event) => viewEvent(game, event, seen.me?.seat ?? null));
  }

  state(seen: GameView): Tagged | (Tagged & WithKeyframe) {
    if (!this.core.types.realTimeModes.includes(seen.mode)) return seen.state;
    return {
      ...seen.state,
      keyframe: async () => this.rounds.keyframe(await this.#gameBehind(seen)),
    };
  }

  async stateAt(seen: GameView, version: number, limiter = UNLIMITED): Promise<Tagged> {
    const { rules } = this.core.types.get(seen.mode);
    const { title, realTime } = rules;
    if (realTime) {
      throw new Refusal('WRONG_MODE', `${title} keeps no past positions; leave \`atVersion\` out.`);
    }
    orThrow(withinRange('atVersion', version, 0, seen.version));
    const setUp = async () => rules.setUp((await this.#gameBehind(seen)).config.settings);
    const position = await this.#history.positionAt(
      { id: seen.id, rules, setUp },
      version,
      limiter,
    );
    return rules.view(position, seen.me?.seat ?? null);
  }

  async watch(
    id: string,
    viewerId: string | null,
    afterVersion: number | null,
    limiter: ReadLimiter = UNLIMITED,
  ): Promise<GameFeed> {
    const read = (after: number, count: number) => this.#history.events(id, after, count, limiter);
    const feed = new GameFeed(read, this.#changes, id, viewerId, (change) =>
      this.core.executor.abortOnFault(change.game, () => updateFor(change, viewerId)),
    );
    try {
      let game = await this.#gameFor(id, viewerId);
      // A list may have shown a commit that the store has made and not yet answered.
      if (afterVersion !== null && afterVersion > game.version) {
        await this.core.executor.withGame(id, () => Promise.resolve());
        game = await this.#gameFor(id, viewerId);
      }
      const after = withinRange('afterVersion', afterVersion ?? game.version, 0, game.version);
      this.rounds.keepAlive(id);
      return feed.begin(game, orThrow(after));
    } catch (error) {
      feed.close();
      throw error;
    }
  }

  isFollowed(id: string): boolean {
    return this.#changes.hasListeners(id);
  }

  async watchFrames(id: string, viewerId: string | null): Promise<Feed<Frame>> {
    return this.rounds.watch(await this.#gameFor(id, viewerId));
  }

  watchLobby(mode: Mode | null, viewerId: string | null): LobbyFeed {
    return new LobbyFeed(this.#tables, mode, (game) => this.#listed(game, viewerId));
  }

  #shown(game: Game, viewerId: string | null): GameView {
    return this.core.executor.abortOnFault(game, () => viewGame(game, viewerId));
  }

  #listed(game: Game, viewerId: string | null): GameView | null {
    return this.core.executor.skipOnFault(game, () => viewGame(game, viewerId));
  }

  async #gameFor(id: string, viewerId: string | null): Promise<Game> {
    const game = await this.core.executor.peek(id);
    if (!game || !existsFor(game, viewerId)) throw noSuchGame(id);
    return game;
  }

  async #gameBehind({ id }: GameView): Promise<Game> {
    const game = await this.core.executor.peek(id);
    if (!game) throw noSuchGame(id);
    return game;
  }
}
