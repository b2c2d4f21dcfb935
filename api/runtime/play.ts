import type { GameType } from '../engine/game-type.ts';
import type { MoveContext } from '../engine/rules.ts';
import * as decide from '../engine/table/decide.ts';
import type { BotLevel } from '../engine/table/facts.ts';
import { type Change, existsFor, type Game, playerOf, rulesOf } from '../engine/table/game.ts';
import { decline } from '../engine/table/invitations.ts';
import { type Update, viewChange } from '../engine/table/view.ts';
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

type Task = (game: Game, commit: (decision: Decide) => Promise<Change>) => Promise<Change>;

/** The action that a call stands for in this kind of game. It may throw a refusal. */
type ActionIn = (type: GameType) => Tagged;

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
    return this.#move(accountId, action.type, call, () => action);
  }

  /** A move whose meaning depends on the game's mode, which may also be one in real time. */
  async anyMove(accountId: string, call: GameCall, actionIn: ActionIn): Promise<Update> {
    // A mode never changes, so the cached game will do. One that is loaded here serves the move too.
    const known = this.executor.cache.get(call.gameId) ?? (await this.executor.peek(call.gameId));
    const round = known && rulesOf(known).realTime && (await this.executor.peek(call.gameId));
    // A stranger to a private round goes the way of an unknown id, and so gets the same refusals.
    return round && existsFor(round, accountId)
      ? this.#actInRound(round, accountId, call, actionIn)
      : this.#move(accountId, 'play', call, actionIn);
  }

  addHouseBot(accountId: string, call: HouseBotCall): Promise<Update> {
    return this.#act(accountId, 'addHouseBot', call, (game) =>
      decide.addHouseBot(game, accountId, { participant: houseBot[call.level], seat: call.seat }),
    );
  }

  start(accountId: string, call: GameCall): Promise<Update> {
    return this.#act(accountId, 'startGame', call, (game) => decide.start(game, accountId));
  }

  decline(accountId: string, call: GameCall): Promise<Update> {
    return this.#act(accountId, 'declineInvitation', call, (game) => decline(game, accountId));
  }

  async leave(accountId: string, call: GameCall): Promise<Update> {
    // Only a round's own node knows the score of the life that ends. Without it, there is none.
    const remote = await this.rounds.callOwner(call.gameId, { type: 'leave', accountId, call });
    const leave: Decide = (game, context) => decide.leave(game, accountId, context);
    return remote?.result ?? this.#act(accountId, 'leaveGame', call, leave);
  }

  #move(accountId: string, name: string, call: GameCall, actionIn: ActionIn) {
    return this.#inQueue(accountId, name, call, (game, commit) => {
      const action = actionIn(game.type);
      const act = () => commit((_, context, seat) => decide.play(game, seat, action, context));
      const isSideAction = rulesOf(game).isSideAction?.(action);
      return isSideAction ? this.quota.countSideAction(game, accountId, act) : act();
    });
  }

  /** Nothing is stored, so there is no event to answer with, and no receipt for a retry. */
  async #actInRound(game: Game, accountId: string, call: GameCall, actionIn: ActionIn) {
    checkCall(game, accountId, call);
    await this.rounds.act(accountId, call.gameId, actionIn(game.type));
    return this.executor.abortOnFault(game, () => viewChange({ game, events: [] }, accountId));
  }

  #act(accountId: string, name: string, call: GameCall, decision: Decide) {
    return this.#inQueue(accountId, name, call, (_, commit) => commit(decision));
  }

  #inQueue(accountId: string, name: string, call: GameCall, task: Task) {
    return this.idempotency.once(accountId, name, call, (request) =>
      this.executor.withGame(call.gameId, (game) => {
        checkCall(game, accountId, call);
        const seat = playerOf(game, accountId)?.seat ?? null;
        return task(game, (decision) =>
          this.executor.act(game, seat, request, (context) => decision(game, context, seat)),
        );
      }),
    );
  }
}
