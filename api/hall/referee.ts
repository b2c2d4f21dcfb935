import { Queues } from '../../db/queues.ts';
import type { Commit, GameStore, Request } from '../../db/store.ts';
import { orThrow, quoted, Refusal } from '../games/refusal.ts';
import type { Moment, Seat } from '../games/rules.ts';
import type { Decision } from '../games/table/decide.ts';
import { record } from '../games/table/evolve.ts';
import { type Change, type Game, momentIn } from '../games/table/game.ts';
import { chanceFrom } from './chance.ts';
import { requestIdReused } from './requests.ts';
import { Shelf } from './shelf.ts';
import type { Time } from './time.ts';

export const noSuchGame = (id: string) =>
  new Refusal('NOT_FOUND', `There is no game ${quoted(id)}; check the id, or join by its code.`);

/** The one way that a game changes: in its turn, into the store, and only then to anyone else. */
export class Referee {
  /** When the store last failed a game. */
  lastOutage = -Infinity;

  readonly #queues = new Queues();
  readonly #shelf: Shelf;
  readonly #listeners: ((commit: Commit) => void)[] = [];

  constructor(
    private readonly store: GameStore,
    private readonly time: Time,
    private readonly worldOf: (id: string) => unknown,
  ) {
    this.#shelf = new Shelf(time);
  }

  onCommit(listener: (commit: Commit) => void): void {
    this.#listeners.push(listener);
  }

  /** The game as last committed, without waiting for its queue. */
  async peek(id: string): Promise<Game | null> {
    return this.#shelf.get(id) ?? this.store.load(id);
  }

  /** Runs `task` with the game to itself. Nothing else may commit to a game that exists. */
  withGame<T>(id: string, task: (game: Game) => Promise<T>): Promise<T> {
    return this.#queues.run(id, async () => task(this.#shelf.get(id) ?? (await this.#load(id))));
  }

  /** Decides one action and commits what follows from it. */
  act(
    before: Game,
    actor: Seat | null,
    request: Request | null,
    decide: (moment: Moment) => Decision,
  ): Promise<Change> {
    const now = this.time.now();
    const { id, seed } = before.charter;
    const facts = orThrow(decide(momentIn(before, now, chanceFrom(seed), this.worldOf(id))));
    const { game, events } = record(before, facts, now, actor);
    return this.commit({ before, game, events, request });
  }

  /** A new table waits in its own queue too, since the store may show it before this returns. */
  open({ game, events }: Change, request: Request | null): Promise<Change> {
    const commit = { before: null, game, events, request };
    return this.#queues.run(game.charter.id, () => this.commit(commit));
  }

  async commit(commit: Commit): Promise<Change> {
    const { before, game, request } = commit;
    if (before === game && !request) return commit;
    let stored;
    try {
      stored = await this.store.commit(commit);
    } catch (failure) {
      // Whatever became of the commit, the store knows.
      this.#shelf.drop(game.charter.id);
      this.lastOutage = this.time.now();
      throw failure;
    }
    if (!stored) throw requestIdReused();
    if (before === game) return commit;
    this.#shelf.put(game);
    for (const listener of this.#listeners) listener(commit);
    return commit;
  }

  idle(): Promise<void> {
    return this.#queues.drained();
  }

  async stop(): Promise<void> {
    await this.idle();
    this.#shelf.stop();
  }

  async #load(id: string): Promise<Game> {
    const game = await this.store.load(id).catch((failure: unknown) => {
      this.lastOutage = this.time.now();
      throw failure;
    });
    if (!game) throw noSuchGame(id);
    this.#shelf.put(game);
    return game;
  }
}
