import type { Topics } from '../../concurrency/topics.ts';
import type { Mode } from '../../engine/game-type.ts';
import { tooLarge } from '../../engine/refusal.ts';
import type { Game } from '../../engine/table/game.ts';
import type { GameView } from '../../engine/table/view.ts';
import { Feed } from './feed.ts';
import { ANY_MODE } from './lobby-topics.ts';

const MAX_UNREAD = 2000;

/** Public tables as they change. Of a table that changed twice unread, the later state is sent. */
export class LobbyFeed extends Feed<GameView> {
  override readonly isBroadcast = true;
  protected readonly stopListening: () => void;
  readonly #unread = new Map<string, Game>();
  #overflowed = false;

  constructor(
    tables: Topics<Game>,
    mode: Mode | null,
    private readonly view: (game: Game) => GameView | null,
  ) {
    super();
    this.stopListening = tables.listen(mode ?? ANY_MODE, (game) => {
      this.#unread.set(game.config.id, game);
      if (this.#unread.size > MAX_UNREAD) {
        this.#overflowed = true;
        this.#unread.clear();
        this.stopListening();
      }
      this.notify();
    });
  }

  protected isReadable(): boolean {
    return this.#overflowed || this.#unread.size > 0;
  }

  protected take(): GameView | null {
    const [game] = this.#unread.values();
    if (!game) {
      throw tooLarge(MAX_UNREAD, 'changed tables unread', 'subscribe again, then query `games`');
    }
    this.#unread.delete(game.config.id);
    return this.view(game);
  }
}
