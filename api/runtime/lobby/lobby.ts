import { isOutage } from '../../../db/errors.ts';
import type { Account, Request } from '../../../db/store.ts';
import { Queues } from '../../concurrency/queues.ts';
import type { AskedGame, Mode } from '../../engine/game-type.ts';
import { orThrow, quoted, Refusal } from '../../engine/refusal.ts';
import * as decide from '../../engine/table/decide.ts';
import { hasTimeLeft } from '../../engine/table/drop-in.ts';
import type { BotLevel, Participant, SeatRequest } from '../../engine/table/facts.ts';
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
import { openSeats, sitDown } from '../../engine/table/seats.ts';
import { type GameView, type Update, viewGame } from '../../engine/table/view.ts';
import type { Seat } from '../../engine/vocabulary.ts';
import type { Idempotency } from '../commit/idempotency.ts';
import type { Core } from '../core.ts';
import { isFault, noSuchGame } from '../errors.ts';
import { type Caller, checkCall, type GameCall, type Retriable } from '../game-call.ts';
import { houseBot } from '../house-bots.ts';
import { trackRecord } from '../track-record.ts';
import { readJoinCode } from './codes.ts';
import type { Quota } from './quota.ts';
import type { TableOpener } from './table-opener.ts';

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
const QUICK_PLAY_TABLES = 200;

const FIRST_GAME = { rematchOf: null, keptSeats: [] };

const participantFor = ({ id, username, kind, ownerId }: Account): Participant => ({
  accountId: id,
  username,
  botLevel: null,
  ownerId: kind === 'REGISTERED' ? id : ownerId,
});

/** The ways to a seat. */
export class Lobby {
  readonly #quickPlays = new Queues(isOutage);

  constructor(
    private readonly core: Core,
    private readonly idempotency: Idempotency,
    private readonly opener: TableOpener,
    private readonly quota: Quota,
  ) {}

  create(host: Caller, call: CreateCall): Promise<Update> {
    return this.idempotency.once(host.id, 'createGame', call, (request) =>
      this.#create(host, call, request),
    );
  }

  join(account: Caller, call: JoinCall): Promise<Update> {
    return this.idempotency.once(account.id, 'joinGame', call, async (request) =>
      this.core.executor.withGame(await this.#idFor(call), (game) => {
        if (call.gameId != null && !existsFor(game, account.id)) throw noSuchGame(call.gameId);
        return this.#sit(game, account, { seat: call.seat }, request);
      }),
    );
  }

  /** One at a time for each mode, across all nodes, so that two who come together meet. */
  quickPlay(account: Caller, call: Retriable & { readonly mode: Mode }): Promise<Update> {
    const { mode } = call;
    return this.idempotency.once(account.id, 'quickPlay', call, (request) => {
      const seat = async () =>
        (await this.#findSeat(account, mode, request)) ?? this.#create(account, { mode }, request);
      return this.#quickPlays.run(mode, () => this.core.cluster.withLock(mode, seat));
    });
  }

  /** It runs in the finished game's queue, so two who ask at once get one table. */
  rematch(account: Caller, call: GameCall): Promise<Update> {
    return this.idempotency.once(account.id, 'rematch', call, (request) =>
      this.core.executor.withGame(call.gameId, async (old) => {
        checkCall(old, account.id, call);
        const seat = orThrow(decide.rematchSeat(old, account.id));
        const mine = seat === null ? [] : [{ participant: participantFor(account), seat }];
        const id = await this.core.store.idOfRematch(call.gameId);
        if (id === null) return this.#openRematch(old, account, mine, request);
        return this.core.executor.withGame(id, (game) => {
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
    const settings = orThrow(this.core.types.settingsFor(terms, { wins: 0, isProgram: true }));
    const seats = players.map((player) => ({
      participant: typeof player === 'string' ? houseBot[player] : participantFor(player),
    }));
    const config = { ...FIRST_GAME, mode: terms.mode, settings, isPrivate: false };
    return viewGame((await this.opener.open(host, config, seats, null, seed)).game, null);
  }

  async #create(host: Caller, call: CreateCall, request: Request | null): Promise<Change> {
    const { mode, seat, watchOnly } = call;
    if (watchOnly && seat != null) {
      throw new Refusal('BAD_INPUT', 'A host who only watches has no seat; leave `seat` out.');
    }
    const settings = orThrow(
      this.core.types.settingsFor(call, await trackRecord(this.core.store, host, mode)),
    );
    const { capacity, dropIn } = this.core.types.get(mode).rules.seating(settings);
    const house = [...(dropIn?.house ?? []), ...(call.houseBots ?? [])];
    const seats = [
      ...(watchOnly ? [] : [{ participant: participantFor(host), seat }]),
      ...house.map((level) => ({ participant: houseBot[level] })),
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
    const { id: rematchOf, mode, settings: same, isPrivate } = old.config;
    const record = await trackRecord(this.core.store, host, mode);
    const settings = rulesOf(old).rematchSettings?.(same, record) ?? same;
    const keptSeats = old.players.map(({ seat, accountId }) => ({ seat, accountId }));
    const bots = old.players.flatMap(({ botLevel, seat }) =>
      botLevel ? [{ participant: houseBot[botLevel], seat }] : [],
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
    const { executor } = this.core;
    if (wish && !decide.hasSeat(game, caller.id)) {
      const join = () => sitDown(game, [{ participant: participantFor(caller), seat: wish.seat }]);
      return this.quota.countSideAction(game, caller.id, () =>
        executor.act(game, null, request, join),
      );
    }
    if (request) await this.quota.rejoins.spend(caller);
    return executor.commit({ before: game, game, events: [], request });
  }

  /**
   * Where no other table has room, someone who already waits at one goes on waiting there. Someone
   * who is in a running round stays in it.
   */
  async #findSeat(account: Caller, mode: Mode, request: Request | null): Promise<Change | null> {
    const isRunning = this.core.types.realTimeModes.includes(mode);
    const ids = await this.core.store.idsOfOpenTables({
      mode,
      isRunning,
      limit: QUICK_PLAY_TABLES,
    });
    const isOffered = (game: Game) =>
      isOpen(game) &&
      !isSandbox(game) &&
      (!isDropIn(game) || hasTimeLeft(game, this.core.time.now()));
    const hasRoom = (game: Game) => openSeats(game, account.id).length > 0;
    const isOwn = (game: Game) => playerOf(game, account.id)?.hasLeft === false;
    for (const suits of isRunning ? [isOwn, hasRoom] : [hasRoom, isOwn]) {
      for (const id of ids) {
        const change = await this.core.executor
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
    const id = await this.core.store.idByCode(orThrow(readJoinCode(code)));
    if (id !== null) return id;
    throw new Refusal(
      'NOT_FOUND',
      `No table has the code ${quoted(code)}; check it with the host.`,
    );
  }
}
