import type { Topics } from '../../concurrency/topics.ts';
import type { Expected } from '../../engine/rules.ts';
import type { Game } from '../../engine/table/game.ts';
import type { GameView } from '../../engine/table/view.ts';
import { Feed } from './feed.ts';

/** What a game wants of a player. It is one turn for as long as its `mark` stays the same. */
export interface Wait {
  readonly expects: Expected;
  readonly mark: string;
}

/** A game as it now stands for one of its players. */
export interface TurnState {
  readonly game: Game;
  readonly wait: Wait | null;
}

export interface Turn {
  readonly game: GameView;
  readonly expects: Expected;
}

/** One account's turns. It holds at most one for each game, so it needs no limit and loses none. */
export class TurnFeed extends Feed<Turn> {
  protected readonly stopListening: () => void;
  /** By game, the longest-waiting first. */
  readonly #unread = new Map<string, Wait & { readonly game: Game }>();
  /** By game, the mark of a turn that was sent and still waits. */
  readonly #sent = new Map<string, string>();
  /** Until it begins, the games that it has a newer state of than the store may give. */
  #updated: Set<string> | null = new Set();

  constructor(
    states: Topics<TurnState>,
    accountId: string,
    private readonly view: (game: Game) => GameView | null,
  ) {
    super();
    this.stopListening = states.listen(accountId, (latest) => {
      this.#updated?.add(latest.game.config.id);
      this.#offer(latest);
    });
  }

  begin(running: readonly TurnState[]): this {
    for (const each of running) if (!this.#updated?.has(each.game.config.id)) this.#offer(each);
    this.#updated = null;
    return this;
  }

  #offer({ game, wait }: TurnState): void {
    const { id } = game.config;
    if (wait && this.#sent.get(id) === wait.mark) return;
    this.#sent.delete(id);
    if (wait) this.#unread.set(id, { ...wait, game });
    else this.#unread.delete(id);
    this.notify();
  }

  protected isReadable(): boolean {
    return this.#unread.size > 0;
  }

  protected take(): Turn | null {
    const [next] = this.#unread.values();
    if (!next) throw new Error('The feed has nothing to read.');
    const { game, expects, mark } = next;
    this.#unread.delete(game.config.id);
    this.#sent.set(game.config.id, mark);
    const seen = this.view(game);
    return seen && { game: seen, expects };
  }
}
