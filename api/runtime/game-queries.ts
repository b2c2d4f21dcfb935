import type { Account, HighScore, Rating } from '../../db/store.ts';
import { Topics } from '../concurrency/topics.ts';
import type { Mode } from '../engine/game-type.ts';
import type { LegalMove, Notation } from '../engine/notation.ts';
import type { Frame } from '../engine/real-time.ts';
import { orThrow, Refusal, withinRange } from '../engine/refusal.ts';
import type { TrackRecord } from '../engine/rules.ts';
import { type Change, existsFor, type Game, hasPart, isOpen } from '../engine/table/game.ts';
import { type EventView, type GameView, viewEvent, viewGame } from '../engine/table/view.ts';
import type { Tagged, Viewpoint } from '../engine/vocabulary.ts';
import { chanceFrom } from './chance.ts';
import type { Replication } from './cluster/replication.ts';
import type { Core } from './core.ts';
import { noSuchGame } from './errors.ts';
import type { Feed } from './feeds/feed.ts';
import { GameFeed } from './feeds/game-feed.ts';
import { LobbyFeed } from './feeds/lobby-feed.ts';
import { lobbyTopics } from './feeds/lobby-topics.ts';
import { offlineSeatsAt, offlineSeatTopics, PresenceFeed } from './feeds/presence-feed.ts';
import { updateFor } from './feeds/updates.ts';
import { History, type ReadLimiter, UNLIMITED } from './history.ts';
import type { Absences } from './lobby/absences.ts';
import { readJoinCode } from './lobby/codes.ts';
import type { Replay } from './real-time/replays.ts';
import type { Rounds } from './real-time/rounds.ts';
import { trackRecord } from './track-record.ts';

/** What the state of a real-time game has besides its view. */
export interface WithFrames {
  keyframe(): Promise<Frame>;
  replay(): Promise<Replay | null>;
}

/** What the notation of a real-time game is given besides its view. */
export interface Live {
  readonly frame: Frame;
  readonly viewpoint: Viewpoint;
}

/** The ways to read a game, and the rankings. Whatever leaves here has passed through a view. */
export class GameQueries {
  readonly #history: History;
  readonly #changes: Topics<Change>;
  readonly #tables: Topics<Game>;
  readonly #offlineSeats: ReturnType<typeof offlineSeatTopics>;
  /** So that the fields of one answer show the same tick. */
  readonly #liveViews = new WeakMap<GameView, Promise<Tagged & Live>>();
  /** So that all who follow the lobby share one result for a table. */
  readonly #strangersViews = new WeakMap<Game, GameView>();

  constructor(
    private readonly core: Core,
    replication: Replication,
    private readonly rounds: Rounds,
    private readonly absences: Absences,
  ) {
    this.#history = new History(core.store);
    this.#changes = new Topics(replication.follow);
    this.#tables = lobbyTopics(core);
    this.#offlineSeats = offlineSeatTopics(core);
    core.executor.onCommit((commit) => {
      this.#changes.publish(commit.game.config.id, commit);
    });
  }

  async game(id: string, viewerId: string | null): Promise<GameView | null> {
    const game = await this.core.executor.peek(id);
    if (game) this.absences.notice(game);
    return game && (await this.#maySee(game, viewerId)) ? this.#shown(game, viewerId) : null;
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

  highScoreOf(accountId: string): Promise<HighScore | null> {
    return this.core.store.highScoreOf(accountId);
  }

  leaderboard(mode: Mode, limit: number, establishedOnly = false): Promise<Rating[]> {
    return this.core.store.leaderboard(mode, limit, establishedOnly);
  }

  /** Without those in a plug-in that is missing. */
  async ratingsOf(accountId: string): Promise<Rating[]> {
    const { store, types } = this.core;
    return (await store.ratingsOf(accountId)).filter(({ mode }) => types.has(mode));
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

  isRealTime({ mode }: GameView): boolean {
    return this.core.types.realTimeModes.includes(mode);
  }

  state(seen: GameView): Tagged | (Tagged & WithFrames) {
    if (!this.isRealTime(seen)) return seen.state;
    return {
      ...seen.state,
      keyframe: async () => this.rounds.keyframe(await this.#gameBehind(seen)),
      replay: async () => seen.result && this.rounds.replay(await this.#gameBehind(seen)),
    };
  }

  async stateAt(seen: GameView, version: number, limiter = UNLIMITED): Promise<Tagged> {
    const { rules } = this.core.types.get(seen.mode);
    const { title, realTime } = rules;
    if (realTime) {
      throw new Refusal('WRONG_MODE', `${title} keeps no past positions; leave \`atVersion\` out.`);
    }
    orThrow(withinRange('atVersion', version, 0, seen.version));
    return rules.view(await this.#positionAt(seen, version, limiter), seen.me?.seat ?? null);
  }

  json(seen: GameView): unknown {
    return this.#notated(seen, (notation, view) => notation.json(view));
  }

  /** A fault in a past position says nothing of the present one, so it ends no game. */
  async jsonAt(seen: GameView, version: number, limiter = UNLIMITED): Promise<unknown> {
    return this.#notationOf(seen).json(await this.stateAt(seen, version, limiter));
  }

  text(seen: GameView): string | Promise<string> {
    return this.#notated(seen, (notation, view) => notation.text(view));
  }

  /** Those at the version of `seen`, even if the game has moved on since. */
  async legalMoves(seen: GameView, limiter = UNLIMITED): Promise<readonly LegalMove[]> {
    const { id, status, version, me, playerTurn } = seen;
    if (status !== 'STARTED' || !me || me.hasLeft) return [];
    if (playerTurn && playerTurn.seat !== me.seat) return [];
    const game = this.core.executor.cache.get(id) ?? (await this.#gameBehind(seen));
    // Where several may act at once, only the position says who has yet to.
    if (!playerTurn && !this.isRealTime(seen)) {
      const position =
        game.version === version ? game.position : await this.#positionAt(seen, version, limiter);
      const expects = () => game.type.rules.expects(position, me.seat);
      if (!this.#abortOnFault(seen, expects)) return [];
    }
    // No rule draws under this label, and one label's draws tell nothing of another's.
    const rng = chanceFrom(game.config.seed)(`offer:${me.seat}:${version}`);
    return this.#notated(seen, (notation, view) => notation.legalMoves(view, rng));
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
      this.absences.notice(game);
      this.core.presence.noteSubscription(viewerId);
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

  async watchPresence(id: string, viewerId: string | null): Promise<PresenceFeed> {
    const first = await offlineSeatsAt(this.core, await this.#gameFor(id, viewerId));
    return new PresenceFeed(this.#offlineSeats, id, first);
  }

  watchLobby(mode: Mode | null, viewerId: string | null): LobbyFeed {
    return new LobbyFeed(this.#tables, mode, (game) =>
      this.core.executor.skipOnFault(game, () =>
        hasPart(game, viewerId) ? viewGame(game, viewerId) : this.#strangersView(game),
      ),
    );
  }

  #strangersView(game: Game): GameView {
    const view = this.#strangersViews.get(game) ?? viewGame(game, null);
    this.#strangersViews.set(game, view);
    return view;
  }

  #positionAt(seen: GameView, version: number, limiter: ReadLimiter): Promise<unknown> {
    const { rules } = this.core.types.get(seen.mode);
    const setUp = async () => rules.setUp((await this.#gameBehind(seen)).config.settings);
    return this.#history.positionAt({ id: seen.id, rules, setUp }, version, limiter);
  }

  #notationOf({ mode }: GameView): Notation {
    return this.core.types.get(mode).notation;
  }

  #notated<T>(seen: GameView, write: (notation: Notation, view: Tagged) => T): T | Promise<T> {
    const notation = this.#notationOf(seen);
    const written = (view: Tagged) => this.#abortOnFault(seen, () => write(notation, view));
    if (!this.isRealTime(seen)) return written(seen.state);
    const live = this.#liveViews.get(seen) ?? this.#liveView(seen);
    this.#liveViews.set(seen, live);
    return live.then(written);
  }

  async #liveView(seen: GameView): Promise<Tagged & Live> {
    const frame = await this.rounds.keyframe(await this.#gameBehind(seen));
    return { ...seen.state, frame, viewpoint: seen.me?.seat ?? null };
  }

  /** As the executor's, for a game of which only a view is at hand. */
  #abortOnFault<T>({ id }: GameView, read: () => T): T {
    try {
      return read();
    } catch (fault) {
      void this.core.executor.abort(id);
      throw fault;
    }
  }

  #shown(game: Game, viewerId: string | null): GameView {
    return this.core.executor.abortOnFault(game, () => viewGame(game, viewerId));
  }

  async #gameFor(id: string, viewerId: string | null): Promise<Game> {
    const game = await this.core.executor.peek(id);
    if (!game || !(await this.#maySee(game, viewerId))) throw noSuchGame(id);
    return game;
  }

  /** All who have a part in a private tournament can watch its games. */
  #maySee(game: Game, viewerId: string | null): boolean | Promise<boolean> {
    const { tournamentId } = game.config;
    if (existsFor(game, viewerId)) return true;
    return (
      tournamentId !== null &&
      viewerId !== null &&
      this.core.directory.isInTournament(tournamentId, viewerId)
    );
  }

  async #gameBehind({ id }: GameView): Promise<Game> {
    const game = await this.core.executor.peek(id);
    if (!game) throw noSuchGame(id);
    return game;
  }
}
