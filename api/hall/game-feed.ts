import type { GameStore } from '../../db/store.ts';
import type { Topics } from '../../db/topics.ts';
import type { GameEvent } from '../games/table/facts.ts';
import { type Change, existsFor, type Game, isOver } from '../games/table/game.ts';
import type { Update } from '../games/table/view.ts';
import { Feed } from './feed.ts';

/** A reader further behind than this is served from the store. */
const KEPT_EVENTS = 64;

/** One viewer's updates of one game. It listens from its construction, before the game is read. */
export class GameFeed extends Feed<Update> {
  protected readonly stopListening: () => void;
  /** The newest position, until it is sent. */
  #unsent: Game | null = null;
  #events: GameEvent[] = [];
  #sentVersion = 0;

  constructor(
    private readonly store: GameStore,
    changes: Topics<Change>,
    gameId: string,
    private readonly accountId: string | null,
    private readonly view: (change: Change) => Update,
  ) {
    super();
    this.stopListening = changes.listen(gameId, ({ game, events }) => {
      if (this.#events.length > KEPT_EVENTS) this.#events = [];
      this.#events.push(...events);
      this.#offer(game);
    });
  }

  begin(game: Game, afterVersion: number): this {
    this.#sentVersion = afterVersion;
    // What it has heard so far may be from before the viewer had a part in the game.
    if (this.#unsent && this.#unsent.version < game.version) this.#unsent = null;
    this.#offer(game);
    return this;
  }

  #offer(game: Game): void {
    if (game.version < (this.#unsent?.version ?? this.#sentVersion)) return;
    // Someone who has left a private table is told so, and nothing of what came after.
    if (this.#unsent && !existsFor(this.#unsent, this.accountId)) return;
    this.#unsent = game;
    this.stir();
  }

  protected hasNews(): boolean {
    return this.#unsent !== null;
  }

  protected take(): Update | Promise<Update> {
    const game = this.#unsent;
    if (!game) throw new Error('The feed has no news.');
    const after = this.#sentVersion;
    const missing = game.version - after;
    const events = this.#events.filter(({ version }) => version > after && version <= game.version);
    this.#unsent = null;
    this.#events = [];
    this.#sentVersion = game.version;
    if (isOver(game) || !existsFor(game, this.accountId)) this.close();
    if (events.length === missing) return this.view({ game, events });
    return this.store
      .events(game.charter.id, after, missing)
      .then((stored) => this.view({ game, events: stored }));
  }
}
