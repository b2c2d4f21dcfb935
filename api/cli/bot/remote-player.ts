import { randomBytes } from 'node:crypto';
import type { Mode } from '../../engine/game-type.ts';
import type { Frame } from '../../engine/real-time.ts';
import { type ErrorCode, Refusal } from '../../engine/refusal.ts';
import type { BotLevel } from '../../engine/table/facts.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';
import type { GameRemote, Mutation } from '../../games/game-module.ts';
import { chanceFrom } from '../../runtime/chance.ts';
import type { ApiClient } from './client.ts';

export interface Position {
  readonly id: string;
  readonly mode: Mode;
  readonly version: number;
  readonly me: { readonly seat: Seat };
  readonly state: never;
}

/** What an action is told when its game has moved on without it. */
const TOO_LATE: readonly ErrorCode[] = ['WRONG_PHASE', 'NOT_YOUR_TURN', 'FORBIDDEN'];

export function unlessTooLate(fault: unknown): null {
  if (fault instanceof Refusal && TOO_LATE.includes(fault.code)) return null;
  throw fault;
}

/** Answers turns as a house bot of one level would. */
export class RemotePlayer {
  /** What it needs of a game. */
  readonly selection: string;
  readonly #chance = chanceFrom(randomBytes(32).toString('hex'));
  readonly #rounds = new Set<string>();

  constructor(
    private readonly client: ApiClient,
    private readonly game: GameRemote,
    private readonly level: BotLevel,
  ) {
    this.selection = `id mode version me { seat } state { type: __typename ${game.remote.state} }`;
  }

  /** A turn that comes again has the same draws and the same `requestId`, so it is a retry. */
  async answer(position: Position): Promise<void> {
    const { id: gameId, version, me, state } = position;
    const { bot, remote, rules } = this.game;
    if (remote.realTime) return this.#playRound(position, remote.realTime);
    const [label, view] = [`${gameId}/${version}`, remote.view(state, me.seat)];
    const action = bot.act(view, this.level, this.#chance(label));
    const requestId = `${label}/${this.#chance('run').below(2 ** 32)}`;
    // A side action does not end the turn, and no new one will come.
    const goesOn = rules.isSideAction?.(action);
    const fields = `game { ${goesOn ? this.selection : 'id'} }`;
    const done = await this.#send<{ game: Position }>(
      remote.mutation(action, view),
      { gameId, requestId },
      fields,
    );
    if (done && goesOn) await this.answer(done.game);
  }

  /** Plays every life of a round, from the first that it is told of. */
  async #playRound(
    { id: gameId, me, state }: Position,
    realTime: NonNullable<GameRemote['remote']['realTime']>,
  ) {
    if (this.#rounds.has(gameId)) return;
    this.#rounds.add(gameId);
    const { bot, remote } = this.game;
    const viewAfter = realTime.follow(state, me.seat);
    let last: Tagged | undefined;
    let takesEffectIn = 0;
    for await (const frame of this.client.follow<Frame & { isKeyframe: boolean }>(realTime.frames, {
      gameId,
    })) {
      const view = viewAfter(frame);
      if (!view || frame.isKeyframe) last = undefined;
      if (!view || frame.number < takesEffectIn) continue;
      last = bot.act(view, this.level, this.#chance(`${gameId}/${frame.number}`), last);
      const mutation = remote.mutation(last, view);
      if (!mutation) continue;
      takesEffectIn =
        (await this.#send<{ tick: number | null }>(mutation, { gameId }, 'tick'))?.tick ?? 0;
      // An action that came a tick late has left the rest of the plan behind.
      if (takesEffectIn !== frame.number + 1) last = undefined;
    }
    this.#rounds.delete(gameId);
  }

  async #send<Answer>(mutation: Mutation | null, more: object, fields: string) {
    if (!mutation) return null;
    const [name, type, input] = mutation;
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`;
    return this.client.ask<Answer>(query, { input: { ...input, ...more } }).catch(unlessTooLate);
  }
}
