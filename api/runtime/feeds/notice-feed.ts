import type { Topics } from '../../concurrency/topics.ts';
import {
  type Game,
  isInvited,
  isOver,
  isWaiting,
  neverStarted,
  playerOf,
} from '../../engine/table/game.ts';
import type { GameView } from '../../engine/table/view.ts';
import { Feed } from './feed.ts';

export type NoticeKind = 'INVITED' | 'DECLINED' | 'STARTED' | 'ENDED';

export interface Notice {
  readonly kind: NoticeKind;
  readonly game: GameView;
}

type Part = 'invited' | 'waiting' | 'playing' | 'over' | 'none';

/** How a game stood for the account when it was last looked at. */
interface Known {
  readonly version: number;
  readonly part: Part;
  readonly declines: number;
}

/** Past these numbers the oldest is dropped; of the known games, the oldest that has no news to come. */
const MOST_UNREAD = 500;
const MOST_KNOWN = 2000;

function partIn(game: Game, accountId: string): Part {
  if (isOver(game)) return 'over';
  if (isInvited(game, accountId)) return 'invited';
  const player = playerOf(game, accountId);
  if (player ? player.hasLeft : game.config.hostId !== accountId) return 'none';
  return isWaiting(game) ? 'waiting' : 'playing';
}

const hasDeclined = ({ config }: Game, accountId: string) =>
  config.keptSeats.some((kept) => kept.isDeclined && kept.accountId === accountId);

function kindsBetween(before: Known, now: Known, game: Game, accountId: string): NoticeKind[] {
  const kinds: NoticeKind[] = [];
  if (before.part !== 'none' && now.declines > before.declines) kinds.push('DECLINED');
  if (now.part === before.part) return kinds;
  if (now.part === 'invited') kinds.push('INVITED');
  if (now.part === 'playing') kinds.push('STARTED');
  if (before.part === 'none' || hasDeclined(game, accountId)) return kinds;
  const tookPart = playerOf(game, accountId) !== undefined || game.config.hostId === accountId;
  // Another node's game may be over by the time that it is read.
  if (now.part === 'over' && before.part !== 'playing' && tookPart && !neverStarted(game)) {
    kinds.push('STARTED');
  }
  if (now.part === 'over' || (now.part === 'none' && before.part === 'invited'))
    kinds.push('ENDED');
  return kinds;
}

function trim<Value>(map: Map<string, Value>, most: number, mayGo: (value: Value) => boolean) {
  for (const [key, value] of map) {
    if (map.size <= most) return;
    if (mayGo(value)) map.delete(key);
  }
}

/**
 * One account's notices. They are the differences between the states that it is shown of each game,
 * so a state may come twice, late, or not at all.
 */
export class NoticeFeed extends Feed<Notice> {
  protected readonly stopListening: () => void;
  readonly #known = new Map<string, Known>();
  readonly #unread = new Map<string, { kind: NoticeKind; game: Game }>();
  /** The states that came before it began. */
  #early: Game[] | null = [];

  constructor(
    games: Topics<Game>,
    private readonly accountId: string,
    private readonly openedAt: number,
    private readonly view: (game: Game) => GameView | null,
  ) {
    super();
    this.stopListening = games.listen(accountId, (game) => {
      if (this.#early) this.#early.push(game);
      else this.#offer(game);
    });
  }

  /** Of the games that the account already has a part in, only the invitations are news. */
  begin(unfinished: readonly Game[]): this {
    const early = this.#early ?? [];
    this.#early = null;
    for (const game of unfinished) {
      const { id } = game.config;
      const hasNews =
        game.lastChange >= this.openedAt && early.some((each) => each.config.id === id);
      if (hasNews) continue;
      const known = this.#stateOf(game);
      this.#known.set(id, known);
      if (known.part === 'invited') this.#add('INVITED', game);
    }
    for (const game of early) this.#offer(game);
    return this;
  }

  #stateOf(game: Game): Known {
    const declines = game.config.keptSeats.filter(({ isDeclined }) => isDeclined).length;
    return { version: game.version, part: partIn(game, this.accountId), declines };
  }

  /** For a game that it has not been shown. The account has just come to it, or is long out of it. */
  #presumed(game: Game, now: Known): Known {
    const { accountId, openedAt } = this;
    const player = playerOf(game, accountId);
    const isHost = game.config.hostId === accountId;
    const hadLeft = player
      ? player.hasLeft && player.lastAction < openedAt
      : !isHost && !neverStarted(game);
    const hadEnded = isOver(game) && game.lastChange < openedAt;
    const wasOut = hadLeft || hadEnded || hasDeclined(game, accountId);
    return { version: -1, part: wasOut ? 'none' : 'waiting', declines: isHost ? 0 : now.declines };
  }

  #offer(game: Game): void {
    const { id } = game.config;
    const now = this.#stateOf(game);
    const before = this.#known.get(id) ?? this.#presumed(game, now);
    if (before.version >= now.version) return;
    this.#known.delete(id);
    trim(this.#known.set(id, now), MOST_KNOWN, ({ part }) => part === 'over' || part === 'none');
    for (const kind of kindsBetween(before, now, game, this.accountId)) this.#add(kind, game);
  }

  #add(kind: NoticeKind, game: Game): void {
    trim(this.#unread.set(`${game.config.id} ${kind}`, { kind, game }), MOST_UNREAD, () => true);
    this.notify();
  }

  protected isReadable(): boolean {
    return this.#unread.size > 0;
  }

  protected take(): Notice | null {
    const [next] = this.#unread;
    if (!next) throw new Error('The feed has nothing to read.');
    const [key, { kind, game }] = next;
    this.#unread.delete(key);
    const seen = this.view(game);
    return seen && { kind, game: seen };
  }
}
