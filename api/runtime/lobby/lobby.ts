import { isOutage } from '../../../db/errors.ts';
import type { Account, Request } from '../../../db/store.ts';
import { Queues } from '../../concurrency/queues.ts';
import type { AskedGame, Mode } from '../../engine/game-type.ts';
import { orThrow, quoted, Refusal } from '../../engine/refusal.ts';
import * as decide from '../../engine/table/decide.ts';
import type { BotLevel, SeatRequest } from '../../engine/table/facts.ts';
import {
  type Change,
  existsFor,
  type Game,
  isDropIn,
  isOver,
  neverStarted,
  playerOf,
  rulesOf,
  seatingOf,
} from '../../engine/table/game.ts';
import { seatsFor } from '../../engine/table/invitations.ts';
import { sitDown } from '../../engine/table/seats.ts';
import { type GameView, type Update, viewGame } from '../../engine/table/view.ts';
import type { Seat } from '../../engine/vocabulary.ts';
import type { Idempotency } from '../commit/idempotency.ts';
import type { Core } from '../core.ts';
import { noSuchGame, nullIfFault } from '../errors.ts';
import { type Caller, checkCall, type GameCall, type Retriable } from '../game-call.ts';
import { houseBot } from '../house-bots.ts';
import { trackRecord } from '../track-record.ts';
import { readJoinCode } from './codes.ts';
import { inviteesNamed, takesNoInvitations, unwillingAmong } from './invitees.ts';
import {
  hasUsualRules,
  isJoinable,
  isSeatedAt,
  suitsStrangers,
  tablesToTry,
} from './open-tables.ts';
import { participantFor } from './participant.ts';
import type { Quota } from './quota.ts';
import type { TableOpener } from './table-opener.ts';

export interface CreateCall extends Retriable, AskedGame {
  readonly isPrivate?: boolean | null | undefined;
  readonly seat?: Seat | null | undefined;
  readonly watchOnly?: boolean | null | undefined;
  readonly houseBots?: readonly BotLevel[] | null | undefined;
  readonly invite?: readonly string[] | null | undefined;
}

export interface QuickPlayCall extends Retriable {
  readonly mode: Mode;
  readonly usualRulesOnly?: boolean | null | undefined;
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

/** Those of one owner's accounts ask each other as often as they like. */
const strangersTo = (host: Caller, invited: readonly Pick<Account, 'id' | 'ownerId'>[]) =>
  invited
    .filter(({ id, ownerId }) => (ownerId ?? id) !== (host.ownerId ?? host.id))
    .map(({ id }) => id);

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
  quickPlay(account: Caller, call: QuickPlayCall): Promise<Update> {
    const { mode } = call;
    return this.idempotency.once(account.id, 'quickPlay', call, (request) => {
      const seat = async () =>
        (await this.#findSeat(account, call, request)) ?? this.#create(account, { mode }, request);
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
        const join = async (game: Game) => {
          if (neverStarted(game)) return null;
          if (!existsFor(game, account.id)) throw noSuchGame(game.config.id);
          if (isOver(game) && mine[0] && !playerOf(game, account.id)) {
            throw new Refusal('WRONG_PHASE', 'The rematch is over; start another game.');
          }
          return this.#sit(game, account, mine[0], request);
        };
        const joined = id === null ? null : await this.core.executor.withGame(id, join);
        return joined ?? this.#openRematch(old, account, mine, request, id !== null);
      }),
    );
  }

  /** For this process alone, never the API: it seats others unasked, and the seed is no secret. */
  async arrange(host: Caller, { terms, players, seed }: Arrangement): Promise<GameView> {
    const settings = orThrow(this.core.types.settingsFor(terms, { wins: 0, isProgram: true }));
    const seats = players.map((player) => ({
      participant: typeof player === 'string' ? houseBot[player] : participantFor(player),
    }));
    const config = { mode: terms.mode, settings, isPrivate: false };
    return viewGame((await this.opener.open(host, config, seats, null, { seed })).game, null);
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
    const names = call.invite ?? [];
    const tooMany = (count: number, advice: string) =>
      new Refusal('GAME_FULL', `${count} players do not fit in ${capacity} seats; ${advice}.`);
    if (!dropIn && seats.length > capacity) throw tooMany(seats.length, 'ask for fewer house bots');
    const invitees = await inviteesNamed(this.core.directory, host, names);
    const count = invitees.length + seats.length - (dropIn ? house.length : 0);
    if (count > capacity) throw tooMany(count, 'invite fewer');
    const [unwilling] = await unwillingAmong(this.core.directory, host, invitees);
    if (unwilling) throw takesNoInvitations(unwilling);
    const invited = invitees.map(({ id, ownerId }) => ({ accountId: id, ownerId }));
    const keptSeats = seatsFor(invited, watchOnly ? null : (seat ?? 1));
    const isPrivate = call.isPrivate ?? false;
    const terms = { mode, settings, isPrivate, keptSeats };
    return this.opener.open(host, terms, seats, request, {
      invitedIds: strangersTo(host, invitees),
    });
  }

  async #openRematch(
    old: Game,
    host: Caller,
    mine: readonly SeatRequest[],
    request: Request | null,
    isOfferedAgain: boolean,
  ) {
    const others = old.players
      .filter(({ botLevel, accountId }) => !botLevel && accountId !== host.id)
      .map(({ accountId: id, username, ownerId }) => ({ id, username, ownerId }));
    // They are left out, so that one player cannot keep all the others from playing again.
    const unwilling = await unwillingAmong(this.core.directory, host, others);
    const asked = others.filter((each) => !unwilling.includes(each));
    const isTooFew =
      asked.length === 0 || old.players.length - unwilling.length < seatingOf(old).quorum;
    if (unwilling[0] && isTooFew && !isDropIn(old)) throw takesNoInvitations(unwilling[0]);
    const { id: rematchOf, mode, settings: same, isPrivate } = old.config;
    const record = await trackRecord(this.core.store, host, mode);
    const settings = rulesOf(old).rematchSettings?.(same, record) ?? same;
    const keptSeats = old.players.map(({ seat, accountId, ownerId }) => ({
      seat,
      accountId,
      ownerId,
      ...(unwilling.some(({ id }) => id === accountId) && { isDeclined: true }),
    }));
    const bots = old.players.flatMap(({ botLevel, seat }) =>
      botLevel ? [{ participant: houseBot[botLevel], seat }] : [],
    );
    const terms = { mode, settings, isPrivate, rematchOf, keptSeats };
    const invitedIds = isOfferedAgain ? strangersTo(host, asked) : [];
    return this.opener.open(host, terms, [...mine, ...bots], request, { invitedIds });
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
  async #findSeat(
    account: Caller,
    { mode, usualRulesOnly }: QuickPlayCall,
    request: Request | null,
  ) {
    const isRunning = this.core.types.realTimeModes.includes(mode);
    const tables = await tablesToTry(this.core, mode);
    const isOffered = (game: Game) =>
      suitsStrangers(game, this.core.time.now()) && (!usualRulesOnly || hasUsualRules(game));
    const hasRoom = (game: Game) => isJoinable(this.core, game, account.id);
    const isOwn = (game: Game) => isSeatedAt(game, account.id);
    for (const test of isRunning ? [isOwn, hasRoom] : [hasRoom, isOwn]) {
      const suits = async (game: Game) => isOffered(game) && test(game);
      // Asked all at once, the tables share their queries. Each is asked again in its own queue.
      const likely = await Promise.all(tables.map((game) => suits(game).catch(nullIfFault)));
      for (const { config } of tables.filter((_, index) => likely[index])) {
        const change = await this.core.executor
          .withGame(config.id, async (game) =>
            (await suits(game)) ? this.#sit(game, account, {}, request) : null,
          )
          .catch(nullIfFault);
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
