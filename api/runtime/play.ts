import type { MoveContext } from '../engine/rules.ts';
import * as decide from '../engine/table/decide.ts';
import type { BotLevel } from '../engine/table/facts.ts';
import { type Game, playerOf } from '../engine/table/game.ts';
import type { Update } from '../engine/table/view.ts';
import type { Seat, Tagged } from '../engine/vocabulary.ts';
import type { Executor } from './commit/executor.ts';
import type { Idempotency } from './commit/idempotency.ts';
import { checkCall, type GameCall } from './game-call.ts';
import { houseBot } from './house-bots.ts';
import type { Quota } from './lobby/quota.ts';
import type { Rounds } from './real-time/rounds.ts';

export interface HouseBotCall extends GameCall {
  readonly level: BotLevel;
  readonly seat?: Seat | null | undefined;
}

type Decide = (game: Game, context: MoveContext, seat: Seat | null) => decide.Decision;

/** What an account can do at a table that it has a part in. */
export class Play {
  constructor(
    private readonly executor: Executor,
    private readonly idempotency: Idempotency,
    private readonly quota: Quota,
    private readonly rounds: Rounds,
  ) {}

  /** A move of any mode. `call` is the mutation's whole input, which a retry must repeat. */
  move(accountId: string, call: GameCall, action: Tagged): Promise<Update> {
    const play: Decide = (game, context, seat) => decide.play(game, seat, action, context);
    return this.#act(accountId, action.type, call, play, action);
  }

  addHouseBot(accountId: string, call: HouseBotCall): Promise<Update> {
    return this.#act(accountId, 'addHouseBot', call, (game) =>
      decide.addHouseBot(game, accountId, { participant: houseBot[call.level], seat: call.seat }),
    );
  }

  start(accountId: string, call: GameCall): Promise<Update> {
    return this.#act(accountId, 'startGame', call, (game) => decide.start(game, accountId));
  }

  async leave(accountId: string, call: GameCall): Promise<Update> {
    // Only a round's own node knows the score of the life that ends. Without it, there is none.
    const remote = await this.rounds.callOwner(call.gameId, { type: 'leave', accountId, call });
    const leave: Decide = (game, context) => decide.leave(game, accountId, context);
    return remote?.result ?? this.#act(accountId, 'leaveGame', call, leave);
  }

  #act(accountId: string, name: string, call: GameCall, decision: Decide, action?: Tagged) {
    return this.idempotency.once(accountId, name, call, (request) =>
      this.executor.withGame(call.gameId, (game) => {
        checkCall(game, accountId, call);
        const seat = playerOf(game, accountId)?.seat ?? null;
        const act = () =>
          this.executor.act(game, seat, request, (context) => decision(game, context, seat));
        const isSideAction = action && game.type.rules.isSideAction?.(action);
        return isSideAction ? this.quota.countSideAction(game, accountId, act) : act();
      }),
    );
  }
}
