import { orThrow, Refusal } from '../engine/refusal.ts';
import type { Moment, Seat, Tagged } from '../engine/rules.ts';
import * as decide from '../engine/table/decide.ts';
import type { BotLevel } from '../engine/table/facts.ts';
import { existsFor, type Game, playerOf } from '../engine/table/game.ts';
import type { Update } from '../engine/table/view.ts';
import { houseBot } from './house-bots.ts';
import type { Quota } from './lobby/quota.ts';
import { noSuchGame, type Referee } from './commit/executor.ts';
import type { Requests, Retriable } from './commit/idempotency.ts';

export interface GameCall extends Retriable {
  readonly gameId: string;
  readonly expectedVersion?: number | null | undefined;
}

export interface HouseBotCall extends GameCall {
  readonly level: BotLevel;
  readonly seat?: Seat | null | undefined;
}

export function checkCall(game: Game, accountId: string, call: GameCall): void {
  if (!existsFor(game, accountId)) throw noSuchGame(call.gameId);
  const { expectedVersion } = call;
  if (expectedVersion != null && expectedVersion !== game.version) {
    throw new Refusal(
      'STALE_VERSION',
      `The game is at version ${game.version}, not ${expectedVersion}; read it again and retry.`,
      { version: game.version },
    );
  }
}

/** What an account can do at a table that it has a part in. */
export class Play {
  constructor(
    private readonly referee: Referee,
    private readonly requests: Requests,
    private readonly quota: Quota,
  ) {}

  /** A move of any mode. `call` is the mutation's whole input, which a retry must repeat. */
  move(accountId: string, call: GameCall, action: Tagged): Promise<Update> {
    return this.#act(accountId, action.type, call, (game, moment, seat) =>
      decide.play(game, seat, action, moment),
    );
  }

  /** A move that leaves the turn as it is, and so could be made without end. */
  aside(accountId: string, call: GameCall, action: Tagged): Promise<Update> {
    return this.#act(accountId, action.type, call, (game, moment, seat) => {
      const facts = orThrow(decide.play(game, seat, action, moment));
      this.quota.spendAside(call.gameId, accountId);
      return facts;
    });
  }

  addHouseBot(accountId: string, call: HouseBotCall): Promise<Update> {
    return this.#act(accountId, 'addHouseBot', call, (game) =>
      decide.addHouseBot(game, accountId, { entrant: houseBot[call.level], seat: call.seat }),
    );
  }

  start(accountId: string, call: GameCall): Promise<Update> {
    return this.#act(accountId, 'startGame', call, (game) => decide.start(game, accountId));
  }

  leave(accountId: string, call: GameCall): Promise<Update> {
    return this.#act(accountId, 'leaveGame', call, (game, moment) =>
      decide.leave(game, accountId, moment),
    );
  }

  #act(
    accountId: string,
    name: string,
    call: GameCall,
    decision: (game: Game, moment: Moment, seat: Seat | null) => decide.Decision,
  ): Promise<Update> {
    return this.requests.once(accountId, name, call, (request) =>
      this.referee.withGame(call.gameId, (game) => {
        checkCall(game, accountId, call);
        const seat = playerOf(game, accountId)?.seat ?? null;
        return this.referee.act(game, seat, request, (moment) => decision(game, moment, seat));
      }),
    );
  }
}
