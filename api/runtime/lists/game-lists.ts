import type { Listing } from '../../../db/store.ts';
import type { Game } from '../../engine/table/game.ts';
import { type GameView, viewGame } from '../../engine/table/view.ts';
import type { Core } from '../core.ts';
import { isJoinable } from '../lobby/open-tables.ts';
import type { ListSource } from './live-lists.ts';
import { SharedReads } from './shared-reads.ts';

export type PublicList = 'JOINABLE' | 'RUNNING';

type Filter = Pick<Listing, 'mode' | 'withoutBoards'>;

const PAGES_SEARCHED = 10;

/** What a list of tables shows. A move changes none of it. */
const fingerprintOf = ({ id, status, hostId, openSeats, players }: GameView) =>
  JSON.stringify([id, status, hostId, openSeats, players.map(seatingOf)]);

const seatingOf = ({ seat, accountId, username, hasLeft }: GameView['players'][number]) => [
  seat,
  accountId,
  username,
  hasLeft,
];

/** Lists of games. With `askedAt`, in uptime, a list may share its read with others who waited. */
export class GameLists {
  readonly #shared: SharedReads;

  constructor(private readonly core: Core) {
    this.#shared = new SharedReads(core);
  }

  async games(listing: Listing, viewerId: string | null, askedAt?: number): Promise<GameView[]> {
    return this.#viewed(await this.#read(listing, askedAt), viewerId, listing);
  }

  /** It looks only at the newest tables that are open, since there may be any number that are not joinable. */
  async joinable(listing: Listing, viewerId: string | null, askedAt?: number): Promise<GameView[]> {
    const found: Game[] = [];
    let { olderThan } = listing;
    const { limit } = listing;
    const status = listing.status ?? 'INITIALIZED';
    for (let pages = 0; pages < PAGES_SEARCHED && found.length < limit; pages++) {
      const page = await this.#read({ ...listing, status, olderThan }, askedAt);
      const isWanted = await Promise.all(page.map((game) => isJoinable(this.core, game, viewerId)));
      found.push(...page.filter((_, index) => isWanted[index]));
      if (page.length < limit) break;
      olderThan = page.at(-1)?.config.id;
    }
    return this.#viewed(found, viewerId, listing);
  }

  /** As someone without an account sees it, so that it is the same for everyone. */
  source(list: PublicList, filter: Filter): ListSource<GameView> {
    return {
      key: JSON.stringify([list, filter]),
      read: async (limit) => {
        const games = await (list === 'JOINABLE'
          ? this.#open(filter, limit)
          : this.#running(filter, limit));
        return games.slice(0, limit).map((item) => ({ item, fingerprint: fingerprintOf(item) }));
      },
    };
  }

  /** A round in real time can be joined while it runs. */
  async #open(filter: Filter, limit: number): Promise<GameView[]> {
    const roundModes = this.core.types.realTimeModes.filter(
      (mode) => mode === (filter.mode ?? mode),
    );
    const lists = await Promise.all([
      this.joinable({ ...filter, limit }, null),
      ...roundModes.map((mode) =>
        this.joinable({ ...filter, mode, status: 'STARTED', limit }, null),
      ),
    ]);
    return lists.flat();
  }

  /** Games against house bots only fill what room is left. */
  async #running(filter: Filter, limit: number): Promise<GameView[]> {
    const listing = { ...filter, status: 'STARTED', limit } as const;
    const first = await this.games({ ...listing, onlyBetweenPlayers: true }, null);
    if (first.length === limit) return first;
    const others = await this.games(listing, null);
    return [...first, ...others.filter(({ id }) => !first.some((each) => each.id === id))];
  }

  #read(listing: Listing, askedAt: number | undefined): Promise<readonly Game[]> {
    return askedAt === undefined
      ? this.core.store.list(listing)
      : this.#shared.list(listing, askedAt);
  }

  #viewed(games: readonly Game[], viewerId: string | null, { withoutBoards }: Filter): GameView[] {
    return games.flatMap(
      (game) =>
        this.core.executor.skipOnFault(game, () => viewGame(game, viewerId, !withoutBoards)) ?? [],
    );
  }
}
