import { Queues } from '../../concurrency/queues.ts';
import type { Account, GameStore, Request } from '../../../db/store.ts';
import { type AskedGame, type Mode, modes, settingsFor } from '../../games/index.ts';
import { orThrow, quoted, Refusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/rules.ts';
import * as decide from '../../engine/table/decide.ts';
import { hasTimeLeft } from '../../engine/table/drop-in.ts';
import type { BotLevel, Entrant } from '../../engine/table/facts.ts';
import {
  type Change,
  existsFor,
  type Game,
  isDropIn,
  isOpen,
  isOver,
  isSandbox,
  neverStarted,
  playerOf,
  rulesOf,
} from '../../engine/table/game.ts';
import { openSeats, type SeatRequest } from '../../engine/table/seats.ts';
import { type GameView, type Update, viewGame } from '../../engine/table/view.ts';
import { readJoinCode } from './codes.ts';
import { houseBot } from '../house-bots.ts';
import type { Caller, Opener } from './table-opener.ts';
import { checkCall, type GameCall } from '../play.ts';
import type { Quota } from './quota.ts';
import { isFault, noSuchGame, type Referee } from '../commit/executor.ts';
import type { Requests, Retriable } from '../commit/idempotency.ts';
import type { Time } from '../../concurrency/time.ts';
import { trackRecord } from '../track-record.ts';

export interface CreateCall extends Retriable, AskedGame {
  readonly isPrivate?: boolean | null | undefined;
  readonly seat?: Seat | null | undefined;
  readonly watchOnly?: boolean | null | undefined;
  readonly houseBots?: readonly BotLevel[] | null | undefined;
}

export interface JoinCall extends Retriable {
  readonly gameId?: string | null | undefined;
  readonly code?: string | null | undefined;
  readonly seat?: Seat | null | undefined;
}

/** A game whose players and seed are settled beforehand. */
export interface Arrangement {
  readonly terms: AskedGame;
  /** By seat. */
  readonly players: readonly (Account | BotLevel)[];
  readonly seed: string;
}

/** How many of the longest-waiting tables quick play tries before it opens another. */
const QUICK_PLAY_REACH = 200;

const FIRST_GAME = { rematchOf: null, keptSeats: [] };

const entrantFor = ({ id, username, kind, ownerId }: Account): Entrant => ({
  accountId: id,
  username,
  botLevel: null,
  ownerId: kind === 'REGISTERED' ? id : ownerId,
});

/** The ways to a seat. */
export class Lobby {
  constructor(
    private readonly store: GameStore,
    private readonly referee: Referee,
    private readonly requests: Requests,
    private readonly opener: Opener,
    private readonly quota: Quota,
    private readonly time: Time,
    /** One quick play at a time for each mode, so that two who come together meet. */
    private readonly quickPlays: Pick<Queues, 'run'> = new Queues(),
  ) {}

  create(host: Caller, call: CreateCall): Promise<Update> {
    return this.requests.once(host.id, 'createGame', call, (request) =>
      this.#create(host, call, request),
    );
  }

  join(account: Caller, call: JoinCall): Promise<Update> {
    return this.requests.once(account.id, 'joinGame', call, async (request) =>
      this.referee.withGame(await this.#idFor(call), (game) => {
        if (call.gameId != null && !existsFor(game, account.id)) throw noSuchGame(call.gameId);
        return this.#sit(game, account, { seat: call.seat }, request);
      }),
    );
  }

  quickPlay(account: Caller, call: Retriable & { readonly mode: Mode }): Promise<Update> {
    return this.requests.once(account.id, 'quickPlay', call, (request) =>
      this.quickPlays.run(
        call.mode,
        async () =>
          (await this.#findSeat(account, call.mode, request)) ??
          this.#create(account, { mode: call.mode }, request),
      ),
    );
  }

  /** It runs in the finished game's queue, so two who ask at once get one table. */
  rematch(account: Caller, call: GameCall): Promise<Update> {
    return this.requests.once(account.id, 'rematch', call, (request) =>
      this.referee.withGame(call.gameId, async (old) => {
        checkCall(old, account.id, call);
        const seat = orThrow(decide.rematchSeat(old, account.id));
        const mine = seat === null ? [] : [{ entrant: entrantFor(account), seat }];
        const id = await this.store.idOfRematch(call.gameId);
        if (id === null) return this.#openRematch(old, account, mine, request);
        return this.referee.withGame(id, (game) => {
          if (!existsFor(game, account.id)) throw noSuchGame(id);
          if (neverStarted(game)) {
            throw new Refusal('WRONG_PHASE', 'The rematch was called off; open a new table.');
          }
          if (isOver(game) && mine[0] && !playerOf(game, account.id)) {
            throw new Refusal('WRONG_PHASE', 'The rematch is over; start another game.');
          }
          return this.#sit(game, account, mine[0], request);
        });
      }),
    );
  }

  /** For this process alone, never the API: it seats others unasked, and the seed is no secret. */
  async arrange(host: Caller, { terms, players, seed }: Arrangement): Promise<GameView> {
    const settings = orThrow(settingsFor(terms, { wins: 0, isProgram: true }));
    const seats = players.map((player) => ({
      entrant: typeof player === 'string' ? houseBot[player] : entrantFor(player),
    }));
    const charter = { ...FIRST_GAME, mode: terms.mode, settings, isPrivate: false };
    return viewGame((await this.opener.open(host, charter, seats, null, seed)).game, null);
  }

  async #create(host: Caller, call: CreateCall, request: Request | null): Promise<Change> {
    const { mode, seat, watchOnly } = call;
    if (watchOnly && seat != null) {
      throw new Refusal('BAD_INPUT', 'A host who only watches has no seat; leave `seat` out.');
    }
    const settings = orThrow(settingsFor(call, await trackRecord(this.store, host, mode)));
    const { capacity, dropIn } = modes[mode].seating(settings);
    const house = [...(dropIn?.house ?? []), ...(call.houseBots ?? [])];
    const seats = [
      ...(watchOnly ? [] : [{ entrant: entrantFor(host), seat }]),
      ...house.map((level) => ({ entrant: houseBot[level] })),
    ];
    if (!dropIn && seats.length > capacity) {
      const crowd = `${seats.length} players do not fit in ${capacity} seats`;
      throw new Refusal('GAME_FULL', `${crowd}; ask for fewer house bots.`);
    }
    const isPrivate = call.isPrivate ?? false;
    const terms = { ...FIRST_GAME, mode, settings, isPrivate };
    return this.opener.open(host, terms, seats, request);
  }

  async #openRematch(
    old: Game,
    host: Caller,
    mine: readonly SeatRequest[],
    request: Request | null,
  ) {
    const { id: rematchOf, mode, settings: same, isPrivate } = old.charter;
    const record = await trackRecord(this.store, host, mode);
    const settings = rulesOf(old).rematchSettings?.(same, record) ?? same;
    const keptSeats = old.players.map(({ seat, accountId }) => ({ seat, accountId }));
    const bots = old.players.flatMap(({ botLevel, seat }) =>
      botLevel ? [{ entrant: houseBot[botLevel], seat }] : [],
    );
    const terms = { mode, settings, isPrivate, rematchOf, keptSeats };
    return this.opener.open(host, terms, [...mine, ...bots], request);
  }

  /** Without a `wish`, the caller is a host who only watches, and takes no seat. */
  async #sit(
    game: Game,
    caller: Caller,
    wish: Pick<SeatRequest, 'seat'> | undefined,
    request: Request | null,
  ): Promise<Change> {
    if (request && (!wish || decide.hasSeat(game, caller.id))) {
      await this.quota.allowance.spendRejoin(caller);
    }
    return this.referee.act(game, null, request, () => {
      if (!wish) return [];
      const facts = orThrow(decide.join(game, { entrant: entrantFor(caller), seat: wish.seat }));
      if (facts.length > 0) this.quota.spendAside(game.charter.id, caller.id);
      return facts;
    });
  }

  /**
   * Where no other table has room, someone who already waits at one goes on waiting there. Someone
   * who is in a running round stays in it.
   */
  async #findSeat(account: Caller, mode: Mode, request: Request | null): Promise<Change | null> {
    const isRunning = modes[mode].realTime !== undefined;
    const ids = await this.store.idsOfOpenTables({ mode, isRunning, limit: QUICK_PLAY_REACH });
    const isOffered = (game: Game) =>
      isOpen(game) && !isSandbox(game) && (!isDropIn(game) || hasTimeLeft(game, this.time.now()));
    const hasRoom = (game: Game) => openSeats(game, account.id).length > 0;
    const isOwn = (game: Game) => playerOf(game, account.id)?.hasLeft === false;
    for (const suits of isRunning ? [isOwn, hasRoom] : [hasRoom, isOwn]) {
      for (const id of ids) {
        const change = await this.referee
          .withGame(id, async (game) =>
            suits(game) && isOffered(game) ? this.#sit(game, account, {}, request) : null,
          )
          .catch((error: unknown) => {
            if (!isFault(error)) throw error;
            // A table that cannot be read is passed over. Its own clock reports the fault.
            return null;
          });
        if (change) return change;
      }
    }
    return null;
  }

  async #idFor({ gameId, code }: JoinCall): Promise<string> {
    if (gameId != null && code == null) return gameId;
    if (gameId != null || code == null) {
      throw new Refusal('BAD_INPUT', 'Give either `gameId` or `code`, and not both.');
    }
    const id = await this.store.idByCode(orThrow(readJoinCode(code)));
    if (id !== null) return id;
    throw new Refusal(
      'NOT_FOUND',
      `No table has the code ${quoted(code)}; check it with the host.`,
    );
  }
}
