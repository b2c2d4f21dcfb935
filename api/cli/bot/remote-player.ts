import { randomBytes } from 'node:crypto';
import type { Frame } from '../../engine/real-time.ts';
import type { BotLevel } from '../../engine/table/facts.ts';
import type { Tagged } from '../../engine/vocabulary.ts';
import type { GameRemote, RealTimeRemote, RemoteTurn } from '../../games/game-module.ts';
import { chanceFrom } from '../../runtime/chance.ts';
import type { ApiClient } from './client.ts';
import { type Turn, type TurnPlayer, unlessTooLate } from './turn-player.ts';

interface Position extends Turn, RemoteTurn {}

const POSITION = 'id mode version turn me { seat } players { seat } view legalMoves { move input }';

/** Answers turns as a house bot of one level would. */
export class RemotePlayer implements TurnPlayer<Position> {
  readonly selection: string;
  readonly #chance = chanceFrom(randomBytes(32).toString('hex'));
  readonly #rounds = new Set<string>();

  constructor(
    private readonly client: Pick<ApiClient, 'ask' | 'follow'>,
    private readonly game: GameRemote,
    private readonly level: BotLevel,
  ) {
    const { remote } = game;
    this.selection = `${POSITION} ${'choose' in remote ? (remote.selection ?? '') : ''}`;
  }

  /** A turn that comes again has the same draws and the same `requestId`, so it is a retry. */
  async answer(position: Position): Promise<void> {
    const { id: gameId, version, turn: expectedTurn, legalMoves } = position;
    const { remote, rules } = this.game;
    if (!('choose' in remote)) return this.#playRound(position, remote);
    if (legalMoves.length === 0) return;
    const label = `${gameId}/${version}`;
    const { move, input } = await remote.choose(position, this.level, this.#chance(label));
    const requestId = `${label}/${this.#chance('run').below(2 ** 32)}`;
    // A side action does not end the turn, and no new one will come.
    const goesOn = rules.isSideAction?.({ ...input, type: move });
    const fields = goesOn ? this.selection : 'id';
    const play = `mutation ($input: PlayInput!) { play(input: $input) { game { ${fields} } } }`;
    const done = await this.client
      .ask<{ game: Position }>(play, { input: { gameId, move, input, requestId, expectedTurn } })
      .catch(unlessTooLate);
    if (done && goesOn) await this.answer(done.game);
  }

  /** Plays every life of a round, from the first that it is told of. */
  async #playRound({ id: gameId, me, view: first }: Position, remote: RealTimeRemote) {
    if (this.#rounds.has(gameId)) return;
    this.#rounds.add(gameId);
    const viewAfter = remote.follow(first, me.seat);
    const frames = this.client.follow<Frame & { isKeyframe: boolean }>(remote.frames, { gameId });
    let last: Tagged | undefined;
    let takesEffectIn = 0;
    for await (const frame of frames) {
      const view = viewAfter(frame);
      if (!view || frame.isKeyframe) last = undefined;
      if (!view || frame.number < takesEffectIn) continue;
      last = this.game.bot.act(view, this.level, this.#chance(`${gameId}/${frame.number}`), last);
      const variables = remote.variables(last, view);
      if (!variables) continue;
      const done = await this.client
        .ask<{ tick: number | null }>(remote.act, { ...variables, gameId })
        .catch(unlessTooLate);
      takesEffectIn = done?.tick ?? 0;
      // An action that came a tick late has left the rest of the plan behind.
      if (takesEffectIn !== frame.number + 1) last = undefined;
    }
    this.#rounds.delete(gameId);
  }
}
