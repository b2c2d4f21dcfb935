import type { Topics } from '../../concurrency/topics.ts';
import type { GameEvent } from '../../engine/table/facts.ts';
import { type Change, existsFor, type Game, isOver } from '../../engine/table/game.ts';
import type { Update } from '../../engine/table/view.ts';
import { Feed } from './feed.ts';

/** A reader further behind than this is served from the store. */
const KEPT_CHANGES = 64;

/** One viewer's updates of one game. It listens from its construction, before the game is read. */
export class GameFeed extends Feed<Update> {
  protected readonly stopListening: () => void;
  /** The newest position, until it is sent. */
  #unsent: Game | null = null;
  #changes: Change[] = [];
  #sentVersion = 0;

  constructor(
    private readonly read: (afterVersion: number, count: number) => Promise<GameEvent[]>,
    changes: Topics<Change>,
    gameId: string,
    private readonly accountId: string | null,
    private readonly view: (change: Change) => Update,
  ) {
    super();
    this.stopListening = changes.listen(gameId, (change) => {
      const kept = this.#changes.length > KEPT_CHANGES ? [] : this.#changes;
      this.#changes = kept.concat(change);
      this.#offer(change.game);
    });
  }

  begin(game: Game, afterVersion: number): this {
    this.#sentVersion = afterVersion;
    // What it has received so far may be from before the viewer had a part in the game.
    if (this.#unsent && this.#unsent.version < game.version) this.#unsent = null;
    this.#offer(game);
    return this;
  }

  #offer(game: Game): void {
    if (game.version < (this.#unsent?.version ?? this.#sentVersion)) return;
    // Someone who has left a private table is told so, and nothing of what came after.
    if (this.#unsent && !existsFor(this.#unsent, this.accountId)) return;
    this.#unsent = game;
    this.notify();
  }

  protected isReadable(): boolean {
    return this.#unsent !== null;
  }

  protected take(): Update | Promise<Update> {
    const game = this.#unsent;
    if (!game) throw new Error('The feed has nothing to read.');
    const after = this.#sentVersion;
    const missing = game.version - after;
    const changes = this.#changes;
    this.#unsent = null;
    this.#changes = [];
    this.#sentVersion = game.version;
    if (isOver(game) || !existsFor(game, this.accountId)) this.close();
    const latest = changes.at(-1);
    if (latest?.game === game && latest.events.length === missing) {
      return this.view(latest);
    }
    const events = changes
      .flatMap((change) => change.events)
      .filter(({ version }) => version > after && version <= game.version);
    if (events.length === missing) return this.view({ game, events });
    return this.read(after, missing).then((stored) => this.view({ game, events: stored }));
  }
}
